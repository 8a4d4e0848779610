// The search goes from one end, and meets the table in the middle. A node that passes its probe is
// rare, so nearly all the work is the one layer of nodes that is just within the table's reach.
#include "solver/search/on_demand/goal_kernel.hpp"

#include <utility>

#include "common/simd/targets.hpp"
#include "solver/search/frontier_stacks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/on_demand/goal_kernel.cpp"
#include <hwy/foreach_target.h>

#include "solver/search/on_demand/goal_key-inl.hpp"
#include "solver/search/probes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

constexpr int kParentsInBatch = 16;
constexpr int kMostBranches = 2 * 64;  // Of one cube on one axis.
constexpr int kBatchesBetweenPolls = 32;

/// The steps since the start of a task: each is 64 times its axis, plus its number on that axis.
struct StepNumbers {
  std::array<std::uint8_t, 2 * kLongestSolution> numbers;
  std::uint8_t size = 0;
};

/// A cube that waits for the steps of one axis and one cost to be made.
struct Parent {
  Cube cube;
  const Branches* branches;
  const Branches::CostClass* costClass;
  std::uint32_t task;
  StepNumbers made;
};

struct ParentBatch {
  int left = 0;
  int count = 0;
  const GoalLevel* level = nullptr;
  std::array<Parent, kParentsInBatch> parents;
  Probes<kParentsInBatch * kMostBranches, findGoalKeys> probes;
};

const std::uint64_t* wordsOf(const GoalLevel& level) {
  return reinterpret_cast<const std::uint64_t*>(level.table->bytes().data());
}

class VectorGoalKernel final : public GoalKernel {
 public:
  VectorGoalKernel(const Rules& rules, const BranchTable& branches)
      : rules_(rules),
        pattern_(rules.target.coarsePattern()),
        branches_(branches),
        leastCost_(rules.steps.leastCost()) {}

  std::array<std::uint64_t, kAxisCount> keysOf(const Cube& cube) override {
    PaintedParent(cube, pattern_).paint(branches_.standingStill(), 0, kAxisCount, queue_.data());
    std::array<PackedKey, kWordsPerVector> keys{};
    findGoalKeys(queue_.data(), keys.data());
    return {keys[0].value(), keys[1].value(), keys[2].value()};
  }

  void mark(std::span<const NearCube> cubes, int frontier, int depth,
            FilterWriter& writer) override {
    writer_ = &writer;
    for (const NearCube& near : cubes) {
      if (near.distance > depth) break;
      const PaintedParent painted(near.cube, pattern_);
      for (const Axis axis : kAxes) {
        const Branches& branches = branches_.from(near.grip, axis);
        // On its last axis a cube has the key of its parent.
        if (indexOf(axis) == near.lastAxis || branches.steps.empty()) continue;
        enqueue(painted, branches_.standingStill(), indexOf(axis), 1);
        walk(near.cube, branches, frontier + 1 - near.distance, depth - near.distance);
      }
    }
    flushQueue();
  }

  Effort search(const TaskSearch& search, const GoalLevels& levels) override {
    search_ = &search;
    stopped_ = false;
    probes_ = 0;
    stacks_.reset(search.length);
    ParentBatch* asked = batches_.data();
    ParentBatch* answered = asked + 1;
    asked->count = answered->count = 0;
    std::uint32_t nextTask = 0;
    for (unsigned served = 1; !stopped_; ++served) {
      while (nextTask < search.tasks.size() && !stacks_.hasFullBatch()) startTask(nextTask++);
      if (stacks_.empty() && answered->count == 0) return {probes_, true};
      // One batch's reads arrive while the next one's keys are found.
      if (!stacks_.empty()) probeBranches(*asked, levels);
      if (answered->count > 0) pushSurvivors(*answered);
      std::swap(asked, answered);
      if (served % kBatchesBetweenPolls == 0 && !search.keepGoing()) break;
    }
    return {probes_, false};
  }

 private:
  static constexpr int kQueueSize = 512;

  /// Marks what the branches lead to, if their cost is from `least` to `most`, and so on from
  /// there.
  void walk(const Cube& cube, const Branches& branches, int least, int most) {
    const PaintedParent painted(cube, pattern_);
    for (const Branches::CostClass& costClass : branches.costClasses) {
      if (costClass.cost > most) break;
      if (costClass.cost < least) continue;
      enqueue(painted, branches, costClass.firstBranch, costClass.branchCount);
      if (costClass.cost + leastCost_ > most) continue;
      for (const auto [step, next] :
           std::span(branches.branches).subspan(costClass.firstBranch, costClass.branchCount)) {
        Cube child;
        multiply(cube, branches.cubes[step], child);
        walk(child, branches_.from(branches.steps[step].grip, next), 0, most - costClass.cost);
      }
    }
  }

  HWY_INLINE void enqueue(const PaintedParent& parent, const Branches& branches, int first,
                          int count) {
    parent.paint(branches, first, count, &queue_[queued_]);
    queued_ += count;
    if (queued_ >= kQueueSize) flushQueue();
  }

  void flushQueue() {
    const int size = std::exchange(queued_, 0);
    std::array<PackedKey, kQueueSize + 2 * kMostBranches> packed;
    std::array<std::uint64_t, kQueueSize + kMostBranches> keys;
    for (int i = 0; i < size; i += kWordsPerVector) findGoalKeys(&queue_[i], &packed[i]);
    for (int i = 0; i < size; ++i) keys[i] = packed[i].value();
    writer_->mark(std::span(keys).first(size), 0);
  }

  [[nodiscard]] const Task& taskAt(std::uint32_t index) const {
    return search_->plan.tasks()[search_->tasks[index]];
  }

  void startTask(std::uint32_t index) {
    const Task& task = taskAt(index);
    Parent start = {.task = index};
    multiply(task.start->position, task.front->cube, start.cube);
    setEdge(start.cube, kEdgeCount, {kEdgeCount, 0});  // The opening has noted its parity there.
    for (const Axis axis : kAxes) {
      if (!task.front->mayGoOnWith(axis)) continue;
      pushByCost(start, branches_.from(task.front->grip(), axis), task.front->leastNextCost,
                 search_->length - task.cost());
    }
  }

  HWY_INLINE void pushByCost(const Parent& node, const Branches& branches, int least, int left) {
    for (const Branches::CostClass& costClass : branches.costClasses) {
      if (costClass.cost > left) break;
      if (costClass.cost < least || (costClass.cost < left && left - costClass.cost < leastCost_))
        continue;
      Parent& pushed = stacks_.push(left - costClass.cost) = node;
      pushed.branches = &branches;
      pushed.costClass = &costClass;
    }
  }

  void probeBranches(ParentBatch& batch, const GoalLevels& levels) {
    batch.left = stacks_.nextToServe();
    const std::span<const Parent> parents = stacks_.pop(batch.left);
    if (batch.left == 0) return reportSolutions(parents);

    batch.count = static_cast<int>(parents.size());
    std::ranges::copy(parents, batch.parents.begin());
    const auto level = std::ranges::find_if(levels, [&](const GoalLevel& each) {
      return each.filter.distance() >= batch.left - leastCost_;
    });
    batch.level = level == levels.end() ? nullptr : &*level;
    int count = 0;
    for (const Parent& parent : parents) {
      if (batch.level != nullptr) {
        PaintedParent(parent.cube, pattern_)
            .paint(*parent.branches, parent.costClass->firstBranch, parent.costClass->branchCount,
                   batch.probes.colours(count));
      }
      count += parent.costClass->branchCount;
    }
    if (batch.level != nullptr) batch.probes.issue(count, wordsOf(*level), level->filter);
    probes_ += count;
  }

  void pushSurvivors(ParentBatch& batch) {
    int probe = 0;
    for (const Parent& parent : std::span(batch.parents.data(), std::exchange(batch.count, 0))) {
      const Branches& branches = *parent.branches;
      for (const auto [step, next] :
           std::span(branches.branches)
               .subspan(parent.costClass->firstBranch, parent.costClass->branchCount)) {
        if (batch.level != nullptr && !batch.probes.admits(probe++, batch.level->filter)) continue;
        pushByCost(childOf(parent, step), branches_.from(branches.steps[step].grip, next), 0,
                   batch.left);
      }
    }
  }

  HWY_INLINE static Parent childOf(const Parent& parent, int step) {
    Parent child = parent;
    multiply(parent.cube, parent.branches->cubes[step], child.cube);
    child.made.numbers[parent.made.size] =
        static_cast<std::uint8_t>(indexOf(parent.branches->steps[step].move.axis) << 6 | step);
    child.made.size = parent.made.size + 1;
    return child;
  }

  void reportSolutions(std::span<const Parent> parents) {
    for (const Parent& parent : parents) {
      for (int i = 0; i < parent.costClass->stepCount && !stopped_; ++i) {
        const Parent end = childOf(parent, parent.costClass->firstStep + i);
        if (!rules_.target.holds(end.cube)) continue;
        const Task& task = taskAt(end.task);
        Path path = {task.start->before, task.front->steps};
        for (const int number : std::span(end.made.numbers.data(), end.made.size)) {
          const int grip = path.steps.empty() ? 0 : path.steps.back().grip;
          path.steps.push_back(branches_.from(grip, kAxes[number >> 6]).steps[number & 63]);
        }
        search_->onSolution(path, search_->tasks[end.task]);
        stopped_ = !search_->keepGoing();
      }
    }
  }

  const Rules& rules_;
  const Pattern pattern_;
  const BranchTable& branches_;
  const int leastCost_;

  FilterWriter* writer_ = nullptr;
  std::array<Colours, kQueueSize + 2 * kMostBranches> queue_{};
  int queued_ = 0;

  const TaskSearch* search_ = nullptr;
  std::uint64_t probes_ = 0;
  bool stopped_ = false;
  FrontierStacks<Parent, kParentsInBatch> stacks_;
  std::array<ParentBatch, 2> batches_;
};

}  // namespace

std::unique_ptr<GoalKernel> createGoalKernel(const Rules& rules, const BranchTable& branches) {
  return std::make_unique<VectorGoalKernel>(rules, branches);
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

std::unique_ptr<GoalKernel> GoalKernel::create(const Rules& rules, const BranchTable& branches,
                                               InstructionSet set) {
  return CUBESTAR_COMPILED_FOR(set, createGoalKernel)(rules, branches);
}

}  // namespace cubestar
#endif
