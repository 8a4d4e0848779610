// Runs the reader of a file on a thread of its own, so that its entries can be taken one by one.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "common/system/file.hpp"
#include "solver/cli/batch/prompt.hpp"
#include "solver/input/reader.hpp"

namespace cubestar::cli {

class ReadingThread {
 public:
  /// If `interactive`, a person types into the file, and is prompted when an entry is wanted.
  ReadingThread(File file, InputOptions options, bool interactive);

  /// The next entry; nothing at the end, or once the token is stopped. Throws SystemError if a read
  /// fails.
  std::optional<Entry> next(const std::stop_token& stop);

 private:
  struct Stopped {};

  void run(const std::stop_token& stop);
  std::optional<std::string> read(Wait wait, const std::stop_token& stop);
  void add(Entry entry, const std::stop_token& stop);
  /// Sleeps until all entries have been taken, and another is wanted.
  void awaitDemand(const std::stop_token& stop);

  File file_;
  InputOptions options_;
  bool interactive_;
  std::optional<Prompt> prompt_;
  bool writerAwaitsAnswers_ = false;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Entry> ready_;
  std::size_t readyBytes_ = 0;
  bool wanted_ = false;
  bool ended_ = false;
  std::exception_ptr failure_;
  std::jthread thread_;  // It is last, so that it ends before the rest is destroyed.
};

}  // namespace cubestar::cli
