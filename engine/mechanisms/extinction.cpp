#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

#include <algorithm>

namespace legwork {
namespace {

/// The game ends when a side is down to so many of some pieces, on the board and in hand.
class Extinction final : public Mechanism {
public:
    explicit Extinction(Setup& setup) : Mechanism(setup, Effects::none()) {
        for (const Setting* rule : one_or_many(setting())) read_rule(setup.rules, *rule);
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        const Position& position = context.position;
        for (const Group& group : groups_) {
            // If the loser is to move, it could still take one of the opponent's pieces.
            const int margin = group.last_reply && group.loser == context.side ? 1 : 0;
            if (group.owned(position, group.loser) <= group.at &&
                group.owned(position, opponent(group.loser)) >= group.opponent + margin) {
                return true;
            }
        }
        return false;
    }

    void link(const Rules& rules) override {
        for (const Piece piece : every_piece(rules)) {
            if (any_leg(rules.of(piece), &Leg::takes_on_the_way)) most_lost_ = 2 + max_victims;
        }
        if (has_effect(rules, &Effects::changes_other_squares)) most_lost_ = max_squares;
    }

    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& root) const override {
        std::optional<TypeSet> types;
        for (const Group& group : groups_) {
            if (is_at_risk(group, root)) types = types.value_or(TypeSet{}) | group.types;
        }
        return types;
    }
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        LaneVerdict verdict;
        for (const Group& group : groups_) {
            if (!is_at_risk(group, positions.root())) continue;
            // One move takes at most one piece out of the hand.
            const int held = std::max(positions.root().in_hand(group.loser, group.types) - 1, 0);
            if (held > group.at) continue;
            const bool is_sure = group.opponent == 0 && !group.last_reply &&
                                 group.loser == positions.side() &&
                                 (positions.types_in_hand() & group.types).empty();
            (is_sure ? verdict.ended : verdict.doubtful) |=
                ~positions.at_least(group.at + 1 - held, group.loser, group.types);
        }
        return verdict;
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        for (const Group& group : groups_) {
            if (group.opponent != 0 || group.last_reply) return false;
            for (const PieceType type : group.types) {
                int& too_few = stones.pieces[Piece(group.loser, type).index()].too_few;
                too_few = std::max(too_few, group.at);
            }
        }
        return true;
    }

private:
    /// Pieces that one side counts as one kind.
    struct Group {
        Colour loser;
        TypeSet types;
        int at;
        int opponent;
        bool last_reply;

        [[nodiscard]] int owned(const Position& position, Colour colour) const {
            return position.count(colour, types) + position.in_hand(colour, types);
        }
    };

    [[nodiscard]] bool is_at_risk(const Group& group, const Position& position) const {
        return group.owned(position, group.loser) <= group.at + most_lost_;
    }

    void read_rule(const Rules& rules, const Setting& rule) {
        rule.expect_keys({"pieces", "together", "at", "opponent_has", "last_reply"});
        const Setting& pieces = rule.at("pieces");
        const int at = rule.number("at", 0, max_squares, 0);
        const int opponent_has = rule.number("opponent_has", 0, max_squares, 0);
        const bool last_reply = rule.flag("last_reply");
        const bool together = rule.flag("together");
        for (const Colour loser : colours) {
            // Each word is a group of its own, unless they count `together`.
            const TypeSet all = read_types(rules, pieces)[loser];
            for (const std::string& word : pieces_named(&pieces, loser)) {
                const TypeSet types = together ? all : read_types(rules, Setting::of(word))[loser];
                groups_.push_back({loser, types, at, opponent_has, last_reply});
                if (together) break;
            }
        }
    }

    std::vector<Group> groups_;
    int most_lost_ = 2;  // in one move of each side: to a capture, and by a promotion
};

}  // namespace

MechanismKind extinction_kind() {
    return kind_of<Extinction>({.boards = Boards::any, .is_isotropic = true});
}

}  // namespace legwork
