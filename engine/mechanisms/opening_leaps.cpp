#include "engine/legs/walker.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/piece_types.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// Extra quiet moves for a piece that still has its gate: a right that FEN lists by file. A royal
/// piece cannot use them in check.
class OpeningLeaps final : public Mechanism {
public:
    OpeningLeaps(const Rules& rules, const Setting& setting)
        : Mechanism("opening_leaps", hook::add_moves | hook::after_move | hook::needs_listing,
                    Shortcuts::last_ply),
          legs_(Piece::index_limit) {
        setting.expect_keys({"pieces", "royal_loses_to"});
        spoilers_ = read_types(rules, setting, "royal_loses_to");
        for (const Setting* leap : entries_of(setting, "pieces")) {
            leap->expect_keys({"betza", "fmax"});
            for (const PieceType type : family_of(rules, read_type(rules, setting, leap->key))) {
                for (const Colour colour : colours) {
                    legs_[Piece(colour, type).index()] = read_legs(rules.board, *leap, colour).legs;
                }
            }
        }
    }

    [[nodiscard]] bool needs_listing(const Ply& ply) const override {
        return ply.position.gates().intersects(ply.position.squares(ply.side));
    }

    void add_moves(const Ply& ply, MoveList& moves) const override {
        const Position& position = ply.position;
        for (const Square from : position.gates() & position.squares(ply.side)) {
            const Piece piece = position.at(from);
            const bool royal = position.rules().royals[ply.side].contains(piece);
            if (royal && ply.referee.in_check(position, ply.side)) continue;
            walk_legs(
                position.board(), legs_[piece.index()], {from, ply.side, true},
                [&](Square square) {
                    return position.at(square).is_none() ? may::move : Rights{0};
                },
                [&](const Walk& walk) {
                    moves.push_back({from, walk.to, piece, position.rules().after_move(piece)});
                });
        }
    }

    /// The royal piece loses its leap when a spoiler moves onto its rank or file.
    void after_move(const Ply& ply, const Move& move) const override {
        Position& position = ply.position;
        if (!spoilers_[ply.side].contains(move.piece)) return;
        const Colour enemy = opponent(ply.side);
        for (const Square royal :
             position.gates() & position.squares(enemy, position.rules().royals[enemy])) {
            const Offset apart = position.board().offset(move.to, royal);
            if (apart.files == 0 || apart.ranks == 0) position.unmark(royal, gate_mark);
        }
    }

private:
    std::vector<std::vector<Leg>> legs_;  // by piece
    ByColour<TypeSet> spoilers_;
};

}  // namespace

MechanismPointer read_opening_leaps(const Rules& rules, const Setting& setting) {
    return std::make_shared<OpeningLeaps>(rules, setting);
}

}  // namespace legwork
