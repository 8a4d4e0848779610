#include "solver/cli/formats/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/cube/move.hpp"

namespace cubestar::cli {
namespace {

std::string_view statusOf(const Verdict& verdict) {
  if (verdict.error) return "error";
  switch (verdict.result.status) {
    case Status::Optimal:
      return "optimal";
    case Status::NoSolution:
      return "no_solution";
    case Status::NotOptimal:
      return "not_optimal";
    case Status::NotASolution:
      return "not_a_solution";
    default:  // To a script, a search that was stopped is one that ran out of time.
      return "timeout";
  }
}

bool hasSolution(const Verdict& verdict) {
  const Result& result = verdict.result;
  return !verdict.error && (result.status == Status::Optimal ||
                            result.status == Status::NotOptimal || !result.solution.empty());
}

std::string oneLine(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return text;
}

}  // namespace

std::string lengthText(int length, Metric metric) {
  return std::to_string(length).append(unitOf(metric));
}

void appendSolution(std::string& out, const Moves& moves, Metric metric, bool optimal) {
  out.append(toString(moves))
      .append(moves.empty() ? "(" : " (")
      .append(lengthText(lengthOf(moves, metric), metric))
      .append(optimal ? "*)\n" : ")\n");
}

void appendFailure(Job& job, const Verdict& verdict, const Style& style) {
  std::string& out = job.text;
  const Result& result = verdict.result;
  if (verdict.error) {
    out += style.numbered ? fmt::format("error: line {}: ", job.entry.line) : "error: ";
    out += oneLine(*verdict.error);
  } else if (result.status == Status::NoSolution) {
    out += job.search.moves.empty() ? "no solution" : "no solution with these moves";
    if (job.search.maxLength < kLongestSolution) {
      out += " within " + lengthText(job.search.maxLength, style.metric);
    }
  } else {
    out += result.status == Status::Stopped ? "timeout: interrupted; " : "timeout: ";
    out += "the lower bound is " + lengthText(result.lowerBound, style.metric);
  }
  out += '\n';
}

void addEntry(FieldWriter& row, const Entry& entry) {
  row.number("line", entry.line).text("input", entry.text);
}

void addVerdict(FieldWriter& row, const Verdict& verdict, Metric metric,
                std::optional<double> seconds) {
  const Result& result = verdict.result;
  row.word("status", statusOf(verdict)).word("metric", toString(metric));
  if (verdict.error) {
    row.skip(5).text("error", *verdict.error);
    return;
  }
  if (hasSolution(verdict)) {
    row.number("length", result.length).word("solution", toString(result.solution));
  } else {
    row.skip(2);
  }
  row.number("lower_bound", result.lowerBound);
  if (seconds) {
    row.number("probes", result.probes).seconds("seconds", *seconds);
  } else {
    row.skip(2);
  }
  if (result.status == Status::Stopped) {
    row.word("error", "interrupted");
  } else {
    row.skip();
  }
}

void appendResult(Job& job, const Verdict& verdict, const Style& style) {
  if (style.format != Format::Text) {
    FieldWriter row(style.format, job.text);
    addEntry(row, job.entry);
    addVerdict(row, verdict, style.metric, job.stopwatch.seconds());
    row.end();
  } else if (!verdict.error && verdict.result.status == Status::Optimal) {
    appendSolution(job.text, verdict.result.solution, style.metric, true);
  } else {
    appendFailure(job, verdict, style);
  }
}

Outcome outcomeOf(const Verdict& verdict) {
  if (verdict.error) return {ExitCode::BadInput};
  const Result& result = verdict.result;
  switch (result.status) {
    case Status::Optimal:
      return {ExitCode::Success, result.length};
    case Status::NotOptimal:
      return {ExitCode::Negative, result.length};
    case Status::Timeout:
      return {ExitCode::Timeout};
    case Status::Stopped:
      return {ExitCode::Interrupted, result.lowerBound};
    default:
      return {ExitCode::Negative};
  }
}

}  // namespace cubestar::cli
