#include "legwork/generator.hpp"

#include <algorithm>

#include "engine/fast/fast_generator.hpp"
#include "engine/referee/reference_geometry.hpp"

namespace legwork {

const char* to_string(GeneratorKind kind) {
    return kind == GeneratorKind::fast ? "fast" : "reference";
}

Generator::Generator(std::shared_ptr<const Rules> rules, GeneratorKind kind,
                     InstructionSet instructions)
    : rules_(std::move(rules)), kind_(kind) {
    fast::GeneratorParts parts{.counting = {.reason = "the choice of the reference generator"}};
    if (kind == GeneratorKind::fast)
        parts = fast::make_fast_generator(*rules_, instructions == InstructionSet::portable);
    if (parts.referee == nullptr) {
        kind_ = GeneratorKind::reference;
        parts.referee = std::make_shared<Referee>(*rules_, std::make_shared<ReferenceGeometry>());
        parts.counter = std::make_shared<MoveCounter>(parts.referee);
    }
    referee_ = std::move(parts.referee);
    counter_ = std::move(parts.counter);
    counting_ = std::move(parts.counting);
    lend_ = std::move(parts.lend_subtree_counter);
}

MoveList Generator::legal_moves(Position& position) const {
    MoveList moves;
    referee_->legal_moves(position, moves);
    return moves;
}

MoveList Generator::legal_paths(Position& position) const {
    MoveList moves;
    referee_->legal_moves(position, moves, Listing::every_path);
    return moves;
}

std::vector<RefusedMove> Generator::refused_moves(Position& position) const {
    MoveList moves;
    referee_->pseudo_legal_moves(position, moves, Listing::by_policy);
    std::vector<RefusedMove> refused;
    if (const std::optional<std::string> end = ending(position)) {
        for (const Move& move : moves) {
            refused.push_back({move, "comes after the game has ended by the rule '" + *end + "'"});
        }
        return refused;
    }
    const Context context{*referee_, position, position.side()};
    for (const Mechanism* mechanism : mechanisms_with(*rules_, hook::filter_moves)) {
        const MoveList before = moves;
        mechanism->filter_moves(context, moves);
        if (moves.size() >= before.size()) continue;
        for (const Move& move : before) {
            if (std::ranges::find(moves, move) != moves.end()) continue;
            refused.push_back({move, mechanism->objection(context, move)});
        }
    }
    return refused;
}

void Generator::play(Position& position, const Move& move) const {
    referee_->play(position, move);
}

bool Generator::in_check(Position& position) const {
    return referee_->in_check(position, position.side());
}

std::optional<std::string> Generator::ending(Position& position) const {
    const Mechanism* mechanism = referee_->ending(position);
    return mechanism != nullptr ? std::optional<std::string>(mechanism->key()) : std::nullopt;
}

std::optional<Move> Generator::find_move(Position& position, std::string_view text) const {
    for (const Move& move : legal_moves(position)) {
        if (spell(position, move) == text) return move;
    }
    return std::nullopt;
}

}  // namespace legwork
