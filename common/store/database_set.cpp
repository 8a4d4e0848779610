#include "common/store/database_set.hpp"

#include <fmt/format.h>

#include <optional>
#include <system_error>

#include "common/cube/move.hpp"
#include "common/store/budget.hpp"
#include "common/store/folder_lock.hpp"
#include "common/store/image.hpp"
#include "common/system/atomic_file.hpp"
#include "common/system/environment.hpp"
#include "common/system/resources.hpp"
#include "common/system/size.hpp"

namespace cubestar {
namespace {

/// Finds a set and gets a sound image of each of its databases, by whatever means that takes.
class Opener {
 public:
  explicit Opener(const OpenOptions& options)
      : options_(options),
        directory_(options.directory.empty() ? defaultDatabaseDirectory() : options.directory),
        crew_{options.threads},
        set_(chooseSet()) {}

  [[nodiscard]] const SetName& set() const { return set_; }

  [[nodiscard]] Image open(const DatabaseFiles& files) const {
    std::string fault;
    if (auto image = tryImage(files, fault)) return std::move(*image);

    File lock = lockFolder(directory_, options_.onNotice);
    if (auto image = tryImage(files, fault)) return std::move(*image);  // Another has made it.
    const bool damaged = isThere(files.image);
    try {
      const Archive archive(files);
      notify(damaged ? fmt::format("{}; remaking it from {}", fault, files.archive.string())
                     : "unpacking " + files.archive.string());
      if (auto image = tryUnpacking(files, archive)) return std::move(*image);
      lock = File();
      requireMemory(set_, files.layout.bytes);  // Unlike a file, it cannot be dropped and reread.
      return Image::unpackIntoMemory(archive, crew_);
    } catch (const DatabaseError& error) {
      throw DatabaseError(
          fmt::format("{}, and {}; to mend it, run: {}", fault, error.what(), files.buildCommand));
    }
  }

 private:
  void notify(const std::string& line) const {
    if (options_.onNotice) options_.onNotice(line);
  }

  /// The sets that `--memory` allows, smallest first.
  [[nodiscard]] std::vector<SetName> allowedSets() const {
    std::vector<SetName> sets = findSets(directory_, options_.metric);
    std::erase_if(sets, [&](const SetName& set) {
      return options_.memory != 0 && set.bytes() > options_.memory;
    });
    return sets;
  }

  [[noreturn]] void reportMissing() const {
    const std::uint64_t memory =
        options_.memory == 0
            ? 0
            : SetName(directory_, options_.metric, std::min(options_.memory, kGreatestMemory))
                  .memory();
    throw MissingDatabaseError(
        fmt::format("no {} databases{} in {}; to build them, run: {}", toString(options_.metric),
                    memory == 0 ? "" : " within " + formatSize(options_.memory),
                    directory_.string(), buildCommand(directory_, options_.metric, memory)));
  }

  [[nodiscard]] SetName chooseSet() const {
    removeAbandonedDrafts(directory_);
    std::vector<SetName> sets = allowedSets();
    if (sets.empty() && isThere(directory_)) {  // A generator may be at work on the first.
      const File lock = lockFolder(directory_, options_.onNotice);
      sets = allowedSets();
    }
    if (sets.empty()) reportMissing();

    const std::uint64_t available = availableMemory();
    const auto fits = [&](const SetName& set) { return memoryNeed(set.bytes()) <= available; };
    const SetName largest = sets.back();
    while (options_.memory == 0 && sets.size() > 1 && !fits(sets.back())) sets.pop_back();
    const SetName& chosen = sets.back();
    if (!fits(chosen)) {
      notify(fmt::format("{}, so long searches may crawl; {}", memoryShortage(chosen, available),
                         adviceOnSize(chosen)));
    } else if (!fits(largest)) {
      notify(fmt::format("{}; using the {} set", memoryShortage(largest, available),
                         sizeArgument(chosen.memory())));
    }
    return chosen;
  }

  /// The image as it is, or nothing and the reason in `fault`.
  std::optional<Image> tryImage(const DatabaseFiles& files, std::string& fault) const {
    try {
      Image image =
          Image::open(files, options_.checkInFull ? Check::InFull : Check::IfChanged, crew_);
      if (const auto archive = tryArchive(files)) image.requireMatch(*archive);
      return image;
    } catch (const DatabaseError& error) {
      fault = error.what();
      return std::nullopt;
    }
  }

  /// A sound image can do without its archive.
  [[nodiscard]] std::optional<Archive> tryArchive(const DatabaseFiles& files) const {
    if (!isThere(files.archive)) return std::nullopt;
    try {
      return Archive(files);
    } catch (const Error& error) {
      notify(fmt::format("{}; to mend it, run: {}", error.what(), files.buildCommand));
      return std::nullopt;
    }
  }

  /// A new image in the folder, or nothing and a notice of what stands in the way.
  [[nodiscard]] std::optional<Image> tryUnpacking(const DatabaseFiles& files,
                                                  const Archive& archive) const {
    std::string obstacle = directory_.string() + " is read-only";
    if (isWritable(directory_)) {
      try {
        removeWithStamp(files.image);  // It is bad, and its room may be needed.
        requireDisk(set_, imageBytes(files.layout), imageBytes(files.layout));
        return Image::unpack(files, archive, crew_);
      } catch (const SystemError& error) {
        obstacle = error.what();
      }
    }
    notify(
        fmt::format("keeping {} in memory, since {}", files.image.filename().string(), obstacle));
    return std::nullopt;
  }

  const OpenOptions& options_;
  std::filesystem::path directory_;
  Crew crew_;
  SetName set_;
};

}  // namespace

std::filesystem::path defaultDatabaseDirectory() {
  std::filesystem::path directory = environmentVariable("CUBESTAR_PDB_DIR");
  if (directory.empty()) directory = userDirectory("XDG_DATA_HOME", ".local/share");
  if (directory.empty()) {
    throw SystemError("no folder for the databases: set CUBESTAR_PDB_DIR or HOME");
  }
  return directory;
}

DatabaseSet::DatabaseSet(const OpenOptions& options) {
  const Opener opener(options);
  for (const DatabaseFiles& files : opener.set().databases()) {
    images_.push_back(std::make_shared<const Image>(opener.open(files)));
  }
}

const Image& DatabaseSet::image(Kind kind) const { return *images_[static_cast<int>(kind)]; }

const Layout& DatabaseSet::layout(Kind kind) const { return image(kind).header().layout; }

std::span<const std::byte> DatabaseSet::data(Kind kind) const { return image(kind).data(); }

std::uint64_t DatabaseSet::checksum(Kind kind) const { return image(kind).header().checksum; }

double DatabaseSet::hugePageShare() const { return image(Kind::Joint).hugePageShare(); }

void DatabaseSet::preload() const {
  // It is only for speed: without a thread or memory for it, the search faults the pages in.
  const auto prepare = [this](const std::stop_token& stop) {
    try {
      image(Kind::Joint).prepareForLongUse(stop);
    } catch (const std::exception&) {
    }
  };
  std::call_once(preloading_, [&] {
    try {
      preloader_ = std::jthread(prepare);
    } catch (const std::system_error&) {
    }
  });
}

void DatabaseSet::requireUnchanged() const {
  for (const auto& image : images_) image->requireUnchanged();
}

}  // namespace cubestar
