#include "common/cube/step_table.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace cubestar {
namespace {

MoveSet allMovesOf(Metric metric) {
  Moves named(kMoves.begin(), kMoves.end());
  if (metric.kind() == Metric::Kind::Slice) {
    for (const Face face : kFaces) named.push_back({face, 1, Layers::Middle});
  }
  return MoveSet(named);
}

/// Every run of letters on one axis that names no layer twice, the best spellings first. To name
/// one twice is never cheaper, as a half turn costs no more than two quarters.
std::vector<Moves> runsOf(const MoveSet& moves, Metric metric) {
  const auto layerOf = [](Move move) { return std::pair(move.layers, move.face); };
  Moves letters = moves.members();
  // The two faces of an axis come side by side, where an axial metric turns them at once.
  std::ranges::stable_sort(letters, {}, layerOf);
  std::vector<Moves> runs;
  for (const Move letter : letters) {
    if (letter.layers == Layers::All) {
      throw InputError("a rotation is no move; it can only be free, before a solution");
    }
    for (std::size_t i = 0, shorter = runs.size(); i < shorter; ++i) {
      const Move last = runs[i].back();
      if (axisOf(last.face) != axisOf(letter.face) || layerOf(last) == layerOf(letter)) continue;
      runs.push_back(runs[i]);
      runs.back().push_back(letter);
    }
    runs.push_back({letter});
  }
  std::ranges::stable_sort(runs, {}, [&](const Moves& run) {
    return std::tuple(lengthOf(run, metric), run.size(),
                      -std::ranges::count(run, Layers::Outer, &Move::layers));
  });
  return runs;
}

/// The layers that the letters reach, by the names that they had at the start.
MoveSet layersReached(const MoveSet& moves, const Orientation& held) {
  Moves reached = moves.members();
  for (Move& move : reached) {
    move.face = held.faceAt(move.face);
    if (move.layers == Layers::WideWithW) move.layers = Layers::Wide;
  }
  return MoveSet(reached);
}

template <class Value>
std::size_t indexOrAppend(std::vector<Value>& values, const Value& value) {
  const std::size_t index = std::ranges::find(values, value) - values.begin();
  if (index == values.size()) values.push_back(value);
  return index;
}

}  // namespace

StepTable::StepTable(Metric metric, const MoveSet& moves)
    : metric_(metric), moves_(moves.empty() ? allMovesOf(metric) : moves) {
  listSpellings(runsOf(moves_, metric));
  leastCost_ = metric.longest();
  for (auto& grip : steps_) {
    for (Steps& steps : grip) {
      std::ranges::stable_sort(steps, {}, &Step::cost);
      for (const Step& step : steps) {
        std::uint8_t& cost = costs_[indexOf(step.move.axis)][step.move.turn];
        if (step.move.turn != 0 && (cost == 0 || step.cost < cost)) cost = step.cost;
        leastCost_ = std::min<int>(leastCost_, step.cost);
        greatestCost_ = std::max<int>(greatestCost_, step.cost);
      }
    }
  }
  countSequences();
}

void StepTable::listSpellings(const std::vector<Moves>& runs) {
  orientations_ = {Orientation()};
  std::vector<MoveSet> grips = {layersReached(moves_, {})};
  std::vector<std::uint8_t> gripOf = {0};
  for (std::size_t from = 0; from < orientations_.size(); ++from) {
    const Orientation held = orientations_[from];
    std::map<std::pair<AxialMove, int>, Spelling> best;
    for (const Moves& run : runs) {
      AxialMove move = {held.effectOf(run[0]).axis, 0};
      for (const Move letter : run) move.turn = sumOf(move.turn, held.effectOf(letter).turn);
      const std::size_t next = indexOrAppend(orientations_, held.after(run));
      if (next == gripOf.size()) {
        gripOf.push_back(indexOrAppend(grips, layersReached(moves_, orientations_[next])));
      }
      if (move.turn == 0 && gripOf[next] == gripOf[from]) continue;
      const Step step = {move, static_cast<std::uint8_t>(lengthOf(run, metric_)), gripOf[next]};
      if (!best.contains({move, step.grip})) best[{move, step.grip}] = {step, run, next};
    }
    std::vector<Spelling>& spellings = spellings_.emplace_back();
    for (auto& [key, spelling] : best) spellings.push_back(std::move(spelling));
    std::ranges::sort(spellings, {}, &Spelling::step);
    if (gripOf[from] < steps_.size()) continue;
    steps_.emplace_back();
    for (const Spelling& each : spellings) {
      steps_.back()[indexOf(each.step.move.axis)].push_back(each.step);
    }
  }
}

const StepTable& StepTable::of(Metric metric) {
  static std::mutex mutex;
  static std::map<Metric, StepTable> tables;
  const std::scoped_lock lock(mutex);
  return tables.try_emplace(metric, metric, MoveSet()).first->second;
}

bool StepTable::hasSeveralAxes() const {
  return std::ranges::count_if(kAxes, [&](Axis axis) { return !steps(0, axis).empty(); }) > 1;
}

Orientation StepTable::spell(std::span<const Step> steps, Moves& letters) const {
  std::size_t held = 0;
  for (const Step& step : steps) {
    const auto found = std::ranges::lower_bound(spellings_[held], step, {}, &Spelling::step);
    if (found == spellings_[held].end() || found->step != step) {
      throw Error("the search gave a move that is not allowed: a fault in cubestar");
    }
    letters.insert(letters.end(), found->letters.begin(), found->letters.end());
    held = found->next;
  }
  return orientations_[held];
}

void StepTable::countSequences() {
  // By length, and then by the grip and the axis that they begin with.
  using ByGrip = std::vector<std::array<double, kAxisCount>>;
  std::vector<ByGrip> counts(metric_.longest() + 1, ByGrip(gripCount()));
  sequenceCounts_ = {1};
  for (int length = 1; length <= metric_.longest(); ++length) {
    for (int grip = 0; grip < gripCount(); ++grip) {
      for (const Axis axis : kAxes) {
        double& count = counts[length][grip][indexOf(axis)];
        for (const Step& step : steps(grip, axis)) {
          if (step.cost == length) count += 1;
          if (step.cost >= length) continue;
          for (const Axis next : otherAxes(axis)) {
            count += counts[length - step.cost][step.grip][indexOf(next)];
          }
        }
      }
    }
    sequenceCounts_.push_back(counts[length][0][0] + counts[length][0][1] + counts[length][0][2]);
  }
}

std::vector<double> countSequences(Metric metric, int longest) {
  const std::vector<double>& counts = StepTable::of(metric).sequenceCounts();
  return {counts.begin(), counts.begin() + std::min(longest, metric.longest()) + 1};
}

Moves randomMoves(int length, Metric metric, std::mt19937_64& random) {
  const StepTable& table = StepTable::of(metric);
  Steps chosen;
  std::vector<std::pair<double, Step>> ends;
  for (int left = length; left > 0; left -= chosen.back().cost) {
    // Each step is as likely as the sequences that it begins are many.
    // Past the lengths that were counted, the odds repeat with each half turn.
    int counted = left;
    while (counted > metric.longest()) counted -= metric.halfCost();
    ends.clear();
    double total = 0;
    for (const Axis axis : kAxes) {
      if (!chosen.empty() && axis == chosen.back().move.axis) continue;
      for (const Step& step : table.steps(0, axis)) {
        if (step.cost > left) break;
        total += step.cost == left ? 1 : table.sequenceCounts()[counted - step.cost] * 2 / 3;
        ends.emplace_back(total, step);
      }
    }
    if (total == 0) {
      throw InputError("no moves have the length " + std::to_string(length) + " in " +
                       toString(metric));
    }
    const double point = total * (static_cast<double>(random() >> 12) * 0x1p-52);
    chosen.push_back(
        std::ranges::upper_bound(ends, point, {}, &std::pair<double, Step>::first)->second);
  }
  Moves moves;
  table.spell(chosen, moves);
  return moves;
}

}  // namespace cubestar
