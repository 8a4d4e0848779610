// What lies behind a Python Solver.
#pragma once

#include <nanobind/nanobind.h>

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "cubestar/question.hpp"

namespace cubestar::python {

namespace nb = nanobind;

/// A cube as Python passes one.
using CubeOrText = std::variant<Cube, std::string>;

struct Question {
  Notation notation;
  SearchOptions search;

  [[nodiscard]] Position read(const CubeOrText& cube) const;
};

/// The fields of Python's Result.
nb::tuple toPython(const Result& result, const SearchOptions& search);

/// A solver that opens the databases at the first question that needs them. Thread-safe.
class Session {
 public:
  /// What the library has said since Python last asked: its notices, and the steps of a build.
  using Reports = std::pair<std::vector<std::string>, std::vector<std::pair<std::string, double>>>;

  explicit Session(SolverOptions options);

  [[nodiscard]] Metric metric() const { return options_.metric; }
  [[nodiscard]] unsigned threads() const { return options_.threads; }

  /// Opening the databases may take long, and then `stop` ends it with StoppedError.
  Solver solver(bool withDatabases, const std::stop_token& stop);
  Reports takeReports();

  /// A solver whose tables for some question are open, and checked as far as this length needs.
  struct Warm {
    Solver solver;
    int length;
  };

  /// Notes that a search has proved this length.
  void noteProof(const Position& cube, const SearchOptions& search, int length);
  /// Only the question of the last proof is remembered.
  std::optional<Warm> warmFor(const Position& cube, const SearchOptions& search);

 private:
  [[nodiscard]] bool isLastQuestion(const Position& cube, const SearchOptions& search) const;

  SolverOptions options_;
  std::mutex mutex_;  // For the members below.
  Reports reports_;
  bool hasDatabases_ = false;
  Position lastCube_;
  SearchOptions lastSearch_;
  std::optional<int> longestProof_;  // Of that question.
  std::optional<Solver> solver_;
};

// Each adds its part of the module.
void bindCube(nb::module_& module);
void bindSolver(nb::module_& module);
void bindBatches(nb::module_& module);

/// Python's hold on a session, which jobs share.
struct SessionHandle {
  std::shared_ptr<Session> session;
};

}  // namespace cubestar::python
