#include "harness/runs/editing/new_cases.hpp"

#include <set>

#include "analysis/mutants/mutant_score.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/editing/passing_suite.hpp"
#include "harness/runs/plan.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/console.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// The new cases of one variant, beside those that the suite has.
class CaseDrafter {
public:
    CaseDrafter(std::shared_ptr<const Variant> variant, const std::vector<Draft>& existing,
                Case pattern)
        : variant_(std::move(variant)), pattern_(std::move(pattern)) {
        for (const Draft& draft : existing) {
            names_.insert(draft.test.name);
            if (draft.variant != variant_) {
                prefix_ = variant_->name() + ' ';
                continue;
            }
            positions_.insert(identity_of(draft));
            cases_.push_back(draft.planned());
        }
    }

    /// False if the suite has the position already.
    bool add(const std::string& name, const std::string& fen, bool is_sfen = false) {
        Draft draft{pattern_, variant_};
        draft.test.fen = joined(words(fen), " ");
        draft.test.is_sfen = is_sfen;
        check_position(draft.planned());
        if (!positions_.insert(identity_of(draft)).second) return false;
        draft.test.name = name;
        for (int number = 2; !names_.insert(draft.test.name).second; ++number) {
            draft.test.name = name + ' ' + std::to_string(number);
        }
        draft.test.perft = {{.depth = 2}};  // stands for the counts to come, for `cover`
        cases_.push_back(drafts_.emplace_back(std::move(draft)).planned());
        return true;
    }

    void cover(int seed) {
        const Position start = start_position(variant_->rules(), {.chess960 = pattern_.chess960});
        const Cover cover = choose_cover(variant_->generator(), start, cases_, seed);
        for (CoveringPosition position : cover.positions) {
            constexpr std::size_t topics_in_a_name = 2;
            position.topics.resize(std::min(position.topics.size(), topics_in_a_name));
            add(prefix_ + joined(position.topics, ", "), position.fen);
        }
        if (cover.out_of_reach.empty()) return;
        print_note({pattern_.where,
                    "seeded play met no " +
                        joined({cover.out_of_reach.begin(), cover.out_of_reach.end()}, ", no ") +
                        "; give such a position with --fen"});
    }

    /// Judges by the cases that have counts, so not by the new ones.
    void catch_mutants(int seed) {
        const Position start = start_position(variant_->rules(), {.chess960 = pattern_.chess960});
        const std::span counted = std::span(cases_).first(cases_.size() - drafts_.size());
        require_passing(counted, {quick_depth_nodes}, 1);
        for (const auto& [witness, mutants] :
             score_against_mutants(variant_->generator(), start, counted, {quick_depth_nodes}, seed,
                                   stop_token())
                 .holes) {
            const std::string name = prefix_ + "mutant that " + mutants.front();
            // The suite may have the position, at too small a depth.
            positions_.erase({witness.fen, start.chess960()});
            add(name, witness.fen);
            drafts_.back().least_depth = witness.depth;
        }
    }

    /// For made-up names: the variant, if the suite has others.
    [[nodiscard]] const std::string& prefix() const { return prefix_; }
    [[nodiscard]] std::vector<Draft> drafts() const { return {drafts_.begin(), drafts_.end()}; }

private:
    static std::pair<std::string, bool> identity_of(const Draft& draft) {
        const Position position = draft.planned().position();
        return {write_fen(position), position.chess960()};
    }

    std::shared_ptr<const Variant> variant_;
    Case pattern_;
    std::string prefix_;
    std::set<std::string> names_;
    std::set<std::pair<std::string, bool>> positions_;
    std::vector<PlannedCase> cases_;
    std::vector<Draft> drafts_;
};

}  // namespace

std::vector<Draft> draft_new_cases(const PositionRequest& request,
                                   const std::shared_ptr<const Variant>& variant,
                                   const std::vector<Draft>& existing, const std::string& path) {
    CaseDrafter drafter(
        variant, existing,
        {.variant = variant->name(), .chess960 = request.chess960, .where = {path}});
    const auto name_or = [&](const char* usual) {
        return request.name.empty() ? drafter.prefix() + usual : request.name;
    };
    if (!request.names_positions()) drafter.add(name_or("start"), "");
    for (const auto* const positions : {&request.fens, &request.sfens}) {
        for (const std::string& fen : *positions) {
            if (trimmed(fen).empty()) throw InputError("the position is empty");
            if (drafter.add(name_or("position"), fen, positions == &request.sfens)) continue;
            print_note({{path}, "the suite has " + in_quotes(fen) + " already"});
        }
    }
    if (request.cover) drafter.cover(request.seed);
    if (request.mutants) drafter.catch_mutants(request.seed);
    return drafter.drafts();
}

}  // namespace legwork::harness
