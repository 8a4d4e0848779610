// Facelets in other orders, and the slips that make a cube impossible.
#include <algorithm>
#include <random>

#include "common/cube/cube.hpp"
#include "tests/common/notation/refusal.hpp"

namespace cubestar {
namespace {

std::string inOrder(const std::string& facelets, const FaceletOrder& order) {
  std::string text;
  for (int i = 0; i < 54; ++i) text += facelets[order[i]];
  return text;
}

bool isPutRight(const std::string& text, const Cube& meant) {
  const std::vector<Correction> corrections = diagnose(text).value().corrections;
  CHECK(corrections.size() <= 3);
  return std::ranges::count(corrections, meant, &Correction::cube) == 1;
}

TEST_CASE("notation: facelets may be in other orders") {
  const Cube turned = readCube("F");
  CHECK(readCube("UUUUUULLL LLDLLDLLD FFFFFFFFF URRURRURR BBBBBBBBB RRRDDDDDD",
                 {.order = FaceletOrder("ulfrbd")}) == turned);
  CHECK(readCube("UUUUUULLLLLDFFFURRBBBLLDFFFURRBBBLLDFFFURRBBBRRRDDDDDD",
                 {.order = FaceletOrder("rows")}) == turned);
  CHECK(readCube("LUULUULUU DDRDDRDDR LLLLLLDDD UUURRRRRR BBBBBBBBB FFFFFFFFF",
                 {.order = FaceletOrder("DeepCubeA")}) == turned);
  CHECK_THROWS_AS(FaceletOrder("URFDLL"), InputError);

  const std::string sample = toFacelets(readCube("B2 L' D F' U2 R B D2 L F2 U'"));
  for (const char* name : {"ULFRBD", "rows", "deepcubea"}) {
    checkRefused(inOrder(sample, FaceletOrder(name)), std::string("with --facelet-order ") + name);
  }
}

TEST_CASE("notation: a row of an array holds colours, or the stickers' own numbers") {
  std::mt19937_64 random(4);
  const FaceletOrder order("deepcubea");
  for (int i = 0; i < 50; ++i) {
    const Cube cube = randomCube(random);
    std::array<std::uint8_t, 54> colours{};
    std::ranges::copy(inOrder(toFacelets(cube), order), colours.begin());
    CHECK(cubeOfColours(colours, order) == cube);

    std::array<std::uint8_t, 54> numbers{};
    std::array<std::uint8_t, 6> next = {0, 9, 18, 27, 36, 45};
    std::string text;
    for (int k = 0; k < 54; ++k) {
      numbers[k] = next[std::string_view("UDLRBF").find(static_cast<char>(colours[k]))]++;
      text += std::to_string(numbers[k]) + ", ";
    }
    CHECK(cubeOfColours(numbers, order) == cube);
    CHECK(readCube(text, {.order = order}) == cube);
    colours[0] = colours[0] == 'U' ? 'D' : 'U';
    CHECK_THROWS_WITH(cubeOfColours(colours, order), doctest::Contains("U face, bottom left"));
  }
}

TEST_CASE("notation: a slip is named by face and place, after the fault") {
  const std::string right = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb";
  CHECK(refusalOf(std::string(right).replace(11, 1, "o")) ==
        R"(impossible cube: each colour needs 9 facelets, but "r" has 8 and "o" has 10; )"
        "R face, top middle: o should probably be r");
  checkRefused(std::string(right).replace(4, 1, "k"), "; U face, centre: k should probably be w");
  checkRefused(std::string(right).replace(0, 9, "gggwwwwww"),
               "; U face: its nine stickers probably need a quarter turn clockwise");
  checkRefused(std::string(right).replace(0, 1, "y").replace(31, 1, "w"),
               "; U face, top left, and D face, top middle: y and w are probably swapped");

  const std::optional<Diagnosis> diagnosis = diagnose(std::string(right).replace(11, 1, "k"));
  CHECK(diagnosis.value().facelets == toFacelets(readCube("R")).replace(10, 1, "-"));
  CHECK((diagnosis.value().corrections.at(0).facelets == std::vector{10}));
  CHECK_FALSE(diagnose(right));
  CHECK_FALSE(diagnose("R U K"));
}

TEST_CASE("notation: every changed sticker is found, and most swaps and turned faces") {
  std::mt19937_64 random(5);
  int swapsFound = 0;
  int turnsFound = 0;
  constexpr int kTrials = 108;
  for (int i = 0; i < kTrials; ++i) {
    const Cube cube = randomCube(random);
    const std::string right = toFacelets(cube);
    std::string wrong = right;
    while (wrong == right) wrong[i % 54] = "URFDLB"[randomBelow(6, random)];
    CHECK(isPutRight(wrong, cube));

    for (wrong = right; wrong == right;) {
      const int other = randomBelow(54, random);
      std::swap(wrong[other], wrong[randomBelow(54, random)]);
    }
    swapsFound += static_cast<int>(diagnose(wrong) && isPutRight(wrong, cube));

    wrong = right;
    std::ranges::reverse(std::span(wrong).subspan(i % 6 * 9, 9));
    turnsFound += static_cast<int>(diagnose(wrong) && isPutRight(wrong, cube));
  }
  CHECK(swapsFound > kTrials * 8 / 10);
  CHECK(turnsFound > kTrials * 95 / 100);
}

}  // namespace
}  // namespace cubestar
