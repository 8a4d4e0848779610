#include "solver/search/two_phase/finder_tables.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <system_error>
#include <utility>

namespace cubestar::two_phase {
namespace {

struct Size {
  double mostCosets;
  std::uint32_t memberBytes;
};

constexpr Size kSmall = {3e6, 16 << 20};
constexpr Size kLarge = {40e6, 128 << 20};
constexpr double kSecondsBeforeLarge = 0.2;

/// For each axis, the motion that makes it the UD axis. Of the 16 that do, it is one that gives the
/// least costs, so that axes that are alike share their tables.
std::vector<Symmetry> motionsFor(const Costs& costs) {
  std::vector<Symmetry> motions;
  motions.reserve(kAxisCount);
  for (const Axis axis : kAxes) {
    motions.push_back(std::ranges::min(Symmetry::all(), {}, [&](const Symmetry& symmetry) {
      return std::pair(symmetry(axis) != Axis::UD, imageOf(costs, symmetry));
    }));
  }
  return motions;
}

/// Applies `make` once to each of the frames' tables, however many frames share them.
template <class Make>
Frames transformed(Frames frames, Make make) {
  std::map<std::shared_ptr<const PhaseTables>, std::shared_ptr<const PhaseTables>> made;
  for (Frame& frame : frames) {
    auto& tables = made[frame.tables];
    if (!tables) tables = std::make_shared<PhaseTables>(make(*frame.tables));
    frame.tables = tables;
  }
  return frames;
}

PhaseTables laidOut(const std::shared_ptr<const Phases>& phases, Size size) {
  return {phases, PhaseOneLayout(*phases, size.mostCosets), PhaseTwoLayout{size.memberBytes}};
}

Frames smallFramesFor(const Costs& costs) {
  Frames frames;
  std::map<Costs, std::shared_ptr<const PhaseTables>> made;
  for (const Symmetry& motion : motionsFor(costs)) {
    const Costs moved = imageOf(costs, motion);
    auto& tables = made[moved];
    if (!tables)
      tables = std::make_shared<PhaseTables>(laidOut(std::make_shared<Phases>(moved), kSmall));
    frames.push_back({motion, tables});
  }
  return frames;
}

/// As in `phase1-212M-bbbbccc...`, with a letter for the cost of each turn.
std::string nameOf(int phase, std::uint64_t bytes, const Costs& costs) {
  std::string name = "phase" + std::to_string(phase) + "-" + std::to_string(bytes >> 20) + "M-";
  for (const auto& axis : costs) {
    for (Turn turn = 1; turn < kTurnCount; ++turn) name += static_cast<char>('a' + axis[turn]);
  }
  return name;
}

/// Gives each table that has no bytes yet those that `get(name, phases, layout)` returns.
template <class Get>
Frames filled(const Frames& frames, Get get) {
  return transformed(frames, [&](PhaseTables tables) {
    const Phases& phases = *tables.phases;
    if (!tables.cosets) {
      tables.cosets =
          get(nameOf(1, tables.phaseOne.bytes(), phases.costs), phases, tables.phaseOne);
    }
    if (!tables.members) {
      tables.members =
          get(nameOf(2, tables.phaseTwo.bytes(), phases.costs), phases, tables.phaseTwo);
    }
    return tables;
  });
}

bool areFilled(const Frames& frames) {
  return std::ranges::all_of(
      frames, [](const Frame& frame) { return frame.tables->cosets && frame.tables->members; });
}

std::shared_ptr<const Table> built(Storage& storage, const Phases& phases, const auto& layout,
                                   const std::stop_token& stop) {
  const std::shared_ptr<NewTable> table = storage.allocate(layout.bytes());
  generate(phases, layout, table->writableBytes(), stop);
  return table;
}

}  // namespace

bool canSolveEveryCube(const Costs& costs) {
  // Without a quarter turn on each axis no edge can be flipped, and one edge lies between any two
  // faces that never turn alone.
  int faces = 0;
  for (const auto& axis : costs) {
    if (axis[turnOf(1, 0)] == 0 && axis[turnOf(0, 1)] == 0) return false;
    faces += static_cast<int>(axis[turnOf(2, 0)] != 0) + static_cast<int>(axis[turnOf(0, 2)] != 0);
  }
  return faces >= kFaceCount - 1;
}

std::shared_ptr<const Frames> FinderTables::framesFor(const Costs& costs) {
  const std::scoped_lock lock(mutex_);
  return entryFor(costs).frames;
}

void FinderTables::noteSearch(const Costs& costs, double seconds) {
  if (!buildsUnasked_) return;
  const std::scoped_lock lock(mutex_);
  Entry& entry = entryFor(costs);
  entry.secondsSearched += seconds;
  if (entry.secondsSearched < kSecondsBeforeLarge || entry.large.empty()) return;
  try {
    entry.builder = std::jthread(
        [this, &entry, large = std::exchange(entry.large, {})](const std::stop_token& stop) {
          try {
            buildLarge(entry, large, stop);
          } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the small ones serve
          }
        });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): so too if no thread starts
  }
}

void FinderTables::prepare(const Costs& costs, const std::stop_token& stop) {
  if (!waitsForLarge_) return;
  const std::scoped_lock oneAtATime(preparing_);
  std::unique_lock lock(mutex_);
  Entry& entry = entryFor(costs);
  const Frames large = std::exchange(entry.large, {});
  lock.unlock();
  try {
    if (!large.empty()) buildLarge(entry, large, stop);
  } catch (const StoppedError&) {
    lock.lock();
    entry.large = large;
  }
}

FinderTables::Entry& FinderTables::entryFor(const Costs& costs) {
  Entry& entry = entries_[costs];
  if (entry.frames) return entry;

  const Frames small = smallFramesFor(costs);
  std::uint64_t bytes = 0;
  Frames large = transformed(small, [&](const PhaseTables& tables) {
    PhaseTables larger = laidOut(tables.phases, kLarge);
    bytes += larger.phaseOne.bytes() + larger.phaseTwo.bytes();
    return larger;
  });
  if (bytesPromised_ + bytes <= storage_.tableBudget()) {
    bytesPromised_ += bytes;
    large = filled(large, [&](const std::string& name, const Phases&, const auto& layout) {
      const std::shared_ptr<const Table> kept = storage_.find(name);
      return kept && kept->bytes().size() == layout.bytes() ? kept : nullptr;
    });
    if (areFilled(large)) {
      entry.frames = std::make_shared<Frames>(large);
      return entry;
    }
    entry.large = large;
  }
  entry.frames = std::make_shared<Frames>(
      filled(small, [&](const std::string&, const Phases& phases, const auto& layout) {
        return built(storage_, phases, layout, {});
      }));
  return entry;
}

void FinderTables::buildLarge(Entry& entry, const Frames& large, const std::stop_token& stop) {
  std::map<std::string, std::shared_ptr<const Table>> toKeep;
  auto frames = std::make_shared<const Frames>(
      filled(large, [&](const std::string& name, const Phases& phases, const auto& layout) {
        return toKeep[name] = built(storage_, phases, layout, stop);
      }));
  {
    const std::scoped_lock lock(mutex_);
    entry.frames.swap(frames);
  }
  // However soon they were built, a later run cannot wait for them, so they are always worth
  // keeping.
  for (const auto& [name, table] : toKeep) {
    storage_.keep(name, *table, std::numeric_limits<double>::infinity());
  }
}

}  // namespace cubestar::two_phase
