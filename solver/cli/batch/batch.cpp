#include "solver/cli/batch/batch.hpp"

#include <fmt/format.h>

#include <csignal>
#include <exception>
#include <mutex>
#include <thread>

#include "common/cli/program.hpp"
#include "common/cli/status_line.hpp"
#include "solver/cli/batch/meter.hpp"
#include "solver/cli/batch/output.hpp"
#include "solver/cli/batch/window.hpp"
#include "solver/cli/formats/report.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {
namespace {

constexpr std::size_t kWindowEntries = 4096;
constexpr std::size_t kMostHeldBytes = 64 << 10;  // Of a result, by its worker.
constexpr std::chrono::milliseconds kTick{100};
constexpr double kSecondsBeforeProgress = 1;
constexpr double kSecondsWorthKeeping = 0.05;

/// The calling thread writes. A second reads, and starts the workers as they are needed.
class Run {
 public:
  Run(const Batch& batch, Staff staff, Output& output)
      : batch_(batch),
        staff_(std::move(staff)),
        output_(output),
        journal_(output.journal()),
        // A person gets the answer before the next prompt.
        window_(batch.input.interactive ? 1 : kWindowEntries),
        meter_(batch.question.metric, batch.input.lines) {}

  /// Returns when all is written or `interrupted` is stopped, and throws the first failure.
  void run(const std::stop_token& interrupted) {
    const std::stop_callback onInterrupt(interrupted, [this] { stop(); });
    output_.start(batch_.header);
    std::thread reader(&Run::read, this);
    if (!attempt([&] { write(); })) stop();
    reader.join();
    status_.clear();
    // Also after a failure: the results that were committed are sound.
    if (journal_ != nullptr) attempt([&] { journal_->close(); });
    if (failure_) std::rethrow_exception(failure_);
    if (status_.enabled() && !batch_.input.interactive) {
      fmt::print(stderr, "{}", meter_.summary(stopwatch_.seconds()));
    }
  }

 private:
  void stop() {
    window_.close();
    stop_.request_stop();
  }

  template <typename Step>
  bool attempt(const Step& step) {
    try {
      step();
      return true;
    } catch (...) {
      const std::lock_guard lock(failureMutex_);
      if (!failure_) failure_ = std::current_exception();
      return false;
    }
  }

  /// If reading fails, the entries before the failure are still answered.
  void read() {
    const std::stop_token stop = stop_.get_token();
    std::vector<std::jthread> workers;
    attempt([&] {
      while (window_.awaitRoom()) {
        std::optional<Entry> entry =
            journal_ != nullptr ? journal_->next(stop) : batch_.input.next(stop);
        if (!entry) break;
        if (workers.size() < staff_.workers) workers.emplace_back([this] { work(); });
        window_.push(std::move(*entry));
      }
    });
    window_.endInput();
  }

  struct Worker {
    Job job;
    std::uint64_t number = 0;
    bool streamed = false;  ///< A part of the result has left `job.text`.
    bool flushDue = false;  ///< `job.text` may be written as soon as it is this entry's turn.
    std::optional<int> bestLength;
  };

  void work() {
    Worker worker;
    Job& job = worker.job;
    if (!attempt([&] { equip(worker); })) stop();
    while (const auto number = window_.take(job.entry)) {
      worker.number = *number;
      worker.streamed = worker.flushDue = false;
      worker.bestLength.reset();
      job.text.clear();
      job.stopwatch = {};
      const bool answered = attempt([&] {
        const Outcome outcome = answer(worker);
        window_.finish(*number, job.text, outcome);
      });
      if (!answered) {
        stop();
        window_.finish(*number, {}, {ExitCode::Failure});
      }
    }
  }

  void equip(Worker& worker) {
    Job& job = worker.job;
    job.flush = [this, &worker] { flush(worker); };
    job.question = batch_.question;
    job.search = batch_.search;
    job.search.stop = stop_.get_token();
    job.search.onProgress = [this, &worker](const Progress& progress) {
      if (worker.flushDue) flush(worker);
      if (window_.isHead(worker.number) &&
          worker.job.stopwatch.seconds() >= kSecondsBeforeProgress) {
        meter_.report(
            {worker.job.entry.line, worker.job.question.metric, progress, worker.bestLength});
      }
    };
    if (batch_.showsBest && status_.enabled()) {
      job.search.onImprovement = [&worker](const Moves& solution) {
        worker.bestLength = lengthOf(solution, worker.job.question.metric);
      };
    }
    if (journal_ == nullptr) return;
    job.search.onCheckpoint = [this, &worker](const std::string& checkpoint) {
      journal_->remember(worker.number, {checkpoint});
    };
  }

  void flush(Worker& worker) {
    std::string& text = worker.job.text;
    worker.flushDue = text.size() < kMostHeldBytes && !window_.isHead(worker.number);
    if (worker.flushDue) return;
    window_.stream(worker.number, text);
    worker.streamed = true;
    text.clear();
  }

  Outcome answer(Worker& worker) {
    Job& job = worker.job;
    if (journal_ == nullptr) return staff_.answer(job);

    const auto earlier = journal_->recall(worker.number).value_or(ResumeState::Pending());
    if (earlier.outcome) {
      job.text = earlier.text;
      return *earlier.outcome;
    }
    job.search.checkpoint = earlier.text;
    const Outcome outcome = staff_.answer(job);
    // It may wait for hours behind a hard cube before it can be written.
    if (outcome.isFinal() && !worker.streamed && job.stopwatch.seconds() >= kSecondsWorthKeeping) {
      journal_->remember(worker.number, {job.text, outcome});
    }
    return outcome;
  }

  void write() {
    Window::Ready ready;
    bool midLine = false;
    while (window_.collect(ready, kTick)) {
      const bool last = endAtFailure(ready);
      if (journal_ == nullptr && !ready.text.empty()) {
        status_.clear();  // The two may share a terminal.
        midLine = ready.text.back() != '\n';
      }
      output_.write(ready);
      if (last) return;
      for (const auto& result : ready.results) meter_.count(result.line, result.outcome);
      window_.release(ready);
      if (!midLine && status_.due()) showProgress();
    }
  }

  /// An entry that failed has no line, so later lines would not pair up with their entries.
  static bool endAtFailure(Window::Ready& ready) {
    for (std::size_t i = 0; i < ready.results.size(); ++i) {
      if (ready.results[i].outcome.code == ExitCode::Failure) {
        ready.text.resize(ready.results[i].end);
        ready.results.resize(i + 1);
        return true;
      }
    }
    return false;
  }

  void showProgress() {
    if (stopwatch_.seconds() < kSecondsBeforeProgress) return;
    const std::string text =
        batch_.input.interactive ? meter_.searchStatus() : meter_.batchStatus(stopwatch_.seconds());
    if (!text.empty()) status_.show(text);
  }

  const Batch& batch_;
  Staff staff_;
  Output& output_;
  Journal* journal_;
  Window window_;
  Meter meter_;
  StatusLine status_;
  Stopwatch stopwatch_;
  std::stop_source stop_;
  std::mutex failureMutex_;
  std::exception_ptr failure_;
};

std::string interruptionMessage(Output& output, Metric metric) {
  std::string message = "interrupted";
  if (const auto& first = output.unfinished(); first && first->outcome.length >= 0) {
    message +=
        fmt::format(" at line {}, with a lower bound of {}", first->line,
                    lengthText(first->outcome.length, first->outcome.metric.value_or(metric)));
  }
  return output.journal() != nullptr ? message + "; --resume carries on" : message;
}

}  // namespace

std::vector<Option> outputOptions() {
  return {formatOption(),
          {.name = "output", .value = "FILE", .help = "write to a new file", .letter = 'o'},
          {"resume", "", "carry on with that file after an interruption"}};
}

ExitCode runBatch(const Batch& batch, const Arguments& arguments, Interrupt& interrupt) {
  Output output(batch.command, arguments, batch.input);
  if (output.journal() != nullptr && output.journal()->isComplete()) return output.exitCode();

  Run run(batch, batch.open(), output);
  const std::stop_token interrupted = interrupt.defer();
  try {
    run.run(interrupted);
  } catch (const StreamClosed&) {
    if (!interrupted.stop_requested()) return exitCodeOfSignal(SIGPIPE);
  }
  if (!interrupted.stop_requested()) return output.exitCode();
  printMessage(kProgramName, interruptionMessage(output, batch.question.metric));
  return interrupt.exitCode();
}

}  // namespace cubestar::cli
