#include "pdb_gen/cli/report.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/cli/program.hpp"

namespace cubestar::cli {
namespace {

constexpr double kSecondsBetweenLines = 5;

}  // namespace

void printNotice(std::string_view message) { printMessage(kGeneratorName, message); }

Step::Step(std::string name) : name_(std::move(name)) {}

std::function<void(double)> Step::progress() {
  return [this](double share) {
    if (bar_.due()) {
      bar_.show(fmt::format("{} {}  {}", name_, progressBar(share),
                            formatDuration(stopwatch_.seconds())));
    } else if (!bar_.enabled() && stopwatch_.seconds() >= lastLine_ + kSecondsBetweenLines) {
      lastLine_ = stopwatch_.seconds();
      printNotice(fmt::format("{}: {:.0f}%", name_, 100 * share));
    }
  };
}

void Step::finish() {
  bar_.clear();
  printNotice(fmt::format("{}: done in {}", name_, formatDuration(stopwatch_.seconds())));
}

}  // namespace cubestar::cli
