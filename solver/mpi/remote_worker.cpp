#include "solver/mpi/remote_worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>

#include "common/cli/exit_code.hpp"
#include "solver/library/local_solver.hpp"
#include "solver/mpi/mailbox.hpp"

namespace cubestar::mpi {
namespace {

/// A round of the coordinator's, as this rank has planned it for itself.
struct PlannedSearch {
  PlannedSearch(Searcher& searcher, const TasksOrder& order)
      : search(searcher.searchOf(searcher.problemOf(order.question), order.method)),
        plan(search.plan(order.cut)) {
    if (plan->fingerprint() != order.planFingerprint) {
      throw Error(
          "it cuts a search into other tasks than rank 0; every rank must run the same build");
    }
  }

  Search search;
  std::shared_ptr<const Plan> plan;
};

/// The last few that this rank has helped with.
class RecentPlans {
 public:
  std::shared_ptr<const PlannedSearch> get(Searcher& searcher, const TasksOrder& order) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(plans_, [&](const auto& each) {
      return each->search.problem.question() == order.question &&
             each->plan->fingerprint() == order.planFingerprint;
    });
    if (found != plans_.end()) return *found;
    if (plans_.size() == kMost) plans_.pop_back();
    return plans_.emplace_front(std::make_shared<const PlannedSearch>(searcher, order));
  }

 private:
  static constexpr std::size_t kMost = 8;

  std::mutex mutex_;
  std::deque<std::shared_ptr<const PlannedSearch>> plans_;
};

CubeDone searchCube(LocalSolver& solver, const CubeOrder& order, std::stop_source stop) {
  CubeDone done = {order.id};
  const auto& [position, goal, moves, before, after, metric] = order.question;
  const SearchOptions options = {
      .goal = goal,
      .moves = moves,
      .before = before,
      .after = after,
      .maxLength = order.maxLength,
      .timeout = order.timeout,
      .stop = stop.get_token(),
      .onCheckpoint = [&](const std::string& text) { done.checkpoint = text; },
      .within = order.within,
      .accept = order.accept};
  const auto collect = [&](const Moves& solution) {
    if (done.solutions.size() <= CubeDone::kMostSolutions) done.solutions.push_back(solution);
    if (done.solutions.size() > CubeDone::kMostSolutions) stop.request_stop();
  };
  const auto start = std::chrono::steady_clock::now();
  done.result = order.list ? solver.enumerate(position, *order.list, collect, options)
                           : solver.solve(position, options);
  done.time = std::chrono::steady_clock::now() - start;
  if (done.solutions.size() > CubeDone::kMostSolutions) {
    done.solutions.clear();
    done.result = {.status = Status::Stopped, .lowerBound = done.result.lowerBound};
  }
  return done;
}

class RemoteWorker {
 public:
  explicit RemoteWorker(const World& world) : world_(world) {}

  void run(const std::function<SolverOptions()>& ownOptions) {
    if (const std::optional<Message> first = next()) {
      attempt([&] { work(std::get<Open>(*first), ownOptions()); });
    }
    while (next()) {  // After a failure.
    }
    mailbox_.send(kCoordinator, Bye());
  }

 private:
  void work(const Open& open, SolverOptions options) {
    const unsigned threads = options.threads;
    options.metric = open.metric;
    options.memory = open.memory;
    options.reference = open.reference;
    options.lazy = open.lazy;
    options.onNotice = [&](std::string_view text) {
      mailbox_.send(kCoordinator, Notice{withName(text)});
    };
    LocalSolver solver(options);
    requireSame(Fingerprint::of(solver), open.fingerprint, options.directory);
    std::vector<std::jthread> pool;
    attempt([&] {
      while (pool.size() < threads) {
        pool.emplace_back([&] { attempt([&] { carryOutOrders(solver); }); });
      }
      mailbox_.send(kCoordinator, Ready{threads});
    });
  }

  static void requireSame(const Fingerprint& own, const Fingerprint& first,
                          const std::filesystem::path& directory) {
    if (own.version != first.version) {
      throw Error(
          fmt::format("it runs version {}, and rank 0 runs {}", own.version, first.version));
    }
    if (first.databases != 0 && own.databases != first.databases) {
      throw DatabaseError(
          fmt::format("the databases in {} do not have the checksums of rank 0's; build the same "
                      "set on every machine, or name one that all have with --memory",
                      directory.string()));
    }
  }

  void carryOutOrders(LocalSolver& solver) {
    while (std::optional<Message> order = next()) {
      if (const auto* cube = std::get_if<CubeOrder>(&*order)) {
        reply(searchCube(solver, *cube, stopOf(cube->id)));
      } else {
        reply(searchTasks(solver.searcher(), std::get<TasksOrder>(*order)));
      }
    }
  }

  TasksDone searchTasks(Searcher& searcher, TasksOrder& order) {
    const std::stop_source stop = stopOf(order.id);
    if (stop.stop_requested()) return {order.id};
    const std::shared_ptr<const PlannedSearch> planned = plans_.get(searcher, order);
    Engine& engine = *planned->search.engine;
    const auto keepGoing = [&](auto... /*share*/) { return !stop.stop_requested(); };
    const Workers::Core core(searcher.workers());
    if (!engine.prepare(*planned->plan, order.length, keepGoing)) return {order.id};
    TaskReport report = cubestar::searchTasks(
        engine, *planned->plan, order.length, std::move(order.tasks),
        [&](const Path& solution, std::uint32_t task) {
          mailbox_.awaitRoom();
          mailbox_.send(kCoordinator, Found{order.id, task, solution});
        },
        keepGoing);
    engine.requireSound(order.length);
    return {order.id, std::move(report)};
  }

  void reply(auto done) {
    {
      const std::scoped_lock lock(mutex_);
      stops_.erase(done.id);
    }
    mailbox_.send(kCoordinator, std::move(done));
  }

  void attempt(const std::function<void()>& step) {
    try {
      step();
    } catch (const std::exception& error) {
      mailbox_.send(kCoordinator, Failure{withName(cli::messageOf(error))});
    }
  }

  [[nodiscard]] std::string withName(std::string_view text) const {
    return fmt::format("rank {} on {}: {}", world_.rank, world_.host, text);
  }

  std::stop_source stopOf(OrderId id) {
    const std::scoped_lock lock(mutex_);
    return stops_.at(id);
  }

  /// Nothing once the coordinator has said Quit.
  std::optional<Message> next() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [&] { return quitting_ || !inbox_.empty(); });
    if (quitting_) return std::nullopt;
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
  }

  void receive(Message& message) {
    const std::scoped_lock lock(mutex_);
    if (const auto* cancel = std::get_if<Cancel>(&message)) {
      if (stops_.contains(cancel->id)) stops_[cancel->id].request_stop();
    } else if (std::holds_alternative<Quit>(message)) {
      quitting_ = true;
      for (auto& [id, stop] : stops_) stop.request_stop();
      arrived_.notify_all();
    } else {
      if (const auto* order = std::get_if<CubeOrder>(&message)) stops_.try_emplace(order->id);
      if (const auto* order = std::get_if<TasksOrder>(&message)) stops_.try_emplace(order->id);
      inbox_.push_back(std::move(message));
      arrived_.notify_one();
    }
  }

  const World& world_;
  RecentPlans plans_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Message> inbox_;
  std::map<OrderId, std::stop_source> stops_;  // Of the orders that have had no reply.
  bool quitting_ = false;
  Mailbox mailbox_{[this](int /*sender*/, Message& message) { receive(message); }};
};

}  // namespace

void runRemoteWorker(const World& world, const std::function<SolverOptions()>& ownOptions) {
  RemoteWorker(world).run(ownOptions);
}

}  // namespace cubestar::mpi
