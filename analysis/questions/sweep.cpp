// Series of small positions, each counted at a small depth.

#include <utility>
#include <vector>

#include "analysis/positions/exploration.hpp"
#include "analysis/questions/series.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// Returns the moves of the piece on that square, whichever side is to move.
MoveList moves_of_piece(const Generator& generator, Position position, Square square) {
    position.turn().side = position.at(square).colour();
    MoveList moves;
    generator.referee().moves_of(position, SquareSet::of(square), moves);
    return moves;
}

/// Returns a position with the piece on that square, and a few other pieces in its way.
std::optional<Position> position_around(Questioner& questioner, Piece piece, Square square) {
    Sketcher& sketcher = questioner.sketcher();
    std::optional<Position> position = sketcher.bare();
    if (!position) return std::nullopt;
    if (is_among(position->rules().royals, piece) ||
        !sketcher.material().has_spare(*position, piece)) {
        if (position->count(piece) == 0) return std::nullopt;
        position->remove(sketcher.any_of(position->squares(piece)));
    }
    if (!sketcher.material().room_for(*position, piece).contains(square)) return std::nullopt;
    position->put(square, piece);

    SquareSet reach;
    for (const Move& move : moves_of_piece(questioner.generator(), *position, square))
        reach.insert(move.to);
    const SquareSet near = reach | squares_around(position->board(), square);
    if (sketcher.below(3) == 0) {
        const Square target = sketcher.any_of(royal_squares(*position, opponent(piece.colour())));
        const Square attacked = sketcher.any_of(near);
        if (attacked != no_square)
            sketcher.relocate(*position, target, squares_around(position->board(), attacked));
    }
    for (std::size_t others = sketcher.below(7); others > 0; --others)
        sketcher.add_piece(*position, sketcher.any_colour(), near);
    return position;
}

}  // namespace

void ask_small_positions(Questioner& questioner) {
    // Finding a sketch's situations takes longer than asking about it. So once the common
    // situations have their examples, most sketches are only asked.
    constexpr int sketches_all_considered = 2000;
    constexpr int sketches_for_one_considered = 5;
    Exploration exploration(questioner.generator(), questioner.start(), questioner.seed());
    for (int turn = 0; questioner.wants_more(); ++turn) {
        std::optional<Node> sketch = questioner.as_sent(exploration.next_sketch());
        if (!sketch) continue;
        if (turn < sketches_all_considered || turn % sketches_for_one_considered == 0)
            exploration.consider(sketch);
        // A generator is reached by a FEN, by moves that it is sent, and by its own make and
        // unmake.
        switch (questioner.sketcher().below(6)) {
            case 0:
                questioner.ask_from_fen(*sketch, 1);
                break;
            case 1:
            case 2:
                questioner.ask_from_fen(*sketch, 2);
                break;
            case 3:
                questioner.ask(std::move(*sketch), 1);
                break;
            case 4:
                questioner.ask(std::move(*sketch), 2);
                break;
            default:
                questioner.ask(sketch->first_moves(sketch->line.size() / 2), 3);
        }
    }
}

void ask_every_square(Questioner& questioner) {
    Sketcher& sketcher = questioner.sketcher();
    const std::optional<Position> bare = sketcher.bare();
    if (!bare) return;
    Position empty = *bare;
    for (const Square square : all_pieces(*bare)) empty.remove(square);
    std::vector<std::pair<Piece, Square>> places;
    for (const Colour colour : colours) {
        std::vector<Piece> pieces = sketcher.material().addable(colour);
        for (const Square royal : royal_squares(*bare, colour)) pieces.push_back(bare->at(royal));
        for (const Piece piece : pieces) {
            for (const Square square : sketcher.material().room_for(empty, piece))
                places.emplace_back(piece, square);
        }
    }
    sketcher.shuffle(places);

    for (std::size_t turn = 0; !places.empty() && questioner.wants_more(); ++turn) {
        const auto [piece, square] = places[turn % places.size()];
        constexpr int most_tries = 4;
        for (int tried = 0; tried < most_tries; ++tried) {
            std::optional<Position> position = position_around(questioner, piece, square);
            if (!position || questioner.generator().in_check(*position)) continue;
            // At depth 2 the piece both moves and attacks, whichever side starts.
            if (std::optional<Node> node = questioner.as_sent(Node{std::move(*position)})) {
                questioner.ask(std::move(*node), 2);
                break;
            }
        }
    }
}

}  // namespace legwork
