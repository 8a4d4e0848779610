// What is the same for all results of a run: their format, and the fields that end each record.
#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "common/cli/arguments.hpp"
#include "solver/cli/formats/field_writer.hpp"
#include "solver/cli/job.hpp"

namespace cubestar::cli {

/// The columns that every result of `solve` and `verify` starts with.
inline constexpr std::string_view kColumns =
    "line,input,status,metric,length,solution,lower_bound,probes,seconds,error";

class Style {
 public:
  enum class Results : std::uint8_t { Single, Lists, Checks };

  /// Reads `--format`, and looks at which parts of the question were given.
  Style(const Arguments& arguments, Results results, std::vector<std::string> keptNames);

  [[nodiscard]] Format format() const { return format_; }
  /// The cubes come from a file, so errors in text name their line.
  [[nodiscard]] bool namesLines() const { return namesLines_; }
  /// Empty but for CSV.
  [[nodiscard]] std::string header() const;

  /// Adds the excess if the results are checks, then the question and the kept fields, and ends
  /// the record.
  void endRecord(FieldWriter& fields, const Job& job, std::optional<int> excess = {}) const;
  /// The kept fields as a comment, such as `# id: 7`. Empty if none are kept.
  [[nodiscard]] std::string commentOn(const Entry& entry) const;

 private:
  Format format_;
  bool namesLines_;
  std::string firstColumns_;
  bool hasExcess_;
  std::bitset<kQuestionParts.size()> questionColumns_;
  std::vector<std::string> keptNames_;
};

}  // namespace cubestar::cli
