#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "common/cli/documents.hpp"

namespace cubestar::cli {
namespace {

constexpr std::string_view kSharedSections = R"(.SH ENVIRONMENT
.TP
.B CUBESTAR_PDB_DIR
The folder of the databases, unless \fB\-\-pdb\-dir\fR is given.
Without either it is \fI$XDG_DATA_HOME/cubestar\fR, or else \fI\(ti/.local/share/cubestar\fR.
.SH EXIT STATUS
The cubestar programs share these codes.
A batch exits with the first that applies of 3, 2, 4, 1 and 0.
.TP
.B 0
Success.
.TP
.B 1
There is no solution within the limits, or the one given is wrong or not optimal.
.TP
.B 2
A bad cube, or a wrong call.
.TP
.B 3
No result: the databases, memory, disk or output failed.
.TP
.B 4
The time ran out.
.TP
.B 130
Interrupted.
)";

/// Text that roff prints as it is: a prime stays an ASCII prime, and can be pasted.
std::string escape(std::string_view text) {
  std::string result = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        result += "\\e";
        break;
      case '-':
        result += "\\-";
        break;
      case '\'':
        result += "\\(aq";
        break;
      case '"':
        result += "\\(dq";
        break;
      case '`':
        result += "\\(ga";
        break;
      case '~':
        result += "\\(ti";
        break;
      case '^':
        result += "\\(ha";
        break;
      case '\n':
        result += "\n.PP\n\\&";
        break;
      default:
        result += letter;
    }
  }
  return result;
}

std::string examples(const std::vector<Example>& all) {
  std::string result;
  for (const Example& example : all) {
    result += fmt::format(".TP\n.B {}\n{}\n", escape("$ " + example.line), escape(example.meaning));
  }
  return result;
}

std::string section(const Command& command) {
  std::string result = fmt::format(".SS {}\n{}\n", escape(command.name),
                                   escape(introduction(command.summary, command.description)));
  for (const Option& option : command.options) {
    result += fmt::format(".TP\n.B {}\n{}\n", escape(option.label()), escape(option.help));
  }
  if (!command.examples.empty()) result += ".PP\nExamples:\n" + examples(command.examples);
  return result;
}

}  // namespace

std::string manPage(const Program& program, std::string_view version) {
  std::string title = program.name;
  std::ranges::transform(title, title.begin(), [](unsigned char c) { return std::toupper(c); });
  std::string page = fmt::format(
      ".TH {} 1 \"\" \"cubestar {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n{} \\- {}\n",
      escape(title), version, program.name, escape(program.summary));

  page += ".SH SYNOPSIS\n.nf\n";
  for (const Command& command : program.commands) {
    for (const std::string& form : program.usageOf(command)) page += escape(form) + '\n';
  }
  page += fmt::format("{} help [COMMAND]\n{} \\-\\-version\n.fi\n.SH DESCRIPTION\n{}\n",
                      escape(program.name), escape(program.name),
                      escape(introduction(program.summary, program.description)));

  page += ".SH COMMANDS\n";
  for (const Command& command : program.commands) page += section(command);
  page += kSharedSections;
  if (!program.examples.empty()) page += ".SH EXAMPLES\n" + examples(program.examples);
  if (!program.seeAlso.empty()) {
    page += fmt::format(".SH SEE ALSO\n{}\n",
                        escape(fmt::format("{}(1)", fmt::join(program.seeAlso, "(1), "))));
  }
  return page;
}

}  // namespace cubestar::cli
