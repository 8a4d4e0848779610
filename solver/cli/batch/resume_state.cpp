#include "solver/cli/batch/resume_state.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <nlohmann/json.hpp>

namespace cubestar::cli {

using Json = nlohmann::json;

// NOLINTBEGIN(readability-identifier-naming): nlohmann finds these by name.
void to_json(Json& json, const ResumeState::Pending& pending) {
  json = {{"text", pending.text}};
  if (pending.outcome) {
    json["code"] = pending.outcome->code;
    json["length"] = pending.outcome->length;
  }
}

void from_json(const Json& json, ResumeState::Pending& pending) {
  json.at("text").get_to(pending.text);
  if (json.contains("code")) pending.outcome = Outcome{json.at("code"), json.at("length")};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ResumeState, settings, entriesRead, inputHash, inputEnded,
                                   entriesWritten, outputBytes, outputHash, exitCode, pending)
// NOLINTEND(readability-identifier-naming)

namespace {

/// The version and a checksum. The body is CBOR, because results in CSV may hold any bytes.
std::string firstLineFor(std::string_view body) {
  return fmt::format("cubestar resume 1 {:016x}\n", XXH3_64bits(body.data(), body.size()));
}

}  // namespace

std::string encodeState(const ResumeState& state) {
  std::string body;
  Json::to_cbor(state, body);
  return firstLineFor(body) + body;
}

std::optional<ResumeState> decodeState(std::string_view bytes) {
  const std::string_view body = bytes.substr(bytes.find('\n') + 1);
  if (!bytes.starts_with(firstLineFor(body))) return std::nullopt;
  try {
    return Json::from_cbor(body).get<ResumeState>();
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace cubestar::cli
