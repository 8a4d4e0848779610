#include <algorithm>
#include <array>

#include "common/cube/cube.hpp"
#include "common/notation/stickers.hpp"
#include "tests/common/notation/refusal.hpp"

namespace cubestar {
namespace {

using Symbols = std::array<std::string_view, kFaceCount>;

Cube sample() { return readCube("B2 L' D F' U2 R B D2 L F2 U'"); }

/// The facelets in other symbols, with `gap` after every `group` of them.
std::string written(const Cube& cube, const Symbols& symbols, int group = 54,
                    std::string_view gap = " ") {
  std::string text;
  int count = 0;
  for (const Face colour : stickersOf(cube)) {
    if (count > 0 && count % group == 0) text += gap;
    text += symbols[indexOf(colour)];
    ++count;
  }
  return text;
}

constexpr Symbols kLetters = {"U", "R", "F", "D", "L", "B"};
constexpr Symbols kColours = {"w", "r", "g", "y", "o", "b"};

constexpr std::string_view kNetOfF =
    "      W W W\n"
    "      W W W\n"
    "      O O O\n"
    "O O Y G G G W R R B B B\n"
    "O O Y G G G W R R B B B\n"
    "O O Y G G G W R R B B B\n"
    "      R R R\n"
    "      Y Y Y\n"
    "      Y Y Y\n";

TEST_CASE("notation: facelets and Reid's notation have their usual order") {
  CHECK(toFacelets(readCube("R")) == "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
  CHECK(toFacelets(readCube("U")) == "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
  CHECK(toReid(Cube()) == "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR");
  CHECK(toReid(readCube("R")) ==
        "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR");
}

TEST_CASE("notation: a position is read back from what is written of it") {
  std::mt19937_64 random(2);
  for (int i = 0; i < 300; ++i) {
    const Cube cube = randomCube(random);
    CHECK(readCube(toFacelets(cube)) == cube);
    CHECK(readCube(toReid(cube)) == cube);
  }
}

TEST_CASE("notation: facelets may be in any six symbols") {
  for (const Symbols& symbols :
       {kLetters, kColours, Symbols{"F", "U", "R", "B", "D", "L"},
        Symbols{"1", "2", "3", "4", "5", "6"}, Symbols{"#", "/", "(", ".", "@", ","},
        Symbols{"R", "r", "U", "u", "2", "'"},
        Symbols{"\u2B1C\uFE0F", "\U0001F7E5", "\U0001F7E9", "\U0001F7E8", "\U0001F7E7",
                "\U0001F7E6"}}) {
    CAPTURE(written(sample(), symbols));
    CHECK(readCube(written(sample(), symbols)) == sample());
    CHECK(readCube(written(sample(), symbols, 9)) == sample());
  }
}

TEST_CASE("notation: positions may be grouped, numbered and annotated") {
  const std::string facelets = toFacelets(sample());
  std::string mixedCase = facelets;
  mixedCase[7] = static_cast<char>(mixedCase[7] - 'A' + 'a');
  for (const std::string& text :
       {written(sample(), kLetters, 3), written(sample(), kLetters, 9, "/"),
        written(sample(), kLetters, 9, "\n"), written(sample(), kColours, 1),
        '[' + written(sample(), {"0", "1", "2", "3", "4", "5"}, 1, ", ") + "]", mixedCase,
        "3. " + facelets + " (11f*) // one", '"' + facelets + '"', toReid(sample()) + " # two"}) {
    CAPTURE(text);
    CHECK(readCube(text) == sample());
  }
}

TEST_CASE("notation: a position with a slip in it is never taken for moves") {
  for (const std::string& right : {toFacelets(sample()), written(sample(), kLetters, 9),
                                   written(sample(), kLetters, 3), toReid(sample())}) {
    for (std::size_t i = 0; i < right.size(); ++i) {
      if (right[i] == ' ') continue;
      for (const std::string& wrong :
           {std::string(right).erase(i, 1), std::string(right).insert(i, 1, 'U'),
            std::string(right).replace(i, 1, 1, 'X')}) {
        CAPTURE(wrong);
        CHECK(refusalOf(wrong) != "accepted");
      }
    }
    CHECK(refusalOf(right + " R U'") != "accepted");
  }
}

TEST_CASE("notation: forty bare letters are facelets, unless the format says moves") {
  std::string letters;
  for (int i = 0; i < 20; ++i) letters += "BL";
  checkRefused(letters, "has 40; if these are moves, use --input-format moves");
  CHECK(readCube(letters, {InputFormat::Moves}) == readCube("(B L)20"));
  CHECK(readCube(letters.substr(1)) == readCube("L (B L)19"));
  CHECK(readCube(letters + "'") == readCube("(B L)20 L2"));
  CHECK(readCube(toString(readMoves("(B L)27"))) == readCube("(B L)27"));

  const std::string spaced = written(sample(), kLetters, 1);
  CHECK(readCube(spaced) == sample());
  checkRefused("B L", "54 facelets", InputFormat::Facelets);
  checkRefused("B L", "12 edges and 8 corners", InputFormat::Reid);
}

TEST_CASE("notation: a net is read, spaced or not") {
  const std::string net(kNetOfF);
  CHECK(readCube(net) == readCube("F"));
  CHECK(readCube(net.substr(6)) == readCube("F"));
  CHECK(readCube("# a net\r\n\r\n" + net) == readCube("F"));
  std::string tight = net;
  std::erase(tight, ' ');
  CHECK(readCube(tight) == readCube("F"));

  checkRefused(std::string(net).erase(40, 2), "row 4, column 1: this row of a net needs 12");
  checkRefused(net.substr(0, 60), "only 4 of its 9 rows");
  checkRefused(net + "B L", "row 10");
}

TEST_CASE("notation: an impossible cube is refused with its own cause alone") {
  Cube flipped;
  setEdge(flipped, 5, {5, 1});
  Cube twisted;
  setCorner(twisted, 2, {2, 2});
  Cube swapped;
  std::swap(swapped.cubies[kCornerRow], swapped.cubies[kCornerRow + 6]);
  for (const auto write : {+[](const Cube& cube) { return toFacelets(cube); }, toReid}) {
    CHECK(refusalOf(write(sample() * flipped)) == "impossible cube: an edge is flipped");
    CHECK(refusalOf(write(sample() * twisted)) == "impossible cube: a corner is twisted");
    CHECK(refusalOf(write(sample() * swapped)) == "impossible cube: two pieces are swapped");
    checkRefused(write(flipped * twisted), "an edge is flipped, and a corner is twisted");
  }
}

TEST_CASE("notation: a wrong colour or piece is named") {
  const std::string solved = written(Cube(), kColours);
  const auto exchanged = [&](int a, int b) {
    std::string text = solved;
    std::swap(text[a], text[b]);
    return text;
  };
  checkRefused(std::string(solved).replace(0, 1, 1, 'b'), R"("w" has 8 and "b" has 10)");
  checkRefused(std::string(solved).replace(2, 1, 1, 'k'), R"(column 3: "k" is not the colour)");
  checkRefused(std::string(solved).replace(13, 1, 1, 'w'), "the centres of U and R are both");
  checkRefused(exchanged(3, 10), R"(the edge at UL has the colours "ro", which no edge has)");
  checkRefused(exchanged(0, 36), "the corner at ULB has the colours \"owb\", the mirror image");
  checkRefused(toReid(Cube()).replace(3, 2, "UF"), "as has that at UF");
  checkRefused(toReid(Cube()).replace(3, 2, "UQ"), R"(column 4: the piece at UR needs 2)");
}

}  // namespace
}  // namespace cubestar
