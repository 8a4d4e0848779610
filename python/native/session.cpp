#include "python/native/session.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>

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
  longestProof_.reset();
  Solver solver = solver_.value();
  lock.unlock();  // The solver that ends with `opened` may wait for a thread that reports.
  return solver;
}

Session::Reports Session::takeReports() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(reports_, {});
}

bool Session::isLastQuestion(const Position& cube, const SearchOptions& search) const {
  return cube.blanks == lastCube_.blanks && search.goal == lastSearch_.goal &&
         search.moves == lastSearch_.moves && search.before == lastSearch_.before &&
         search.after == lastSearch_.after;
}

void Session::noteProof(const Position& cube, const SearchOptions& search, int length) {
  if (search.within || search.accept) return;
  const std::scoped_lock lock(mutex_);
  longestProof_ =
      isLastQuestion(cube, search) ? std::max(longestProof_.value_or(0), length) : length;
  lastCube_ = cube;
  lastSearch_ = search;
}

std::optional<Session::Warm> Session::warmFor(const Position& cube, const SearchOptions& search) {
  if (search.within || search.accept) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  if (!longestProof_ || !solver_ || !isLastQuestion(cube, search)) return std::nullopt;
  return Warm{*solver_, *longestProof_};
}

}  // namespace cubestar::python
