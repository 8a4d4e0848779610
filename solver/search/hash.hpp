// Hashes of the plain values that checkpoints, tables and other machines must agree on.
#pragma once

#include <xxhash.h>

#include <cstdint>
#include <span>
#include <type_traits>

namespace cubestar {

class Hash {
 public:
  template <class Value>
  Hash& add(const Value& value) {
    return addAll(std::span(&value, 1));
  }

  Hash& addAll(const auto& values) {
    const std::span all(values);
    static_assert(std::has_unique_object_representations_v<typename decltype(all)::value_type>);
    value_ = XXH3_64bits_withSeed(all.data(), all.size_bytes(), value_);
    return *this;
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace cubestar
