// Files whose shape has to be found: tables, lists, JSON documents and positions of several lines.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/notation/characters.hpp"
#include "tests/solver/input/wanted.hpp"

namespace cubestar {
namespace {

const InputOptions kVerify = {Purpose::CubesAndSolutions};
constexpr const char* kSample = "B2 L' D F' U2 R B";

/// The sample's facelets in other symbols, with `gap` between them and `end` after every `width`.
std::string laidOut(std::string_view symbols, std::string_view gap, int width,
                    std::string_view end) {
  std::string text;
  int count = 0;
  for (const char letter : toFacelets(readCube(kSample))) {
    text += symbols[std::string_view("URFDLB").find(letter)];
    text += ++count == 54 ? "" : count % width == 0 ? end : gap;
  }
  return text;
}

TEST_CASE("input: the cubes are in the one column that holds any") {
  checkFile("Cas;Formule\nF;B2L'DU\nE;D2FL'B\n", {{2, "B2L'DU"}, {3, "D2FL'B"}});
  checkFile("Case, Alg\nF, B L\nE, D R\n", {{2, "B L"}, {3, "D R"}});
  checkFile("F\tB L\nE\tD R\n", {{1, "B L"}, {2, "D R"}});
  checkFile("B L;12,5\nD R;9,1\n", {{1, "B L"}, {2, "D R"}});
  checkFile("| a | b |\n|---|---|\n| UF | `B L` |\n", {{3, "B L"}});
  checkFile("Position,Mezcla\n1,B L\n", {{2, "B L"}});
  checkFile("Position,Alg\nFR,B L\nBL,D R\n", {{2, "B L"}, {3, "D R"}});
  checkFile("cube,solution\nB,B2 B\n", {{2, "B"}});
  checkFile("n,t,Scramble\n\"1\";\"9\";\"B L\"\n", {{2, "B L"}});
  checkFile("n,mix\n1,B L|D R|F U\n", {{2, "B L"}, {2, "D R"}, {2, "F U"}});
  checkFile("B L;L' B'\n", {{1, "B L>L' B'"}}, kVerify);
  checkFile("n,scramble,answer\n1,B L,L' B'\n", {{2, "B L>L' B'"}}, kVerify);
}

TEST_CASE("input: --column settles a doubt") {
  const std::string table = "n,first,second\n1,B L,D R\n";
  checkFile(table, {{2, "!--column"}});
  checkFile(table, {{2, "D R"}}, {.column = "Second"});
  checkFile(table, {{2, "B L"}}, {.column = "2"});
  checkFile(table, {{2, "!no column or key \"third\""}}, {.column = "third"});
  checkFile(R"([{"a":"B L","b":"D R"}])", {{1, "!--column"}});
  checkFile(R"([{"a":"B L","b":"D R"}])", {{1, "D R"}}, {.column = "b"});
}

TEST_CASE("input: only what is over a table or a numbered list is passed over") {
  checkFile("Spring meet,,\n\nNr,Zeit,Mischung\n#,(s),Z\u00FCge\n1,9.5,B L\nEnde,,\n",
            {{5, "B L"}, {6, "!is empty"}});
  checkFile("Hoy, lunes\nmedia: 9,50\n1. 9,50  B L\nfin\n2. D R\nOtra\n1. F U\n",
            {{3, "B L"}, {4, "!not a move"}, {5, "D R"}, {7, "F U"}});
  checkFile("Mine, all\nB L, D\n", {{1, "!not a move"}, {2, "B L D"}});
  checkFile("B L K D\n1. D R\n", {{1, "!\"K\""}, {2, "D R"}});
  checkFile("Ann,B K\nBob,D R\n", {{1, "!\"K\""}, {2, "D R"}});
  checkFile("who,what\nAnn,B2L'KD\nBob,D R\n", {{2, "!\"K\""}, {3, "D R"}});
}

TEST_CASE("input: a scramble for another puzzle is an error that names it") {
  checkFile("eventId\tscramble\nclock\tUR3+ DL1-\n333oh\tB L\n444bf\tB L\nsq1\t(1,0) /\n",
            {{2, "!\"clock\""}, {3, "B L"}, {4, "!\"444bf\""}, {5, "!\"sq1\""}});
  checkFile("2x2x2;F R\n3x3x3;B L\nPyraminx;L B\n", {{1, "!2x2x2"}, {2, "B L"}, {3, "!Pyraminx"}});
  checkFile("id,event,scramble\n222,Club night,B L\n223,Megan's,D R\n", {{2, "B L"}, {3, "D R"}});
  checkFile("input,status,goal\nB L,optimal,222\nD R,optimal,222\n", {{2, "B L"}, {3, "D R"}});
  checkFile(
      R"({"events":[{"sets":[["B L'","D R","F U"]],"id":"skewb"},{"id":"333","sets":["F R"]}]})",
      {{1, "!skewb"}, {1, "!skewb"}, {1, "!skewb"}, {1, "F R"}});
  checkFile(
      R"({"session1":[[[0,9],"B L","",5]],"session2":[[[0,4],"F R","",6]],)"
      R"("properties":{"sessionData":"{\"1\":{\"opt\":{}},\"2\":{\"opt\":{\"scrType\":\"222so\"}}}"}})",
      {{1, "B L"}, {1, "!222so"}});
}

TEST_CASE("input: JSON documents give the cubes in them") {
  checkFile("[\n \"B L\",\n \"D K\",\n \"F\"\n]\nU R\n",
            {{2, "B L"}, {3, "!\"K\""}, {4, "F"}, {6, "U R"}});
  checkFile(R"({"v":1,"data":[{"case":"F","alg":"B L"},{"case":"E"}]})",
            {{1, "B L"}, {1, "!empty"}});
  checkFile(R"({"one":"B L","two":"D R","three":"F U"})", {{1, "B L"}, {1, "D R"}, {1, "F U"}});
  checkFile(
      R"({"s":[[[0,9],"B L","R U R' pair",5,["L'@0 B'@90","333"]],[[-1,8],"D R","",6],[[0,8],"F U","",7]],"p":{"c":"U"}})",
      {{1, "B L"}, {1, "D R"}, {1, "F U"}});
  checkFile(R"({"scramble":["B","L2"],"solution":["L2","B'"]})", {{1, "B L2>L2 B'"}}, kVerify);
  const std::string numbers = '[' + laidOut("012345", ",", 54, "") + ']';
  checkFile("{\"state\":" + numbers + "}", {{1, kSample}});
  checkFile('[' + numbers + ",\n" + numbers + ']', {{1, kSample}, {2, kSample}});
  checkFile("{\"state\":[[" + laidOut("012345", ",", 9, "],[") + "]]}", {{1, kSample}});
  checkFile("[B, L]\n[7] D\n", {{1, "[B, L]"}, {2, "D"}});
}

TEST_CASE("input: an object of faces is one cube, whatever the order of its keys") {
  const std::string facelets = toFacelets(readCube(kSample));
  const auto objectOf = [&](std::string_view keys, std::string_view letters, bool arrays) {
    std::string text;
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const std::string face = facelets.substr(9 * std::string_view("URFDLB").find(letters[i]), 9);
      text += fmt::format(R"({}"{}":)", i == 0 ? '{' : ',', splitAt(keys, ' ')[i]);
      text += arrays ? fmt::format(R"(["{}"])", fmt::join(face, R"(",")"))
                     : fmt::format(R"("{}")", face);
    }
    return text + '}';
  };
  for (const bool arrays : {false, true}) {
    const std::string sorted = objectOf("B D F L R U", "BDFLRU", arrays);
    checkFile(sorted, {{1, kSample}});
    checkFile(fmt::format("[{0},\n{0}]", sorted), {{1, kSample}, {2, kSample}});
    checkFile(fmt::format(R"({{"id":1,"state":{}}})", sorted), {{1, kSample}});
    checkFile(sorted, {{1, kSample}}, {.notation = {.order = FaceletOrder("ULFRBD")}});
    checkFile(objectOf("top bottom left right front back", "UDLRFB", arrays), {{1, kSample}});
    checkFile(objectOf("white red green yellow orange blue", "URFDLB", arrays), {{1, kSample}});
  }
  checkFile(objectOf("U R F D L", "URFDL", false), {{1, "!45"}});
}

TEST_CASE("input: a fault in JSON is an error, and what came before it is kept") {
  checkFile(R"([{"scramble":"B","scramble":"L"},{"scramble":"D"}])", {{1, "!twice"}, {1, "D"}});
  checkFile("[{\"scramble\":\"B\"},\n{\"scramble\":L},\n{\"scramble\":\"D\"}]",
            {{1, "B"}, {2, "!column 13: the JSON goes wrong"}});
  checkFile(R"(["B L"] 3)", {{1, "B L"}, {1, "!after the end"}});
  checkFile(R"({"scramble":"B L"},"D R")", {{1, "B L"}, {1, "!after the end"}});
  checkFile("[\"B L\",\n\"D", {{1, "B L"}, {2, "!JSON"}});
  checkFile("{\"scramble\":\"B\",\n{\"scramble\":\"D\"}\n", {{1, "!does not end"}, {2, "D"}});
  checkFile(std::string(101, '[').append("\"B\""), {{1, "!limit"}});
}

TEST_CASE("input: a JSON document's cubes come before its end has been read") {
  std::size_t rows = 0;
  std::size_t entries = 0;
  const ByteSource source = [&](Wait) -> std::string {
    if (rows++ == 0) return R"({"solves":[)";
    return entries == 0 && rows < 100'000 ? R"(["B L",1],)" : "";
  };
  readEntries(source, {}, [&](const Entry&) { ++entries; });
  CHECK(rows < 50'000);
  CHECK(entries == rows - 1);  // The first and last reads hold no row, and the cut is an error.
}

TEST_CASE("input: fields are kept, and a question is taken from cubestar's own records") {
  const auto keptOf = [](std::string_view text) {
    std::string all;
    for (const Entry& entry : readEntries(text, {.keep = {"ID", "note"}})) {
      for (const KeptValue& value : entry.kept)
        all += value.isJson ? value.text + ' ' : '<' + value.text + "> ";
    }
    return all;
  };
  CHECK(keptOf("note,scramble,id\n\"a,b\",B,7\n") == "<7> <a,b> ");
  CHECK(keptOf(R"({"id":7.50,"scramble":"B"})") == "7.50 null ");
  CHECK(keptOf(R"({"id":[1],"note":["R","U'"],"scramble":"B"})") == R"([1] ["R","U'"] )");
  checkFile("line,input,status,scramble\n1,B,optimal,L\n", {{2, "B"}});
  checkFile("id,scramble\n1,B\n", {{2, "!--keep"}}, {.keep = {"note"}});

  const auto questionOf = [](std::string_view text) {
    const RecordedQuestion asked = readEntries(text, kVerify).at(0).question;
    return fmt::format("{}/{}/{}/{}/{}", asked.metric, asked.goal, asked.moves, asked.before,
                       asked.after);
  };
  CHECK(questionOf("input,status,metric,solution,goal,after\nB,optimal,stm,B',\"'--U\",U\n") ==
        "stm/--U///U");
  CHECK(
      questionOf(R"({"input":"B","status":"optimal","solution":"","moves":"R r","before":"y"})") ==
      "//R r/y/");
  CHECK(questionOf("scramble,status,solution,moves\nB,done,B',1\n") == "////");
}

TEST_CASE("input: a position may be spread over lines") {
  for (const char* symbols : {"URFDLB", "wrgyob", "123456"}) {
    for (const int width : {3, 9, 18, 27}) {
      for (const char* gap : {"", " ", ","}) {
        checkFile(laidOut(symbols, gap, width, "\n") + "\nD R'\n",
                  {{1, kSample}, {54U / width + 1, "D R'"}});
      }
    }
  }
  const std::string net =
      "UUU\nUUU\nUUU\nFFFRRRBBBLLL\nLLLFFFRRRBBB\nLLLFFFRRRBBB\nDDD\nDDD\nDDD\n";
  for (const char* cell : {"{}", "{} ", "[{}]", "({})", "|{}"}) {
    std::string text;
    for (const char symbol : net)
      text += symbol == '\n' ? "\n" : fmt::format(fmt::runtime(cell), symbol);
    checkFile("B L D\n" + text, {{1, "B L D"}, {2, "U"}});
  }
  checkFile(net.substr(1), {{1, "!needs 3"}});
  checkFile(net.substr(0, 51), {{1, "!only 6 of its 9 rows"}});
}

TEST_CASE("input: the rows of a position may have comments") {
  for (const std::string comment : {" # right\n", "\t# U\n", " // next face\n"}) {
    for (const char* gap : {"", " "}) {
      const std::string faces = laidOut("URFDLB", gap, 9, comment) + comment;
      checkFile(faces + "D R'\n", {{1, kSample}, {7, "D R'"}});
      checkFile(faces.substr(1), {{1, "!53"}});
    }
    checkFile(
        fmt::format("UUU{0}UUU\nUUU\nFFFRRRBBBLLL{0}LLLFFFRRRBBB\nLLLFFFRRRBBB\nDDD{0}DDD\nDDD\n",
                    comment),
        {{1, "U"}});
    checkFile(fmt::format("B L D{0}R U F{0}", comment), {{1, "B L D"}, {2, "R U F"}});
  }
}

TEST_CASE("input: faces with a slip in them are never taken for moves") {
  for (const char* gap : {"", " "}) {
    const std::string right = laidOut("URFDLB", gap, 9, "\n");
    for (std::size_t i = 0; i < right.size(); ++i) {
      if (isSpace(right[i])) continue;
      checkFile(std::string(right).erase(i, 1), {{1, "!53"}});
      checkFile(std::string(right).replace(i, 1, 1, right[i] == 'F' ? 'B' : 'F'),
                {{1, "!should probably"}});
    }
    checkFile(right.substr(0, right.rfind('\n')), {{1, "!45"}});
  }
  checkFile("B L D B L D B L D\nR U F R U F R U F\nB L D B L D B L D\n",
            {{1, "(B L D)3"}, {2, "(R U F)3"}, {3, "(B L D)3"}});
}

}  // namespace
}  // namespace cubestar
