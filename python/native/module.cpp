// cubestar._core, the private half of the Python package. _core.pyi lists what it holds.
#include <nanobind/nanobind.h>

#include "cubestar/batch.hpp"
#include "python/native/job.hpp"
#include "python/native/session.hpp"

namespace cubestar::python {
namespace {

/// A message may quote a path, whose bytes need not be UTF-8.
nb::object exceptionOf(const char* className, const Error& error) {
  const nb::object type = nb::module_::import_("cubestar._errors").attr(className);
  return type(nb::steal(PyUnicode_DecodeFSDefault(error.what())));
}

nb::object toException(const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const RowError& error) {
    nb::object exception = exceptionOf("InputError", error);
    exception.attr("row") = error.row();
    return exception;
  } catch (const InputError& error) {
    return exceptionOf("InputError", error);
  } catch (const MissingDatabaseError& error) {
    return exceptionOf("MissingDatabaseError", error);
  } catch (const DatabaseError& error) {
    return exceptionOf("DatabaseError", error);
  } catch (const SystemError& error) {
    return exceptionOf("SystemError", error);
  } catch (const Error& error) {
    return exceptionOf("Error", error);
  }
}

void bind(nb::module_& module) {
  nb::set_leak_warnings(false);  // A forked child and a daemon thread both leave objects behind.
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    const nb::object exception = toException(thrown);
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
  });
  module.attr("version") = CUBESTAR_VERSION;
  nb::class_<Job>(module, "Job")
      .def("wait", &Job::wait)
      .def("stop", &Job::stop)
      .def("harvest", &Job::harvest)
      .def_prop_ro("rows_done", &Job::rowsDone);
  bindCube(module);
  bindSolver(module);
  bindBatches(module);
}

}  // namespace
}  // namespace cubestar::python

// NOLINTNEXTLINE: the macro's code is nanobind's
NB_MODULE(_core, module) { cubestar::python::bind(module); }
