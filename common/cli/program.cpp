#include "common/cli/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "common/cli/call.hpp"
#include "common/cli/documents.hpp"
#include "common/system/resources.hpp"

namespace cubestar::cli {
namespace {

constexpr std::string_view kVersion = CUBESTAR_VERSION;

/// For `--generate`, which the build runs and the help does not list.
std::string generated(const Program& program, const Arguments& arguments) {
  const std::optional<std::string> kind = arguments.text("generate");
  if (kind == "man") return manPage(program, kVersion);
  if (kind == "bash") return bashCompletion(program);
  if (kind == "zsh") return zshCompletion(program);
  arguments.refuse("generate", "one of man, bash, zsh");
}

ExitCode answer(const Program& program, const Call& call) {
  if (call.arguments.has("help")) {
    const HelpLength length =
        call.arguments.text("help") == "full" ? HelpLength::Full : HelpLength::OneScreen;
    printOutput(call.named != nullptr ? commandHelp(program, *call.named, length)
                                      : programHelp(program));
  } else if (call.arguments.has("version")) {
    printOutput(fmt::format("{} {}\n", program.name, kVersion));
  } else if (call.arguments.has("generate")) {
    printOutput(generated(program, call.arguments));
  } else {
    checkCall(program, call);
    const ExitCode code = call.command->run(call.arguments);
    printOutput("");  // Flushes, and reports a write that failed unnoticed.
    return code;
  }
  return ExitCode::Success;
}

}  // namespace

int runProgram(const Program& program, int argc, const char* const* argv) {
  std::signal(SIGXFSZ, SIG_IGN);
  economiseOnAddresses();
  Call call;
  try {
    call = readCall(program, {argv + std::min(argc, 1), argv + argc});
    return static_cast<int>(answer(program, call));
  } catch (const std::exception& error) {
    std::string message = messageOf(error);
    if (dynamic_cast<const UsageError*>(&error) != nullptr) {
      message += fmt::format("\nTry '{}{} --help'.", program.name,
                             call.named != nullptr ? ' ' + call.named->name : "");
    }
    printMessage(program.name, message);
    return static_cast<int>(exitCodeOf(error));
  }
}

void printOutput(std::string_view text) {
  errno = EIO;  // The cause of an earlier failure is lost.
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw SystemError("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void printMessage(std::string_view program, std::string_view message) {
  // Unlike fmt::print this does not throw: a failure here has nowhere to be reported.
  const std::string line = fmt::format("{}: {}\n", program, message);
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace cubestar::cli
