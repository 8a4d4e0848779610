#include "solver/search/task_order.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubestar {
namespace {

/// For each corner, and each of its stickers: the edge between that sticker and the next, with the
/// orientation that puts its first sticker beside the corner's.
constexpr auto kEdgesBeside = [] {
  std::array<std::array<Cubie, 3>, kCornerCount> beside{};
  for (int corner = 0; corner < kCornerCount; ++corner) {
    for (int k = 0; k < 3; ++k) {
      for (int edge = 0; edge < kEdgeCount; ++edge) {
        for (const int flip : {0, 1}) {
          if (kEdgeFaces[edge][flip] == kCornerFaces[corner][k] &&
              kEdgeFaces[edge][1 - flip] == kCornerFaces[corner][(k + 1) % 3]) {
            beside[corner][k] = {edge, flip};
          }
        }
      }
    }
  }
  return beside;
}();

/// The same by a corner's byte: the edge that belongs beside each sticker of its place.
constexpr auto kMatchingEdges = [] {
  std::array<std::array<std::uint8_t, 4>, packCubie({0, 3})> matching{};
  for (int corner = 0; corner < kCornerCount; ++corner) {
    for (int twist = 0; twist < 3; ++twist) {
      for (int k = 0; k < 3; ++k) {
        matching[packCubie({corner, twist})][k] = packCubie(kEdgesBeside[corner][(k + twist) % 3]);
      }
    }
  }
  return matching;
}();

/// The mean score of the tasks that share each opening of one end.
class MeanScores {
 public:
  MeanScores(const Plan& plan, const std::vector<std::uint32_t>& scores,
             const std::vector<Opening>& openings, const Opening* Task::*end)
      : first_(openings.data()), end_(end), means_(openings.size()) {
    std::vector<float> counts(openings.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
      means_[plan.tasks()[i].*end - first_] += static_cast<float>(scores[i]);
      ++counts[plan.tasks()[i].*end - first_];
    }
    for (std::size_t i = 0; i < means_.size(); ++i) means_[i] /= std::max(counts[i], 1.0F);
  }

  float operator()(const Task& task) const { return means_[task.*end_ - first_]; }

 private:
  const Opening* first_;
  const Opening* Task::*end_;
  std::vector<float> means_;
};

}  // namespace

int joinedPairs(const Cube& cube) {
  int pairs = 0;
  for (int place = 0; place < kCornerCount; ++place) {
    const auto& matching = kMatchingEdges[cube.cubies[kCornerRow + place]];
    for (int k = 0; k < 3; ++k) {
      const Cubie beside = kEdgesBeside[place][k];
      pairs += static_cast<int>((cube.cubies[beside.piece] ^ packCubie({0, beside.orientation})) ==
                                matching[k]);
    }
  }
  return pairs;
}

// Promise is a logarithm of odds. A random cube has one joined pair and one of 14 moves has two; a
// logistic fit says that each doubles the odds. A task's own score is too small a sample, so those
// of the tasks that share an end with it are added.
std::vector<std::uint32_t> tasksByPromise(const Plan& plan,
                                          const std::vector<std::uint32_t>& scores) {
  constexpr int kGrades = 128;
  constexpr float kGradesPerDoubling = 4;
  const std::vector<Task>& tasks = plan.tasks();
  std::vector<std::uint32_t> order(tasks.size());
  if (tasks.size() == 1 || !plan.hasBothEnds()) {  // Joined pairs say nothing of other goals.
    std::iota(order.begin(), order.end(), 0);
    return order;
  }

  const MeanScores frontMean(plan, scores, plan.fronts(), &Task::front);
  const MeanScores backMean(plan, scores, plan.backs(), &Task::back);

  std::vector<std::uint8_t> ranks(tasks.size());
  std::array<std::uint32_t, kGrades + 1> starts{};
  Cube opened;
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    const Task& task = tasks[i];
    if (i == 0 || task.start != tasks[i - 1].start || task.front != tasks[i - 1].front) {
      opened = task.start->position * task.front->cube;
    }
    auto doublings = static_cast<float>(joinedPairs(task.back->inverse * opened));
    if (!scores.empty()) {
      doublings += std::log2(1 + static_cast<float>(scores[i]) + frontMean(task) + backMean(task));
    }
    ranks[i] = std::max(0, kGrades - 1 - static_cast<int>(doublings * kGradesPerDoubling));
    ++starts[ranks[i] + 1];
  }

  // A counting sort: a comparison sort would take a twentieth of a whole solve.
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (std::uint32_t i = 0; i < tasks.size(); ++i) order[starts[ranks[i]]++] = i;
  return order;
}

}  // namespace cubestar
