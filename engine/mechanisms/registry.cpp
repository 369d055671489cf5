#include "engine/mechanisms/registry.hpp"

#include "engine/core/text.hpp"
#include "engine/rules/alike_pieces.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {

#define MECHANISM(name) MechanismKind name##_kind();
#include "engine/mechanisms/registry.def"
#undef MECHANISM

namespace {

using Trigger = MechanismKind::Trigger;

MechanismKind with_key(const char* key, MechanismKind kind) {
    kind.key = key;
    return kind;
}

const std::vector<MechanismKind>& registry() {
    static const std::vector<MechanismKind> kinds{
#define MECHANISM(name) with_key(#name, name##_kind()),
#include "engine/mechanisms/registry.def"
#undef MECHANISM
    };
    return kinds;
}

void check_board(const Board& board, const MechanismUse& use) {
    const Boards needed = !board.is_square_grid()           ? Boards::any
                          : board.shape != Shape::rectangle ? Boards::square_grid
                                                            : Boards::rectangle;
    if (use.kind.boards >= needed) return;
    use.setting.refuse(in_quotes(use.kind.key) + " has no settled meaning on the board " +
                       in_quotes(board.text()) + "; '" + use.kind.key + ": null' removes it");
}

void check_combination(const Rules& rules, const MechanismUse& use, FaultList& faults) {
    for (const bool is_needed : {false, true}) {
        const char* relation = is_needed ? " needs " : " cannot be combined with ";
        for (const auto& [keys, reason] : is_needed ? use.kind.needs : use.kind.conflicts) {
            for (const std::string& key : words(keys)) {
                if (rules.uses(key) == is_needed) continue;
                const std::string name = key == "royal" ? "royal pieces" : in_quotes(key);
                faults.add(use.setting.where,
                           in_quotes(use.kind.key) + relation + name + ": " + reason);
            }
        }
    }
}

void find_duplicating_pieces(Rules& rules) {
    const bool royals_survive = royals_are_never_taken(rules);
    for (const AlikePieces& alike : alike_pieces(rules)) {
        const bool may_duplicate = can_duplicate(rules, alike.front(), royals_survive);
        for (const Piece piece : alike)
            rules.types[piece.type()].sides[piece.colour()].may_duplicate = may_duplicate;
    }
}

}  // namespace

std::vector<std::string> known_mechanism_keys() {
    std::vector<std::string> keys;
    for (const MechanismKind& kind : registry()) {
        if (kind.trigger != Trigger::pieces) keys.emplace_back(kind.key);
    }
    return keys;
}

std::vector<MechanismUse> mechanisms_in(const Setting& definition) {
    std::vector<MechanismUse> uses;
    for (const MechanismKind& kind : registry()) {
        const Setting* given =
            kind.trigger == Trigger::pieces ? nullptr : definition.find(kind.key);
        const std::string word = given != nullptr ? lower_case(given->text) : "true";
        if (word == "false" || (given == nullptr && kind.trigger == Trigger::key)) continue;
        Setting defaults = Setting::map(given != nullptr ? given->where : definition.where);
        defaults.key = kind.key;
        uses.push_back({kind, word == "true" ? defaults : *given});
    }
    return uses;
}

void add_mechanisms(Rules& rules, const std::vector<MechanismUse>& uses) {
    FaultList faults;
    std::vector<std::shared_ptr<Mechanism>> built;
    for (const MechanismUse& use : uses) {
        faults.attempt(use.setting.where, [&] {
            if (use.kind.trigger == Trigger::key) check_board(rules.board, use);
            if (use.kind.options != nullptr) use.setting.expect_keys(words(use.kind.options));
            Setup setup{use.kind, rules, use.setting};
            std::shared_ptr<Mechanism> mechanism = use.kind.build(setup);
            if (!setup.is_needed) return;
            check_board(rules.board, use);
            built.push_back(std::move(mechanism));
            rules.keys.emplace_back(use.kind.key);
            rules.slots = setup.slots;
        });
    }
    faults.throw_if_any();
    for (const MechanismUse& use : uses) {
        if (rules.uses(use.kind.key)) check_combination(rules, use, faults);
    }
    if (rules.board.shape == Shape::pair && !rules.uses("transfer")) {
        faults.add(rules.definition.at("board").where,
                   "a pair of boards needs 'transfer', by which pieces pass between them");
    }
    faults.throw_if_any();
    rules.mechanisms.assign(built.begin(), built.end());
    find_duplicating_pieces(rules);
    for (const auto& mechanism : built) mechanism->link(rules);
}

}  // namespace legwork
