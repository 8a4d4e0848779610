#include "solver/cli/formats/list_writer.hpp"

#include <fmt/format.h>

#include "common/cube/move.hpp"

namespace cubestar::cli {
namespace {

constexpr std::size_t kMostHeldRows = 10'000;
// Less than this stays with the worker, so that a line of JSON is written whole if it can be.
constexpr std::size_t kLargeText = 64 << 10;

bool isComplete(const Verdict& verdict) {
  const Status status = verdict.result.status;
  return !verdict.error && verdict.result.complete && status != Status::Timeout &&
         status != Status::Stopped;
}

std::string_view completeText(const Verdict& verdict) {
  return isComplete(verdict) ? "true" : "false";
}

}  // namespace

ListWriter::ListWriter(Job& job, const Style& style)
    : job_(job), style_(style), object_(Format::Json, job.text) {
  if (style.format != Format::Json) return;
  addEntry(object_, job.entry);
  object_.raw("solutions", "[");
}

void ListWriter::add(const Moves& solution) {
  const int length = lengthOf(solution, style_.metric);
  if (count_++ == 0) optimal_ = length;
  switch (style_.format) {
    case Format::Text:
      appendSolution(job_.text, solution, style_.metric, length == optimal_);
      job_.flush();
      break;
    case Format::Json:
      job_.text.append(count_ == 1 ? "\"" : ",\"").append(toString(solution)) += '"';
      if (job_.text.size() >= kLargeText) job_.flush();
      break;
    case Format::Csv:
      if (held_.size() == kMostHeldRows) writeHeldRows(nullptr);
      held_.push_back(solution);
      break;
  }
}

void ListWriter::end(const Verdict& verdict) {
  if (style_.format == Format::Text) {
    endText(verdict);
  } else if (style_.format == Format::Json) {
    job_.text += ']';
    object_.raw("complete", completeText(verdict));
    addVerdict(object_, verdict, style_.metric, job_.stopwatch.seconds());
    object_.end();
  } else if (count_ > 0) {
    writeHeldRows(&verdict);
  } else {
    FieldWriter row(Format::Csv, job_.text);
    addEntry(row, job_.entry);
    addVerdict(row, verdict, style_.metric, job_.stopwatch.seconds());
    row.raw("complete", completeText(verdict)).end();
  }
}

void ListWriter::endText(const Verdict& verdict) {
  const Status status = verdict.result.status;
  if (count_ == 0 || verdict.error) {
    appendFailure(job_, verdict, style_);
  } else if (status == Status::Timeout) {
    job_.text += "timeout: the list was cut short\n";
  } else if (status == Status::Stopped) {
    job_.text += "timeout: interrupted; the list was cut short\n";
  } else if (!isComplete(verdict)) {
    job_.text += fmt::format("# the list was cut short at {}\n", count_);
  }
  job_.text += '\n';
}

void ListWriter::writeHeldRows(const Verdict* verdict) {
  Verdict each = verdict != nullptr ? *verdict : Verdict{{.status = Status::Optimal}};
  Result& result = each.result;
  result.lowerBound = optimal_;
  const bool ranOut = result.status != Status::Optimal;
  const auto seconds = verdict != nullptr ? std::optional(job_.stopwatch.seconds()) : std::nullopt;
  for (Moves& solution : held_) {
    result.length = lengthOf(solution, style_.metric);
    result.solution = std::move(solution);
    if (!ranOut) result.status = result.length == optimal_ ? Status::Optimal : Status::NotOptimal;
    FieldWriter row(Format::Csv, job_.text);
    addEntry(row, job_.entry);
    addVerdict(row, each, style_.metric, seconds);
    row.raw("complete", verdict != nullptr ? completeText(*verdict) : "").end();
    if (job_.text.size() >= kLargeText) job_.flush();
  }
  held_.clear();
}

}  // namespace cubestar::cli
