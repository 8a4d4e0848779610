#include "solver/search/two_phase/finder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "solver/search/two_phase/kernel.hpp"

namespace cubestar::two_phase {
namespace {

/// Enough to fill the kernel's batches, yet few enough that a deadline is soon noticed.
constexpr double kMostSequencesInSubtree = 4000;

}  // namespace

Finder::Finder(const Cube& cube, std::uint32_t before, std::shared_ptr<const Frames> frames,
               BestSolutions& best)
    : frames_(std::move(frames)),
      best_(best),
      budgetIncrement_(frames_->front().tables->phases->phaseOne.leastCost()) {
  for (const Frame& frame : *frames_) {
    for (const bool inverted : {false, true}) {
      View view = {&frame, inverted, before,
                   withOtherFlips(frame.symmetry(inverted ? cube.inverse() : cube))};
      const auto isSame = [&](const View& other) {
        return other.cube == view.cube && other.frame->tables == frame.tables;
      };
      if (std::ranges::any_of(views_, isSame)) continue;
      std::ranges::transform(
          frame.tables->phases->phaseOne.all(), view.afterPrimitive.begin(),
          [&](const Primitive& primitive) { return primitive.cube * view.cube; });
      views_.push_back(view);
    }
  }
}

std::uint64_t Finder::work(const std::function<bool()>& goesOn) {
  // Its buffers are kept, since new memory would cost more than a first solution does.
  thread_local const std::unique_ptr<FinderKernel> kernel = FinderKernel::create();
  std::uint64_t probes = 0;
  for (std::optional<Subtree> subtree; goesOn() && (subtree = nextSubtree());) {
    probes += kernel->search(*subtree, best_, goesOn);
  }
  return probes;
}

std::optional<Subtree> Finder::nextSubtree() {
  const std::scoped_lock lock(mutex_);
  while (true) {
    if (subtrees_.empty()) {
      isPastShortHeads_ = nextBudget_ > std::min(2 * budgetIncrement_, best_.limit());
      if (nextBudget_ > best_.limit()) return std::nullopt;
      startRound();
    }
    const Subtree subtree = subtrees_.back();
    subtrees_.pop_back();
    if (!split(subtree)) return subtree;
  }
}

void Finder::startRound() {
  const int budget = std::exchange(nextBudget_, nextBudget_ + budgetIncrement_);
  for (const View& view : views_)
    subtrees_.push_back({&view, Head().followedByCube(view.cube), budget});
  // Heads with a back come off the stack first, since each has several variants for one price.
  for (const View& view : views_) {
    for (const Seam& seam : view.frame->tables->phases->seams) {
      const Primitive& first = seam.cheapest;
      if (first.cost >= budget + budgetIncrement_) continue;
      const Head head = {first.cube, &seam, first.cost, Primitives::finishedWith(first.move.axis)};
      subtrees_.push_back({&view, head, budget});
    }
  }
}

bool Finder::split(const Subtree& subtree) {
  const Primitives& primitives = subtree.view->frame->tables->phases->phaseOne;
  const Head& head = subtree.head;
  if (primitives.sequencesWithin(subtree.budget - head.cost, head.state) <=
      kMostSequencesInSubtree) {
    return false;
  }
  if (!head.hasCube) {
    subtrees_.push_back(
        {subtree.view, head.followedByCube(head.product * subtree.view->cube), subtree.budget});
  }
  for (PrimitiveSet left = primitives.allowedIn(head.state); left != 0; left &= left - 1) {
    const int primitive = std::countr_zero(left);
    const Head longer =
        head.followedBy(primitive, head.product * primitives[primitive].cube, primitives);
    subtrees_.push_back({subtree.view, longer, subtree.budget});
  }
  return true;
}

}  // namespace cubestar::two_phase
