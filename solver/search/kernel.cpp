// A batch of forks goes through three stages, and waits for memory between them:
//
//   1. probeTurns     For each turn of each fork, probe the quarter turns that could follow it.
//   2. makeNodes      Make the few nodes that got through, and probe the rest of both their ends.
//   3. forkSurvivors  Push those that are still possible, to be expanded at their narrower end.
//
// Three batches are under way at once, so that one's reads overlap the others' arithmetic.
#include "solver/search/kernel.hpp"

#include <utility>

#include "common/simd/targets.hpp"
#include "solver/search/fork_stacks.hpp"
#include "solver/search/probe_tables.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/kernel.cpp"
#include <hwy/foreach_target.h>

#include "solver/search/probes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

constexpr int kMostTurnsOfOneCost = 9;
constexpr int kMostTwigs = ForkStacks::kBatchSize * kMostTurnsOfOneCost;
constexpr int kMostNodes = 2 * kMostTwigs;
constexpr int kMostEndProbes = 2 * kGroupCount * kMostNodes;
constexpr int kNodesToStart = 32;
constexpr int kStepsBetweenPolls = 32;
/// The next turn at each end costs one move at least.
constexpr int kEndMoves = 2;

/// One turn of a fork. Twig t leads to nodes 2t and 2t + 1, one for each axis that may follow, and
/// node n has first probes 2n and 2n + 1, one for each face of that axis.
struct Twig {
  std::uint8_t fork;
  Turn turn;
  std::uint8_t bound;  ///< The fork's for this turn. A half turn made next leaves it as it is.
};

struct Batch {
  int left = 0;  ///< Moves that its nodes have to be solved in.
  int twigCount = 0;
  int nodeCount = 0;
  int endProbeCount = 0;
  std::array<Fork, ForkStacks::kBatchSize> forks;
  std::array<Twig, kMostTwigs> twigs;
  Probes<Palettes::kCount * kMostTwigs> firstProbes;
  std::array<Node, kMostNodes> nodes;
  Probes<kMostEndProbes> endProbes;
  std::array<std::uint8_t*, kMostEndProbes + 1> endAnswers;
};

class VectorKernel final : public Kernel {
 public:
  explicit VectorKernel(const Heuristics& heuristics)
      : heuristics_(heuristics),
        joint_(heuristics.joint),
        tables_(ProbeTables::instance()),
        budgets_(heuristics.metric),
        greatestCost_(greatestTurnCost(heuristics.metric)),
        permutationReach_(heuristics.metric == Metric::Htm ? 9 : 12) {}

  Outcome search(const Job& job) override {
    job_ = &job;
    probes_ = 0;
    stopped_ = false;
    stacks_.clear();
    for (Batch& batch : batches_) batch.twigCount = batch.nodeCount = 0;
    nextTask_ = 0;
    position_ = withParity(job.problem.position);
    inverse_ = withParity(position_.inverse());

    Batch* first = batches_.data();
    Batch* second = first + 1;
    Batch* third = first + 2;
    for (unsigned step = 1;; ++step) {
      if (nextTask_ < job.tasks.size() && !stacks_.hasFullBatch()) {
        startTasks(*first);
      } else if (!stacks_.empty()) {
        probeTurns(*first);
      } else if (second->twigCount + second->nodeCount + third->nodeCount == 0) {
        return {probes_, true};
      }
      if (second->nodeCount > 0) probeEnds<true>(*second);
      if (second->twigCount > 0) makeNodes(*second);
      if (third->nodeCount > 0) forkSurvivors(*third);
      if (stopped_ || (step % kStepsBetweenPolls == 0 && !job.keepGoing())) return {probes_, false};
      std::swap(first, third);
      std::swap(second, third);
    }
  }

 private:
  [[nodiscard]] const JointLevel& levelFor(const Batch& batch) const {
    return joint_.levelFor(batch.left - kEndMoves);
  }

  /// Farther out, a probe cannot rule a turn out, and serves only the nodes below it.
  [[nodiscard]] bool isWithinReach(const Batch& batch) const {
    return batch.left - kEndMoves <= joint_.depth();
  }

  /// Probes allow for an end's turn costing one move, so an end that must cost more goes first.
  [[nodiscard]] bool isDear(const End& end) const { return (end.turns & budgets_.ofCost(1)) == 0; }

  [[nodiscard]] TurnSet allowedOn(Axis axis) const { return job_->problem.turns[indexOf(axis)]; }

  /// In place of stage 1: fills a batch with the nodes of the next tasks of one cost.
  void startTasks(Batch& batch) {
    const int cost = job_->tasks[nextTask_].cost();
    batch.left = job_->length - cost;
    for (; nextTask_ < job_->tasks.size() && job_->tasks[nextTask_].cost() == cost &&
           batch.nodeCount < kNodesToStart;
         ++nextTask_) {
      if (batch.left >= kEndMoves) addNodes(nextTask_, batch);
    }
  }

  void addNodes(std::uint32_t index, Batch& batch) const {
    const Task& task = job_->tasks[index];
    Node node = {.path = &emptyPath_, .task = index};
    multiply(task.back->inverse, position_, node.near.position);
    multiply(node.near.position, task.front->cube, node.near.position);
    multiply(task.front->inverse, inverse_, node.far.position);
    multiply(node.far.position, task.back->cube, node.far.position);
    for (const Axis front : kAxes) {
      for (const Axis back : kAxes) {
        if (!task.front->mayGoOnWith(front) || !task.back->mayGoOnWith(back)) continue;
        node.near.axis = front;
        node.near.turns = allowedOn(front) & task.front->next;
        node.far.axis = back;
        node.far.turns = allowedOn(back) & task.back->next;
        if (node.near.turns == 0 || node.far.turns == 0) continue;
        Node& added = batch.nodes[batch.nodeCount++] = node;
        if (isDear(node.far)) {
          std::swap(added.near, added.far);
          added.lastStep = Step({}, true);
        }
      }
    }
  }

  /// Stage 1, which makes four probes in five. It makes no cubes: each is a painting of the fork's.
  void probeTurns(Batch& batch) {
    batch.left = stacks_.nextToServe();
    const std::span<const Fork> forks = stacks_.pop(batch.left);
    if (batch.left <= greatestCost_) reportSolutions(forks, batch.left);
    if (batch.left < kEndMoves) return;

    int count = 0;
    for (std::size_t f = 0; f < forks.size(); ++f) {
      const Fork& fork = batch.forks[f] = forks[f];
      const int farAxis = indexOf(fork.far.axis);
      const Canvas canvas(forks[f].far.position, tables_.frames[farAxis]);
      const auto& palettes = tables_.groupsAfterTurn[farAxis][indexOf(fork.near.axis)];
      for (TurnSet turns = fork.near.turns; turns != 0; turns = withoutLowest(turns), ++count) {
        const Turn turn = lowestTurn(turns);
        canvas.paint(palettes[turn], batch.firstProbes.colours(Palettes::kCount * count));
        batch.twigs[count] = {static_cast<std::uint8_t>(f), turn, fork.near.bounds[groupOf(turn)]};
      }
    }
    batch.twigCount = count;
    batch.firstProbes.issue(Palettes::kCount * count, joint_, levelFor(batch));
    probes_ += static_cast<unsigned>(Palettes::kCount * count);
  }

  /// Finds the turns after which one axial move, at the far end, solves the cube.
  void reportSolutions(std::span<const Fork> forks, int left) {
    for (const Fork& fork : forks) {
      if (fork.near.axis == fork.far.axis) continue;
      for (TurnSet turns = fork.near.turns; turns != 0; turns = withoutLowest(turns)) {
        Cube rest;
        multiply(fork.near.position, tables_.turns[indexOf(fork.near.axis)][lowestTurn(turns)],
                 rest);
        for (TurnSet last = fork.far.turns & budgets_.ofCost(left); last != 0;
             last = withoutLowest(last)) {
          if (stopped_ || rest != tables_.turns[indexOf(fork.far.axis)][lowestTurn(last)]) continue;
          Path path = fork.path;
          path.push(fork.stepOf(lowestTurn(turns)));
          path.push(Step({fork.far.axis, lowestTurn(last)}, !fork.nearIsBack));
          job_->onSolution(spell(job_->tasks[fork.task], path), fork.task);
          stopped_ = !job_->keepGoing();
        }
      }
    }
  }

  /// Stage 2.
  void makeNodes(Batch& batch) {
    const JointLevel level = levelFor(batch);
    const int left = batch.left;
    const int twigCount = std::exchange(batch.twigCount, 0);
    const bool outOfReach = !isWithinReach(batch);

    std::array<std::uint8_t, kMostNodes + 1> passed;
    int passedCount = 0;
    for (int t = 0; t < twigCount; ++t) {
      const bool anyway = outOfReach | (batch.twigs[t].bound + kEndMoves <= left);
      for (const int n : {2 * t, 2 * t + 1}) {
        passed[passedCount] = static_cast<std::uint8_t>(n);
        passedCount += static_cast<int>(anyway) | batch.firstProbes.admits(2 * n, level) |
                       batch.firstProbes.admits(2 * n + 1, level);
      }
    }

    int count = 0;
    for (int i = 0; i < passedCount; ++i) {
      const int n = passed[i];
      const Twig twig = batch.twigs[n / 2];
      const Fork& fork = batch.forks[twig.fork];
      const GroupBounds bounds = {twig.bound, batch.firstProbes.bound(2 * n, level),
                                  batch.firstProbes.bound(2 * n + 1, level), 0};
      const int least = std::min({bounds[kHalfTurns], bounds[kFirstFace], bounds[kSecondFace]});
      const Axis axis = otherAxes(fork.near.axis)[n % 2];
      const TurnSet nearTurns = allowedOn(axis) & budgets_.fitting(bounds, left - 1);
      const TurnSet farTurns =
          fork.far.turns & budgets_.within(left - std::max<int>(twig.bound, least + 1));

      Node& node = batch.nodes[count];
      const int turned = indexOf(fork.near.axis);
      multiply(fork.near.position, tables_.turns[turned][twig.turn], node.near.position);
      multiply(tables_.inverseTurns[turned][twig.turn], fork.far.position, node.far.position);
      node.near.bounds = bounds;
      node.near.turns = nearTurns;
      node.near.axis = axis;
      node.far.bounds = {};
      node.far.turns = farTurns;
      node.far.axis = fork.far.axis;
      node.path = &fork.path;
      node.task = fork.task;
      node.lastStep = fork.stepOf(twig.turn);
      count += static_cast<int>(nearTurns != 0) & static_cast<int>(farTurns != 0);
    }
    batch.nodeCount = count;
    probeEnds<false>(batch);
  }

  /// Probes each group that has a possible turn and no bound yet.
  template <bool NodesAreNew>
  void probeEnds(Batch& batch) {
    int count = 0;
    const auto ask = [&](End& end, const End& other, auto... groups) HWY_ATTR {
      std::array<Colours, kGroupCount> colours;
      Canvas(other.position, tables_.frames[indexOf(other.axis)])
          .paint(tables_.groups[indexOf(other.axis)][indexOf(end.axis)], colours.data());
      const GroupBounds bounds = end.bounds;
      const TurnSet turns = end.turns;
      for (const int g : {static_cast<int>(groups)...}) {
        *batch.endProbes.colours(count) = colours[g];
        batch.endAnswers[count] = &end.bounds[g];
        count += static_cast<int>(bounds[g] == 0) & static_cast<int>((turns & kGroupTurns[g]) != 0);
      }
    };
    const std::span nodes(batch.nodes.data(), batch.nodeCount);
    for (Node& node : nodes) {
      if constexpr (NodesAreNew) {
        ask(node.near, node.far, kHalfTurns, kFirstFace, kSecondFace, kBothFaces);
      } else {
        ask(node.near, node.far, kHalfTurns, kBothFaces);
      }
    }
    if (isWithinReach(batch)) {
      for (Node& node : nodes) {
        ask(node.far, node.near, kHalfTurns, kFirstFace, kSecondFace, kBothFaces);
      }
    }
    batch.endProbeCount = count;
    batch.endProbes.issue(count, joint_, levelFor(batch));
    probes_ += count;
  }

  /// Stage 3.
  void forkSurvivors(Batch& batch) {
    const JointLevel level = levelFor(batch);
    const int left = batch.left;
    for (int i = 0, count = batch.endProbeCount; i < count; ++i) {
      *batch.endAnswers[i] = batch.endProbes.bound(i, level);
    }

    std::array<const Node*, kMostNodes + 1> survivors;
    int count = 0;
    const bool withinReach = isWithinReach(batch);
    for (Node& node : std::span(batch.nodes.data(), std::exchange(batch.nodeCount, 0))) {
      const TurnSet nearTurns = node.near.turns &= budgets_.fitting(node.near.bounds, left - 1);
      const TurnSet farTurns = node.far.turns &= budgets_.fitting(node.far.bounds, left - 1);
      survivors[count] = &node;
      count += static_cast<int>(nearTurns != 0) & static_cast<int>(farTurns != 0);
    }
    if (left <= permutationReach_) count = keepIfPermutationsFit({survivors.data(), count}, left);

    for (const Node* node : std::span(survivors.data(), count)) {
      const int nearTurns = std::popcount(node->near.turns);
      const int farTurns = std::popcount(node->far.turns);
      if (left - kEndMoves == joint_.depth()) job_->scores[node->task] += nearTurns * farTurns;
      pushForks(*node, isDear(node->far) || (withinReach && farTurns <= nearTurns), left);
    }
  }

  struct NodeList {
    const Node** nodes;
    int size;
  };

  /// The corner and edge databases see the permutations that three colours hide.
  int keepIfPermutationsFit(NodeList list, int left) {
    std::array<std::uint32_t, kMostNodes> corners;
    std::array<std::uint32_t, kMostNodes> edges;
    for (int i = 0; i < list.size; ++i) {
      corners[i] = heuristics_.corners.index(list.nodes[i]->near.position);
      edges[i] = heuristics_.edges.index(list.nodes[i]->near.position);
      heuristics_.corners.prefetch(corners[i]);
      heuristics_.edges.prefetch(edges[i]);
    }
    probes_ += static_cast<unsigned>(2 * list.size);
    int kept = 0;
    for (int i = 0; i < list.size; ++i) {
      list.nodes[kept] = list.nodes[i];
      kept += static_cast<int>(std::max(heuristics_.corners.bound(corners[i]),
                                        heuristics_.edges.bound(edges[i])) <= left);
    }
    return kept;
  }

  HWY_INLINE void pushForks(const Node& node, bool changeEnds, int left) {
    const End& near = changeEnds ? node.far : node.near;
    const End& far = changeEnds ? node.near : node.far;
    for (int cost = 1; cost <= std::min(greatestCost_, left - 1); ++cost) {
      const TurnSet nearTurns = near.turns & budgets_.ofCost(cost);
      const TurnSet farTurns = far.turns & budgets_.fitting(far.bounds, left - cost);
      if (nearTurns == 0 || farTurns == 0) continue;
      Fork& fork = stacks_.push(left - cost);
      fork.near = near;
      fork.near.turns = nearTurns;
      fork.far = far;
      fork.far.turns = farTurns;
      fork.path = *node.path;
      fork.path.steps[node.path->size] = node.lastStep;
      fork.path.size = node.path->size + 1;
      fork.task = node.task;
      fork.nearIsBack = node.lastStep.atBack() != changeEnds;
    }
  }

  const Heuristics& heuristics_;
  const JointDatabase& joint_;
  const ProbeTables& tables_;
  const TurnBudgets budgets_;
  const int greatestCost_;
  const int permutationReach_;  // With more moves left, hardly a node fails by its permutations.
  const Path emptyPath_;

  const Job* job_ = nullptr;
  Cube position_;
  Cube inverse_;
  std::uint32_t nextTask_ = 0;
  std::uint64_t probes_ = 0;
  bool stopped_ = false;
  ForkStacks stacks_;
  std::array<Batch, 3> batches_;
};

}  // namespace

std::unique_ptr<Kernel> createKernel(const Heuristics& heuristics) {
  return std::make_unique<VectorKernel>(heuristics);
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

std::unique_ptr<Kernel> Kernel::create(const Heuristics& heuristics) {
  return CUBESTAR_COMPILED_FOR(heuristics.joint.instructionSet(), createKernel)(heuristics);
}

}  // namespace cubestar
#endif
