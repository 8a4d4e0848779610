// A batch of frontier nodes goes through three stages, and waits for memory between them:
//
//   1. probeChildren  For each turn of each, probe the quarter turns that could follow it.
//   2. makeNodes      Make the few nodes that got through, and probe the rest of both their ends.
//   3. pushSurvivors  Push those that are still possible, to be expanded at their narrower end.
//
// Three batches are under way at once, so that one's reads overlap the others' arithmetic.
#include "solver/search/whole_cube/kernel.hpp"

#include <utility>

#include "common/simd/targets.hpp"
#include "solver/search/frontier_stacks.hpp"
#include "solver/search/whole_cube/node.hpp"
#include "solver/search/whole_cube/probe_tables.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/whole_cube/kernel.cpp"
#include <hwy/foreach_target.h>

#include "solver/search/probes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

constexpr int kParentsInBatch = 8;
constexpr int kMostChildren = kParentsInBatch * (kTurnCount - 1);
constexpr int kMostNodes = 2 * kMostChildren;
constexpr int kMostEndProbes = 2 * kGroupCount * kMostNodes;
constexpr int kNodesToStart = 32;
constexpr int kBatchesBetweenPolls = 32;

/// One turn of a frontier node. Child c leads to nodes 2c and 2c + 1, one for each axis that may
/// follow. Its first probes are for the two faces of one axis, for those of the other, and then, in
/// some metrics, for both faces of each.
struct Child {
  std::uint8_t parent;
  Turn turn;
  std::uint8_t bound;  ///< What the parent knew of this turn. It holds after a half turn too.
};

struct NodeBatch {
  int left = 0;  ///< The length that its nodes have to be solved in.
  int childCount = 0;
  int nodeCount = 0;
  int endProbeCount = 0;
  std::array<FrontierNode, kParentsInBatch> parents;
  std::array<Child, kMostChildren> children;
  Probes<6 * kMostChildren, findKeys> firstProbes;
  std::array<Node, kMostNodes> nodes;
  Probes<kMostEndProbes, findKeys> endProbes;
  std::array<std::uint8_t*, kMostEndProbes + 1> endAnswers;
};

class VectorKernel final : public Kernel {
 public:
  VectorKernel(const Heuristics& heuristics, const Rules& rules)
      : heuristics_(heuristics),
        joint_(heuristics.joint),
        rules_(rules),
        budgets_{TurnBudgets(rules.steps.costs()[0], heuristics.metric),
                 TurnBudgets(rules.steps.costs()[1], heuristics.metric),
                 TurnBudgets(rules.steps.costs()[2], heuristics.metric)},
        probesBothFaces_(std::ranges::any_of(budgets_, &TurnBudgets::needsBothFacesProbe)),
        quarter_(heuristics.metric.quarterCost()),
        half_(heuristics.metric.halfCost()),
        permutationReach_(reachOfPermutations(heuristics.metric)) {}

  Effort search(const TaskSearch& search) override {
    // Rounds grow tenfold a move, so this is out of any machine's reach.
    if (search.length > kLongestSolution * quarter_) throw Error("the search has gone too deep");
    search_ = &search;
    probes_ = 0;
    stopped_ = false;
    stacks_.reset(search.length);
    for (NodeBatch& batch : batches_) batch.childCount = batch.nodeCount = 0;
    nextTask_ = 0;
    start_ = nullptr;
    const bool finished = probesBothFaces_ ? runStages<6>() : runStages<4>();
    return {probes_, finished};
  }

 private:
  /// With more left than this, hardly a node fails by its permutations. It is where the sequences
  /// of moves come to outnumber the corners' states a hundredfold.
  static int reachOfPermutations(Metric metric) {
    const std::vector<double> sequences = countSequences(metric, 16 * metric.halfCost());
    return static_cast<int>(std::ranges::find_if(sequences, [](double n) { return n > 1e10; }) -
                            sequences.begin());
  }

  template <int ProbesPerChild>
  bool runStages() {
    NodeBatch* first = batches_.data();
    NodeBatch* second = first + 1;
    NodeBatch* third = first + 2;
    for (unsigned served = 1;; ++served) {
      if (nextTask_ < search_->tasks.size() && !stacks_.hasFullBatch()) {
        startTasks(*first);
      } else if (!stacks_.empty()) {
        probeChildren<ProbesPerChild>(*first);
      } else if (second->childCount + second->nodeCount + third->nodeCount == 0) {
        return true;
      }
      if (second->nodeCount > 0) probeEnds<true>(*second);
      if (second->childCount > 0) makeNodes<ProbesPerChild>(*second);
      if (third->nodeCount > 0) pushSurvivors(*third);
      if (stopped_ || (served % kBatchesBetweenPolls == 0 && !search_->keepGoing())) return false;
      std::swap(first, third);
      std::swap(second, third);
    }
  }

  /// The most that can lie between the next turn at one end and that at the other.
  [[nodiscard]] int middleOf(const NodeBatch& batch) const { return batch.left - 2 * quarter_; }

  /// Farther out, a probe cannot rule a turn out, and serves only the nodes below it.
  [[nodiscard]] bool isWithinReach(const NodeBatch& batch) const {
    return middleOf(batch) <= joint_.depth();
  }

  [[nodiscard]] const TurnBudgets& budgetsOn(Axis axis) const { return budgets_[indexOf(axis)]; }

  /// Probes allow for an end's turn costing the least, so an end that must cost more goes first.
  [[nodiscard]] bool lacksCheapTurn(const End& end) const {
    return (end.turns & budgetsOn(end.axis).ofCost(quarter_)) == 0;
  }

  [[nodiscard]] const Task& taskAt(std::uint32_t index) const {
    return search_->plan.tasks()[search_->tasks[index]];
  }

  /// In place of stage 1: fills a batch with the nodes of the next tasks of one cost.
  void startTasks(NodeBatch& batch) {
    const int cost = taskAt(nextTask_).cost();
    batch.left = search_->length - cost;
    for (; nextTask_ < search_->tasks.size() && taskAt(nextTask_).cost() == cost &&
           batch.nodeCount < kNodesToStart;
         ++nextTask_) {
      if (middleOf(batch) >= 0) addNodes(nextTask_, batch);
    }
  }

  void addNodes(std::uint32_t index, NodeBatch& batch) {
    const Task& task = taskAt(index);
    if (start_ != task.start) {
      start_ = task.start;
      position_ = withParity(start_->position);
      inverse_ = position_.inverse();
      inverse_.cubies[kEdgeCount] = position_.cubies[kEdgeCount];
    }
    const int parity = edgeAt(position_, kEdgeCount).orientation;
    if ((rules_.paritiesAt(search_->length) >> parity & 1) == 0) return;

    Node node = {.made = &noMoves_, .task = index};
    multiply(task.back->inverse, position_, node.near.position);
    multiply(node.near.position, task.front->cube, node.near.position);
    multiply(task.front->inverse, inverse_, node.far.position);
    multiply(node.far.position, task.back->cube, node.far.position);
    const auto turnsAfter = [&](const Opening& opening, Axis axis) {
      const TurnBudgets& budgets = budgetsOn(axis);
      const TurnSet turns = budgets.within(batch.left) & ~budgets.within(opening.leastNextCost - 1);
      return opening.mayGoOnWith(axis) ? turns : TurnSet{0};
    };
    for (const Axis front : kAxes) {
      for (const Axis back : kAxes) {
        node.near.axis = front;
        node.near.turns = turnsAfter(*task.front, front);
        node.far.axis = back;
        node.far.turns = turnsAfter(*task.back, back);
        if (node.near.turns == 0 || node.far.turns == 0) continue;
        Node& added = batch.nodes[batch.nodeCount++] = node;
        if (lacksCheapTurn(node.far)) {
          std::swap(added.near, added.far);
          added.lastMove = EndMove({}, true);
        }
      }
    }
  }

  /// Stage 1, which makes four probes in five. It makes no cubes, only paintings of the parent.
  template <int ProbesPerChild>
  void probeChildren(NodeBatch& batch) {
    batch.left = stacks_.nextToServe();
    const std::span<const FrontierNode> parents = stacks_.pop(batch.left);
    if (batch.left <= rules_.steps.greatestCost()) reportSolutions(parents, batch.left);
    if (middleOf(batch) < 0) return;

    int count = 0;
    for (std::size_t p = 0; p < parents.size(); ++p) {
      const FrontierNode& parent = batch.parents[p] = parents[p];
      const int far = indexOf(parent.far.axis);
      const int near = indexOf(parent.near.axis);
      const Canvas canvas(parents[p].far.position, tables_.frames[far]);
      for (TurnSet turns = parent.near.turns; turns != 0; turns = withoutLowest(turns), ++count) {
        const Turn turn = lowestTurn(turns);
        Colours* const colours = batch.firstProbes.colours(ProbesPerChild * count);
        canvas.paint(tables_.groupsAfterTurn[far][near][turn], colours);
        if constexpr (ProbesPerChild > 4) {
          canvas.paint<2>(tables_.bothFacesAfterTurn[far][near][turn], colours + 4);
        }
        batch.children[count] = {static_cast<std::uint8_t>(p), turn,
                                 parent.near.bounds[groupOf(turn)]};
      }
    }
    batch.childCount = count;
    batch.firstProbes.issue(ProbesPerChild * count, joint_.words(),
                            joint_.levelFor(middleOf(batch)));
    probes_ += static_cast<unsigned>(ProbesPerChild * count);
  }

  /// Finds the turns after which one step, at the far end, solves the cube.
  void reportSolutions(std::span<const FrontierNode> parents, int left) {
    for (const FrontierNode& parent : parents) {
      const auto& [near, far, made, task, nearIsBack] = parent;
      if (near.axis == far.axis) continue;
      for (TurnSet turns = near.turns; turns != 0; turns = withoutLowest(turns)) {
        Cube rest;
        multiply(near.position, tables_.turns[indexOf(near.axis)][lowestTurn(turns)], rest);
        for (TurnSet last = far.turns & budgetsOn(far.axis).ofCost(left); last != 0;
             last = withoutLowest(last)) {
          if (stopped_ || rest != tables_.turns[indexOf(far.axis)][lowestTurn(last)]) continue;
          EndMoves all = made;
          all.push(parent.moveOf(lowestTurn(turns)));
          all.push(EndMove({far.axis, lowestTurn(last)}, !nearIsBack));
          search_->onSolution(pathOf(taskAt(task), all, rules_.steps), search_->tasks[task]);
          stopped_ = !search_->keepGoing();
        }
      }
    }
  }

  /// Stage 2.
  template <int ProbesPerChild>
  void makeNodes(NodeBatch& batch) {
    const FilterLevel level = joint_.levelFor(middleOf(batch));
    const auto& probes = batch.firstProbes;
    const int left = batch.left;
    const int childCount = std::exchange(batch.childCount, 0);
    const bool outOfReach = !isWithinReach(batch);
    const int afterHalfTurn = left - half_ - quarter_;

    std::array<std::uint8_t, kMostNodes + 1> passed;
    int passedCount = 0;
    for (int c = 0; c < childCount; ++c) {
      const bool anyway = outOfReach | (batch.children[c].bound <= afterHalfTurn);
      for (const int side : {0, 1}) {
        const int first = ProbesPerChild * c;
        int passes = static_cast<int>(anyway) | probes.admits(first + 2 * side, level) |
                     probes.admits(first + 2 * side + 1, level);
        if constexpr (ProbesPerChild > 4) passes |= probes.admits(first + 4 + side, level);
        passed[passedCount] = static_cast<std::uint8_t>(2 * c + side);
        passedCount += passes;
      }
    }

    int count = 0;
    for (const int n : std::span(passed.data(), passedCount)) {
      const Child child = batch.children[n / 2];
      const FrontierNode& parent = batch.parents[child.parent];
      const int first = ProbesPerChild * (n / 2);
      const int side = n % 2;
      GroupBounds bounds = {child.bound, probes.bound(first + 2 * side, level),
                            probes.bound(first + 2 * side + 1, level), 0};
      int least = std::min({bounds[kHalfTurns], bounds[kFirstFace], bounds[kSecondFace]});
      if constexpr (ProbesPerChild > 4) {
        bounds[kBothFaces] = probes.bound(first + 4 + side, level);
        least = std::min<int>(least, bounds[kBothFaces]);
      }
      const Axis axis = otherAxes(parent.near.axis)[side];
      const TurnSet nearTurns = budgetsOn(axis).fitting(bounds, left - quarter_);
      const TurnSet farTurns =
          parent.far.turns &
          budgetsOn(parent.far.axis).within(left - std::max<int>(child.bound, least + quarter_));

      Node& node = batch.nodes[count];
      const int turned = indexOf(parent.near.axis);
      multiply(parent.near.position, tables_.turns[turned][child.turn], node.near.position);
      multiply(tables_.inverseTurns[turned][child.turn], parent.far.position, node.far.position);
      node.near.bounds = bounds;
      node.near.turns = nearTurns;
      node.near.axis = axis;
      node.far.bounds = {};
      node.far.turns = farTurns;
      node.far.axis = parent.far.axis;
      node.made = &parent.made;
      node.task = parent.task;
      node.lastMove = parent.moveOf(child.turn);
      count += static_cast<int>(nearTurns != 0) & static_cast<int>(farTurns != 0);
    }
    batch.nodeCount = count;
    probeEnds<false, ProbesPerChild>(batch);
  }

  /// Probes each group that has a possible turn and no bound yet.
  template <bool NodesAreNew, int ProbesPerChild = 0>
  void probeEnds(NodeBatch& batch) {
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
      } else if constexpr (ProbesPerChild > 4) {
        ask(node.near, node.far, kHalfTurns);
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
    batch.endProbes.issue(count, joint_.words(), joint_.levelFor(middleOf(batch)));
    probes_ += count;
  }

  /// Stage 3.
  void pushSurvivors(NodeBatch& batch) {
    const FilterLevel level = joint_.levelFor(middleOf(batch));
    const int left = batch.left;
    for (int i = 0, count = batch.endProbeCount; i < count; ++i) {
      *batch.endAnswers[i] = batch.endProbes.bound(i, level);
    }

    std::array<const Node*, kMostNodes + 1> survivors;
    int count = 0;
    const auto narrow = [&, length = left - quarter_](End& end) {
      return static_cast<int>((end.turns &= budgetsOn(end.axis).fitting(end.bounds, length)) != 0);
    };
    for (Node& node : std::span(batch.nodes.data(), std::exchange(batch.nodeCount, 0))) {
      survivors[count] = &node;
      count += narrow(node.near) & narrow(node.far);
    }
    if (left <= permutationReach_) count = keepIfPermutationsFit({survivors.data(), count}, left);

    const bool withinReach = isWithinReach(batch);
    const bool scores = withinReach && level.distance() == joint_.depth();
    for (const Node* node : std::span(survivors.data(), count)) {
      const int nearTurns = std::popcount(node->near.turns);
      const int farTurns = std::popcount(node->far.turns);
      if (scores) search_->scores[node->task] += nearTurns * farTurns;
      pushByCost(*node, lacksCheapTurn(node->far) || (withinReach && farTurns <= nearTurns), left);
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

  /// Pushes the node once for each cost that the turns of one end have.
  HWY_INLINE void pushByCost(const Node& node, bool changeEnds, int left) {
    const End& near = changeEnds ? node.far : node.near;
    const End& far = changeEnds ? node.near : node.far;
    for (const int cost : budgetsOn(near.axis).costs()) {
      const TurnSet nearTurns = near.turns & budgetsOn(near.axis).ofCost(cost);
      if (nearTurns == 0) continue;
      const TurnSet farTurns = far.turns & budgetsOn(far.axis).fitting(far.bounds, left - cost);
      if (farTurns == 0) continue;
      FrontierNode& pushed = stacks_.push(left - cost);
      pushed.near = near;
      pushed.near.turns = nearTurns;
      pushed.far = far;
      pushed.far.turns = farTurns;
      pushed.made = *node.made;
      pushed.made.moves[node.made->size] = node.lastMove;
      pushed.made.size = node.made->size + 1;
      pushed.task = node.task;
      pushed.nearIsBack = node.lastMove.atBack() != changeEnds;
    }
  }

  const Heuristics& heuristics_;
  const JointDatabase& joint_;
  const Rules& rules_;
  const ProbeTables& tables_ = ProbeTables::instance();
  const std::array<TurnBudgets, kAxisCount> budgets_;
  const bool probesBothFaces_;
  const int quarter_;  // The cost of a quarter turn, which no turn is below.
  const int half_;
  const int permutationReach_;
  const EndMoves noMoves_;

  const TaskSearch* search_ = nullptr;
  const Start* start_ = nullptr;
  Cube position_;  // Of `start_`, with its parity noted.
  Cube inverse_;
  std::uint32_t nextTask_ = 0;
  std::uint64_t probes_ = 0;
  bool stopped_ = false;
  FrontierStacks<FrontierNode, kParentsInBatch> stacks_;
  std::array<NodeBatch, 3> batches_;
};

}  // namespace

std::unique_ptr<Kernel> createKernel(const Heuristics& heuristics, const Rules& rules) {
  return std::make_unique<VectorKernel>(heuristics, rules);
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar {

std::unique_ptr<Kernel> Kernel::create(const Heuristics& heuristics, const Rules& rules) {
  return CUBESTAR_COMPILED_FOR(heuristics.joint.instructionSet(), createKernel)(heuristics, rules);
}

}  // namespace cubestar
#endif
