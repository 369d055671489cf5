// Series of whole games from the start position.

#include <algorithm>
#include <set>
#include <string>

#include "analysis/positions/steered_play.hpp"
#include "analysis/questions/series.hpp"
#include "engine/fen/fields.hpp"

namespace legwork {
namespace {

/// Plays a random game that no rule against repetition or slow play would have ended, since an
/// engine may stop taking moves there. The game has few checks and captures, so that it lasts.
class LongGame {
public:
    explicit LongGame(Questioner& questioner)
        : generator_(questioner.generator()),
          editor_(questioner.sketcher()),
          position_(questioner.start()),
          seen_{write_placement(position_)} {}

    MoveList play(std::size_t plies) && {
        while (line_.size() < plies && play_move()) {
        }
        return std::move(line_);
    }

private:
    /// Every variant that counts quiet plies starts anew after these moves.
    [[nodiscard]] bool makes_progress(const Move& move) const {
        const PieceRules& piece = position_.rules().of(move.piece);
        return move.captures() ||
               (move.kind != MoveKind::drop && piece.resets_clock && piece.opens_en_passant);
    }

    bool play_move() {
        constexpr int plies_before_progress = 70;
        constexpr int most_quiet_plies = 96;
        MoveList moves = generator_.legal_moves(position_);
        editor_.shuffle(moves);
        const bool wants_progress = quiet_plies_ >= plies_before_progress;
        std::stable_partition(moves.begin(), moves.end(), [&](const Move& move) {
            return move.kind == MoveKind::pass || makes_progress(move) == wants_progress;
        });
        for (const bool may_check : {false, true}) {
            for (const Move& move : moves) {
                const int quiet_plies = makes_progress(move) ? 0 : quiet_plies_ + 1;
                if (quiet_plies > most_quiet_plies || !goes_on_after(move, may_check)) continue;
                quiet_plies_ = quiet_plies;
                line_.push_back(move);
                return true;
            }
        }
        return false;
    }

    /// Plays the move, and takes it back unless the game goes on from a new position.
    bool goes_on_after(const Move& move, bool may_check) {
        generator_.play(position_, move);
        if ((may_check || !generator_.in_check(position_)) &&
            !generator_.legal_moves(position_).empty() &&
            seen_.insert(write_placement(position_)).second)
            return true;
        position_.undo();
        return false;
    }

    const Generator& generator_;
    PositionEditor& editor_;
    Position position_;
    std::set<std::string> seen_;
    MoveList line_;
    int quiet_plies_ = 0;
};

}  // namespace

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
        Node game{questioner.start(), LongGame(questioner).play(length)};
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
