// The names of the metrics. All else about a metric follows from its costs.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "common/cube/move.hpp"

namespace cubestar {
namespace {

struct NamedMetric {
  std::string_view name;
  std::string_view unit;
  Metric metric;
};

/// The first of each kind lends its name to that kind with other costs.
constexpr NamedMetric kMetrics[] = {{"htm", "f", Metric::Htm}, {"qtm", "q", Metric::Qtm},
                                    {"stm", "s", Metric::Stm}, {"qstm", "qs", Metric::Qstm},
                                    {"atm", "a", Metric::Atm}, {"aqtm", "aq", Metric::Aqtm}};

std::optional<int> wholeNumber(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

}  // namespace

void Metric::refuseCosts() {
  throw InputError(
      "the costs Q,H of a quarter and a half turn must be whole numbers with 1 <= Q <= H <= 2Q, "
      "and H <= 9");
}

Metric readMetric(std::string_view text) {
  std::string plain;
  for (const unsigned char letter : text) {
    if (letter != ' ' ||
        !(plain.empty() || std::ispunct(static_cast<unsigned char>(plain.back())))) {
      plain += static_cast<char>(std::tolower(letter));
    }
  }
  const std::size_t colon = plain.find(':');
  const auto* named = std::ranges::find(kMetrics, plain.substr(0, colon), &NamedMetric::name);
  if (named == std::end(kMetrics)) {
    throw InputError(fmt::format(
        "'{}' is no metric: use htm, qtm, stm, qstm, atm or aqtm, perhaps with costs as in atm:2,3",
        text));
  }
  if (colon == std::string::npos) return named->metric;
  const std::string_view costs = std::string_view(plain).substr(colon + 1);
  const std::size_t comma = costs.find(',');
  return {named->metric.kind(), wholeNumber(costs.substr(0, comma)).value_or(0),
          comma == std::string::npos ? 0 : wholeNumber(costs.substr(comma + 1)).value_or(0)};
}

std::string toString(Metric metric) {
  const auto* named = std::ranges::find(kMetrics, metric, &NamedMetric::metric);
  if (named != std::end(kMetrics)) return std::string(named->name);
  return fmt::format("{}:{},{}", toString(Metric(metric.kind(), 1, 1)), metric.quarterCost(),
                     metric.halfCost());
}

std::string_view unitOf(Metric metric) {
  const auto* named = std::ranges::find(kMetrics, metric, &NamedMetric::metric);
  return named != std::end(kMetrics) ? named->unit : "c";
}

}  // namespace cubestar
