#include "tests/support/database_copy.hpp"

#include <algorithm>

#include "tests/support/test_databases.hpp"

namespace cubestar {
namespace {

std::vector<std::string> databaseNames() {
  std::vector<std::string> names = namesIn(testDatabases());
  std::erase(names, "tables");
  return names;
}

CommandLine commandLine(const std::string& program, CommandLine arguments,
                        const std::filesystem::path& directory) {
  arguments.insert(arguments.begin(), program);
  arguments.insert(arguments.end(), {"--pdb-dir", directory});
  return arguments;
}

}  // namespace

DatabaseCopy::DatabaseCopy(Files files) {
  for (const std::string& name : databaseNames()) {
    if (files == Files::All || name.ends_with(".zst")) {
      std::filesystem::copy_file(testDatabases() / name, path() / name);
    }
  }
}

CommandLine DatabaseCopy::solver(CommandLine arguments) const {
  return commandLine(solverProgram(), std::move(arguments), path());
}

CommandLine DatabaseCopy::generator(CommandLine arguments) const {
  return commandLine(generatorProgram(), std::move(arguments), path());
}

ProcessResult DatabaseCopy::solve(const ProcessOptions& options) const {
  return runProcess(solver({"solve", "R U F"}), options);
}

ProcessResult DatabaseCopy::build(const ProcessOptions& options) const {
  return runProcess(generator({"build", "--memory", "32M"}), options);
}

void DatabaseCopy::flipBit(const std::string& name, std::uint64_t offset, int bit) const {
  const File file(path() / name, O_RDWR);
  std::byte byte{};
  if (file.readAt(offset, {&byte, 1}) != 1) throwSystemError("alter", file.path(), ERANGE);
  byte ^= std::byte{1} << bit;
  file.writeAt(offset, {&byte, 1});
}

bool DatabaseCopy::isIntact(const std::string& name) const {
  return readSmallFile(path() / name) == readFile(testDatabases() / name);
}

bool DatabaseCopy::isWholeAndTidy() const {
  std::set<std::string> others = names();
  for (const std::string& name : databaseNames()) {
    if (!isIntact(name)) return false;
    others.erase(name);
  }
  return others.empty();
}

}  // namespace cubestar
