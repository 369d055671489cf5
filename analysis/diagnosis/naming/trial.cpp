// Tries suspects on an engine: each must predict the engine's answers in positions that it has not
// seen.

#include <algorithm>
#include <array>
#include <set>

#include "analysis/diagnosis/naming/inquiry.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

// The work of one trial.
constexpr int most_samples = 3'000;
constexpr Count most_work = 2'000'000;  // in moves that suspects list or count
constexpr int most_questions_of_a_trial = 250;
constexpr int most_questions_if_slow = 40;
constexpr Count most_nodes_of_a_sample = 200'000;

/// The questions for each way in which the suspects can disagree.
constexpr int questions_of_a_kind = 4;
/// A suspect is tested so often in fresh positions, and as often in those like the symptom's.
constexpr int wanted_predictions = 14;
constexpr int least_predictions = 6;

Surplus surplus_shown(const DivideDiff& diff) {
    Surplus surplus;
    for (const WrongMove& wrong : diff.moves)
        surplus[wrong.move] = wrong.kind == reports::FindingKind::missing ? -1 : 1;
    return surplus;
}

/// Returns whether each move of `part` is wrong in the same direction in `whole`.
bool is_within(const Surplus& part, const Surplus& whole) {
    return std::ranges::all_of(part, [&](const auto& entry) {
        const auto same = whole.find(entry.first);
        return same != whole.end() && (same->second < 0) == (entry.second < 0);
    });
}

Surplus both_surpluses(Surplus first, Surplus second) {
    if (first.contains("") && second.contains("")) first[""] += second[""];
    first.merge(second);
    return first;
}

Surplus surplus_of_all(const Suspects& suspects, const Node& node, int depth) {
    Surplus surplus;
    for (const Suspect& suspect : suspects)
        surplus =
            both_surpluses(std::move(surplus), suspect.predict(node, depth).value_or(Surplus{}));
    return surplus;
}

enum class Prediction : std::uint8_t {
    none,     // the suspect adds nothing to what the known bugs predict
    exact,    // with those, it gives the engine's answer
    partial,  // the engine errs as it says, and in other moves too
    unclear,  // the engine errs otherwise, which a second bug may cause
    wrong,    // the engine is right where the suspect says that it errs
};

/// `known` is what the engine's known bugs predict.
Prediction judge_prediction(const Surplus& predicted, const Surplus& known, const DivideDiff& diff,
                            int depth) {
    const Surplus whole = both_surpluses(predicted, known);
    if (depth == 1 && diff.has_move_lists) {
        if (is_within(predicted, known)) return Prediction::none;
        const Surplus shown = surplus_shown(diff);
        const bool is_all = is_within(shown, whole);
        if (is_within(predicted, shown)) return is_all ? Prediction::exact : Prediction::partial;
        return is_all ? Prediction::wrong : Prediction::unclear;
    }
    const auto gap = static_cast<std::int64_t>(diff.actual - diff.expected);
    if (gap_of(whole) == gap_of(known)) return Prediction::none;
    if (gap == gap_of(whole)) return Prediction::exact;
    // A total between the two shows that only some of the moves are wrong.
    const auto [low, high] = std::minmax({gap_of(known), gap_of(whole)});
    return gap >= low && gap <= high ? Prediction::wrong : Prediction::unclear;
}

class Trial {
public:
    Trial(Inquiry& inquiry, Suspects suspects, const Suspects& known)
        : inquiry_(inquiry),
          known_(known),
          depth_(inquiry.symptom().at.depth),
          questions_left_(inquiry.engine().is_slow_to_ask() ? most_questions_if_slow
                                                            : most_questions_of_a_trial) {
        for (Suspect& suspect : suspects) {
            if (!accounts_for(suspect, inquiry.symptom(), known)) continue;
            const bool allows =
                suspect.is_of_a_situation &&
                has_extra_move(suspect.predict(inquiry.node(), depth_).value_or(Surplus{}));
            tried_.push_back({std::move(suspect), allows});
        }
    }

    Suspects best() && {
        const std::vector<Node>& fresh = inquiry_.samples().fresh();
        drop_one_sided_suspects();
        std::vector<Node> alike{inquiry_.node()};
        for (std::size_t step = 0; step < most_samples && !is_over(); ++step) {
            // Each change builds on earlier ones, so that what the fault needs may get lost.
            if (step % 2 == 0) {
                const std::optional<Node> other =
                    inquiry_.samples().like(alike[step / 2 % alike.size()]);
                if (other && try_at(*other, similar)) alike.push_back(*other);
                // A suspect may claim that the fault shows sooner than it does.
                for (std::size_t plies = 1; other && plies < other->line.size(); ++plies)
                    try_at(other->first_moves(plies), similar);
            }
            if (step < fresh.size()) try_at(fresh[step], unrelated);
        }
        if (depth_ == 1) try_in_games();
        const bool has_any_passed = std::ranges::any_of(tried_, &Tried::has_passed);
        std::erase_if(tried_, [&](const Tried& one) {
            return has_any_passed ? !one.has_passed() : !one.mostly_holds();
        });
        std::int64_t most = 0;
        for (const Tried& one : tried_) most = std::max(most, one.explained);
        Suspects best;
        for (Tried& one : tried_) {
            if (!has_any_passed) {
                one.suspect.name.insert(0, "often ");
                one.suspect.routine.reset();  // the exceptions may be due to another cause
            }
            // A misread FEN predicts nothing after a move that it makes illegal.
            const bool is_rival = one.suspect.routine == reports::Routine::reading_fens &&
                                  10 * one.explained >= 9 * most;
            if (one.explained == most || is_rival) best.push_back(std::move(one.suspect));
        }
        return best;
    }

private:
    enum Source : std::uint8_t { unrelated, similar, played };

    struct Tried {
        Suspect suspect;
        /// It says that the engine allows some illegal moves. That is true as far as it is seen,
        /// whereas a missing move may have any cause.
        bool may_have_exceptions = false;
        std::array<int, 3> asked{};  // by source
        std::array<int, 3> wrong_in{};
        int exact = 0;
        int partial = 0;
        int unclear = 0;
        int wrong = 0;
        std::int64_t explained = 0;  // wrong moves

        /// A second bug may hide the first in a few positions, and add to it in many.
        [[nodiscard]] bool has_passed() const {
            const int right = exact + partial;
            return right >= least_predictions &&
                   (!suspect.may_be_chance || asked[unrelated] >= least_predictions) &&
                   12 * wrong <= right && 4 * unclear <= right && partial <= exact &&
                   holds_in(unrelated) && holds_in(played);
        }
        /// Positions like the symptom's keep the real cause, and must not outvote the others.
        [[nodiscard]] bool holds_in(Source source) const {
            return wrong_in.at(source) <= std::max(1, asked.at(source) / 13);
        }
        [[nodiscard]] bool mostly_holds() const {
            return may_have_exceptions && exact >= 2 * least_predictions &&
                   3 * (wrong + unclear + partial) <= exact;
        }
        [[nodiscard]] bool has_failed() const {
            const int right = exact + partial;
            return wrong > 1 + right / (may_have_exceptions ? 3 : 12) || unclear > 3 + right / 4;
        }
    };

    [[nodiscard]] bool is_over() const {
        return questions_left_ == 0 || work_ > most_work ||
               std::ranges::all_of(tried_, &Tried::has_failed);
    }

    /// A bug of one colour or wing must not get a name that claims both, and nor must one that
    /// needs some rights.
    void drop_one_sided_suspects() {
        for (const Node& image : inquiry_.samples().variations_of(inquiry_.node())) {
            if (!is_over()) try_at(image, similar);
        }
        std::erase_if(tried_, [](const Tried& one) { return one.wrong != 0; });
        asked_.clear();
    }

    /// All other samples have few pieces, and a bug may need the empty squares.
    void try_in_games() {
        std::erase_if(tried_,
                      [](const Tried& one) { return !one.has_passed() && !one.mostly_holds(); });
        questions_left_ = wanted_predictions;
        work_ = 0;
        for (const Node& node : inquiry_.samples().played()) {
            if (!is_over()) try_at(node, played);
        }
    }

    /// Returns whether any suspect predicts a wrong answer at the node.
    bool try_at(const Node& node, Source source) {
        const Count right = inquiry_.right_total(node, depth_);
        if (right > most_nodes_of_a_sample) return false;
        std::vector<Surplus> predictions;
        std::vector<std::size_t> kind{
            source};  // for each suspect, the first that predicts the same
        bool is_wanted = false;
        for (const Tried& one : tried_) {
            predictions.push_back(one.has_failed()
                                      ? Surplus{}
                                      : one.suspect.predict(node, depth_).value_or(Surplus{}));
            work_ += one.has_failed() ? 0 : right + 1;
            const bool errs = !predictions.back().empty();
            is_wanted = is_wanted || (errs && one.asked.at(source) < wanted_predictions);
            kind.push_back(errs ? std::ranges::find(predictions, predictions.back()) -
                                      predictions.begin()
                                : tried_.size());
        }
        if (std::ranges::all_of(predictions, &Surplus::empty)) return false;
        if (!seen_.emplace(write_fen(node.root), node.spelt_line(inquiry_.generator())).second)
            return false;
        if (++asked_[kind] <= questions_of_a_kind || is_wanted) ask(node, source, predictions);
        return true;
    }

    void ask(const Node& node, Source source, const std::vector<Surplus>& predictions) {
        --questions_left_;
        const std::optional<DivideDiff> diff = inquiry_.diff(node, depth_);
        if (!diff) return;
        const Surplus known = surplus_of_all(known_, node, depth_);
        for (std::size_t index = 0; index < tried_.size(); ++index) {
            Tried& one = tried_[index];
            if (predictions[index].empty()) continue;
            const Prediction outcome = judge_prediction(predictions[index], known, *diff, depth_);
            one.asked.at(source) += outcome != Prediction::none ? 1 : 0;
            one.exact += outcome == Prediction::exact ? 1 : 0;
            one.partial += outcome == Prediction::partial ? 1 : 0;
            one.unclear += outcome == Prediction::unclear ? 1 : 0;
            one.wrong += outcome == Prediction::wrong ? 1 : 0;
            one.wrong_in.at(source) += outcome == Prediction::wrong ? 1 : 0;
            if (outcome == Prediction::exact || outcome == Prediction::partial)
                one.explained += depth_ == 1 && diff->has_move_lists
                                     ? std::ssize(predictions[index])
                                     : std::abs(gap_of(predictions[index]));
        }
    }

    Inquiry& inquiry_;
    const Suspects& known_;
    const int depth_;
    std::vector<Tried> tried_;
    std::map<std::vector<std::size_t>, int> asked_;
    std::set<std::pair<std::string, std::vector<std::string>>> seen_;
    int questions_left_;
    Count work_ = 0;
};

}  // namespace

bool accounts_for(const Suspect& suspect, const Symptom& symptom, const Suspects& known) {
    const auto& [node, depth, diff] = symptom.at;
    if (diff.expected > most_nodes_of_a_sample) return false;
    const Surplus predicted = suspect.predict(node, depth).value_or(Surplus{});
    if (predicted.empty() || (symptom.move && !predicted.contains(symptom.move->move)))
        return false;
    if (depth == 1 && diff.has_move_lists) return is_within(predicted, surplus_shown(diff));
    const Surplus whole = both_surpluses(predicted, surplus_of_all(known, node, depth));
    return gap_of(predicted) != 0 &&
           gap_of(whole) == static_cast<std::int64_t>(diff.actual - diff.expected);
}

bool is_all_predicted(const Generator& generator, const Divergence& answer,
                      const Suspects& suspects) {
    const auto& [node, depth, diff] = answer;
    if (suspects.empty() || depth > 2) return false;
    const Surplus at_root = surplus_of_all(suspects, node, 1);
    if (diff.has_move_lists && !is_within(surplus_shown(diff), at_root)) return false;
    const auto gap = static_cast<std::int64_t>(diff.actual - diff.expected);
    if (depth == 1) return gap == gap_of(at_root);
    Position position = node.position(generator);
    const auto gap_below = [&](const Move& move) {
        return gap_of(surplus_of_all(suspects, answer.node.after(move), 1));
    };
    if (diff.has_move_lists) {
        return (!diff.miscounts.empty() || !diff.moves.empty()) &&
               std::ranges::all_of(diff.miscounts, [&](const Miscount& miscount) {
                   const std::optional<Move> move = generator.find_move(position, miscount.move);
                   return move && gap_below(*move) == static_cast<std::int64_t>(miscount.actual -
                                                                                miscount.expected);
               });
    }
    // Nothing says what an engine counts below a move that is illegal.
    if (has_extra_move(at_root)) return true;
    std::int64_t predicted = 0;
    for (const Move& move : generator.legal_moves(position)) {
        predicted += at_root.contains(spell(position, move))
                         ? -static_cast<std::int64_t>(
                               perft(generator, node.after(move).position(generator), 1))
                         : gap_below(move);
    }
    return gap == predicted;
}

Count total_without_omitted(const Generator& generator, const Node& node, int depth,
                            const Suspects& suspects) {
    if (depth == 0) return 1;
    const Surplus surplus = surplus_of_all(suspects, node, 1);
    Position position = node.position(generator);
    Count total = 0;
    for (const Move& move : generator.legal_moves(position)) {
        const auto wrong = surplus.find(spell(position, move));
        if (wrong == surplus.end() || wrong->second > 0)
            total += total_without_omitted(generator, node.after(move), depth - 1, suspects);
    }
    return total;
}

Suspects best_suspects(Inquiry& inquiry, Suspects suspects, const Suspects& known) {
    return Trial(inquiry, std::move(suspects), known).best();
}

}  // namespace legwork
