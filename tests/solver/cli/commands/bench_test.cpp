#include <doctest/doctest.h>

#include "tests/support/process.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

ProcessResult bench(const std::string& threads, const std::string& instructionSet) {
  return runProcess({solverProgram(), "bench", "--pdb-dir", testDatabases(), "--count", "3",
                     "--length", "10", "--threads", threads},
                    {.environment = {{"CUBESTAR_ISA", instructionSet}}});
}

TEST_CASE("bench: its signature depends on neither threads nor the instruction set") {
  const ProcessResult fastest = bench("2", "");
  const ProcessResult portable = bench("1", "portable");
  REQUIRE(fastest.exitCode == 0);
  CHECK(portable.out.find("portable") != std::string::npos);
  CHECK(fastest.out.substr(fastest.out.find("signature")) ==
        portable.out.substr(portable.out.find("signature")));
}

TEST_CASE("bench: an instruction set that the processor lacks is refused") {
  const ProcessResult result = bench("1", "mmx");
  CHECK(result.exitCode == 2);
  CHECK(result.err.find("CUBESTAR_ISA") != std::string::npos);
}

}  // namespace
}  // namespace cubestar
