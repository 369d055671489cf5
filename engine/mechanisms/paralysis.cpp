#include "engine/mechanisms/parts/path_book.hpp"
#include "engine/mechanisms/parts/restraint.hpp"

namespace legwork {
namespace {

/// A piece that a certain enemy observes can neither move nor give check.
class Paralysis final : public Restraint {
public:
    explicit Paralysis(Setup& setup) : Restraint(setup) {
        for (const Setting* rule : one_or_many(setup.setting)) read_rule(setup.rules, *rule);
    }

    [[nodiscard]] bool lets_take(const Position& position, Square from,
                                 Square /*target*/) const override {
        return !paralysed(position, position.at(from).colour()).contains(from);
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        const SquareSet held = paralysed(context.position, context.side);
        if (held.empty()) return;
        std::erase_if(moves, [&](const Move& move) {
            return move.from != no_square && held.contains(move.from);
        });
    }

    [[nodiscard]] std::string objection(const Context& /*context*/,
                                        const Move& /*move*/) const override {
        return "moves a paralysed piece";
    }

private:
    struct Rule {
        ByColour<TypeSet> by;
        ByColour<TypeSet> victims;
        bool only_own_kind;
        PathBook book;
    };

    void read_rule(const Rules& rules, const Setting& rule) {
        rule.expect_keys({"pieces", "by", "betza"});
        const ByColour<TypeSet> victims = read_types_or_commoners(rules, rule, "pieces");
        const bool only_own_kind = rule.find("by") == nullptr;
        const ByColour<TypeSet> by = only_own_kind
                                         ? ByColour<TypeSet>{victims[black], victims[white]}
                                         : read_types(rules, rule, "by");
        rules_.push_back({by, victims, only_own_kind,
                          rule.find("betza") != nullptr ? PathBook::described(rules, by, rule)
                                                        : PathBook(rules, by, rule)});
    }

    [[nodiscard]] SquareSet paralysed(const Position& position, Colour side) const {
        const Colour enemy = opponent(side);
        SquareSet held;
        for (const Rule& rule : rules_) {
            for (const PieceType type : rule.by[enemy] & position.types_on_board(enemy)) {
                const TypeSet kind = position.rules().types[type].spares;
                const SquareSet victims = position.squares(
                    side, rule.only_own_kind ? rule.victims[side] & kind : rule.victims[side]);
                for (const Square from : position.squares(Piece(enemy, type))) {
                    const SquareSet& targets = rule.book.fan({enemy, type}, from).targets;
                    if (!targets.intersects(victims)) continue;
                    for (const Square target : targets& victims) {
                        if (rule.book.observes(position, from, target)) held.insert(target);
                    }
                }
            }
        }
        return held;
    }

    std::vector<Rule> rules_;
};

}  // namespace

MechanismKind paralysis_kind() {
    return kind_of<Paralysis>({.key = "paralysis", .boards = Boards::any});
}

}  // namespace legwork
