#pragma once

#include "engine/fast/bit_slicing/leftovers.hpp"

namespace legwork::fast {

/// Builds the move that a piece makes by one landing of its tree.
[[nodiscard]] LEGWORK_INLINE BatchMove move_of(const OwnPiece& mover, const Landing& landing,
                                               Square en_passant_victim = no_square) {
    BatchMove made{{mover.square, landing.to, mover.piece->piece, landing.arrives}};
    Move& move = made.move;
    move.promotes = landing.promotes != 0;
    if (mover.square == no_square) move.kind = MoveKind::drop;
    if (landing.details != 0) {
        const MoveDetails& details = mover.piece->trees.details[landing.details];
        move.opens_en_passant = !details.passed.empty();
        made.passed = &details.passed;
        for (const Square victim : details.victims) move.add_victim(victim);
    }
    if (en_passant_victim != no_square) {
        move.kind = MoveKind::en_passant;
        move.add_victim(en_passant_victim);
    }
    return made;
}

/// Judges the moves that are not plain: castling, en passant, and those that other games add, such
/// as captures on the way, trades of lions, explosions and promotions to a royal piece.
template <class Word>
class SpecialMoves {
public:
    SpecialMoves(Batch<Word>& batch, Threats<Word>& threats, KingSafety<Word>& safety)
        : batch_(batch), tables_(batch.tables()), threats_(threats), safety_(safety) {}

    /// Returns those of `lanes`, in which the path to the landing is open, in which it makes a
    /// legal move that no earlier path has made.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word legal(const OwnPiece& mover, const Landing& landing,
                                                  Square en_passant_victim, Word lanes) {
        const MoveDetails& details = mover.piece->trees.details[landing.details];
        for (const std::vector<WordIndex>& duplicate : details.duplicates) {
            Word open = lanes;
            for (const WordIndex test : duplicate) open &= batch_[test];
            lanes -= open;
        }
        if (details.needs_referee) batch_.leave_to_referee(lanes);
        if (!lanes.any() || details.needs_referee) return lanes;
        if (!details.crossed.empty()) batch_.leave_to_referee(lanes - safety_.single_king());
        for (const Square crossed : details.crossed)
            lanes -= safety_.illegal(mover.square, crossed, mover.piece->piece, lanes);
        const auto made = [&]() LEGWORK_INLINE_LAMBDA {
            return move_of(mover, landing, en_passant_victim);
        };
        if (details.is_protected_trade || details.may_trade_on_the_way)
            lanes -= illegal_trade(move_of(mover, landing), lanes, details.is_protected_trade);
        if (details.promotes_to_royal) return lanes - illegal_promotion_to_royal(made(), lanes);
        if (batch_.royals().size() == 0) return lanes;

        const bool has_victims = !details.victims.empty() || en_passant_victim != no_square;
        const bool stays = landing.to == mover.square;
        // Where captures have side effects, a vacant square and an enemy have separate landings.
        const bool captures =
            has_victims || (!stays && landing.word != word::of(plane::vacant, landing.to));
        if (tables_.kernel.blast_survivors && captures)
            return lanes - illegal_explosion(batch_, safety_, made(), lanes);
        if (tables_.leaves_leftovers != nullptr && captures) {
            if (!has_victims) return lanes - illegal_capture(batch_, safety_, made(), lanes);
            batch_.leave_to_referee(lanes);
            return lanes;
        }
        bool is_as_plain = !stays;
        const auto remove = [&](Square victim) LEGWORK_INLINE_LAMBDA {
            is_as_plain = is_as_plain && !may_affect_check(victim, mover.square, landing.to, lanes);
        };
        for (const Square victim : details.victims) remove(victim);
        if (en_passant_victim != no_square) remove(en_passant_victim);
        return lanes - (is_as_plain
                            ? safety_.illegal(mover.square, landing.to, landing.arrives, lanes)
                            : safety_.illegal(made(), lanes, safety_.royals()));
    }

    /// Returns those of `lanes`, in which the way is free, in which castling is illegal.
    [[nodiscard]] LEGWORK_INLINE Word illegal_castling(const BatchMove& made,
                                                       const CastlingRoute& route,
                                                       const Word& lanes) {
        if (!tables_.restraints.empty()) [[unlikely]]
            return illegal_castling_under_restraints(made, lanes);
        const Move& castling = made.move;
        // In these lanes no attack on the king's way passes through the king or its partner. So the
        // attack map decides, although the king is not lifted.
        Word simple = tables_.rules.royals[batch_.side()].contains(castling.piece.type())
                          ? lanes & safety_.single_king()
                          : Word::none();
        for (const Square origin : route.x_ray_origins& batch_.enemies().squares())
            simple -= batch_.at(plane::enemy, origin);
        Word hit = safety_.checked();
        for (Square square = std::min(castling.from, castling.to);
             square <= std::max(castling.from, castling.to) && simple.any(); ++square) {
            if (square != castling.from) hit |= safety_.attacked(square);
        }
        hit &= simple;
        return (lanes - simple).any() ? hit | illegal_castling_by_threats(made, lanes - simple)
                                      : hit;
    }

private:
    using Royal = typename KingSafety<Word>::Royal;

    /// The king walks, and must be safe on each square as after a plain move there.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_castling_under_restraints(const BatchMove& made,
                                                                              const Word& lanes) {
        const Move& castling = made.move;
        for (const Royal& royal : safety_.royals()) {
            batch_.leave_to_referee(
                lanes &
                (royal.square == castling.from ? royal.lanes - royal.guarded : royal.lanes));
        }
        Word illegal = safety_.illegal(no_square, no_square, {}, lanes);
        const auto [low, high] = std::minmax(castling.from, castling.to);
        for (Square square = low + 1; square < high; ++square)
            illegal |= safety_.illegal(castling.from, square, castling.piece, lanes - illegal);
        return illegal | safety_.illegal(made, lanes - illegal, safety_.royals());
    }

    /// Variants differ on an attack that depends on the castling pieces, so the referee judges it.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_castling_by_threats(const BatchMove& made,
                                                                        const Word& lanes) {
        const Move& castling = made.move;
        const auto [low, high] = std::minmax(castling.from, castling.to);
        Word illegal = Word::none();
        Word dependent = Word::none();
        Word other_royals = Word::none();
        for (const Royal& royal : safety_.royals()) {
            other_royals |=
                royal.square == castling.from ? royal.lanes - royal.guarded : royal.lanes;
            if (royal.square == castling.partner) dependent |= royal.lanes;
            if (royal.square != castling.from || !royal.guarded.meets(lanes)) continue;
            for (Square square = low; square <= high; ++square) {
                for (const Threat& threat : threats_.on(square, Vacates::two).threats) {
                    if (!safety_.can_take(threat, royal)) continue;
                    Word open = (batch_[threat.presence] & royal.guarded) -
                                capture_is_suicide(batch_, square);
                    bool depends = false;
                    for (const AttackStop& stop : threat.stops()) {
                        const bool changes = stop.square == castling.from ||
                                             stop.square == castling.partner ||
                                             castling.arrives_on(stop.square);
                        depends |= changes;
                        if (!changes) open &= batch_[stop.word];
                    }
                    (depends ? dependent : illegal) |= open;
                }
            }
        }
        batch_.leave_to_referee((dependent & lanes) - illegal);
        if (other_royals.meets(lanes))
            illegal |= safety_.illegal(made, other_royals & lanes, safety_.royals());
        return illegal & lanes;
    }

    /// Whether removing the piece on `victim` as well could change the verdict on a plain move.
    [[nodiscard]] LEGWORK_INLINE bool may_affect_check(Square victim, Square from, Square to,
                                                       const Word& lanes) const {
        for (const Royal& royal : safety_.royals()) {
            const Square target = royal.square == from ? to : royal.square;
            if (tables_.attack_squares[batch_.side()][target].has(victim) &&
                royal.lanes.meets(lanes))
                return true;
        }
        return false;
    }

    /// Returns those of `lanes` in which a protected piece, such as a lion, may not take another:
    /// it could be recaptured, and has taken no worthy piece on the way.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_trade(BatchMove trade, Word lanes,
                                                          bool ends_on_protected) {
        Word takes_protected = ends_on_protected ? Word::all() : Word::none();
        for (const Square victim : trade.move.victims()) {
            lanes -= batch_.at(tables_.worthy[batch_.side()], victim);
            if (!ends_on_protected)
                takes_protected |= batch_.at(tables_.protected_enemy[batch_.side()], victim);
        }
        lanes &= takes_protected;
        if (!lanes.any()) return lanes;
        const Word with_victims_gone = recapturable(trade);
        if (!tables_.kernel.trades.victims_defend) return lanes & with_victims_gone;
        trade.move.victim_count = 0;
        trade.move.arrives = trade.move.piece;
        return lanes & (with_victims_gone | recapturable(trade));
    }

    /// Returns the lanes in which the enemy could take the piece that has made the move.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word recapturable(const BatchMove& made) {
        const ChangedSquares changed = safety_.changed_by(made);
        Word hit = Word::none();
        for (const Threat& threat : threats_.on(made.move.to, Vacates::any).threats) {
            if (!tables_.rules.of(threat.attacker->piece->piece)
                     .cannot_capture.contains(made.move.arrives))
                hit |= safety_.open_after(threat, changed);
        }
        return hit;
    }

    /// The new royal piece is guarded at once, unless it has spares. It is at once a spare for the
    /// others too, unless it has only turned over to its promoted face.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_promotion_to_royal(const BatchMove& made,
                                                                       const Word& lanes) {
        const Piece promoted = made.move.arrives;
        const PieceRules& own = tables_.rules.of(promoted);
        const TypeRules& type = tables_.rules.types[promoted.type()];
        const Word has_spares = own.royalty == Royalty::always
                                    ? Word::none()
                                    : batch_.at_least(own.spare_royals + 1, type.spares);
        std::vector<Royal>& royals = royals_after_promotion_;
        royals.assign(safety_.royals().begin(), safety_.royals().end());
        for (Royal& royal : royals) {
            if (!type.is_promoted_face && type.spares.contains(royal.piece->piece))
                royal.guarded -= has_spares;
        }
        royals.push_back({lanes, lanes - has_spares, &tables_.of(promoted), made.move.from});
        return safety_.illegal(made, lanes, royals);
    }

    Batch<Word>& batch_;
    const SliceTables& tables_;
    Threats<Word>& threats_;
    KingSafety<Word>& safety_;
    std::vector<Royal> royals_after_promotion_;
};

}  // namespace legwork::fast
