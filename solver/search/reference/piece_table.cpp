#include "solver/search/reference/piece_table.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace cubestar {
namespace {

/// An edge can lie in 12 places in 2 ways, and a corner in 8 places in 3. Each is a spot.
constexpr int kSpots = 24;
constexpr int kUnreached = 255;

constexpr int rowOf(int piece) { return piece < kCornerRow ? 0 : kCornerRow; }

int spotOf(const Cube& places, int piece) {
  const Cubie where = unpackCubie(places.cubies[piece]);
  return where.piece * sidesIn(rowOf(piece)) + where.orientation;
}

/// The spots in which a piece looks as the target's cube does there.
std::vector<int> homesOf(int piece, const Pattern& pattern, const Cube& goal) {
  const int row = rowOf(piece);
  const int sides = sidesIn(row);
  const Look look = pattern.paint(goal);
  std::vector<int> homes;
  for (int spot = 0; spot < kSpots; ++spot) {
    const Cubie lying = {piece - row, (sides - spot % sides) % sides};
    if (pattern.paint(row, lying) == look[row + spot / sides]) homes.push_back(spot);
  }
  return homes;
}

/// The entries in which every one of the pieces is in one of its homes.
std::vector<std::uint32_t> indicesAtHome(const std::vector<int>& pieces, const Pattern& pattern,
                                         const Cube& goal) {
  std::vector<std::uint32_t> indices = {0};
  for (const int piece : pieces) {
    const std::vector<int> homes = homesOf(piece, pattern, goal);
    for (const std::uint32_t index : std::exchange(indices, {})) {
      for (const int home : homes) indices.push_back(index * kSpots + home);
    }
  }
  return indices;
}

struct SpotMove {
  int cost;
  std::vector<std::array<std::uint8_t, kSpots>> next;  // For each of the pieces.
};

std::vector<SpotMove> spotMovesOf(const StepTable& steps, const std::vector<int>& pieces) {
  std::vector<SpotMove> moves;
  for (int i = 0; i < kAxisCount * kTurnCount; ++i) {
    const Step step = steps.stepOf({kAxes[i / kTurnCount], static_cast<Turn>(i % kTurnCount)});
    if (step.cost == 0) continue;
    SpotMove& move = moves.emplace_back(SpotMove{step.cost});
    for (const int piece : pieces) {
      auto& next = move.next.emplace_back();
      const int sides = sidesIn(rowOf(piece));
      for (int spot = 0; spot < kSpots; ++spot) {
        Cube places;
        places.cubies[piece] = packCubie({spot / sides, spot % sides});
        next[spot] = static_cast<std::uint8_t>(spotOf(cubeOf(step.move) * places, piece));
      }
    }
  }
  return moves;
}

}  // namespace

std::vector<PieceTable> PieceTable::allFor(const Rules& rules) {
  const Target& target = rules.target;
  std::multiset<std::pair<std::size_t, int>> byFreedom;
  for (const int row : kRows) {
    for (int piece = row; piece < row + placesIn(row); ++piece) {
      const std::size_t homes = homesOf(piece, target.pattern(), target.cubes()[0]).size();
      if (homes <= kSpots / 2) byFreedom.emplace(homes, piece);
    }
  }
  std::vector<PieceTable> tables;
  for (auto next = byFreedom.begin(); next != byFreedom.end();) {
    std::vector<int> pieces;
    while (next != byFreedom.end() && pieces.size() < kMostPieces) pieces.push_back(next++->second);
    tables.push_back(PieceTable(rules, pieces));
  }
  return tables;
}

// Dijkstra's search outwards from the target, with a bucket for each distance. It lets two pieces
// share a place and takes every grip's moves, which can only make distances shorter.
PieceTable::PieceTable(const Rules& rules, std::vector<int> pieces) : pieces_(std::move(pieces)) {
  std::size_t size = 1;
  for (std::size_t i = 0; i < pieces_.size(); ++i) size *= kSpots;
  distances_.assign(size, kUnreached);
  std::vector<std::vector<std::uint32_t>> buckets(kUnreached);
  const auto reach = [&](std::uint32_t index, int distance) {
    if (distance >= distances_[index]) return;
    distances_[index] = static_cast<std::uint8_t>(distance);
    buckets[distance].push_back(index);
  };

  for (const Cube& goal : rules.target.cubes()) {
    for (const std::uint32_t index : indicesAtHome(pieces_, rules.target.pattern(), goal)) {
      reach(index, 0);
    }
  }

  const std::vector<SpotMove> moves = spotMovesOf(rules.steps, pieces_);
  for (int distance = 0; distance < kUnreached; ++distance) {
    for (std::uint32_t index : buckets[distance]) {
      if (distances_[index] != distance) continue;
      std::array<std::uint32_t, kMostPieces> spots{};
      for (std::size_t i = pieces_.size(); i-- > 0; index /= kSpots) spots[i] = index % kSpots;
      for (const SpotMove& move : moves) {
        std::uint32_t next = 0;
        for (std::size_t i = 0; i < pieces_.size(); ++i)
          next = next * kSpots + move.next[i][spots[i]];
        reach(next, distance + move.cost);
      }
    }
  }
}

std::size_t PieceTable::indexOf(const Cube& places) const {
  std::size_t index = 0;
  for (const int piece : pieces_) index = index * kSpots + spotOf(places, piece);
  return index;
}

}  // namespace cubestar
