#include "cubestar/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "common/runtime/parallel.hpp"
#include "common/system/resources.hpp"

namespace cubestar {

RowError::RowError(std::size_t row, const InputError& cause)
    : InputError(fmt::format("row {}: {}", row, cause.what())), row_(row) {}

void forEachRow(std::size_t first, std::size_t end, const BatchOptions& options,
                const std::function<void(std::size_t, const std::stop_token&)>& work) {
  std::stop_source ending;
  const std::stop_callback passOn(options.stop, [&] { ending.request_stop(); });
  std::atomic<std::size_t> next = first;
  std::mutex mutex;
  std::optional<RowError> firstError;

  // Rows are taken in order, and each that is taken is begun, so none before a bad one is missed.
  const auto takeRows = [&] {
    const std::stop_token stop = ending.get_token();
    for (std::size_t row = 0; !stop.stop_requested() && (row = next++) < end;) {
      try {
        work(row, stop);
      } catch (const InputError& error) {
        if (options.skipBadRows) continue;
        ending.request_stop();
        const std::scoped_lock lock(mutex);
        if (!firstError || row < firstError->row()) firstError.emplace(row, error);
      } catch (...) {
        ending.request_stop();
        throw;
      }
    }
  };
  // Far more threads than cores would only keep each other from seeing a time limit.
  const std::size_t mostThreads = 4 * std::size_t{threadsOrAllCores(0)};
  runOnThreads(
      std::min({end - first, mostThreads, std::size_t{threadsOrAllCores(options.threads)}}),
      takeRows);
  if (firstError) throw RowError(*firstError);
}

void drawSamples(const Solver& solver, std::span<const ScrambleOptions> runs, std::size_t count,
                 const BatchOptions& options,
                 const std::function<void(std::size_t, Scramble)>& onSample) {
  std::vector<Scrambler> scramblers;
  for (const ScrambleOptions& run : runs) scramblers.emplace_back(solver, run);
  forEachRow(0, runs.size() * count, options, [&](std::size_t row, const std::stop_token& stop) {
    std::optional<Scramble> sample = scramblers[row / count].draw(row % count + 1, stop);
    if (sample) onSample(row, std::move(*sample));
  });
}

}  // namespace cubestar
