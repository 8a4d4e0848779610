// Decides what each line is, and gathers the lines that belong together.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/input/entry.hpp"
#include "solver/input/line_reader.hpp"
#include "solver/input/table.hpp"

namespace cubestar {

class Splitter {
 public:
  Splitter(InputFormat format, Purpose purpose) : format_(format), purpose_(purpose) {}

  void add(const Line& line);
  /// There are no more lines.
  void finish();

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] bool hasEntry() const { return !ready_.empty(); }
  std::optional<Entry> takeEntry();

 private:
  /// A net, or a row with a line end inside quotes, while its lines come in.
  struct Gathered {
    std::uint64_t firstLine = 0;
    std::uint64_t lastLine = 0;
    std::string text;
    int rows = 0;
  };

  void addFresh(const Line& line);
  void addTooLong(const Line& line);
  void addPlain(const Line& line);
  void addJson(const Line& line);
  void addToNet(const Line& line);
  void addToRow(const Line& line);
  void addRecord(std::uint64_t number, const Record& record);
  /// Returns false, having given up on the lines, if they have grown too long.
  bool gather(const Line& line);
  /// Makes an error of the lines gathered.
  void abandon();
  void emit(std::uint64_t number, Entry entry);

  InputFormat format_;
  Purpose purpose_;
  std::optional<Table> table_;
  std::optional<Gathered> gathered_;  // a row if there is a table, and otherwise a net
  std::string previousResult_;        // names the cube of the last row of cubestar's own CSV
  bool afterNet_ = false;
  bool finished_ = false;
  std::vector<Entry> ready_;  // two at most
};

}  // namespace cubestar
