// Memory and files mapped on a 2 MiB boundary, with huge pages where the kernel gives them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <stop_token>

#include "common/system/file.hpp"

namespace cubestar {

/// How much of the mapping that holds `address` lies in huge pages, from 0 to 1. Only what has been
/// touched counts.
double hugePageShareAt(const void* address);

class Mapping {
 public:
  /// Writable zeros. Throws SystemError.
  explicit Mapping(std::size_t size);
  /// The start of a file, read-only and shared. Nothing is read until it is touched.
  Mapping(const File& file, std::size_t size);

  Mapping(Mapping&& other) noexcept;
  Mapping& operator=(Mapping&&) = delete;
  ~Mapping();

  [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }
  [[nodiscard]] double hugePageShare() const { return hugePageShareAt(bytes_.data()); }

  /// A file that was written in small pieces, as by `cp`, stays cached in small pages. If reading
  /// it afresh would give huge ones, this drops it from the cache. Call it before touching any.
  void dropSmallPages(const File& file) const;

  /// Reads all of it in, as huge pages if it can be, until it is stopped. Scattered faults would
  /// get there too, but the kernel answers a run of them with small pages.
  void preload(const std::stop_token& stop) const;

  /// Puts a copy in huge pages in place of the file, while other threads go on reading. It gives up
  /// if the copy gets no huge pages either, or once `mayTake`, asked with the bytes still needed,
  /// says no. Returns whether it did. Throws SystemError if there is no room to map the copy.
  bool replaceByHugeCopy(const File& file, const std::function<bool(std::size_t)>& mayTake) const;

 private:
  Mapping(std::size_t size, int protection, int flags, int descriptor);

  void* reservation_ = nullptr;
  std::span<std::byte> bytes_;
};

}  // namespace cubestar
