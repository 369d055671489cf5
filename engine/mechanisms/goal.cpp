#include <algorithm>

#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// The game ends when a side has brought enough pieces to its goal.
class Goal final : public Mechanism {
public:
    Goal(const Rules& rules, const Setting& setting)
        : Mechanism("goal", hook::ends_game | hook::decisive_squares, Shortcuts::replies) {
        setting.expect_keys({"pieces", "zone", "count", "or_filled", "safe", "reply"});
        pieces_ = read_types(rules, setting.at("pieces"));
        zone_ = read_zone(rules.board, setting.at("zone"));
        needed_ = setting.number("count", 1, max_squares, 1);
        or_filled_ = setting.flag("or_filled");
        safe_ = setting.flag("safe");
        reply_ = setting.flag("reply");
    }

    [[nodiscard]] bool ends_game(const Ply& ply) const override {
        // A piece that was still in danger on arriving, or had to wait for a reply, has outlasted
        // it.
        if ((reply_ || safe_) && has_arrived(ply, ply.side, !reply_)) return true;
        if (!has_arrived(ply, opponent(ply.side), safe_)) return false;
        if (!reply_ || safe_) return true;
        // A race of kings is over at once, unless Black can still draw level.
        const bool kings_race = (pieces_[ply.side] - ply.position.rules().royals[ply.side]).empty();
        return kings_race && (ply.side == white || !can_arrive(ply));
    }

    [[nodiscard]] SquareSet decisive_squares(const Ply& ply) const override {
        for (const Colour colour : colours) {
            if (zone_[colour].intersects(ply.position.squares(colour, pieces_[colour]))) {
                return SquareSet::all(ply.position.board());
            }
        }
        return zone_[ply.side];
    }

private:
    [[nodiscard]] bool has_arrived(const Ply& ply, Colour side, bool safely) const {
        const Position& position = ply.position;
        if (!zone_[side].intersects(position.squares(side))) return false;
        int arrived = 0;
        for (const Square square : zone_[side] & position.squares(side)) {
            if (!pieces_[side].contains(position.at(square))) continue;
            if (!safely || !ply.referee.geometry().attacked(position, square)) ++arrived;
        }
        return arrived >= needed_ ||
               (or_filled_ && arrived > 0 && !zone_[side].intersects(position.vacant()));
    }

    [[nodiscard]] bool can_arrive(const Ply& ply) const {
        MoveList moves;
        ply.referee.candidate_moves(ply.position, moves, Listing::by_policy);
        ply.referee.sift(ply.position, moves);
        return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return pieces_[ply.side].contains(move.arrives) && zone_[ply.side].contains(move.to);
        });
    }

    ByColour<TypeSet> pieces_;
    ByColour<SquareSet> zone_;
    int needed_;
    bool or_filled_;
    bool safe_;
    bool reply_;
};

}  // namespace

MechanismPointer read_goal(const Rules& rules, const Setting& setting) {
    return std::make_shared<Goal>(rules, setting);
}

}  // namespace legwork
