#include "solver/search/on_demand/goal_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include "common/runtime/parallel.hpp"
#include "common/runtime/stopwatch.hpp"
#include "solver/search/hash.hpp"

namespace cubestar {
namespace {

// A node that passes by mistake costs some thirty probes more, so a filter should err once in a
// hundred. With less than the least room a level is not worth having.
constexpr double kBitsPerKey = 12;
constexpr double kLeastBitsPerKey = 5;
/// Weights make many thin distances. Each level holds so many times the keys of the one before.
constexpr double kLeastGrowth = 2.5;
/// Below this a level is made in milliseconds, by one thread and with no look at the disk.
constexpr double kManyKeys = 2e6;
/// Reading and checking a stored level is so many times quicker than building it.
constexpr double kLoadingGain = 15;

FilterLevel filterOver(const Table& table, int distance) {
  return {distance, -1, 0, table.bytes().size() / sizeof(std::uint64_t),
          FilterLevel::kMostBitsPerKey};
}

int depthOf(const GoalLevels& levels) {
  return levels.empty() ? -1 : levels.back().filter.distance();
}

}  // namespace

GoalTable::GoalTable(const Rules& rules, TableBudget& budget, unsigned threads, InstructionSet set)
    : rules_(rules),
      budget_(budget),
      threads_(threads),
      instructionSet_(set),
      branches_(rules.steps),
      nearCubes_(rules),
      keysWithin_(nearCubes_.countKeys(rules.question.metric.longest())),
      kernel_(makeKernel()) {
  const std::vector<double>& counts = rules.steps.sequenceCounts();
  std::partial_sum(counts.begin(), counts.end(), std::back_inserter(sequencesWithin_));
}

std::shared_ptr<const GoalLevels> GoalTable::levels() const {
  const std::scoped_lock lock(levelsMutex_);
  return levels_;
}

/// Every sequence that is out of the table's reach is tried, with a probe for each axis that may
/// follow.
double GoalTable::probesOfRound(int length, int depth) const {
  return 2 * sequencesWithin_[std::clamp(length - depth - 1, 0, length)];
}

std::optional<int> GoalTable::nextDistance(int depth, int length) const {
  for (int distance = depth + 1; distance <= length - 2 * rules_.steps.leastCost(); ++distance) {
    if (depth < 0 || keysWithin_[distance] >= kLeastGrowth * keysWithin_[depth]) return distance;
  }
  return std::nullopt;
}

bool GoalTable::growFor(int length, std::size_t starts, const BuildPoll& poll) {
  while (true) {
    const int depth = depthOf(*levels());
    const double work = static_cast<double>(work_) + starts * probesOfRound(length, depth);
    if (work < workForNextLevel_) return true;

    std::unique_lock lock(growing_, std::try_to_lock);
    if (!lock) {
      // Another search is adding a level. It is worth the wait only if this round is long.
      if (starts * probesOfRound(length, depth) < kManyKeys) return true;
      if (!poll(0)) return false;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      continue;
    }
    if (depthOf(*levels()) != depth) continue;
    if (!draft_ && !beginNextLevel(depth, length, work)) return true;
    if (draft_ && !finishDraft(poll)) return false;
  }
}

/// Looks for the level on disk, or else begins a draft of it. False if neither is worth the work.
bool GoalTable::beginNextLevel(int depth, int length, double work) {
  const std::optional<int> distance = nextDistance(depth, length);
  if (!distance) return false;
  const double keys = keysWithin_[*distance];
  const bool mayBeStored = keys > kManyKeys && *distance > lookedOnDiskFor_;
  workForNextLevel_ = mayBeStored ? keys / kLoadingGain : keys;
  if (work < workForNextLevel_) return false;
  if (mayBeStored) {
    lookedOnDiskFor_ = *distance;
    if (load(*distance)) loadedUpTo_ = *distance;
    return true;
  }
  if (beginDraft(*distance)) return true;
  workForNextLevel_ = 4 * work;  // By then, other tables may have made room.
  return false;
}

// The name is a hash of all that the bytes depend on. The ways of finding and hashing keys are in
// it by their results, so a release that changes them will not take an older table for its own.
std::string GoalTable::nameOfLevel(int distance) const {
  Hash hash;
  hash.add(rules_.question.metric).addAll(toString(rules_.steps.moves()));
  const Pattern& pattern = rules_.target.coarsePattern();
  hash.add(pattern.palette()).add(pattern.visibleBits());
  for (const Cube& cube : rules_.target.cubes()) hash.add(pattern.paint(cube));
  const FilterLevel filter(0, -1, 0, ~std::uint64_t{0}, FilterLevel::kMostBitsPerKey);
  Cube sample;
  for (const Move move : kMoves) {
    sample = sample * Cube(move) * Cube(Move{kFaces[indexOf(move) % kFaceCount], 1});
    for (const std::uint64_t key : kernel_->keysOf(sample)) {
      const FilterLevel::Slot slot = filter.slotOf(key);
      hash.add(slot.word).add(filter.bitsFor(0, slot.tag));
    }
  }
  const std::string_view goal = rules_.question.goal.name();
  return fmt::format("{}-{:016x}-{}", goal.empty() ? "goal" : goal, hash.value(), distance);
}

bool GoalTable::load(int distance) {
  std::shared_ptr<const Table> table = budget_.storage().find(nameOfLevel(distance));
  if (!table || budget_.available(table->bytes().size(), rules_) < table->bytes().size())
    return false;
  publish(distance, budget_.charge(std::move(table)));
  return true;
}

bool GoalTable::beginDraft(int distance) {
  // Searching breadth first is slow, but spares the repeats of all that follows. It gets a small
  // share of the work, and at least the first few hundred cubes.
  const auto isWorthExtending = [&] {
    const auto cubes = static_cast<double>(nearCubes_.cubes().size());
    return nearCubes_.depth() < distance &&
           cubes * rules_.growth < std::clamp(keysWithin_[distance] / 300, 2e3, 1e5);
  };
  while (isWorthExtending()) {
    nearCubes_.extend();
    keysWithin_ = nearCubes_.countKeys(rules_.question.metric.longest());
  }

  const double looks = std::min(rules_.reach.positionCount(),
                                kPositionCount / rules_.target.coarsePattern().groupOrder());
  const double keys = std::min(keysWithin_[distance], kAxisCount * looks);
  const auto bytesAt = [&](double bits) {
    return static_cast<std::uint64_t>(keys * bits / 512 + 1) * 64;
  };
  // A small table always gets its room, so that no limit on memory leaves a search with none.
  const std::uint64_t bytes = keys < kManyKeys
                                  ? bytesAt(kBitsPerKey)
                                  : budget_.available(bytesAt(kBitsPerKey), rules_) / 64 * 64;
  if (bytes < bytesAt(kLeastBitsPerKey)) return false;
  try {
    draft_ = std::make_unique<Draft>();
    draft_->distance = distance;
    draft_->table = budget_.charge(budget_.storage().allocate(bytes));
  } catch (const SystemError&) {
    draft_.reset();  // The search is slower without it, but as right.
  }
  return draft_ != nullptr;
}

bool GoalTable::finishDraft(const BuildPoll& poll) {
  constexpr double kKeysInShare = 5e4;
  Draft& draft = *draft_;
  const std::span cubes(nearCubes_.cubes());
  const double keys = keysWithin_[draft.distance];
  const auto share =
      static_cast<std::size_t>(std::min(kKeysInShare / keys, 1.0) * cubes.size()) + 1;
  const unsigned threads = keys < kManyKeys ? 1 : threads_;
  FilterRegions regions({filterOver(*draft.table, draft.distance)}, draft.table->writableBytes(),
                        threads);
  const Stopwatch stopwatch;
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> stopped = false;
  std::exception_ptr failure;
  runOnThreads(threads, [&] {
    const bool isCaller = std::this_thread::get_id() == caller;
    const std::unique_ptr<GoalKernel> own = isCaller ? nullptr : makeKernel();
    FilterWriter writer(regions);
    for (std::size_t at = 0; !stopped && (at = draft.nextCube.fetch_add(share)) < cubes.size();) {
      (isCaller ? kernel_ : own)
          ->mark(cubes.subspan(at, std::min(share, cubes.size() - at)), nearCubes_.depth(),
                 draft.distance, writer);
      try {
        if (isCaller && !poll(static_cast<double>(at) / cubes.size())) stopped = true;
      } catch (...) {  // What has been claimed must be written, or the level would have a hole.
        failure = std::current_exception();
        stopped = true;
      }
    }
    writer.finish();
  });
  draft.seconds += stopwatch.seconds();
  if (failure) std::rethrow_exception(failure);
  if (draft.nextCube < cubes.size()) return false;

  const std::unique_ptr<Draft> done = std::move(draft_);
  publish(done->distance, done->table);
  // A later run reaches this level through those below it, so they are kept with it.
  const std::shared_ptr<const GoalLevels> all = levels();
  for (const GoalLevel& level : *all) {
    const int distance = level.filter.distance();
    if (distance <= loadedUpTo_ || keysWithin_[distance] <= kManyKeys) continue;
    budget_.storage().keep(nameOfLevel(distance), *level.table, done->seconds);
  }
  return true;
}

void GoalTable::publish(int distance, std::shared_ptr<const Table> table) {
  auto more = std::make_shared<GoalLevels>(*levels());
  more->push_back({filterOver(*table, distance), std::move(table)});
  work_ = 0;
  workForNextLevel_ = 0;
  const std::scoped_lock lock(levelsMutex_);
  levels_ = std::move(more);
}

}  // namespace cubestar
