#include "solver/cli/formats/report.hpp"

#include <fmt/format.h>

#include "common/cube/move.hpp"

namespace cubestar::cli {
namespace {

std::string_view statusOf(const Verdict& verdict) {
  return verdict.error ? "error" : statusName(verdict.result.status);
}

bool isAnswered(const Verdict& verdict) {
  const Status status = verdict.result.status;
  return !verdict.error && (status == Status::Optimal || status == Status::Solved);
}

bool hasSolution(const Verdict& verdict) {
  return verdict.corrected || (!verdict.error && hasSolution(verdict.result));
}

}  // namespace

std::string lengthText(int length, Metric metric) {
  return std::to_string(length).append(unitOf(metric));
}

void appendWithLength(std::string& out, std::string_view moves, int length, Metric metric,
                      bool optimal) {
  const fmt::format_int digits(length);
  out.append(moves)
      .append(moves.empty() ? "(" : " (")
      .append(digits.data(), digits.size())
      .append(unitOf(metric))
      .append(optimal ? "*)" : ")");
}

void appendSolution(Job& job, const Result& result, bool optimal) {
  appendWithLength(job.text, solutionText(result.solution, job.search), result.length,
                   job.question.metric, optimal);
}

void appendFailure(Job& job, const Verdict& verdict, const Style& style) {
  std::string& out = job.text;
  const Result& result = verdict.result;
  const Metric metric = job.question.metric;
  if (verdict.error) {
    out += style.namesLines() ? fmt::format("error: line {}: ", job.entry.line) : "error: ";
    out += onOneLine(*verdict.error);
  } else if (result.status == Status::NoSolution) {
    out += job.search.moves.empty() ? "no solution" : "no solution with these moves";
    if (job.search.maxLength < metric.longest()) {
      out += " within " + lengthText(job.search.maxLength, metric);
    }
  } else {
    out += result.status == Status::Stopped ? "timeout: interrupted; " : "timeout: ";
    out += "the lower bound is " + lengthText(result.lowerBound, metric);
    if (result.solution.empty()) return;
    out += "; the best found is ";
    appendSolution(job, result, false);
  }
}

void endLine(Job& job, const Style& style) {
  const std::string comment = style.commentOn(job.entry);
  if (!comment.empty()) job.text.append("  ").append(comment);
  job.text += '\n';
}

void addEntry(FieldWriter& fields, const Entry& entry) {
  fields.number("line", entry.line).text("input", entry.text);
}

void addVerdict(FieldWriter& fields, const Verdict& verdict, const Job& job, bool ended) {
  const Result& result = verdict.result;
  fields.word("status", statusOf(verdict)).text("metric", toString(job.question.metric));
  if (verdict.error) {
    fields.skip(5).text("error", *verdict.error);
    return;
  }
  if (hasSolution(verdict)) {
    fields.number("length", result.length)
        .word("solution", solutionText(result.solution, job.search));
  } else {
    fields.skip(2);
  }
  fields.number("lower_bound", result.lowerBound);
  if (ended) {
    fields.number("probes", result.probes).seconds("seconds", job.stopwatch.seconds());
  } else {
    fields.skip(2);
  }
  const std::string_view remark = result.status == Status::Stopped ? "interrupted" : verdict.hint;
  remark.empty() ? fields.skip() : fields.word("error", remark);
}

void appendResult(Job& job, const Verdict& verdict, const Style& style) {
  if (style.format() != Format::Text) {
    FieldWriter fields(style.format(), job.text);
    addEntry(fields, job.entry);
    addVerdict(fields, verdict, job);
    style.endRecord(fields, job);
    return;
  }
  if (isAnswered(verdict)) {
    appendSolution(job, verdict.result, verdict.result.status == Status::Optimal);
  } else {
    appendFailure(job, verdict, style);
  }
  endLine(job, style);
}

Outcome outcomeOf(const Verdict& verdict) {
  if (verdict.error) return {ExitCode::BadInput};
  const Result& result = verdict.result;
  if (result.status == Status::Timeout) return {ExitCode::Timeout};
  if (result.status == Status::Stopped) return {ExitCode::Interrupted, result.lowerBound};
  return {isAnswered(verdict) ? ExitCode::Success : ExitCode::Negative,
          hasSolution(verdict) ? result.length : -1};
}

}  // namespace cubestar::cli
