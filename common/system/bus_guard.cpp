#include "common/system/bus_guard.hpp"

#include <sys/mman.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <mutex>

namespace cubestar {

/// A signal handler can take no lock, so entries are reused and never freed.
struct BusGuard::Entry {
  std::atomic<bool> taken = true;
  std::atomic<bool> tripped = false;
  std::atomic<std::byte*> start = nullptr;
  std::atomic<std::size_t> size = 0;
  Entry* next = nullptr;
};

namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach no others.
std::atomic<BusGuard::Entry*> entries = nullptr;
struct sigaction hostAction;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

bool replaceByZeros(const void* address) {
  for (BusGuard::Entry* entry = entries; entry != nullptr; entry = entry->next) {
    const std::size_t size = entry->size;
    std::byte* const start = entry->start;
    const std::uintptr_t offset =
        reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(start);
    if (offset >= size) continue;
    entry->tripped = true;
    return mmap(start, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == start;
  }
  return false;
}

void onBusError(int number, siginfo_t* info, void* context) {
  const bool isFault = info->si_code > 0;  // Otherwise a process sent the signal.
  const int error = errno;
  const bool handled = isFault && replaceByZeros(info->si_addr);
  errno = error;
  if (handled || (hostAction.sa_handler == SIG_IGN && !isFault)) return;
  if (hostAction.sa_handler == SIG_DFL || hostAction.sa_handler == SIG_IGN) {
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
  } else if ((hostAction.sa_flags & SA_SIGINFO) != 0) {
    hostAction.sa_sigaction(number, info, context);
  } else {
    hostAction.sa_handler(number);
  }
}

BusGuard::Entry& takeEntry() {
  for (BusGuard::Entry* entry = entries; entry != nullptr; entry = entry->next) {
    if (!entry->taken.exchange(true)) return *entry;
  }
  auto* const entry = new BusGuard::Entry{.next = entries};
  while (!entries.compare_exchange_weak(entry->next, entry)) {
  }
  return *entry;
}

}  // namespace

void BusGuard::installHandler() {
  sigaction(SIGBUS, nullptr, &hostAction);
  struct sigaction action = hostAction;  // The host's handler keeps its mask and its stack.
  action.sa_sigaction = onBusError;
  action.sa_flags = (hostAction.sa_flags & (SA_ONSTACK | SA_NODEFER | SA_RESTART)) | SA_SIGINFO;
  sigaction(SIGBUS, &action, nullptr);
}

BusGuard::BusGuard(std::span<std::byte> range) : entry_(takeEntry()) {
  static std::once_flag installed;
  std::call_once(installed, installHandler);
  entry_.tripped = false;
  entry_.start = range.data();
  entry_.size = range.size();
}

BusGuard::~BusGuard() {
  entry_.size = 0;
  entry_.taken = false;
}

bool BusGuard::hasTripped() const { return entry_.tripped; }

}  // namespace cubestar
