#include "engine/piece_checks/piece_checks.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/core/text.hpp"
#include "engine/piece_checks/symmetry.hpp"
#include "engine/piece_checks/witness.hpp"

namespace legwork {
namespace {

/// The paths of all of a piece's movements from one square, sorted by destination.
struct Fan {
    Mover mover;
    std::vector<Path> paths;
};

bool same_conditions(const Path& first, const Path& second) {
    return std::ranges::is_permutation(first.stops, second.stops);
}

class PieceChecker {
public:
    PieceChecker(const Rules& rules, Piece piece)
        : board_(rules.board),
          colour_(piece.colour()),
          own_(rules.of(piece)),
          first_move_squares_(
              rules.of({colour_, rules.types[piece.type()].unmoved}).first_move_squares) {
        std::vector<Leg> all_legs;
        for (const Movement& movement : own_.movements) {
            all_legs.insert(all_legs.end(), movement.legs.begin(), movement.legs.end());
            for (const Term& term : movement.terms) terms_.push_back({&term, &movement});
        }
        for (const Mover& mover : movers_for(board_, colour_, all_legs)) {
            if (!mover.has_first_move || first_move_squares_.contains(mover.square)) {
                movers_.push_back(mover);
            }
        }
    }

    PieceFindings check() {
        for (const Mover& mover : movers_) {
            const Fan fan = fan_of(mover);
            find_overlaps(fan);
            note_uses(fan);
        }
        for (auto step = own_.castling.begin(); step != own_.castling.end(); ++step) {
            if (std::count(own_.castling.begin(), step, *step) == 1) {
                findings_.repeated_castling.push_back(*step);
            }
        }
        warn_of_notation();
        warn_of_moves();
        return std::move(findings_);
    }

    std::vector<Diagnostic> warnings() {
        warn_of_notation();
        try {
            for (const Mover& mover : movers_) note_uses(fan_of(mover));
            warn_of_moves();
        } catch (const InputError&) {
            // A piece can be counted with more paths than can be studied.
        }
        return std::move(findings_.warnings);
    }

private:
    struct StudiedTerm {
        const Term* term;
        const Movement* movement;
        bool moves = false;
        bool needed = false;  // somewhere it alone makes a move
        bool dropped = false;
    };

    /// `Path::term` indexes `terms_`. Movements that a rule adds have no terms, and are left out.
    [[nodiscard]] Fan fan_of(const Mover& mover) const {
        Fan fan{mover};
        int first_term = 0;
        int next_route = 0;
        for (const Movement& movement : own_.movements) {
            const int first_route = next_route;
            if (!movement.terms.empty() && movement.from.contains(mover.square)) {
                for (Path& path : paths_to_study(board_, movement.legs, mover)) {
                    path.term += first_term;
                    path.route += first_route;
                    next_route = std::max(next_route, path.route + 1);
                    if (movement.to.contains(path.to)) fan.paths.push_back(std::move(path));
                }
            }
            first_term += static_cast<int>(movement.terms.size());
        }
        std::ranges::stable_sort(fan.paths, {}, &Path::to);
        return fan;
    }

    void find_overlaps(const Fan& fan) {
        for (auto first = fan.paths.begin(); first != fan.paths.end(); ++first) {
            for (auto second = first + 1; second != fan.paths.end() && second->to == first->to;
                 ++second) {
                if (can_coincide(*first, *second)) add_overlap(fan.mover, *first, *second);
            }
        }
    }

    void add_overlap(const Mover& mover, const Path& first, const Path& second) {
        const bool always = same_conditions(first, second);
        const auto [entry, is_new] = overlap_index_.try_emplace({first.term, second.term, always},
                                                                findings_.overlaps.size());
        if (is_new) {
            const StudiedTerm& later = terms_[second.term];
            findings_.overlaps.push_back({later.movement->where, terms_[first.term].term->text,
                                          first.term == second.term ? "" : later.term->text, always,
                                          arrangement_for_both(board_, mover, first, second),
                                          first.to});
        }
        Overlap& overlap = findings_.overlaps[entry->second];
        if (overlap.witness.mover.square == mover.square && overlap.to != first.to &&
            std::ranges::count(overlap.others_to, first.to) == 0) {
            overlap.others_to.push_back(first.to);
        }
    }

    /// Whether the path ever does what no other term that is kept does.
    [[nodiscard]] bool stands_alone(const Fan& fan, const Path& path) const {
        std::vector<Path> rivals;
        for (const Path& other : fan.paths) {
            if (other.to != path.to || other.term == path.term) continue;
            if (!terms_[other.term].dropped) rivals.push_back(other);
        }
        return arrangement_for_only(board_, fan.mover, path, rivals).has_value();
    }

    void note_uses(const Fan& fan) {
        for (const Path& path : fan.paths) {
            StudiedTerm& term = terms_[path.term];
            term.moves = true;
            term.needed = term.needed || stands_alone(fan, path);
        }
    }

    /// Of two terms that repeat each other only one can go, so each is judged without the last.
    void drop_needless_terms() {
        const auto undecided = [](const StudiedTerm& term) {
            return term.moves && !term.needed && !term.dropped;
        };
        while (std::ranges::any_of(terms_, undecided)) {
            std::find_if(terms_.rbegin(), terms_.rend(), undecided)->dropped = true;
            for (const Mover& mover : movers_) {
                if (std::ranges::any_of(terms_, undecided)) note_uses(fan_of(mover));
            }
        }
    }

    /// A variant may well switch off an inherited term by a zone.
    [[nodiscard]] bool moves_without_zones(const StudiedTerm& studied) const {
        const std::vector<Leg>& legs = studied.movement->legs;
        const auto index = static_cast<int>(studied.term - studied.movement->terms.data());
        return std::ranges::any_of(movers_for(board_, colour_, legs), [&](const Mover& mover) {
            return std::ranges::count(paths_to_study(board_, legs, mover), index, &Path::term) != 0;
        });
    }

    void warn_of_notation() {
        for (const StudiedTerm& studied : terms_) {
            for (const std::string& warning : studied.term->warnings) {
                findings_.warnings.push_back(
                    {studied.movement->where, in_quotes(studied.term->text) + ": " + warning});
            }
        }
    }

    void warn_of_moves() {
        drop_needless_terms();
        for (const StudiedTerm& studied : terms_) {
            const Term& term = *studied.term;
            const auto warn = [&](const std::string& remark) {
                findings_.warnings.push_back(
                    {studied.movement->where, in_quotes(term.text) + remark});
            };
            if (!studied.moves && !term.castles_or_drops && !moves_without_zones(studied))
                warn(" can never move on this board");
            if (studied.dropped) warn(" adds nothing: the rest of the piece makes all its moves");
        }
        for (const Movement& movement : own_.movements) warn_of_lone_leaps(movement);
    }

    void warn_of_lone_leaps(const Movement& movement) {
        if (movement.terms.empty()) return;
        for (const LonePath& lone : lone_paths(board_, colour_, movement.legs)) {
            const auto pair = [&](int files) {
                return "(" + std::to_string(files) + "," + std::to_string(lone.leap.ranks) + ")";
            };
            findings_.warnings.push_back(
                {movement.where, in_quotes(movement.terms[lone.term].text) + " goes " +
                                     pair(lone.leap.files) + ", but its mirror image " +
                                     pair(-lone.leap.files) + " is missing"});
        }
    }

    const Board& board_;
    Colour colour_;
    const PieceRules& own_;
    SquareSet first_move_squares_;
    std::vector<StudiedTerm> terms_;
    std::vector<Mover> movers_;
    std::map<std::tuple<int, int, bool>, std::size_t> overlap_index_;
    PieceFindings findings_;
};

}  // namespace

PieceFindings check_piece(const Rules& rules, Piece piece) {
    return PieceChecker(rules, piece).check();
}

std::vector<Diagnostic> piece_warnings(const Rules& rules, Piece piece) {
    return PieceChecker(rules, piece).warnings();
}

}  // namespace legwork
