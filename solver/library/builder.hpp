// Generates databases, into a folder or into memory, and remakes their bad files.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "common/store/survey.hpp"
#include "cubestar/cubestar.hpp"

namespace cubestar {

/// `options.directory`, or else the default.
std::filesystem::path directoryOf(const SolverOptions& options);

/// Reports to the options' callbacks, and throws StoppedError once their stop token says so.
class Builder {
 public:
  explicit Builder(const SolverOptions& options) : options_(options) {}

  /// As `buildDatabases`.
  void build() const;
  /// Remakes the files that the survey found bad. The caller holds the folder's lock.
  void mend(const SetName& set, const Survey& survey) const;
  [[nodiscard]] std::shared_ptr<const Table> generateInMemory(const DatabaseFiles& files) const;

  /// A pass that can be stopped, and reports no progress.
  [[nodiscard]] Pass silentPass() const;
  void notify(const std::string& line) const;

 private:
  [[nodiscard]] Pass passFor(const std::string& step) const;
  /// Reports the shares 0 and 1 once each, before and after the work.
  void runStep(const std::string& step, const std::function<void(const Pass&)>& work) const;
  [[nodiscard]] std::vector<Survey> findWork(const SetName& set) const;
  void remakeFiles(const Survey& survey) const;
  void compress(const DatabaseFiles& files, const Table& table, const ChunkHashes& hashes) const;

  const SolverOptions& options_;
};

}  // namespace cubestar
