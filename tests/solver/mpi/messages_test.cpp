#include "solver/mpi/messages.hpp"

#include <doctest/doctest.h>

namespace cubestar::mpi {

TEST_CASE("cluster: a message arrives as it was sent") {
  const Moves moves = readMoves("R U2 F'");
  const Result result = {Status::Timeout, moves, 3, 2, 1234, false};
  const CubeDone sent = {7, result, {moves, {}}, "text", std::chrono::seconds(2)};
  const CubeDone got = std::get<CubeDone>(decode(encode(sent)));
  CHECK(got.id == sent.id);
  CHECK(got.result.status == Status::Timeout);
  CHECK((got.result.solution == moves));
  CHECK(got.result.probes == 1234);
  CHECK_FALSE(got.result.complete);
  CHECK(got.solutions == sent.solutions);
  CHECK(got.checkpoint == sent.checkpoint);
  CHECK(got.time.count() == 2);
}

TEST_CASE("cluster: a message that is cut short, too long or of no kind is refused") {
  std::vector<std::byte> bytes = encode(TasksDone{1, {{4, 5}, {6, 7}, 8, true}});
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_THROWS_AS(decode({bytes.data(), size}), Error);
  }
  bytes.emplace_back();
  CHECK_THROWS_AS(decode(bytes), Error);
  CHECK_THROWS_AS(decode(std::vector{std::byte{200}}), Error);
}

}  // namespace cubestar::mpi
