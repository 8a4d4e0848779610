// A copy of the test databases for a test to damage, and the real programs pointed at it.
#pragma once

#include <cstdint>
#include <string_view>

#include "tests/support/process.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {

inline constexpr const char* kJointImage = "joint-htm-32M.pdb";
inline constexpr const char* kJointArchive = "joint-htm-32M.pdb.zst";
inline constexpr const char* kCornerImage = "corners-htm.pdb";
inline constexpr const char* kCornerArchive = "corners-htm.pdb.zst";
/// What `DatabaseCopy::solve` prints.
inline constexpr std::string_view kAnswer = "F' U' R' (3f*)\n";

class DatabaseCopy : public TemporaryDirectory {
 public:
  enum class Files : std::uint8_t { All, ArchivesOnly };

  explicit DatabaseCopy(Files files = Files::All);

  /// `cubestar` or `cubestar-pdb` with these arguments and `--pdb-dir`.
  [[nodiscard]] CommandLine solver(CommandLine arguments) const;
  [[nodiscard]] CommandLine generator(CommandLine arguments) const;

  [[nodiscard]] ProcessResult solve(const ProcessOptions& options = {}) const;
  [[nodiscard]] ProcessResult build(const ProcessOptions& options = {}) const;

  void flipBit(const std::string& name, std::uint64_t offset, int bit = 0) const;
  /// Whether the file has the bytes that were generated.
  [[nodiscard]] bool isIntact(const std::string& name) const;
  /// Whether the folder has the set's six files, intact, and nothing else.
  [[nodiscard]] bool isWholeAndTidy() const;
};

}  // namespace cubestar
