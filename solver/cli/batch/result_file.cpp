#include "solver/cli/batch/result_file.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <utility>

#include "cubestar/types.hpp"

namespace cubestar::cli {
namespace {

/// With O_APPEND, a write can neither land on what another process has added nor leave a hole.
constexpr int kOpenFlags = O_RDWR | O_APPEND;
constexpr std::uint64_t kEndOfFile = std::numeric_limits<std::uint64_t>::max();

/// Linux breaks off the write of a killed process only between two pages of the file.
constexpr std::uint64_t kPageBytes = 4096;

/// Calls `use` on each block of the file's bytes from `begin` up to `end`.
void forEachBlock(const File& file, std::uint64_t begin, std::uint64_t end, const auto& use) {
  std::string buffer(1 << 18, '\0');
  while (begin < end) {
    const std::span block(buffer.data(), std::min<std::uint64_t>(buffer.size(), end - begin));
    const std::size_t count = file.readAt(begin, std::as_writable_bytes(block));
    if (count == 0) return;
    use(std::string_view(block.data(), count));
    begin += count;
  }
}

}  // namespace

void ResultFile::Hash::Deleter::operator()(XXH3_state_s* state) const { XXH3_freeState(state); }

ResultFile::Hash::Hash() : state_(XXH3_createState()) {
  if (XXH3_64bits_reset(state_.get()) != XXH_OK) throw std::bad_alloc();
}

ResultFile::Hash::Hash(const Hash& other) : Hash() {
  XXH3_copyState(state_.get(), other.state_.get());
}

void ResultFile::Hash::add(std::string_view bytes) {
  XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
}

std::uint64_t ResultFile::Hash::value() const { return XXH3_64bits_digest(state_.get()); }

ResultFile::ResultFile(std::filesystem::path path) : path_(std::move(path)) {}

void ResultFile::open() {
  file_ = File(path_, kOpenFlags);
  lock();
}

void ResultFile::create() {
  file_ = File::tryOpen(path_, kOpenFlags | O_CREAT | O_EXCL);
  if (!file_.isOpen()) {
    if (errno != EEXIST) throwSystemError("create", path_);
    throw InputError(fmt::format("{} exists; another run may be writing it", path_.string()));
  }
  lock();
}

void ResultFile::lock() const {
  if (!file_.tryLock()) throw InputError(fmt::format("another run is writing {}", path_.string()));
}

std::uint64_t ResultFile::hash() const { return hash_.value(); }

void ResultFile::readUpTo(std::uint64_t size) {
  forEachBlock(file_, size_, size, [&](std::string_view block) {
    hash_.add(block);
    size_ += block.size();
  });
}

std::uint64_t ResultFile::hashWithTail() const {
  Hash hash = hash_;
  forEachBlock(file_, size_, kEndOfFile, [&](std::string_view block) { hash.add(block); });
  return hash.value();
}

bool ResultFile::isUnedited() const {
  Hash hash;
  forEachBlock(file_, 0, kEndOfFile, [&](std::string_view block) { hash.add(block); });
  return hash.value() == hash_.value();
}

std::vector<std::uint64_t> ResultFile::hashesWhileAppending(std::string_view text) const {
  std::vector<std::uint64_t> hashes;
  Hash hash = hash_;
  for (std::size_t done = 0; done < text.size();) {
    const std::string_view restOfPage = text.substr(done, kPageBytes - (size_ + done) % kPageBytes);
    hash.add(restOfPage);
    hashes.push_back(hash.value());
    done += restOfPage.size();
  }
  return hashes;
}

void ResultFile::append(std::string_view text) {
  file_.writeAt(size_, std::as_bytes(std::span(text)));
  hash_.add(text);
  size_ += text.size();
}

void ResultFile::cutTo(std::uint64_t size) {
  if (ftruncate(file_.descriptor(), static_cast<off_t>(size)) != 0) {
    throwSystemError("write", path_);
  }
  size_ = size;
}

bool ResultFile::isInPlace() const {
  // Unlike stat, these ask for no times, for which NFS would first send all that has been written.
  constexpr unsigned kWanted = STATX_INO | STATX_SIZE;
  struct statx named {};
  struct statx own {};
  return statx(AT_FDCWD, path_.c_str(), 0, kWanted, &named) == 0 &&
         statx(file_.descriptor(), "", AT_EMPTY_PATH, kWanted, &own) == 0 &&
         named.stx_ino == own.stx_ino && named.stx_dev_major == own.stx_dev_major &&
         named.stx_dev_minor == own.stx_dev_minor && own.stx_size == size_;
}

std::filesystem::path ResultFile::saveCopy() const {
  File copy;
  for (int number = 1; !copy.isOpen(); ++number) {
    const std::string name = fmt::format("{}.saved-{}", path_.string(), number);
    copy = File::tryOpen(name, O_WRONLY | O_CREAT | O_EXCL);
    if (!copy.isOpen() && errno != EEXIST) throwSystemError("create", name);
  }
  fchmod(copy.descriptor(), file_.status().st_mode & ACCESSPERMS);
  forEachBlock(file_, 0, kEndOfFile, [&](std::string_view block) {
    copy.writeAt(copy.size(), std::as_bytes(std::span(block)));
  });
  copy.sync();
  return copy.path();
}

}  // namespace cubestar::cli
