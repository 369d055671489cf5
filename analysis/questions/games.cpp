// Series of whole games from the start position.

#include <algorithm>

#include "analysis/positions/long_game.hpp"
#include "analysis/positions/steered_play.hpp"
#include "analysis/questions/series.hpp"

namespace legwork {

void ask_random_games(Questioner& questioner) {
    constexpr std::size_t most_moves_sent = 2;
    const Generator& generator = questioner.generator();
    SteeredPlay play(generator, questioner.start(), questioner.seed());
    for (std::size_t turn = 0; questioner.wants_more(); ++turn) {
        Node node{play.next()};
        // The engine plays the last few moves itself, and more of them if it cannot hold the FEN.
        const MoveList& line = play.line();
        auto first = line.end();
        while (first != line.begin() &&
               (static_cast<std::size_t>(line.end() - first) < turn % (most_moves_sent + 1) ||
                !questioner.engine().can_hold(node.root))) {
            node.root.undo();
            --first;
        }
        node.line.assign(first, line.end());
        constexpr std::size_t turns_for_a_deep_count = 50;
        constexpr Count nodes_of_a_deep_count = 50'000;
        if (turn % turns_for_a_deep_count == 0) {
            questioner.ask(std::move(node), 4, nodes_of_a_deep_count);
        } else {
            questioner.ask(std::move(node), 2);
        }
    }
}

void ask_long_games(Questioner& questioner) {
    constexpr std::size_t plies_sent_one_by_one = 24;
    for (int number = 0; questioner.wants_more(); ++number) {
        // An engine that is slow to ask may be sent the game again for each move that it is
        // offered.
        const bool is_long = number == 0 || !questioner.engine().is_slow_to_ask();
        const std::size_t length =
            is_long ? questioner.engine().most_plies() : plies_sent_one_by_one;
        Node game =
            long_game(questioner.generator(), questioner.start(), length, questioner.sketcher());
        if (number % 2 == 1) game.verbatim_fen = "startpos";
        for (std::size_t plies = game.line.size(); plies > plies_sent_one_by_one; plies /= 3)
            questioner.ask(game.first_moves(plies), 2);
        // Some engines play only the moves that are new since the last command.
        const std::size_t opening = std::min(plies_sent_one_by_one, game.line.size());
        for (std::size_t plies = 0; plies <= opening; plies += 1 + questioner.sketcher().below(2))
            questioner.ask(game.first_moves(plies), 1);
        questioner.ask(game.first_moves(opening / 2), 1);
    }
}

}  // namespace legwork
