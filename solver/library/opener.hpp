// Finds a set in a folder, and gets a table for each of its databases by whatever means it takes.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "solver/library/builder.hpp"

namespace cubestar {

class Opener {
 public:
  explicit Opener(const SolverOptions& options)
      : options_(options), builder_(options), directory_(directoryOf(options)) {}

  /// The sets that `options.memory` allows, smallest first.
  [[nodiscard]] std::vector<SetName> allowedSets() const;
  /// Builds one first if the options say so. Throws MissingDatabaseError if there is none.
  [[nodiscard]] SetName chooseSet() const;

  /// `earlierFault`, if any, is what spoiled the database while it was in use. Throws DatabaseError
  /// or SystemError.
  [[nodiscard]] std::shared_ptr<const Table> open(const SetName& set, const DatabaseFiles& files,
                                                  const std::string& earlierFault) const;

 private:
  [[noreturn]] void reportMissing() const;
  [[nodiscard]] Survey survey(const DatabaseFiles& files, Check check) const;
  [[nodiscard]] std::shared_ptr<const Table> remake(const SetName& set, const Survey& bad,
                                                    File lock) const;

  const SolverOptions& options_;
  Builder builder_;
  std::filesystem::path directory_;
};

}  // namespace cubestar
