// Numbers of bytes as people write them. K, M, G and T are powers of ten.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cubestar {

inline constexpr std::uint64_t kMegabyte = 1'000'000;
inline constexpr std::uint64_t kGigabyte = 1'000'000'000;

/// Reads `4G`, `1.5g`, `128 MB`, `2GiB` or a plain number of bytes. Throws InputError.
std::uint64_t parseSize(std::string_view text);

/// For people, to three digits: `3.97 GB`.
std::string formatSize(std::uint64_t bytes);

/// For `parseSize`, exactly: `4G`, `1500M`, `1234`.
std::string sizeArgument(std::uint64_t bytes);

}  // namespace cubestar
