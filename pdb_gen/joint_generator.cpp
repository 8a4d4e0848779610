// Breadth-first search finds the first levels, where most sequences repeat a class. Beyond them
// few do, so every canonical sequence from that frontier is marked, with no record of what has
// been seen. Marking only sets bits, so its order, and so the number of threads, cannot matter.
#include "pdb_gen/joint_generator.hpp"

#include <atomic>
#include <cstring>
#include <mutex>
#include <utility>

#include "common/cube/step_table.hpp"
#include "common/pdb/filter_writer.hpp"
#include "common/runtime/parallel.hpp"
#include "common/simd/targets.hpp"
#include "pdb_gen/coset_search.hpp"
#include "pdb_gen/level_plan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pdb_gen/joint_generator.cpp"
#include <hwy/foreach_target.h>

#include "common/pdb/joint_key-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

/// Marks cubes in the database. It gathers them by distance, to find their keys in vectors.
class Marker {
 public:
  Marker(int depth, FilterWriter& writer) : writer_(writer), queues_(depth + 1) {}

  HWY_INLINE void mark(const Cube& cube, const Cube& frame, const Palettes& palettes,
                       int distance) {
    Queue& queue = queues_[distance];
    Canvas(cube, frame).paint<1>(palettes, &queue.colours[queue.size]);
    if (++queue.size == kQueueSize) flush(distance);
  }

  void finish() {
    for (int distance = 0; distance < std::ssize(queues_); ++distance) flush(distance);
  }

 private:
  static constexpr int kQueueSize = 512;

  struct Queue {
    std::array<Colours, kQueueSize + Palettes::kCount> colours{};
    int size = 0;
  };

  void flush(int distance) {
    Queue& queue = queues_[distance];
    const int size = std::exchange(queue.size, 0);
    std::array<PackedKey, kQueueSize> packed;
    std::array<std::uint64_t, kQueueSize> keys;
    for (int i = 0; i < size; i += kWordsPerVector) findKeys(&queue.colours[i], &packed[i]);
    for (int i = 0; i < size; ++i) keys[i] = packed[i].value();
    writer_.mark(std::span(keys).first(size), distance);
  }

  FilterWriter& writer_;
  std::vector<Queue> queues_;
};

class Walker {
 public:
  Walker(Metric metric, int depth, FilterWriter& writer)
      : marker_(depth, writer), depth_(depth), leastCost_(metric.quarterCost()) {
    for (const Axis axis : kAxes) {
      AxisTables& tables = axes_[indexOf(axis)];
      tables.frame = frameOf(axis);
      tables.palettes = plainPalettes(axis);
      for (const Step& step : StepTable::of(metric).steps(0, axis)) {
        tables.children.push_back({withParity(cubeOf(step.move)), step.cost});
      }
    }
  }

  /// Marks a cube, and those of its descendants that lie past the frontier.
  void walk(const CosetClass& from, int distance, int frontier) {
    for (const Axis axis : kAxes) {
      // On its last axis a cube has the key of its parent.
      if (axis != from.lastAxis)
        walk(withParity(from.cube), axis, distance, frontier + 1 - distance);
    }
  }

  void finish() { marker_.finish(); }

 private:
  struct Child {
    Cube move;
    int cost;
  };

  struct AxisTables {
    Palettes palettes;
    Cube frame;
    std::vector<Child> children;  // The cheapest first.
  };

  HWY_INLINE void mark(const Cube& cube, Axis axis, int distance) {
    marker_.mark(cube, axes_[indexOf(axis)].frame, axes_[indexOf(axis)].palettes, distance);
  }

  void walk(const Cube& cube, Axis axis, int distance, int leastCost) {
    mark(cube, axis, distance);
    for (const auto& [move, cost] : axes_[indexOf(axis)].children) {
      if (distance + cost > depth_) break;
      if (cost < leastCost) continue;
      Cube child;
      multiply(cube, move, child);
      for (const Axis next : otherAxes(axis)) {
        if (distance + cost + leastCost_ > depth_) {
          mark(child, next, distance + cost);  // Nine cubes in ten are leaves: spare them the call.
        } else {
          walk(child, next, distance + cost, 1);
        }
      }
    }
  }

  Marker marker_;
  int depth_;
  int leastCost_;
  std::array<AxisTables, kAxisCount> axes_;
};

}  // namespace

void markFrom(std::span<const CosetClass> classes, int distance, int frontier, Metric metric,
              int depth, FilterWriter& writer) {
  Walker walker(metric, depth, writer);
  for (const CosetClass& from : classes) walker.walk(from, distance, frontier);
  walker.finish();
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

void generateJoint(const Layout& layout, std::span<std::byte> data, unsigned threads,
                   InstructionSet set, const GeneratorProgress& progress) {
  constexpr std::size_t kEnoughClasses = 5000;
  constexpr std::size_t kBytesForEachClass = 500;  // A small database is soon made without them.
  constexpr std::size_t kClassesPerShare = 32;
  const CosetLayers cosets =
      searchCosets(layout.metric, std::min(kEnoughClasses, data.size() / kBytesForEachClass));
  LevelTable table{};
  std::ranges::copy(planLevels(estimateKeys(layout.metric, cosets, 8 * data.size()), data.size()),
                    table.begin());
  std::memcpy(data.data(), table.data(), sizeof table);
  const JointDatabase joint(data, set);
  const int frontier = std::min(static_cast<int>(cosets.size()) - 1, joint.depth());

  struct Share {
    std::span<const CosetClass> classes;
    int distance;
  };
  std::vector<Share> shares;
  for (int distance = frontier; distance >= 0; --distance) {
    const std::span level(cosets[distance]);
    for (std::size_t i = 0; i < level.size(); i += kClassesPerShare) {
      shares.push_back({level.subspan(i, std::min(kClassesPerShare, level.size() - i)), distance});
    }
  }

  std::atomic<std::size_t> next = 0;
  std::mutex progressMutex;
  std::size_t done = 0;
  FilterRegions regions(joint.levels(), data, threads);
  runOnThreads(threads, [&] {
    FilterWriter writer(regions);
    for (std::size_t i = next++; i < shares.size(); i = next++) {
      CUBESTAR_COMPILED_FOR(set, markFrom)
      (shares[i].classes, shares[i].distance, frontier, layout.metric, joint.depth(), writer);
      const std::scoped_lock lock(progressMutex);
      try {
        if (progress) progress(static_cast<double>(++done) / static_cast<double>(shares.size()));
      } catch (...) {
        next = shares.size();  // The other threads stop too.
        throw;
      }
    }
    writer.finish();
  });
}

}  // namespace cubestar
#endif
