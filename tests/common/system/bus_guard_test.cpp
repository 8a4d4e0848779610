#include "common/system/bus_guard.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <string>

#include "common/system/mapping.hpp"
#include "tests/support/child.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

/// A file of ones that has been truncated beneath its mapping.
struct Truncated : TemporaryDirectory {
  static Mapping mapAndTruncate(const std::filesystem::path& file) {
    writeFile(file, std::string(100'000, '\1'));
    Mapping mapping(File(file), 100'000);
    std::filesystem::resize_file(file, 0);
    return mapping;
  }

  [[nodiscard]] int readLastByte() const {
    return *reinterpret_cast<volatile char*>(&mapping.bytes().back());
  }

  Mapping mapping = mapAndTruncate(path() / "file");
};

}  // namespace

TEST_CASE("bus guard: a truncated file reads as zeros, and only its own guard trips") {
  const Truncated first;
  const Truncated second;
  const BusGuard firstGuard(first.mapping.bytes());
  const BusGuard secondGuard(second.mapping.bytes());
  CHECK(first.readLastByte() == 0);
  CHECK(firstGuard.hasTripped());
  CHECK_FALSE(secondGuard.hasTripped());
}

TEST_CASE("bus guard: the host's handler gets every other SIGBUS, and without one it is fatal") {
  const Truncated guarded;
  const Truncated hosts;
  const auto exitCodeWith = [&](void (*handler)(int), const std::function<void()>& cause) {
    return exitCodeOfChild([&] {
      const BusGuard guard(guarded.mapping.bytes());
      static_cast<void>(std::signal(SIGBUS, handler));
      BusGuard::installHandler();  // As if this were the first guard of the process.
      if (guarded.readLastByte() != 0) return 1;
      cause();
      return 0;
    });
  };
  const auto fault = [&] { static_cast<void>(hosts.readLastByte()); };
  const auto send = [] { static_cast<void>(std::raise(SIGBUS)); };
  const auto exitWith7 = [](int /*number*/) { _exit(7); };
  CHECK(exitCodeWith(exitWith7, [] {}) == 0);
  CHECK(exitCodeWith(exitWith7, fault) == 7);
  CHECK(exitCodeWith(exitWith7, send) == 7);
  CHECK(exitCodeWith(SIG_DFL, fault) == 128 + SIGBUS);
  CHECK(exitCodeWith(SIG_DFL, send) == 128 + SIGBUS);
  CHECK(exitCodeWith(SIG_IGN, send) == 0);
}

}  // namespace cubestar
