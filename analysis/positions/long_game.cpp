#include "analysis/positions/long_game.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "engine/fen/fields.hpp"

namespace legwork {
namespace {

class LongGame {
public:
    LongGame(const Generator& generator, Position start, PositionEditor& editor)
        : generator_(generator),
          editor_(editor),
          position_(std::move(start)),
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

Node long_game(const Generator& generator, const Position& start, std::size_t plies,
               PositionEditor& editor) {
    return {start, LongGame(generator, start, editor).play(plies)};
}

}  // namespace legwork
