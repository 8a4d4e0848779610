// A list of solutions in each format, written as it is found: it may not fit in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/cli/formats/report.hpp"

namespace cubestar::cli {

class ListWriter {
 public:
  /// Writes to `job.text`.
  ListWriter(Job& job, const Style& style);

  /// Solutions come shortest first.
  void add(const Moves& solution);
  void end(const Verdict& verdict);

 private:
  void endText(const Verdict& verdict);
  /// Without a verdict, the search is still running.
  void writeHeldRows(const Verdict* verdict);

  Job& job_;
  const Style& style_;
  FieldWriter object_;  // The one JSON object, which stays open around the list.
  std::uint64_t count_ = 0;
  int optimal_ = 0;
  /// A CSV row tells how the search ended, so rows wait for that unless there are too many.
  std::vector<Moves> held_;
};

}  // namespace cubestar::cli
