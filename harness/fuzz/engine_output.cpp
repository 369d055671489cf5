#include <tuple>

#include "engine/fen/fen.hpp"
#include "engine/fuzz/checks.hpp"
#include "engine/perft/perft.hpp"
#include "harness/engines/process/line_buffer.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "harness/engines/spelling.hpp"
#include "harness/fuzz/targets.hpp"
#include "harness/variants/built_in.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::fuzz {
namespace {

std::vector<std::string> lines_read_in_two_parts(std::string_view output) {
    harness::LineBuffer buffer;
    std::vector<std::string> lines = buffer.add(output.substr(0, output.size() / 2));
    for (std::string& line : buffer.add(output.substr(output.size() / 2))) {
        lines.push_back(std::move(line));
    }
    return lines;
}

/// Reads the moves as those of the start position, and counts below the first if it is legal.
void check_listed_moves(std::vector<harness::MoveNodes> moves) {
    static const Generator generator =
        harness::Catalogue().find(harness::default_variant())->generator();
    static const Generator reference(generator.rules(), GeneratorKind::reference);
    if (moves.empty()) return;
    Position position = start_position(generator.rules());
    const harness::Spelling spelling =
        moves.size() % 2 == 0 ? harness::Spelling{}
                              : harness::Spelling{{{'n', 'h'}}, harness::FirstRank::zero};
    spelling.read_moves(generator, position, moves);
    if (const std::optional<Move> move = generator.find_move(position, moves.front().move)) {
        generator.play(position, *move);
        require(perft(generator, position, 1) == perft(reference, position, 1),
                "the generators count alike after " + moves.front().move);
    }
}

template <class Parse>
bool check_answer(const Parse& parse) {
    try {
        check_listed_moves(parse().moves);
        return true;
    } catch (const harness::SenselessAnswer& refusal) {
        require(*refusal.what() != '\0', "a refusal gives its reason");
        return false;
    }
}

}  // namespace

bool try_engine_output(std::string_view input) {
    const std::vector<std::string> lines = harness::LineBuffer().add(input);
    require(lines == lines_read_in_two_parts(input), "lines do not depend on how bytes arrive");
    std::ignore = harness::parse_uci_announcement(lines);
    std::ignore = harness::parse_xboard_announcement(lines);
    const bool is_uci = check_answer([&] { return harness::parse_uci_perft(lines); });
    const bool is_sjaak = check_answer([&] { return harness::parse_sjaak_perft(lines, 2); });
    return check_answer([&] { return harness::parse_perftree(lines); }) || is_uci || is_sjaak;
}

}  // namespace legwork::fuzz
