#include <algorithm>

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

    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        for (const Colour colour : colours) {
            if (zone_[colour].intersects(context.position.squares(colour, pieces_[colour]))) {
                return SquareSet::all(context.position.board());
            }
        }
        return zone_[context.side];
    }

    void find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const override {
        note_unless(needed_ != 1, {"or_filled"}, "it needs a 'count' above 1");
        note_unless(safe_, {"or_one_more"}, "it needs 'safe'");
    }

private:
    [[nodiscard]] bool has_arrived(const Context& context, Colour side, bool safely) const {
        const Position& position = context.position;
        if (!zone_[side].intersects(position.squares(side))) return false;
        const SquareSet in_zone = zone_[side] & position.squares(side, pieces_[side]);
        const bool heeds_attacks = safely && (!or_one_more_ || in_zone.size() == needed_);
        int arrived = 0;
        for (const Square square : in_zone) {
            if (!heeds_attacks || !context.referee.geometry().attacked(position, square)) ++arrived;
        }
        return arrived >= needed_ ||
               (or_filled_ && arrived > 0 && !zone_[side].intersects(position.vacant()));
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
};

}  // namespace

MechanismKind goal_kind() {
    return kind_of<Goal>(
        {.boards = Boards::any, .options = "pieces zone count or_filled safe or_one_more reply"});
}

}  // namespace legwork
