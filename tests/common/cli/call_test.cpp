#include "common/cli/call.hpp"

#include <doctest/doctest.h>

#include "tests/common/cli/sample_program.hpp"

namespace cubestar::cli {
namespace {

using Words = std::vector<std::string>;

/// The command, its options and its positional arguments in one line; or the refusal.
std::string outcome(const Words& words, const Program& program = sampleProgram()) {
  try {
    const Call call = readCall(program, words);
    if (call.arguments.has("help")) return call.named ? "help on " + call.named->name : "help";
    checkCall(program, call);
    std::string text = call.command->name;
    for (const auto& [name, value] : call.arguments.options) {
      text.append(" ").append(name).append("=").append(value);
    }
    for (const std::string& word : call.arguments.positional) text += " <" + word + ">";
    return text;
  } catch (const UsageError& error) {
    return error.what();
  }
}

TEST_CASE("command line: options may stand anywhere, and a value is never the command") {
  CHECK(outcome({"scramble", "--count", "3"}) == "scramble count=3");
  CHECK(outcome({"--count=3", "scramble"}) == "scramble count=3");
  CHECK(outcome({"--file", "show", "--all"}) == "solve all= file=show");
  CHECK(outcome({"R", "--all", "U", "-f", "-"}) == "solve all= file=- <R> <U>");
  CHECK(outcome({"--count", "-1"}) == "solve count=-1");
  CHECK(outcome({"show", "--", "--all"}) == "show <--all>");
  CHECK(outcome({"solve", "show"}) == "solve <show>");
}

TEST_CASE("command line: a cube is not taken for a mistyped command") {
  for (const char* cube : {"R U F", "R", "r", "", "rufd", "SLE", "x y", "RUF"}) {
    CHECK(outcome({cube}) == "solve <" + std::string(cube) + ">");
  }
}

TEST_CASE("command line: a mistyped command or option gets a suggestion") {
  for (const std::string word : {"slove", "Solve", "sol", "solver", "sovle", "solv"}) {
    CHECK(outcome({word, "R"}) == "unknown command '" + word + "'; did you mean 'solve'?");
  }
  CHECK(outcome({"help", "shwo"}) == "unknown command 'shwo'; did you mean 'show'?");
  for (const std::string word : {"--fromat", "--form", "--FORMAT", "-xformat"}) {
    CHECK(outcome({word, "json"}) == "unknown option '" + word + "'; did you mean '--format'?");
  }
  CHECK(outcome({"-all"}) == "unknown option '-all'; did you mean '--all'?");
  CHECK(outcome({"--cuont=3"}) == "unknown option '--cuont'; did you mean '--count'?");
  CHECK(outcome({"--nothing-like-it"}) == "unknown option '--nothing-like-it'");
}

TEST_CASE("command line: a wrong call is refused with its cause") {
  CHECK(outcome({"--svg", "a"}) == "--svg is not an option of 'solve', but of 'show'");
  CHECK(outcome({"--format", "xml"}) == "--format needs one of text, json, not 'xml'");
  CHECK(outcome({"--file", "--all"}) == "--file needs a value, but is followed by --all");
  CHECK(outcome({"--pdb-dir", ""}) == "--pdb-dir needs a path, not ''");
  CHECK(outcome({"--file=a", "--file=b"}) == "--file is given twice, as 'a' and 'b'");
  CHECK(outcome({"scramble", "5"}) == "unexpected argument '5': 'scramble' takes only options");
  CHECK(outcome({"show", "R", "U"}).starts_with("unexpected argument 'U': 'show' takes at most 1"));
  CHECK(outcome({"--count"}) == "the required argument for option '--count' is missing");
  CHECK(outcome({"--all=yes"}) == "option '--all' does not take any arguments");
}

TEST_CASE("command line: without a default command, one must be named") {
  Program program = sampleProgram();
  program.defaultCommand.clear();
  CHECK(outcome({}, program) == "name a command: solve, show, scramble");
  CHECK(outcome({"R"}, program) == "unknown command 'R'");
}

TEST_CASE("command line: help is found in each form") {
  CHECK(outcome({"--help"}) == "help");
  CHECK(outcome({"help"}) == "help");
  CHECK(outcome({"R U", "-h"}) == "help");
  CHECK(outcome({"help", "show"}) == "help on show");
  CHECK(outcome({"--help", "show"}) == "help on show");
  CHECK(outcome({"show", "--wrong", "--help"}) == "help on show");
}

TEST_CASE("call: facelets that start with blanks are no option") {
  const Program program = sampleProgram();
  for (const std::string mask : {"----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-",
                                 "-f-fUf-f-----R-------fFf----f-fDf-f-----L-------fBf---"}) {
    const Call call = readCall(program, {"--count", mask, mask, "--all"});
    CHECK(call.arguments.text("count") == mask);
    CHECK(call.arguments.positional == std::vector{mask});
    CHECK(call.arguments.has("all"));
  }
  const std::string path = "/a/folder/whose/name/is/as/long/as/a/row/of/facelets/is";
  CHECK(readCall(program, {"-f" + path}).arguments.text("file") == path);
}

}  // namespace
}  // namespace cubestar::cli
