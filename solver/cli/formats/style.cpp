#include "solver/cli/formats/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

/// Whether a kept field of this name would be taken for one of cubestar's own.
bool isOwnName(std::string_view name) {
  const std::string own =
      fmt::format(",{},solutions,complete,given,given_length,excess,", kColumns);
  return own.find(fmt::format(",{},", name)) != std::string::npos ||
         std::ranges::count(kQuestionParts, name) != 0;
}

/// Whether `--resume` carries on a file that has only these columns, as those of 0.1.0 do.
bool resumesWithOnly(const Arguments& arguments, const std::string& columns) {
  const std::string path = arguments.text("output").value_or("");
  std::error_code unreadable;
  if (!arguments.has("resume") || !std::filesystem::is_regular_file(path, unreadable)) return false;
  std::string start(columns.size() + 1, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return start == columns + '\n';
}

}  // namespace

Style::Style(const Arguments& arguments, Results results, std::vector<std::string> keptNames)
    : format_(readFormat(arguments)),
      namesLines_(arguments.positional.empty()),
      firstColumns_(fmt::format("{}{}{}", kColumns, results == Results::Lists ? ",complete" : "",
                                results == Results::Checks ? ",given,given_length" : "")),
      hasExcess_(results == Results::Checks),
      keptNames_(std::move(keptNames)) {
  if (!namesLines_ && (arguments.has("keep") || arguments.has("column"))) {
    throw UsageError("--keep and --column are for the fields of a file, and an argument has none");
  }
  for (std::size_t i = 0; i < kQuestionParts.size(); ++i) {
    // A record that `verify` has yet to read may bring any part.
    questionColumns_[i] = results == Results::Checks || arguments.has(kQuestionParts[i]);
  }
  for (std::string& name : keptNames_) {
    if (format_ == Format::Text || !isOwnName(name)) continue;
    std::string other = "input_" + name;
    while (std::ranges::count(keptNames_, other) != 0) other.insert(0, "input_");
    name = other;
  }
  if (format_ == Format::Csv && resumesWithOnly(arguments, firstColumns_)) {
    hasExcess_ = false;
    questionColumns_.reset();
  }
}

std::string Style::header() const {
  if (format_ != Format::Csv) return {};
  std::string header;
  FieldWriter fields(Format::Csv, header);
  fields.raw({}, firstColumns_);
  if (hasExcess_) fields.raw({}, "excess");
  for (std::size_t i = 0; i < kQuestionParts.size(); ++i) {
    if (questionColumns_[i]) fields.raw({}, kQuestionParts[i]);
  }
  for (const std::string& name : keptNames_) fields.text({}, name);
  fields.end();
  return header;
}

void Style::endRecord(FieldWriter& fields, const Job& job, std::optional<int> excess) const {
  if (hasExcess_) excess ? fields.number("excess", *excess) : fields.skip();
  for (std::size_t i = 0; i < kQuestionParts.size(); ++i) {
    const std::string& part = job.question.parts[i];
    if (questionColumns_[i]) part.empty() ? fields.skip() : fields.text(kQuestionParts[i], part);
  }
  const std::vector<KeptValue>& kept = job.entry.kept;
  for (std::size_t i = 0; i < keptNames_.size(); ++i) {
    i < kept.size() ? fields.copy(keptNames_[i], kept[i].text, kept[i].isJson) : fields.skip();
  }
  fields.end();
}

std::string Style::commentOn(const Entry& entry) const {
  std::string comment;
  for (std::size_t i = 0; i < entry.kept.size(); ++i) {
    comment += fmt::format("{}{}: {}", i == 0 ? "# " : "; ", keptNames_[i], entry.kept[i].text);
  }
  return onOneLine(std::move(comment));
}

}  // namespace cubestar::cli
