#include "solver/search/checkpoint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <sstream>

namespace cubestar {
namespace {

/// Raise this when Plan numbers its tasks in another way.
constexpr int kTaskNumbering = 1;
constexpr std::size_t kTasksPerLetter = 4;

/// A hash of the fields, and of all that they are true of.
std::string sealOf(std::string_view fields, const Problem& problem, Metric metric) {
  const std::string all =
      fmt::format("{} {} {} {} {}", kTaskNumbering, toString(metric),
                  fmt::join(problem.position.cubies, ","), problem.moves.to_ulong(), fields);
  return fmt::format("{:016x}", XXH3_64bits(all.data(), all.size()));
}

}  // namespace

std::string Checkpoint::toText(const Problem& problem, Metric metric) const {
  std::string letters((barren.size() + kTasksPerLetter - 1) / kTasksPerLetter, 'a');
  for (std::size_t i = 0; i < barren.size(); ++i) {
    char& letter = letters[i / kTasksPerLetter];
    if (barren[i]) letter = static_cast<char>(letter + (1 << i % kTasksPerLetter));
  }
  const std::string fields = fmt::format("{} {} {} {} {} {}", length, static_cast<int>(cut),
                                         expectedProbes, probes, barren.size(), letters);
  return fields + ' ' + sealOf(fields, problem, metric);
}

std::optional<Checkpoint> Checkpoint::fromText(const std::string& text, const Problem& problem,
                                               Metric metric) {
  const std::size_t end = text.rfind(' ');
  if (end == std::string::npos) return std::nullopt;
  const std::string fields = text.substr(0, end);
  if (text.substr(end + 1) != sealOf(fields, problem, metric)) return std::nullopt;

  Checkpoint checkpoint;
  int cut = 0;
  std::size_t taskCount = 0;
  std::string letters;
  std::istringstream(fields) >> checkpoint.length >> cut >> checkpoint.expectedProbes >>
      checkpoint.probes >> taskCount >> letters;
  checkpoint.cut = static_cast<Cut>(cut);
  for (std::size_t i = 0; i < taskCount; ++i) {
    const int bits = letters.at(i / kTasksPerLetter) - 'a';
    checkpoint.barren.push_back((bits >> i % kTasksPerLetter & 1) != 0);
  }
  return checkpoint;
}

}  // namespace cubestar
