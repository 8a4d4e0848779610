#include "solver/input/record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "common/notation/characters.hpp"
#include "solver/input/looks.hpp"

namespace cubestar {
namespace {

/// The first of these that a record has holds its cube. The last two have other meanings too.
constexpr std::array<std::string_view, 6> kCubeNames = {"scramble", "scrambles", "input",
                                                        "facelets", "cube",      "position"};
constexpr auto kSureNames = std::span(kCubeNames).first<4>();

/// What the values of one field look like, over the first records.
struct Tally {
  std::string key;
  std::string name;
  int cubes = 0;
  int slightCubes = 0;
  int puzzles = 0;
};

std::vector<Tally> tallyOf(std::span<const Record> sample) {
  constexpr std::size_t kMostFields = 1000;
  std::vector<Tally> tallies;
  for (const Record& record : sample) {
    for (std::size_t i = 0; i < std::min(record.fields.size(), kMostFields); ++i) {
      const Field& field = record.fields[i];
      const std::string key = record.isObject ? field.name : std::to_string(i + 1);
      auto tally = std::ranges::find(tallies, key, &Tally::key);
      if (tally == tallies.end()) tally = tallies.insert(tally, {key, field.name});
      const Likeness likeness = likenessToCube(field.text);
      tally->cubes += likeness == Likeness::Strong ? 1 : 0;
      tally->slightCubes += likeness == Likeness::Slight ? 1 : 0;
      // In one record alone, `222` may be any number, and `4x4 next` a remark.
      const bool doubtful = sample.size() == 1 && !namesPuzzle(field.name) &&
                            (contains(trimmed(field.text), " ") ||
                             (!field.name.empty() && std::ranges::all_of(field.text, isDigit)));
      tally->puzzles += !doubtful && puzzleNamed(field.text) != Puzzle::Unknown ? 1 : 0;
    }
  }
  return tallies;
}

/// The fields that hold cubes. One with a few moves in its remarks does not.
std::vector<Tally> holdersAmong(std::vector<Tally> tallies) {
  int most = 0;
  for (const Tally& tally : tallies) most = std::max(most, tally.cubes);
  std::erase_if(tallies,
                [&](const Tally& tally) { return tally.cubes == 0 || 2 * tally.cubes < most; });
  return tallies;
}

/// The usual name under which the cubes are, if any. A position may be a slot, such as `FR`, so a
/// slight likeness to cubes yields to a rival field that holds them.
std::string_view cubeNameAmong(const std::vector<Tally>& tallies, bool hasRival,
                               const InputOptions& options) {
  for (const std::string_view name : kCubeNames) {
    const auto tally = std::ranges::find(tallies, name, &Tally::name);
    if (tally == tallies.end()) continue;
    if (namesCubes(name, options) || tally->cubes > 0 || (tally->slightCubes > 0 && !hasRival))
      return name;
  }
  return "";
}

bool isMostlyPuzzles(const Tally& tally, int records) {
  return 2 * tally.puzzles > records && tally.name != "goal";
}

/// The puzzle is in a column so named, or in one of little else than puzzles.
const Tally* puzzlesAmong(const std::vector<Tally>& tallies, int records) {
  const auto score = [&](const Tally& tally) {
    if (namesPuzzle(tally.name)) return 1 + 2 * tally.puzzles;
    return isMostlyPuzzles(tally, records) ? tally.puzzles : 0;
  };
  const auto best = std::ranges::max_element(tallies, {}, score);
  return best != tallies.end() && score(*best) > 0 ? &*best : nullptr;
}

}  // namespace

const Field* Record::find(std::string_view key) const {
  if (key.empty()) return nullptr;
  std::size_t number = 0;
  const char* const end = key.data() + key.size();
  const bool isNumber = !isObject && std::from_chars(key.data(), end, number).ptr == end;
  if (isNumber) return number - 1 < fields.size() ? &fields[number - 1] : nullptr;
  const auto named = std::ranges::find(fields, key, &Field::name);
  return named == fields.end() ? nullptr : &*named;
}

std::string_view Record::operator[](std::string_view key) const {
  const Field* const field = find(key);
  return field == nullptr ? std::string_view() : field->text;
}

std::string nameOf(std::string_view heading) { return lowerCase(trimmed(heading)); }

bool namesCubes(std::string_view name, const InputOptions& options) {
  return std::ranges::count(kSureNames, name) > 0 ||
         (!name.empty() && !isDigit(name[0]) && name == nameOf(options.column));
}

bool namesPuzzle(std::string_view name) {
  return name.starts_with("puzzle") || name.starts_with("event") || name.ends_with("type");
}

std::string otherPuzzleError(std::string_view puzzle) {
  return fmt::format("this scramble is for {}; only the 3x3x3 is solved", inQuotes(puzzle));
}

Layout::Layout(std::span<const Record> sample, const InputOptions& options)
    : options_(&options), cube_(nameOf(options.column)) {
  const std::vector<Tally> tallies = tallyOf(sample);
  const auto named = [&](std::string_view name) {
    const auto tally = std::ranges::find(tallies, name, &Tally::name);
    return tally == tallies.end() ? nullptr : &*tally;
  };
  std::vector<Tally> holders = holdersAmong(tallies);
  if (named("solution") != nullptr) solution_ = "solution";
  const bool verifying = options.purpose == Purpose::CubesAndSolutions;
  if (holders.size() > 1 || verifying)
    std::erase_if(holders, [](const Tally& tally) { return tally.name == "solution"; });

  // The results of cubestar may have other cubes among their kept fields.
  if (cube_.empty() && named("input") != nullptr && named("status") != nullptr &&
      named("line") != nullptr)
    cube_ = "input";
  const bool hasRival = !verifying && !holders.empty() && holders[0].name != "solution";
  if (cube_.empty()) cube_ = cubeNameAmong(tallies, hasRival, options);
  byName_ = !cube_.empty();
  if (!options.column.empty() && std::ranges::none_of(sample, [&](const Record& each) {
        return each.find(cube_) != nullptr;
      })) {
    doubt_ =
        fmt::format("there is no column or key {}, which --column names", inQuotes(options.column));
    cube_.clear();
  } else if (cube_.empty() && holders.empty()) {
    doubt_ =
        R"(this record has no "scramble", "input" or "facelets", nor other cubes; name their field with --column)";
  } else if (cube_.empty()) {
    cube_ = holders[0].key;
    // A cube and its solution come in that order if they are all there is.
    const bool pair = verifying && solution_.empty() && tallies.size() == 2 && !sample[0].isObject;
    if (holders.size() > 1 && !pair) {
      const auto show = [](const Tally& tally) {
        return tally.name.empty() ? tally.key : inQuotes(tally.name);
      };
      doubt_ = fmt::format("the columns {} and {} both hold cubes; choose with --column",
                           show(holders[0]), show(holders[1]));
    }
  }
  std::erase_if(holders, [&](const Tally& tally) {
    return tally.key == cube_ || tally.name == cube_ || namesCubes(tally.name, options);
  });
  if (solution_.empty() && holders.size() == 1) solution_ = holders[0].key;

  if (const Tally* const puzzles = puzzlesAmong(tallies, sample.size())) {
    puzzle_ = puzzles->key;
    puzzlesAreKnown_ = isMostlyPuzzles(*puzzles, sample.size()) && namesPuzzle(puzzles->name) &&
                       !puzzles->name.ends_with("type");
  }
}

std::string Layout::faultOf(const Record& record) const {
  if (!record.error.empty()) return record.error;
  if (!doubt_.empty()) return doubt_;
  for (const std::string& name : {cube_, solution_}) {
    if (!name.empty() && std::ranges::count(record.fields, name, &Field::name) > 1) {
      return fmt::format("there are two columns for {}; choose with --column", inQuotes(name));
    }
  }
  for (const std::string& name : options_->keep) {
    if (!record.isObject && record.find(nameOf(name)) == nullptr) {
      return fmt::format("there is no column {}, which --keep names", inQuotes(name));
    }
  }
  const std::string_view puzzle = trimmed(record[puzzle_]);
  const Puzzle kind = puzzle.empty() ? Puzzle::ThreeByThree : puzzleNamed(puzzle);
  if (kind == Puzzle::Other || (kind == Puzzle::Unknown && puzzlesAreKnown_))
    return otherPuzzleError(puzzle);
  if (record["status"] == "error") return "this record is of an earlier error, and holds no cube";
  return "";
}

void Layout::read(const Record& record, const EntrySink& sink) const {
  // The solved cube has an empty scramble, but it has facelets.
  const bool wantsFacelets =
      trimmed(record[cube_]).empty() ||
      (options_->notation.format == InputFormat::Facelets && options_->column.empty());
  const Field* const cube =
      record.find(wantsFacelets && !trimmed(record["facelets"]).empty() ? "facelets" : cube_);
  Entry entry = {.line = record.line, .error = faultOf(record)};
  if (cube != nullptr) {
    entry.text = cube->text;
    entry.textColumn = cube->column;
  }
  for (const std::string& name : options_->keep) {
    const Field* const field = record.find(nameOf(name));
    entry.kept.push_back(field != nullptr ? field->value() : KeptValue{"null", true});
  }
  if (entry.error.empty() && trimmed(entry.text).empty())
    entry.error = "the field that should hold the cube is empty";
  if (entry.error.empty() && cube->isJson)
    entry.error = "the field that should hold the cube is not a string";
  if (!entry.error.empty()) return sink(std::move(entry));

  if (options_->purpose == Purpose::CubesAndSolutions) {
    const Field* const solution = record.find(solution_);
    const std::string_view status = record["status"];
    const bool unsolved =
        status == "timeout" || status == "no_solution" || status == "not_a_solution";
    if (solution == nullptr || solution->isJson || (unsolved && solution->text.empty())) {
      entry.error = R"(this record has no "solution" to verify)";
    } else {
      entry.solution = solution->text;
      entry.solutionColumn = solution->column;
    }
    // Other programs' records have a status too, and a count of their moves.
    const bool isOwn = !status.empty() && record.find("input") != nullptr;
    const auto asked = [&](std::string_view name) {
      return std::string(isOwn ? record[name] : "");
    };
    entry.question = {asked("metric"), asked("goal"), asked("moves"), asked("before"),
                      asked("after")};
    return sink(std::move(entry));
  }
  splitAtBars(std::move(entry), sink);
}

}  // namespace cubestar
