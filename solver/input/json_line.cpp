#include "solver/input/json_line.hpp"

#include <nlohmann/json.hpp>

#include "common/notation/characters.hpp"
#include "common/notation/notation.hpp"

namespace cubestar {

bool isJsonLine(std::string_view line) {
  const std::size_t open = skipSpaces(line);
  return line.substr(open).starts_with('{') &&
         line.substr(skipSpaces(line, open + 1)).starts_with('"');
}

Record readJsonLine(std::string_view line) {
  nlohmann::json object;
  try {
    object = nlohmann::json::parse(line);
  } catch (const nlohmann::json::parse_error& error) {
    const std::size_t offset = std::min(error.byte - 1, line.size());
    Source(line).fail(offset, offset == line.size()
                                  ? "the JSON object does not end on its line"
                                  : "the JSON goes wrong at " + inQuotes(line.substr(offset)));
  } catch (const nlohmann::json::out_of_range&) {
    throw InputError("a number in the JSON is too large");
  }

  Record record;
  for (const auto& item : object.items()) {
    const std::optional<Field> field = fieldNamed(item.key());
    if (!field || item.value().is_null()) continue;
    if (item.value().is_string()) {
      if (record[*field]) throw InputError(inQuotes(item.key()) + " is in the JSON twice");
      record[*field] = Cell{item.value().get<std::string>()};
    } else if (field == Field::Scramble || field == Field::Input) {
      throw InputError(inQuotes(item.key()) + " in the JSON is not a string");
    }
  }
  return record;
}

std::optional<std::string> withoutSolutionList(std::string_view start) {
  const std::size_t list = start.find(R"(,"solutions":[)");
  if (!isJsonLine(start) || list == std::string_view::npos) return std::nullopt;
  return std::string(start.substr(0, list)) + '}';
}

}  // namespace cubestar
