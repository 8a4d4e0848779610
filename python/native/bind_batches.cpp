// Many cubes at once. Arrays go out as flat bytes, which Python views through NumPy.
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <span>

#include "cubestar/batch.hpp"
#include "python/native/job.hpp"
#include "python/native/session.hpp"

namespace cubestar::python {
namespace {

/// A value for each row, which Python may read while other rows are still being written.
template <class T>
class Slots {
 public:
  explicit Slots(std::size_t rows) : values_(rows), isSet_(rows) {}

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  void set(std::size_t row, T value) {
    values_[row] = std::move(value);
    isSet_[row].store(true, std::memory_order_release);
  }
  /// Null until the row has been set.
  [[nodiscard]] const T* find(std::size_t row) const {
    return isSet_[row].load(std::memory_order_acquire) ? &values_[row] : nullptr;
  }

 private:
  std::vector<T> values_;
  std::vector<std::atomic<bool>> isSet_;
};

template <class T>
nb::bytearray bytesOf(const std::vector<T>& values) {
  return nb::bytearray(values.data(), values.size() * sizeof(T));
}

using Stickers = nb::ndarray<const std::uint8_t, nb::shape<-1, 54>, nb::c_contig, nb::device::cpu>;

/// The cubes of a batch. They are all read before any is solved, so a bad one wastes no work.
struct Rows {
  Question question;
  BatchOptions options;
  std::vector<std::optional<Position>> cubes;

  /// Python adds some thousands at a time, and so heeds signals in between.
  void add(std::size_t count, const std::function<Position(std::size_t)>& read) {
    const std::size_t first = cubes.size();
    cubes.resize(first + count);
    withoutInterpreterLock([&] {
      forEachRow(first, cubes.size(), options,
                 [&](std::size_t row, const std::stop_token&) { cubes[row] = read(row - first); });
    });
  }
};

/// Keeps what `ask(solver, cube, stop)` gives for each row, if anything. It uses up the rows.
template <class T>
Job askEach(const SessionHandle& handle, Rows& given, auto ask, auto harvest) {
  const auto rows = std::make_shared<const Rows>(std::move(given));
  const auto slots = std::make_shared<Slots<T>>(rows->cubes.size());
  const auto work = [=](JobState& job) {
    const bool withDatabases = std::ranges::any_of(rows->cubes, [&](const auto& cube) {
      return cube && needsDatabases(*cube, rows->question.search);
    });
    BatchOptions options = rows->options;
    options.stop = job.stop.get_token();
    options.skipBadRows = false;  // What a search refuses is more likely the question than a row.
    const Solver solver = handle.session->solver(withDatabases, options.stop);
    forEachRow(0, slots->size(), options, [&](std::size_t row, const std::stop_token& stop) {
      if (const std::optional<Position>& cube = rows->cubes[row]) {
        if (std::optional<T> value = ask(solver, *cube, stop)) slots->set(row, std::move(*value));
      }
      ++job.rowsDone;
    });
  };
  return {work, [=](JobState& /*job*/) -> nb::object { return harvest(slots); }};
}

std::optional<Result> solveRow(const Solver& solver, const Position& cube, SearchOptions search,
                               const std::stop_token& stop) {
  search.stop = stop;
  Result result = solver.solve(cube, search);
  return result.status == Status::Stopped ? std::nullopt : std::optional(std::move(result));
}

/// A batch of millions is turned into Python's objects a part at a time, so the harvest is a
/// function from a range of rows to their list.
template <class T>
nb::object readerOf(std::shared_ptr<const Slots<T>> slots, auto convert) {
  return nb::cpp_function([=](std::size_t first, std::size_t last) {
    nb::list list;
    for (std::size_t row = first; row < std::min(last, slots->size()); ++row) {
      const T* const value = slots->find(row);
      list.append(value != nullptr ? nb::object(convert(*value)) : nb::none());
    }
    return list;
  });
}

Job solveMany(const SessionHandle& handle, Rows& rows) {
  const SearchOptions search = rows.question.search;
  return askEach<Result>(
      handle, rows,
      [=](const Solver& solver, const Position& cube, const std::stop_token& stop) {
        return solveRow(solver, cube, search, stop);
      },
      [=](const auto& slots) {
        return readerOf<Result>(slots, [=](const Result& each) { return toPython(each, search); });
      });
}

Job findLengths(const SessionHandle& handle, Rows& rows) {
  const SearchOptions search = rows.question.search;
  if (search.within || search.accept) {
    throw InputError("lengths are proved, which `within` and `accept` do not promise");
  }
  return askEach<int>(
      handle, rows,
      [=](const Solver& solver, const Position& cube, const std::stop_token& stop) {
        const std::optional<Result> result = solveRow(solver, cube, search, stop);
        return result && result->status == Status::Optimal ? std::optional(result->length)
                                                           : std::nullopt;
      },
      [](const auto& slots) {
        std::vector<std::int64_t> lengths(slots->size(), -1);
        for (std::size_t row = 0; row < lengths.size(); ++row) {
          if (const int* const length = slots->find(row)) lengths[row] = *length;
        }
        return bytesOf(lengths);
      });
}

/// Its harvest is the mask, the lengths and the names of the mask's columns.
Job findFirstMoves(const SessionHandle& handle, Rows& rows, std::vector<std::string> names) {
  std::vector<Moves> actions;
  actions.reserve(names.size());
  for (const std::string& name : names) actions.push_back(readSolution(name));
  const FirstMoveFinder finder(handle.session->metric(), rows.question.search, actions);
  if (names.empty()) {
    for (const Moves& action : finder.actions()) names.push_back(toString(action));
  }
  return askEach<FirstMoveFinder::Label>(
      handle, rows,
      [=](const Solver& solver, const Position& cube, const std::stop_token& stop) {
        return finder.label(solver, cube, stop);
      },
      [=](const auto& slots) {
        std::vector<std::uint8_t> mask(slots->size() * names.size());
        std::vector<std::int64_t> lengths(slots->size(), -1);
        for (std::size_t row = 0; row < lengths.size(); ++row) {
          if (const FirstMoveFinder::Label* const label = slots->find(row)) {
            lengths[row] = label->length;
            std::ranges::copy(label->isOptimal, &mask[row * names.size()]);
          }
        }
        return nb::make_tuple(bytesOf(mask), bytesOf(lengths), names);
      });
}

Job drawScrambles(const SessionHandle& handle, const std::vector<std::optional<int>>& lengths,
                  std::size_t count, std::uint64_t seed, bool distinct) {
  std::vector<ScrambleOptions> runs;
  for (const std::optional<int> length : lengths) {
    runs.push_back({length, seed, distinct ? count : 0});
    checkScrambleOptions(runs.back(), handle.session->metric());
  }
  const auto slots = std::make_shared<Slots<Scramble>>(runs.size() * count);
  const auto work = [=](JobState& job) {
    const BatchOptions options = {handle.session->threads(), job.stop.get_token()};
    drawSamples(handle.session->solver(true, options.stop), runs, count, options,
                [&](std::size_t row, Scramble sample) {
                  slots->set(row, std::move(sample));
                  ++job.rowsDone;
                });
  };
  const auto fieldsOf = [](const Scramble& each) {
    return nb::make_tuple(each.cube, toString(each.moves), toString(each.solution), each.length);
  };
  return {work, [=](JobState& /*job*/) { return readerOf<Scramble>(slots, fieldsOf); }};
}

void bindRows(nb::module_& module) {
  nb::class_<Rows>(module, "Rows")
      .def("__init__",
           [](Rows* self, const Question& question, unsigned threads, bool skipBad) {
             new (self) Rows{question, {.threads = threads, .skipBadRows = skipBad}};
           })
      .def("__len__", [](const Rows& rows) { return rows.cubes.size(); })
      .def("add_cubes",
           [](Rows& rows, const std::vector<CubeOrText>& cubes) {
             rows.add(cubes.size(), [&](std::size_t i) { return rows.question.read(cubes[i]); });
           })
      .def("add_stickers",
           [](Rows& rows, const Stickers& stickers) {
             rows.add(stickers.shape(0), [&](std::size_t i) {
               return cubeOfColours(std::span<const std::uint8_t, 54>(&stickers(i, 0), 54),
                                    rows.question.notation.order);
             });
           })
      .def("cubes", [](const Rows& rows, std::size_t first, std::size_t last) {
        std::vector<Cube> cubes;
        for (std::size_t row = first; row < std::min(last, rows.cubes.size()); ++row) {
          const Position& position = rows.cubes[row].value();
          if (position.blanks.any()) throw RowError(row, InputError("a Cube has no blanks"));
          cubes.push_back(position.cube);
        }
        return cubes;
      });
  module.def("stickers_of",
             [](const std::vector<Cube>& cubes, const Question& question, bool numbered) {
               std::vector<StickerRow> rows;
               rows.reserve(cubes.size());
               for (const Cube& cube : cubes) {
                 const FaceletOrder& order = question.notation.order;
                 rows.push_back(numbered ? stickerNumbersOf(cube, order) : coloursOf(cube, order));
               }
               return bytesOf(rows);
             });
}

}  // namespace

void bindBatches(nb::module_& module) {
  bindRows(module);
  module.def("solve_many", &solveMany);
  module.def("find_lengths", &findLengths);
  module.def("find_first_moves", &findFirstMoves);
  module.def("draw_scrambles", &drawScrambles);
}

}  // namespace cubestar::python
