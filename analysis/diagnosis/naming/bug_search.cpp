// Chooses the experiments that suit a symptom.

#include <algorithm>

#include "analysis/diagnosis/naming/inquiry.hpp"

namespace legwork {
namespace {

using reports::FindingKind;
using reports::Routine;

void append(Suspects& suspects, Suspects more) {
    std::ranges::move(more, std::back_inserter(suspects));
}

/// Finds the bug behind one symptom.
class BugSearch {
public:
    BugSearch(Inquiry& inquiry, Suspects known)
        : inquiry_(inquiry),
          symptom_(inquiry.symptom()),
          node_(inquiry.node()),
          known_(std::move(known)),
          takes_moves_(inquiry.engine().takes_moves()),
          counts_deeply_(inquiry.engine().max_depth() > 1) {}

    std::optional<Bug> bug() {
        if (std::optional<Bug> lasting = bug_of_lasting_rights(inquiry_)) return lasting;
        if (!symptom_.is_smallest) return bug_of_memory(inquiry_);
        // No rule needs so many moves in order to show, but a small buffer does.
        constexpr std::size_t plies_beyond_any_rule = 16;
        if (node_.line.size() >= plies_beyond_any_rule) return bug_of_a_long_game(inquiry_);
        if (!node_.verbatim_fen.empty()) return bug_of_a_fen_form(inquiry_);
        if (symptom_.kind == FindingKind::crash) return bug_that_crashes(inquiry_);
        if (symptom_.kind == FindingKind::state) return bug_in_state();
        if (symptom_.kind == FindingKind::refusal && node_.line.empty())
            return bug_that_refuses_positions(inquiry_);
        return symptom_.at.depth > 1 ? bug_below_the_root() : bug_at_depth_1();
    }

    /// Returns the routine that the experiments have shown to be at fault, even without a name.
    [[nodiscard]] std::optional<Routine> routine() const { return routine_; }

private:
    std::optional<Bug> bug_in_state() {
        const bool is_made_wrongly = symptom_.field && !node_.line.empty() &&
                                     inquiry_.prints_rightly(node_.first_moves(0)) == true;
        std::optional<Bug> bug = is_made_wrongly ? bug_after_a_move(inquiry_) : std::nullopt;
        return bug && bug->routine ? bug : bug_in_printed_state(inquiry_);
    }

    std::optional<Bug> bug_below_the_root() {
        const Generator& generator = inquiry_.generator();
        Suspects suspects = perft_suspects(generator, inquiry_.counters().stop);
        if (!takes_moves_) append(suspects, playing_suspects(generator, inquiry_.counters().stop));
        std::optional<Bug> bug = best_bug(std::move(suspects));
        if (!bug) bug = bug_of_memory(inquiry_);
        return bug || !takes_moves_ ? bug : bug_inside_the_perft(inquiry_);
    }

    std::optional<Bug> bug_at_depth_1() {
        if (node_.line.empty() && needs_the_fen(inquiry_)) routine_ = Routine::reading_fens;
        std::optional<Bug> bug = best_bug(suspects_at_depth_1());
        if (bug && bug->model.value().is_narrowed && node_.root.chess960() &&
            !node_.root.castlers().empty()) {
            // By every route, it is the FEN that tells the engine where the castling pieces start.
            bug->routine = routine_;
            if (!castles_rightly_elsewhere(bug->model.value())) bug.reset();
        }
        if (bug && bug->routine == Routine::reading_fens && !is_as_printed(bug->model.value())) {
            if (std::optional<Bug> printed = bug_in_the_printed_fen(inquiry_)) return printed;
        }
        if (bug && bug->routine == Routine::generating_moves) {
            bug = placed_in_listing(std::move(*bug));
        } else if (bug && bug->routine == Routine::making_moves) {
            bug->routine = routine_of_lines(bug->model.value());
            // No move was sent for this symptom, so a second bug is behind it.
            if (node_.line.empty() && bug->routine == Routine::reading_moves) bug->routine.reset();
        }
        if (!bug) bug = bug_in_the_printed_fen(inquiry_);
        if (bug || routine_ || !takes_moves_) return bug;
        if (!node_.line.empty()) bug = bug_after_a_move(inquiry_);
        if (bug || !counts_deeply_) return bug;
        if (node_.line.empty()) bug = bug_in_making_a_listed_move(inquiry_);
        if (!bug) bug = bug_inside_the_perft(inquiry_);
        if (!bug && !node_.line.empty() &&
            tested_fault_of_line(inquiry_, node_) == LineFault::when_sent && plays_a_first_move())
            routine_ = Routine::reading_moves;
        return bug;
    }

    /// An engine that rejects the end of a FEN may keep its board, and drop the moves that follow.
    bool plays_a_first_move() {
        Node root = node_.first_moves(0);
        const int depth = inquiry_.cheap_depth(root, 2);
        const std::optional<Count> unmoved = inquiry_.total(root, depth);
        return std::ranges::any_of(
            inquiry_.generator().legal_moves(root.root),
            [&](const Move& move) { return inquiry_.total(root.after(move), depth) != unmoved; });
    }

    /// If castling goes wrong from most squares, the symptom's squares are not the cause.
    bool castles_rightly_elsewhere(const Suspect& suspect) {
        const auto is_elsewhere = [&](Position& position, const MoveList& legal) {
            return std::ranges::count(legal, MoveKind::castling, &Move::kind) != 0 &&
                   suspect.predict({position}, 1) == Surplus{};
        };
        const Probe goes_wrong = [&](const Node& node) -> std::optional<bool> {
            const std::optional<DivideDiff> diff = inquiry_.diff(node, 1);
            if (!diff) return std::nullopt;
            return diff->differs() &&
                   !is_all_predicted(inquiry_.generator(), {node, 1, *diff}, known_);
        };
        return mostly(false, inquiry_.samples().positions_where(is_elsewhere), goes_wrong, {16, 3});
    }

    /// A field that is read into the wrong place may give the counts of one that is ignored.
    bool is_as_printed(const Suspect& suspect) {
        constexpr int tries = 100;
        if (inquiry_.prints_rightly(node_.first_moves(0)) != false) return true;
        if (!suspect.belief) return false;
        for (int tried = 0; tried < tries; ++tried) {
            const std::optional<Node> other = inquiry_.samples().like(node_.first_moves(0));
            if (other && inquiry_.prints_rightly(*other).has_value() &&
                !printed_position(inquiry_.generator(), inquiry_.engine().state(*other).fen,
                                  suspect.belief(*other).value()))
                return false;
        }
        return true;
    }

    /// The symptom's own line may be too long to count through, so others that show the bug follow.
    std::optional<Routine> routine_of_lines(const Suspect& suspect) {
        LineFault fault =
            node_.line.empty() ? LineFault::unseen : tested_fault_of_line(inquiry_, node_);
        int tries_left = 4;
        for (const Node& node : inquiry_.samples().fresh()) {
            if (fault != LineFault::unseen || tries_left == 0) break;
            if (node.line.empty() || suspect.predict(node, 1).value_or(Surplus{}).empty()) continue;
            --tries_left;
            fault = tested_fault_of_line(inquiry_, node);
        }
        return routine_behind(fault);
    }

    /// A wrong list need not be the fault of the move generator.
    std::optional<Bug> placed_in_listing(Bug bug) {
        // Without a perft, a move that the engine cannot read looks like a missing one. With a
        // process for each count, the experiments would take too long.
        const std::optional<bool> shows_below =
            inquiry_.engine().is_slow_to_ask() ? std::nullopt
                                               : shows_below_the_root(inquiry_, bug.model.value());
        if (shows_below == false) {
            // The root is also the only position that the engine has to read.
            const std::optional<bool> is_read = inquiry_.prints_rightly(node_);
            if (is_read == false) return std::nullopt;
            bug.name += ", but only at the root of its perft";
            bug.routine = Routine::perft;
            if (!is_read && has_more_than_a_board(node_.position(inquiry_.generator())))
                bug.routine.reset();
            return bug;
        }
        std::optional<Bug> in_making = takes_moves_ && !inquiry_.engine().is_slow_to_ask()
                                           ? bug_in_making_a_listed_move(inquiry_)
                                           : std::nullopt;
        if (in_making && bug.model.value().is_narrowed) return in_making;
        if (in_making || !shows_below) bug.routine.reset();
        return bug;
    }

    Suspects suspects_at_depth_1() {
        const Generator& generator = inquiry_.generator();
        Suspects suspects = fen_suspects(generator, node_.root);
        if (const Node root = node_.first_moves(0); inquiry_.prints_rightly(root).has_value()) {
            const std::string fen = inquiry_.engine().state(root).fen;
            std::erase_if(suspects, [&](const Suspect& one) {
                return !printed_position(generator, fen, one.belief(root).value());
            });
        }

        Suspects listing = listing_suspects(generator, symptom_.at);
        append(listing, piece_suspects(generator, symptom_.at));
        for (Suspect& suspect : routine_ ? std::span(listing) : std::span<Suspect>()) {
            suspect.routine = routine_;
            suspect.name += ", but only in a position that it is given as a FEN";
            suspect.predict = [predict = suspect.predict](const Node& node, int depth) {
                return node.line.empty() ? predict(node, depth) : Surplus{};
            };
        }
        append(suspects, std::move(listing));
        if (takes_moves_) append(suspects, playing_suspects(generator, inquiry_.counters().stop));
        return suspects;
    }

    /// Two suspects may give the same totals through different moves.
    void keep_those_with_the_right_moves(Suspects& best) {
        const auto& [node, depth, diff] = symptom_.at;
        if (best.empty() || depth != 1 || diff.has_move_lists) return;
        const auto moves_of = [&](const Suspect& one) {
            return one.predict(node_, 1).value_or(Surplus{});
        };
        const auto allows = [&](const Suspect& one) { return has_extra_move(moves_of(one)); };
        const auto disagree = [&] {
            return std::ranges::any_of(
                best, [&](const Suspect& one) { return moves_of(one) != moves_of(best.front()); });
        };
        // A legal move may stand for an illegal one, as a promotion does for a pawn that stays a
        // pawn. Only depth 3, at which the piece moves again, tells the two apart.
        if (disagree() && !std::ranges::all_of(best, allows)) {
            std::erase_if(
                best, [&](const Suspect& one) { return !allows(one) && !predicts_depth_3(one); });
            if (std::ranges::all_of(best, allows)) return best.clear();
        }
        const std::vector<WrongMove> inferred =
            infer_move_differences(inquiry_.counters(), node, diff);
        std::erase_if(best, [&](const Suspect& one) {
            return !inferred.empty() && std::ranges::any_of(moves_of(one), [&](const auto& entry) {
                return std::ranges::count(inferred, entry.first, &WrongMove::move) == 0;
            });
        });
        // The total at depth 2 shows which moves are missing.
        if (const auto deeper = disagree() ? inquiry_.diff(node, 2) : std::nullopt) {
            std::erase_if(best, [&](const Suspect& one) {
                Suspects all = known_;
                all.push_back(one);
                return allows(one) ||
                       !is_all_predicted(inquiry_.generator(), {node_, 2, *deeper}, all);
            });
        }
        if (disagree()) best.clear();
    }

    /// Returns whether, in most positions like the symptom's, the engine's total is that of the
    /// legal moves without those that the suspect and the known bugs omit.
    bool predicts_depth_3(const Suspect& suspect) {
        constexpr int depth = 3;
        constexpr Count most_nodes = 50'000;
        constexpr int most_samples = 100;
        Suspects all = known_;
        all.push_back(suspect);
        std::vector<Node> alike{node_};
        for (int tried = 0; tried < most_samples; ++tried) {
            if (std::optional<Node> other = inquiry_.samples().like(node_))
                alike.push_back(std::move(*other));
        }
        const Probe is_predicted = [&](const Node& node) -> std::optional<bool> {
            if (suspect.predict(node, 1).value_or(Surplus{}).empty() ||
                inquiry_.right_total(node, depth) > most_nodes)
                return std::nullopt;
            const std::optional<Count> total = inquiry_.total(node, depth);
            if (!total) return std::nullopt;
            return *total == total_without_omitted(inquiry_.generator(), node, depth, all);
        };
        return mostly(true, alike, is_predicted, {4, 2});
    }

    std::optional<Bug> best_bug(Suspects suspects) {
        Suspects best = best_suspects(inquiry_, std::move(suspects), known_);
        keep_those_with_the_right_moves(best);
        const auto is_in_fen = [](const Suspect& one) {
            return one.routine == Routine::reading_fens;
        };
        bool is_open = false;
        // A right that is never read and one that is never used give the same counts.
        if (std::ranges::any_of(best, is_in_fen) && !std::ranges::all_of(best, is_in_fen)) {
            const std::optional<bool> is_read = inquiry_.prints_rightly(node_.first_moves(0));
            std::erase_if(
                best, [&](const Suspect& one) { return is_in_fen(one) == is_read.value_or(true); });
            is_open = !is_read;
        }
        if (best.empty()) return std::nullopt;
        is_open = is_open || std::ranges::any_of(best, [&](const Suspect& one) {
                      return one.routine != best.front().routine;
                  });
        return Bug{.name = best.front().name,
                   .routine = is_open ? std::nullopt : best.front().routine,
                   .model = best.front()};
    }

    Inquiry& inquiry_;
    const Symptom& symptom_;
    const Node& node_;
    const Suspects known_;
    const bool takes_moves_;
    const bool counts_deeply_;
    std::optional<Routine> routine_;
};

}  // namespace

SearchResult search_for_bug(Inquiry& inquiry, Suspects known) {
    BugSearch search(inquiry, std::move(known));
    std::optional<Bug> bug = search.bug();
    return {std::move(bug), search.routine()};
}

}  // namespace legwork
