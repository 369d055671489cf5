#include "analysis/positions/sketcher.hpp"

#include <algorithm>
#include <utility>

#include "analysis/positions/features.hpp"
#include "analysis/positions/steered_play.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

constexpr std::size_t longest_sketched_line = 2;
constexpr int most_sketched_pieces = 14;

}  // namespace

Sketcher::Sketcher(Generator generator, const Position& start, std::uint64_t seed)
    : PositionEditor(std::move(generator), start, seed) {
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
        std::optional<Position> plain = through_plain_fen(position);
        if (plain && !write_extra_field(position, *plain).empty()) plain.reset();
        return plain;
    };
    std::optional<Position> root = read(sketch.root);
    if (!root) return std::nullopt;
    Node copy{std::move(*root), sketch.line};
    if (!replay(copy, true) || (!copy.line.empty() && !read(copy.position(generator_))))
        return std::nullopt;
    return copy;
}

std::optional<Position> Sketcher::bare() {
    if (played_.empty()) return std::nullopt;
    Position position = played_.front();
    const Rules& rules = position.rules();
    position.clear_en_passant();
    position.turn().side = any_colour();
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour) - rules.royals[colour])
            position.add_to_hand({colour, type}, -position.in_hand({colour, type}));
    }
    for (const Square square : all_pieces(position)) {
        const Piece piece = position.at(square);
        position.remove(square);
        if (rules.royals[piece.colour()].contains(piece) ||
            position.squares(piece.colour()).empty() || generator_.ending(position))
            position.put(square, rules.after_move(piece));
    }
    for (const Square square : all_pieces(position)) relocate(position, square, position.vacant());
    return position;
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

}  // namespace legwork
