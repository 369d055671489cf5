#include "engine/mechanisms/parts/indirect_lanes.hpp"

#include <algorithm>

namespace legwork {
namespace {

using enum IndirectCaptors::Method;

/// The pieces of a batch, by square.
class LaneBoard {
public:
    void fill(const LanePositions& positions) {
        latest_.assign(positions.root().board().squares(), 0);
        pieces_.resize(1);
        for (const Colour colour : colours) {
            positions.for_each_piece(colour, positions.types_on_board(colour),
                                     [&](Piece piece, Square square, const Lanes& lanes) {
                                         pieces_.push_back({lanes, piece, latest_[square]});
                                         latest_[square] = pieces_.size() - 1;
                                     });
        }
    }

    /// Returns the lanes in which such a piece stands on the square, which may be `no_square`.
    [[nodiscard]] Lanes holding(Square square, Colour colour, TypeSet types) const {
        Lanes found;
        if (square == no_square) return found;
        for (std::size_t at = latest_[square]; at != 0; at = pieces_[at].earlier) {
            if (types.contains(pieces_[at].piece, colour)) found |= pieces_[at].lanes;
        }
        return found;
    }
    /// Does the same once the side to move has made the move.
    [[nodiscard]] Lanes holding_after(const Move& move, Square square, Colour colour,
                                      TypeSet types) const {
        if (square == move.to) return types.contains(move.arrives, colour) ? Lanes::all() : Lanes{};
        return LanePositions::changes(move, square) ? Lanes{} : holding(square, colour, types);
    }

private:
    struct Entry {
        Lanes lanes;
        Piece piece;
        std::size_t earlier;  // the entry of the same square that was added before, or 0
    };

    std::vector<Entry> pieces_;        // from 1 on
    std::vector<std::size_t> latest_;  // by square: its last entry, or 0
};

/// The slides of one piece in one direction that are between `shortest` and `longest` steps long.
struct SlideRange {
    Piece piece;
    Square from;
    std::size_t direction;
    int shortest = 1;
    int longest = max_squares;
};

/// Enemy slides that take a royal piece if one of them is open.
struct IndirectThreat {
    SlideRange slides;
    Square helper;  // the piece that pinches or coordinates with the attacker, or `no_square`
    Lanes manned;   // the lanes that have the attacker and the helper
    Lanes open;     // those of them in which a slide is open before any move
};

/// The threats to one royal piece on one square, as a range of the list of all threats.
struct ThreatRange {
    Piece royal;
    Square square;
    std::size_t first;
    std::size_t end;
};

class IndirectBatch {
public:
    /// The lists are reused from batch to batch.
    struct Lists {
        LaneBoard board;
        std::vector<IndirectThreat> threats;
        std::vector<ThreatRange> ranges;
    };

    IndirectBatch(const IndirectCaptors& captors, const LanePositions& positions, Lists& lists)
        : captors_(captors),
          positions_(positions),
          rules_(positions.root().rules()),
          side_(positions.side()),
          board_(lists.board),
          threats_(lists.threats),
          ranges_(lists.ranges) {
        board_.fill(positions);
        threats_.clear();
        ranges_.clear();
    }

    void add_leaps(std::vector<LaneMove>& moves) const {
        positions_.for_each_piece(
            side_, captors_.types(side_), [&](Piece piece, Square from, const Lanes& there) {
                if (captors_.prey(piece, leap).empty()) return;
                const auto add = [&](Square to, const Lanes& /*lands*/, const Lanes& leaps) {
                    if (!leaps.any()) return;
                    const Move move{.from = from,
                                    .to = to,
                                    .piece = piece,
                                    .arrives = rules_.after_move(piece)};
                    moves.push_back({leaps, {move}});
                };
                for (std::size_t way = 0; way < king_steps.size(); ++way)
                    for_each_landing({}, {piece, from, way}, there & positions_.active(), add);
            });
    }

    /// Splits the lanes of each move by its victims. Returns the lanes that have too many.
    [[nodiscard]] Lanes name_victims(std::vector<LaneMove>& moves) const {
        Lanes too_many;
        for (std::size_t index = 0, count = moves.size(); index < count; ++index) {
            const Move move = moves[index].found.move;
            if (!captors_.types(side_).contains(move.piece)) continue;
            const Lanes quiet = moves[index].lanes - positions_.capturing(moves[index]);
            const std::size_t first_part = moves.size();
            for_each_victim(move, quiet, [&](Square victim, const Lanes& taken) {
                if (!taken.any()) return;
                for (std::size_t part = first_part, end = moves.size(); part < end; ++part)
                    too_many |= split_off(moves, part, victim, taken);
                too_many |= split_off(moves, index, victim, taken);
            });
        }
        return too_many;
    }

    /// Returns the lanes in which the move leaves a royal piece open to an indirect capture.
    [[nodiscard]] Lanes exposing(const LaneMove& listed,
                                 std::span<const Mechanism* const> restraints) {
        const BatchMove& made = listed.found;
        Lanes exposed;
        positions_.for_each_piece_after(
            made, side_, rules_.royals[side_], [&](Piece royal, Square square, const Lanes& there) {
                const Lanes lanes = listed.lanes & there;
                if (!lanes.any()) return;
                for (const IndirectThreat& threat : threats_to(royal, square)) {
                    Lanes open = open_after(made.move, threat, lanes);
                    if (!open.any()) continue;
                    for (const Mechanism* rule : restraints)
                        open = rule->lets_take_in_lanes(positions_, made, threat.slides.piece,
                                                        threat.slides.from, open);
                    exposed |= open;
                }
            });
        return exposed;
    }

private:
    [[nodiscard]] Square next(Square square, std::size_t direction) const {
        return captors_.neighbours().next(square, direction);
    }

    /// Calls `visit(to, lands, leaps)` with those of `lanes` in which the piece can land on `to`
    /// after the move `made`, and those of them in which it has leapt on the way.
    template <class Visit>
    void for_each_landing(const Move& made, const SlideRange& slides, Lanes lanes,
                          const Visit& visit) const {
        const auto [piece, from, direction, shortest, longest] = slides;
        const TypeSet prey = captors_.prey(piece, leap);
        const int range = std::min(longest, captors_.range(piece, from, direction));
        Lanes in_flight;
        Lanes has_leapt;
        Square square = from;
        for (int steps = 1; steps <= range && (lanes | in_flight).any(); ++steps) {
            square = next(square, direction);
            const Lanes over =
                prey.empty()
                    ? Lanes{}
                    : lanes & board_.holding_after(made, square, opponent(piece.colour()), prey);
            lanes = (lanes | in_flight) & positions_.vacant_after(made, square);
            in_flight = over;
            has_leapt |= over;
            if (steps >= shortest && captors_.landings(piece, from).contains(square))
                visit(square, lanes, lanes & has_leapt);
        }
    }

    /// Calls `visit(square, taken)` with those of `lanes` in which the move takes a piece there.
    template <class Visit>
    void for_each_victim(const Move& move, const Lanes& lanes, const Visit& visit) const {
        const Piece piece = move.piece;
        const std::size_t way = captors_.direction(move.from, move.to);
        if (!lanes.any()) return;
        const auto prey_on = [&](Square square, IndirectCaptors::Method method) {
            return lanes & board_.holding(square, opponent(side_), captors_.prey(piece, method));
        };
        if (captors_.pinches(piece, way)) {
            for (std::size_t side = 0; side < orthogonal_step_count; ++side) {
                const Square beside = next(move.to, side);
                const Lanes prey = prey_on(beside, pinch);
                if (prey.any() && next(beside, side) != move.from)
                    visit(beside,
                          prey & board_.holding(next(beside, side), side_, rules_.all_types()));
            }
        }
        if (!captors_.prey(piece, withdraw).empty()) {
            const Square behind = next(move.from, IndirectCaptors::reverse(way));
            visit(behind, prey_on(behind, withdraw));
        }
        if (!captors_.prey(piece, coordinate).empty()) {
            positions_.for_each_piece(
                side_, rules_.royals[side_], [&](Piece /*royal*/, Square king, const Lanes& there) {
                    for (const Square corner : captors_.corners(king, move.to))
                        visit(corner, there & prey_on(corner, coordinate));
                });
        }
        if (captors_.prey(piece, leap).empty()) return;
        for (Square square = next(move.from, way); square != move.to; square = next(square, way))
            visit(square, prey_on(square, leap));
    }

    /// Moves the lanes `taken` of one listed move to a copy that also takes the victim. Returns
    /// those lanes instead if the move has no room for it.
    [[nodiscard]] static Lanes split_off(std::vector<LaneMove>& moves, std::size_t index,
                                         Square victim, const Lanes& taken) {
        LaneMove part{moves[index].lanes & taken, moves[index].found};
        Move& move = part.found.move;
        if (!part.lanes.any() || LanePositions::changes(move, victim)) return {};
        if (move.victim_count == max_victims) return part.lanes;
        move.add_victim(victim);
        moves[index].lanes -= taken;
        moves.push_back(part);
        return {};
    }

    [[nodiscard]] Lanes can_land(const Move& made, const SlideRange& slides,
                                 const Lanes& lanes) const {
        Lanes found;
        for_each_landing(
            made, slides, lanes,
            [&](Square /*to*/, const Lanes& lands, const Lanes& /*leaps*/) { found |= lands; });
        return found;
    }

    /// A move brings no new enemy. So it alters a threat only by taking the attacker or the helper,
    /// or by changing a square of the line.
    [[nodiscard]] Lanes open_after(const Move& move, const IndirectThreat& threat,
                                   const Lanes& lanes) const {
        const SlideRange& slides = threat.slides;
        const auto is_on_line = [&](Square square) {
            return captors_.direction(slides.from, square) == slides.direction;
        };
        const bool changes_line = is_on_line(move.from) || is_on_line(move.to) ||
                                  std::ranges::any_of(move.victims(), is_on_line);
        const Lanes open =
            changes_line ? can_land(move, slides, threat.manned & lanes) : threat.open & lanes;
        if (!open.any()) return open;
        const bool is_disarmed =
            LanePositions::changes(move, slides.from) ||
            (threat.helper != no_square && LanePositions::changes(move, threat.helper));
        return is_disarmed ? Lanes{} : open;
    }

    /// The result is valid until the next call.
    [[nodiscard]] std::span<const IndirectThreat> threats_to(Piece royal, Square square) {
        auto range = std::ranges::find_if(ranges_, [&](const ThreatRange& known) {
            return known.square == square && known.royal == royal;
        });
        if (range == ranges_.end()) {
            const std::size_t first = threats_.size();
            find_threats(royal, square);
            range = ranges_.insert(range, {royal, square, first, threats_.size()});
        }
        return std::span(threats_).subspan(range->first, range->end - range->first);
    }

    void find_threats(Piece royal, Square target) {
        const Colour enemy = opponent(side_);
        const auto for_each_hunter = [&](IndirectCaptors::Method method, const Lanes& lanes,
                                         const auto& visit) {
            if (!lanes.any()) return;
            TypeSet hunters;
            for (const PieceType type : captors_.types(enemy)) {
                if (captors_.is_prey({enemy, type}, method, royal)) hunters.insert(type);
            }
            positions_.for_each_piece(enemy, hunters,
                                      [&](Piece piece, Square from, const Lanes& there) {
                                          visit(piece, from, there & lanes);
                                      });
        };
        const Lanes& active = positions_.active();
        for (std::size_t side = 0; side < orthogonal_step_count; ++side) {
            const Square to = next(target, side);
            const Square helper = next(target, IndirectCaptors::reverse(side));
            if (to == no_square) continue;
            for_each_hunter(
                pinch, active & board_.holding(helper, enemy, rules_.all_types()),
                [&](Piece piece, Square from, const Lanes& lanes) {
                    const std::size_t way = captors_.direction(from, to);
                    if (way == king_steps.size() || from == helper || !captors_.pinches(piece, way))
                        return;
                    const int steps = distance(from, to);
                    add_threat({piece, from, way, steps, steps}, helper, lanes);
                });
        }
        for_each_hunter(withdraw, active, [&](Piece piece, Square from, const Lanes& lanes) {
            const std::size_t away = captors_.direction(target, from);
            if (away != king_steps.size() && next(target, away) == from)
                add_threat({piece, from, away}, no_square, lanes);
        });
        for_each_hunter(leap, active, [&](Piece piece, Square from, const Lanes& lanes) {
            const std::size_t way = captors_.direction(from, target);
            if (way != king_steps.size())
                add_threat({piece, from, way, distance(from, target) + 1}, no_square, lanes);
        });
        positions_.for_each_piece(
            enemy, rules_.royals[enemy], [&](Piece /*royal*/, Square king, const Lanes& there) {
                if (captors_.direction(king, target) >= orthogonal_step_count) return;
                for_each_hunter(coordinate, active & there,
                                [&](Piece piece, Square from, const Lanes& lanes) {
                                    add_coordinations(piece, from, king, target, lanes);
                                });
            });
    }

    void add_coordinations(Piece piece, Square from, Square king, Square target,
                           const Lanes& lanes) {
        for (std::size_t way = 0; way < king_steps.size(); ++way) {
            Square to = from;
            for (int steps = 1; steps <= captors_.range(piece, from, way); ++steps) {
                to = next(to, way);
                const auto [one, other] = captors_.corners(king, to);
                if (one == target || other == target)
                    add_threat({piece, from, way, steps, steps}, king, lanes);
            }
        }
    }

    void add_threat(const SlideRange& slides, Square helper, const Lanes& manned) {
        if (manned.any() &&
            slides.shortest <= captors_.range(slides.piece, slides.from, slides.direction))
            threats_.push_back({slides, helper, manned, can_land({}, slides, manned)});
    }

    /// Returns the number of steps between two squares of one line.
    [[nodiscard]] int distance(Square from, Square to) const {
        const std::size_t way = captors_.direction(from, to);
        int steps = 0;
        for (; from != to; from = next(from, way)) ++steps;
        return steps;
    }

    const IndirectCaptors& captors_;
    const LanePositions& positions_;
    const Rules& rules_;
    Colour side_;
    LaneBoard& board_;
    std::vector<IndirectThreat>& threats_;
    std::vector<ThreatRange>& ranges_;
};

}  // namespace

Lanes capture_indirectly_in_lanes(const IndirectCaptors& captors,
                                  std::span<const Mechanism* const> restraints,
                                  const LanePositions& positions, std::vector<LaneMove>& moves) {
    thread_local IndirectBatch::Lists lists;
    IndirectBatch batch(captors, positions, lists);
    batch.add_leaps(moves);
    const Lanes too_many_victims = batch.name_victims(moves);
    for (LaneMove& move : moves) move.lanes -= batch.exposing(move, restraints);
    return too_many_victims;
}

}  // namespace legwork
