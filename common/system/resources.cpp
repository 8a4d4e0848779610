#include "common/system/resources.hpp"

#include <linux/magic.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/statfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <limits>
#include <sstream>
#include <vector>

#include "common/system/fields.hpp"
#include "common/system/file.hpp"

namespace cubestar {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

std::string textOf(const fs::path& path) { return readSmallFile(path).value_or(""); }

std::uint64_t whatIsLeft(std::uint64_t whole, std::uint64_t taken) {
  return whole - std::min(whole, taken);
}

struct Cgroup {
  fs::path folder;
  bool version2;
};

/// This process's cgroup for a controller, and those above it, whose limits bind too. In a
/// container the top one is the container's own and the others may not exist.
std::vector<Cgroup> cgroupsOf(const std::string& controller, const fs::path& root) {
  std::vector<Cgroup> cgroups;
  std::istringstream lines(textOf(root / "proc/self/cgroup"));
  for (std::string id, names, path; std::getline(lines, id, ':') &&
                                    std::getline(lines, names, ':') && std::getline(lines, path);) {
    const bool version2 = names.empty();
    if (!version2 && ("," + names + ",").find("," + controller + ",") == std::string::npos) {
      continue;
    }
    fs::path folder = root / "sys/fs/cgroup" / (version2 ? "" : controller);
    cgroups.push_back({folder, version2});
    for (const fs::path& part : fs::path(path).relative_path()) {
      cgroups.push_back({folder /= part, version2});
    }
  }
  return cgroups;
}

/// Rounded up. No quota reads as "max" or "-1".
std::uint64_t coresAllowedBy(const Cgroup& cgroup) {
  std::istringstream text(cgroup.version2 ? textOf(cgroup.folder / "cpu.max")
                                          : textOf(cgroup.folder / "cpu.cfs_quota_us") +
                                                textOf(cgroup.folder / "cpu.cfs_period_us"));
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(text >> quota >> period) || quota <= 0 || period <= 0) return kUnlimited;
  return (quota + period - 1) / period;
}

std::uint64_t memoryLeftIn(const Cgroup& cgroup) {
  const auto number = [&](const char* name) {
    return leadingNumber(textOf(cgroup.folder / name)).value_or(kUnlimited);
  };
  const std::uint64_t limit = cgroup.version2
                                  ? std::min(number("memory.max"), number("memory.high"))
                                  : number("memory.limit_in_bytes");
  if (limit > kUnlimited / 4) return kUnlimited;  // Version 1 writes "none" as nearly 2^63.
  const std::uint64_t used = number(cgroup.version2 ? "memory.current" : "memory.usage_in_bytes");
  if (used == kUnlimited) return limit;
  const std::string statistics = textOf(cgroup.folder / "memory.stat");
  const std::string prefix = cgroup.version2 ? "" : "total_";
  const std::uint64_t cached = numberAfter(statistics, prefix + "active_file ").value_or(0) +
                               numberAfter(statistics, prefix + "inactive_file ").value_or(0);
  return whatIsLeft(limit, whatIsLeft(used, cached));
}

std::uint64_t softLimit(int resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : kUnlimited;
}

/// Of the path, or of the nearest folder above it that exists.
struct statfs fileSystemOf(const fs::path& path) {
  struct statfs system {};
  for (fs::path folder = path; statfs(folder.empty() ? "." : folder.c_str(), &system) != 0;
       folder = folder.parent_path()) {
    if (!folder.has_relative_path()) throwSystemError("examine", path);
  }
  return system;
}

}  // namespace

unsigned usableCores(const fs::path& root) {
  std::array<cpu_set_t, 8> mask{};  // One set holds only 1,024 cores.
  std::uint64_t cores = sched_getaffinity(0, sizeof mask, mask.data()) == 0
                            ? CPU_COUNT_S(sizeof mask, mask.data())
                            : sysconf(_SC_NPROCESSORS_ONLN);
  for (const Cgroup& cgroup : cgroupsOf("cpu", root)) {
    cores = std::min(cores, coresAllowedBy(cgroup));
  }
  return cores;
}

unsigned threadsOrAllCores(unsigned requested) { return requested > 0 ? requested : usableCores(); }

std::uint64_t availableMemory(const fs::path& root) {
  const std::uint64_t pageBytes = sysconf(_SC_PAGESIZE);
  const auto kibibytes = numberAfter(textOf(root / "proc/meminfo"), "MemAvailable:");
  std::uint64_t bytes = kibibytes ? *kibibytes * 1024 : sysconf(_SC_PHYS_PAGES) * pageBytes;
  for (const Cgroup& cgroup : cgroupsOf("memory", root)) {
    bytes = std::min(bytes, memoryLeftIn(cgroup));
  }
  if (const std::uint64_t addresses = softLimit(RLIMIT_AS); addresses != kUnlimited) {
    const std::uint64_t pages = leadingNumber(textOf(root / "proc/self/statm")).value_or(0);
    bytes = std::min(bytes, whatIsLeft(addresses, pages * pageBytes));
  }
  return bytes;
}

void economiseOnAddresses() {
  if (softLimit(RLIMIT_AS) == kUnlimited) return;
  constexpr std::size_t kStackBytes = std::size_t{512} << 10;
  mallopt(M_ARENA_MAX, 1);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
}

std::uint64_t freeDisk(const fs::path& directory) {
  const struct statfs space = fileSystemOf(directory);
  if (space.f_blocks == 0) return kUnlimited;  // A file system that states no size.
  return std::uint64_t{space.f_bavail} * space.f_frsize;
}

bool isInMemory(const fs::path& path) {
  const auto type = fileSystemOf(path).f_type;
  return type == TMPFS_MAGIC || type == RAMFS_MAGIC;
}

std::uint64_t fileSizeLimit() { return softLimit(RLIMIT_FSIZE); }

}  // namespace cubestar
