// The mutants that wrap the right generator, and list or make some moves wrongly.

#include <algorithm>

#include "analysis/mutants/mutant.hpp"
#include "engine/mechanisms/castling.hpp"

namespace legwork {
namespace {

/// Castling rights as most engines keep them: by square. legwork itself marks the pieces instead.
struct BelievedRights {
    SquareSet kings;
    SquareSet partners;
};

class MoveBugMutant final : public Mutant {
public:
    MoveBugMutant(Generator generator, MoveBug bug)
        : Mutant(bug.names),
          generator_(std::move(generator)),
          castling_(generator_.rules()->mechanism<Castling>()),
          bug_(std::move(bug)) {}

    [[nodiscard]] std::optional<Count> count(const Position& root, const MoveList& line, int depth,
                                             StopToken stop) const override {
        Position position = root;
        const std::optional<BelievedRights> rights = follow(position, line);
        return rights ? std::optional(count_below(position, *rights, depth, stop)) : std::nullopt;
    }

    [[nodiscard]] std::optional<MoveTexts> moves(const Position& root,
                                                 const MoveList& line) const override {
        Position position = root;
        const std::optional<BelievedRights> rights = follow(position, line);
        if (!rights) return std::nullopt;
        return texts_of(position, moves_in(position, *rights));
    }

    [[nodiscard]] int distinguishing_depth(Position& position) const override {
        const auto is_affected = [&](const Move& move) { return bug_.affects(position, move); };
        return may_differ(position) &&
                       std::ranges::any_of(generator_.legal_moves(position), is_affected)
                   ? bug_.depth
                   : 0;
    }

    [[nodiscard]] bool may_differ(const Position& root) const override {
        return !bug_.needs_rights || !root.castlers().empty();
    }

private:
    [[nodiscard]] std::optional<BelievedRights> follow(Position& position,
                                                       const MoveList& line) const {
        if (bug_.ignores_fen_en_passant) position.clear_en_passant();
        BelievedRights rights;
        for (const Square square : position.castlers()) {
            const Piece piece = position.at(square);
            (castling_->kings(piece.colour()).contains(piece) ? rights.kings : rights.partners)
                .insert(square);
        }
        for (const Move& move : line) {
            if (std::ranges::count(moves_in(position, rights), move) == 0) return std::nullopt;
            rights = play(position, move, rights);
        }
        return rights;
    }

    [[nodiscard]] bool holds_partner(const Position& position, Square square, Colour colour) const {
        return position.at(square).belongs_to(colour) &&
               castling_->partners(colour).contains(position.at(square));
    }

    [[nodiscard]] bool is_on_own_rank(Square square, Colour colour) const {
        return generator_.rules()->board.rank_of(square) == castling_->rank(colour);
    }

    [[nodiscard]] MoveList moves_in(Position& position, const BelievedRights& rights) const {
        MoveList moves = generator_.legal_moves(position);
        const Colour side = position.side();
        if (bug_.wrong_situation) {
            for (const auto& [move, situation] : survey(generator_, position)) {
                if (situation != bug_.wrong_situation) continue;
                std::erase(moves, move);
                if (!situation.is_legal()) moves.push_back(move);
            }
        }
        if (!bug_.ignores_missing_partner) return moves;
        MoveList routes;
        for (const Square king : rights.kings& position.castlers() & position.squares(side)) {
            for (const Square square : rights.partners) {
                if (is_on_own_rank(square, side) && !holds_partner(position, square, side))
                    castling_->add_routes(position.rules(), position.at(king), king, square,
                                          routes);
            }
        }
        std::ranges::copy_if(routes, std::back_inserter(moves),
                             [&](const Move& route) { return is_open(position, route); });
        return moves;
    }

    [[nodiscard]] bool is_open(Position& position, const Move& route) const {
        if (!(Castling::crossed_squares(route) - position.vacant()).empty() ||
            route.to == route.partner || route.partner_to() == route.partner)
            return false;
        for (Square square = std::min(route.from, route.to);
             square <= std::max(route.from, route.to); ++square) {
            const Experiment experiment(position);
            position.remove(route.from);
            position.put(square, route.piece);
            if (generator_.in_check(position)) return false;
        }
        return true;
    }

    BelievedRights play(Position& position, const Move& move, BelievedRights rights) const {
        const Colour side = position.side();
        const bool is_affected = bug_.affects(position, move);
        if (move.kind == MoveKind::castling && !holds_partner(position, move.partner, side)) {
            generator_.play(position, {move.from, move.to, move.piece, move.arrives});
            position.put(move.partner_to(), {side, *castling_->partners(side)});
        } else {
            generator_.play(position, move);
        }
        if (bug_.keeps_rights) follow_rights(position, move, is_affected, rights);
        if (is_affected && bug_.corrupt) bug_.corrupt(position, move);
        return rights;
    }

    /// Ends the rights of the squares that the move has changed, unless the bug affects the move. A
    /// right that remains passes to any suitable piece on its square.
    void follow_rights(Position& position, const Move& move, bool is_affected,
                       BelievedRights& rights) const {
        SquareSet lost;
        for (const Position::Change& change : position.latest_changes()) {
            const bool has_left = change.square != no_square &&
                                  (change.marks & castling_mark) != 0 &&
                                  position.at(change.square) != change.piece;
            if (has_left) lost.insert(change.square);
        }
        if (move.kind == MoveKind::castling) lost.insert(move.from);
        if (!is_affected || move.kind == MoveKind::castling) {
            rights.kings -= lost;
            rights.partners -= lost;
        }
        for (const Square square : (rights.kings | rights.partners) - position.castlers()) {
            const Piece piece = position.at(square);
            if (!piece.is_piece() || !is_on_own_rank(square, piece.colour())) continue;
            if (rights.kings.contains(square) ? castling_->kings(piece.colour()).contains(piece)
                                              : holds_partner(position, square, piece.colour()))
                position.mark(square, castling_mark);
        }
    }

    [[nodiscard]] Count count_below(Position& position, const BelievedRights& rights, int depth,
                                    StopToken stop) const {
        stop.throw_if_requested();
        const MoveList moves = moves_in(position, rights);
        if (depth == 1) return moves.size();
        Count nodes = 0;
        for (const Move& move : moves) {
            nodes += count_below(position, play(position, move, rights), depth - 1, stop);
            position.undo();
        }
        return nodes;
    }

    Generator generator_;
    const Castling* castling_;
    MoveBug bug_;
};

}  // namespace

std::shared_ptr<const Mutant> mutant_with(const Generator& generator, MoveBug bug) {
    return std::make_shared<MoveBugMutant>(generator, std::move(bug));
}

std::shared_ptr<const Mutant> situation_mutant(const Generator& generator,
                                               const Situation& situation) {
    const Rules& rules = *generator.rules();
    return mutant_with(generator,
                       {.names = {mistake_in(situation, rules), situation_name(situation, rules)},
                        .affects = [](const Position&, const Move&) { return true; },
                        .depth = 1,
                        .wrong_situation = situation});
}

}  // namespace legwork
