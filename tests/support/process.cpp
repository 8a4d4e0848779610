#include "tests/support/process.hpp"

#include <linux/capability.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace cubestar {
namespace {

constexpr int kPatienceMilliseconds = 5 * 60 * 1000;

struct Pipe {
  File reader;
  File writer;
};

Pipe makePipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throwSystemError("create", "a pipe");
  return {File(ends[0], "pipe"), File(ends[1], "pipe")};
}

File duplicate(const File& file) {
  return {fcntl(file.descriptor(), F_DUPFD_CLOEXEC, 0), file.path()};
}

std::vector<std::string> environmentWith(std::map<std::string, std::string> added) {
  added.insert(
      {{"XDG_DATA_HOME", "/proc/none"}, {"XDG_CACHE_HOME", "/proc/none"}, {"TERM", "xterm"}});
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    const std::string name = text.substr(0, text.find('='));
    if (name != "CUBESTAR_PDB_DIR" && name != "CUBESTAR_BUILD" && name != "NO_COLOR") {
      added.emplace(name, text.substr(text.find('=') + 1));
    }
  }
  std::vector<std::string> entries;
  entries.reserve(added.size());
  for (const auto& [name, value] : added) entries.push_back((name + "=").append(value));
  return entries;
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i)
    pointers[i] = const_cast<char*>(strings[i].c_str());
  return pointers;
}

/// Runs between fork and exec, so it must not allocate.
void prepareChild(const std::array<File, 3>& streams, const ProcessOptions& options) {
  for (int i = 0; i < 3; ++i) dup2(streams[i].descriptor(), i);
  if (options.terminal) {
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  }
  for (const int number : {SIGPIPE, SIGINT, SIGTERM, SIGXFSZ}) std::signal(number, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // No program outlives tests that were aborted.
  for (const auto& [resource, value] : options.limits) {
    const rlimit limit{value, value};
    setrlimit(resource, &limit);
  }
  if (options.unprivileged) {  // Without these, root is just the owner of its files.
    for (const int capability : {CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH, CAP_FOWNER}) {
      prctl(PR_CAPBSET_DROP, capability, 0, 0, 0);
    }
  }
}

void receive(File& stream, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t count = read(stream.descriptor(), buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), count);
  } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
    stream = File();
  }
}

}  // namespace

std::string solverProgram() { return CUBESTAR_PROGRAM; }
std::string generatorProgram() { return CUBESTAR_PDB_PROGRAM; }

Process::Process(const CommandLine& command, const ProcessOptions& options)
    : terminal_(options.terminal), unsent_(options.input) {
  std::signal(SIGPIPE, SIG_IGN);  // The program may exit before it has read its input.
  std::array<File, 3> streams;
  if (terminal_) {
    in_ = File("/dev/ptmx", O_RDWR | O_NOCTTY);
    const winsize size{.ws_row = 24, .ws_col = 80};
    unlockpt(in_.descriptor());
    ioctl(in_.descriptor(), TIOCSWINSZ, &size);
    out_ = duplicate(in_);
    for (File& stream : streams) stream = File(ptsname(in_.descriptor()), O_RDWR | O_NOCTTY);
  } else {
    Pipe input = makePipe();
    Pipe output = makePipe();
    Pipe errors = makePipe();
    streams = {std::move(input.reader), std::move(output.writer), std::move(errors.writer)};
    in_ = std::move(input.writer);
    out_ = std::move(output.reader);
    err_ = std::move(errors.reader);
  }
  if (!options.outputFile.empty()) {
    streams[1] = File(options.outputFile, O_WRONLY | O_CREAT | O_TRUNC);
  }
  fcntl(in_.descriptor(), F_SETFL, O_NONBLOCK);

  const std::vector<std::string> environment = environmentWith(options.environment);
  const std::vector<char*> arguments = pointersTo(command);
  const std::vector<char*> variables = pointersTo(environment);
  id_ = fork();
  if (id_ < 0) throwSystemError("start", command.front());
  if (id_ == 0) {
    prepareChild(streams, options);
    execvpe(arguments[0], arguments.data(), variables.data());
    _exit(127);
  }
  send();
}

Process::~Process() {
  if (id_ <= 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::send() {
  if (in_.isOpen() && sent_ < unsent_.size()) {
    const ssize_t count = ::write(in_.descriptor(), &unsent_[sent_], unsent_.size() - sent_);
    if (count >= 0) {
      sent_ += count;
    } else if (errno != EAGAIN) {
      in_ = File();
    }
  }
  if (inputEnds_ && sent_ == unsent_.size()) in_ = File();
}

bool Process::pump() {
  if (!out_.isOpen() && !err_.isOpen()) return false;
  std::array<pollfd, 3> streams = {{{sent_ < unsent_.size() ? in_.descriptor() : -1, POLLOUT},
                                    {out_.descriptor(), POLLIN},
                                    {err_.descriptor(), POLLIN}}};
  if (poll(streams.data(), streams.size(), kPatienceMilliseconds) == 0) {
    throw std::runtime_error("the program hangs, after: " + result_.out + result_.err);
  }
  if (streams[0].revents != 0) send();
  if (streams[1].revents != 0) receive(out_, result_.out);
  if (streams[2].revents != 0) receive(err_, result_.err);
  return true;
}

void Process::write(std::string_view text) {
  unsent_ += text;
  send();
}

std::size_t Process::await(const std::string& stream, std::string_view text, std::size_t start) {
  while (stream.find(text, start) == std::string::npos) {
    if (!pump()) {
      throw std::runtime_error("the program ended without '" + std::string(text) +
                               "', after: " + result_.out + result_.err);
    }
  }
  return stream.find(text, start) + text.size();
}

std::string Process::readUntil(std::string_view text) {
  const std::size_t start = read_;
  read_ = await(result_.out, text, start);
  return result_.out.substr(start, read_ - start);
}

std::string Process::readLine() {
  std::string line = readUntil("\n");
  line.erase(line.find_last_not_of("\r\n") + 1);
  return line;
}

void Process::awaitError(std::string_view text) { await(result_.err, text, 0); }

void Process::closeOutput() { out_ = File(); }

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

ProcessResult Process::wait() {
  if (id_ <= 0) return result_;
  inputEnds_ = true;
  write(terminal_ ? "\x04" : "");  // Ctrl-D.
  while (pump()) {
  }
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
  id_ = -1;
  result_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  result_.exitCode = WIFSIGNALED(status) ? 128 + result_.signal : WEXITSTATUS(status);
  return result_;
}

ProcessResult runProcess(const CommandLine& command, const ProcessOptions& options) {
  return Process(command, options).wait();
}

}  // namespace cubestar
