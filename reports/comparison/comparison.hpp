#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reports/comparison/ratio.hpp"
#include "reports/record/result.hpp"

/// How a new version's results differ from an old one's, as plain data.
namespace legwork::reports {

enum class ChangeKind : std::uint8_t {
    broken,
    changed,
    lost,    // the new version is not checked in all that the old one was
    remark,  // it has a remark that it did not have
    fixed,
    added,    // only the new version is checked
    removed,  // only the old result has it, and did not check it
};
inline constexpr std::array change_kinds{ChangeKind::broken, ChangeKind::changed, ChangeKind::lost,
                                         ChangeKind::remark, ChangeKind::fixed,   ChangeKind::added,
                                         ChangeKind::removed};

struct CaseChange {
    ChangeKind kind = ChangeKind::changed;
    std::optional<CaseResult> before;  // one of the two is always there
    std::optional<CaseResult> after;
    std::vector<Finding> findings;
    std::string loss;              // what a lost case is no longer checked in, or why
    std::string accepted_because;  // empty unless the user has accepted it

    [[nodiscard]] const CaseResult& latest() const { return after ? *after : before.value(); }
    /// Whether it needs accepting: a broken, changed or lost case, or an added one that fails.
    [[nodiscard]] bool is_regression() const;
};

enum class SpeedVerdict : std::uint8_t { within_limit, too_slow, inconclusive };

struct Throughput {
    std::optional<Ratio> ratio;  // the new version's over the old one's; nothing if none was timed
    std::size_t cases = 0;
    std::optional<double> max_slowdown_percent;
    std::string doubt;  // why no number of samples could decide; empty if some could

    /// Nothing if no limit was set.
    [[nodiscard]] std::optional<SpeedVerdict> verdict() const;
};

/// The lost cases of one variant, which reports tell in one line.
struct Loss {
    bool is_partial = false;               // they are still checked, but in less
    std::vector<const CaseChange*> cases;  // which are accepted alike
};

struct Comparison {
    EngineInfo old_engine;
    EngineInfo new_engine;
    std::vector<CaseChange> changes;
    // The cases that are as they were.
    std::size_t still_passing = 0;
    std::size_t still_failing = 0;
    std::size_t still_skipped = 0;
    std::size_t still_remarks = 0;
    bool shares_a_case = false;    // both have a case that at least one of them checked
    bool checked_in_both = false;  // some case was
    Throughput throughput;
    std::vector<std::string> warnings;
    std::string stopped_by;  // empty if it ran to its end

    [[nodiscard]] std::size_t count(ChangeKind kind) const;
    [[nodiscard]] std::size_t unaccepted_regressions() const;
    /// The pointers are into `changes`.
    [[nodiscard]] std::vector<Loss> losses() const;
    /// Whether it found a regression or a slowdown, or was stopped. Results that share no case have
    /// lost nothing: they are the wrong two files.
    [[nodiscard]] bool failed() const;
    /// It may neither fail nor pass: if no case was compared, or a limit on speed is undecided.
    [[nodiscard]] bool passed() const;
};

/// False for a case that was skipped, even under `--fail-on-skip`, or stopped before any finding.
[[nodiscard]] bool was_checked(const CaseResult& result);

/// The shallowest depth that both counted, with different results.
[[nodiscard]] std::optional<int> first_differing_depth(const CaseResult& before,
                                                       const CaseResult& after);

/// The names of the JSON format.
[[nodiscard]] const char* to_string(ChangeKind kind);
[[nodiscard]] const char* to_string(SpeedVerdict verdict);

}  // namespace legwork::reports
