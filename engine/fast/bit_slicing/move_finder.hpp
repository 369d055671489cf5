#pragma once

#include "engine/fast/bit_slicing/drops.hpp"
#include "engine/fast/bit_slicing/special_moves.hpp"

namespace legwork::fast {

/// Finds every legal move of a batch, with the lanes in which it is legal.
///
/// The moves go to a sink, by `sink.add(lanes, describe)`. `describe()` builds the `BatchMove`, so
/// a sink that only counts pays nothing for it. `lanes` may be empty, and one move may come several
/// times, with lanes that do not overlap.
template <class Word>
class MoveFinder {
public:
    MoveFinder(Batch<Word>& batch, Threats<Word>& threats, LaneRules<Word>& lane_rules)
        : safety_(batch, threats, lane_rules),
          batch_(batch),
          lane_rules_(lane_rules),
          tables_(batch.tables()),
          special_(batch, threats, safety_) {}

    /// Examines the batch's present rows, which `find` needs. It may leave lanes to the referee.
    void prepare() {
        apply_promotion_limits();
        safety_.find_checks_and_pins();
        if (lane_rules_.is_watching()) lane_rules_.show(safety_.may_be_in_check());
    }

    /// The moves mean nothing in the lanes that this call leaves to the referee.
    template <class Sink>
    void find(Sink& sink) {
        add_non_royal_moves(sink);
        add_royal_moves(sink);
        for (const EnPassantChance& chance : batch_.en_passant_chances())
            add_en_passant(chance, sink);
        if (tables_.kernel.has_drops) {
            for (const PieceType type : batch_.types_in_hand() | tables_.kernel.endless_drops)
                add_drops(type, sink);
        }
        if (tables_.kernel.passing[batch_.side()] == PassRule::always) add_pass(sink);
    }

private:
    /// Walks a piece's tree, and calls `visit(landing, open)` for each move with those of `lanes`
    /// in which its path is open and its destination suits.
    template <class Visit>
    LEGWORK_INLINE static void walk(const Word* words, const StepTree& tree, const Word& lanes,
                                    const Visit& visit) {
        const Step* step = tree.first;
        for (; step != tree.first_test; ++step)
            visit(step->landing, lanes & words[step->landing.word]);
        std::array<Word, max_tree_depth + 1> passing;  // by depth
        passing[0] = lanes;
        for (const Step* const end = tree.end; step != end;) {
            const Word open = passing[step->depth] & words[step->test];
            if (!open.any()) {
                step += step->size;
                continue;
            }
            passing[step->depth + 1] = open;
            visit(step->landing, open & words[step->landing.word]);
            ++step;
        }
    }

    /// Nearly all moves are found here. The first loop calls no function, so that its values stay
    /// in registers. It leaves pinned pieces and rare moves to the second.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_non_royal_moves(Sink& sink) {
        const Word* const words = batch_.words();
        const Word active = batch_.active();
        const Marks gates = tables_.kernel.gating ? gate_mark : 0;
        const auto move_by_move = [&](const OwnPiece& own) LEGWORK_INLINE_LAMBDA {
            return (own.marks & gates) != 0 ? active
                                            : safety_.beyond_check_mask(*own.piece, own.square);
        };
        unfinished_.shrink_to(0);
        Sink local = sink;
        for (const OwnPiece& own : batch_.non_royals()) {
            const Word lanes = words[own.presence] & active;
            const Word slow = move_by_move(own);
            add_by_check_mask(words, own, lanes - slow, local);
            if (lanes.meets(slow) || own.trees->has_rare_moves) unfinished_.emplace_back(&own);
        }
        sink = local;
        for (const OwnPiece* own : unfinished_) {
            const Word lanes = words[own->presence] & active;
            if (const Word slow = lanes & move_by_move(*own); slow.any())
                add_move_by_move(*own, own->trees->plain, slow, sink);
            add_rare_moves(*own, lanes, sink);
        }
    }

    template <class Sink>
    LEGWORK_INLINE static void add_by_check_mask(const Word* words, const OwnPiece& own,
                                                 const Word& lanes, Sink& sink) {
        walk(words, own.trees->plain, lanes,
             [&](const Landing& landing, const Word& open) LEGWORK_INLINE_LAMBDA {
                 sink.add(open & words[word::check_mask + landing.to],
                          [&] { return move_of(own, landing); });
             });
    }

    /// A single king may go wherever the attack map allows. Other royal pieces go move by move.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_royal_moves(Sink& sink) {
        const Marks gates = tables_.kernel.gating ? gate_mark : 0;
        const auto by_attack_map = [&](const OwnPiece& royal) LEGWORK_INLINE_LAMBDA {
            return (royal.marks & gates) != 0 ? Word::none()
                                              : batch_.lanes_of(royal) & safety_.single_king();
        };
        safety_.with_single_kings_lifted([&]() LEGWORK_INLINE_LAMBDA {
            for (const OwnPiece& king : batch_.royals()) {
                const Word lanes = by_attack_map(king);
                if (!lanes.any()) continue;
                walk(batch_.words(), king.trees->plain, lanes,
                     [&](const Landing& landing, const Word& open) LEGWORK_INLINE_LAMBDA {
                         if (open.any())
                             sink.add(open - safety_.attacked(landing.to),
                                      [&] { return move_of(king, landing); });
                     });
            }
        });
        for (const OwnPiece& royal : batch_.royals()) {
            const Word lanes = batch_.lanes_of(royal);
            if (const Word slow = lanes - by_attack_map(royal); slow.any())
                add_move_by_move(royal, royal.trees->plain, slow, sink);
            if (royal.trees->has_rare_moves && lanes.any()) add_rare_moves(royal, lanes, sink);
        }
    }

    /// Judges each move of a tree on its own. `chance` comes with the tree of en passant captures.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_move_by_move(const OwnPiece& own, const StepTree& tree,
                                               const Word& among, Sink& sink,
                                               const EnPassantChance* chance = nullptr) {
        const Square victim = chance != nullptr ? chance->victim : no_square;
        const bool is_plain = &tree == &own.trees->plain;
        const bool gates = (own.marks & gate_mark) != 0 && tables_.kernel.gating;
        const auto visit = [&](const Landing& landing, Word lanes) LEGWORK_INLINE_LAMBDA {
            if (!lanes.any() || (chance != nullptr && landing.to != chance->passed)) return;
            lanes = is_plain
                        ? lanes - safety_.illegal(own.square, landing.to, landing.arrives, lanes)
                        : special_.legal(own, landing, victim, lanes);
            sink.add(lanes, [&] { return move_of(own, landing, victim); });
            if (gates) add_gatings(own.square, lanes, move_of(own, landing, victim), sink);
        };
        walk(batch_.words(), tree, among, visit);
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_en_passant(const EnPassantChance& chance, Sink& sink) {
        const WideBits& origins = tables_.common.en_passant_origins[batch_.side()][chance.passed];
        const Word column = Word::in_every_quarter(chance.column);
        batch_.for_each_own_piece([&](const OwnPiece& taker) {
            if (!origins.has(taker.square) || taker.trees->en_passant.empty()) return;
            const Word lanes = batch_.lanes_of(taker) & column;
            if (lanes.any() &&
                !tables_.rules.of(taker.piece->piece).cannot_capture.contains(chance.piece))
                add_move_by_move(taker, taker.trees->en_passant, lanes, sink, &chance);
        });
    }

    template <class Sink>
    LEGWORK_INLINE void add_rare_moves(const OwnPiece& own, const Word& lanes, Sink& sink) {
        if (!own.trees->special.empty()) add_move_by_move(own, own.trees->special, lanes, sink);
        if ((own.marks & gate_mark) != 0 && !own.trees->opening_leaps.empty())
            add_move_by_move(own, own.trees->opening_leaps, may_leap(own), sink);
        if ((own.marks & castling_mark) == 0 || !tables_.common.can_castle(own.piece->piece))
            return;
        for (const OwnPiece* partner : batch_.castlers()) {
            if (partner->square != own.square) add_castlings(own, *partner, sink);
        }
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_castlings(const OwnPiece& king, const OwnPiece& partner,
                                            Sink& sink) {
        const KernelRules& kernel = tables_.kernel;
        for (const CastlingRoute& route :
             tables_.common.castlings(king.piece->piece, king.square, partner.square)) {
            Word lanes = batch_.lanes_of(king) & batch_.lanes_of(partner);
            for (const Square square : route.crossed_squares)
                lanes &= batch_.at(plane::vacant, square);
            if (!lanes.any() ||
                !kernel.castling_partners[batch_.side()].contains(partner.piece->piece))
                continue;
            const BatchMove castling{route.move, tables_.rules.after_move(partner.piece->piece)};
            lanes -= special_.illegal_castling(castling, route, lanes);
            sink.add(lanes, [&] { return castling; });
            if (!kernel.gating) continue;
            if ((king.marks & gate_mark) != 0) add_gatings(king.square, lanes, castling, sink);
            if ((partner.marks & gate_mark) != 0 && kernel.gates_behind_partner)
                add_gatings(partner.square, lanes, castling, sink);
        }
    }

    // Chess needs nothing below this line.

    /// Writes the words that the trees test before a promotion to a type of limited number.
    LEGWORK_INLINE void apply_promotion_limits() {
        for (const PieceType type : tables_.limited_promotions[batch_.side()]) {
            const PromotionLimit& limit =
                tables_.kernel.pieces[Piece(batch_.side(), type).index()].limit;
            const Word reached = batch_.at_least(limit.most, limit.family);
            batch_.derived(word::at_limit)[type] = reached;
            batch_.derived(word::below_limit)[type] = ~reached;
        }
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_drops(PieceType type, Sink& sink) {
        const KernelRules& kernel = tables_.kernel;
        const SlicedPiece& held = tables_.of({batch_.side(), type});
        const DropRule& rule = kernel.pieces[held.piece.index()].drop;
        Word lanes = batch_.active();
        if (!kernel.endless_drops.contains(type)) lanes &= batch_.holding(type);
        if (rule.per_file != DropRule::unlimited) drop_limits_.find_files_with_room(rule);
        const OwnPiece in_hand{&held, &held.trees.from_hand, word::all, no_square, 0};
        const Word slow = safety_.beyond_check_mask(held, no_square) & lanes;
        Sink local = sink;
        add_by_check_mask(batch_.words(), in_hand, lanes - slow, local);
        sink = local;
        if (slow.any()) add_move_by_move(in_hand, in_hand.trees->plain, slow, sink);
        for (const Piece face : {held.piece, rule.other_face}) {
            if (kernel.no_drop_mate[batch_.side()].contains(face))
                drop_limits_.refer_possible_mates(tables_.of(face), rule, lanes);
        }
    }

    /// Adds a legal move once more for each piece in hand that may enter on the square `gate`.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_gatings(Square gate, const Word& lanes, BatchMove gating,
                                          Sink& sink) {
        if (gating.move.arrives_on(gate)) return;
        gating.move.placed_on = gate;
        for (const PieceType type : batch_.types_in_hand()) {
            gating.move.placed = {batch_.side(), type};
            if (tables_.kernel.pieces[gating.move.placed.index()].gating_zone.contains(gate))
                sink.add(lanes & batch_.holding(type), [&] { return gating; });
        }
    }

    /// Returns the lanes in which a piece that has its gate may make an opening leap.
    [[nodiscard]] Word may_leap(const OwnPiece& own) {
        Word lanes = batch_.lanes_of(own);
        if (own.piece->royalty == Royalty::none) return lanes;
        for (const auto& [column, square] : batch_.leap_cancellers()) {
            const Offset apart = tables_.rules.board.offset(square, own.square);
            if (apart.files == 0 || apart.ranks == 0) lanes -= Word::in_every_quarter(column);
        }
        return lanes - safety_.in_check();
    }

    template <class Sink>
    void add_pass(Sink& sink) {
        Word has_pieces = Word::none();
        batch_.for_each_own_piece([&](const OwnPiece& own) { has_pieces |= batch_.lanes_of(own); });
        sink.add(has_pieces - safety_.in_check(),
                 [] { return BatchMove{{.kind = MoveKind::pass}}; });
    }

    KingSafety<Word> safety_;
    Batch<Word>& batch_;
    LaneRules<Word>& lane_rules_;
    const SliceTables& tables_;
    SpecialMoves<Word> special_;
    DropLimits<Word> drop_limits_{batch_};
    FixedList<const OwnPiece*> unfinished_;
};

}  // namespace legwork::fast
