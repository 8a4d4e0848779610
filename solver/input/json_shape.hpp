// Finds the cubes in a JSON document, whose parts come one by one.
//
// An array of objects or of arrays is a table, and an array of strings is a table of one column.
// An array of stickers or of single moves is one value, and so is an object of faces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "solver/input/record.hpp"

namespace cubestar {

class JsonShape {
 public:
  JsonShape(const InputOptions& options, const EntrySink& sink) : options_(options), sink_(sink) {}

  void open(std::uint64_t line, bool isObject);
  void key(const std::string& key);
  void value(std::uint64_t line, Field field);
  void close();
  /// The document breaks off. Gives the cubes of the rows that were whole.
  void abandon();

 private:
  struct Found {
    Entry entry;
    std::string list;  ///< The name of the container that it is a row of.
    bool certain =
        false;  ///< It is of an array whose cubes are named, so no outer cube can own it.
  };

  /// An object or array that is still open.
  struct Container {
    std::string name;    ///< The key that it, or the array that it is in, stands under.
    std::string puzzle;  ///< Another puzzle, if all that is in it is for one.
    bool ignored = false;
    Record own;                        ///< Its plain values.
    std::vector<std::uint64_t> lines;  ///< Where each of those is.
    std::size_t nestedSinceValue = 0;
    bool isList = false;
    std::string key;  ///< That of the value to come.
    std::unordered_set<std::size_t> keyHashes;
    std::vector<Record> rows;               ///< Those inside it that have ended.
    std::vector<std::vector<Found>> inner;  ///< What was found inside each of those.
    std::optional<Layout> layout;
    std::vector<Found> found;
  };

  [[nodiscard]] std::optional<std::string> asOneValue(const Container& array) const;
  [[nodiscard]] bool isInArray(const Container& container) const;
  [[nodiscard]] bool isList(const Container& container) const;
  void refuseOtherSessions(std::uint64_t line, std::string_view text);
  void makeRows(Container& list);
  void addRow(Record row, std::vector<Found> inner);
  void settle(Container& container);
  void flush();

  const InputOptions& options_;
  const EntrySink& sink_;
  std::vector<Container> open_;  // The first stands for what is round the document.
  std::unordered_set<std::string> flushedLists_;
  bool anyFound_ = false;
};

}  // namespace cubestar
