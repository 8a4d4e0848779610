// The readers of the parts of a question: move sets, goals, cubes with blanks and solutions.
#include <algorithm>
#include <random>

#include "common/cube/cube.hpp"
#include "common/cube/orientation.hpp"
#include "tests/common/notation/refusal.hpp"

namespace cubestar {
namespace {

using doctest::Contains;

const std::string kCross = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";

TEST_CASE("notation: a set of moves keeps its layers and spelling") {
  CHECK(toString(readMoveSet("R r U M")) == "U R r M");
  CHECK(toString(readMoveSet("Rw U2")) == "U2 Rw");
  CHECK(toString(readMoveSet("x y")) == "y x");
  for (const char* text : {"RU", "<R, U>", "\u27E8R,U'\u27E9", "{R,U R2}"}) {
    CHECK(toString(readMoveSet(text)) == "U R");
  }
  CHECK_THROWS_WITH(readMoveSet("(R U)2"), Contains("no groups"));
  CHECK_THROWS_WITH(readMoveSet("R4 U"), Contains("counts"));
  CHECK_THROWS_WITH(readMoveSet("R Q"), Contains("column 3"));
}

TEST_CASE("notation: a goal is a name, a position or a mask") {
  CHECK(readGoal("F2L").name() == "f2l");
  CHECK(readGoal(" DR ").name() == "dr");
  CHECK(readGoal("F2 L") == Goal(readCube("F2 L")));
  CHECK(readGoal(toFacelets(readCube("B"))) == Goal(readCube("B")));

  std::string marked = kCross;
  std::ranges::replace(marked, '-', '?');
  CHECK(readGoal(marked).mask() == readGoal("cross").mask());
  CHECK(readGoal("   ---\n   -U-\n   ---\n------------\n-L--F--R--B-\n-L--F--R--B-\n"
                 "   -D-\n   DDD\n   -D-\n")
            .mask() == readGoal("cross").mask());
  CHECK(toString(readGoal("#########" + std::string(44, 'a') + "\u00E9")) ==
        "bbbbbbbbb" + std::string(44, 'a') + "c");

  for (const std::string& text : {std::string("htr"), std::string("R U"), marked,
                                  "U1U1U1U1U" + std::string(45, 'R'), std::string(54, '-')}) {
    CHECK(readGoal(toString(readGoal(text))) == readGoal(text));
  }
}

TEST_CASE("notation: what is no goal is refused") {
  for (const char* name : {"pll", "crosss", "LSE", "zbll", "LL", "F3L", "2x2x2", "f2l-1"}) {
    CHECK_THROWS_WITH(readGoal(name), Contains("the names are cross, xcross"));
  }
  CHECK_THROWS_WITH(readGoal(kCross.substr(1)), Contains("has 53"));
  CHECK_THROWS_WITH(readGoal(kCross + "-"), Contains("has 55"));
  CHECK_THROWS_WITH(readGoal("R U Q"), Contains("column 5"));
  CHECK_THROWS_WITH(readGoal(toFacelets(Cube()).replace(0, 1, "R")), Contains("impossible cube"));
}

TEST_CASE("notation: a cube with blanks is some legal cube that shows the rest") {
  std::mt19937_64 random(3);
  for (int i = 0; i < 500; ++i) {
    std::string text = toFacelets(randomCube(random));
    for (int blanks = i % 100; blanks > 0; --blanks) {
      if (const int sticker = randomBelow(54, random); sticker % 9 != 4) text[sticker] = '-';
    }
    const Position position = readPosition(text);
    CHECK(isSolvable(position.cube));
    CHECK(toFacelets(position) == text);
  }
  checkRefused(kCross, "has blanks");
}

TEST_CASE("notation: blanks hide a fault only if it can lie under them") {
  const auto changed = [](std::initializer_list<std::pair<int, char>> changes) {
    std::string text = toFacelets(Cube());
    for (const auto& [sticker, symbol] : changes) text[sticker] = symbol;
    return text;
  };
  CHECK_THROWS_WITH(readPosition(changed({{7, 'F'}, {19, 'U'}, {5, '?'}})),
                    "impossible cube: an edge is flipped");
  CHECK(readPosition(changed({{7, 'F'}, {19, 'U'}, {5, '?'}, {10, '-'}})).blanks.count() == 2);
  CHECK_THROWS_WITH(readPosition(changed({{10, 'F'}, {19, 'R'}, {0, '-'}})), Contains("swapped"));
  CHECK_THROWS_WITH(readPosition(changed({{4, '-'}})), Contains("the centre of U is blank"));
  CHECK_THROWS_WITH(readPosition(changed({{5, '-'}, {10, 'D'}, {27, '-'}})),
                    Contains("some edge twice"));
}

TEST_CASE("notation: a solution keeps its layers, and its free moves") {
  const auto read = [](const char* text, bool first, bool last) {
    return toString(readSolution(text, first, last));
  };
  CHECK(read("(y) r (M) Rw (U2) (3s*)", true, true) == "(y) r M Rw (U2)");
  CHECK(read("(y) R (U2)", true, false) == "(y) R U2");
  CHECK(read("(y) R (U2)", false, true) == "y R (U2)");
  CHECK(read("(R U)2 (F)'", true, true) == "R U R U F'");
  CHECK(read("() (U) (0f*)", true, true) == "(U)");
  CHECK(read("(U)", false, true) == "(U)");
  for (const char* text : {"B (19f)", "B (7qs*)", "B (5a)", "B (12aq*)", "B (23c*)", "B (7 ATM)"}) {
    CHECK(read(text, true, true) == "B");
  }
  CHECK(isSolved(readCube("(0aq*)")));
}

TEST_CASE("notation: in NISS, moves in parentheses come last and inverted") {
  CHECK(toString(readNissSolution("D (F2 L') B (U) R")) == "D B R U' L F2");
  // Each side holds the cube in its own way.
  for (const auto& [normal, onInverse] : {std::pair{"x U r", "M F y R"}, {"S' D", "Uw2 z B E"}}) {
    const Moves solution = readNissSolution(std::string("(") + onInverse + ") " + normal);
    CHECK(Cube(solution) == Cube(readMoves(normal)) * Cube(readMoves(onInverse)).inverse());
  }
}

}  // namespace
}  // namespace cubestar
