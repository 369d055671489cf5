#include "analysis/positions/sketcher.hpp"

#include <algorithm>
#include <utility>

#include "analysis/positions/steered_play.hpp"
#include "engine/board/neighbours.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

constexpr std::size_t longest_sketched_line = 2;
constexpr int most_sketched_pieces = 14;

SquareSet royal_squares(const Position& position, Colour side) {
    return position.squares(side, position.rules().royals[side]);
}

SquareSet all_pieces(const Position& position) {
    return position.squares(white) | position.squares(black);
}

SquareSet squares_around(const Board& board, Square centre) {
    SquareSet squares;
    for (const Offset step : king_steps) {
        if (const Square next = board.step(centre, step); next != no_square) squares.insert(next);
    }
    return squares;
}

SquareSet ray_from(const Board& board, Square from, Offset step) {
    SquareSet squares;
    // On a ring, the ray ends where it began.
    for (Square next = board.step(from, step); next != no_square && next != from;
         next = board.step(next, step))
        squares.insert(next);
    return squares;
}

}  // namespace

Sketcher::Sketcher(Generator generator, const Position& start, std::uint64_t seed)
    : generator_(std::move(generator)), material_(generator_, start), random_(seed) {
    // If a game starts by placing pieces, few arrangements can arise until all are placed.
    const bool starts_by_placing = start.rules().uses("forced_drop");
    if (!starts_by_placing) played_.push_back(start);
    SteeredPlay play(generator_, start, seed);
    constexpr int plies = 120;
    for (int ply = 0; ply < plies; ++ply) {
        const Position& position = play.next();
        const bool holds_none =
            (position.types_in_hand(white) | position.types_in_hand(black)).empty();
        if (ply % 8 != 7 || (starts_by_placing && !holds_none)) continue;
        if (std::optional<Position> copy = through_fen(position))
            played_.push_back(std::move(*copy));
    }
}

std::optional<Node> Sketcher::fresh() {
    if (played_.empty()) return std::nullopt;
    Node sketch{played_[below(2) == 0 ? 0 : below(played_.size())]};
    Position& position = sketch.root;
    position.clear_en_passant();
    position.turn().side = any_colour();
    position.turn().halfmove_clock = Turn{}.halfmove_clock;
    position.turn().move_number = Turn{}.move_number;
    thin_out(position);
    if (below(3) == 0) prepare_double_step(sketch);
    for (std::size_t edits = 1 + below(3); edits > 0; --edits) edit(sketch);
    if (!replay(sketch, false)) return std::nullopt;
    if (sketch.line.empty() && below(2) == 0) extend_line(sketch);
    return sketch;
}

std::optional<Node> Sketcher::varied(const Node& sketch) {
    if (below(5) != 0) return rearranged(sketch);
    Node other = sketch;
    if (!other.line.empty() && (other.line.size() == longest_sketched_line || below(2) == 0))
        other.line.pop_back();
    extend_line(other);
    return other;
}

std::optional<Node> Sketcher::rearranged(const Node& sketch) {
    Node other = sketch;
    for (std::size_t edits = 1 + below(2); edits > 0; --edits) edit(other);
    const Referee& referee = generator_.referee();
    const Colour side = other.root.side();
    const bool has_old_checks =
        referee.in_check(sketch.root, side) &&
        (referee.checkers(other.root, side) - referee.checkers(sketch.root, side)).empty();
    return replay(other, has_old_checks) ? std::optional(std::move(other)) : std::nullopt;
}

std::optional<Node> Sketcher::as_read(const Node& sketch) const {
    const auto read = [](const Position& position) {
        return has_plain_fen(position) ? through_fen(position) : std::nullopt;
    };
    std::optional<Position> root = read(sketch.root);
    if (!root) return std::nullopt;
    Node copy{std::move(*root), sketch.line};
    if (!replay(copy, true) || !read(copy.position(generator_))) return std::nullopt;
    return copy;
}

/// Removes most pieces and scatters the rest. Half of the time, pieces with rights stay at home.
void Sketcher::thin_out(Position& position) {
    const bool keeps_rights = below(2) == 0;
    if (keeps_rights && position.chess960()) shuffle_castlers(position);
    const Rules& rules = position.rules();
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour) - rules.royals[colour]) {
            const int held = position.in_hand({colour, type});
            position.add_to_hand({colour, type}, (below(3) == 0 ? 1 : 0) - held);
        }
    }
    const int pieces = all_pieces(position).size();
    for (SquareSet left = all_pieces(position); !left.empty();) {
        const Square square = any_of(left);
        left.erase(square);
        const Piece piece = position.at(square);
        const Marks marks = position.marks(square);
        const bool is_castler = (marks & castling_mark) != 0;
        if (keeps_rights && marks != 0 && below(8) < (is_castler ? 6 : 3)) continue;
        if (!rules.royals[piece.colour()].contains(piece) && below(pieces) != 0) {
            position.remove(square);
            if (!position.squares(piece.colour()).empty() && !generator_.ending(position)) continue;
            position.put(square, piece, marks);
        }
        if (!keeps_rights || marks == 0) relocate(position, square, position.vacant());
    }
}

/// Moves the pieces that may castle to random files, the same for both sides, as in Chess960.
void Sketcher::shuffle_castlers(Position& position) {
    const Board& board = position.board();
    std::vector<int> files(board.files);
    for (int file = 0; file < board.files; ++file) {
        const std::size_t place = below(file + 1);
        files[file] = std::exchange(files[place], file);
    }
    for (const Colour colour : colours) {
        const SquareSet castlers = position.castlers() & position.squares(colour);
        std::vector<std::pair<Piece, Marks>> lifted;
        for (const Square square : castlers) {
            lifted.emplace_back(position.at(square), position.marks(square));
            position.remove(square);
        }
        std::vector<int> chosen(files.begin(), files.begin() + std::ssize(lifted));
        std::ranges::sort(chosen);
        for (std::size_t index = 0; index < lifted.size(); ++index) {
            position.put(board.at(chosen[index], board.rank_of(castlers.first())),
                         lifted[index].first, lifted[index].second);
        }
    }
}

/// Sets up a double step, and an enemy that can take it en passant.
void Sketcher::prepare_double_step(Node& sketch) {
    Position& position = sketch.root;
    const Rules& rules = position.rules();
    const Colour side = position.side();
    SquareSet homes;
    for (const Square square : material_.start.squares(side) & position.vacant()) {
        if (rules.of(material_.start.at(square)).opens_en_passant) homes.insert(square);
    }
    const Square from = any_of(homes);
    if (from == no_square || !material_.has_spare(position, material_.start.at(from))) return;
    position.put(from, material_.start.at(from));
    MoveList moves;
    generator_.referee().moves_of(position, SquareSet::of(from), moves);
    std::erase_if(moves, [](const Move& move) { return !move.opens_en_passant; });
    if (moves.empty()) return;
    sketch.line = {moves[below(moves.size())]};
    const Geometry& geometry = generator_.referee().geometry();
    const Square passed = any_of(geometry.passed_squares(position, sketch.line.front()));
    for (const Piece taker : material_.addable(opponent(side))) {
        if (passed == no_square || !rules.of(taker).takes_en_passant) continue;
        for (std::size_t takers = below(5) == 0 ? 2 : 1; takers > 0; --takers) {
            SquareSet posts;
            for (const Square square : material_.room_for(position, taker)) {
                if (geometry.could_attack(taker, square, passed)) posts.insert(square);
            }
            if (!posts.empty() && material_.has_spare(position, taker))
                position.put(any_of(posts), taker);
        }
    }
}

/// Makes one random change to the position.
void Sketcher::edit(Node& sketch) {
    Position& position = sketch.root;
    const Colour colour = any_colour();
    const Square royal = any_of(royal_squares(position, colour));
    const SquareSet non_royals =
        non_royal_squares(position, white) | non_royal_squares(position, black);
    // Most changes are made near the last move, on the castling rank, or near a king.
    SquareSet focus;
    if (!sketch.line.empty() && below(3) != 0) {
        const Move& last = sketch.line.back();
        focus = (squares_around(position.board(), last.to) & non_royals) | SquareSet::of(last.to);
        if (last.from != no_square) focus.insert(last.from);
    } else if (position.castlers().intersects(position.squares(colour)) && below(3) != 0) {
        const int rank = material_.kernel.castling_rank[colour];
        for (int file = 0; file < position.board().files; ++file)
            focus.insert(position.board().at(file, rank));
    } else if (royal != no_square && below(3) != 0) {
        focus = below(2) == 0 ? SquareSet::of(royal) : squares_around(position.board(), royal);
    } else {
        focus = non_royals;
    }
    const Square target = any_of(focus);
    if (target == no_square) return;
    switch (all_pieces(position).size() > most_sketched_pieces && below(2) == 0 ? 0 : below(12)) {
        case 0:
            if (const Square square = any_of(non_royals); square != no_square)
                position.remove(square);
            return;
        case 1:
            return relocate(position, any_of(all_pieces(position)), position.vacant());
        case 2:
            return relocate(position, royal, squares_around(position.board(), target));
        case 3:
            return add_piece(position, any_colour(), focus);
        case 4:
            return add_piece(position, any_colour(), squares_around(position.board(), target));
        case 5:
            return material_.kernel.has_drops ? add_to_hand(position) : line_up(position, target);
        case 6:
            return material_.kernel.has_drops ? hem_in(position, colour)
                                              : line_up(position, target);
        case 7:
        case 8:
            return line_up(position, target);
        default:
            return aim_at(position, target, opponent(colour));
    }
}

/// Puts a royal piece on one side of the square, and on the other an enemy that points at it.
void Sketcher::line_up(Position& position, Square middle) {
    const Board& board = position.board();
    const Colour side = any_colour();
    Square royal = any_of(royal_squares(position, side));
    if (royal == no_square) return;
    const Offset step = king_steps.at(below(king_steps.size()));
    const SquareSet near = ray_from(board, middle, step);
    if (!near.contains(royal)) relocate(position, royal, near);
    royal = any_of(royal_squares(position, side) & near);
    const SquareSet far = ray_from(board, middle, {-step.files, -step.ranks});
    for (int tries = 0; tries < 6 && royal != no_square; ++tries) {
        const std::optional<Piece> piece = spare_piece(position, opponent(side));
        const Square post = piece ? any_of(material_.room_for(position, *piece) & far) : no_square;
        if (post != no_square && generator_.referee().geometry().could_attack(*piece, post, royal))
            return position.put(post, *piece);
    }
}

/// Takes most escape squares from a royal piece, so that a check is mate or nearly so.
void Sketcher::hem_in(Position& position, Colour side) {
    const Board& board = position.board();
    const int home = board.relative_rank(side, 0);
    SquareSet edge;
    for (const int file : {0, 1, board.files - 1}) edge.insert(board.at(file, home));
    if (below(2) == 0) relocate(position, any_of(royal_squares(position, side)), edge);
    const Square royal = any_of(royal_squares(position, side));
    if (royal == no_square) return;
    for (const Square flight : squares_around(board, royal) & position.vacant()) {
        if (below(3) == 0) {
            add_piece(position, side, SquareSet::of(flight));
        } else {
            aim_at(position, flight, opponent(side));
        }
    }
    for (const PieceType type : material_.kernel.no_drop_mate[opponent(side)]) {
        const Piece piece(opponent(side), type);
        if (position.in_hand(piece) == 0 && position.rules().types[type].original == type &&
            material_.may_hold_another(position, piece))
            position.add_to_hand(piece, 1);
    }
}

/// Adds a piece that attacks the target. If it gives check, another piece is put in between.
void Sketcher::aim_at(Position& position, Square target, Colour attacker) {
    const std::optional<Piece> piece = spare_piece(position, attacker);
    if (!piece) return;
    const Referee& referee = generator_.referee();
    SquareSet posts;
    for (const Square square : material_.room_for(position, *piece)) {
        if (square != target && referee.geometry().could_attack(*piece, square, target))
            posts.insert(square);
    }
    const Square post = any_of(posts);
    if (post == no_square) return;
    position.put(post, *piece);
    const Colour side = opponent(attacker);
    if (!referee.checkers(position, side).contains(post)) return;
    SquareSet shields;
    const Square royal = royal_squares(position, side).first();
    for (const Square square :
         referee.geometry().exposure(position, royal).entering& position.vacant()) {
        const Experiment experiment(position);
        position.put(square, Piece::wall());
        if (!referee.in_check(position, side)) shields.insert(square);
    }
    add_piece(position, any_colour(), shields);
    if (referee.checkers(position, side).contains(post)) position.remove(post);
}

void Sketcher::add_piece(Position& position, Colour colour, const SquareSet& squares) {
    const std::optional<Piece> piece = spare_piece(position, colour);
    const Square square =
        piece ? any_of(material_.room_for(position, *piece) & squares) : no_square;
    if (square != no_square) position.put(square, *piece);
}

void Sketcher::add_to_hand(Position& position) {
    const Rules& rules = position.rules();
    const std::optional<Piece> piece = spare_piece(position, any_colour());
    if (!piece || rules.uses("forced_drop") || !material_.kernel.endless_drops.empty()) return;
    const Piece held(piece->colour(), rules.types[piece->type()].original);
    if (material_.may_hold_another(position, held)) position.add_to_hand(held, 1);
}

void Sketcher::relocate(Position& position, Square from, const SquareSet& squares) {
    if (from == no_square) return;
    const Piece piece = position.rules().after_move(position.at(from));
    const Square to = any_of(material_.room_for(position, piece) & squares);
    if (to == no_square) return;
    position.remove(from);
    position.put(to, piece);
}

/// Adds a random move to the line, and prefers moves that give check.
void Sketcher::extend_line(Node& sketch) {
    Position position = sketch.position(generator_);
    const MoveList moves = generator_.legal_moves(position);
    if (moves.empty()) return;
    const Referee& referee = generator_.referee();
    const Move* chosen = &moves[below(moves.size())];
    int most_checkers = 0;
    for (std::size_t tries = below(4) == 0 ? 0 : std::min<std::size_t>(moves.size(), 40); tries > 0;
         --tries) {
        const Move& move = moves[below(moves.size())];
        const int checkers = referee.after(
            position, move, [&] { return referee.checkers(position, position.side()).size(); });
        if (checkers > most_checkers) chosen = &move;
        most_checkers = std::max(most_checkers, checkers);
    }
    sketch.line.push_back(*chosen);
}

/// Finds the line's moves in the changed position. Returns false if a move or the position is
/// illegal.
bool Sketcher::replay(Node& sketch, bool may_be_in_check) const {
    Position& root = sketch.root;
    const Referee& referee = generator_.referee();
    const Square victim = root.turn().en_passant_victim;
    if (referee.in_check(root, opponent(root.side())) ||
        (!may_be_in_check && referee.in_check(root, root.side())) || generator_.ending(root) ||
        (victim != no_square &&
         (!root.at(victim).is_piece() || !(root.en_passant_squares() - root.vacant()).empty())))
        return false;
    std::size_t played = 0;
    for (Move& old : sketch.line) {
        const MoveList moves = generator_.legal_moves(root);
        const auto same = std::ranges::find_if(moves, [&](const Move& move) {
            return std::tie(move.from, move.to, move.arrives, move.kind, move.placed_on) ==
                   std::tie(old.from, old.to, old.arrives, old.kind, old.placed_on);
        });
        if (same == moves.end()) break;
        generator_.play(root, old = *same);
        ++played;
    }
    for (std::size_t ply = 0; ply < played; ++ply) root.undo();
    return played == sketch.line.size();
}

std::optional<Piece> Sketcher::spare_piece(const Position& position, Colour colour) {
    const std::vector<Piece>& pieces = material_.addable(colour);
    if (pieces.empty()) return std::nullopt;
    const Piece piece = pieces[below(pieces.size())];
    return material_.has_spare(position, piece) ? std::optional(piece) : std::nullopt;
}

Square Sketcher::any_of(const SquareSet& squares) {
    std::size_t skipped = squares.empty() ? 0 : below(squares.size());
    for (const Square square : squares) {
        if (skipped-- == 0) return square;
    }
    return no_square;
}

}  // namespace legwork
