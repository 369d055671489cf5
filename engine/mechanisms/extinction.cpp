#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

bool takes_on_the_way(const PieceRules& piece) {
    return std::ranges::any_of(piece.movements, [](const Movement& movement) {
        return std::ranges::any_of(movement.legs, [](const Leg& leg) {
            return leg.remaining != 0 && (leg.rights & may::remove) != 0;
        });
    });
}

/// The game ends when a side is down to so many of some pieces, on the board and in hand.
class Extinction final : public Mechanism {
public:
    explicit Extinction(Setup& setup) : Mechanism(setup, Effects::none()) {
        for (const Setting* rule : one_or_many(setup.setting)) read_rule(setup.rules, *rule);
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        const Position& position = context.position;
        for (const Group& group : groups_) {
            for (const Colour loser : colours) {
                // With the move, the loser could still take one of the opponent's.
                const int margin = group.last_reply && loser == context.side ? 1 : 0;
                if (group.owned(position, loser) <= group.at &&
                    group.owned(position, opponent(loser)) >= group.opponent + margin) {
                    return true;
                }
            }
        }
        return false;
    }

    void link(const Rules& rules) override {
        for (const Piece piece : every_piece(rules)) {
            if (takes_on_the_way(rules.of(piece))) most_taken_ = 1 + max_victims;
            for (const auto& mechanism : rules.mechanisms) {
                if (!mechanism->outcomes(piece).empty())
                    changing_[piece.colour()].insert(piece.type());
            }
        }
    }

    /// A side loses a piece of a group to a capture, or by promoting it.
    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        const Position& position = context.position;
        const Colour enemy = opponent(context.side);
        TypeSet own_last;
        TypeSet last;
        for (const Group& group : groups_) {
            const int own = group.owned(position, context.side);
            const int left = group.owned(position, enemy);
            if (std::min(left, own) <= group.at) return SquareSet::all(position.board());
            if (left <= group.at + most_taken_) last |= group.types;
            if (own == group.at + 1) own_last |= group.types;
        }
        own_last = own_last & changing_[context.side];
        return position.squares(enemy, last) | position.squares(context.side, own_last);
    }

private:
    struct Group {
        TypeSet types;
        int at;
        int opponent;
        bool last_reply;

        [[nodiscard]] int owned(const Position& position, Colour colour) const {
            return position.count(colour, types) + position.in_hand(colour, types);
        }
    };

    void read_rule(const Rules& rules, const Setting& rule) {
        rule.expect_keys({"pieces", "together", "at", "opponent_has", "last_reply"});
        const Setting& pieces = rule.at("pieces");
        const Group whole{read_shared_types(rules, rule, "pieces"),
                          rule.number("at", 0, max_squares, 0),
                          rule.number("opponent_has", 0, max_squares, 0), rule.flag("last_reply")};
        if (rule.flag("together")) return groups_.push_back(whole);
        for (const std::string& word : pieces.as_words()) {
            Group& group = groups_.emplace_back(whole);
            group.types = word == "all" ? rules.all_types()
                                        : family_of(rules, read_type(rules, pieces, word));
        }
    }

    std::vector<Group> groups_;
    int most_taken_ = 1;  // by one move
    ByColour<TypeSet> changing_;
};

}  // namespace

MechanismKind extinction_kind() {
    return kind_of<Extinction>({.key = "extinction", .boards = Boards::any});
}

}  // namespace legwork
