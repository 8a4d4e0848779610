#include "solver/cli/program.hpp"

#include "solver/cli/commands/bench.hpp"
#include "solver/cli/commands/scramble.hpp"
#include "solver/cli/commands/show.hpp"
#include "solver/cli/commands/solve.hpp"
#include "solver/cli/commands/verify.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {

Program cubestarProgram(Interrupt& interrupt) {
  return {.name = std::string(kProgramName),
          .summary = "an optimal Rubik's cube solver",
          .description =
              "Results go to standard output in input order. A star, as in (18f*), "
              "means that no shorter solution exists.",
          .commands =
              {
                  solveCommand(interrupt, openLocalBackend),
                  verifyCommand(interrupt),
                  scrambleCommand(interrupt),
                  benchCommand(),
                  showCommand(),
              },
          .defaultCommand = "solve",
          .examples = {{R"(cubestar "R U F")", "solve one cube"},
                       {"cubestar --file cubes.txt", "solve a file of them"},
                       {R"(cubestar verify "R U" "U' R'")", "check a solution"}},
          .seeAlso = {"cubestar-pdb"}};
}

}  // namespace cubestar::cli
