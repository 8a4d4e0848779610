#include "common/cli/arguments.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <new>

#include "common/cli/exit_code.hpp"

namespace cubestar::cli {
namespace {

Arguments with(const std::string& value) { return {.options = {{"n", value}}}; }

TEST_CASE("arguments: whole numbers are digits alone, and in range") {
  CHECK(with("12").integer<int>("n") == 12);
  CHECK(with("18446744073709551615").integer<std::uint64_t>("n") == UINT64_MAX);
  CHECK_FALSE(with("12").integer<int>("other"));
  for (const char* bad : {"-1", "1e3", "+1", "2x", " 1", "", "0x10", "1.0", "4294967296"}) {
    CAPTURE(bad);
    CHECK_THROWS_AS((void)with(bad).integer<int>("n"), UsageError);
    CHECK_THROWS_AS((void)with(bad).integer<unsigned>("n"), UsageError);
  }
  CHECK_THROWS_WITH((void)with("9").integer("n", 1, 8),
                    "--n needs a whole number from 1 to 8, not '9'");
}

TEST_CASE("arguments: seconds are a positive decimal") {
  CHECK(with("0.5").seconds("n") == 0.5);
  CHECK(with("30").seconds("n") == 30.0);
  for (const char* bad : {"0", "-1", "nan", "inf", "1e3", "1,5", "5s", "", "1000000001"}) {
    CAPTURE(bad);
    CHECK_THROWS_AS((void)with(bad).seconds("n"), UsageError);
  }
}

TEST_CASE("exit codes: a batch gets the first that applies of 130, 3, 2, 4, 1 and 0") {
  const std::vector<int> order = {130, 3, 2, 4, 1, 0};
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (std::size_t j = 0; j < order.size(); ++j) {
      const ExitCode code = worse(static_cast<ExitCode>(order[i]), static_cast<ExitCode>(order[j]));
      CHECK(static_cast<int>(code) == order[std::min(i, j)]);
    }
  }
}

TEST_CASE("exit codes: only bad input gives 2") {
  CHECK(exitCodeOf(InputError("")) == ExitCode::BadInput);
  CHECK(exitCodeOf(UsageError("")) == ExitCode::BadInput);
  CHECK(exitCodeOf(MissingDatabaseError("")) == ExitCode::Failure);
  CHECK(exitCodeOf(std::bad_alloc()) == ExitCode::Failure);
  CHECK(messageOf(std::bad_alloc()) == "out of memory");
}

}  // namespace
}  // namespace cubestar::cli
