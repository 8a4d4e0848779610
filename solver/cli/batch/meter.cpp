#include "solver/cli/batch/meter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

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

}  // namespace

void Meter::report(std::uint64_t line, const Progress& progress) {
  const std::lock_guard lock(mutex_);
  search_ = {line, progress};
}

void Meter::count(std::uint64_t line, Outcome outcome) {
  if (!outcome.isFinal()) return;
  if (cubes_++ == 0) firstLine_ = line;
  lastLine_ = line;
  if (outcome.length >= 0) ++byLength_.at(outcome.length);
}

std::optional<Meter::Search> Meter::slowSearch() const {
  const std::lock_guard lock(mutex_);
  return search_ && search_->line > lastLine_ ? search_ : std::nullopt;
}

std::string Meter::searchStatus() const {
  const std::optional<Search> search = slowSearch();
  if (!search) return {};
  const Progress& progress = search->progress;
  return fmt::format("refuting {}  {}, {} left", lengthText(progress.length, metric_),
                     progressBar(progress.fraction), formatDuration(progress.secondsLeft));
}

std::string Meter::batchStatus(double seconds) const {
  if (cubes_ == 0) return searchStatus();
  std::string text = fmt::format("{} done, {}", cubes_, formatRate(cubes_, seconds));
  if (const double left = lines_ - static_cast<double>(lastLine_); left > 0) {
    const auto done = static_cast<double>(lastLine_ - firstLine_ + 1);
    text += fmt::format(", {} left", formatDuration(seconds * left / done));
  }
  if (const std::optional<Search> search = slowSearch()) {
    text +=
        fmt::format(" | line {}: refuting {}, {:.0f}%", search->line,
                    lengthText(search->progress.length, metric_), 100 * search->progress.fraction);
  }
  return text;
}

std::string Meter::histogram(double seconds) const {
  if (cubes_ < 2) return {};
  std::string text = fmt::format("{} cubes in {}, {}\n", cubes_, formatDuration(seconds),
                                 formatRate(cubes_, seconds));
  const std::uint64_t others =
      cubes_ - std::accumulate(byLength_.begin(), byLength_.end(), std::uint64_t{0});
  const std::uint64_t most =
      std::max(others, *std::max_element(byLength_.begin(), byLength_.end()));
  const auto addRow = [&](std::string_view label, std::uint64_t cubes) {
    if (cubes == 0) return;
    text += fmt::format("{:>6} {:>{}} {}\n", label, cubes, std::to_string(most).size(),
                        std::string((cubes * kBarWidth + most - 1) / most, '#'));
  };
  for (int length = 0; length <= kLongestSolution; ++length) {
    addRow(lengthText(length, metric_), byLength_[length]);
  }
  addRow("other", others);
  return text;
}

}  // namespace cubestar::cli
