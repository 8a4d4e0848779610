#include "python/native/session.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

namespace cubestar::python {

Position Question::read(const CubeOrText& cube) const {
  const auto* const text = std::get_if<std::string>(&cube);
  return text != nullptr ? readPosition(*text, notation) : std::get<Cube>(cube);
}

nb::tuple toPython(const Result& result, const SearchOptions& search) {
  const bool solves = hasSolution(result);
  return nb::make_tuple(statusName(result.status),
                        solves ? nb::cast(solutionText(result.solution, search)) : nb::none(),
                        solves ? nb::cast(result.length) : nb::none(),
                        result.status == Status::Optimal, result.lowerBound, result.probes);
}

Session::Session(SolverOptions options) : options_(std::move(options)) {
  options_.onNotice = [this](std::string_view notice) {
    const std::scoped_lock lock(mutex_);
    reports_.first.emplace_back(notice);
  };
  options_.onBuildProgress = [this](std::string_view step, double share) {
    const std::scoped_lock lock(mutex_);
    reports_.second.emplace_back(step, share);
  };
  SolverOptions lazy = options_;
  lazy.lazy = true;
  solver_.emplace(lazy);
}

Solver Session::solver(bool withDatabases, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (hasDatabases_ || !withDatabases) return solver_.value();
  lock.unlock();

  // A solver keeps its token, so it gets one that `stop` reaches only while it opens.
  std::stop_source opening;
  SolverOptions options = options_;
  options.stop = opening.get_token();
  std::optional<Solver> opened;
  {
    const std::stop_callback passOn(stop, [&] { opening.request_stop(); });
    opened.emplace(options);
  }
  if (opening.stop_requested()) throw StoppedError("stopped before the databases were ready");

  lock.lock();
  if (!std::exchange(hasDatabases_, true)) solver_.swap(opened);
  answered_.reset();
  Solver solver = solver_.value();
  lock.unlock();  // The solver that ends with `opened` may wait for a thread that reports.
  return solver;
}

Session::Reports Session::takeReports() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(reports_, {});
}

void Session::noteAnswered(const Position& cube, const SearchOptions& search) {
  if (search.within || search.accept) return;
  const std::scoped_lock lock(mutex_);
  answered_.emplace(cube, search);
}

std::optional<Solver> Session::readySolver(const Position& cube, const SearchOptions& search) {
  const std::scoped_lock lock(mutex_);
  if (needsDatabases(cube, search)) return hasDatabases_ ? solver_ : std::nullopt;
  if (search.within || search.accept || !answered_) return std::nullopt;
  const auto& [lastCube, last] = *answered_;
  const bool isSame = cube.blanks == lastCube.blanks && search.goal == last.goal &&
                      search.moves == last.moves && search.before == last.before &&
                      search.after == last.after;
  return isSame ? solver_ : std::nullopt;
}

}  // namespace cubestar::python
