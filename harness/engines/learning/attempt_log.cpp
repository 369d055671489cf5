#include "harness/engines/learning/attempt_log.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "reports/formats/terminal.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t most_transcripts_shown = 4;

constexpr std::string_view perft_command_recipe = R"(
If it has a perft command, describe that in an engine file (docs/reference/engine-files.md). If it has none,
these lines add one, with your engine's own names in them:

    uint64_t perft(Position& position, int depth, bool root) {
        if (depth == 0) return 1;
        uint64_t total = 0;
        for (Move move : legal_moves(position)) {
            position.make(move);
            uint64_t nodes = perft(position, depth - 1, false);
            position.unmake(move);
            if (root) std::cout << to_uci(move) << ": " << nodes << '\n';
            total += nodes;
        }
        if (root) std::cout << "\nNodes searched: " << total << std::endl;
        return total;
    }

Call perft(position, N, true) for "go perft N", on the position that "position fen FEN" has set.

)";

}  // namespace

std::string transcript_text(const std::string& attempt, const Lines& transcript) {
    std::string text = reports::terminal_line("The transcript of " + attempt + ":");
    for (const std::string& line : transcript) text += reports::terminal_line("    | " + line);
    return text;
}

void AttemptLog::add(std::string attempt, Lines transcript) {
    if (std::ranges::count(attempts_, attempt, [](const auto& one) { return one.first; }) != 0)
        return;
    attempts_.emplace_back(std::move(attempt), std::move(transcript));
}

std::string AttemptLog::advice() const {
    std::string text;
    std::vector<std::string> others;
    for (std::size_t i = 0; i < attempts_.size(); ++i) {
        const auto& [attempt, transcript] = attempts_[i];
        if (i >= most_transcripts_shown) {
            others.push_back(attempt);
            continue;
        }
        text += transcript_text(attempt, transcript);
    }
    if (!others.empty())
        text += reports::terminal_line("Also tried: " + joined(others, ", ") + ".");
    return text + std::string(perft_command_recipe);
}

}  // namespace legwork::harness
