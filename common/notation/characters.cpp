#include "common/notation/characters.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace cubestar {
namespace {

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

// The C library's decoders follow the locale, and Boost is kept out of this library.
Character wideCharacterAt(std::string_view text, std::size_t offset) {
  constexpr Character kFault = {kNotUtf8, 1};
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(text[offset]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(first));
  if (bytes < 2 || bytes > 4 || bytes > text.size() - offset) return kFault;
  char32_t code = first & (0x7F >> bytes);
  for (const char byte : text.substr(offset + 1, bytes - 1)) {
    if (!continuesCharacter(byte)) return kFault;
    code = code << 6 | (byte & 0x3F);
  }
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return code < kLeast[bytes] || code >= kEndOfText || surrogate ? kFault : Character{code, bytes};
}

Character characterBefore(std::string_view text, std::size_t offset) {
  if (offset == 0) return {kEndOfText, 0};
  std::size_t start = offset - 1;
  while (start > 0 && offset - start < 4 && continuesCharacter(text[start])) --start;
  const Character character = characterAt(text, start);
  return start + character.bytes == offset ? character : Character{kNotUtf8, 1};
}

bool isWideSpace(char32_t code) {
  // No-break spaces, the ideographic space, a word joiner, a byte-order mark, and the selectors
  // that follow some emoji. The range runs from the en quad to the marks of writing direction.
  constexpr std::u32string_view kSpaces = U"\u00A0\u202F\u205F\u3000\u2060\uFEFF\uFE0E\uFE0F";
  return (code >= 0x2000 && code <= 0x200F) || kSpaces.find(code) != std::u32string_view::npos;
}

bool isWidePrime(char32_t code) {
  constexpr std::u32string_view kPrimes =
      U"\u2018\u2019\u201B"                    // single quotation marks
      U"\u2032\u2035\u02B9\u0374"              // primes
      U"\u00B4\u02CA\u02CB\u0384\u1FFD"        // accents
      U"\u02BB\u02BC\u02BD\u02C8\u055A\u05F3"  // apostrophes that count as letters
      U"\u1FBD\u1FBF\uA78C\uFF07\uFF40";       // Greek, Latin and full-width look-alikes
  return kPrimes.find(code) != std::u32string_view::npos;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at <= text.size(); at += parts.back().size() + 1) {
    parts.push_back(text.substr(at, text.find(separator, at) - at));
  }
  return parts;
}

std::size_t skipSpaces(std::string_view text, std::size_t offset) {
  for (auto next = characterAt(text, offset); isSpace(next.code);
       next = characterAt(text, offset)) {
    offset += next.bytes;
  }
  return offset;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skipSpaces(text));
  for (auto last = characterBefore(text, text.size()); isSpace(last.code);
       last = characterBefore(text, text.size())) {
    text.remove_suffix(last.bytes);
  }
  return text;
}

std::size_t countCharacters(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).bytes) ++count;
  return count;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (isUpper(letter)) letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string inQuotes(std::string_view text) {
  constexpr int kMostShown = 24;
  std::string shown;
  std::size_t at = 0;
  for (int count = 0; at < text.size() && count < kMostShown; ++count) {
    const auto [code, bytes] = characterAt(text, at);
    if (code == kNotUtf8) {
      shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(text[at]));
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E)) {
      shown += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(code));
    } else {
      shown += text.substr(at, bytes);
    }
    at += bytes;
  }
  return fmt::format("\"{}{}\"", shown, at < text.size() ? "..." : "");
}

}  // namespace cubestar
