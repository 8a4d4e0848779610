#include "python/native/job.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <system_error>
#include <thread>

#include "cubestar/types.hpp"

namespace cubestar::python {
namespace {

/// While Python exits, it ends any daemon thread that asks for the lock by unwinding its stack.
/// That would abort the process here, so such a thread sleeps instead.
void takeInterpreterLock(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    while (true) pause();
  }
}

}  // namespace

void withoutInterpreterLock(const std::function<void()>& work) {
  const std::unique_ptr<PyThreadState, void (*)(PyThreadState*)> released(PyEval_SaveThread(),
                                                                          takeInterpreterLock);
  work();
}

void heedSignals() {
  if (gettid() != getpid()) return;  // Python handles them only on its main thread.
  const nb::gil_scoped_acquire lock;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

Job::Job(std::function<void(JobState&)> work, std::function<nb::object(JobState&)> harvest)
    : harvest_(std::move(harvest)) {
  try {
    std::thread([work = std::move(work), state = state_]() mutable {
      std::exception_ptr error;
      try {
        work(*state);
      } catch (...) {
        error = std::current_exception();
      }
      work = nullptr;  // Whatever it held must be gone before Python may go on to exit.
      const std::scoped_lock lock(state->mutex);
      state->ended = true;
      state->error = error;
      state->changed.notify_all();
    }).detach();
  } catch (const std::system_error& error) {
    throw SystemError(std::string("cannot start a thread: ") + error.what());
  }
}

bool Job::wait(double seconds) {
  if (getpid() != owner_) throw Error("a search that began before a fork cannot go on after it");
  // A list may run as far ahead as it has been read, so a long one seldom changes threads.
  constexpr std::size_t kMostAhead = 4096;
  bool hasNews = false;
  withoutInterpreterLock([&] {
    JobState& state = *state_;
    std::unique_lock lock(state.mutex);
    state.wanted = state.taken + std::clamp<std::size_t>(state.taken, 1, kMostAhead);
    state.changed.notify_all();
    hasNews = state.changed.wait_for(lock, std::chrono::duration<double>(seconds),
                                     [&] { return state.ended || state.offered > state.taken; });
    if (state.error && state.offered == state.taken) std::rethrow_exception(state.error);
  });
  return hasNews;
}

void Job::stop() {
  if (!state_ || getpid() != owner_ || !state_->stop.request_stop()) return;
  constexpr std::chrono::milliseconds kPatience(300);
  withoutInterpreterLock([&] {
    std::unique_lock lock(state_->mutex);
    state_->changed.wait_for(lock, kPatience, [&] { return state_->ended; });
  });
}

}  // namespace cubestar::python
