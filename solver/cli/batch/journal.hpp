// An output file that can be resumed.
#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "common/system/atomic_file.hpp"
#include "solver/cli/batch/input.hpp"
#include "solver/cli/batch/result_file.hpp"
#include "solver/cli/batch/resume_state.hpp"

namespace cubestar::cli {

/// FILE holds plain results, and FILE.resume says how much of FILE counts. The side file is
/// replaced atomically and only after FILE is synced, so at any instant it describes a prefix of
/// FILE that ends with a whole result. Resuming cuts FILE back to that, and goes on from there.
///
/// Only the run's own bytes may be cut. So before each write to FILE, the hash that FILE is about
/// to have is appended to the side file.
///
/// Entries are numbered from 0, at the first that this run has to answer.
class Journal {
 public:
  /// Checks that the run may begin, and changes nothing: throws InputError if a file is in the
  /// way, in use, altered, or from other settings or input. Reads what the earlier run had read.
  Journal(std::filesystem::path path, bool resume, std::string settings, Input input);

  /// Whether an earlier run left nothing to do.
  [[nodiscard]] bool isComplete() const { return state_.isComplete(); }
  /// Of all results committed, in this run and earlier ones.
  [[nodiscard]] ExitCode exitCode() const { return state_.exitCode; }

  /// Creates the file, or cuts it back. Returns whether it is empty.
  bool start();

  /// For the reader: the next entry to answer.
  std::optional<Entry> next(const std::stop_token& stop);

  // For the workers.

  [[nodiscard]] std::optional<ResumeState::Pending> recall(std::uint64_t number) const;
  void remember(std::uint64_t number, ResumeState::Pending pending);

  // For the writer.

  /// If the write fails, the file is left with whole results only. Throws SystemError, even for
  /// no text, once another process has removed, replaced or resized the file.
  void append(std::string_view text);
  /// What has been appended ends with a whole result, `entries` more than at the last commit.
  void commit(std::uint64_t entries, ExitCode code);
  /// Saves if there is news, but spends no more than a twentieth of the time on it.
  void saveIfDue();
  /// The last save. Throws SystemError unless the file holds just what was written to it.
  void close();

 private:
  void requireOwnSideFile() const;
  void load();
  void checkTail();
  void replayInput(const ResumeState& saved);
  std::optional<Entry> read(const std::stop_token& stop);
  void save();
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void giveUpChangedFile();

  ResultFile file_;
  std::filesystem::path sidePath_;
  Input input_;
  std::deque<Entry> unanswered_;  // Read by the earlier run, and so by `replayInput`.
  std::uint64_t first_ = 0;       // The entries that earlier runs wrote.
  std::map<std::uint64_t, ResumeState::Pending> recalled_;  // What they left; read without a lock.

  std::unique_ptr<AtomicFile> side_;  // As last saved, and open for appending hashes.
  bool tailIsInDoubt_ = false;
  bool givenUp_ = false;
  std::chrono::steady_clock::time_point nextSave_;

  mutable std::mutex mutex_;
  ResumeState state_;
  bool changed_ = true;
};

}  // namespace cubestar::cli
