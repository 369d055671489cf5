#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/record/result.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/table.hpp"

/// The sentences and tables that several formats share. Nothing here is escaped.
namespace legwork::reports {

/// "suite: name"
[[nodiscard]] std::string case_title(const CaseResult& result);
/// The first fifty, and a last item that counts any others.
[[nodiscard]] std::vector<std::string> case_titles(std::span<const CaseResult* const> cases);
/// "file:line", or as much of it as is known.
[[nodiscard]] std::string case_place(const CaseResult& result);
/// The status in words, or "unfinished".
[[nodiscard]] std::string case_verdict(const CaseResult& result);
/// One line on why the case did not pass; empty if it did.
[[nodiscard]] std::string case_reason(const CaseResult& result);
/// The deepest depth that was counted, or 0.
[[nodiscard]] int deepest_counted(const CaseResult& result);

/// Its message, or for want of one its kind and move.
[[nodiscard]] std::string finding_message(const Finding& finding);
/// "Likely bug: it castles through check."; empty for no words.
[[nodiscard]] std::string likely_bug_sentence(const std::string& likely_bug);
/// Its message and then any likely bug, on one line.
[[nodiscard]] std::string finding_summary(const Finding& finding);

struct Fact {
    std::string label;
    std::string value;
};
/// The position, the moves that lead there and the shrunken position, where there are any.
[[nodiscard]] std::vector<Fact> finding_facts(const Finding& finding);
/// Such as "d4d7 by way of d5", one for each route.
[[nodiscard]] std::vector<std::string> route_sentences(const Finding& finding);
[[nodiscard]] std::string transcript_text(const Finding& finding);

/// Whether the run judged some case, left none unfinished and found nothing.
[[nodiscard]] bool run_passed(const Totals& totals);
/// "12 passed, 1 failed, 2 not checked", and what stopped the run if anything did.
[[nodiscard]] std::string run_verdict(const RunResult& run, const Totals& totals);
/// "Stockfish 15.1"
[[nodiscard]] std::string engine_title(const RunResult& run);
/// The engine, threads, hash, shard and processor.
[[nodiscard]] std::string run_conditions(const RunResult& run);
/// A line for each departure that the engine was allowed, and each part that was not checked.
[[nodiscard]] std::vector<std::string> engine_sentences(const EngineInfo& engine);
/// What the run does not prove: `engine_sentences`, and the cases that passed in part, gave a
/// remark or were not checked, as in "3 not checked: the engine does not offer berolina".
[[nodiscard]] std::vector<std::string> scope_sentences(const RunResult& run);
/// One line on how the engine differs in a case with a remark, and why that is no fault.
[[nodiscard]] std::string remark_text(const CaseResult& result);

/// A row for each suite and, if there are several, one for all.
[[nodiscard]] Table suite_table(const RunResult& run);
/// Nodes per second: a row for each suite and a column for each run.
[[nodiscard]] Table history_table(std::span<const RunResult> runs);

}  // namespace legwork::reports
