// The part of CommandSearch that tells an engine's variant from the counts of its start position.

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/engines/learning/command_search.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// Returns the variants whose start position has counts that the command prints, at both depths.
Variants games_that_fit(CommandTrial& trial, const Position& start, const Catalogue& catalogue) {
    const auto games_at = [&](int depth) {
        std::set<Count> numbers;
        std::ignore = trial.sample(start, depth);
        for (const std::string& line : trial.output().is_busy ? Lines{} : trial.lines_with_digits())
            numbers.merge(numbers_in(line));
        return numbers.empty() ? Variants{} : games_with_start_count(catalogue, depth, numbers);
    };
    try {
        Variants games = games_at(2);
        const Variants shallow = games.empty() ? Variants{} : games_at(1);
        std::erase_if(games, [&](const auto& game) {
            return std::ranges::count(shallow, game->name(), &Variant::name) == 0;
        });
        return games;
    } catch (const NoCount&) {
        return {};
    }
}

}  // namespace

Variants CommandSearch::games_at_own_start(Quiz& quiz, const std::string& start_command,
                                           const Catalogue& catalogue) {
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
        engine.stop();
        CommandTrial trial(quiz, command, waiting_);
        games = games_that_fit(trial, start_position(quiz.generator().rules()), catalogue);
        if (games.empty()) continue;
        if (!is_left(command)) commands_.insert(commands_.begin(), command);
        break;
    }
    engine.stop();
    engine.spec().dialogue.position = position;
    return games;
}

}  // namespace legwork::harness
