// Questions about one cube.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "python/native/job.hpp"
#include "python/native/session.hpp"

namespace cubestar::python {
namespace {

SessionHandle openSession(std::string_view metric, const std::optional<std::string>& memory,
                          const nb::bytes& directory, unsigned threads, bool reference, bool build,
                          bool prepare) {
  SolverOptions options = {.directory = std::string(directory.c_str(), directory.size()),
                           .metric = readMetric(metric),
                           .memory = memory ? readMemorySize(*memory) : 0,
                           .threads = threads,
                           .reference = reference,
                           .build = build,
                           .prepareForDeadlines = prepare,
                           .prepareInBackground = build};
  return {makeForThisProcess<Session>(options)};
}

Job openDatabases(const SessionHandle& handle) {
  return {[handle](JobState& job) { handle.session->solver(true, job.stop.get_token()); },
          [](JobState& /*job*/) { return nb::none(); }};
}

/// To start a thread takes longer than a short search, so that is first tried on the caller's own.
/// It goes only as deep as an earlier one, since opening and checking tables heeds no signal.
template <class Ask>
std::optional<Result> tryOnThisThread(Session& session, const Position& cube, SearchOptions search,
                                      const Ask& ask) {
  // A deeper try could waste more time than the thread saves.
  constexpr int kMostMoves = 12;
  const std::optional<Session::Warm> warm = session.warmFor(cube, search);
  if (!warm) return std::nullopt;
  const int limit = search.maxLength;
  if (limit != SearchOptions().maxLength && limit > session.metric().longest()) return std::nullopt;
  search.maxLength = std::min({limit, warm->length, kMostMoves * session.metric().quarterCost()});
  search.onProgress = [](const Progress& /*progress*/) { heedSignals(); };
  Result result;
  withoutInterpreterLock([&] { result = ask(warm->solver, search); });
  const bool isCutShort = result.status == Status::NoSolution && search.maxLength < limit;
  return isCutShort ? std::nullopt : std::optional(std::move(result));
}

/// Gives the result of `ask(solver, search)`, or a job that will.
template <class Ask>
nb::object answer(const SessionHandle& handle, const Position& cube, const SearchOptions& search,
                  Ask ask) {
  if (const std::optional<Result> result = tryOnThisThread(*handle.session, cube, search, ask)) {
    return toPython(*result, search);
  }
  const auto result = std::make_shared<Result>();
  const auto work = [=](JobState& job) {
    SearchOptions stoppable = search;
    stoppable.stop = job.stop.get_token();
    Session& session = *handle.session;
    *result = ask(session.solver(needsDatabases(cube, search), stoppable.stop), stoppable);
    if (hasSolution(*result)) session.noteProof(cube, search, result->lowerBound);
  };
  return nb::cast(Job(work, [=](JobState& /*job*/) { return toPython(*result, search); }));
}

nb::object solve(const SessionHandle& handle, const CubeOrText& given, const Question& question) {
  const Position cube = question.read(given);
  return answer(handle, cube, question.search,
                [cube](const Solver& solver, const SearchOptions& search) {
                  return solver.solve(cube, search);
                });
}

nb::object verify(const SessionHandle& handle, const CubeOrText& given, const Question& question,
                  std::string_view text, bool niss, bool crossCheck) {
  const Position cube = question.read(given);
  Moves solution;
  try {
    solution =
        niss ? readNissSolution(text)
             : readSolution(text, !question.search.before.empty(), !question.search.after.empty());
  } catch (const InputError& error) {
    throw InputError(std::string("in the solution, ") + error.what());
  }
  const nb::object result =
      answer(handle, cube, question.search, [=](const Solver& solver, const SearchOptions& search) {
        return solver.verify(cube, solution, search, crossCheck);
      });
  return nb::make_tuple(result, lengthOf(solution, handle.session->metric()));
}

/// Its harvest is the solutions that are new, or once there are no more, how the list ended.
Job listSolutions(const SessionHandle& handle, const CubeOrText& given, const Question& question,
                  int plus, std::optional<std::uint64_t> count, bool unique, bool best) {
  struct Found {
    std::vector<std::pair<std::string, int>> solutions;  // Under the job's mutex.
    Result result;
  };
  const Position cube = question.read(given);
  const auto found = std::make_shared<Found>();
  const auto work = [=](JobState& job) {
    SearchOptions search = question.search;
    search.stop = job.stop.get_token();
    const Solver solver = handle.session->solver(needsDatabases(cube, search), search.stop);
    const auto offer = [&](const Moves& solution) {
      std::unique_lock lock(job.mutex);
      found->solutions.emplace_back(solutionText(solution, search),
                                    lengthOf(solution, solver.metric()));
      ++job.offered;
      job.changed.notify_all();
      job.changed.wait(lock, search.stop, [&] { return job.offered < job.wanted; });
      if (search.stop.stop_requested()) throw StoppedError("the list was closed");
    };
    found->result = solver.enumerate(cube, {plus, count, unique, best}, offer, search);
  };
  const auto harvest = [found, search = question.search](JobState& job) -> nb::object {
    std::unique_lock lock(job.mutex);
    const auto solutions = std::exchange(found->solutions, {});
    job.taken = job.offered;
    lock.unlock();
    if (!solutions.empty()) return nb::cast(solutions);
    return nb::make_tuple(toPython(found->result, search), found->result.complete);
  };
  return {work, harvest};
}

nb::tuple takeReports(const SessionHandle& handle) {
  const auto [lines, steps] = handle.session->takeReports();
  nb::list notices;
  for (const std::string& line : lines) {
    notices.append(nb::steal(PyUnicode_DecodeFSDefault(line.c_str())));
  }
  return nb::make_tuple(notices, steps);
}

}  // namespace

void bindSolver(nb::module_& module) {
  using nb::literals::operator""_a;
  nb::class_<SessionHandle>(module, "Session")
      .def_static("open", &openSession, "metric"_a, "memory"_a.none(), "directory"_a, "threads"_a,
                  "reference"_a, "build"_a, "prepare"_a)
      .def_prop_ro("metric",
                   [](const SessionHandle& handle) { return toString(handle.session->metric()); })
      .def("take_reports", &takeReports)
      .def("open_databases", &openDatabases)
      .def("solve", &solve)
      .def("verify", &verify)
      .def("list_solutions", &listSolutions, "cube"_a, "question"_a, "plus"_a, "count"_a.none(),
           "unique"_a, "best"_a);
}

}  // namespace cubestar::python
