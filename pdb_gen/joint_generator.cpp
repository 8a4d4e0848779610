// Breadth-first search finds the first levels, where most sequences repeat a class. Beyond them
// few do, so every canonical sequence from that frontier is marked, with no record of what has
// been seen. Marking only sets bits, so its order, and so the number of threads, cannot matter.
#include "pdb_gen/joint_generator.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "common/cube/axial.hpp"
#include "common/runtime/parallel.hpp"
#include "common/simd/targets.hpp"
#include "pdb_gen/coset_search.hpp"
#include "pdb_gen/joint_writer.hpp"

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
  Marker(const Layout& layout, JointWriter& writer) : writer_(writer), queues_(layout.depth + 1) {}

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

  JointWriter& writer_;
  std::vector<Queue> queues_;
};

class Walker {
 public:
  Walker(const Layout& layout, JointWriter& writer)
      : marker_(layout, writer),
        depth_(static_cast<int>(layout.depth)),
        greatestCost_(greatestTurnCost(layout.metric)) {
    for (const Axis axis : kAxes) {
      AxisTables& tables = axes_[indexOf(axis)];
      tables.frame = frameOf(axis);
      tables.palettes = plainPalettes(axis);
      for (Turn turn = 1; turn < kTurnCount; ++turn) {
        tables.movesByCost[costOfTurn(turn, layout.metric)].push_back(
            withParity(cubeOf({axis, turn})));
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
  struct AxisTables {
    Palettes palettes;
    Cube frame;
    std::array<std::vector<Cube>, greatestTurnCost(Metric::Qtm) + 1> movesByCost;
  };

  HWY_INLINE void mark(const Cube& cube, Axis axis, int distance) {
    marker_.mark(cube, axes_[indexOf(axis)].frame, axes_[indexOf(axis)].palettes, distance);
  }

  void walk(const Cube& cube, Axis axis, int distance, int leastCost) {
    mark(cube, axis, distance);
    for (int cost = leastCost; cost <= std::min(greatestCost_, depth_ - distance); ++cost) {
      for (const Cube& move : axes_[indexOf(axis)].movesByCost[cost]) {
        Cube child;
        multiply(cube, move, child);
        for (const Axis next : otherAxes(axis)) {
          if (distance + cost == depth_) {
            mark(child, next, depth_);  // Nine cubes in ten are leaves: spare them the call.
          } else {
            walk(child, next, distance + cost, 1);
          }
        }
      }
    }
  }

  Marker marker_;
  int depth_;
  int greatestCost_;
  std::array<AxisTables, kAxisCount> axes_;
};

}  // namespace

void markFrom(std::span<const CosetClass> classes, int distance, int frontier, const Layout& layout,
              JointWriter& writer) {
  Walker walker(layout, writer);
  for (const CosetClass& from : classes) walker.walk(from, distance, frontier);
  walker.finish();
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

void generateJoint(const Layout& layout, std::span<std::byte> data, unsigned threads,
                   InstructionSet set, const GeneratorProgress& progress) {
  constexpr std::size_t kEnoughClasses = 20'000;
  constexpr std::size_t kClassesPerJob = 32;
  const auto levels = searchCosets(layout.metric, static_cast<int>(layout.depth), kEnoughClasses);
  const int frontier = static_cast<int>(levels.size()) - 1;

  struct Job {
    std::span<const CosetClass> classes;
    int distance;
  };
  std::vector<Job> jobs;
  for (int distance = frontier; distance >= 0; --distance) {
    const std::span level(levels[distance]);
    for (std::size_t i = 0; i < level.size(); i += kClassesPerJob) {
      jobs.push_back({level.subspan(i, std::min(kClassesPerJob, level.size() - i)), distance});
    }
  }

  std::atomic<std::size_t> next = 0;
  std::mutex progressMutex;
  std::size_t done = 0;
  JointRegions regions(layout, data, threads);
  runOnThreads(threads, [&] {
    JointWriter writer(regions);
    for (std::size_t i = next++; i < jobs.size(); i = next++) {
      CUBESTAR_COMPILED_FOR(set, markFrom)
      (jobs[i].classes, jobs[i].distance, frontier, layout, writer);
      const std::scoped_lock lock(progressMutex);
      if (progress) progress(static_cast<double>(++done) / static_cast<double>(jobs.size()));
    }
    writer.finish();
  });
}

}  // namespace cubestar
#endif
