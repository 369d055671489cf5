#include "engine/piece_checks/piece_checks.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/core/text.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// The paths of all of a piece's movements from one square, sorted by destination.
struct PathsFrom {
    Mover mover;
    std::vector<Path> paths;
};

std::vector<Leg> mirrored(std::span<const Leg> path) {
    std::vector<Leg> image(path.begin(), path.end());
    for (Leg& leg : image) leg.step.files = -leg.step.files;
    image.front().same_route = false;
    return image;
}

template <class Item>
bool same_members(const std::vector<Item>& first, const std::vector<Item>& second) {
    const auto is_in_both = [&](const Item& item) {
        return std::ranges::count(first, item) != 0 && std::ranges::count(second, item) != 0;
    };
    return std::ranges::all_of(first, is_in_both) && std::ranges::all_of(second, is_in_both);
}

/// Returns an arrangement in which `legs` make a move that `rival_legs` do not, however they are
/// written: a slide may hold a step.
std::optional<MoveDifference> move_beyond(const Board& board, const Mover& mover,
                                          std::span<const Leg> legs,
                                          std::span<const Leg> rival_legs, bool in_first = true) {
    const std::vector<Path> rivals = paths_to_study(board, rival_legs, mover);
    for (const Path& path : paths_to_study(board, legs, mover)) {
        if (auto arrangement = arrangement_for_only(board, mover, path, rivals))
            return MoveDifference{std::move(*arrangement), path.to, in_first};
    }
    return std::nullopt;
}

bool is_written(const std::vector<std::span<const Leg>>& paths, std::span<const Leg> image) {
    const auto same_but_for_source = [](Leg first, const Leg& second) {
        first.term = second.term;
        first.same_route = second.same_route;
        return first == second;
    };
    return std::ranges::any_of(paths, [&](std::span<const Leg> path) {
        return std::ranges::equal(path, image, same_but_for_source);
    });
}

struct LonePath {
    int term = 0;
    Offset leap;  // its shortest move
};

/// Returns the paths whose left-right mirror images the piece cannot make. A piece with fewer than
/// two mirrored paths for each lone one is taken to be lopsided by design, and gets none.
std::vector<LonePath> lone_paths(const Board& board, Colour colour, std::span<const Leg> legs) {
    const std::vector<std::span<const Leg>> paths = split_paths(legs);
    std::vector<LonePath> lone;
    std::size_t paired = 0;
    for (const std::span<const Leg> path : paths) {
        if (std::ranges::all_of(path, [](const Leg& leg) { return leg.step.files == 0; })) continue;
        const std::vector<Leg> image = mirrored(path);
        const auto lacks_image = [&](const Mover& mover) {
            return move_beyond(board, mover, image, legs).has_value();
        };
        if (is_written(paths, image) ||
            std::ranges::none_of(movers_for(board, colour, legs), lacks_image)) {
            ++paired;
        } else {
            lone.push_back({path.front().term});
            for (const Leg& leg : path)
                lone.back().leap = lone.back().leap + leg.min_steps * leg.step;
        }
    }
    if (2 * lone.size() > paired) lone.clear();
    return lone;
}

/// Returns the legs of the paths whose last leg has one of those rights.
std::vector<Leg> ending_by(Rights endings, std::span<const Leg> legs) {
    std::vector<Leg> kept;
    for (const std::span<const Leg> path : split_paths(legs)) {
        if ((path.back().rights & endings) != 0) kept.insert(kept.end(), path.begin(), path.end());
    }
    return kept;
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
            const PathsFrom from = paths_from(mover);
            find_overlaps(from);
            note_uses(from);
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
            for (const Mover& mover : movers_) note_uses(paths_from(mover, endings_in_doubt()));
            warn_of_moves();
        } catch (const InputError&) {
            // The piece has too many paths to check, but perft can still count it.
        }
        return std::move(findings_.warnings);
    }

private:
    struct StudiedTerm {
        const Term* term;
        const Movement* movement;
        bool moves = false;
        bool needed = false;  // on some square, it makes a move that no other term makes
        bool dropped = false;
    };

    /// Returns the rights by which a path must end to tell more about a term that is not yet known
    /// to be needed. A path to an empty square and a capture never make the same move.
    [[nodiscard]] Rights endings_in_doubt() const {
        Rights endings = 0;
        for (const StudiedTerm& studied : terms_) {
            if (studied.needed) continue;
            const auto index = studied.term - studied.movement->terms.data();
            for (const std::span<const Leg> path : split_paths(studied.movement->legs)) {
                if (path.front().term != index) continue;
                if ((path.back().rights & may::remove) != 0) endings |= may::remove;
                if ((path.back().rights & ~may::remove) != 0)
                    endings |= may::move | may::en_passant;
            }
        }
        return endings;
    }

    /// `Path::term` indexes `terms_`. Movements that a rule adds have no terms, and are left out.
    /// So are paths whose last leg has none of `endings`, if those are given.
    [[nodiscard]] PathsFrom paths_from(const Mover& mover,
                                       std::optional<Rights> endings = {}) const {
        PathsFrom from{mover};
        int first_term = 0;
        int next_route = 0;
        for (const Movement& movement : own_.movements) {
            const int first_route = next_route;
            if (!movement.terms.empty() && movement.from.contains(mover.square)) {
                const std::vector<Leg> legs =
                    endings ? ending_by(*endings, movement.legs) : movement.legs;
                for (Path& path : paths_to_study(board_, legs, mover)) {
                    path.term += first_term;
                    path.route += first_route;
                    next_route = std::max(next_route, path.route + 1);
                    if (movement.to.contains(path.to)) from.paths.push_back(std::move(path));
                }
            }
            first_term += static_cast<int>(movement.terms.size());
        }
        std::ranges::stable_sort(from.paths, {}, &Path::to);
        return from;
    }

    void find_overlaps(const PathsFrom& from) {
        for (auto first = from.paths.begin(); first != from.paths.end(); ++first) {
            for (auto second = first + 1; second != from.paths.end() && second->to == first->to;
                 ++second) {
                if (can_coincide(*first, *second)) add_overlap(from.mover, *first, *second);
            }
        }
    }

    void add_overlap(const Mover& mover, const Path& first, const Path& second) {
        const bool always = std::ranges::is_permutation(first.stops, second.stops);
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

    /// Returns whether the path ever makes a move that none of the other kept terms makes.
    [[nodiscard]] bool stands_alone(const PathsFrom& from, const Path& path) const {
        std::vector<Path> rivals;
        for (auto other = std::ranges::lower_bound(from.paths, path.to, {}, &Path::to);
             other != from.paths.end() && other->to == path.to; ++other) {
            if (other->term != path.term && !terms_[other->term].dropped) rivals.push_back(*other);
        }
        return arrangement_for_only(board_, from.mover, path, rivals).has_value();
    }

    void note_uses(const PathsFrom& from) {
        for (const Path& path : from.paths) {
            StudiedTerm& term = terms_[path.term];
            term.moves = true;
            term.needed = term.needed || stands_alone(from, path);
        }
    }

    /// Marks the terms that add nothing. Of two terms that repeat each other only one can go, so
    /// the others are judged again after each is dropped.
    void drop_needless_terms() {
        const auto undecided = [](const StudiedTerm& term) {
            return term.moves && !term.needed && !term.dropped;
        };
        while (std::ranges::any_of(terms_, undecided)) {
            std::find_if(terms_.rbegin(), terms_.rend(), undecided)->dropped = true;
            for (const Mover& mover : movers_) {
                if (std::ranges::any_of(terms_, undecided))
                    note_uses(paths_from(mover, endings_in_doubt()));
            }
        }
    }

    /// Returns whether the term would move but for its zones, by which a variant may switch off an
    /// inherited term on purpose.
    [[nodiscard]] bool moves_without_zones(const StudiedTerm& studied) const {
        const std::vector<Leg>& legs = studied.movement->legs;
        const auto index = static_cast<int>(studied.term - studied.movement->terms.data());
        return std::ranges::any_of(movers_for(board_, colour_, legs), [&](const Mover& mover) {
            return std::ranges::count(paths_to_study(board_, legs, mover), index, &Path::term) != 0;
        });
    }

    void warn(const Movement& movement, const Term& term, const std::string& remark) {
        findings_.warnings.push_back({movement.where, in_quotes(term.text) + remark});
    }

    void warn_of_notation() {
        for (const StudiedTerm& studied : terms_) {
            for (const std::string& warning : studied.term->warnings)
                warn(*studied.movement, *studied.term, ": " + warning);
        }
    }

    void warn_of_moves() {
        drop_needless_terms();
        for (const StudiedTerm& studied : terms_) {
            const Term& term = *studied.term;
            if (!studied.moves && !term.castles_or_drops && !moves_without_zones(studied))
                warn(*studied.movement, term, " can never move on this board");
            if (studied.dropped)
                warn(*studied.movement, term,
                     " adds nothing: the rest of the piece makes all its moves");
        }
        for (const Movement& movement : own_.movements) warn_of_lone_leaps(movement);
    }

    void warn_of_lone_leaps(const Movement& movement) {
        if (movement.terms.empty()) return;
        for (const LonePath& lone : lone_paths(board_, colour_, movement.legs)) {
            const auto pair = [&](int files) {
                return "(" + std::to_string(files) + "," + std::to_string(lone.leap.ranks) + ")";
            };
            warn(movement, movement.terms[lone.term],
                 " goes " + pair(lone.leap.files) + ", but its mirror image " +
                     pair(-lone.leap.files) + " is missing");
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

Comparison compare_pieces(const Board& board, Colour colour, const LegList& first,
                          const LegList& second) {
    std::vector<Leg> all_legs = first.legs;
    all_legs.insert(all_legs.end(), second.legs.begin(), second.legs.end());
    std::optional<MoveDifference> moves;
    for (const Mover& mover : movers_for(board, colour, all_legs)) {
        if (!moves) moves = move_beyond(board, mover, first.legs, second.legs);
        if (!moves) moves = move_beyond(board, mover, second.legs, first.legs, false);
    }
    return {std::move(moves), same_members(first.castling, second.castling),
            same_members(first.drops, second.drops)};
}

SquareSet destinations_from(const Rules& rules, Piece piece, const SquareSet& starts) {
    SquareSet reached;
    Piece form(piece.colour(), rules.types[piece.type()].unmoved);
    for (SquareSet front = starts; !front.empty(); form = rules.after_move(form)) {
        SquareSet next;
        for (const Square from : front) {
            const std::optional<std::vector<Path>> paths = piece_paths(rules, form, from);
            if (!paths) return SquareSet::all(rules.board);
            for (const Path& path : *paths) next.insert(rules.board.across(path.to));
        }
        front = next - reached;
        reached |= next;
    }
    return reached;
}

}  // namespace legwork
