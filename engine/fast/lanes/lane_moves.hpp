#pragma once

#include "engine/fast/lanes/drop_mate_lanes.hpp"
#include "engine/fast/lanes/royal_guard.hpp"

namespace legwork::fast {

/// Finds every legal move of a batch, with the lanes in which it is one.
///
/// A sink has `add(lanes, describe)`, where `describe()` gives the `LaneMove`. The lanes may be
/// none, and a move may come several times, with lanes that do not overlap.
template <class Word>
class LaneMoves {
public:
    LaneMoves(Batch<Word>& batch, Threats<Word>& threats)
        : batch_(batch), tables_(batch.tables), guard_(batch, threats) {}

    /// Returns the lanes that need the referee, for which the sink's moves mean nothing.
    template <class Sink>
    [[nodiscard]] Word find(Sink& sink) {
        doubtful_ = Word::none();
        count_pieces();
        guard_.find_checks_and_pins();
        add_plain_moves(sink);
        add_royal_moves(sink);
        for (const Opening& opening : batch_.openings) add_en_passant(opening, sink);
        if (tables_.kernel.has_drops) {
            for (const PieceType type : batch_.types_in_hand() | tables_.kernel.endless_drops)
                add_drops(type, sink);
        }
        if (tables_.kernel.passing[batch_.side] == PassRule::always) add_pass(sink);
        return doubtful_;
    }

private:
    /// Finds where each royal piece is guarded, and each promotion within its limit.
    LEGWORK_INLINE void count_pieces() {
        guard_.clear();
        for (const Mover& royal : batch_.royals) {
            const Word lanes = batch_.lanes_of(royal);
            if (!lanes.any()) continue;
            const bool always = royal.piece->royalty == Royalty::always;
            guard_.add(royal, lanes, always ? lanes : lanes - spared(royal.piece->piece));
        }
        for (const PieceType type : tables_.limited_choices[batch_.side]) {
            const PromotionLimit& limit =
                tables_.kernel.pieces[Piece(batch_.side, type).index()].limit;
            const Word reached = at_least(limit.most, limit.family);
            batch_.words()[word::at_limit + type] = reached;
            batch_.words()[word::below_limit + type] = ~reached;
        }
    }

    /// The lanes in which a royal piece has enough spares to be left attacked.
    [[nodiscard]] Word spared(Piece royal) {
        const std::size_t needed = tables_.rules.of(royal).spare_royals + 2;
        if (needed > batch_.royals.size()) return Word::none();
        return at_least(needed, tables_.rules.types[royal.type()].spares);
    }

    /// The lanes that have so many own pieces of those types, on one file or on any.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word at_least(std::size_t number, TypeSet types,
                                                     std::optional<int> file = std::nullopt) {
        tallies_.assign(1, Word::all());
        batch_.for_each_own_piece([&](const Mover& own) {
            if (!types.contains(own.piece->piece.type())) return;
            if (file && tables_.rules.board.file_of(own.square) != *file) return;
            if (tallies_.size() <= number) tallies_.push_back(Word::none());
            for (std::size_t reached = tallies_.size() - 1; reached > 0; --reached)
                tallies_[reached] |= tallies_[reached - 1] & batch_.words()[own.word];
        });
        return number < tallies_.size() ? tallies_[number] : Word::none();
    }

    /// Calls `visit(landing, lanes)` with the lanes in which each move's path is open.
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

    [[nodiscard]] LEGWORK_INLINE static LaneMove move_of(const Mover& mover, const Landing& landing,
                                                         Square en_passant_victim = no_square) {
        LaneMove made{{mover.square, landing.to, mover.piece->piece, landing.arrives}};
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

    /// For lanes in which the check mask settles what is legal.
    template <class Sink>
    LEGWORK_INLINE static void add_masked(const Word* words, const Mover& mover,
                                          const StepTree& tree, const Word& lanes, Sink& sink) {
        walk(words, tree, lanes,
             [&](const Landing& landing, const Word& open) LEGWORK_INLINE_LAMBDA {
                 sink.add(open & words[word::check_mask + landing.to],
                          [&] { return move_of(mover, landing); });
             });
    }

    /// Nearly all moves are counted here. The first loop calls nothing, so that it keeps its
    /// values in registers.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_plain_moves(Sink& sink) {
        const Word* const words = batch_.words();
        const Word live = batch_.live;
        const Marks gates = tables_.kernel.gating ? gate_mark : 0;
        const auto unsettled = [&](const Mover& mover) LEGWORK_INLINE_LAMBDA {
            return (mover.marks & gates) != 0 ? live : guard_.unsettled(*mover.piece, mover.square);
        };
        unfinished_.shrink_to(0);
        Sink local = sink;
        for (const Mover& mover : batch_.movers) {
            const Word lanes = words[mover.word] & live;
            const Word judged = unsettled(mover);
            add_masked(words, mover, mover.trees->plain, lanes - judged, local);
            if (lanes.meets(judged) || mover.trees->has_rare_moves)
                unfinished_.emplace_back(&mover);
        }
        sink = local;
        for (const Mover* mover : unfinished_) {
            const Word lanes = words[mover->word] & live;
            if (const Word judged = lanes & unsettled(*mover); judged.any())
                add_judged(*mover, mover->trees->plain, judged, sink);
            add_rare_moves(*mover, lanes, sink);
        }
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_royal_moves(Sink& sink) {
        const Marks gates = tables_.kernel.gating ? gate_mark : 0;
        const auto mapped = [&](const Mover& royal) LEGWORK_INLINE_LAMBDA {
            return (royal.marks & gates) != 0 ? Word::none()
                                              : batch_.lanes_of(royal) & guard_.lone();
        };
        guard_.with_lone_royals_lifted([&]() LEGWORK_INLINE_LAMBDA {
            for (const Mover& royal : batch_.royals) {
                const Word lanes = mapped(royal);
                if (!lanes.any()) continue;
                walk(batch_.words(), royal.trees->plain, lanes,
                     [&](const Landing& landing, const Word& open) LEGWORK_INLINE_LAMBDA {
                         if (open.any())
                             sink.add(open - guard_.attacked(landing.to),
                                      [&] { return move_of(royal, landing); });
                     });
            }
        });
        for (const Mover& royal : batch_.royals) {
            const Word lanes = batch_.lanes_of(royal);
            if (const Word judged = lanes - mapped(royal); judged.any())
                add_judged(royal, royal.trees->plain, judged, sink);
            if (royal.trees->has_rare_moves && lanes.any()) add_rare_moves(royal, lanes, sink);
        }
    }

    /// Judges each move on its own. With an `opening`, the tree is that of en passant.
    template <class Sink>
    LEGWORK_NEVER_INLINE void add_judged(const Mover& mover, const StepTree& tree,
                                         const Word& among, Sink& sink,
                                         const Opening* opening = nullptr) {
        const Square victim = opening != nullptr ? opening->victim : no_square;
        const bool is_plain = &tree == &mover.trees->plain;
        const bool gates = (mover.marks & gate_mark) != 0 && tables_.kernel.gating;
        const auto visit = [&](const Landing& landing, Word lanes) LEGWORK_INLINE_LAMBDA {
            if (!lanes.any() || (opening != nullptr && landing.to != opening->passed)) return;
            lanes = is_plain
                        ? lanes - guard_.exposing(mover.square, landing.to, landing.arrives, lanes)
                        : legal_lanes(mover, landing, victim, lanes);
            sink.add(lanes, [&] { return move_of(mover, landing, victim); });
            if (gates) add_gatings(mover.square, lanes, move_of(mover, landing, victim), sink);
        };
        walk(batch_.words(), tree, among, visit);
    }

    [[nodiscard]] LEGWORK_NEVER_INLINE Word legal_lanes(const Mover& mover, const Landing& landing,
                                                        Square en_passant_victim, Word lanes) {
        const MoveDetails& details = mover.piece->trees.details[landing.details];
        for (const std::vector<WordIndex>& twin : details.twins) {
            Word open = lanes;
            for (const WordIndex test : twin) open &= batch_.words()[test];
            lanes -= open;
        }
        if (details.needs_referee) doubtful_ |= lanes;
        if (!lanes.any() || details.needs_referee) return lanes;
        if (!details.crossed.empty()) doubtful_ |= lanes - guard_.lone();
        for (const Square crossed : details.crossed)
            lanes -= guard_.exposing(mover.square, crossed, mover.piece->piece, lanes);
        if (details.trades) return lanes - barred_trade(move_of(mover, landing));
        if (details.crowns)
            return lanes - barred_crowning(move_of(mover, landing, en_passant_victim), lanes);
        if (batch_.royals.size() == 0) return lanes;
        const bool has_victims = !details.victims.empty() || en_passant_victim != no_square;
        // Where captures explode, a landing is either on a vacant square or on an enemy.
        const bool blast = !tables_.blasts.empty() &&
                           (has_victims || (landing.to != mover.square &&
                                            landing.word != word::of(plane::vacant, landing.to)));
        bool is_as_plain = !blast && landing.to != mover.square;
        const auto take = [&](Square victim) LEGWORK_INLINE_LAMBDA {
            is_as_plain =
                is_as_plain && !guard_.bears_on_check(victim, mover.square, landing.to, lanes);
        };
        for (const Square victim : details.victims) take(victim);
        if (en_passant_victim != no_square) take(en_passant_victim);
        if (is_as_plain)
            return lanes - guard_.exposing(mover.square, landing.to, landing.arrives, lanes);
        return lanes - guard_.exposing(move_of(mover, landing, en_passant_victim), blast, lanes);
    }

    /// An unworthy piece taken on the way still defends, and also uncovers other defenders.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word barred_trade(LaneMove trade) {
        Word barred = guard_.answered(trade);
        Word worthy = Word::none();
        for (const Square victim : trade.move.victims())
            worthy |= batch_.at(tables_.worthy[batch_.side], victim);
        trade.move.victim_count = 0;
        trade.move.arrives = trade.move.piece;
        return (barred | guard_.answered(trade)) - worthy;
    }

    /// A piece that is chosen as a promotion is a spare at once; one that is turned over is none
    /// until the next turn.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word barred_crowning(const LaneMove& made,
                                                            const Word& lanes) {
        const PieceRules& crowned = tables_.rules.of(made.move.arrives);
        const TypeRules& type = tables_.rules.types[made.move.arrives.type()];
        const Word spare = crowned.royalty == Royalty::always
                               ? Word::none()
                               : at_least(crowned.spare_royals + 1, type.spares);
        return guard_.exposing_by_crowning(made, lanes, ~spare,
                                           type.symbol[0] == '+' ? Word::none() : spare);
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_gatings(Square gate, const Word& lanes, LaneMove gating,
                                          Sink& sink) {
        if (gating.move.arrives_on(gate)) return;
        gating.move.placed_on = gate;
        for (const PieceType type : batch_.types_in_hand()) {
            gating.move.placed = {batch_.side, type};
            if (tables_.kernel.pieces[gating.move.placed.index()].gating_zone.contains(gate))
                sink.add(lanes & batch_.holding(type), [&] { return gating; });
        }
    }

    template <class Sink>
    LEGWORK_INLINE void add_rare_moves(const Mover& mover, const Word& lanes, Sink& sink) {
        if (!mover.trees->special.empty()) add_judged(mover, mover.trees->special, lanes, sink);
        if ((mover.marks & gate_mark) != 0 && !mover.trees->opening_leaps.empty())
            add_judged(mover, mover.trees->opening_leaps, may_leap(mover), sink);
        if ((mover.marks & castling_mark) == 0 || mover.piece->castlings.empty()) return;
        for (const Mover* partner : batch_.castlers) {
            if (partner->square != mover.square) add_castlings(mover, *partner, sink);
        }
    }

    [[nodiscard]] Word may_leap(const Mover& mover) {
        Word lanes = batch_.lanes_of(mover);
        if (mover.piece->royalty == Royalty::none) return lanes;
        for (const auto& [column, square] : batch_.spoilers) {
            const Offset apart = tables_.rules.board.offset(square, mover.square);
            if (apart.files == 0 || apart.ranks == 0) lanes -= Word::in_every_quarter(column);
        }
        return lanes - guard_.in_check();
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_castlings(const Mover& king, const Mover& partner, Sink& sink) {
        const int files = tables_.rules.board.files;
        const int left_end = tables_.kernel.castling_rank[batch_.side] * files;
        for (const CastlingWay& way :
             king.piece->castlings[(king.square - left_end) * files + partner.square - left_end]) {
            Word lanes = batch_.lanes_of(king) & batch_.lanes_of(partner);
            for (const WordIndex vacant : way.crossed) lanes &= batch_.words()[vacant];
            if (!lanes.any() ||
                !tables_.kernel.castling_partners[batch_.side].contains(partner.piece->piece))
                continue;
            const LaneMove castling{way.move, tables_.rules.after_move(partner.piece->piece)};
            lanes -= guard_.barring(castling, way.entangling_origins, lanes, doubtful_);
            sink.add(lanes, [&] { return castling; });
            if (!tables_.kernel.gating) continue;
            if ((king.marks & gate_mark) != 0) add_gatings(king.square, lanes, castling, sink);
            if ((partner.marks & gate_mark) != 0 && tables_.kernel.gates_behind_partner)
                add_gatings(partner.square, lanes, castling, sink);
        }
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_en_passant(const Opening& opening, Sink& sink) {
        const WideBits& origins = tables_.en_passant_origins[batch_.side][opening.passed];
        const Word column = Word::in_every_quarter(opening.column);
        batch_.for_each_own_piece([&](const Mover& taker) {
            if (!origins.has(taker.square) || taker.trees->en_passant.empty()) return;
            const Word lanes = batch_.lanes_of(taker) & column;
            if (lanes.any() &&
                !tables_.rules.of(taker.piece->piece).cannot_capture.contains(opening.piece))
                add_judged(taker, taker.trees->en_passant, lanes, sink, &opening);
        });
    }

    template <class Sink>
    LEGWORK_NEVER_INLINE void add_drops(PieceType type, Sink& sink) {
        const KernelRules& kernel = tables_.kernel;
        const LanePiece& held = tables_.of({batch_.side, type});
        const DropRule& rule = kernel.pieces[held.piece.index()].drop;
        const Word lanes =
            kernel.endless_drops.contains(type) ? batch_.live : batch_.live & batch_.holding(type);
        if (rule.per_file != DropRule::unlimited) find_files_with_room(rule);
        const Mover mover{&held, &held.trees.from_hand, word::all, no_square, 0};
        const Word judged = guard_.unsettled(held, no_square) & lanes;
        Sink local = sink;
        add_masked(batch_.words(), mover, mover.trees->plain, lanes - judged, local);
        sink = local;
        if (judged.any()) add_judged(mover, mover.trees->plain, judged, sink);
        for (const Piece face : {held.piece, rule.other_face}) {
            if (kernel.no_drop_mate[batch_.side].contains(face)) doubt_mates(face, rule, lanes);
        }
    }

    void find_files_with_room(const DropRule& rule) {
        const Board& board = tables_.rules.board;
        Word* const has_room = batch_.words() + word::file_has_room;
        for (int file = 0; file < board.files; ++file)
            has_room[file] =
                rule.per_file == 1 ? Word::all() : ~at_least(rule.per_file, rule.counted, file);
        if (rule.per_file != 1) return;
        batch_.for_each_own_piece([&](const Mover& own) {
            if (rule.counted.contains(own.piece->piece.type()))
                has_room[board.file_of(own.square)] -= batch_.words()[own.word];
        });
    }

    void doubt_mates(Piece face, const DropRule& rule, const Word& holding) {
        const LanePiece& dropped = tables_.of(face);
        WideBits checking{};
        for (const Enemy& royal : batch_.enemy_royals)
            checking |= dropped.attacks.origins[royal.square];
        for (const Square square : checking& WideBits::from(rule.zone)) {
            Word lanes = holding & batch_.at(plane::vacant, square);
            if (rule.per_file != DropRule::unlimited)
                lanes &= batch_.words()[word::file_has_room + tables_.rules.board.file_of(square)];
            if (lanes.any())
                doubtful_ |= EscapeProof<Word>(batch_).may_mate(dropped, square, lanes);
        }
    }

    template <class Sink>
    void add_pass(Sink& sink) {
        Word has_pieces = Word::none();
        batch_.for_each_own_piece([&](const Mover& own) { has_pieces |= batch_.lanes_of(own); });
        sink.add(has_pieces - guard_.in_check(), [] { return LaneMove{{.kind = MoveKind::pass}}; });
    }

    Batch<Word>& batch_;
    const LaneTables& tables_;
    RoyalGuard<Word> guard_;
    FixedList<const Mover*, max_fast_squares + max_arrivals> unfinished_;
    std::vector<Word> tallies_;  // the lanes that have at least 0, 1, 2... pieces
    Word doubtful_;
};

}  // namespace legwork::fast
