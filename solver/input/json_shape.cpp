#include "solver/input/json_shape.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <utility>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/forms.hpp"
#include "solver/input/looks.hpp"

namespace cubestar {
namespace {

/// So many values or rows are held back, to see what they are a part of.
constexpr std::size_t kMostHeld = 256;
/// So many entries are held back, since what follows them may say that they are for another puzzle.
constexpr std::size_t kMostFound = 20'000;
/// A repeated key is noticed among so many.
constexpr std::size_t kMostKeys = 100'000;

bool holdsCube(const Field& field) { return likenessToCube(field.text) == Likeness::Strong; }

void refuseIfFor(std::string_view puzzle, Entry& entry) {
  if (!puzzle.empty() && entry.error.empty()) entry.error = otherPuzzleError(puzzle);
}

/// The face that a key such as `u`, `front` or `top` names.
std::optional<Face> faceOfKey(std::string_view key) {
  if (key == "top" || key == "bottom") return key == "top" ? Face::U : Face::D;
  return faceNamed(toUpper(characterAt(key, 0).code));
}

/// The facelets of an object that has a face under each key, and nothing else.
std::optional<std::string> joinedFaces(const Record& object, const FaceletOrder& order) {
  const auto isFace = [](const Field& field) {
    const auto symbols = std::ssize(symbolsOf(field.text, kStickersPerFace));
    return !field.isJson && std::abs(symbols - kStickersPerFace) <= 1;
  };
  if (!object.error.empty() || object.fields.size() > kFaceCount ||
      !std::ranges::all_of(object.fields, isFace))
    return std::nullopt;
  std::vector<Field> faces = object.fields;
  if (std::ranges::all_of(faces,
                          [](const Field& face) { return faceOfKey(face.name).has_value(); })) {
    const auto placeOfCentre = [&](const Field& face) {
      int place = 0;
      while (order[place] != centreOf(faceOfKey(face.name).value_or(Face::U))) ++place;
      return place;
    };
    std::ranges::sort(faces, {}, placeOfCentre);
  }
  std::string text;
  for (const Field& face : faces) text += (text.empty() ? "" : " ") + face.text;
  return formOf(text) == InputFormat::Facelets ? std::optional(text) : std::nullopt;
}

}  // namespace

void JsonShape::open(std::uint64_t line, bool isObject) {
  if (open_.empty()) open_.push_back({.name = options_.column.empty() ? "scramble" : ""});
  const Container& outer = open_.back();
  Container inner = {.name = outer.own.isObject ? outer.key : outer.name,
                     .own = {.line = line, .isObject = isObject}};
  // A list of solutions can be of any length, and holds no cubes to solve.
  inner.ignored = outer.ignored || (inner.name == "solutions" && !namesCubes(inner.name, options_));
  // In a long list of keys, `222` is more likely a number.
  if (!isObject && outer.keyHashes.size() < 20 && puzzleNamed(outer.key) == Puzzle::Other)
    inner.puzzle = outer.key;
  open_.push_back(std::move(inner));
}

void JsonShape::key(const std::string& key) {
  Container& object = open_.back();
  if (object.keyHashes.size() == kMostKeys) object.keyHashes.clear();
  if (!object.keyHashes.insert(std::hash<std::string>()(key)).second) {
    object.own.error = inQuotes(key) + " is in the JSON twice";
  }
  object.key = nameOf(key);
}

void JsonShape::value(std::uint64_t line, Field field) {
  Container& container = open_.back();
  if (container.ignored || (field.isJson && field.text == "null" && container.own.isObject)) return;
  field.name = container.key;
  if (field.name == "sessiondata") return refuseOtherSessions(line, field.text);
  const bool isEvent =
      namesPuzzle(field.name) || (field.name == "id" && namesPuzzle(container.name));
  if (isEvent && puzzleNamed(field.text) == Puzzle::Other) container.puzzle = field.text;
  field.text.resize(std::min(field.text.size(), kLongestText + 1));
  // In a row, a field keeps its number whatever those before it hold.
  const std::size_t nested = std::min(std::exchange(container.nestedSinceValue, 0), kMostHeld);
  if (isInArray(container) && !container.own.isObject && !container.isList)
    container.own.fields.resize(container.own.fields.size() + nested);
  container.own.fields.push_back(std::move(field));
  container.lines.resize(container.own.fields.size(), line);
  if (container.isList || container.own.fields.size() > kMostHeld) makeRows(container);
}

void JsonShape::close() {
  const std::optional<std::string> joined = asOneValue(open_.back());
  if (!joined && isList(open_.back())) makeRows(open_.back());
  settle(open_.back());
  Container closed = std::move(open_.back());
  open_.pop_back();
  for (Found& found : closed.found) refuseIfFor(closed.puzzle, found.entry);
  if (joined && closed.own.isObject) {
    value(closed.own.line, {.text = *joined});
  } else if (joined) {
    std::vector<std::string> elements;
    for (const Field& field : closed.own.fields) {
      const KeptValue element = field.value();
      elements.push_back(element.isJson
                             ? element.text
                             : nlohmann::json(element.text)
                                   .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }
    value(closed.own.line,
          {.text = *joined, .array = fmt::format("[{}]", fmt::join(elements, ","))});
  } else if (!closed.ignored) {
    addRow(std::move(closed.own), std::move(closed.found));
  }
  if (open_.size() > 1) return;

  makeRows(open_[0]);
  flush();
  if (!std::exchange(anyFound_, false)) Layout({}, options_).read({.line = closed.own.line}, sink_);
  open_.clear();
}

// csTimer's export tells the puzzle of each session last, in a string that holds JSON.
void JsonShape::refuseOtherSessions(std::uint64_t line, std::string_view text) {
  const nlohmann::json::json_pointer type("/opt/scrType");
  const auto sessions = nlohmann::json::parse(text, nullptr, false);
  for (const auto& session : sessions.items()) {
    const bool typed =
        sessions.is_object() && session.value().contains(type) && session.value()[type].is_string();
    const std::string puzzle = typed ? session.value()[type] : "";
    if (puzzleNamed(puzzle) != Puzzle::Other) continue;
    const std::string name = "session" + session.key();
    for (Found& found : open_[1].found) refuseIfFor(found.list == name ? puzzle : "", found.entry);
    if (!flushedLists_.contains(name)) continue;
    open_[1].found.push_back({failedEntry(line, name,
                                          fmt::format("the results above for {} are void: {}",
                                                      inQuotes(name), otherPuzzleError(puzzle)))});
  }
}

void JsonShape::abandon() {
  for (Container& container : open_) {
    // The values of a row that breaks off may be only some of it.
    if (!container.own.isObject && isList(container) && !asOneValue(container)) makeRows(container);
  }
  flush();
}

std::optional<std::string> JsonShape::asOneValue(const Container& array) const {
  const std::vector<Field>& fields = array.own.fields;
  if (array.isList || !array.rows.empty() || !array.found.empty()) return std::nullopt;
  if (array.own.isObject) return joinedFaces(array.own, options_.notation.order);
  if (fields.empty()) return array.name == "solution" ? std::optional("") : std::nullopt;
  std::string text = fields[0].text;
  for (std::size_t i = 1; i < fields.size(); ++i) text += ' ' + fields[i].text;
  const auto all = [&](const auto& test) {
    return std::ranges::all_of(fields, test, &Field::text);
  };

  // Stickers may come by faces or by rows, but a whole cube is no part of another value.
  const bool numbers = text.find_first_not_of("0123456789 ") == std::string::npos;
  const std::size_t symbols =
      numbers ? wordsOf(text).size() : symbolsOf(text, kStickerCount).size();
  const bool stickers = (fields.size() > 1 || (numbers && open_.size() > 2 && symbols == 1)) &&
                        symbols <= kStickerCount + 2 &&
                        (numbers || formOf(text) == InputFormat::Facelets);
  const bool face =
      isInArray(array) && fields.size() == 3 && all([](auto& row) { return hasSymbols(row, 3); });
  const bool moves =
      (isInArray(array) || (open_.size() > 2 && array.name != "scrambles")) && all([](auto& move) {
        return !move.empty() && move.size() <= 3 && !contains(move, " ") && !isDigit(move[0]);
      });
  return stickers || face || moves ? std::optional(text) : std::nullopt;
}

bool JsonShape::isInArray(const Container& container) const {
  return &container - open_.data() > 1 && !(&container - 1)->own.isObject;
}

bool JsonShape::isList(const Container& container) const {
  const std::vector<Field>& fields = container.own.fields;
  if (options_.purpose != Purpose::Cubes) return false;
  if (!container.own.isObject && !isInArray(container))
    return open_.size() > 2 || options_.column.empty();
  // What is nothing but cubes, and more of them than a cube and its solution, is no row.
  const auto isNamed = [&](const Field& field) {
    return namesCubes(field.name, options_) || field.name == "solution";
  };
  return options_.column.empty() && fields.size() > 2 && std::ranges::all_of(fields, holdsCube) &&
         std::ranges::none_of(fields, isNamed);
}

void JsonShape::makeRows(Container& list) {
  list.isList = true;
  const std::vector<std::uint64_t> lines = std::exchange(list.lines, {});
  std::vector<Field> fields = std::exchange(list.own.fields, {});
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fields[i].name = list.own.isObject ? "" : list.name;
    list.rows.push_back({.line = lines[i], .fields = {std::move(fields[i])}});
    list.inner.emplace_back();
  }
  if (list.rows.size() >= kMostHeld) settle(list);
  if (list.found.size() >= kMostFound) flush();
}

void JsonShape::addRow(Record row, std::vector<Found> inner) {
  Container& container = open_.back();
  // The members of an object are not alike, so each is judged alone.
  if (container.own.isObject && !container.isList) container.layout.reset();
  ++container.nestedSinceValue;
  container.rows.push_back(std::move(row));
  container.inner.push_back(std::move(inner));
  if (container.own.isObject || container.rows.size() >= kMostHeld ||
      container.inner.back().size() > 1)
    settle(container);
  if (container.found.size() >= kMostFound) flush();
}

void JsonShape::settle(Container& container) {
  if (container.rows.empty()) return;
  if (!container.layout || !container.layout->hasCubes())
    container.layout.emplace(container.rows, options_);
  const Layout& layout = *container.layout;
  const bool certain = layout.isByName() && !container.own.isObject;
  const EntrySink keep = [&](Entry entry) {
    container.found.push_back({std::move(entry), container.name, certain});
  };
  for (std::size_t i = 0; i < container.rows.size(); ++i) {
    Record& row = container.rows[i];
    const bool hasCube =
        layout.hasCubes() && (row.find(layout.cubeKey()) != nullptr || container.inner[i].empty());
    if (hasCube && row.isObject && !layout.isByName() && !container.inner[i].empty() &&
        row.error.empty()) {
      row.error =
          fmt::format("{} and the values inside this object both hold cubes; choose with --column",
                      inQuotes(layout.cubeKey()));
    }
    if (hasCube || !row.error.empty()) layout.read(row, keep);
    // Other moves inside a row that has its cube are of the solve, or of a remark.
    for (Found& found : container.inner[i]) {
      if (!hasCube || (found.certain && row.isObject)) container.found.push_back(std::move(found));
    }
  }
  container.rows.clear();
  container.inner.clear();
}

void JsonShape::flush() {
  std::string_view puzzle;
  for (Container& container : open_) {
    settle(container);
    if (!container.puzzle.empty()) puzzle = container.puzzle;
    for (Found& found : std::exchange(container.found, {})) {
      anyFound_ = true;
      refuseIfFor(puzzle, found.entry);
      if (flushedLists_.size() < kMostHeld) flushedLists_.insert(found.list);
      sink_(std::move(found.entry));
    }
  }
}

}  // namespace cubestar
