#pragma once

#include "engine/fast/bit_slicing/explosions.hpp"
#include "engine/fast/bit_slicing/lane_rules.hpp"
#include "engine/fast/bit_slicing/threats.hpp"

namespace legwork::fast {

/// Finds the checks and pins of a batch, and the lanes in which a move would leave a royal piece of
/// the side to move attacked.
template <class Word>
class KingSafety {
public:
    /// A royal piece of the side to move that stands on one square in some lanes.
    struct Royal {
        Word lanes;
        Word guarded;  // those of them in which it may not be left attacked
        const SlicedPiece* piece;
        Square square;
        PlaneSet planes = 0;           // those that are true of its square
        std::uint32_t first_near = 0;  // the range of its `NearThreat`s
        std::uint32_t near_end = 0;
    };

    KingSafety(Batch<Word>& batch, Threats<Word>& threats, const LaneRules<Word>& lane_rules)
        : batch_(batch), tables_(batch.tables()), threats_(threats), lane_rules_(lane_rules) {}

    /// Examines the batch's present rows, and writes its check mask. All else depends on this call.
    LEGWORK_INLINE void find_checks_and_pins() {
        list_royals();
        near_.clear();
        pinned_squares_ = {};
        near_screen_ = checked_ = twice_checked_ = Word::none();
        Word has_royal = Word::none();
        Word not_single = Word::none();
        Word has_duple = Word::none();
        Word has_safe_duple = Word::none();
        for (Royal& royal : royals_) {
            const Word near = find_near_threats(royal);
            not_single |= (has_royal & royal.lanes) | (royal.lanes - royal.guarded);
            has_royal |= royal.lanes;
            if (royal.piece->royalty != Royalty::duple) continue;
            has_duple |= royal.lanes;
            has_safe_duple |= (royal.lanes - near) | royal.guarded;
        }
        beyond_mask_ = has_duple - has_safe_duple;
        // A move may restrain an attacker without taking or blocking it.
        if (!tables_.restraints.empty()) beyond_mask_ |= checked_ | near_screen_;
        single_king_ = tables_.treats_royals_alike ? has_royal - not_single : Word::none();
        write_check_mask();
    }

    [[nodiscard]] const FixedList<Royal>& royals() const { return royals_; }
    /// Returns the lanes that have exactly one royal piece, which is guarded, as in chess.
    [[nodiscard]] LEGWORK_INLINE const Word& single_king() const { return single_king_; }
    /// Returns the lanes in which a guarded piece is attacked, restraints aside.
    [[nodiscard]] LEGWORK_INLINE const Word& checked() const { return checked_; }
    [[nodiscard]] LEGWORK_INLINE Word may_be_in_check() const { return checked_ | beyond_mask_; }
    /// Returns the lanes in which a guarded piece is attacked, or all duple pieces are.
    [[nodiscard]] Word in_check() { return illegal(no_square, no_square, {}, batch_.active()); }

    /// Returns the lanes in which the check mask does not decide the plain moves of a piece, mostly
    /// because it may be pinned. `from` is `no_square` for a drop.
    [[nodiscard]] LEGWORK_INLINE Word beyond_check_mask(const SlicedPiece& piece,
                                                        Square from) const {
        Word lanes = beyond_mask_;
        if (piece.is_special_screen) lanes |= near_screen_;
        if (from != no_square && pinned_squares_.has(from)) lanes |= pinned_[from];
        return lanes;
    }

    /// Lifts the single kings off the board while `use` runs, so that none blocks an attack on the
    /// squares behind it. `attacked` then decides all their moves, wherever each king stands.
    template <class Use>
    LEGWORK_INLINE void with_single_kings_lifted(const Use& use) {
        for (const Royal& king : royals_) {
            const PlaneSet vacant = batch_.planes_of({}) | (king.planes & 1 << plane::untouched);
            batch_.set_planes(king.square, vacant, king.lanes & single_king_);
        }
        attacks_known_ = {};
        use();
        for (const Royal& king : royals_)
            batch_.set_planes(king.square, king.planes, king.lanes & single_king_);
    }

    /// Returns the lanes in which a king would be attacked on the square. Answers are cached.
    [[nodiscard]] LEGWORK_INLINE const Word& attacked(Square square) {
        if (attacks_known_.has(square)) return attacked_[square];
        attacks_known_.insert(square);
        const auto [threats, in_every_row] = threats_.on(square, Vacates::none);
        const Word* const words = batch_.words();
        Word hit = Word::in_every_quarter(in_every_row);
        for (const Threat& threat : threats) {
            Word open = words[threat.presence];
            for (const AttackStop& stop : threat.stops()) open &= words[stop.word];
            hit |= open;
        }
        return attacked_[square] = hit - capture_is_suicide(batch_, square);
    }

    /// Returns those of `lanes` in which a plain move is illegal. `from` is `no_square` for a drop.
    [[nodiscard]] LEGWORK_INLINE Word illegal(Square from, Square to, Piece arrives, Word lanes) {
        if (!tables_.restraints.empty()) [[unlikely]]
            return illegal_under_restraints({{.from = from, .to = to, .arrives = arrives}}, lanes);
        return exposed(from, to, arrives, lanes,
                       [](const Threat& /*threat*/, const Word& open)
                           LEGWORK_INLINE_LAMBDA { return open; });
    }

    /// Returns those of `lanes` in which any kind of move leaves one of `royals` attacked. This is
    /// slower, since it tries every attack on them.
    template <class Royals>
    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal(const BatchMove& made, const Word& lanes,
                                                    const Royals& royals) {
        const ChangedSquares changed = changed_by(made);
        return illegal(made.move, lanes, royals, [&](const Threat& threat) LEGWORK_INLINE_LAMBDA {
            return lane_rules_.unrestrained(threat, made, open_after(threat, changed) & lanes);
        });
    }

    /// Does the same where `open_after_move(threat)` gives the lanes in which a threat is then
    /// open.
    template <class Royals, class OpenAfterMove>
    [[nodiscard]] LEGWORK_INLINE Word illegal(const Move& move, const Word& lanes,
                                              const Royals& royals,
                                              const OpenAfterMove& open_after_move) {
        return failing(royals, lanes,
                       [&](const Royal& royal, const Word& /*there*/) LEGWORK_INLINE_LAMBDA {
                           const Square target = royal.square == move.from ? move.to : royal.square;
                           Word hit = Word::none();
                           for (const Threat& threat : threats_.on(target, Vacates::any).threats) {
                               if (can_take(threat, royal)) hit |= open_after_move(threat);
                           }
                           return hit - capture_is_suicide(batch_, target);
                       });
    }

    [[nodiscard]] LEGWORK_INLINE ChangedSquares changed_by(const BatchMove& made) const {
        ChangedSquares changed;
        for_each_change(made, [&](const SquareChange& change) {
            changed.squares.insert(change.square);
            changed.planes[change.square] = batch_.planes_of(change.content);
        });
        return changed;
    }

    /// Returns the lanes in which the threat is open after a move that makes those changes.
    [[nodiscard]] Word open_after(const Threat& threat, const ChangedSquares& changed) const {
        if (changed.squares.has(threat.from)) return Word::none();
        return open_after(threat.stops(), changed, batch_[threat.presence]);
    }
    /// Returns those of the lanes `open` in which all the stops then let an attack pass.
    [[nodiscard]] LEGWORK_INLINE Word open_after(std::span<const AttackStop> stops,
                                                 const ChangedSquares& changed, Word open) const {
        for (const AttackStop& stop : stops) {
            if (!changed.squares.has(stop.square)) {
                open &= batch_[stop.word];
            } else if (!has_plane(changed.planes[stop.square], stop.plane)) {
                return Word::none();
            }
        }
        return open;
    }

    [[nodiscard]] LEGWORK_INLINE bool can_take(const Threat& threat, const Royal& royal) const {
        return tables_.treats_royals_alike ||
               threat.attacker->piece->attacks.victims.contains(royal.piece->piece.type());
    }

private:
    /// A threat to a royal piece that is open, or that one plain move could open: a check or a pin.
    struct NearThreat {
        Word lanes;
        Word checks;  // the lanes in which it is open, and its target is guarded
        Threat threat;
    };

    /// Returns those of `lanes` in which a plain move leaves a royal piece attacked.
    /// `counts(threat, open)` returns those of the lanes `open` in which the threat counts.
    template <class Counts>
    [[nodiscard]] LEGWORK_INLINE Word exposed(Square from, Square to, Piece arrives,
                                              const Word& lanes, const Counts& counts) {
        const PlaneSet arrival = batch_.planes_of(arrives);
        const auto is_attacked = [&](const Royal& royal, const Word& there) LEGWORK_INLINE_LAMBDA {
            Word hit = Word::none();
            if (royal.square == from) {
                const auto [threats, in_every_row] = threats_.on(to, Vacates::none);
                hit = Word::in_every_quarter(in_every_row);
                for (const Threat& threat : threats) {
                    if (can_take(threat, royal))
                        hit |= counts(threat, open_after(threat, from, to, arrival));
                }
                return hit - capture_is_suicide(batch_, to);
            }
            for (const NearThreat& near : near_threats(royal)) {
                if (near.lanes.meets(there))
                    hit |= counts(near.threat,
                                  near.lanes & open_after(near.threat, from, to, arrival));
            }
            return hit;
        };
        return failing(royals_, lanes, is_attacked);
    }

    [[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_under_restraints(const BatchMove& made,
                                                                     const Word& lanes) {
        const Move& move = made.move;
        return exposed(move.from, move.to, move.arrives, lanes,
                       [&](const Threat& threat, const Word& open) LEGWORK_INLINE_LAMBDA {
                           return lane_rules_.unrestrained(threat, made, open & lanes);
                       });
    }

    LEGWORK_INLINE void list_royals() {
        royals_.shrink_to(0);
        for (const OwnPiece& own : batch_.royals()) {
            const Word lanes = batch_.lanes_of(own);
            if (!lanes.any()) continue;
            const Piece piece = own.piece->piece;
            const bool always = own.piece->royalty == Royalty::always;
            const bool in_base = own.presence >= word::first_plane;
            const PlaneSet planes = batch_.planes_of(piece) | (in_base ? 1 << plane::untouched : 0);
            royals_.emplace_back(lanes, always ? lanes : lanes - has_spares(piece), own.piece,
                                 own.square, planes);
        }
    }

    /// Returns the lanes in which a royal piece has enough spares that it may be left attacked.
    [[nodiscard]] Word has_spares(Piece royal) {
        const std::size_t needed = tables_.rules.of(royal).spare_royals + 2;
        if (needed > batch_.royals().size()) return Word::none();
        return batch_.at_least(needed, tables_.rules.types[royal.type()].spares);
    }

    [[nodiscard]] LEGWORK_INLINE std::span<const NearThreat> near_threats(
        const Royal& royal) const {
        return {near_.data() + royal.first_near, near_.data() + royal.near_end};
    }

    /// Returns those of `lanes` in which a guarded piece is attacked, or all duple pieces at once.
    /// `is_attacked(royal, there)` must be right in the lanes `there`.
    template <class Royals, class IsAttacked>
    [[nodiscard]] LEGWORK_INLINE static Word failing(const Royals& royals, const Word& lanes,
                                                     const IsAttacked& is_attacked) {
        Word hit_guarded = Word::none();
        Word hit_duple = Word::none();
        Word safe_duple = Word::none();
        for (const Royal& royal : royals) {
            const bool duple = royal.piece->royalty == Royalty::duple;
            const Word there = lanes & (duple ? royal.lanes : royal.guarded);
            if (!there.any()) continue;
            const Word hit = is_attacked(royal, there) & there;
            hit_guarded |= hit & royal.guarded;
            if (!duple) continue;
            hit_duple |= hit;
            safe_duple |= there - hit;
        }
        return hit_guarded | (hit_duple - safe_duple);
    }

    /// Records the checks and pins on a royal piece. Returns the lanes in which it is attacked, or
    /// one move could expose it.
    LEGWORK_INLINE Word find_near_threats(Royal& royal) {
        const Word* const words = batch_.words();
        const Word at_stake =
            (royal.piece->royalty == Royalty::duple ? royal.lanes : royal.guarded) -
            capture_is_suicide(batch_, royal.square);
        Word all_near = Word::none();
        royal.first_near = static_cast<std::uint32_t>(near_.size());
        for (const Threat& threat : threats_.on(royal.square, Vacates::one).threats) {
            Word open = words[threat.presence] & at_stake;
            Word one_closed = open;  // the lanes in which at most one stop is closed
            Word two_closed = open;
            for (const AttackStop& stop : threat.stops()) {
                two_closed = (two_closed & words[stop.word]) | one_closed;
                one_closed = (one_closed & words[stop.word]) | open;
                open &= words[stop.word];
            }
            // One move can both take a blocker away and become a hopper's screen.
            Word near = threat.has_screen ? two_closed : one_closed;
            if (!near.any() || !can_take(threat, royal)) continue;
            NearThreat& found = near_.emplace_back();
            found.lanes = near;
            found.checks = open & royal.guarded;
            found.threat = threat;
            all_near |= near;
            twice_checked_ |= checked_ & open & royal.guarded;
            checked_ |= open & royal.guarded;
            near &= royal.guarded;
            if (threat.has_screen) near_screen_ |= near;
            for (const AttackStop& stop : threat.stops()) {
                pinned_[stop.square] =
                    pinned_squares_.has(stop.square) ? pinned_[stop.square] | near : near;
                pinned_squares_.insert(stop.square);
            }
        }
        royal.near_end = static_cast<std::uint32_t>(near_.size());
        return all_near;
    }

    /// Writes, for each square, the lanes in which an ordinary piece that is not pinned may move
    /// there: those without a check, and those in which it takes the checker or blocks the check.
    LEGWORK_INLINE void write_check_mask() {
        const Word in_check = checked_;
        Word* const mask = batch_.derived(word::check_mask);
        const bool restricts = in_check.any() || near_screen_.any();
        if (restricts || mask_restricts_) {
            // Four words a turn make a shorter loop, and the mask has room for 256.
            for (Word *four = mask, *end = mask + tables_.squares; four < end; four += 4)
                four[0] = four[1] = four[2] = four[3] = ~in_check;
        }
        mask_restricts_ = restricts;
        if (!restricts) return;
        if (twice_checked_.any() || near_screen_.any()) return write_mask_by_square(mask);
        for (const NearThreat& near : near_) {
            if (!near.checks.any()) continue;
            mask[near.threat.from] |= near.checks;
            for (const AttackStop& stop : near.threat.stops()) mask[stop.square] |= near.checks;
        }
    }

    /// With a double check or a hopper, each square that matters is tried against every threat.
    LEGWORK_NEVER_INLINE void write_mask_by_square(Word* mask) const {
        const PlaneSet ordinary = tables_.ordinary_planes[batch_.side()];
        WideBits squares{};
        for (const NearThreat& near : near_) {
            const bool checks = near.checks.any();
            if (checks) squares.insert(near.threat.from);
            if (!checks && !near.threat.has_screen) continue;
            for (const AttackStop& stop : near.threat.stops()) {
                if (checks || has_plane(ordinary, stop.plane)) squares.insert(stop.square);
            }
        }
        for (const Square square : squares) {
            Word barred = Word::none();
            for (const Royal& royal : royals_) {
                for (const NearThreat& near : near_threats(royal)) {
                    if (!near.checks.any() && !near.threat.has_screen) continue;
                    barred |= near.lanes & royal.guarded &
                              open_after(near.threat, no_square, square, ordinary);
                }
            }
            mask[square] = ~barred;
        }
    }

    /// Returns the lanes in which the threat is open after a plain move, which makes the planes
    /// `arrival` true of its destination.
    [[nodiscard]] LEGWORK_INLINE Word open_after(const Threat& threat, Square from, Square to,
                                                 PlaneSet arrival) const {
        if (threat.from == to) return Word::none();
        Word open = batch_[threat.presence];
        for (const AttackStop& stop : threat.stops()) {
            if (stop.square != from && stop.square != to) {
                open &= batch_[stop.word];
            } else if (!has_plane(stop.square == to ? arrival : batch_.planes_of({}), stop.plane)) {
                return Word::none();
            }
        }
        return open;
    }

    Word checked_;
    Word twice_checked_;
    Word single_king_;
    Word near_screen_;  // the lanes with a near threat by a hopper
    /// The lanes in which the check mask decides no move, as when every duple piece has a near
    /// threat.
    Word beyond_mask_;
    WideBits pinned_squares_{};
    std::array<Word, max_fast_squares> pinned_;  // set only for those squares
    WideBits attacks_known_{};
    std::array<Word, max_fast_squares> attacked_;  // set only for those squares
    FixedList<Royal> royals_;
    Batch<Word>& batch_;
    const SliceTables& tables_;
    Threats<Word>& threats_;
    const LaneRules<Word>& lane_rules_;
    std::vector<NearThreat> near_;
    bool mask_restricts_ = true;  // false while the check mask is known to allow everything
};

}  // namespace legwork::fast
