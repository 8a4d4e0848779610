// Cubes, and how they are written.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "python/native/session.hpp"

namespace cubestar::python {
namespace {

Notation notationOf(const std::optional<std::string>& order, std::string_view format) {
  Notation notation = {.order = order ? FaceletOrder(*order) : FaceletOrder()};
  if (format == "moves") {
    notation.format = InputFormat::Moves;
  } else if (format == "facelets") {
    notation.format = InputFormat::Facelets;
  } else if (format == "reid") {
    notation.format = InputFormat::Reid;
  } else if (format != "auto") {
    throw InputError("input_format must be auto, moves, facelets or reid");
  }
  return notation;
}

using Seconds = std::optional<std::chrono::duration<double>>;

Seconds secondsOf(const std::string& name, std::optional<double> seconds) {
  if (!seconds) return std::nullopt;
  if (*seconds > 0) return Seconds(*seconds);
  throw InputError(name + " must be a number of seconds above 0");
}

using Text = const std::optional<std::string>&;

void bindQuestion(nb::module_& module) {
  using nb::literals::operator""_a;
  const auto init = [](Question* self, nb::handle goal, Text moves, Text before, Text after,
                       Text order, std::string_view format, std::optional<int> maxLength,
                       std::optional<double> timeout, std::optional<double> within,
                       std::optional<int> accept) {
    Question question = {notationOf(order, format)};
    SearchOptions& search = question.search;
    const auto read = [&](const std::string& name, Text text) {
      try {
        if (text) readQuestionPart(name, *text, question.notation, search);
      } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
      }
    };
    if (std::optional<std::string> text; nb::try_cast(goal, text)) {
      read("goal", text);
    } else if (nb::isinstance<Cube>(goal)) {
      search.goal = nb::cast<Cube>(goal);
    } else {
      throw nb::type_error("goal must be a str or a Cube");
    }
    read("moves", moves);
    read("before", before);
    read("after", after);
    search.maxLength = maxLength.value_or(search.maxLength);
    search.timeout = secondsOf("timeout", timeout);
    search.within = secondsOf("within", within);
    if (accept && *accept < 0) throw InputError("accept must be 0 or more");
    search.accept = accept;
    new (self) Question(std::move(question));
  };
  nb::class_<Question>(module, "Question")
      .def("__init__", init, nb::kw_only(), "goal"_a = nb::none(), "moves"_a = nb::none(),
           "before"_a = nb::none(), "after"_a = nb::none(), "order"_a = nb::none(),
           "input_format"_a = "auto", "max_length"_a = nb::none(), "timeout"_a = nb::none(),
           "within"_a = nb::none(), "accept"_a = nb::none());
}

}  // namespace

void bindCube(nb::module_& module) {
  using nb::literals::operator""_a;
  nb::class_<Cube> cube(module, "Cube",
                        "A position, or equally the effect of some moves. It never changes.\n\n"
                        "`a * b` is `a` followed by `b`. Cubes compare, hash and pickle, and a "
                        "notebook draws them.");
  cube.def(
          "__init__",
          [](Cube* self, std::string_view text, Text order, std::string_view format) {
            const Notation notation = notationOf(order, format);
            new (self) Cube(text.empty() ? Cube() : readCube(text, notation));
          },
          "text"_a = "", nb::kw_only(), "order"_a = nb::none(), "input_format"_a = "auto",
          "Read a scramble, 54 facelets, a net or Reid's notation. With no text it is solved.")
      .def("__mul__", &Cube::operator*, nb::is_operator())
      .def(
          "__eq__", [](const Cube& self, const Cube& other) { return self == other; },
          nb::is_operator())
      .def("__hash__", [](const Cube& self) { return std::hash<Cube>()(self); })
      .def("__reduce__",
           [](const Cube& self) {
             return nb::make_tuple(nb::type<Cube>(), nb::make_tuple(toFacelets(self)));
           })
      .def("__str__", [](const Cube& self) { return toFacelets(self); })
      .def("__repr__", [](const Cube& self) { return "Cube('" + toFacelets(self) + "')"; })
      .def("_repr_svg_", [](const Cube& self) { return drawCube(self); })
      .def("inverse", &Cube::inverse, "The position that undoes this one.")
      .def(
          "svg",
          [](const Cube& self, std::string_view moves) {
            return drawCube(self, readSolution(moves));
          },
          "moves"_a = "", "The net as SVG, and another after each of the moves.")
      .def_prop_ro(
          "facelets", [](const Cube& self) { return toFacelets(self); },
          "The 54 stickers as letters of URFDLB, face by face in that order.")
      .def_prop_ro("reid", &toReid, "The edges and corners, in Michael Reid's notation.");
  cube.attr("__module__") = "cubestar";

  module.def("named_goals", [] {
    nb::dict goals;
    for (const NamedGoal& goal : namedGoals()) goals[nb::cast(goal.name)] = goal.meaning;
    return goals;
  });
  bindQuestion(module);
}

}  // namespace cubestar::python
