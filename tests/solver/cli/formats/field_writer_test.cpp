#include "solver/cli/formats/field_writer.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <random>

namespace cubestar::cli {
namespace {

std::string cell(std::string_view text) {
  std::string out;
  FieldWriter(Format::Csv, out).text("key", text);
  return out;
}

TEST_CASE("fields: the same fields give a JSON object and a CSV row") {
  const auto write = [](Format format) {
    std::string out;
    FieldWriter row(format, out);
    row.number("n", 7).skip(2).word("w", "R U'").seconds("s", 1.25).raw("b", "true").skip().end();
    return out;
  };
  CHECK(write(Format::Json) == "{\"n\":7,\"w\":\"R U'\",\"s\":1.250000,\"b\":true}\n");
  CHECK(write(Format::Csv) == "7,,,R U',1.250000,true,\n");
}

TEST_CASE("fields: cells are quoted, and formulas stay text") {
  CHECK(cell("R U'") == "R U'");
  CHECK(cell("R, \"U\"") == "\"R, \"\"U\"\"\"");
  CHECK(cell("a\nb") == "\"a\nb\"");
  CHECK(cell("R;=1") == "\"R;=1\"");
  CHECK(cell("=1+1") == "'=1+1");
  CHECK(cell("+R") == "'+R");
  CHECK(cell("-R") == "'-R");
  CHECK(cell(" @x") == "' @x");
  CHECK(cell("\t=1") == "\"'\t=1\"");
  CHECK(cell("=A(1,2)") == "\"'=A(1,2)\"");
}

TEST_CASE("fields: any bytes give one line of valid JSON") {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random() % 12, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random());
    std::string out;
    FieldWriter(Format::Json, out).text("input", bytes).end();
    REQUIRE(nlohmann::json::accept(out));
    REQUIRE(out.find('\n') == out.size() - 1);
  }
}

}  // namespace
}  // namespace cubestar::cli
