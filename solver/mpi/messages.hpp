// All that ranks say to each other. Rank 0 coordinates; the others talk to it alone.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "cubestar/cubestar.hpp"
#include "solver/search/round.hpp"

namespace cubestar::mpi {

inline constexpr int kCoordinator = 0;

/// Names a piece of work, in the message that orders it and in all that refer to it.
using OrderId = std::uint64_t;

/// What must be the same on every rank. Each order for tasks is checked besides.
struct Fingerprint {
  std::string version;
  std::uint64_t databases = 0;  ///< Their checksum; 0 if there are none, and none are needed.

  static Fingerprint of(LocalSolver& solver);
};

// From the coordinator.

/// Open the databases, and reply with Ready or Failure.
struct Open {
  Metric metric;
  std::uint64_t memory;
  bool reference;
  bool lazy;
  Fingerprint fingerprint;
};

/// Search a whole cube, and reply with CubeDone.
struct CubeOrder {
  OrderId id;
  Question question;
  int maxLength;
  std::optional<std::chrono::duration<double>> timeout;
  std::optional<std::chrono::duration<double>> within;
  std::optional<int> accept;
  std::optional<ListOptions> list;
};

/// Search some tasks of a round, and reply with a Found for each solution, then TasksDone.
struct TasksOrder {
  OrderId id;
  Question question;
  Method method;
  Cut cut;
  std::uint64_t planFingerprint;  ///< Another build might number the tasks in another way.
  int length;
  std::vector<std::uint32_t> tasks;
};

/// Drop that order. It still gets its reply.
struct Cancel {
  OrderId id;
};

/// Drop everything, and reply with Bye.
struct Quit {};

// To the coordinator.

struct Ready {
  unsigned threads;
};

/// A line for the user.
struct Notice {
  std::string text;
};

/// Ends the job.
struct Failure {
  std::string text;
};

struct CubeDone {
  /// A longer list is given up, as Stopped and with no solutions.
  static constexpr std::size_t kMostSolutions = 1000;

  OrderId id;
  Result result;
  std::vector<Moves> solutions;  ///< If a list was ordered.
  std::string checkpoint;        ///< The last one, if there was any.
  std::chrono::duration<double> time;
};

struct Found {
  OrderId id;
  std::uint32_t task;
  Path solution;
};

struct TasksDone {
  OrderId id;
  TaskReport report;
};

/// A rank's last message.
struct Bye {};

using Message = std::variant<Open, CubeOrder, TasksOrder, Cancel, Quit, Ready, Notice, Failure,
                             CubeDone, Found, TasksDone, Bye>;

/// Values go as they lie in memory, which is alike on all processors that cubestar runs on.
std::vector<std::byte> encode(Message message);

/// Throws Error unless the bytes are one whole message.
Message decode(std::span<const std::byte> bytes);

}  // namespace cubestar::mpi
