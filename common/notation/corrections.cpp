#include "common/notation/corrections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/notation/characters.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kMostCorrections = 3;

std::string nameOf(int sticker) {
  constexpr std::array kPlaces = {"top left",    "top middle",    "top right",
                                  "middle left", "centre",        "middle right",
                                  "bottom left", "bottom middle", "bottom right"};
  return fmt::format("{} face, {}", letterOf(kFaces[sticker / kStickersPerFace]),
                     kPlaces[sticker % kStickersPerFace]);
}

/// Tries each slip of a kind in reverse, and keeps those that give a legal cube.
class SlipFinder {
 public:
  explicit SlipFinder(const Symbols& symbols) : symbols_(symbols), given_(coloursOf(symbols)) {}

  std::vector<Correction> find() && {
    if (std::ranges::count(given_, kNoColour) > 0) return {};
    tryChangedStickers();
    tryTurnedFaces();
    if (found_.size() > kMostCorrections) return {};
    // Any edge could be the flipped one, so such swaps are many, and say nothing.
    const std::size_t others = found_.size();
    trySwappedStickers();
    if (found_.size() > kMostCorrections) found_.resize(others);
    return std::move(found_);
  }

 private:
  void tryChangedStickers() {
    for (int model = 0; model < kStickerCount; ++model) {
      // Only a colour that is one short can be the right one.
      if (std::ranges::count(given_, given_[model]) != kStickersPerFace - 1) continue;
      for (int i = 0; i < kStickerCount; ++i) {
        Colours colours = given_;
        colours[i] = given_[model];
        attempt(colours, [&] {
          return fmt::format("{}: {} should probably be {}", nameOf(i), shown(i), shown(model));
        });
      }
      return;
    }
  }

  void tryTurnedFaces() {
    constexpr std::array kTurns = {"a quarter turn clockwise", "a half turn",
                                   "a quarter turn anticlockwise"};
    for (const Face face : kFaces) {
      const int first = kStickersPerFace * indexOf(face);
      Colours colours = given_;
      for (const char* turn : kTurns) {
        const Colours before = colours;
        for (int i = 0; i < kStickersPerFace; ++i)
          colours[first + i] = before[first + 6 - i % 3 * 3 + i / 3];
        attempt(colours, [&] {
          return fmt::format("{} face: its nine stickers probably need {}", letterOf(face), turn);
        });
      }
    }
  }

  void trySwappedStickers() {
    for (int i = 0; i < kStickerCount; ++i) {
      for (int j = i + 1; j < kStickerCount; ++j) {
        Colours colours = given_;
        std::swap(colours[i], colours[j]);
        attempt(colours, [&] {
          return fmt::format("{}, and {}: {} and {} are probably swapped", nameOf(i), nameOf(j),
                             shown(i), shown(j));
        });
      }
    }
  }

  void attempt(const Colours& colours, const auto& advice) {
    const std::optional<Cube> cube = colours == given_ ? std::nullopt : wholeCubeOf(colours);
    if (!cube || std::ranges::count(found_, *cube, &Correction::cube) > 0) return;
    Correction& correction = found_.emplace_back(Correction{.advice = advice(), .cube = *cube});
    for (int i = 0; i < kStickerCount; ++i) {
      if (colours[i] != given_[i]) correction.facelets.push_back(i);
    }
  }

  /// A symbol as it was written, but fit for a message.
  [[nodiscard]] std::string shown(int sticker) const {
    const std::string quoted = inQuotes(symbols_[sticker]);
    return quoted.substr(1, quoted.size() - 2);
  }

  const Symbols& symbols_;
  Colours given_;
  std::vector<Correction> found_;
};

/// Every order that has a name, the commonest first.
const auto& knownOrders() {
  static const auto kOrders = [] {
    std::vector<std::pair<std::string, FaceletOrder>> orders;
    for (const char* name : {"URFDLB", "ULFRBD", "rows", "deepcubea"})
      orders.emplace_back(name, name);
    std::string faces = "URLFDB";
    do {
      orders.emplace_back(faces, faces);
    } while (std::ranges::prev_permutation(faces).found);
    return orders;
  }();
  return kOrders;
}

std::optional<std::string> legalOrderOf(const Colours& colours, const FaceletOrder& given) {
  for (const auto& [name, order] : knownOrders()) {
    Colours reordered{};
    for (int i = 0; i < kStickerCount; ++i) reordered[order[i]] = colours[given[i]];
    if (wholeCubeOf(reordered)) return name;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Correction> correctionsOf(const Symbols& symbols) { return SlipFinder(symbols).find(); }

std::string adviceOn(const Symbols& symbols, const std::optional<FaceletOrder>& order) {
  std::string advice;
  if (const auto name = order ? legalOrderOf(coloursOf(symbols), *order) : std::nullopt) {
    advice = "; it is a legal cube with --facelet-order " + *name;
  }
  for (const Correction& correction : correctionsOf(symbols)) {
    advice += (advice.empty() ? "; " : "; or ") + correction.advice;
  }
  return advice;
}

}  // namespace cubestar
