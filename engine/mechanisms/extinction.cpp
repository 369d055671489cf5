#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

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
            if (any_leg(rules.of(piece), &Leg::takes_on_the_way)) most_taken_ = 1 + max_victims;
            if (!outcomes_of(rules, piece.colour(), TypeSet::of(piece.type())).empty())
                changing_[piece.colour()].insert(piece.type());
        }
    }

    /// A side loses a piece of a group to a capture, or by promoting it.
    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        const Position& position = context.position;
        const Colour enemy = opponent(context.side);
        TypeSet own_last;
        TypeSet last;
        for (const Group& group : groups_) {
            const int left = group.owned(position, group.loser);
            if (left <= group.at) return SquareSet::all(position.board());
            if (group.loser == enemy && left <= group.at + most_taken_) last |= group.types;
            if (group.loser != enemy && left == group.at + 1) own_last |= group.types;
        }
        own_last = own_last & changing_[context.side];
        return position.squares(enemy, last) | position.squares(context.side, own_last);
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
    int most_taken_ = 1;  // by one move
    ByColour<TypeSet> changing_;
};

}  // namespace

MechanismKind extinction_kind() {
    return kind_of<Extinction>({.boards = Boards::any});
}

}  // namespace legwork
