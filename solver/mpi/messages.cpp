#include "solver/mpi/messages.hpp"

#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include "solver/library/local_solver.hpp"

namespace cubestar::mpi {
namespace {

// The fields of each type that cannot be copied as bytes. A field that is added to one of them and
// not here fails to compile.

auto fieldsOf(Fingerprint& value) {
  auto& [version, databases] = value;
  return std::tie(version, databases);
}
auto fieldsOf(Result& value) {
  auto& [status, solution, length, lowerBound, probes, complete] = value;
  return std::tie(status, solution, length, lowerBound, probes, complete);
}
auto fieldsOf(TaskReport& value) {
  auto& [tasks, scores, probes, finished] = value;
  return std::tie(tasks, scores, probes, finished);
}
auto fieldsOf(Path& value) {
  auto& [before, steps] = value;
  return std::tie(before, steps);
}
auto fieldsOf(Open& value) {
  auto& [metric, memory, reference, lazy, fingerprint] = value;
  return std::tie(metric, memory, reference, lazy, fingerprint);
}
auto fieldsOf(TasksOrder& value) {
  auto& [id, question, method, cut, planFingerprint, length, tasks] = value;
  return std::tie(id, question, method, cut, planFingerprint, length, tasks);
}
auto fieldsOf(Notice& value) { return std::tie(value.text); }
auto fieldsOf(Failure& value) { return std::tie(value.text); }
auto fieldsOf(CubeDone& value) {
  auto& [id, result, solutions, checkpoint, time] = value;
  return std::tie(id, result, solutions, checkpoint, time);
}
auto fieldsOf(Found& value) {
  auto& [id, task, solution] = value;
  return std::tie(id, task, solution);
}
auto fieldsOf(TasksDone& value) {
  auto& [id, report] = value;
  return std::tie(id, report);
}

[[noreturn]] void rejectMessage() {
  throw Error("a message between ranks is not understood; every rank must run the same build");
}

struct Writer {
  std::vector<std::byte> bytes;

  void copy(const void* value, std::size_t size) {
    const auto* first = static_cast<const std::byte*>(value);
    bytes.insert(bytes.end(), first, first + size);
  }
  void copySize(const auto& sequence) {
    const std::size_t size = sequence.size();
    copy(&size, sizeof size);
  }
};

struct Reader {
  std::span<const std::byte> bytes;

  void copy(void* value, std::size_t size) {
    if (size > bytes.size()) rejectMessage();
    std::memcpy(value, bytes.data(), size);
    bytes = bytes.subspan(size);
  }
  void copySize(auto& sequence) {
    std::size_t size = 0;
    copy(&size, sizeof size);
    if (size > bytes.size()) rejectMessage();
    sequence.resize(size);
  }
};

/// Copies a value to a Writer or from a Reader.
template <typename Value>
void transfer(auto& stream, Value& value) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    stream.copy(&value, sizeof value);
  } else if constexpr (requires { value.begin(); }) {
    stream.copySize(value);
    for (auto& element : value) transfer(stream, element);
  } else {
    std::apply([&](auto&... fields) { (transfer(stream, fields), ...); }, fieldsOf(value));
  }
}

template <std::size_t... Kinds>
Message emptyMessage(std::size_t kind, std::index_sequence<Kinds...>) {
  Message message;
  if (!((kind == Kinds && (message.emplace<Kinds>(), true)) || ...)) rejectMessage();
  return message;
}

}  // namespace

Fingerprint Fingerprint::of(LocalSolver& solver) {
  return {CUBESTAR_VERSION,
          solver.storage().hasDatabases() ? solver.searcher().heuristics()->checksum() : 0};
}

std::vector<std::byte> encode(Message message) {
  Writer writer = {{static_cast<std::byte>(message.index())}};
  std::visit([&](auto& content) { transfer(writer, content); }, message);
  return std::move(writer.bytes);
}

Message decode(std::span<const std::byte> bytes) {
  Reader reader = {bytes};
  std::uint8_t kind = 0;
  transfer(reader, kind);
  Message message = emptyMessage(kind, std::make_index_sequence<std::variant_size_v<Message>>());
  std::visit([&](auto& content) { transfer(reader, content); }, message);
  if (!reader.bytes.empty()) rejectMessage();
  return message;
}

}  // namespace cubestar::mpi
