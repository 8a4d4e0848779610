// Characters of UTF-8 text, and the classes that the notation puts them in.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cube/move.hpp"

namespace cubestar {

inline constexpr char32_t kEndOfText = 0x110000;
inline constexpr char32_t kNotUtf8 = 0x110001;

struct Character {
  char32_t code;
  std::size_t bytes;
};

Character wideCharacterAt(std::string_view text, std::size_t offset);
bool isWideSpace(char32_t code);
bool isWidePrime(char32_t code);

/// A byte that is not UTF-8 is one character, `kNotUtf8`.
inline Character characterAt(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return {kEndOfText, 0};
  const auto byte = static_cast<unsigned char>(text[offset]);
  return byte < 0x80 ? Character{byte, 1} : wideCharacterAt(text, offset);
}

Character characterBefore(std::string_view text, std::size_t offset);

/// Spaces of any width, line ends, and the invisible marks that come with pasted text.
inline bool isSpace(char32_t code) {
  return code < 0x80 ? code == ' ' || code == '\t' || code == '\n' || code == '\r'
                     : isWideSpace(code);
}

inline bool isPrime(char32_t code) {
  return code < 0x80 ? code == '\'' || code == '`' : isWidePrime(code);
}

constexpr bool isDigit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool isUpper(char32_t code) { return code >= 'A' && code <= 'Z'; }
constexpr bool isLower(char32_t code) { return code >= 'a' && code <= 'z'; }
constexpr char32_t toUpper(char32_t code) { return isLower(code) ? code - 'a' + 'A' : code; }
constexpr bool isOneOf(char32_t code, std::string_view ascii) {
  return code < 0x80 && ascii.find(static_cast<char>(code)) != std::string_view::npos;
}

/// For one of the capitals URFDLB.
constexpr std::optional<Face> faceNamed(char32_t letter) {
  for (const Face face : kFaces) {
    if (letter == static_cast<char32_t>(letterOf(face))) return face;
  }
  return std::nullopt;
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
std::vector<std::string_view> splitAt(std::string_view text, char separator);

/// The offset of the first character from `offset` on that is no space.
std::size_t skipSpaces(std::string_view text, std::size_t offset = 0);
std::string_view trimmed(std::string_view text);
std::size_t countCharacters(std::string_view text);
/// Only ASCII letters change.
std::string lowerCase(std::string_view text);

/// The start of a user's text in quotes, fit for a one-line message whatever bytes it holds.
std::string inQuotes(std::string_view text);

}  // namespace cubestar
