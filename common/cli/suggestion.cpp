#include "common/cli/suggestion.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>

namespace cubestar::cli {
namespace {

constexpr std::size_t kShortestBeginning = 3;
constexpr std::size_t kLongestWord = 32;

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

bool resembles(std::string_view word, std::string_view name) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  const std::size_t slips = name.size() <= 4 ? 1 : 2;
  return editDistance(word, name) <= slips || std::ranges::equal(word, name, {}, lower) ||
         (word.size() >= kShortestBeginning && name.starts_with(word)) || word.starts_with(name);
}

}  // namespace

std::optional<std::string> suggest(std::string_view word, const std::vector<std::string>& names) {
  if (word.size() > kLongestWord) return std::nullopt;
  std::optional<std::string> best;
  for (const std::string& name : names) {
    if (resembles(word, name) && (!best || editDistance(word, name) < editDistance(word, *best))) {
      best = name;
    }
  }
  return best;
}

}  // namespace cubestar::cli
