// Output that cannot be resumed: standard output, a pipe or a device.
#pragma once

#include <exception>
#include <filesystem>
#include <string_view>

#include "common/system/file.hpp"

namespace cubestar::cli {

/// Nobody reads the pipe any more, which is no fault.
class StreamClosed : public std::exception {};

class Stream {
 public:
  /// `-` is standard output.
  explicit Stream(const std::filesystem::path& path);

  /// Throws StreamClosed or SystemError.
  void write(std::string_view text) const;
  /// Throws StreamClosed if a write would. The next write may be hours away.
  void requireReader() const;

 private:
  File file_;
};

}  // namespace cubestar::cli
