#include "common/cli/shared_options.hpp"

#include <utility>

#include "common/cube/move.hpp"
#include "common/store/database_set.hpp"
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
  const std::optional<std::string> size = arguments.text("memory");
  if (!size) return std::nullopt;
  std::uint64_t bytes = 0;
  try {
    bytes = parseSize(*size);
  } catch (const InputError& error) {
    throw UsageError(std::string("--memory: ") + error.what());
  }
  if (bytes == 0) arguments.refuse("memory", "a size such as 128M or 4G");
  return bytes;
}

Option metricOption() {
  return {.name = "metric",
          .help = "a half turn is one move (htm, the default) or two",
          .choices = {toString(Metric::Htm), toString(Metric::Qtm)}};
}

Metric readMetric(const Arguments& arguments) {
  return arguments.text("metric") == toString(Metric::Qtm) ? Metric::Qtm : Metric::Htm;
}

Option threadsOption() { return {"threads", "N", "default: every core that may be used"}; }

unsigned readThreads(const Arguments& arguments) {
  return threadsOrAllCores(arguments.integer("threads", 1U, kMostThreads).value_or(0));
}

}  // namespace cubestar::cli
