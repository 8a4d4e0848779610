// Prints a shortest solution of each argument: solve "R U F"
#include <cubestar/cubestar.hpp>
#include <iostream>

int main(int argc, char** argv) {
  try {
    const cubestar::Solver solver;  // Opens the databases that `cubestar-pdb build` made.
    const cubestar::SearchOptions options = {.timeout = std::chrono::seconds(60)};
    for (int i = 1; i < argc; ++i) {
      const cubestar::Result result = solver.solve(cubestar::readCube(argv[i]), options);
      if (result.status == cubestar::Status::Optimal) {
        std::cout << cubestar::toString(result.solution) << '\n';
      } else {
        std::cout << "at least " << result.lowerBound << " moves\n";
      }
    }
  } catch (const cubestar::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
