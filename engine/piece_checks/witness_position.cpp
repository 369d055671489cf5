#include "engine/piece_checks/piece_checks.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr int tidy_attempts = 8;
constexpr int max_attempts = 200;

class WitnessBuilder {
public:
    WitnessBuilder(const Generator& generator, Piece piece, const Overlap& overlap)
        : generator_(generator), rules_(*generator.rules()), piece_(piece), overlap_(overlap) {}

    std::optional<std::string> search() {
        for (attempt_ = 0; attempt_ < max_attempts; ++attempt_) {
            try {
                std::string fen = write_fen(candidate());
                Position position = read_fen(generator_.rules(), fen);
                if (shows_overlap(position)) return fen;
            } catch (const InputError&) {
                continue;  // the variant refuses this position
            }
        }
        return std::nullopt;
    }

private:
    /// The first attempts keep the royal pieces near their corners, out of the way.
    std::size_t choose(std::size_t choices) {
        return (attempt_ < tidy_attempts ? attempt_ : random_()) % choices;
    }

    Piece blocker(Colour colour) {
        std::vector<Piece> choices;
        for (const Piece piece : rules_.start_array) {
            if (!piece.is_piece() || rules_.royals[colour].contains(piece)) continue;
            if (piece.colour() == colour && piece.type() != piece_.type()) choices.push_back(piece);
        }
        return choices.empty() ? Piece(colour, piece_.type()) : choices[choose(choices.size())];
    }

    void add_royals(Position& position, Colour colour) {
        const Board& board = rules_.board;
        bool placed_one = colour == piece_.colour() && rules_.royals[colour].contains(piece_);
        for (const Piece royal : rules_.start_array) {
            if (!royal.belongs_to(colour) || !rules_.royals[colour].contains(royal)) continue;
            if (std::exchange(placed_one, false)) continue;
            const auto place = static_cast<int>(choose(board.squares()));
            const auto square =
                static_cast<Square>(colour == white ? place : board.squares() - 1 - place);
            if (position.at(square).is_none() && square != overlap_.to) position.put(square, royal);
        }
    }

    /// Adds the starting back ranks, for games that end when a side runs out of some piece that is
    /// not royal.
    void add_back_ranks(Position& position) const {
        const Board& board = rules_.board;
        for (const Colour colour : colours) {
            for (int file = 0; file < board.files; ++file) {
                const Square square = board.at(file, board.relative_rank(colour, 0));
                if (position.at(square).is_none()) position.put(square, rules_.start_array[square]);
            }
        }
    }

    Position candidate() {
        const Arrangement& arrangement = overlap_.witness;
        const Colour side = piece_.colour();
        Position position(generator_.rules());
        position.turn().side = side;
        const PieceType unmoved = rules_.types[piece_.type()].unmoved;
        position.put(arrangement.mover.square,
                     arrangement.mover.has_first_move ? Piece(side, unmoved) : piece_);
        for (const Square square : arrangement.squares_with(Content::friendly)) {
            position.put(square, blocker(side));
        }
        for (const Square square : arrangement.squares_with(Content::enemy)) {
            position.put(square, blocker(opponent(side)));
        }
        if (attempt_ == tidy_attempts) {
            add_back_ranks(position);
        } else {
            for (const Colour colour : colours) add_royals(position, colour);
        }
        return position;
    }

    bool shows_overlap(Position& position) const {
        const MoveList moves = generator_.legal_paths(position);
        const bool doubled = std::ranges::any_of(moves, [&](const Move& move) {
            return move.from == overlap_.witness.mover.square && move.to == overlap_.to &&
                   std::ranges::count(moves, move) > 1;
        });
        position.turn().side = opponent(position.side());
        return doubled && !generator_.in_check(position);
    }

    const Generator& generator_;
    const Rules& rules_;
    Piece piece_;
    const Overlap& overlap_;
    std::minstd_rand random_;
    int attempt_ = 0;
};

}  // namespace

std::optional<std::string> witness_position(const Generator& generator, Piece piece,
                                            const Overlap& overlap) {
    return WitnessBuilder(generator, piece, overlap).search();
}

}  // namespace legwork
