#include "engine/fuzz/checks.hpp"

#include <stdexcept>

#include "engine/tests/generator_comparison.hpp"

namespace legwork::fuzz {

void require(bool holds, const std::string& claim) {
    if (!holds) throw std::logic_error("it does not hold that " + claim);
}

void check_counts(const Generator& fast, const Generator& reference, Position position) {
    constexpr std::size_t plies_played = 4;
    // Deeper counts would take the time of many inputs, so only one small position gets them.
    constexpr GeneratorComparison::Limits deeper{.most_moves_for_two_plies = 40,
                                                 .most_replies_for_three_plies = 600,
                                                 .reference_lists_replies = true};
    // The moves played depend on the input alone, so that a failure can be repeated.
    std::size_t choice = std::hash<std::string>()(write_fen(position));
    const std::size_t deeper_ply = choice % 2 == 0 ? 0 : plies_played;
    for (std::size_t ply = 0; ply <= plies_played; ++ply) {
        const std::string fen = write_fen(position);
        const GeneratorComparison agreed(
            reference, {&fast, 1}, position,
            ply == deeper_ply ? deeper : GeneratorComparison::Limits{});
        require(agreed.complaint.empty(),
                "the generators agree in " + fen + ": the fast one " + agreed.complaint);
        const Position reread = reread_fen(position.shared_rules(), fen, position.chess960());
        require(perft(fast, reread, agreed.depth) == agreed.nodes,
                "a position counts like its FEN, " + fen);
        if (agreed.moves.empty()) return;
        choice /= 2 * agreed.moves.size();
        reference.play(position, agreed.moves[choice % agreed.moves.size()]);
    }
}

bool check_definition(const Definition& definition) {
    std::shared_ptr<const Rules> rules;
    if (!definition.refusals.empty() ||
        !accepts([&] { rules = compile_rules(definition.name, definition.settings); })) {
        return false;
    }
    check_counts(Generator(rules), Generator(rules, GeneratorKind::reference),
                 start_position(rules));
    return true;
}

}  // namespace legwork::fuzz
