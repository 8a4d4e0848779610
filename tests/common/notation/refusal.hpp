#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "cubestar/notation.hpp"

namespace cubestar {

/// The message with which a text is refused, or "accepted".
inline std::string refusalOf(std::string_view text, InputFormat format = InputFormat::Auto) {
  try {
    readCube(text, {format});
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

inline void checkRefused(const std::string& text, const std::string& cause,
                         InputFormat format = InputFormat::Auto) {
  const std::string message = refusalOf(text, format);
  INFO(text.substr(0, 200), " gives: ", message, "; wanted: ", cause);
  CHECK(message.find(cause) != std::string::npos);
}

}  // namespace cubestar
