#include <array>
#include <tuple>

#include "analysis/notation/pasted_divide.hpp"
#include "engine/fuzz/checks.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"
#include "harness/engines/learning/pattern_finder.hpp"
#include "harness/engines/process/conversation.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "harness/fuzz/targets.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"
#include "variants/built_in.hpp"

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
void check_listed_moves(std::vector<MoveNodes> moves) {
    static const Generator generator = Catalogue().find(default_variant())->generator();
    static const Generator reference(generator.rules(), GeneratorKind::reference);
    if (moves.empty()) return;
    Position position = start_position(generator.rules());
    const std::array<Spelling, 3> spellings{
        {{}, {{{'n', 'h'}}, FirstRank::zero}, {.notation = Notation::sfen}}};
    spellings[moves.size() % spellings.size()].read_moves(generator, position, moves);
    if (moves.empty()) return;
    if (const std::optional<Move> move = generator.find_move(position, moves.front().move)) {
        generator.play(position, *move);
        require(perft(generator, position, 1) == perft(reference, position, 1),
                "the generators count alike after " + moves.front().move);
    }
}

void check_as_pasted(std::string_view text) {
    static const Generator generator = Catalogue().find(default_variant())->generator();
    FaultList().attempt({}, [&] {
        const PastedDivide read =
            read_pasted_divide(generator, start_position(generator.rules()), text);
        require(!read.divide.moves.empty(), "a pasted divide has moves");
    });
}

template <class Parse>
bool check_answer(const Parse& parse) {
    try {
        check_listed_moves(parse().moves);
        return true;
    } catch (const harness::UnreadableAnswer& refusal) {
        require(*refusal.what() != '\0', "a refusal gives its reason");
        return false;
    }
}

/// The first line is also taken as a pattern, as an engine file may hold any.
void check_patterns(const std::vector<std::string>& lines) {
    constexpr std::size_t most_lines = 12;
    if (lines.empty()) return;
    check_answer([&] {
        return harness::read_by_patterns({.total = lines[0], .move = "{move} ... {count}"}, 2,
                                         lines);
    });
    if (lines.size() > most_lines) return;
    const auto any_moves = [](const std::vector<MoveNodes>& /*moves*/) { return true; };
    const std::vector<harness::Sample> samples{
        {lines, 2, 40, any_moves}, {{lines.begin() + 1, lines.end()}, 1, 20, any_moves}};
    const harness::FoundPatterns found = harness::find_total_pattern(samples);
    require(found.right == 0 || harness::read_by_patterns(found.patterns, 2, lines).total == 40,
            "a pattern that was found reads the total");
    std::ignore = harness::find_move_pattern(samples, found.patterns);
}

}  // namespace

bool try_engine_output(std::string_view input) {
    const std::vector<std::string> lines = harness::LineBuffer().add(input);
    require(lines == lines_read_in_two_parts(input), "lines do not depend on how bytes arrive");
    std::ignore = harness::parse_uci_announcement(lines);
    std::ignore = harness::parse_xboard_announcement(lines);
    std::ignore = harness::parse_searched_moves(lines);
    for (const std::string& line : lines)
        std::ignore = harness::is_xboard_refusal(harness::without_styling(line));
    check_patterns(lines);
    check_as_pasted(input);
    const bool is_uci = check_answer([&] { return harness::parse_uci_perft(lines); });
    const bool is_sjaak = check_answer([&] { return harness::parse_sjaak_perft(lines, 2); });
    return check_answer([&] { return harness::parse_perftree(lines); }) || is_uci || is_sjaak;
}

}  // namespace legwork::fuzz
