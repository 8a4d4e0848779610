// Work on a thread of its own, so that Python's thread stays free to handle Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <utility>

namespace cubestar::python {

namespace nb = nanobind;

/// Runs `work` while other Python threads may run too.
void withoutInterpreterLock(const std::function<void()>& work);
/// From within such work: runs Python's signal handlers, and throws what they raise.
void heedSignals();

/// The child of a `fork` has none of its parent's other threads, so it must not wait for them or
/// for their locks. It therefore never destroys an object that it has inherited in this way.
template <class T, class... Arguments>
std::shared_ptr<T> makeForThisProcess(Arguments&&... arguments) {
  return {new T(std::forward<Arguments>(arguments)...), [owner = getpid()](T* object) {
            if (getpid() == owner) delete object;
          }};
}

/// What a job's thread and Python's thread share.
struct JobState {
  std::stop_source stop;
  std::atomic<std::size_t> rowsDone = 0;

  std::mutex mutex;  // For the members below.
  std::condition_variable_any changed;
  bool ended = false;
  std::exception_ptr error;
  /// A list's work waits until `offered` is less than `wanted`, and Python until it exceeds
  /// `taken`.
  std::size_t offered = 0, wanted = 1, taken = 0;
};

class Job {
 public:
  /// `work` must own all that it uses, and touch nothing of Python's, since it may outlive the job.
  /// `harvest` runs on Python's thread at any time, and gives what the work has made so far.
  Job(std::function<void(JobState&)> work, std::function<nb::object(JobState&)> harvest);
  Job(const Job&) = delete;
  Job(Job&&) = default;
  Job& operator=(const Job&) = delete;
  Job& operator=(Job&&) = delete;
  ~Job() { stop(); }

  /// Whether, within that time, the work has ended or offered something. Throws what it threw.
  bool wait(double seconds);
  /// Asks the work to end. If it is slow to do so, it is left to end by itself.
  void stop();
  nb::object harvest() { return harvest_(*state_); }
  [[nodiscard]] std::size_t rowsDone() const { return state_->rowsDone; }

 private:
  std::shared_ptr<JobState> state_ = makeForThisProcess<JobState>();
  std::function<nb::object(JobState&)> harvest_;
  pid_t owner_ = getpid();
};

}  // namespace cubestar::python
