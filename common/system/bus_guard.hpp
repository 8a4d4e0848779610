// Reading a mapped file that was truncated, or that the disk cannot deliver, raises SIGBUS.
#pragma once

#include <cstddef>
#include <span>

namespace cubestar {

/// While it lasts, such a read turns the whole range into zeros and the reader carries on. Any
/// other SIGBUS goes to whatever handled the signal before the first guard was made.
class BusGuard {
 public:
  explicit BusGuard(std::span<std::byte> range);
  BusGuard(const BusGuard&) = delete;
  BusGuard& operator=(const BusGuard&) = delete;
  ~BusGuard();

  /// Whether the range has been turned into zeros.
  [[nodiscard]] bool hasTripped() const;

  /// Puts the guards' handler in front of the present one. The first guard does so. A handler that
  /// the host installs later is left in place, as it may pass signals back to this one.
  static void installHandler();

  struct Entry;

 private:
  Entry& entry_;
};

}  // namespace cubestar
