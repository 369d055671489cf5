#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/referee/referee.hpp"
#include "legwork/count.hpp"
#include "legwork/fen.hpp"
#include "legwork/generator.hpp"

namespace legwork::planted {

enum class Fault : std::uint8_t {
    none,
    slow,                 // takes half as long again
    doubled_paths,        // lists a move once for each path
    lost_en_passant,      // never generates it
    unmarked_en_passant,  // reads the square from a FEN, but a double step does not set it
    undying_castling,     // the right survives the partner's capture
    bad_unmake,           // an e.p. victim is not put back
    ignored_checks,       // lists the moves that the rules refuse
    lost_promotion,       // to a knight, or to a piece's other face
    lost_promotions,      // to a rook and to a bishop
    lost_double_step,     // which turns chess into a game that legwork knows
    lost_step_forward,    // of a royal piece, so that it is wrong even in the plainest position
    castling_through_check,
    stale_key,  // a capture does not update the hash key
    // These are from public bug reports.
    pinned_en_passant,    // a pinned pawn never takes en passant
    blocking_en_passant,  // in check, only the checking pawn may be taken en passant
    checker_as_shield,    // in double check, the king may take either piece
    attacked_partner,     // no castling with an attacked partner
    king_on_b_file,       // no long castling from there
    dropped_partner,      // a partner that is dropped in a corner may castle
    second_king,          // the move of any king ends castling
    hasty_drop_mate,      // the flights from a pawn drop are judged without the pawn
    capturing_leap,       // an opening leap may capture
    // These are faults of a process, which the planted engine commits in `on_promotion`.
    hang,
    crash,
    flood,
    closed_output,
    binary_output,
};

/// A position, with legwork's rules and one fault.
class FaultyGame {
public:
    FaultyGame(Generator generator, Position position, Fault fault)
        : generator_(std::move(generator)), position_(std::move(position)), fault_(fault) {}

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] MoveList moves();
    void make(const Move& move);
    [[nodiscard]] std::size_t key() const;
    /// Returns the counts in the order of the moves' texts.
    [[nodiscard]] std::vector<std::pair<Move, Count>> divide(int depth);

    /// Is called in any position that offers a promotion, so that a test can crash or hang there.
    std::function<void()> on_promotion;

private:
    /// A castling partner that has been captured.
    struct Ghost {
        Square square;
        Piece piece;
        Square king;
    };

    [[nodiscard]] bool is_lost(const Move& move);
    [[nodiscard]] bool is_in_check_without(Square square);
    [[nodiscard]] bool looks_like_drop_mate(const Move& drop);
    void add_wrong_moves(MoveList& moves);
    void add_ghost_castling(MoveList& moves);
    void raise(const Ghost& ghost);
    [[nodiscard]] Count count_after(const Move& move, int depth);

    Generator generator_;
    Position position_;
    Fault fault_;
    std::optional<Ghost> ghost_;
    std::size_t key_error_ = 0;
};

inline std::vector<std::pair<Move, Count>> FaultyGame::divide(int depth) {
    MoveList all = moves();
    std::sort(all.begin(), all.end(), [&](const Move& left, const Move& right) {
        return spell(position_, left) < spell(position_, right);
    });
    std::vector<std::pair<Move, Count>> counts;
    for (const Move& move : all) {
        if (fault_ == Fault::slow && counts.size() % 2 == 0) (void)count_after(move, depth - 1);
        counts.emplace_back(move, count_after(move, depth - 1));
    }
    return counts;
}

inline MoveList FaultyGame::moves() {
    MoveList all = fault_ == Fault::doubled_paths ? generator_.legal_paths(position_)
                                                  : generator_.legal_moves(position_);
    std::erase_if(all, [&](const Move& move) { return is_lost(move); });
    add_wrong_moves(all);
    if (ghost_ && ghost_->piece.belongs_to(position_.side())) add_ghost_castling(all);
    if (std::any_of(all.begin(), all.end(), [](const Move& move) { return move.promotes; })) {
        if (on_promotion) on_promotion();
    }
    return all;
}

inline void FaultyGame::add_wrong_moves(MoveList& moves) {
    const Colour side = position_.side();
    const auto is_allowed = [&](const RefusedMove& refused) {
        if (fault_ == Fault::castling_through_check)
            return refused.reason.starts_with("castles through");
        if (fault_ == Fault::ignored_checks) return true;
        const Move& move = refused.move;
        const SquareSet checkers = generator_.referee().checkers(position_, side);
        return position_.rules().royals[side].contains(move.piece) && checkers.size() == 2 &&
               checkers.contains(move.to) && generator_.referee().after(position_, move, [&] {
                   // Only the other checker, from behind the king's old square, takes it now.
                   position_.put(move.from, Piece::wall());
                   return !generator_.referee().in_check(position_, side);
               });
    };
    if (fault_ == Fault::ignored_checks || fault_ == Fault::castling_through_check ||
        fault_ == Fault::checker_as_shield) {
        for (const RefusedMove& refused : generator_.refused_moves(position_)) {
            if (is_allowed(refused)) moves.push_back(refused.move);
        }
    }
    if (fault_ != Fault::capturing_leap) return;
    for (const Square from : position_.gates() & position_.squares(side)) {
        const Piece piece = position_.at(from);
        const Square to = position_.board().step(from, {0, side == white ? 2 : -2});
        if (!position_.rules().royals[side].contains(piece) &&
            position_.at(to).belongs_to(opponent(side))) {
            MoveList leap{{from, to, piece, piece, position_.at(to)}};
            generator_.referee().filter(position_, leap);
            moves.insert(moves.end(), leap.begin(), leap.end());
        }
    }
}

inline bool FaultyGame::is_in_check_without(Square square) {
    const Experiment experiment(position_);
    position_.remove(square);
    return generator_.in_check(position_);
}

inline bool FaultyGame::looks_like_drop_mate(const Move& drop) {
    return generator_.referee().after(position_, drop, [&] {
        if (!generator_.in_check(position_)) return false;
        const Colour enemy = position_.side();
        return std::ranges::all_of(generator_.legal_moves(position_), [&](const Move& answer) {
            return answer.to != drop.to && generator_.referee().after(position_, answer, [&] {
                position_.remove(drop.to);
                return generator_.referee().in_check(position_, enemy);
            });
        });
    });
}

inline std::size_t FaultyGame::key() const {
    const std::vector<std::string> fields = words(write_plain_fen(position_));
    return std::hash<std::string>()(joined({fields.begin(), fields.begin() + 4}, " ")) ^ key_error_;
}

inline bool FaultyGame::is_lost(const Move& move) {
    const Rules& rules = position_.rules();
    switch (fault_) {
        case Fault::lost_en_passant:
            return move.kind == MoveKind::en_passant;
        case Fault::lost_promotion:
            return move.promotes &&
                   (spell(position_, move).ends_with('n') || spell(position_, move).ends_with('+'));
        case Fault::lost_promotions:
            return move.promotes &&
                   (spell(position_, move).ends_with('r') || spell(position_, move).ends_with('b'));
        case Fault::lost_double_step:
            return move.opens_en_passant;
        case Fault::lost_step_forward:
            return rules.royals[position_.side()].contains(move.piece) &&
                   rules.board.offset(move.from, move.to) ==
                       Offset{0, position_.side() == white ? 1 : -1};
        case Fault::pinned_en_passant:
            return move.kind == MoveKind::en_passant && !generator_.in_check(position_) &&
                   is_in_check_without(move.from);
        case Fault::blocking_en_passant:
            return move.kind == MoveKind::en_passant && generator_.in_check(position_) &&
                   is_in_check_without(move.victims().back());
        case Fault::attacked_partner:
            return move.kind == MoveKind::castling &&
                   generator_.referee().geometry().attacked(position_, move.partner);
        case Fault::king_on_b_file:
            return move.kind == MoveKind::castling && rules.board.file_of(move.from) == 1 &&
                   move.partner < move.from;
        case Fault::hasty_drop_mate:
            return move.kind == MoveKind::drop && lower_case(rules.symbol(move.piece)) == "p" &&
                   looks_like_drop_mate(move);
        default:
            return false;
    }
}

inline void FaultyGame::add_ghost_castling(MoveList& moves) {
    if (generator_.in_check(position_)) return;
    const Ghost ghost = ghost_.value();
    position_.begin_changes();
    raise(ghost);
    for (const Move& move : generator_.legal_moves(position_)) {
        if (move.kind == MoveKind::castling && move.partner == ghost.square) moves.push_back(move);
    }
    position_.undo();
}

inline void FaultyGame::raise(const Ghost& ghost) {
    position_.put(ghost.square, ghost.piece, castling_mark);
    position_.set_marks(ghost.king, castling_mark);
}

/// Leaves two groups of changes to be undone.
inline void FaultyGame::make(const Move& move) {
    position_.begin_changes();
    if (ghost_ && move.kind == MoveKind::castling && move.partner == ghost_->square) raise(*ghost_);
    if (ghost_ && move.from == ghost_->king) ghost_.reset();
    if (fault_ == Fault::undying_castling && position_.castlers().contains(move.to) &&
        move.captures()) {
        const Colour owner = move.taken.colour();
        const Square king = position_.squares(owner, position_.rules().royals[owner]).first();
        ghost_ = {move.to, move.taken, king};
    }
    generator_.play(position_, move);
    if (fault_ == Fault::unmarked_en_passant) position_.clear_en_passant();
    if (fault_ == Fault::stale_key && move.captures()) key_error_ = 1;
    const auto is_a = [&](Piece piece, const char* letter) {
        return piece.belongs_to(opponent(position_.side())) &&
               lower_case(position_.rules().symbol(piece)) == letter;
    };
    if (fault_ == Fault::second_king && is_a(move.piece, "k")) {
        for (const Square square : position_.castlers() & position_.squares(move.piece.colour()))
            position_.unmark(square, castling_mark);
    }
    if (fault_ == Fault::dropped_partner && move.kind == MoveKind::drop && is_a(move.piece, "r")) {
        const Square king =
            position_.squares(move.piece.colour(), position_.rules().royals[move.piece.colour()])
                .first();
        if (position_.castlers().contains(king) && (move.to == king - 4 || move.to == king + 3))
            position_.mark(move.to, castling_mark);
    }
}

inline Count FaultyGame::count_after(const Move& move, int depth) {
    if (depth == 0) return 1;
    const std::optional<Ghost> ghost = ghost_;
    make(move);
    Count nodes = 0;
    for (const Move& reply : moves()) nodes += count_after(reply, depth - 1);
    position_.undo();
    position_.undo();
    ghost_ = ghost;
    if (fault_ == Fault::bad_unmake && move.kind == MoveKind::en_passant) {
        position_.remove(move.victims().back());
        position_.clear_en_passant();
    }
    return nodes;
}

}  // namespace legwork::planted
