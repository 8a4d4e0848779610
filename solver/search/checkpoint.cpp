#include "solver/search/checkpoint.hpp"

#include <fmt/format.h>

#include <sstream>

#include "solver/search/hash.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kTasksPerLetter = 4;

/// A hash of the fields, and of all that they are true of.
std::string sealOf(std::string_view fields, const Search& search) {
  const auto& [position, goal, moves, before, after, metric] = search.problem.question();
  Hash hash;
  hash.addAll(fields).add(position.cube).addAll(position.blanks.to_string()).add(goal).add(metric);
  for (const MoveSet* set : {&moves, &before, &after}) hash.addAll(toString(*set));
  hash.add(search.engine->method()).add(search.engine->checksum());
  return fmt::format("{:016x}", hash.value());
}

}  // namespace

std::string Checkpoint::toText(const Search& search) const {
  std::string letters((ruledOut.size() + kTasksPerLetter - 1) / kTasksPerLetter, 'a');
  for (std::size_t i = 0; i < ruledOut.size(); ++i) {
    char& letter = letters[i / kTasksPerLetter];
    if (ruledOut[i]) letter = static_cast<char>(letter + (1 << i % kTasksPerLetter));
  }
  const std::string fields =
      fmt::format("{} {} {} {} {} {} {}", length, plan->cut().front, plan->cut().back,
                  plan->fingerprint(), expectedProbes, probes, letters);
  return fields + ' ' + sealOf(fields, search);
}

std::optional<Checkpoint> Checkpoint::fromText(const std::string& text, const Search& search) {
  const std::size_t end = text.rfind(' ');
  if (end == std::string::npos) return std::nullopt;
  const std::string fields = text.substr(0, end);
  if (text.substr(end + 1) != sealOf(fields, search)) return std::nullopt;

  Checkpoint checkpoint;
  Cut cut;
  std::uint64_t fingerprint = 0;
  std::string letters;
  std::istringstream(fields) >> checkpoint.length >> cut.front >> cut.back >> fingerprint >>
      checkpoint.expectedProbes >> checkpoint.probes >> letters;
  checkpoint.plan = search.plan(cut);
  if (checkpoint.plan->fingerprint() != fingerprint) return std::nullopt;
  for (std::size_t i = 0; i < checkpoint.plan->tasks().size(); ++i) {
    const int bits = letters.at(i / kTasksPerLetter) - 'a';
    checkpoint.ruledOut.push_back((bits >> i % kTasksPerLetter & 1) != 0);
  }
  return checkpoint;
}

}  // namespace cubestar
