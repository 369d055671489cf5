#include "analysis/diagnosis/naming/suspects.hpp"

#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

bool fails_test(const Referee& referee, Position& position, const Move& move,
                const LegalityTest& test) {
    const Colour side = position.side();
    if (move.kind == MoveKind::castling) {
        for (const Square square : SquareSet::between(move.from, move.to)) {
            if (square == move.to && square != move.from) continue;
            const Experiment experiment(position);
            position.remove(move.from);
            position.put(square, move.piece);
            if (test.on_the_way(position, side)) return true;
        }
    }
    return referee.after(position, move, [&] {
        if (test.spoil) test.spoil(position, move);
        return test.after_move(position, side);
    });
}

}  // namespace

Suspect listing_suspect(const Generator& generator, std::string name,
                        std::function<Surplus(Position&)> surplus_in) {
    return {std::move(name), reports::Routine::generating_moves,
            [generator, surplus_in = std::move(surplus_in)](const Node& node, int depth) {
                if (depth != 1) return std::optional<Surplus>();
                Position position = node.position(generator);
                return std::optional(surplus_in(position));
            }};
}

Suspect believing_suspect(const Generator& generator, std::string name, reports::Routine routine,
                          const Belief& belief) {
    const auto predict = [generator, belief](const Node& node,
                                             int depth) -> std::optional<Surplus> {
        std::optional<Position> believed = belief(node);
        if (!believed) return std::nullopt;
        Position position = node.position(generator);
        if (depth > 1)
            return surplus_in_total(perft(generator, *believed, depth),
                                    perft(generator, position, depth));
        return surplus_of(*believed, generator.legal_moves(*believed), position,
                          generator.legal_moves(position));
    };
    const auto spoils = [generator, belief](const Node& node) {
        const std::optional<Position> believed = belief(node);
        return believed ? field_of_difference(*believed, node.position(generator)) : std::nullopt;
    };
    return {std::move(name), routine, predict, spoils, belief};
}

std::optional<Position> played_from(const Generator& generator, Position position,
                                    const std::vector<std::string>& moves) {
    Node node{std::move(position)};
    return node.extend(generator, moves) ? std::optional(node.position(generator)) : std::nullopt;
}

Surplus surplus_in_total(Count counted, Count right) {
    if (counted == right) return {};
    return {{"", static_cast<std::int64_t>(counted - right)}};
}

Surplus surplus_of(const Position& believed, const MoveList& listed, const Position& position,
                   const MoveList& right) {
    Surplus surplus;
    if (listed == right) return surplus;
    for (const Move& move : listed) ++surplus[spell(believed, move)];
    for (const Move& move : right) --surplus[spell(position, move)];
    std::erase_if(surplus, [](const auto& entry) { return entry.second == 0; });
    return surplus;
}

CheckTest right_check_test(const Generator& generator) {
    return [generator](const Position& position, Colour side) {
        return generator.referee().in_check(position, side);
    };
}

Surplus surplus_under(const Generator& generator, Position& position, const LegalityTest& test) {
    const Referee& referee = generator.referee();
    Surplus surplus;
    if (referee.ending(position) != nullptr) return surplus;
    const LegalityTest right{right_check_test(generator), right_check_test(generator)};
    MoveList moves;
    referee.pseudo_legal_moves(position, moves, Listing::by_policy);
    for (const Move& move : moves) {
        const bool is_left_out = fails_test(referee, position, move, test);
        if (is_left_out == fails_test(referee, position, move, right)) continue;
        const std::string text = spell(position, move);
        if (is_left_out == generator.find_move(position, text).has_value())
            surplus[text] = is_left_out ? -1 : 1;
    }
    return surplus;
}

}  // namespace legwork
