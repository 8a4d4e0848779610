// The module's one entry: a call in JSON, and its reply. web/src/worker/core.ts lists the calls.
#include <new>

#include "web/core/pictures.hpp"
#include "web/core/session.hpp"

// NOLINTBEGIN(readability-identifier-naming): JavaScript knows them by these names.
extern "C" bool cubestar_report(const char* event);
extern "C" const char* cubestar_call(const char* name, const char* arguments);
// NOLINTEND(readability-identifier-naming)

namespace cubestar::web {
namespace {

/// A message may quote part of a character.
std::string dumped(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Value>
std::optional<Value> optionalIn(const Json& object, const char* field) {
  return object.contains(field) ? std::optional(object[field].get<Value>()) : std::nullopt;
}

Json callSession(Session& session, std::string_view name, const Json& given) {
  if (name == "ask") {
    return session.ask(Request(given.at("question")), optionalIn<double>(given, "seconds"),
                       optionalIn<int>(given, "known"));
  }
  if (name == "check") {
    const Request request(given.at("question"));
    const std::string text = textOf(given, "solution");
    return session.check(request,
                         given.at("niss") ? readNissSolution(text) : request.solutionIn(text));
  }
  if (name == "scramble") {
    return session.scramble(readMetric(textOf(given, "metric")), given.at("seed"));
  }
  if (name == "allocateSet") {
    return session.allocateSet(readMetric(textOf(given, "metric")), given.at("bytes"));
  }
  if (name == "checksumOfSet") return session.checksumOfSet();
  if (name == "generateSet") {
    session.generateSet();
  } else if (name == "useSet") {
    session.useSet();
  } else if (name == "dropSet") {
    session.dropSet();
  } else {
    throw Error("there is no such call");
  }
  return {};
}

Json call(std::string_view name, const Json& given) {
  static std::optional<Session> session;
  if (name == "start") {
    session.emplace(given.at("threads"), given.at("tableBudget"),
                    [](const Json& event) { return cubestar_report(dumped(event).c_str()); });
    return {};
  }
  if (name == "listGoals") return listGoals();
  if (name == "showCube") return showCube(given.at("question"));
  if (name == "showGoal") return showGoal(textOf(given, "goal"));
  if (name == "showScene") {
    const Request request(given.at("question"));
    return showScene(request, request.solutionIn(textOf(given, "solution")));
  }
  return callSession(session.value(), name, given);
}

Json replyTo(std::string_view name, std::string_view arguments) {
  try {
    return {{"value", call(name, Json::parse(arguments))}};
  } catch (const std::bad_alloc&) {
    return {{"error", "the browser has too little memory for this"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace
}  // namespace cubestar::web

/// The reply lasts until the next call.
const char* cubestar_call(const char* name, const char* arguments) {
  static std::string reply;
  reply = cubestar::web::dumped(cubestar::web::replyTo(name, arguments));
  return reply.c_str();
}
