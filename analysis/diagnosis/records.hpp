#pragma once

#include <string_view>

#include "harness/runs/plan.hpp"
#include "legwork/duplicates.hpp"
#include "reports/record/result.hpp"

/// From the harness's and the engine's types to the plain records of the reports.
namespace legwork::harness {

/// Why a difference in a position that cannot arise in play is only a remark.
inline constexpr const char* unreachable_reason = "the position cannot arise in play";

/// Whether the case is marked `unreachable`, or its castling rights show that it is.
[[nodiscard]] bool is_unreachable(const Trial& trial);

/// Why a difference in the variant's counts is only a remark, if the variant has open points.
[[nodiscard]] std::optional<std::string> open_points_reason(const Variant& variant);

/// Makes the case a remark or, if `strict`, a failure that says that it is a remark.
void make_remark(reports::CaseResult& result, const std::string& reason, bool strict);

/// Whether the engine gave an answer, and did not crash, hang or talk nonsense.
[[nodiscard]] bool is_about_an_answer(const reports::Finding& finding);

/// A result without cases: this machine, this build and the time.
[[nodiscard]] reports::RunResult new_run_result();

/// A passing result that says which case it is for, and nothing else yet.
[[nodiscard]] reports::CaseResult new_case_result(const Trial& trial);

/// The position, with the squares of `move` marked. The move need not be legal.
[[nodiscard]] reports::Diagram diagram_of(const Position& position, std::string_view move = "");

/// A finding with the FEN and diagram of `position`. `move` may be empty.
[[nodiscard]] reports::Finding finding_at(const Position& position, reports::FindingKind kind,
                                          std::string move, std::string message);

/// `root` is the position that was searched.
[[nodiscard]] reports::Finding finding_of(const Duplicate& duplicate, const Position& root);

}  // namespace legwork::harness
