#include "solver/input/lines.hpp"

#include <algorithm>
#include <utility>

#include "common/notation/source.hpp"

namespace cubestar {

const Line* Lines::peek(std::size_t ahead, Wait wait) {
  while (ahead_.size() <= ahead) {
    if (cutLine()) continue;
    const std::optional<std::string> more = ended_ ? std::nullopt : source_(wait);
    if (!more) return nullptr;
    bytes_.erase(0, std::exchange(begin_, 0)).append(*more);
    ended_ = more->empty();
  }
  return &ahead_[ahead];
}

bool Lines::cutLine() {
  if (begin_ < bytes_.size() && std::exchange(afterReturn_, false) && bytes_[begin_] == '\n')
    ++begin_;
  const std::string_view rest = std::string_view(bytes_).substr(begin_, kLongestText + 1);
  const auto isBreak = [](char byte) { return byte == '\n' || byte == '\r'; };
  std::string_view text(rest.begin(), std::ranges::find_if(rest, isBreak));
  const bool closed = text.size() < rest.size();
  const bool goesOn = text.size() > kLongestText;
  if (!closed && !goesOn && (!ended_ || text.empty())) return false;

  begin_ += text.size() + (closed ? 1 : 0);
  afterReturn_ = closed && rest[text.size()] == '\r';
  // Any line may have the mark, since files get joined.
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  ahead_.push_back({goesOn ? number_ : number_++, std::string(text), goesOn});
  return true;
}

void Lines::drop(std::size_t count) {
  for (; count > 0; --count) ahead_.pop_front();
}

std::string Lines::take(std::size_t count) {
  std::string text = std::move(ahead_[0].text);
  for (std::size_t i = 1; i < count; ++i) text.append("\n").append(ahead_[i].text);
  drop(count);
  return text;
}

void Lines::dropWholeLine() {
  for (bool goesOn = true; goesOn && peek() != nullptr; drop()) goesOn = peek()->goesOn;
}

}  // namespace cubestar
