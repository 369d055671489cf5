#pragma once

#include <map>
#include <memory>

#include "analysis/diagnosis/hunt.hpp"
#include "analysis/diagnosis/judge.hpp"
#include "analysis/searching/best_move_check.hpp"

namespace legwork {

/// Does the work of a Judge for an engine that can only search.
class SearchJudge {
public:
    SearchJudge(Counter& engine, const JudgeOptions& options);

    /// Whatever the engine does, and a request to stop, shows in the result.
    [[nodiscard]] reports::CaseResult judge(const PlannedCase& planned);

private:
    /// What is kept while the cases are of one variant.
    struct Game {
        std::shared_ptr<const Variant> variant;
        BestMoveCheck check;
        int failed_cases = 0;
        int hangs = 0;
    };

    void judge_case(const PlannedCase& given, Game& game, reports::CaseResult& result);
    void judge_series(const PlannedCase& planned, Game& game, reports::CaseResult& result);

    Counter& engine_;
    JudgeOptions options_;
    Conventions conventions_;
    std::optional<Game> game_;
};

/// Does the work of `hunt` for such an engine.
[[nodiscard]] HuntResult hunt_best_moves(const Generator& generator, const Position& start,
                                         Counter& engine, const HuntOptions& options,
                                         StopToken stop);

}  // namespace legwork
