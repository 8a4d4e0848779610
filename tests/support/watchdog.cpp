// Aborts the tests if one of them hangs, whatever it is waiting for. doctest then names the test.
#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string_view>

namespace cubestar {
namespace {

constexpr unsigned kMostSecondsPerTest = 15 * 60;

struct Watchdog : doctest::IReporter {
  explicit Watchdog(const doctest::ContextOptions& /*options*/) {}

  void test_run_start() override {
    std::signal(SIGALRM, [](int) { std::abort(); });
  }
  void test_case_start(const doctest::TestCaseData& test) override {
    // The soak test runs for as long as its user asks.
    alarm(std::string_view(test.m_name).starts_with("soak:") ? 0 : kMostSecondsPerTest);
  }

  void report_query(const doctest::QueryData&) override {}
  void test_run_end(const doctest::TestRunStats&) override {}
  void test_case_reenter(const doctest::TestCaseData&) override {}
  void test_case_end(const doctest::CurrentTestCaseStats&) override {}
  void test_case_exception(const doctest::TestCaseException&) override {}
  void subcase_start(const doctest::SubcaseSignature&) override {}
  void subcase_end() override {}
  void log_assert(const doctest::AssertData&) override {}
  void log_message(const doctest::MessageData&) override {}
  void test_case_skipped(const doctest::TestCaseData&) override {}
};

DOCTEST_REGISTER_LISTENER("watchdog", 0, Watchdog);

}  // namespace
}  // namespace cubestar
