#include "engine/mechanisms/drops.hpp"
#include "engine/mechanisms/parts/sightlines.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// The lanes in which a plain move would attack an enemy king that stands on one square.
class ChecksOnSquare {
public:
    ChecksOnSquare(const LanePositions& positions, const Sightlines& sight, Square king,
                   const Lanes& there)
        : positions_(positions), sight_(sight), king_(king), there_(there) {
        near_lines.clear();
        positions.for_each_piece(positions.side(), positions.types_on_board(positions.side()),
                                 [&](Piece piece, Square from, const Lanes& lanes) {
                                     for (const auto& line : sight.between(piece, from, king))
                                         note_if_near(line, from, lanes & there);
                                 });
    }

    [[nodiscard]] Lanes given_by(const Move& move) const {
        Lanes checks = sight_.sees(positions_, move, move.arrives, move.to, king_, there_);
        const bool may_open = (move.from != no_square && on_near_lines_.contains(move.from)) ||
                              (sight_.has_screens() && on_near_lines_.contains(move.to));
        if (!may_open) return checks;
        for (const NearLine& near : near_lines) {
            if (near.from != move.from)
                checks |= sight_.open(positions_, move, *near.line, near.lanes);
        }
        return checks;
    }

private:
    /// A line to the king that one move could open.
    struct NearLine {
        Lanes lanes;
        const Sightlines::Line* line;
        Square from;
    };

    void note_if_near(const Sightlines::Line& line, Square from, const Lanes& lanes) {
        Lanes blocked;
        Lanes blocked_twice;
        for (const Stop& stop : sight_.stops_of(line)) {
            if (stop.needs != may::move) continue;
            blocked_twice |= blocked - positions_.vacant(stop.square);
            blocked |= ~positions_.vacant(stop.square);
        }
        if (!(lanes - blocked_twice).any()) return;
        near_lines.push_back({lanes - blocked_twice, &line, from});
        for (const Stop& stop : sight_.stops_of(line)) on_near_lines_.insert(stop.square);
    }

    const LanePositions& positions_;
    const Sightlines& sight_;
    Square king_;
    Lanes there_;
    SquareSet on_near_lines_;
    /// The list is reused, so that no batch allocates.
    static inline thread_local std::vector<NearLine> near_lines;
};

/// Forbids moves, or only drops, that check the enemy.
class GivingCheck final : public Mechanism {
public:
    explicit GivingCheck(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}),
          kings_{setup.rules.kings(white), setup.rules.kings(black)} {}

    void link(const Rules& rules) override {
        drops_ = rules.mechanism<Drops>();
        // A piece that enters behind a move may give check too, which only playing the move shows.
        origin_may_check_ = !drops_only_ && has_effect(rules, &Effects::fills_origin);
        own_effects().changes_moves = !drops_only_;
        if (origin_may_check_ || has_effect(rules, &Effects::changes_other_squares)) return;
        sight_ = Sightlines::of_attacks_on(rules, kings_);
        set_bit_sliced(sight_.has_value());
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return drops_only_ && drops_ != nullptr &&
               !drops_->droppable(context.position, context.side).empty();
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        if (drops_only_ && !needs_listing(context)) return;
        Position& position = context.position;
        const Geometry& geometry = context.referee.geometry();
        const RoyalSafety& safety = *context.referee.royal_safety();
        const Colour enemy = opponent(context.side);
        for (const Square king : position.squares(enemy, kings_[enemy])) {
            const Exposure exposure = geometry.exposure(position, king);
            std::erase_if(moves, [&](const Move& move) {
                if (drops_only_ && move.kind != MoveKind::drop) return false;
                // Where attacks depend on other pieces, any move may give one a check.
                const bool might_check =
                    context.referee.is_reshaped() || origin_may_check_ || exposure.attacked ||
                    !move.is_plain() || exposure.touched_by(move) ||
                    geometry.could_attack(move.arrives, move.to, king) || safety.disturbs(move);
                return might_check && context.referee.after(position, move, [&] {
                    return position.at(king).belongs_to(enemy) &&
                           safety.threatened(geometry, position, king);
                });
            });
        }
    }

    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& root) const override {
        const bool may_drop =
            drops_ != nullptr && (drops_->collects() || !drops_->droppable(root, white).empty() ||
                                  !drops_->droppable(root, black).empty());
        return drops_only_ && !may_drop ? std::nullopt : Mechanism::watched_types(root);
    }

    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::vector<LaneMove>& moves) const override {
        const auto is_bound = [&](const Move& move) {
            return drops_only_ ? move.kind == MoveKind::drop : move.kind != MoveKind::pass;
        };
        const Colour enemy = opponent(positions.side());
        positions.for_each_piece(
            enemy, kings_[enemy], [&](Piece /*king*/, Square square, const Lanes& there) {
                const ChecksOnSquare checks(positions, sight_.value(), square, there);
                for (LaneMove& listed : moves) {
                    const Move& move = listed.found.move;
                    if (is_bound(move) && move.is_plain()) listed.lanes -= checks.given_by(move);
                }
            });
        Lanes for_referee;
        for (const LaneMove& listed : moves) {
            if (is_bound(listed.found.move) && !listed.found.move.is_plain())
                for_referee |= listed.lanes;
        }
        return for_referee;
    }

    void find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const override {
        note_unless(!(kings_[white] | kings_[black]).empty(), {}, "no piece is 'royal: always'");
        note_unless(!drops_only_ || drops_ != nullptr, {}, "'not_by_drop' needs 'drops'");
    }

private:
    const Drops* drops_ = nullptr;
    const bool drops_only_ = setting().as_choice({"never", "not_by_drop"}) == 1;
    bool origin_may_check_ = false;
    ByColour<TypeSet> kings_;
    std::optional<Sightlines> sight_;
};

}  // namespace

MechanismKind giving_check_kind() {
    return kind_of<GivingCheck>({.boards = Boards::any,
                                 .is_isotropic = true,
                                 .objection = "gives check, which this variant forbids",
                                 .needs = {{"royal", "only a royal piece can be checked"}}});
}

}  // namespace legwork
