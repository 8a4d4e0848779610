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

ListWriter::ListWriter(Job& job, const Style& style, const ListOptions& list)
    : job_(job),
      style_(style),
      list_(list),
      object_(Format::Json, job.text),
      hasDeadline_(job.search.within || job.search.accept) {
  if (style.format() == Format::Json) {
    addEntry(object_, job.entry);
    object_.raw("solutions", "[");
  } else if (style.format() == Format::Text) {
    const std::string comment = style.commentOn(job.entry);
    if (!comment.empty()) job.text.append(comment) += '\n';
  }
}

void ListWriter::add(const Moves& solution) {
  if (count_++ == 0) lowerBound_ = lengthOf(solution, job_.question.metric);
  if (style_.format() == Format::Json) {
    job_.text.append(count_ == 1 ? "\"" : ",\"").append(solutionText(solution, job_.search)) += '"';
    if (job_.text.size() >= kLargeText) job_.flush();
  } else if (hasDeadline_) {
    held_.push_back(solution);
  } else if (style_.format() == Format::Text) {
    writeLine(solution);
  } else {
    if (held_.size() == kMostHeldRows) writeHeldRows(nullptr);
    held_.push_back(solution);
  }
}

void ListWriter::end(const Verdict& verdict) {
  if (hasDeadline_) lowerBound_ = verdict.result.lowerBound;
  if (style_.format() == Format::Text) {
    endText(verdict);
  } else if (style_.format() == Format::Json) {
    job_.text += ']';
    object_.raw("complete", completeText(verdict));
    addVerdict(object_, verdict, job_);
    style_.endRecord(object_, job_);
  } else if (count_ > 0) {
    writeHeldRows(&verdict);
  } else {
    FieldWriter row(Format::Csv, job_.text);
    addEntry(row, job_.entry);
    addVerdict(row, verdict, job_);
    style_.endRecord(row.raw("complete", completeText(verdict)), job_);
  }
}

void ListWriter::writeLine(const Moves& solution) {
  const int length = lengthOf(solution, job_.question.metric);
  appendWithLength(job_.text, solutionText(solution, job_.search), length, job_.question.metric,
                   length == lowerBound_);
  job_.text += '\n';
  job_.flush();
}

void ListWriter::endText(const Verdict& verdict) {
  for (const Moves& solution : held_) writeLine(solution);
  const Status status = verdict.result.status;
  if (count_ == 0 || verdict.error) {
    appendFailure(job_, verdict, style_);
    job_.text += '\n';
  } else if (status == Status::Timeout) {
    job_.text += "timeout: the list was cut short\n";
  } else if (status == Status::Stopped) {
    job_.text += "timeout: interrupted; the list was cut short\n";
  } else if (!isComplete(verdict) && !(list_.best && count_ == list_.count)) {
    job_.text += fmt::format("# the list was cut short at {}\n", count_);
  }
  job_.text += '\n';
}

void ListWriter::writeHeldRows(const Verdict* verdict) {
  Verdict each = verdict != nullptr ? *verdict : Verdict{{.status = Status::Optimal}};
  Result& result = each.result;
  result.lowerBound = lowerBound_;
  const bool proved = result.status == Status::Optimal;
  for (Moves& solution : held_) {
    result.length = lengthOf(solution, job_.question.metric);
    result.solution = std::move(solution);
    if (proved) result.status = result.length == lowerBound_ ? Status::Optimal : Status::NotOptimal;
    FieldWriter row(Format::Csv, job_.text);
    addEntry(row, job_.entry);
    addVerdict(row, each, job_, verdict != nullptr);
    style_.endRecord(row.raw("complete", verdict != nullptr ? completeText(*verdict) : ""), job_);
    if (job_.text.size() >= kLargeText) job_.flush();
  }
  held_.clear();
}

}  // namespace cubestar::cli
