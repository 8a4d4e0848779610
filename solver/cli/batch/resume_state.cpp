#include "solver/cli/batch/resume_state.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <cinttypes>
#include <cstdio>
#include <cstring>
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

// These are the fields that every format has.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ResumeState, settings, entriesRead, inputHash, inputEnded,
                                   entriesWritten, outputBytes, outputHash, exitCode, pending)
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr std::size_t kHashBytes = sizeof(std::uint64_t);

/// The file is a line, a body and any appended hashes. The body is CBOR, because results in CSV
/// may hold any bytes.
struct FirstLine {
  int format = 0;
  std::uint64_t bodyHash = 0;
  std::size_t bodyBytes = std::string_view::npos;  ///< In format 1, the body is all the rest.
};

std::optional<FirstLine> firstLineOf(std::string_view bytes) {
  const std::string text(bytes.substr(0, bytes.find('\n')));
  FirstLine line;
  const int fields = std::sscanf(text.c_str(), "cubestar resume %4d %16" SCNx64 " %18zu",
                                 &line.format, &line.bodyHash, &line.bodyBytes);
  return fields >= 2 ? std::optional(line) : std::nullopt;
}

}  // namespace

std::string encodeState(const ResumeState& state) {
  Json json = state;
  json["ownHashes"] = state.ownHashes;
  json["bootId"] = state.bootId;
  std::string body;
  Json::to_cbor(json, body);
  return fmt::format("cubestar resume {} {:016x} {}\n{}", ResumeState::kFormat,
                     XXH3_64bits(body.data(), body.size()), body.size(), body);
}

std::string encodeOwnHashes(std::span<const std::uint64_t> hashes) {
  return {reinterpret_cast<const char*>(hashes.data()), hashes.size_bytes()};
}

bool startsLikeState(std::string_view bytes) { return firstLineOf(bytes).has_value(); }

std::optional<ResumeState> decodeState(std::string_view bytes) {
  const std::optional<FirstLine> line = firstLineOf(bytes);
  if (!line || line->format < 1 || line->format > ResumeState::kFormat) return std::nullopt;
  bytes.remove_prefix(bytes.find('\n') + 1);
  const std::string_view body = bytes.substr(0, line->bodyBytes);
  if (XXH3_64bits(body.data(), body.size()) != line->bodyHash) return std::nullopt;

  ResumeState state = {.format = line->format};
  try {
    const Json json = Json::from_cbor(body);
    json.get_to(state);
    if (json.contains("bootId") != (state.format > 1)) return std::nullopt;
    state.ownHashes = json.value("ownHashes", state.ownHashes);
    state.bootId = json.value("bootId", "unknown");
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  bytes.remove_prefix(body.size());
  if (state.bootId.empty() && !bytes.empty()) return std::nullopt;
  // The hashes need no checksum: a damaged one matches no output.
  for (; bytes.size() >= kHashBytes; bytes.remove_prefix(kHashBytes)) {
    std::memcpy(&state.ownHashes.emplace_back(), bytes.data(), kHashBytes);
  }
  return state;
}

}  // namespace cubestar::cli
