#include <algorithm>

#include "analysis/mutants/mutant.hpp"
#include "analysis/mutants/slips.hpp"
#include "engine/mechanisms/castling.hpp"
#include "legwork/perft.hpp"

namespace legwork::inline analysis {
namespace {

/// The squares on which a mutant believes castling rights to be, where legwork marks the pieces.
struct BelievedRights {
    SquareSet kings;
    SquareSet partners;
};

class StateMutant final : public Mutant {
public:
    StateMutant(std::string name, Generator generator, Slip slip)
        : Mutant(std::move(name)),
          generator_(std::move(generator)),
          castling_(generator_.rules()->mechanism<Castling>()),
          slip_(std::move(slip)) {}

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

    [[nodiscard]] int telling_depth(Position& position) const override {
        const auto strikes = [&](const Move& move) { return slip_.strikes(position, move); };
        return may_differ(position) &&
                       std::ranges::any_of(generator_.legal_moves(position), strikes)
                   ? slip_.depth
                   : 0;
    }

    [[nodiscard]] bool may_differ(const Position& root) const override {
        return !slip_.needs_rights || !root.castlers().empty();
    }

private:
    [[nodiscard]] std::optional<BelievedRights> follow(Position& position,
                                                       const MoveList& line) const {
        if (slip_.misreads_en_passant) position.clear_en_passant();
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
        if (!slip_.castles_with_ghosts) return moves;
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
        const bool strikes = slip_.strikes(position, move);
        if (move.kind == MoveKind::castling && !holds_partner(position, move.partner, side)) {
            generator_.play(position, {move.from, move.to, move.piece, move.arrives});
            position.put(move.partner_to(), {side, *castling_->partners(side)});
        } else {
            generator_.play(position, move);
        }
        if (slip_.keeps_rights) follow_rights(position, move, strikes, rights);
        if (strikes && slip_.spoil) slip_.spoil(position, move);
        return rights;
    }

    /// As an engine does that keeps rights by square: only a right's own loss can end it.
    void follow_rights(Position& position, const Move& move, bool strikes,
                       BelievedRights& rights) const {
        SquareSet lost;
        for (const Position::Change& change : position.latest_changes()) {
            const bool has_left = change.square != no_square &&
                                  (change.marks & castling_mark) != 0 &&
                                  position.at(change.square) != change.piece;
            if (has_left) lost.insert(change.square);
        }
        if (move.kind == MoveKind::castling) lost.insert(move.from);
        if (!strikes || move.kind == MoveKind::castling) {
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
        const MoveList moves = moves_in(position, rights);
        if (depth == 1) return moves.size();
        stop.throw_if_requested();
        Count nodes = 0;
        for (const Move& move : moves) {
            nodes += count_below(position, play(position, move, rights), depth - 1, stop);
            position.undo();
        }
        return nodes;
    }

    Generator generator_;
    const Castling* castling_;
    Slip slip_;
};

}  // namespace

Mutants state_mutants(const Generator& generator) {
    Mutants mutants;
    for (auto& [name, slip] : slips_of(generator))
        mutants.push_back(
            std::make_shared<StateMutant>(std::move(name), generator, std::move(slip)));
    return mutants;
}

}  // namespace legwork::inline analysis
