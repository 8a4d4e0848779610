#include <utility>

#include "common/cube/cube.hpp"
#include "common/cube/step_table.hpp"
#include "common/notation/source.hpp"
#include "tests/common/notation/refusal.hpp"

namespace cubestar {
namespace {

using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

void checkMoves(Pairs pairs) {
  for (const auto& pair : pairs) {
    CAPTURE(pair.first);
    CHECK(toString(readMoves(pair.first)) == pair.second);
  }
}

void checkRefusals(Pairs pairs) {
  for (const auto& pair : pairs) checkRefused(pair.first, pair.second);
}

TEST_CASE("notation: face turns are read as they are written") {
  CHECK((readMoves("F D2 L'") == Moves{{Face::F, 1}, {Face::D, 2}, {Face::L, 3}}));
  std::mt19937_64 random(1);
  for (int length = 1; length < 300; ++length) {
    const Moves moves = randomMoves(length, length % 2 == 0 ? Metric::Htm : Metric::Qtm, random);
    std::string text = toString(moves);
    CHECK((readMoves(text) == moves));
    CHECK(readCube(text) == Cube(moves));
    std::erase(text, ' ');
    CHECK(readCube(text) == Cube(moves));
  }
}

TEST_CASE("notation: every prime inverts") {
  for (const std::string prime : {"'", "`", "\u00B4", "\u2018", "\u2019", "\u201B", "\u2032",
                                  "\u02B9", "\u02BC", "\u0384", "\uFF07", "i", "3"}) {
    std::string text = "B";
    text.append(prime).append(" L D").append(prime);
    checkMoves({{text, "B' L D'"}});
  }
}

TEST_CASE("notation: counts and separators") {
  checkMoves({{"B1 L2 D3 F4 U5", "B L2 D' U"},
              {"B2' L'2 D3' F'3 U\u00B2", "B2 L2 D F U2"},
              {"B1L3D2", "B L' D2"},
              {"B,L',D2,", "B L' D2"},
              {"B L', D2 F", "B L' D2 F"},
              {"B\tL'\tD2", "B L' D2"},
              {"\uFEFF B\u00A0L'\u200B\u3000D2 ", "B L' D2"},
              {"B L' . D2.", "B L' D2"},
              {"B L' // first\n\tD2 // second", "B L' D2"},
              {"", ""}});
}

TEST_CASE("notation: groups, commutators and conjugates") {
  checkMoves({{"(B L)2 D", "B L B L D"},
              {"(B L2 D')'", "D L2 B'"},
              {"(B L)2' (F)'2", "L' B' L' B' F' F'"},
              {"(B)*2 (L) \u00D7 2 (D)^2", "B B L L D D"},
              {"((B L)' D)2", "L' B' D L' B' D"},
              {"[B, L D]", "B L D B' D' L'"},
              {"[B L: D]2", "B L D L' B' B L D L' B'"},
              {"[F: [B, L]]'", "F L B L' B' F'"},
              {"[F: B, L]", "F B L B' L' F'"},
              {"[(B, L), D]", "B L D L' B' D'"},
              {"[B L] () D", "B L D"}});
}

TEST_CASE("notation: time stamps, numbered wide turns and bare conjugates") {
  checkMoves({{"B'[0] L2[130] D[1.5]", "B' L2 D"},
              {"B@0 L'@120 @2027-01-02", "B L'"},
              {"2Rw U 2Rw'", "L F L'"},
              {"B':[L, D2]", "B' L D2 L' D2 B"},
              {"B : F: (L D)2", "B F L D L D F' B'"}});
  checkRefusals({{"F: [B, L] D", "conjugate"}, {"B [12]", "number"}, {"2R", "bigger cube"}});
}

TEST_CASE("notation: a rotation renames the faces, and is no move") {
  checkMoves({{"x U F", "F D"},
              {"y F R", "R B"},
              {"Z U R", "L U"},
              {"x y' U F", "F L"},
              {"(y F)4", "R B L F"},
              {"(x U)' U", "U' B"},
              {"(B) x2' U", "B D"},
              {"Rw U", "L F"},
              {"u2 F", "D2 B"},
              {"M U", "L' R B"},
              {"E' F", "D U' R"},
              {"S2 U", "F2 B2 D"}});
}

TEST_CASE("notation: a scramble gives the cube as it is held at the end") {
  CHECK(readCube("R y") == readCube("F"));
  CHECK(readCube("F x U") == readCube("U2"));
  CHECK(readCube("Rw") == readCube("L"));
  CHECK(readCube("U Rw") == readCube("B L"));
  CHECK(isSolved(readCube("R M' L' x'")));
  CHECK(isSolved(readCube("(M' U)8")));
  CHECK(readCube("M2 E2 S2") == readCube("R2 L2 U2 D2 F2 B2"));
}

TEST_CASE("notation: numbers, times, lengths, dates and comments are no moves") {
  for (const std::string text : {"B L' (2f*)",    "B L' (2f*, 2q) // Bud",
                                 "B L'(2)",       "B L' (2 HTM) (2 moves)",
                                 "B L' # Fury",   "B /* Dry */ L'",
                                 "31. B L'",      "31.B L'",
                                 "8) B L'",       "(8) B L'",
                                 "[8] B L'",      "8: B L'",
                                 "8\tB L'",       "2. 1:04.20   B L'   @2027-01-02 08:00:00",
                                 "2. 7,31+ B L'", "2. (DNF(8.88)[F2L #3 [R]])   B L'",
                                 "2. DNF B L'",   "2. 9.10=4.00+5.10 B L'",
                                 "\"B, L'\"",     "\u201CB L\u2019\u201D",
                                 "B L'\t(2f*)"}) {
    checkMoves({{text, "B L'"}});
  }
  checkMoves({{"2. 7.31 [B, L]", "B L B' L'"}});
  CHECK(isSolved(readCube("(0f*)")));
  CHECK(isSolved(readCube("(0q*)")));
}

TEST_CASE("notation: an error gives the column, the text and the cause") {
  checkRefusals({{"B L\u2019 K2", R"(column 6: "K" in "K2" is not a move)"},
                 {"B L\n D K", "row 2, column 4"},
                 {"B \u0412", "U+0412"},
                 {"B L\x92", R"(column 4: "\x92" is not in the UTF-8 encoding)"},
                 {"B L\xC0\xA7", "UTF-8"},
                 {"B L\u00E2\u20AC\u2122", "another encoding"},
                 {"B\x1b[0m", R"("\u001B")"},
                 {"B ' L", "column 3: the prime"},
                 {"B''", "column 3: the prime"},
                 {"B\"", "not a move"},
                 {"B 2 L", "a number with no move"},
                 {"B 3Lw", "bigger cube"},
                 {"B (2F)", "bigger cube"},
                 {"B L ...", "left out"},
                 {"B (L D", "column 3: the bracket"},
                 {"B L)", "closes no bracket"},
                 {"(B L]", "does not match"},
                 {"[B, L, D]", "two parts"},
                 {"F: B L", "conjugate"},
                 {"B L (2f*) D (1f*)", "column 6"},
                 {"B /* L", "has no"},
                 {"B L @home", "not a move"},
                 {"B L#D", "not a move"},
                 {"B0", "count"},
                 {"", "no cube"},
                 {"4. 10.50", "no cube"},
                 {"(7f*)", "no cube"}});
}

TEST_CASE("notation: a form with two common meanings is refused") {
  checkRefusals({{"(B L)x2", "repetition or a rotation"},
                 {"F (B L) x3 F'", "repetition or a rotation"},
                 {"B L x6", "repetition or a rotation"},
                 {"B L (x3)", "repetition or a rotation"},
                 {"[r] B", "rotation in some notations"},
                 {"B [U']", "rotation in some notations"},
                 {"Ub B2 L", "looks like a name"},
                 {"Ruby", "looks like a name"},
                 {"B L\tL' B'", "column 4: the tab"},
                 {"F,B L' D", "column 2: the comma"}});
}

TEST_CASE("notation: the limits hold, and what is within them is read") {
  const auto nested = [](int depth) {
    return std::string(depth, '(') + 'B' + std::string(depth, ')');
  };
  CHECK(readCube(nested(kDeepestNesting)) == readCube("B"));
  checkRefused(nested(kDeepestNesting + 1), "deeper than the limit");
  CHECK(readMoves("(B L)50000").size() == kMostTurns);
  checkRefused("(B L)50000 D", "limit");
  checkRefused("(((B L)9999)9999)9999", "limit");
  checkRefused("B18446744073709551617", "limit");
  checkRefused("B" + std::string(kLongestText, ' '), "limit");

  std::string doubling = "B";
  std::string colons = "[";
  for (int i = 0; i < 60; ++i) {
    doubling.insert(0, 1, '[').append(", L]");
    colons += "B:L:";
  }
  checkRefused(doubling, "limit");
  checkRefused(colons + "D]", "limit");
}

}  // namespace
}  // namespace cubestar
