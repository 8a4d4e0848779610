#include "solver/input/reader.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "common/notation/source.hpp"
#include "tests/solver/input/wanted.hpp"

namespace cubestar {
namespace {

using namespace std::string_literals;

constexpr std::string_view kNetOfU =
    "   UUU\n   UUU\n   UUU\nFFFRRRBBBLLL\nLLLFFFRRRBBB\nLLLFFFRRRBBB\n   DDD\n   DDD\n   DDD\n";

TEST_CASE("input: lines keep their numbers, however they end") {
  checkFile("\uFEFF# mine\r\n\r\nB L\r\n \t\nD\rF2\n// end\nK\nU'",
            {{3, "B L"}, {5, "D"}, {6, "F2"}, {8, "!column 1"}, {9, "U'"}});
  checkFile("", {});
  checkFile("```text\nB L\n```\n", {{2, "B L"}});
}

TEST_CASE("input: lines survive the ends of the buffer") {
  std::string content;
  for (int i = 0; i < 60'000; ++i) content += i % 7 == 0 ? "B L'\r\n" : "D2 F\r\n\r\n";
  std::uint64_t line = 1;
  int right = 0;
  for (const Entry& entry : readEntries(content, {})) {
    right +=
        static_cast<int>(entry.line == line && entry.text == (right % 7 == 0 ? "B L'" : "D2 F"));
    line += entry.text == "B L'" ? 1 : 2;
  }
  CHECK(right == 60'000);
}

TEST_CASE("input: a line past the limit is one error") {
  checkFile("B" + std::string(kLongestText - 1, ' ') + "\nL\n", {{1, "B"}, {2, "L"}});
  checkFile("B" + std::string(kLongestText, ' ') + "\nL\n", {{1, "!limit"}, {2, "L"}});
  checkFile("D\n" + std::string(20 * kLongestText, 'B') + "\r\nL",
            {{1, "D"}, {2, "!limit"}, {3, "L"}});
}

TEST_CASE("input: a file that is not UTF-8 text is one error, with the cure") {
  checkFile(
      "\xFF\xFE"
      "B\0\n\0L\0\n\0"s,
      {{1, "!save it as UTF-8"}});
  checkFile("B\0\n\0L\0\n\0"s, {{1, "!UTF-16"}});
  checkFile("PK\x03\x04\nB\n", {{1, "!save it as CSV"}});
  checkFile("# caf\xE9\nB\nL\x92\n", {{2, "B"}, {3, "!save the file as UTF-8"}});
}

TEST_CASE("input: a timer's headings give no result, and hide no moves") {
  checkFile(
      "Generated\u00A0By csTimer on 2027-01-02\nsolves/total: 2/2\n\nsingle\n    best: 8.10\n"
      "avg of 5\n    current: DNF (\u03C3 = 1.20)\nMean: 9.00\nTime List:\n"
      "1. 8.10   B L'   @2027-01-02 09:00:00 \nbest: 8.10 B L'\n",
      {{10, "B L'"}, {11, "!not a move"}});
}

TEST_CASE("input: nets are gathered") {
  const std::string net(kNetOfU);
  checkFile("B\n" + net + "\n" + net + "L\n", {{1, "B"}, {2, "U"}, {12, "U"}, {21, "L"}});
  checkFile(std::string(net).insert(7, "\n# back\n") + "L\n", {{1, "U"}, {12, "L"}});
  checkFile(std::string(net).erase(22, 1) + "L\n", {{1, "!row 4"}, {10, "L"}});
  checkFile(net.substr(0, 34), {{1, "!only 4 of its 9 rows"}});
  checkFile(" B L D\nF2 U' R B\n", {{1, "!remove the indent"}, {2, "F2 U' R B"}});
  checkFile(" B L'\n B2L\n B, L, D\n Bw L\n",
            {{1, "B L'"}, {2, "B2 L"}, {3, "B L D"}, {4, "Bw L"}});
  checkFile(" B L D\n", {{1, "B L D"}}, {.notation = {InputFormat::Moves}});
}

TEST_CASE("input: facelets that start as a comment does are a cube") {
  std::string facelets = toFacelets(readCube("D"));
  std::replace(facelets.begin(), facelets.end(), 'U', '#');
  checkFile(facelets + "\n" + std::string(54, '#'), {{1, "D"}});
}

TEST_CASE("input: a table gives its scramble column") {
  checkFile("Name,Scramble \nF,B L\n\"a \"\"b\"\",\nc\",\"D, F\"\n,,\n#3,U\n# note\nx, \"L2\"\n",
            {{2, "B L"}, {3, "D F"}, {6, "U"}, {8, "L2"}});
  checkFile("Best ones,\n,\na,scramble\nx,B\n", {{4, "B"}});
  checkFile("sep=;\nscramble;time\nB L;9,50;\nD\n", {{3, "B L"}, {4, "D"}});
  checkFile("#\tcube\tscramble\n1\t3x3\tB L\n", {{2, "B L"}});
  checkFile("scramble\nB, L\n\"D, F\"\n", {{2, "B L"}, {3, "D F"}});
  checkFile("a,scramble\nF,B\nscramble,a\nL,F\n", {{2, "B"}, {4, "L"}});
  checkFile("a,scramble\ncube,\nF,B\n", {{2, "!is empty"}, {3, "B"}});
}

TEST_CASE("input: commas between moves make no table") {
  checkFile("B, L, D\nF, U\n", {{1, "B L D"}, {2, "F U"}});
  checkFile("# name,scramble\nB // easy,cube\nF, U\n", {{2, "B"}, {3, "F U"}});
}

TEST_CASE("input: a row that does not fit its header is refused") {
  checkFile("a,scramble\nx,B,L\nB L\n\u00E9,\"B K\"\nx,D\n",
            {{2, "!needs quotes"}, {3, "!is empty"}, {4, "!column 6"}, {5, "D"}});
  checkFile("a,scramble\n\"x,B\n\"y\",L\nz,D\n", {{2, "!lines 2 to 3 were not read"}, {4, "D"}});
  checkFile("a,scramble\n\"x,B\ny,L\n", {{2, "!quote"}});
  checkFile("scramble,Scramble\nB,L\n", {{2, "!two columns"}});
}

TEST_CASE("input: cubestar's own results are read back") {
  checkFile("L' B' (2f*)\n(0f*)\nerror: line 3: x, cube\ntimeout: late\nno solution\n",
            {{1, "L' B'"}, {2, "y"}, {3, "!failure"}, {4, "!failure"}, {5, "!failure"}});
  checkFile(R"({"line":4,"input":"B L\u2019","status":"timeout"}
{"scramble":"","facelets":")" +
                toFacelets(Cube()) + R"("}
{"input":"B","status":"error"}
{"input":7}
{"other":"B"}
{"input":"B"
{"input":"B","x":1e999})",
            {{1, "B L'"},
             {2, "y"},
             {3, "!earlier error"},
             {4, "!not a string"},
             {5, "!has no"},
             {6, "!does not end"},
             {7, "!too large"}});
  checkFile(R"({"input":"B","solutions":[")" + std::string(2 * kLongestText, 'B') + "\"]}\n",
            {{1, "B"}});
  checkFile(
      "line,input,status,solution\n1,B2,optimal,B B\n1,B2,optimal,B' B'\n2,B2,optimal,B B\n"
      "3,\"'\tL\",optimal,L'\n4,\"" +
          std::string(kNetOfU) + "\",optimal,U'\n",
      {{2, "B2"}, {4, "B2"}, {5, "L"}, {6, "U"}});
}

TEST_CASE("input: cubes come with solutions for verify") {
  const InputOptions kVerify = {Purpose::CubesAndSolutions};
  checkFile("B L\tL' B' (2f*)\nB B'\t\nB L\nB\tL\tD\nB\tL K\n",
            {{1, "B L>L' B'"},
             {2, "y>"},
             {3, "!needs a tab"},
             {4, "!header"},
             {5, "!in the solution, column 5"}},
            kVerify);
  checkFile(R"({"input":"B","solution":"B'"})"
            "\n"
            R"({"input":"B","status":"timeout"})",
            {{1, "B>B'"}, {2, "!no \"solution\""}}, kVerify);
  checkFile("line,input,status,solution\n1,B2,optimal,B B\n1,B2,optimal,B' B'\n2,L,timeout,\n",
            {{2, "B2>B B"}, {3, "B2>B' B'"}, {4, "!no \"solution\""}}, kVerify);
}

TEST_CASE("input: an entry is given before any wait for more input") {
  const std::vector<std::string> writes = {"# wait\nB",
                                           " L\r",
                                           "\nRUF\n",
                                           "nonsense\n",
                                           "RUFRUFRUF\n",
                                           std::string(kNetOfU.substr(0, 60)),
                                           std::string(kNetOfU.substr(60)),
                                           "{\"scramble\":\"R\"}\n",
                                           "{\"scramble\"\n",
                                           "a,scramble\n\"x\n",
                                           "\",F\n",
                                           ""};
  std::size_t entries = 0;
  std::vector<std::size_t> entriesAtEachWait;
  const ByteSource source = [&](Wait wait) -> std::optional<std::string> {
    if (wait == Wait::No) return std::nullopt;
    entriesAtEachWait.push_back(entries);
    return writes.at(entriesAtEachWait.size() - 1);
  };
  readEntries(source, {}, [&](const Entry&) { ++entries; });
  CHECK((entriesAtEachWait == std::vector<std::size_t>{0, 0, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8}));
}

}  // namespace
}  // namespace cubestar
