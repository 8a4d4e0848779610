// The state of the two files of a database.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/store/image.hpp"

namespace cubestar {

/// How much of the files is read.
enum class Check : std::uint8_t { Headers, Image, Everything };

/// Gives the pass for a step such as "checking joint-htm-4G.pdb".
using PassMaker = std::function<Pass(const std::string& step)>;

/// Each file is either open and has passed the check, or has a fault, as "PATH is missing".
struct Survey {
  Survey(DatabaseFiles database, Check check, const PassMaker& makePass);

  /// The faults that the solver would not pass over in silence. A missing image is none.
  [[nodiscard]] std::vector<std::string> damage() const;

  DatabaseFiles files;
  std::optional<Archive> archive;
  std::shared_ptr<const Image> image;
  std::string archiveFault;
  std::string imageFault;
  std::string outdatedFault;  ///< Not empty if either file is of an earlier release.
};

}  // namespace cubestar
