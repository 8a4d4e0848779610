// What one of the page's workers keeps between calls: a searcher, and at most one set of databases.
#pragma once

#include <functional>

#include "solver/search/searcher.hpp"
#include "web/core/memory_storage.hpp"
#include "web/core/request.hpp"

namespace cubestar::web {

class Session {
 public:
  /// Tells the page of an event, on the thread that made the call. False if the call should stop.
  using Report = std::function<bool(const Json&)>;

  Session(unsigned threads, std::uint64_t tableBudget, Report report);

  /// Searches for the answer, and reports solutions as they come. With `seconds`, it may give up
  /// after about so long. With `known`, the page has a solution of that length.
  Json ask(const Request& request, std::optional<double> seconds, std::optional<int> known);
  /// The solution with its length, or null if it is none.
  Json check(const Request& request, const Moves& solution);
  /// Moves that make a random position.
  std::string scramble(Metric metric, std::uint64_t seed);

  /// Drops the set, and makes room for another. Gives where its databases are, or null if there is
  /// no memory. It is to be generated or read into that room, and is not searched before `useSet`.
  Json allocateSet(Metric metric, std::uint64_t memory);
  void generateSet();
  [[nodiscard]] std::string checksumOfSet() const;
  void useSet();
  void dropSet();

 private:
  Searcher& searcherFor(Metric metric);
  void offerSetToSearcher();

  const unsigned threads_;
  const Report report_;
  const std::shared_ptr<MemoryStorage> storage_;
  std::optional<Searcher> searcher_;
  std::optional<MemorySet> set_;
  bool isSetReady_ = false;
};

}  // namespace cubestar::web
