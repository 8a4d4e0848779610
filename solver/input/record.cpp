#include "solver/input/record.hpp"

#include <utility>

#include "common/cube/move.hpp"
#include "common/notation/characters.hpp"

namespace cubestar {
namespace {

const Cell* cubeCell(const Record& record, InputFormat format) {
  const auto filled = [&](Field field) {
    return record[field] && !trimmed(record[field]->text).empty();
  };
  if (format == InputFormat::Facelets && filled(Field::Facelets)) return &*record[Field::Facelets];
  // A blank cell gives way only to facelets: a column named `cube` may say what puzzle it is.
  for (const Field field : {Field::Scramble, Field::Input, Field::Facelets, Field::Position}) {
    if (!record[field]) continue;
    return !filled(field) && filled(Field::Facelets) ? &*record[Field::Facelets] : &*record[field];
  }
  return nullptr;
}

}  // namespace

std::optional<Field> fieldNamed(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Field>, 14> kNames = {{
      {"scramble", Field::Scramble},
      {"scrambles", Field::Scramble},
      {"input", Field::Input},
      {"facelets", Field::Facelets},
      {"cube", Field::Position},
      {"position", Field::Position},
      {"solution", Field::Solution},
      {"status", Field::Status},
      {"metric", Field::Metric},
      {"goal", Field::Goal},
      {"moves", Field::Allowed},
      {"before", Field::Before},
      {"after", Field::After},
      {"line", Field::Line},
  }};
  const std::string lower = lowerCase(trimmed(name));
  for (const auto& [known, field] : kNames) {
    if (lower == known) return field;
  }
  return std::nullopt;
}

Entry entryOf(const Record& record, InputFormat format, Purpose purpose) {
  const Cell* const cube = cubeCell(record, format);
  if (cube == nullptr) return {.error = R"(this record has no "scramble", "input" or "facelets")"};
  Entry entry = {.text = cube->text, .textColumn = cube->column};

  const std::string status = record[Field::Status] ? record[Field::Status]->text : "";
  if (status == "error") {
    entry.error = "this record is of an earlier error, and holds no cube";
  } else if (trimmed(entry.text).empty()) {
    entry.error = "the field that should hold the cube is empty";
  } else if (purpose == Purpose::CubesAndSolutions) {
    const std::optional<Cell>& solution = record[Field::Solution];
    const bool unsolved =
        status == "timeout" || status == "no_solution" || status == "not_a_solution";
    if (!solution || (unsolved && solution->text.empty())) {
      entry.error = R"(this record has no "solution" to verify)";
    } else {
      entry.solution = solution->text;
      entry.solutionColumn = solution->column;
      const auto asked = [&](Field field) {
        return !status.empty() && record[field] ? record[field]->text : "";
      };
      entry.question = {asked(Field::Metric), asked(Field::Goal), asked(Field::Allowed),
                        asked(Field::Before), asked(Field::After)};
    }
  }
  return entry;
}

Entry failedEntry(std::string_view text, std::string error) {
  constexpr std::size_t kMostKept = 200;
  std::size_t kept = 0;
  while (kept < text.size() && kept < kMostKept) kept += characterAt(text, kept).bytes;
  return {.text = std::string(text.substr(0, kept)) + (kept < text.size() ? "..." : ""),
          .error = std::move(error)};
}

}  // namespace cubestar
