#include <algorithm>

#include "engine/mechanisms/parts/sightlines.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// The game ends when a side has brought enough pieces to its goal.
class Goal final : public Mechanism {
public:
    explicit Goal(Setup& setup) : Mechanism(setup, Effects::none()) {
        pieces_ = read_types(setup.rules, setting().at("pieces"));
        zone_ = read_zone(setup.rules.board, setting().at("zone"));
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        // A piece that arrived under attack, or had to wait for a reply, wins if it is still there.
        if ((reply_ || safe_) && has_arrived(context, context.side, !reply_)) return true;
        if (!has_arrived(context, opponent(context.side), safe_)) return false;
        if (!reply_ || safe_) return true;
        // A race of kings is over at once, unless Black can still draw level.
        const bool kings_race =
            (pieces_[context.side] - context.position.rules().royals[context.side]).empty();
        return kings_race && (context.side == white || !can_arrive(context));
    }

    void link(const Rules& rules) override {
        if (safe_ && needed_ == 1 && !reply_ && !or_one_more_)
            attacks_ = Sightlines::of_attacks_on(rules, pieces_);
    }

    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& root) const override {
        return attacks_ ? root.rules().all_types() : pieces_[white] | pieces_[black];
    }
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        if (attacks_)
            return {.ended = arrived_safely(positions, white) | arrived_safely(positions, black)};
        const auto entered = [&](Colour side, int pieces) {
            return positions.at_least(pieces, side, pieces_[side], &zone_[side]);
        };
        const int fewest = or_filled_ ? 1 : needed_;
        if (safe_ || reply_) return {.doubtful = entered(white, fewest) | entered(black, fewest)};
        const Colour mover = opponent(positions.side());
        return {.ended = entered(mover, needed_),
                .doubtful = or_filled_ ? entered(mover, 1) : Lanes{}};
    }

    void find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const override {
        note_unless(needed_ != 1, {"or_filled"}, "it needs a 'count' above 1");
        note_unless(safe_, {"or_one_more"}, "it needs 'safe'");
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        for (const Piece piece : pieces_in(pieces_)) {
            stones.pieces[piece.index()].goal = zone_[piece.colour()];
            stones.pieces[piece.index()].goal_count = needed_;
        }
        return !or_filled_ && !safe_ && !reply_;
    }

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        return symmetry.keeps(zone_);
    }

private:
    [[nodiscard]] bool has_arrived(const Context& context, Colour side, bool safely) const {
        const Position& position = context.position;
        const auto is_in_zone = [&](PieceType type) {
            return zone_[side].intersects(position.squares(Piece(side, type)));
        };
        bool has_entered = false;
        for (const PieceType type : pieces_[side] & position.types_on_board(side))
            has_entered = has_entered || is_in_zone(type);
        if (!has_entered) return false;
        const SquareSet in_zone = zone_[side] & position.squares(side, pieces_[side]);
        const bool heeds_attacks = safely && (!or_one_more_ || in_zone.size() == needed_);
        int arrived = 0;
        for (const Square square : in_zone) {
            if (!heeds_attacks || !context.referee.geometry().attacked(position, square)) ++arrived;
        }
        return arrived >= needed_ ||
               (or_filled_ && arrived > 0 && !zone_[side].intersects(position.vacant()));
    }

    /// Returns the lanes in which the side has a piece on its goal that is not attacked.
    [[nodiscard]] Lanes arrived_safely(const LanePositions& positions, Colour side) const {
        const Colour enemy = opponent(side);
        Lanes arrived;
        positions.for_each_piece(side, pieces_[side], [&](Piece /*own*/, Square goal, Lanes safe) {
            if (!zone_[side].contains(goal)) return;
            positions.for_each_piece(enemy, positions.types_on_board(enemy),
                                     [&](Piece attacker, Square from, const Lanes& there) {
                                         safe -= attacks_.value().sees(positions, {}, attacker,
                                                                       from, goal, there);
                                     });
            arrived |= safe;
        });
        return arrived;
    }

    [[nodiscard]] bool can_arrive(const Context& context) const {
        MoveList moves;
        context.referee.pseudo_legal_moves(context.position, moves, Listing::by_policy);
        context.referee.filter(context.position, moves);
        return std::ranges::any_of(moves, [&](const Move& move) {
            return pieces_[context.side].contains(move.arrives) &&
                   zone_[context.side].contains(move.to);
        });
    }

    ByColour<TypeSet> pieces_;
    ByColour<SquareSet> zone_;
    const int needed_ = setting().number("count", 1, max_squares, 1);
    const bool or_filled_ = setting().flag("or_filled");
    const bool safe_ = setting().flag("safe");
    const bool or_one_more_ = setting().flag("or_one_more");
    const bool reply_ = setting().flag("reply");
    std::optional<Sightlines> attacks_;  // set only where one safe piece wins
};

}  // namespace

MechanismKind goal_kind() {
    return kind_of<Goal>(
        {.boards = Boards::any, .options = "pieces zone count or_filled safe or_one_more reply"});
}

}  // namespace legwork
