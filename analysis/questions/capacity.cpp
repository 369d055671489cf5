// The series that fills an engine's lists of moves and of pieces.

#include <algorithm>
#include <vector>

#include "analysis/positions/features.hpp"
#include "analysis/questions/series.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// What a side has done with the pieces that it may have.
enum class Army : std::uint8_t {
    promoted_alike,  // every piece that can promote has become the same piece
    promoted_mixed,
    unpromoted,
    in_hand,
    one_of_each_in_hand,  // and the rest unpromoted, which gives the most moves with drops
};

/// Builds a position in which one side has all that it can have, and the other side little.
class Crowd {
public:
    Crowd(Questioner& questioner, Position bare)
        : generator_(questioner.generator()),
          sketcher_(questioner.sketcher()),
          material_(sketcher_.material()),
          rules_(bare.rules()),
          position_(std::move(bare)),
          side_(position_.side()) {}

    [[nodiscard]] const Position& position() const { return position_; }

    [[nodiscard]] bool is_quiet() const {
        const Referee& referee = generator_.referee();
        return !referee.in_check(position_, white) && !referee.in_check(position_, black);
    }

    /// `choice` says which piece the army is promoted to.
    void muster(Army army, std::size_t choice, bool has_enemies) {
        const Position& start = material_.start;
        const bool changes_sides = captures_go_to_hand(rules_);
        // The pieces without which the game would be over are on the board already.
        Position placed = position_;
        for (const Square home :
             non_royal_squares(start, white) | non_royal_squares(start, black)) {
            const Piece original = rules_.after_move(start.at(home));
            if (placed.count(original) != 0) {
                placed.remove(placed.squares(original).first());
                continue;
            }
            const Piece own(side_, original.type());
            if (original != own && !changes_sides) {
                // The enemy's pawns are gone, or this side's could not all have promoted.
                if (has_enemies && promotions_of(original).empty() && sketcher_.below(2) == 0)
                    place(original, home);
            } else if (changes_sides && holds(army, own)) {
                if (material_.left_to_capture(position_, own) > 0) position_.add_to_hand(own, 1);
            } else if (const std::vector<Piece> choices = promotions_of(own);
                       choices.empty() || army >= Army::unpromoted) {
                place(own, changes_sides ? no_square : home);
            } else {
                place(army == Army::promoted_alike ? choices[choice % choices.size()]
                                                   : sketcher_.any_of(choices),
                      no_square);
            }
        }
    }

    /// Moves single pieces so as to get more moves, or more captures. At first a step may lose a
    /// few, so that the search gets out of dead ends.
    void climb(int steps, bool counts_captures) {
        constexpr int most_lost = 4;
        std::size_t present = score(counts_captures);
        for (int left = steps; left > 0 && !all_pieces(position_).empty(); --left) {
            const Square from = sketcher_.any_of(all_pieces(position_));
            const Piece piece = position_.at(from);
            position_.remove(from);
            const Square to = sketcher_.any_of(room_like(piece, from));
            if (to != no_square) {
                position_.put(to, piece);
                const std::size_t reached = is_quiet() ? score(counts_captures) : 0;
                if (reached != 0 && reached + most_lost * left / steps >= present) {
                    present = reached;
                    continue;
                }
                position_.remove(to);
            }
            position_.put(from, piece);
        }
    }

    /// Removes the pieces that block more moves than they have. Returns whether there were any.
    bool thin_out() {
        const int pieces = all_pieces(position_).size();
        for (const Square square : non_royal_squares(position_, side_)) {
            const std::size_t moves = score(false);
            const Piece piece = position_.at(square);
            position_.remove(square);
            if (!is_quiet() || generator_.ending(position_) || score(false) <= moves)
                position_.put(square, piece);
        }
        return all_pieces(position_).size() < pieces;
    }

private:
    [[nodiscard]] bool holds(Army army, Piece piece) {
        if (army == Army::one_of_each_in_hand) return position_.in_hand(piece) == 0;
        return army == Army::in_hand || sketcher_.below(8) == 0;
    }

    [[nodiscard]] std::vector<Piece> promotions_of(Piece piece) const {
        std::vector<Piece> choices;
        for (const PromotionOffer& offer : material_.kernel.pieces[piece.index()].offers) {
            for (const Piece choice : offer.choices) {
                if (!is_among(rules_.royals, choice) &&
                    material_.kernel.pieces[choice.index()].limit.family.empty())
                    choices.push_back(choice);
            }
        }
        return choices;
    }

    /// Returns the squares for a piece that has come from `home`. A bishop keeps to its colour.
    [[nodiscard]] SquareSet room_like(Piece piece, Square home) const {
        SquareSet room = material_.room_for(position_, piece);
        const Board& board = rules_.board;
        if (home == no_square || !keeps_to_one_colour(rules_.of(piece))) return room;
        for (const Square square : SquareSet(room)) {
            if (board.shade_of(square) != board.shade_of(home)) room.erase(square);
        }
        return room;
    }

    void place(Piece piece, Square home) {
        constexpr int most_tries = 30;
        const SquareSet room = room_like(piece, home);
        for (int tried = 0; tried < most_tries && !room.empty(); ++tried) {
            const Square square = sketcher_.any_of(room);
            position_.put(square, piece);
            if (is_quiet() && !generator_.ending(position_)) return;
            position_.remove(square);
        }
    }

    [[nodiscard]] std::size_t score(bool counts_captures) {
        if (!counts_captures) return generator_.referee().count_moves(position_, moves_);
        generator_.referee().legal_moves(position_, moves_);
        return std::ranges::count_if(moves_, &Move::captures);
    }

    const Generator& generator_;
    Sketcher& sketcher_;
    const Material& material_;
    const Rules& rules_;
    Position position_;
    const Colour side_;
    MoveList moves_;
};

}  // namespace

void ask_crowded_positions(Questioner& questioner) {
    constexpr int steps_for_a_piece = 250;
    constexpr double most_work_of_a_climb = 100;
    constexpr double steps_per_unit = 100;
    constexpr Count nodes_of_two_plies = 20'000;
    constexpr std::array armies{Army::promoted_alike, Army::in_hand,
                                Army::promoted_alike, Army::promoted_mixed,
                                Army::promoted_alike, Army::one_of_each_in_hand,
                                Army::unpromoted};
    std::size_t choice = 0;
    for (std::size_t turn = 0; questioner.wants_more();) {
        std::optional<Position> bare = questioner.sketcher().bare();
        if (!bare) return;
        Crowd crowd(questioner, std::move(*bare));
        if (!crowd.is_quiet()) continue;
        const Army army = armies.at(turn++ % armies.size());
        // An engine that shows its moves by a search might take hours over so many captures.
        const bool has_enemies = questioner.engine().max_depth() > 1;
        crowd.muster(army, army == Army::promoted_alike ? choice++ : 0, has_enemies);
        const bool counts_captures = turn % 5 == 0;
        do {
            const int steps = std::min(
                steps_for_a_piece * all_pieces(crowd.position()).size(),
                static_cast<int>(std::clamp(questioner.work_left(), 0.0, most_work_of_a_climb) *
                                 steps_per_unit));
            crowd.climb(steps, counts_captures);
            // The long list is made at the root, and then one ply below it.
            Position position = crowd.position();
            for (int sides = 0; sides < 2; ++sides) {
                if (const std::optional<Node> node = questioner.as_sent(Node{position}))
                    questioner.ask(*node, 2, nodes_of_two_plies);
                position.turn().side = opponent(position.side());
            }
            questioner.spend(steps / steps_per_unit);
        } while (!counts_captures && crowd.thin_out());
    }
}

}  // namespace legwork
