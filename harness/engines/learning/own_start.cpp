// The part of CommandSearch that tells an engine's variant from the counts of its start position.

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/engines/learning/command_search.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// The numbers that a command prints for the engine's start position.
struct StartNumbers {
    std::set<Count> at_depth_2;
    std::set<Count> at_depth_1;
};

StartNumbers start_numbers(CommandTrial& trial, const Position& start) {
    try {
        StartNumbers numbers{trial.numbers_for(start, 2)};
        if (!numbers.at_depth_2.empty()) numbers.at_depth_1 = trial.numbers_for(start, 1);
        return numbers;
    } catch (const NoCount&) {
        return {};
    }
}

/// Returns the variants whose start position has its counts among the numbers, at both depths.
Variants games_that_fit(const StartNumbers& numbers, const Catalogue& catalogue) {
    Variants games = games_with_start_count(catalogue, 2, numbers.at_depth_2);
    const Variants shallow =
        games.empty() ? Variants{} : games_with_start_count(catalogue, 1, numbers.at_depth_1);
    std::erase_if(games, [&](const auto& game) {
        return std::ranges::count(shallow, game->name(), &Variant::name) == 0;
    });
    return games;
}

}  // namespace

Variants CommandSearch::games_at_own_start(Quiz& quiz, const std::string& start_command,
                                           const Catalogue& catalogue) {
    if (hangs_ >= waiting_.most_hangs) return {};
    LearningEngine& engine = quiz.engine();
    const std::string position = std::exchange(engine.spec().dialogue.position, start_command);
    // A command that was given up may have failed only because the position was of another game.
    std::vector<std::string> commands = likely_commands_;
    const auto is_left = [&](const std::string& command) {
        return std::ranges::count(commands_, command) != 0;
    };
    std::stable_partition(commands.begin(), commands.end(), is_left);
    Variants games;
    for (const std::string& command : commands) {
        if (has_field(command, "fen") || std::ranges::count(lacking_, command) != 0) continue;
        log_.begin(in_quotes(command) + " in its start position");
        engine.refresh();
        CommandTrial trial(quiz, command, waiting_);
        const StartNumbers numbers = start_numbers(trial, start_position(quiz.generator().rules()));
        if (numbers.at_depth_1.empty()) continue;
        // The engine understands its own start, so no other variant would make the command count.
        if (numbers.at_depth_1 == numbers.at_depth_2 && !start_command.empty()) {
            give_up(command, Trouble::ignores_depth);
            continue;
        }
        games = games_that_fit(numbers, catalogue);
        if (games.empty()) continue;
        if (!is_left(command)) commands_.insert(commands_.begin(), command);
        break;
    }
    engine.refresh();
    engine.spec().dialogue.position = position;
    return games;
}

}  // namespace legwork::harness
