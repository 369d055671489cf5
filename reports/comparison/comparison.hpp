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

enum class ChangeKind : std::uint8_t { broken, changed, fixed, added, removed };
inline constexpr std::array<ChangeKind, 5> change_kinds{ChangeKind::broken, ChangeKind::changed,
                                                        ChangeKind::fixed, ChangeKind::added,
                                                        ChangeKind::removed};

struct CaseChange {
    ChangeKind kind = ChangeKind::changed;
    std::optional<CaseResult> before;  // one of the two is always there
    std::optional<CaseResult> after;
    std::vector<Finding> findings;
    std::string accepted_because;  // empty unless the user has accepted it

    [[nodiscard]] const CaseResult& latest() const { return after ? *after : before.value(); }
    /// Whether it needs accepting: a broken or changed case, or an added one that fails.
    [[nodiscard]] bool is_regression() const;
};

enum class SpeedVerdict : std::uint8_t { within_limit, too_slow, inconclusive };

struct Throughput {
    std::optional<Ratio> ratio;  // the new version's over the old one's; nothing if none was timed
    std::size_t cases = 0;
    std::optional<double> max_slowdown_percent;

    /// Nothing if no limit was set.
    [[nodiscard]] std::optional<SpeedVerdict> verdict() const;
};

struct Comparison {
    EngineInfo old_engine;
    EngineInfo new_engine;
    std::vector<CaseChange> changes;
    // The cases that are as they were.
    std::size_t still_passing = 0;
    std::size_t still_failing = 0;
    std::size_t still_skipped = 0;
    Throughput throughput;
    std::vector<std::string> warnings;
    std::string stopped_by;  // empty if it ran to its end

    [[nodiscard]] std::size_t count(ChangeKind kind) const;
    [[nodiscard]] std::size_t unaccepted_regressions() const;
    [[nodiscard]] bool passed() const;
    /// Whether the two have a case in common that either of them counted.
    [[nodiscard]] bool overlaps() const;
};

/// The shallowest depth that both counted, with different results.
[[nodiscard]] std::optional<int> first_differing_depth(const CaseResult& before,
                                                       const CaseResult& after);

/// The names of the JSON format.
[[nodiscard]] const char* to_string(ChangeKind kind);
[[nodiscard]] const char* to_string(SpeedVerdict verdict);

}  // namespace legwork::reports
