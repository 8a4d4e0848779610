#include "solver/cli/batch/meter.hpp"

#include <doctest/doctest.h>

namespace cubestar::cli {
namespace {

TEST_CASE("meter: it shows the search that the output waits for, then count, rate and time left") {
  Meter meter(Metric::Htm, 10);
  CHECK(meter.batchStatus(2).empty());
  meter.report({1, Metric::Htm, {17, 0.25, 12, 0}});
  CHECK(meter.batchStatus(2) == "refuting 17f  [#####---------------]  25%, 12 s left");

  meter.count(1, {ExitCode::Success, 18});
  meter.count(2, {ExitCode::Success, 18});
  CHECK(meter.searchStatus().empty());
  CHECK(meter.batchStatus(4) == "2 done, 0.5/s, 16 s left");
  meter.report({3, Metric::Htm, {16, 0.5, 1, 0}});
  CHECK(meter.batchStatus(40) == "2 done, 20 s each, 2 min 40 s left | line 3: refuting 16f, 50%");
}

TEST_CASE("meter: it shows the best solution so far, and a table being built") {
  Meter meter(Metric::Stm, 0);
  meter.report({1, Metric::Stm, {15, 0.5, 3, 0}, 17});
  CHECK(meter.searchStatus().starts_with("17s found, refuting 15s  ["));
  meter.report({1, Metric::Stm, {9, 0.5, 3, 0, true}});
  CHECK(meter.searchStatus().starts_with("building a table for 9s  ["));
}

TEST_CASE("meter: the histogram counts finished cubes only") {
  Meter meter(Metric::Qtm, 0);
  meter.count(1, {ExitCode::Success, 9});
  CHECK(meter.summary(1).empty());
  meter.count(2, {ExitCode::Success, 21});
  meter.count(3, {ExitCode::Success, 21});
  meter.count(4, {ExitCode::BadInput});
  meter.count(5, {ExitCode::Interrupted, 17});
  const std::string half(20, '#');
  CHECK(meter.summary(2) == "4 cubes in 2.0 s, 2.0/s\n    9q 1 " + half + "\n   21q 2 " + half +
                                half + "\n other 1 " + half + "\n");
}

}  // namespace
}  // namespace cubestar::cli
