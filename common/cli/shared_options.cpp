#include "common/cli/shared_options.hpp"

#include <utility>

#include "common/store/catalog.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"

namespace cubestar::cli {

constexpr unsigned kMostThreads = 4096;

Option pdbDirOption() {
  return {"pdb-dir", "DIR", "the databases (default: ~/.local/share/cubestar)"};
}

std::filesystem::path readPdbDir(const Arguments& arguments) {
  const std::optional<std::string> directory = arguments.text("pdb-dir");
  return directory ? std::filesystem::path(*directory) : defaultDatabaseDirectory();
}

Option memoryOption(std::string help) { return {"memory", "SIZE", std::move(help)}; }

std::optional<std::uint64_t> readMemory(const Arguments& arguments) {
  const std::optional<std::uint64_t> bytes = arguments.read("memory", parseSize);
  if (bytes == 0) arguments.refuse("memory", "a size such as 128M or 4G");
  return bytes;
}

Option metricOption() {
  return {.name = "metric",
          .value = "NAME[:Q,H]",
          .help = "htm (the default), qtm, stm, qstm, atm or aqtm",
          .suggestions = {"htm", "qtm", "stm", "qstm", "atm", "aqtm"}};
}

Metric readMetric(const Arguments& arguments) {
  return arguments.read("metric", cubestar::readMetric).value_or(Metric());
}

Option threadsOption() { return {"threads", "N", "default: every core that may be used"}; }

unsigned readThreads(const Arguments& arguments) {
  return threadsOrAllCores(arguments.integer("threads", 1U, kMostThreads).value_or(0));
}

}  // namespace cubestar::cli
