#include "common/cli/program.hpp"
#include "solver/cli/program.hpp"

int main(int argc, char** argv) {
  cubestar::cli::Interrupt interrupt;
  return cubestar::cli::runProgram(cubestar::cli::cubestarProgram(interrupt), argc, argv);
}
