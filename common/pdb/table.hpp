// How the searches get their tables. They see only bytes: files, checksums and the system's memory
// are the business of whoever implements these interfaces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "cubestar/types.hpp"

namespace cubestar {

/// A table in use turned out to be damaged, or was written into. What was read from it since it was
/// last found sound is void. `Storage::databases` then gives new tables, mended if need be.
class SpoiledTableError : public DatabaseError {
 public:
  using DatabaseError::DatabaseError;
};

/// Bytes that may be searched at once, but must be found sound before a result rests on them.
/// Tables keep what short searches read at their start, so only so much has to be checked.
/// Any number of threads may use one.
class Table {
 public:
  virtual ~Table() = default;

  /// Aligned to 64 bytes at least.
  [[nodiscard]] virtual std::span<const std::byte> bytes() const = 0;
  /// Of what the bytes should be. It is the same on every machine.
  [[nodiscard]] virtual std::uint64_t checksum() const = 0;
  /// A search is about to read all over the first `size` bytes. Called often, and returns at once.
  /// Throws SpoiledTableError if damage has been found by now.
  virtual void willRead(std::uint64_t /*size*/) const {}
  /// Returns once it is known that the first `size` bytes are sound, and were so whenever they were
  /// read. Throws SpoiledTableError if they are not, and from then on.
  virtual void requireSound(std::uint64_t /*size*/) const {}
};

/// A table that is being generated. It starts as zeros.
class NewTable : public Table {
 public:
  [[nodiscard]] virtual std::span<std::byte> writableBytes() = 0;
};

/// The three databases of one metric.
struct SetTables {
  std::shared_ptr<const Table> corners;
  std::shared_ptr<const Table> edges;
  std::shared_ptr<const Table> joint;
};

/// Room for bytes that are written once and read back, and may be too many for the memory.
class Scratch {
 public:
  virtual ~Scratch() = default;
  virtual void append(std::span<const std::byte> bytes) = 0;
  virtual void read(std::uint64_t offset, std::span<std::byte> bytes) const = 0;
};

/// Any number of threads may use it at once.
class Storage {
 public:
  virtual ~Storage() = default;

  /// The generated set, opened at the first call. Throws MissingDatabaseError if there is none.
  virtual SetTables databases() = 0;
  /// Whether there is a set to open. It is quick, and opens nothing.
  virtual bool hasDatabases() = 0;

  /// The bytes that all tables built on demand may take together.
  virtual std::uint64_t tableBudget() = 0;
  /// The table that was kept under this name, checked in full, or null. A name is of letters,
  /// digits and `-`, and stands for the same bytes in every release.
  virtual std::shared_ptr<const Table> find(const std::string& name) = 0;
  /// Throws SystemError if there is no memory for it.
  virtual std::shared_ptr<NewTable> allocate(std::uint64_t size) = 0;
  /// Keeps a finished table for later runs, if it can, and if `seconds` of building are worth it.
  virtual void keep(const std::string& name, const Table& table, double seconds) = 0;

  virtual std::unique_ptr<Scratch> scratch() = 0;
};

}  // namespace cubestar
