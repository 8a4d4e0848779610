#include "pdb_gen/distance_table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <stdexcept>

#include "common/cube/step_table.hpp"
#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/runtime/parallel.hpp"

namespace cubestar {
namespace {

// While the search runs an entry is a byte, and it reads eight at a time, as one word.
static_assert(std::endian::native == std::endian::little);
constexpr std::uint32_t kEntriesPerWord = 8;
constexpr std::uint64_t kEachEntry = 0x0101'0101'0101'0101;
constexpr std::size_t kWordsPerTask = 4096;
constexpr int kUnreached = 255;

/// The lowest bit of each entry that equals `distance`.
std::uint64_t entriesEqualTo(std::uint64_t word, int distance) {
  word ^= kEachEntry * distance;
  for (const int shift : {4, 2, 1}) word |= word >> shift;
  return ~word & kEachEntry;
}

/// By cost, the face turns of each step that is not just two cheaper ones.
std::vector<std::vector<Moves>> generatorsOf(Metric metric) {
  const TurnCosts& costs = StepTable::of(metric).costs()[0];
  std::vector<std::vector<Moves>> byCost(metric.halfCost() + 1);
  for (Turn turn = 1; turn < kTurnCount; ++turn) {
    bool splits = false;
    for (Turn part = 1; part < kTurnCount; ++part) {
      splits |= part != turn && costs[part] + costs[differenceOf(turn, part)] == costs[turn];
    }
    if (splits) continue;
    for (const Axis axis : kAxes) appendFaceTurns({axis, turn}, byCost[costs[turn]].emplace_back());
  }
  return byCost;
}

/// A round only turns unreached entries into the next distance, and which ones depends on earlier
/// rounds alone. So the threads need no order, and their number changes nothing.
template <class Database>
class BreadthFirstSearch {
 public:
  BreadthFirstSearch(Metric metric, std::span<std::byte> data, unsigned threads)
      : database_(data, metric),
        data_(data),
        unit_(metric.quarterCost()),
        threads_(threads),
        generators_(generatorsOf(metric)) {}

  void run(const GeneratorProgress& progress) {
    std::vector<std::uint64_t> counts = {markWithTwins(database_.index(Cube()), 0)};
    std::uint64_t unreached = kEntries - counts[0];
    for (int distance = 1; distance < kGreatestPackedDistance * unit_ && unreached > 0;
         ++distance) {
      counts.push_back(searchRound(distance, counts, unreached));
      unreached -= counts.back();
      if (progress) progress(1 - static_cast<double>(unreached) / kEntries);
    }
    for (std::uint32_t i = 0; i < Database::kBytes; ++i) {
      data_[i] = static_cast<std::byte>(packed(2 * i) | packed(2 * i + 1) << 4);
    }
  }

 private:
  static constexpr std::uint64_t kEntries = 2 * Database::kBytes;
  static_assert(kEntries % kEntriesPerWord == 0);

  [[nodiscard]] int packed(std::uint32_t index) const {
    return std::min(distanceAt(index) / unit_, kGreatestPackedDistance);
  }

  /// Marks the entries at `distance`, from whichever side has fewer moves to try.
  std::uint64_t searchRound(int distance, const std::vector<std::uint64_t>& counts,
                            std::uint64_t unreached) {
    const int greatestCost = std::min<int>(distance, generators_.size() - 1);
    std::uint64_t forward = 0;
    std::uint64_t backward = 0;
    for (int cost = 1; cost <= greatestCost; ++cost) {
      forward += counts[distance - cost] * generators_[cost].size();
      backward += unreached * generators_[cost].size();
    }
    if (backward <= forward) {
      return sumOver(kUnreached,
                     [&](std::uint32_t at) { return pull(at, distance, greatestCost); });
    }
    std::uint64_t marked = 0;
    for (int cost = 1; cost <= greatestCost; ++cost) {
      if (generators_[cost].empty() || counts[distance - cost] == 0) continue;
      marked +=
          sumOver(distance - cost, [&](std::uint32_t at) { return push(at, distance, cost); });
    }
    return marked;
  }

  /// Visits every entry that holds `distance`, on all threads, and adds up the results.
  template <class Visit>
  std::uint64_t sumOver(int distance, Visit visit) {
    std::atomic<std::size_t> nextTask = 0;
    std::atomic<std::uint64_t> total = 0;
    runOnThreads(threads_, [&] {
      std::uint64_t sum = 0;
      for (std::size_t first = 0; (first = kWordsPerTask * nextTask++) < words_.size();) {
        for (std::size_t i = first; i < std::min(first + kWordsPerTask, words_.size()); ++i) {
          for (auto found = entriesEqualTo(load(i), distance); found != 0; found &= found - 1) {
            sum += visit(kEntriesPerWord * i + std::countr_zero(found) / 8);
          }
        }
      }
      total += sum;
    });
    return total;
  }

  [[nodiscard]] std::uint32_t indexAfter(auto state, const Moves& moves) const {
    for (const Move move : moves) state = tables_.after(state, move);
    return database_.index(state);
  }

  /// Forward: gives `distance` to the unreached entries that are `cost` away. Returns how many.
  std::uint64_t push(std::uint32_t index, int distance, int cost) {
    const auto from = database_.stateAt(index);
    std::uint64_t marked = 0;
    for (const Moves& moves : generators_[cost]) {
      const std::uint32_t to = indexAfter(from, moves);
      if (distanceAt(to) == kUnreached) marked += markWithTwins(to, distance);
    }
    return marked;
  }

  /// Backward: gives `distance` to the entry if a neighbour leads there. Its twins do likewise.
  std::uint64_t pull(std::uint32_t index, int distance, int greatestCost) {
    const auto from = database_.stateAt(index);
    for (int cost = 1; cost <= greatestCost; ++cost) {
      for (const Moves& moves : generators_[cost]) {
        if (distanceAt(indexAfter(from, moves)) == distance - cost) return mark(index, distance);
      }
    }
    return 0;
  }

  /// Where symmetries fix a row's representative, a state's images have several entries in the row.
  /// Moves may lead to just one of these twins, yet a look-up can land on any.
  std::uint64_t markWithTwins(std::uint32_t index, int distance) {
    std::uint64_t marked = mark(index, distance);
    const std::uint32_t row = index / Database::kColumns;
    const auto stabiliser = database_.rows()[row].stabiliser;
    if (stabiliser == 1) return marked;
    const auto state = database_.stateAt(index);
    for (int symmetry = 1; symmetry < kUprightCount; ++symmetry) {
      if (!stabiliser[symmetry]) continue;
      marked += mark(database_.indexInRow(row, state, symmetry), distance);
    }
    return marked;
  }

  /// The entry must be unreached or hold `distance` already. Returns 1 if it was unreached, else 0.
  std::uint64_t mark(std::uint32_t index, int distance) {
    const auto cleared = static_cast<std::uint64_t>(kUnreached ^ distance) << shiftOf(index);
    const std::uint64_t before = std::atomic_ref(words_[index / kEntriesPerWord])
                                     .fetch_and(~cleared, std::memory_order_relaxed);
    return (before & cleared) != 0 ? 1 : 0;
  }

  [[nodiscard]] int distanceAt(std::uint32_t index) const {
    return static_cast<int>(load(index / kEntriesPerWord) >> shiftOf(index) & kUnreached);
  }

  [[nodiscard]] std::uint64_t load(std::size_t word) const {
    return std::atomic_ref(words_[word]).load(std::memory_order_relaxed);
  }

  static std::uint32_t shiftOf(std::uint32_t index) { return index % kEntriesPerWord * 8; }

  Database database_;  // For its index only.
  std::span<std::byte> data_;
  int unit_;
  unsigned threads_;
  std::vector<std::vector<Moves>> generators_;
  const MoveTables& tables_ = MoveTables::get();
  mutable std::vector<std::uint64_t> words_ =
      std::vector<std::uint64_t>(kEntries / kEntriesPerWord, kEachEntry* kUnreached);
};

template <class Database>
std::vector<std::uint64_t> countStates(const Database& database) {
  std::vector<std::uint64_t> counts(kGreatestPackedDistance + 1);
  std::uint32_t index = 0;
  for (const SymmetryClasses::Class& row : database.rows()) {
    const std::uint64_t classSize = kUprightCount / row.stabiliser.count();
    for (std::uint32_t column = 0; column < Database::kColumns; ++column) {
      counts[database.bound(index++)] += classSize;
    }
  }
  while (counts.back() == 0) counts.pop_back();
  return counts;
}

void requireDistanceTable(Kind kind) {
  if (kind != Kind::Corners && kind != Kind::Edges) {
    throw std::invalid_argument("only the corner and edge databases are tables of distances");
  }
}

}  // namespace

void generateDistances(Kind kind, Metric metric, std::span<std::byte> data, unsigned threads,
                       const GeneratorProgress& progress) {
  requireDistanceTable(kind);
  if (kind == Kind::Corners) {
    BreadthFirstSearch<CornerDatabase>(metric, data, threads).run(progress);
  } else {
    BreadthFirstSearch<EdgeDatabase>(metric, data, threads).run(progress);
  }
}

std::vector<std::uint64_t> countByDistance(Kind kind, std::span<const std::byte> data) {
  requireDistanceTable(kind);
  return kind == Kind::Corners ? countStates(CornerDatabase(data))
                               : countStates(EdgeDatabase(data));
}

}  // namespace cubestar
