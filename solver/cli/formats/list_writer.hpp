// A list of solutions in each format, written as it is found: it may not fit in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/cli/formats/report.hpp"

namespace cubestar::cli {

class ListWriter {
 public:
  /// Writes to `job.text`.
  ListWriter(Job& job, const Style& style, const ListOptions& list);

  /// Solutions come shortest first.
  void add(const Moves& solution);
  void end(const Verdict& verdict);

 private:
  void writeLine(const Moves& solution);
  void endText(const Verdict& verdict);
  /// Without a verdict, the search is still running.
  void writeHeldRows(const Verdict* verdict);

  Job& job_;
  const Style& style_;
  const ListOptions& list_;
  FieldWriter object_;  // The one JSON object, which stays open around the list.
  /// With a deadline, only the end of the search tells whether the first solution is a shortest.
  bool hasDeadline_;
  std::uint64_t count_ = 0;
  int lowerBound_ = 0;
  /// Solutions that wait for the end of the search. A CSV row tells how that ended, so rows wait
  /// even without a deadline, unless there are too many.
  std::vector<Moves> held_;
};

}  // namespace cubestar::cli
