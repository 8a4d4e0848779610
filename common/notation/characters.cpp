#include "common/notation/characters.hpp"

#include <fmt/core.h>

#include <boost/locale/utf.hpp>

namespace cubestar {

namespace utf = boost::locale::utf;

Character wideCharacterAt(std::string_view text, std::size_t offset) {
  const char* const start = text.data() + offset;
  const char* end = start;
  const utf::code_point code = utf::utf_traits<char>::decode(end, text.data() + text.size());
  if (code == utf::illegal || code == utf::incomplete) return {kNotUtf8, 1};
  return {code, static_cast<std::size_t>(end - start)};
}

Character characterBefore(std::string_view text, std::size_t offset) {
  if (offset == 0) return {kEndOfText, 0};
  std::size_t start = offset - 1;
  while (start > 0 && offset - start < 4 && utf::utf_traits<char>::is_trail(text[start])) --start;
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
