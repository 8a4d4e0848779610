// A record is a byte for each paid move, then for each free move before and each after, with a mark
// between the three. Records sort as strings do.
#include "solver/search/solution_sorter.hpp"

#include <algorithm>
#include <queue>
#include <string_view>
#include <utility>

#include "common/cube/move.hpp"

namespace cubestar {
namespace {

constexpr char kMark = 1;
constexpr int kFirstCode = 2;

std::string_view paidPart(std::string_view record) { return record.substr(0, record.find(kMark)); }

void decode(std::string_view record, Moves& moves) {
  const std::size_t first = record.find(kMark);
  const std::size_t second = record.rfind(kMark);
  moves.clear();
  const auto append = [&](std::string_view codes, bool free) {
    for (const char code : codes) moves.emplace_back(moveWithCode(code - kFirstCode)).free = free;
  };
  append(record.substr(first + 2, second - first - 2), true);
  append(record.substr(0, first), false);
  append(record.substr(second + 1), true);
}

/// Reads the records of one run, a few thousand bytes at a time.
class RunReader {
 public:
  RunReader(const Scratch& scratch, std::uint64_t begin, std::uint64_t end)
      : scratch_(scratch), next_(begin), end_(end) {}

  /// Valid until the next call. Empty at the end of the run.
  std::string_view read() {
    constexpr std::uint64_t kBytesAtOnce = 8192;
    if (buffer_.find('\0', at_) == std::string::npos) {
      buffer_.erase(0, std::exchange(at_, 0));
      const std::size_t size = std::min(kBytesAtOnce, end_ - next_);
      if (size == 0) return {};
      buffer_.resize(buffer_.size() + size);
      scratch_.read(next_, std::as_writable_bytes(std::span(buffer_).last(size)));
      next_ += size;
    }
    const std::string_view record(&buffer_[at_]);
    at_ += record.size() + 1;
    return record;
  }

 private:
  const Scratch& scratch_;
  std::uint64_t next_;
  std::uint64_t end_;
  std::string buffer_;
  std::size_t at_ = 0;
};

}  // namespace

void SolutionSorter::add(const Moves& solution) {
  const auto isPaid = [](Move move) { return !move.free; };
  const auto first = std::ranges::find_if(solution, isPaid);
  const auto last = std::find_if_not(first, solution.end(), isPaid);
  const auto append = [&](auto begin, auto end) {
    for (; begin != end; ++begin) held_ += static_cast<char>(kFirstCode + codeOf(*begin));
  };
  append(first, last);
  // The number of free moves comes first, so that the spelling with the fewest is the one kept.
  held_ += {kMark, static_cast<char>(kFirstCode + (std::ssize(solution) - (last - first)))};
  append(solution.begin(), first);
  held_ += kMark;
  append(last, solution.end());
  held_ += '\0';
  if (held_.size() < room_) return;
  sortHeld();
  if (held_.size() > room_ / 2) spillHeld();
}

void SolutionSorter::sortHeld() {
  std::vector<std::string_view> records;
  for (std::size_t at = 0; at < held_.size(); at += records.back().size() + 1) {
    records.emplace_back(&held_[at]);
  }
  std::ranges::sort(records);
  const auto arePaidAlike = [](auto a, auto b) { return paidPart(a) == paidPart(b); };
  records.erase(std::unique(records.begin(), records.end(), arePaidAlike), records.end());
  records.resize(std::min<std::uint64_t>(records.size(), wanted_));
  std::string sorted;
  for (const std::string_view record : records) sorted.append(record) += '\0';
  held_ = std::move(sorted);
}

void SolutionSorter::spillHeld() {
  if (!scratch_) scratch_ = storage_.scratch();
  scratch_->append(std::as_bytes(std::span(held_)));
  runEnds_.push_back((runEnds_.empty() ? 0 : runEnds_.back()) + held_.size());
  held_.clear();
}

void SolutionSorter::drain(const std::function<bool(const Moves&)>& take) {
  Moves moves;
  sortHeld();
  if (runEnds_.empty()) {
    for (std::size_t at = 0; at < held_.size(); at = held_.find('\0', at) + 1) {
      decode(&held_[at], moves);
      if (!take(moves)) return;
    }
    return;
  }

  if (!held_.empty()) spillHeld();
  std::vector<RunReader> runs;
  runs.reserve(runEnds_.size());
  using Head = std::pair<std::string_view, std::size_t>;
  std::priority_queue<Head, std::vector<Head>, std::greater<>> heads;
  for (std::size_t i = 0; i < runEnds_.size(); ++i) {
    heads.emplace(runs.emplace_back(*scratch_, i == 0 ? 0 : runEnds_[i - 1], runEnds_[i]).read(),
                  i);
  }
  for (std::string last(1, kMark); !heads.empty();) {
    const auto [record, run] = heads.top();
    heads.pop();
    if (paidPart(record) != last) {
      last = paidPart(record);
      decode(record, moves);
      if (!take(moves)) return;
    }
    if (const std::string_view next = runs[run].read(); !next.empty()) heads.emplace(next, run);
  }
}

}  // namespace cubestar
