// A subtree goes through three stages. Each asks for many reads of memory before it uses the first.
//
//   1. scan            Make every head, and keep the few that the filter of phase one lets through.
//   2. descendToH      Follow the table of phase one from each of those, by every shortest way.
//   3. searchWithinH   Look for an end that is cheap enough. Most cubes in H take a single probe.
#include "solver/search/two_phase/kernel.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/simd/instruction_set.hpp"
#include "common/simd/targets.hpp"
#include "solver/search/two_phase/buffers.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/search/two_phase/kernel.cpp"
#include <hwy/foreach_target.h>

#include "solver/search/two_phase/coset-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cubestar::HWY_NAMESPACE {
namespace {

using two_phase::BestSolutions, two_phase::Buffer, two_phase::kNoParent, two_phase::kNoPrimitive,
    two_phase::Leaf, two_phase::PhaseNode, two_phase::CosetKey, two_phase::Head,
    two_phase::PhaseOneLayout, two_phase::Phases, two_phase::Primitive, two_phase::Primitives,
    two_phase::PrimitiveSet, two_phase::PhaseTables;

constexpr std::uint32_t kProbesPerBatch = 256;
/// A cube that is nearly solved can have a vast number of ends, and a deadline must not wait for
/// all.
constexpr std::uint32_t kWidestLevel = 20'000;

/// Phase two goes beyond its table by no more than so many sequences: if the end of one cube in H
/// is farther than that, another's is sooner found. It goes farther as the heads grow longer, since
/// a symmetric cube leads to the same few cubes in H again and again.
int reachBeyondTable(const Phases& phases, int budget) {
  const double heads = phases.phaseOne.sequencesWithin(budget - phases.phaseOne.leastCost());
  return phases.phaseTwo.reachOf(std::clamp(heads, 100.0, 5000.0));
}

class TwoPhaseKernel : public two_phase::FinderKernel {
 public:
  std::uint64_t search(const two_phase::Subtree& subtree, BestSolutions& best,
                       const std::function<bool()>& goesOn) override {
    subtree_ = &subtree;
    best_ = &best;
    tables_ = subtree.view->frame->tables.get();
    phases_ = tables_->phases.get();
    cosets_ = reinterpret_cast<const std::uint64_t*>(tables_->cosets->bytes().data());
    members_ = reinterpret_cast<const std::uint8_t*>(tables_->members->bytes().data());
    memberRadius_ = members_[0];
    probes_ = heads_.size = leaves_.size = nodes_.size = arrivals_.size = 0;

    if (subtree.head.cost < subtree.budget) {
      scan(subtree.head);
      keepLeavesInFilter();
    } else {
      keepWhole(subtree.head);
    }
    if (descendToH(goesOn)) searchWithinH(goesOn);
    return probes_;
  }

 private:
  std::uint16_t remember(const Head& head) {
    *heads_.roomFor(1) = head;
    return static_cast<std::uint16_t>(heads_.size++);
  }

  /// What a last primitive multiplies the head's product by.
  [[nodiscard]] const Cube& lastFactor(const Head& head, int primitive) const {
    return head.hasCube ? phases_->phaseOne[primitive].cube
                        : subtree_->view->afterPrimitive[primitive];
  }

  void scan(const Head& head) {
    const Primitives& primitives = phases_->phaseOne;
    if (!head.hasCube) scan(head.followedByCube(productOf(head.product, subtree_->view->cube)));
    const PrimitiveSet lastPrimitives = primitives.costingAtLeast(subtree_->budget - head.cost);
    if (const PrimitiveSet last = primitives.allowedIn(head.state) & lastPrimitives)
      probeLeaves(head, last);
    for (PrimitiveSet left = primitives.allowedIn(head.state) & ~lastPrimitives; left != 0;
         left &= left - 1) {
      const int primitive = std::countr_zero(left);
      scan(head.followedBy(primitive, productOf(head.product, primitives[primitive].cube),
                           primitives));
    }
  }

  void probeLeaves(const Head& head, PrimitiveSet primitives) {
    if (leaves_.size >= kProbesPerBatch) keepLeavesInFilter();
    const std::uint16_t number = remember(head);
    const PhaseOneLayout layout = tables_->phaseOne;
    const Cube product = head.product;
    Leaf* leaf = leaves_.roomFor(two_phase::kMostPrimitives);
    for (; primitives != 0; primitives &= primitives - 1) {
      const int primitive = std::countr_zero(primitives);
      const CosetKey key =
          phases_->keys.keyOf(cosetOf(productOf(product, lastFactor(head, primitive))));
      __builtin_prefetch(cosets_ + layout.filterWordOf(key.value));
      *leaf++ = {key.value, number, static_cast<std::uint8_t>(primitive),
                 static_cast<std::uint8_t>(key.symmetry)};
    }
    leaves_.endAt(leaf);
  }

  void keepLeavesInFilter() {
    const PhaseOneLayout layout = tables_->phaseOne;
    std::uint32_t kept = 0;
    for (std::uint32_t i = 0; i < leaves_.size; ++i) {
      const Leaf leaf = leaves_[i];
      leaves_[kept] = leaf;
      kept += cosets_[layout.filterWordOf(leaf.key)] >> leaf.key % 64 & 1;
    }
    probes_ += std::exchange(leaves_.size, 0);

    PhaseNode* node = nodes_.roomFor(kept);
    for (std::uint32_t i = 0; i < kept; ++i) {
      const Leaf leaf = leaves_[i];
      const Head& head = heads_[leaf.head];
      __builtin_prefetch(cosets_ + layout.homeOf(leaf.key));
      *node++ = {
          productOf(head.product, lastFactor(head, leaf.primitive)),
          leaf.key,
          kNoParent,
          leaf.head,
          static_cast<std::int16_t>(head.cost + phases_->phaseOne[leaf.primitive].cost),
          0,
          head.hasCube ? phases_->phaseOne.after(head.state, leaf.primitive) : Primitives::kStart,
          leaf.primitive,
          leaf.symmetry};
    }
    nodes_.endAt(node);
  }

  /// For a head that has spent its budget before its first primitive.
  void keepWhole(const Head& head) {
    const Cube cube = head.hasCube ? head.product : productOf(head.product, subtree_->view->cube);
    const CosetKey key = phases_->keys.keyOf(cosetOf(cube));
    *nodes_.roomFor(1) = {cube,
                          key.value,
                          kNoParent,
                          remember(head),
                          static_cast<std::int16_t>(head.cost),
                          0,
                          Primitives::kStart,
                          kNoPrimitive,
                          static_cast<std::uint8_t>(key.symmetry)};
    ++nodes_.size;
  }

  /// Whether to follow a head that ends at this distance from H. What is nearer than the radius
  /// was followed from a shorter head, unless the head ends with the cube.
  [[nodiscard]] bool isWorthFollowing(const PhaseNode& node, int distance) {
    const int total = node.cost + distance;
    const int most = subtree_->budget + tables_->phaseOne.radius;
    const bool endsWithCube = node.state == Primitives::kStart;
    return distance >= 0 && total <= std::min(most, best_->limit()) &&
           (endsWithCube || total > most - phases_->phaseOne.leastCost());
  }

  /// The nodes are a queue, so each is prefetched a whole level before it is read. False if
  /// `goesOn` ended it.
  bool descendToH(const std::function<bool()>& goesOn) {
    constexpr std::uint32_t kNodesBetweenQuestions = 8192;
    const Primitives& primitives = phases_->phaseOne;
    const PhaseOneLayout layout = tables_->phaseOne;
    for (std::uint32_t i = 0; i < nodes_.size; ++i) {
      if ((i + 1) % kNodesBetweenQuestions == 0 && !goesOn()) return false;
      PhaseNode* child = nodes_.roomFor(two_phase::kMostPrimitives);
      const PhaseNode node = nodes_[i];
      const PhaseOneLayout::Entry entry = cosets_[layout.slotOf(node.place, cosets_)];
      const int distance = PhaseOneLayout::distanceOf(entry);
      if (node.parent == kNoParent ? !isWorthFollowing(node, distance)
                                   : distance != node.distance) {
        continue;
      }
      if (distance == 0) {
        *arrivals_.roomFor(1) = i;
        ++arrivals_.size;
      }
      const PrimitiveSet allowed = primitives.allowedIn(node.state);
      for (PrimitiveSet left = PhaseOneLayout::primitivesOf(entry); left != 0; left &= left - 1) {
        const int primitive = phases_->keys.preimageOf(std::countr_zero(left), node.symmetry);
        const Cube cube = productOf(node.cube, primitives[primitive].cube);
        const CosetKey key = phases_->keys.keyOf(cosetOf(cube));
        __builtin_prefetch(cosets_ + layout.homeOf(key.value));
        *child = {cube,
                  key.value,
                  i,
                  node.head,
                  static_cast<std::int16_t>(node.cost + primitives[primitive].cost),
                  static_cast<std::int16_t>(distance - primitives[primitive].cost),
                  primitives.after(node.state, primitive),
                  static_cast<std::uint8_t>(primitive),
                  static_cast<std::uint8_t>(key.symmetry)};
        child += allowed >> primitive & 1;
      }
      nodes_.endAt(child);
    }
    probes_ += nodes_.size;
    return true;
  }

  /// Takes a few cubes at a time, since a solution lowers the limit for all that follow.
  void searchWithinH(const std::function<bool()>& goesOn) {
    firstInH_ = nodes_.size;
    const int farthest = memberRadius_ + reachBeyondTable(*phases_, subtree_->budget);
    double expectedProbes = 0;
    for (std::uint32_t i = 0; i < arrivals_.size; ++i) {
      const PhaseNode arrival = nodes_[arrivals_[i]];
      const int spare = std::min(best_->limit() - arrival.cost, farthest);
      const std::uint32_t before = nodes_.size;
      PhaseNode* node = nodes_.roomFor(two_phase::kMostPrimitives);
      if (const two_phase::Seam* seam = heads_[arrival.head].seam; seam == nullptr) {
        node = addInH(node, arrival.cube, arrivals_[i], kNoPrimitive, Primitives::kStart,
                      arrival.cost, spare);
      } else {
        for (int number = 0; const Primitive& variant : seam->variants) {
          node = addInH(node, productOf(variant.cube, arrival.cube), arrivals_[i], number++,
                        Primitives::kStart, arrival.cost + variant.cost, spare - variant.cost);
        }
      }
      nodes_.endAt(node);
      expectedProbes += (nodes_.size - before) *
                        phases_->phaseTwo.sequencesWithin(std::max(spare - memberRadius_, 0));
      if (expectedProbes < kProbesPerBatch && i + 1 < arrivals_.size) continue;
      expandInH();
      if (i + 1 < arrivals_.size && !goesOn()) return;
      expectedProbes = 0;
    }
  }

  /// Writes a node at `end`, unless its corners rule it out, and returns the new end.
  HWY_INLINE PhaseNode* addInH(PhaseNode* end, const Cube& cube, std::uint32_t parent,
                               int primitive, Primitives::State state, int cost, int spare) {
    const two_phase::CornerOrders::Facts corners = phases_->corners.factsOf(cube);
    *end = {cube,
            0,
            parent,
            0,
            static_cast<std::int16_t>(cost),
            static_cast<std::int16_t>(spare),
            state,
            static_cast<std::uint8_t>(primitive),
            corners.symmetry};
    return end + static_cast<int>(corners.distance <= spare);
  }

  /// Goes a level at a time: first it asks for the level's cells, and then it reads them.
  void expandInH() {
    const Primitives& primitives = phases_->phaseTwo;
    const two_phase::PhaseTwoLayout layout = tables_->phaseTwo;
    for (std::uint32_t first = firstInH_, last = 0; first < nodes_.size; first = last) {
      last = nodes_.size;
      for (std::uint32_t i = first; i < last; ++i) {
        PhaseNode& node = nodes_[i];
        node.place = layout.cellOf(renamed(node.cube, phases_->corners.renaming(node.symmetry)));
        __builtin_prefetch(members_ + node.place);
      }
      for (std::uint32_t i = first; i < last; ++i) {
        const int bound = two_phase::PhaseTwoLayout::distanceOf(members_[nodes_[i].place]);
        int spare = std::min<int>(nodes_[i].distance, best_->limit() - nodes_[i].cost);
        if (std::min(bound, memberRadius_ + 1) > spare) continue;
        // Well within the radius a cell is seldom another cube's, so only shortest ways are tried.
        if (bound < memberRadius_ - primitives.leastCost()) spare = bound;
        const PhaseNode node = nodes_[i];
        if (isSolved(node.cube)) {
          best_->offer(solutionAt(i), subtree_->view->before);
          continue;
        }
        if (nodes_.size - last > kWidestLevel) break;
        PhaseNode* child = nodes_.roomFor(two_phase::kMostPrimitives);
        for (PrimitiveSet left = primitives.allowedIn(node.state); left != 0; left &= left - 1) {
          const int primitive = std::countr_zero(left);
          child =
              addInH(child, productOf(node.cube, primitives[primitive].cube), i, primitive,
                     primitives.after(node.state, primitive),
                     node.cost + primitives[primitive].cost, spare - primitives[primitive].cost);
        }
        nodes_.endAt(child);
      }
    }
    probes_ += nodes_.size - firstInH_;
    nodes_.size = firstInH_;
  }

  /// The moves that solve the cube as it was given.
  std::vector<AxialMove> solutionAt(std::uint32_t at) {
    std::vector<AxialMove> moves;  // The front and the middle, backwards at first.
    for (; nodes_[at].parent >= firstInH_; at = nodes_[at].parent) {
      moves.push_back(phases_->phaseTwo[nodes_[at].primitive].move);
    }
    const int variant = nodes_[at].primitive;
    for (at = nodes_[at].parent; nodes_[at].parent != kNoParent; at = nodes_[at].parent) {
      moves.push_back(phases_->phaseOne[nodes_[at].primitive].move);
    }
    std::ranges::reverse(moves);
    Head head = heads_[nodes_[at].head];
    if (nodes_[at].primitive != kNoPrimitive)
      head = head.followedBy(nodes_[at].primitive, {}, phases_->phaseOne);
    return solutionOf(*subtree_->view, head, variant, moves);
  }

  const two_phase::Subtree* subtree_ = nullptr;
  BestSolutions* best_ = nullptr;
  const PhaseTables* tables_ = nullptr;
  const Phases* phases_ = nullptr;
  const std::uint64_t* cosets_ = nullptr;
  const std::uint8_t* members_ = nullptr;
  int memberRadius_ = 0;
  std::uint64_t probes_ = 0;

  Buffer<Head> heads_;
  Buffer<Leaf> leaves_;
  Buffer<PhaseNode> nodes_;         // Those of phase one, and then those of phase two.
  Buffer<std::uint32_t> arrivals_;  // The nodes of phase one that are in H.
  std::uint32_t firstInH_ = 0;
};

}  // namespace

std::unique_ptr<two_phase::FinderKernel> createTwoPhaseKernel() {
  return std::make_unique<TwoPhaseKernel>();
}

}  // namespace cubestar::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubestar::two_phase {

std::unique_ptr<FinderKernel> FinderKernel::create() {
  return CUBESTAR_COMPILED_FOR(chosenInstructionSet(), createTwoPhaseKernel)();
}

}  // namespace cubestar::two_phase
#endif
