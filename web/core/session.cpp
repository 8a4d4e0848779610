#include "web/core/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <thread>
#include <utility>

#include "common/cube/cube.hpp"
#include "common/runtime/stopwatch.hpp"
#include "pdb_gen/generate.hpp"
#include "solver/search/deadline.hpp"

namespace cubestar::web {
namespace {

Json eventOf(const Progress& progress) {
  return {{"kind", "progress"},
          {"length", progress.length},
          {"fraction", progress.fraction},
          {"secondsLeft", progress.secondsLeft},
          {"building", progress.building}};
}

/// A proof that may well succeed is given this many times as long as the finder.
constexpr double kPatienceWithProofs = 5;

/// Whether the known solution is so short that it takes no databases to prove it: in HTM, 14 moves.
bool isWorthProving(const Problem& problem, std::optional<int> known) {
  constexpr double kFewSequences = 2e16;
  const std::vector<double>& sequences = problem.rules().steps.sequenceCounts();
  return known > 0 && *known < std::ssize(sequences) && sequences[*known] < kFewSequences;
}

/// A known solution is proved once all shorter lengths are ruled out, so it is not found again.
Result shortest(Searcher& searcher, const Position& position, SearchOptions options,
                std::optional<int> known) {
  if (options.within || !(known > 0)) return searcher.solve(position, options);
  options.maxLength = *known - 1;
  Result result = searcher.solve(position, options);
  if (result.status != Status::NoSolution) return result;
  return {.status = Status::Optimal, .lowerBound = std::min(result.lowerBound, *known)};
}

}  // namespace

Session::Session(unsigned threads, std::uint64_t tableBudget, Report report)
    : threads_(threads),
      report_(std::move(report)),
      storage_(std::make_shared<MemoryStorage>(tableBudget)) {}

Searcher& Session::searcherFor(Metric metric) {
  if (!searcher_ || searcher_->metric() != metric) {
    searcher_.emplace(storage_, SearcherOptions{.metric = metric, .threads = threads_});
    offerSetToSearcher();
  }
  return *searcher_;
}

void Session::offerSetToSearcher() {
  if (!searcher_) return;
  const bool fits = set_ && isSetReady_ && set_->layouts().front().metric == searcher_->metric();
  storage_->use(fits ? set_->tables() : SetTables());
  searcher_->dropDatabases();
}

Json Session::ask(const Request& request, std::optional<double> seconds, std::optional<int> known) {
  Searcher& searcher = searcherFor(request.metric);
  const Problem problem = searcher.problemOf(request.position, request.search);
  const bool lacksDatabases = suitsWholeCubeSearch(problem.rules()) && !storage_->hasDatabases();

  std::stop_source stop;
  const auto tell = [&](const Json& event) {
    if (!report_(event)) stop.request_stop();
  };
  SearchOptions options = request.search;
  options.stop = stop.get_token();
  options.onProgress = [&](const Progress& progress) { tell(eventOf(progress)); };
  options.onImprovement = [&](const Moves& solution) {
    tell({{"kind", "better"}, {"solution", request.describe(solution)}});
  };

  // Time is limited only to show something early, or to ask for the databases.
  if (seconds && suitsFinder(problem) && !isWorthProving(problem, known)) {
    options.within.emplace(*seconds);
  } else if (seconds && lacksDatabases) {
    options.timeout.emplace(*seconds * kPatienceWithProofs);
  }

  Result result = {Status::Optimal};
  try {
    if (!request.list || options.within) {
      result = shortest(searcher, request.position, options, known);
    }
    if (request.list && result.status == Status::Optimal) {
      const auto within = std::exchange(options.within, {});
      if (within && lacksDatabases) options.timeout = *within * kPatienceWithProofs;
      int index = 0;
      const auto onSolution = [&](const Moves& solution) {
        tell({{"kind", "listed"}, {"index", index++}, {"solution", request.describe(solution)}});
      };
      const int proved = result.lowerBound;
      result = searcher.enumerate(request.position, *request.list, onSolution, options);
      result.lowerBound = std::max(result.lowerBound, proved);
    }
  } catch (const MissingDatabaseError&) {
    result.status = Status::Timeout;
  }
  return {{"finished", result.status == Status::Optimal || result.status == Status::NoSolution},
          {"complete", result.complete},
          {"lowerBound", result.lowerBound},
          {"lacksDatabases", lacksDatabases},
          {"metric", toString(request.metric)}};
}

Json Session::check(const Request& request, const Moves& solution) {
  const Problem problem = searcherFor(request.metric).problemOf(request.position, request.search);
  return problem.isSolvedBy(solution) ? request.describe(solution) : Json();
}

// The finder's tables for the question's metric serve here too, so no others are built.
std::string Session::scramble(Metric metric, std::uint64_t seed) {
  constexpr double kSeconds = 0.05;
  std::mt19937_64 random(seed);
  const SearchOptions options = {.within = std::chrono::duration<double>(kSeconds)};
  const Moves solution = searcherFor(metric).solve(randomCube(random), options).solution;
  return toString(inverse(faceTurnsOf(solution, Held::AtStart)));
}

Json Session::allocateSet(Metric metric, std::uint64_t memory) {
  dropSet();
  try {
    set_.emplace(metric, memory);
  } catch (const SystemError&) {
    return {};
  }
  Json rooms;
  for (const Layout& layout : set_->layouts()) {
    const auto address = reinterpret_cast<std::uintptr_t>(set_->bytesOf(layout.kind).data());
    rooms.push_back({{"address", address}, {"bytes", layout.bytes}});
  }
  return rooms;
}

void Session::generateSet() {
  constexpr double kSecondsBetweenReports = 0.1;
  const MemorySet& set = set_.value();
  const std::thread::id caller = std::this_thread::get_id();
  Stopwatch sinceReport;
  for (const Layout& layout : set.layouts()) {
    generate(layout, set.bytesOf(layout.kind), threads_, [&](double fraction) {
      if (std::this_thread::get_id() != caller) return;
      if (sinceReport.seconds() < kSecondsBetweenReports) return;
      sinceReport = {};
      if (!report_({{"kind", "set"}, {"step", nameOf(layout.kind)}, {"fraction", fraction}})) {
        throw StoppedError("stopped");
      }
    });
  }
}

std::string Session::checksumOfSet() const {
  return fmt::format("{:016x}", set_.value().checksum());
}

void Session::useSet() {
  isSetReady_ = true;
  offerSetToSearcher();
}

void Session::dropSet() {
  isSetReady_ = false;
  set_.reset();
  offerSetToSearcher();
}

}  // namespace cubestar::web
