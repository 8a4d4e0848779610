#include "common/system/resources.hpp"

#include <doctest/doctest.h>

#include "common/system/file.hpp"
#include "tests/support/temporary_directory.hpp"

namespace cubestar {
namespace {

/// The kernel's files of a machine with 8,192,000,000 bytes available.
struct Machine : TemporaryDirectory {
  explicit Machine(std::string_view cgroups) {
    put("proc/meminfo", "MemTotal:  16000000 kB\nMemFree:  100 kB\nMemAvailable:   8000000 kB\n");
    put("proc/self/cgroup", cgroups);
  }

  void put(const std::filesystem::path& name, std::string_view text) const {
    createDirectories((path() / name).parent_path());
    writeFile(path() / name, text);
  }
};

}  // namespace

TEST_CASE("resources: the tightest cgroup v2 limit binds, and cached files count as free") {
  const Machine machine("0::/jobs/one\n");
  machine.put("sys/fs/cgroup/jobs/one/memory.max", "max\n");
  machine.put("sys/fs/cgroup/jobs/one/cpu.max", "max 100000\n");
  CHECK(availableMemory(machine.path()) == 8'192'000'000);
  CHECK(usableCores(machine.path()) >= usableCores());

  machine.put("sys/fs/cgroup/jobs/memory.max", "1000\n");
  machine.put("sys/fs/cgroup/jobs/memory.current", "900\n");
  machine.put("sys/fs/cgroup/jobs/memory.stat", "anon 400\ninactive_file 300\nactive_file 200\n");
  machine.put("sys/fs/cgroup/jobs/cpu.max", "50000 100000\n");
  CHECK(availableMemory(machine.path()) == 600);
  CHECK(usableCores(machine.path()) == 1);

  machine.put("sys/fs/cgroup/jobs/memory.high", "300\n");
  CHECK(availableMemory(machine.path()) == 0);
}

TEST_CASE("resources: a cgroup v1 container sees its own limits at the top") {
  const Machine machine("5:cpuset:/x\n4:memory:/docker/abc\n1:cpu,cpuacct:/docker/abc\n0::/\n");
  machine.put("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  machine.put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  machine.put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  CHECK(availableMemory(machine.path()) == 8'192'000'000);
  CHECK(usableCores(machine.path()) >= usableCores());

  machine.put("sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n");
  machine.put("sys/fs/cgroup/memory/memory.usage_in_bytes", "900\n");
  machine.put("sys/fs/cgroup/memory/memory.stat", "active_file 1\ntotal_active_file 200\n");
  machine.put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000\n");
  CHECK(availableMemory(machine.path()) == 300);
  CHECK(usableCores(machine.path()) == 1);
}

TEST_CASE("resources: a folder that does not exist yet has its parent's disk") {
  const TemporaryDirectory folder;
  CHECK(freeDisk(folder / "not/yet") > 0);
  CHECK(freeDisk("not/yet") > 0);
}

}  // namespace cubestar
