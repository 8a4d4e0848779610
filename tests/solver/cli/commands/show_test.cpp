#include <doctest/doctest.h>

#include <set>

#include "cubestar/cubestar.hpp"
#include "solver/library/svg.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/test_databases.hpp"

namespace cubestar::cli {
namespace {

ProcessResult show(CommandLine words, const ProcessOptions& options = {}) {
  words.insert(words.begin(), {solverProgram(), "show"});
  return runProcess(words, options);
}

int countIn(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST_CASE("show: a pipe gets letters and facts, with or without databases") {
  const ProcessResult result = show({"F", "--pdb-dir", testDatabases()});
  CHECK(result.exitCode == 0);
  CHECK(result.out ==
        "      U U U\n"
        "      U U U\n"
        "      L L L\n"
        "L L D F F F U R R B B B\n"
        "L L D F F F U R R B B B\n"
        "L L D F F F U R R B B B\n"
        "      R R R\n"
        "      D D D\n"
        "      D D D\n"
        "\n"
        "Facelets:    UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB\n"
        "Reid:        LF UR UB UL RF DR DB DL FU FD BR BL LFU URB UBL LDF RUF RFD DLB DBR\n"
        "Symmetry:    4 of 48, and 4 with inversion\n"
        "Lower bound: 1f\n");

  const ProcessResult bare = show({"B L2 D' F U"});
  CHECK(bare.exitCode == 0);
  CHECK(countIn(bare.out, "1 of 48, and none with inversion") == 1);
  CHECK(countIn(bare.out, "Lower bound: unknown") == 1);
  CHECK(countIn(bare.out, "cubestar-pdb build") == 1);
}

TEST_CASE("show: what it prints is read back as the same cubes") {
  const std::string nets = show({"B L", "--solution", "L' B'"}).out;
  CHECK(runProcess({solverProgram(), "--pdb-dir", testDatabases()}, {.input = nets}).out ==
        "L' B' (2f*)\nB' (1f*)\n(0f*)\n");
  CHECK(show({}, {.input = show({"B L"}).out}).out == show({"B L"}).out);
}

TEST_CASE("show: only a terminal gets colour, and not under NO_COLOR") {
  CHECK(countIn(show({"B"}, {.environment = {{"TERM", "xterm"}}, .terminal = true}).out, "48;5;") ==
        54);
  const ProcessOptions plain = {.environment = {{"TERM", "xterm"}, {"NO_COLOR", "1"}},
                                .terminal = true};
  const std::string letters = show({"B"}, plain).out;
  CHECK(countIn(letters, "R R R") > 0);
  CHECK(countIn(letters, "\x1b") == 0);
}

TEST_CASE("show: the SVG has a net for the cube and for each move") {
  const TemporaryDirectory folder;
  const ProcessResult result = show({"B L", "--solution", "L' B", "--svg", folder / "a.svg"});
  CHECK(result.exitCode == 0);
  CHECK(countIn(result.err, "unsolved") == 1);
  const std::string svg = readFile(folder / "a.svg");
  CHECK(countIn(svg, "#ffffff") == 3 * 9);
  CHECK(countIn(svg, ">L'<") == 1);
  CHECK(show({"B L", "--solution", "L' B", "--svg", "-"}).out == svg);

  const std::vector<Frame> frames = {{frameOf(Position()).symbols, "<b>&"}};
  CHECK(countIn(drawSvg(frames), ">&#60;b&#62;&#38;<") == 1);
}

TEST_CASE("show: a goal and a cube with blanks are drawn with those in grey") {
  const std::string mask = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
  const std::string letters = show({"--goal", "Cross"}).out;
  CHECK(letters.starts_with("      - - -\n      - U -\n"));
  CHECK(countIn(letters, mask) == 1);
  CHECK(countIn(letters, "the four edges of the D face") == 1);

  const std::string svg = show({"--goal", "cross", "--svg", "-"}).out;
  CHECK(countIn(svg, "#7d848c") == 54 - 6 - 8);
  CHECK(svg == drawGoal(readGoal("cross")));
  CHECK(svg == show({mask, "--svg", "-"}).out);
  CHECK(svg == drawCube(readPosition(mask)));
  CHECK(show({"R", "--goal", "cross"}).exitCode == 2);
}

TEST_CASE("show: a mask's own symbols have the colours of their centres, or new ones") {
  const auto colours = coloursOf(frameOf(readGoal("dr")));
  CHECK(colours[4] == indexOf(Face::U));
  CHECK(std::set{colours[0], colours[4], colours[9], colours[21]}.size() == 4);
  CHECK(drawGoal(readGoal("----w--------r--r-----g--g--y-yyy-y-----o--o-----b--b-")) ==
        drawGoal(readGoal("cross")));
}

TEST_CASE("show: an impossible cube is drawn with its suspect marked, and is still an error") {
  std::string facelets = toFacelets(Cube());
  facelets[28] = 'R';
  const ProcessResult result = show({facelets});
  CHECK(result.exitCode == 2);
  CHECK(countIn(result.out, "      D R*D\n") == 1);
  CHECK(countIn(result.out, "*") == 1);
  CHECK(countIn(result.err, "D face, top middle") == 1);
  CHECK(countIn(show({facelets, "--svg", "-"}).out, "<circle") == 1);
}

TEST_CASE("show: slices, wide turns and rotations move the stickers as they do a real cube's") {
  const std::string text = "M u' x R2 E Fw S' z2 b y' D";
  const Frame last = framesOf(frameOf(Position()), readSolution(text)).back();
  // The reader names each colour for the place of its centre.
  CHECK(readCube(std::string_view(last.symbols.data(), kStickerCount)) == readCube(text));
  CHECK(framesOf(frameOf(Position()), readSolution("M")).back().symbols[centreOf(Face::F)] == 'U');
  CHECK(show({"M U", "--solution", "U' M'"}).err.empty());
}

TEST_CASE("show: wrong calls and failed writes have their exit codes") {
  const TemporaryDirectory folder;
  writeFile(folder / "cubes.txt", "B\nL\n");
  CHECK(show({"B K"}).exitCode == 2);
  CHECK(show({"B", "L"}).exitCode == 2);
  CHECK(show({"B", "--solution", "(B L)300"}).exitCode == 2);
  CHECK(show({"--file", folder / "cubes.txt"}).exitCode == 2);
  CHECK(show({"B", "--svg", folder / "cubes.txt"}).exitCode == 2);
  CHECK(readFile(folder / "cubes.txt") == "B\nL\n");
  CHECK(show({"B", "--svg", folder / "none" / "a.svg"}).exitCode == 3);
}

}  // namespace
}  // namespace cubestar::cli
