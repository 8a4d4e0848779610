// What the tests of the commands share.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "common/cube/cube.hpp"
#include "common/cube/step_table.hpp"
#include "cubestar/cubestar.hpp"
#include "tests/support/process.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar::cli {

using Lines = std::vector<std::string>;

/// It needs 20 moves, which with the tests' databases takes a thread most of a minute.
inline constexpr const char* kSuperflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// `cubestar` with the tests' databases.
inline CommandLine commandOf(CommandLine words, Metric metric = Metric::Htm) {
  words.insert(words.begin(), solverProgram());
  words.insert(words.end(), {"--pdb-dir", testDatabases(metric)});
  if (metric != Metric()) words.insert(words.end(), {"--metric", toString(metric)});
  return words;
}

/// For a test of what is written after a signal, which on a loaded machine may take any time.
inline ProcessOptions unhurried(ProcessOptions options = {}) {
  options.environment.emplace("CUBESTAR_STOP_SECONDS", "300");
  return options;
}

inline ProcessResult runCubestar(const CommandLine& words, const std::string& input = {}) {
  return runProcess(commandOf(words), {.input = input});
}

inline Lines linesOf(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline std::vector<nlohmann::json> objectsOf(const std::string& text) {
  std::vector<nlohmann::json> objects;
  for (const std::string& line : linesOf(text)) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

/// One scramble a line.
inline std::string scrambles(int count, int length, std::uint64_t seed = 1) {
  std::mt19937_64 random(seed);
  std::string text;
  for (int i = 0; i < count; ++i) text += toString(randomMoves(length, Metric::Htm, random)) + "\n";
  return text;
}

}  // namespace cubestar::cli
