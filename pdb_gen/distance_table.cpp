#include "pdb_gen/distance_table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <stdexcept>

#include "common/pdb/corner_database.hpp"
#include "common/pdb/edge_database.hpp"
#include "common/runtime/parallel.hpp"

namespace cubestar {
namespace {

// The search reads and writes 16 entries at a time, as one word.
static_assert(std::endian::native == std::endian::little);
static_assert(CornerDatabase::kBytes % 8 == 0 && EdgeDatabase::kBytes % 8 == 0);
constexpr std::uint32_t kEntriesPerWord = 16;
constexpr std::uint64_t kEachEntry = 0x1111'1111'1111'1111;
constexpr std::size_t kWordsPerTask = 2048;

/// What the search never reaches keeps this value, which is then a lower bound still.
constexpr int kUnreached = kGreatestPackedDistance;

/// The lowest bit of each entry that equals `distance`.
std::uint64_t entriesEqualTo(std::uint64_t word, int distance) {
  word ^= kEachEntry * distance;
  word |= word >> 2;
  word |= word >> 1;
  return ~word & kEachEntry;
}

/// A round only turns unreached entries into the next distance, and which ones depends on earlier
/// rounds alone. So the threads need no order, and their number changes nothing.
template <class Database>
class BreadthFirstSearch {
 public:
  BreadthFirstSearch(Metric metric, std::span<std::byte> data, unsigned threads)
      : database_(data),
        words_(reinterpret_cast<std::uint64_t*>(data.data()), data.size() / 8),
        threads_(threads) {
    for (const Move move : kMoves) {
      if (costOf(move, metric) == 1) moves_.push_back(move);
    }
  }

  void run(const GeneratorProgress& progress) {
    constexpr std::uint64_t kEntries = 2 * Database::kBytes;
    std::ranges::fill(words_, kEachEntry * kUnreached);
    std::uint64_t frontier = markWithTwins(database_.index(Cube()), 0);
    std::uint64_t unreached = kEntries - frontier;
    for (int distance = 1; distance < kUnreached && unreached > 0; ++distance) {
      if (frontier < unreached) {
        frontier = sumOver(distance - 1, [&](std::uint32_t at) { return push(at, distance); });
      } else {
        frontier = sumOver(kUnreached, [&](std::uint32_t at) { return pull(at, distance); });
      }
      unreached -= frontier;
      if (progress) progress(1 - static_cast<double>(unreached) / kEntries);
    }
  }

 private:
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
            sum += visit(kEntriesPerWord * i + std::countr_zero(found) / 4);
          }
        }
      }
      total += sum;
    });
    return total;
  }

  /// Forward: gives `distance` to the entry's unreached neighbours. Returns how many were marked.
  int push(std::uint32_t index, int distance) {
    const auto from = database_.stateAt(index);
    int marked = 0;
    for (const Move move : moves_) {
      const std::uint32_t to = database_.index(tables_.after(from, move));
      if (distanceAt(to) == kUnreached) marked += markWithTwins(to, distance);
    }
    return marked;
  }

  /// Backward: gives `distance` to the entry if a neighbour has one less. Its twins do likewise.
  int pull(std::uint32_t index, int distance) {
    const auto from = database_.stateAt(index);
    for (const Move move : moves_) {
      const std::uint32_t to = database_.index(tables_.after(from, move));
      if (distanceAt(to) == distance - 1) return mark(index, distance);
    }
    return 0;
  }

  /// Where symmetries fix a row's representative, a state's images have several entries in the row.
  /// Moves may lead to just one of these twins, yet a look-up can land on any.
  int markWithTwins(std::uint32_t index, int distance) {
    int marked = mark(index, distance);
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
  int mark(std::uint32_t index, int distance) {
    const auto cleared = static_cast<std::uint64_t>(kUnreached ^ distance) << shiftOf(index);
    const std::uint64_t before = std::atomic_ref(words_[index / kEntriesPerWord])
                                     .fetch_and(~cleared, std::memory_order_relaxed);
    return (before & cleared) != 0 ? 1 : 0;
  }

  [[nodiscard]] int distanceAt(std::uint32_t index) const {
    return static_cast<int>(load(index / kEntriesPerWord) >> shiftOf(index) & 15);
  }

  [[nodiscard]] std::uint64_t load(std::size_t word) const {
    return std::atomic_ref(words_[word]).load(std::memory_order_relaxed);
  }

  static std::uint32_t shiftOf(std::uint32_t index) { return index % kEntriesPerWord * 4; }

  Database database_;  // For its index only: its own reads are not atomic.
  std::span<std::uint64_t> words_;
  unsigned threads_;
  const MoveTables& tables_ = MoveTables::get();
  Moves moves_;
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
