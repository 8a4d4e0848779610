#include "common/cli/build_reporter.hpp"

#include <fmt/format.h>

#include <memory>

#include "common/cli/program.hpp"

namespace cubestar::cli {
namespace {

constexpr double kSecondsBetweenLines = 5;

}  // namespace

void BuildReporter::progress(std::string_view step, double share) {
  if (step != step_) {
    step_ = step;
    bar_.emplace();
    stopwatch_ = {};
    lastLine_ = 0;
  }
  const double seconds = stopwatch_.seconds();
  if (share >= 1) {
    notice(fmt::format("{}: done in {}", step, formatDuration(seconds)));
    step_.clear();
  } else if (bar_->due()) {
    bar_->show(fmt::format("{} {}  {}", step, progressBar(share), formatDuration(seconds)));
  } else if (!bar_->enabled() && seconds >= lastLine_ + kSecondsBetweenLines) {
    lastLine_ = seconds;
    notice(fmt::format("{}: {:.0f}%", step, 100 * share));
  }
}

void BuildReporter::notice(std::string_view message) {
  if (bar_) bar_->clear();
  printMessage(program_, message);
}

void printReports(SolverOptions& options, std::string_view program) {
  const auto reporter = std::make_shared<BuildReporter>(program);
  options.onNotice = [reporter](std::string_view message) { reporter->notice(message); };
  options.onBuildProgress = [reporter](std::string_view step, double share) {
    reporter->progress(step, share);
  };
}

}  // namespace cubestar::cli
