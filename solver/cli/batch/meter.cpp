#include "solver/cli/batch/meter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/cli/status_line.hpp"
#include "solver/cli/formats/report.hpp"

namespace cubestar::cli {
namespace {

constexpr std::uint64_t kBarWidth = 40;

std::string formatRate(std::uint64_t cubes, double seconds) {
  const double rate = static_cast<double>(cubes) / seconds;
  if (rate < 0.1) return formatDuration(1 / rate) + " each";
  return fmt::format("{:.{}f}/s", rate, rate < 10 ? 1 : 0);
}

/// As in `refuting 17f`, or `19f found, refuting 17f`.
std::string activityOf(const Meter::Search& search) {
  return fmt::format(
      "{}{} {}",
      search.bestLength ? lengthText(*search.bestLength, search.metric) + " found, " : "",
      search.progress.building ? "building a table for" : "refuting",
      lengthText(search.progress.length, search.metric));
}

double shareOf(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// Rounded down, so that 100 means all.
double percentOf(std::uint64_t part, std::uint64_t whole) {
  return std::floor(shareOf(1000 * part, whole)) / 10;
}

}  // namespace

void Meter::report(const Search& search) {
  const std::lock_guard lock(mutex_);
  search_ = search;
}

void Meter::count(std::uint64_t line, const Outcome& outcome) {
  if (!outcome.isFinal()) return;
  if (cubes_++ == 0) firstLine_ = line;
  lastLine_ = line;
  ++(outcome.length < 0 ? withoutLength_
                        : byLength_[{outcome.metric.value_or(metric_), outcome.length}]);
  if (!outcome.check) return;
  ++checked_;
  if (outcome.check->solves) ++solving_;
  if (const std::optional<int> excess = outcome.check->excess) {
    ++withExcess_;
    totalExcess_ += *excess;
    if (excess == 0) ++optimal_;
  }
}

std::optional<Meter::Search> Meter::slowSearch() const {
  const std::lock_guard lock(mutex_);
  return search_ && search_->line > lastLine_ ? search_ : std::nullopt;
}

std::string Meter::searchStatus() const {
  const std::optional<Search> search = slowSearch();
  if (!search) return {};
  const Progress& progress = search->progress;
  return fmt::format("{}  {}, {} left", activityOf(*search), progressBar(progress.fraction),
                     formatDuration(progress.secondsLeft));
}

std::string Meter::batchStatus(double seconds) const {
  if (cubes_ == 0) return searchStatus();
  std::string text = fmt::format("{} done, {}", cubes_, formatRate(cubes_, seconds));
  if (const double left = lines_ - static_cast<double>(lastLine_); left > 0) {
    const auto done = static_cast<double>(lastLine_ - firstLine_ + 1);
    text += fmt::format(", {} left", formatDuration(seconds * left / done));
  }
  if (const std::optional<Search> search = slowSearch()) {
    text += fmt::format(" | line {}: {}, {:.0f}%", search->line, activityOf(*search),
                        100 * search->progress.fraction);
  }
  return text;
}

std::string Meter::summary(double seconds) const {
  if (cubes_ < 2) return {};
  return fmt::format("{} cubes in {}, {}\n{}{}", cubes_, formatDuration(seconds),
                     formatRate(cubes_, seconds), histogram(), scores());
}

std::string Meter::scores() const {
  if (checked_ == 0) return {};
  std::string text = fmt::format("{:.1f}% solved, {:.1f}% optimal", percentOf(solving_, checked_),
                                 percentOf(optimal_, checked_));
  if (withExcess_ > 0) {
    text += fmt::format(", mean excess {:.2f}", shareOf(totalExcess_, withExcess_));
  }
  return text + '\n';
}

std::string Meter::histogram() const {
  std::uint64_t most = withoutLength_;
  for (const auto& [length, cubes] : byLength_) most = std::max(most, cubes);
  std::string text;
  const auto addRow = [&](std::string_view label, std::uint64_t cubes) {
    if (cubes == 0) return;
    text += fmt::format("{:>6} {:>{}} {}\n", label, cubes, std::to_string(most).size(),
                        std::string((cubes * kBarWidth + most - 1) / most, '#'));
  };
  for (const auto& [key, cubes] : byLength_) addRow(lengthText(key.second, key.first), cubes);
  addRow("other", withoutLength_);
  return text;
}

}  // namespace cubestar::cli
