#include "engine/referee/royal_safety.hpp"

#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

Square square_after(const Move& move, Square square) {
    if (square == move.from) return move.ends_on();
    if (move.kind == MoveKind::castling) return square == move.partner ? move.partner_to() : square;
    if (square != move.to) return square;
    return move.partner;  // unloaded by a friend, or gone
}

/// Whether the move, now played, has taken a piece of its own side of one of those types.
bool takes_own(const Position& position, const Move& move, TypeSet types) {
    const auto is_own = [&](Piece piece) { return types.contains(piece, move.piece.colour()); };
    return is_own(move.taken) || std::ranges::any_of(move.victims(), [&](Square victim) {
               return is_own(position.previously_at(victim));
           });
}

}  // namespace

RoyalSafety::RoyalSafety(Setup& setup)
    : Mechanism(setup, Effects::none()), royals_(setup.rules.royals) {
    const Rules& rules = setup.rules;
    duple_royals_ =
        types_where(rules, [](const auto& own) { return own.royalty == Royalty::duple; });
    own_effects().changes_replies = !rules.royals_always_guarded();
    set_bit_sliced(true);
    if (rules.royals_always_guarded()) skip(hook::needs_listing);
    setup.is_needed = rules.has_royals();
}

void RoyalSafety::link(const Rules& rules) {
    side_effects_ = mechanisms_with(rules, &Effects::changes_other_squares);
    disturbs_quietly_ = has_effect(rules, &Effects::on_quiet_moves);
    destroyers_ = mechanisms_with(rules, hook::harmless_attackers);
    can_destroy_royals_ = has_effect(rules, &Effects::may_remove_royal);
}

SquareSet RoyalSafety::guarded(const Position& position, Colour side) const {
    SquareSet squares;
    for (const PieceType type : royals_[side] & position.types_on_board(side)) {
        if (is_guarded(position, {side, type})) squares |= position.squares(Piece(side, type));
    }
    return squares;
}

bool RoyalSafety::needs_listing(const Context& context) const {
    for (const PieceType type :
         royals_[context.side] & context.position.types_on_board(context.side)) {
        if (!is_guarded(context.position, {context.side, type})) return true;
    }
    return false;
}

SquareSet RoyalSafety::harmless(const Position& position, Colour side, Square square) const {
    SquareSet squares;
    for (const Mechanism* rule : destroyers_)
        squares |= rule->harmless_attackers(position, side, square);
    return squares;
}

bool RoyalSafety::threatened(const Geometry& geometry, const Position& position,
                             Square square) const {
    if (!geometry.attacked(position, square)) return false;
    if (destroyers_.empty()) return true;
    const Colour side = position.at(square).colour();
    return geometry.attacked_from(
        position, square, position.squares(opponent(side)) - harmless(position, side, square));
}

bool RoyalSafety::all_duple_royals_threatened(const Geometry& geometry, const Position& position,
                                              Colour side) const {
    if ((duple_royals_[side] & position.types_on_board(side)).empty()) return false;
    for (const Square square : position.squares(side, duple_royals_[side])) {
        if (!threatened(geometry, position, square)) return false;
    }
    return true;
}

bool RoyalSafety::in_check(const Geometry& geometry, const Position& position, Colour side) const {
    for (const Square square : guarded(position, side)) {
        if (threatened(geometry, position, square)) return true;
    }
    return all_duple_royals_threatened(geometry, position, side);
}

SquareSet RoyalSafety::checkers(const Geometry& geometry, const Position& position,
                                Colour side) const {
    SquareSet royals = guarded(position, side);
    if (all_duple_royals_threatened(geometry, position, side))
        royals |= position.squares(side, duple_royals_[side]);
    SquareSet found;
    for (const Square royal : royals) {
        if (!geometry.attacked(position, royal)) continue;
        for (const Square from :
             position.squares(opponent(side)) - harmless(position, side, royal)) {
            if (geometry.attacked_from(position, royal, SquareSet::of(from))) found.insert(from);
        }
    }
    return found;
}

bool RoyalSafety::disturbs(const Move& move) const {
    for (const Mechanism* effect : side_effects_) {
        if (effect->disturbs_board(move)) return true;
    }
    return false;
}

Square RoyalSafety::failed_piece(const Context& context, const Move& move,
                                 const Guards& before) const {
    const Position& position = context.position;
    const Geometry& geometry = context.referee.geometry();
    const Rules& rules = position.rules();
    const TypeSet royals = royals_[context.side];
    const bool was_royal = move.kind != MoveKind::drop && royals.contains(move.piece);
    // A royal piece that is dropped or chosen as a promotion is a spare at once. One that has
    // turned over to its promoted face is not a spare until the next turn.
    const bool recount = !was_royal && royals.contains(move.arrives) &&
                         (rules.of(move.arrives).royalty == Royalty::always ||
                          !rules.types[move.arrives.type()].is_promoted_face);
    const bool may_guard_more = (move.promotes && (was_royal || royals.contains(move.arrives))) ||
                                (move.captures() && takes_own(position, move, royals));
    SquareSet guards;
    for (const Square square : before.own) {
        const Square now = square_after(move, square);
        if (now == no_square || !position.at(now).belongs_to(context.side)) return square;
        guards.insert(now);
    }
    if (recount) guards = {};
    if (recount || may_guard_more) guards |= guarded(position, context.side);

    // Blowing up the enemy's royal piece ends the game before any check can be carried out.
    for (const Square square : before.enemy) {
        if (!position.at(square).is_piece() && move.partner == no_square) return no_square;
    }
    for (const Square square : guards) {
        if (threatened(geometry, position, square)) return square;
    }
    if (!all_duple_royals_threatened(geometry, position, context.side)) return no_square;
    return position.squares(context.side, duple_royals_[context.side]).first();
}

/// Judges most moves of one position without playing them.
class RoyalSafety::QuickJudge {
public:
    QuickJudge(const RoyalSafety& safety, const Context& context, const SquareSet& guarded)
        : safety_(safety), context_(context), royals_(safety.royals_[context.side]) {
        const TypeSet duples = safety.duple_royals_[context.side];
        const Geometry& geometry = context.referee.geometry();
        for (const Square square :
             duples.empty() ? guarded : guarded | context.position.squares(context.side, duples)) {
            const Exposure exposure = geometry.exposure(context.position, square);
            // An attack that is harmless now may become a check in ways that no path shows.
            const bool counts =
                !exposure.attacked ||
                (guarded.contains(square) && safety.threatened(geometry, context.position, square));
            usable_ = usable_ && counts && count_ < watched_.size();
            if (!usable_) return;
            watched_[count_++].emplace(Watched{square, guarded.contains(square), exposure});
        }
        has_one_safe_royal_ =
            count_ == 1 && !watched_[0]->exposure.attacked && !safety.disturbs_quietly_;
    }

    /// Decides most moves: a quiet one that touches no path to the only royal piece is legal.
    [[nodiscard]] bool is_surely_legal(const Move& move) const {
        return has_one_safe_royal_ && move.kind == MoveKind::normal && move.arrives == move.piece &&
               !royals_.contains(move.piece) && !move.captures() && move.placed_on == no_square &&
               !watched_[0]->exposure.touched_by(move);
    }

    /// Whether the move is legal, or nothing if it must be played to find out.
    [[nodiscard]] std::optional<bool> verdict(const Move& move) {
        const bool only_diverted = move.sent_to != no_square && move.kind == MoveKind::normal &&
                                   !move.captures() && move.placed_on == no_square;
        if (!usable_ || !(move.is_plain() || only_diverted)) return std::nullopt;
        if (move.taken.belongs_to(context_.side) || safety_.disturbs(move)) return std::nullopt;
        // The loss of one of the enemy's royal pieces may make an attack by another harmless.
        if (!safety_.destroyers_.empty() &&
            safety_.royals_[opponent(context_.side)].contains(move.taken))
            return std::nullopt;
        if (move.arrives != move.piece || move.kind == MoveKind::drop) {
            if (royals_.contains(move.arrives) || royals_.contains(move.piece)) return std::nullopt;
        }
        // A plain move that touches no path to a royal piece leaves every attack on it as it is.
        Watched* mover = nullptr;
        bool legal = true;
        for (std::size_t index = 0; index < count_; ++index) {
            Watched& royal = *watched_[index];
            if (royal.square == move.from) {
                mover = &royal;
            } else if (royal.exposure.touched_by(move)) {
                return std::nullopt;
            } else if (royal.exposure.attacked) {
                legal = false;
            }
        }
        if (mover == nullptr) return legal;
        if (!mover->asked)
            mover->king_danger_squares =
                context_.referee.geometry().king_danger_squares(context_.position, mover->square);
        mover->asked = true;
        if (!mover->king_danger_squares || move.to == move.from) return std::nullopt;
        if (legal && !mover->king_danger_squares->contains(move.ends_on())) return true;
        if (!context_.referee.geometry().dangers_are_certain()) return std::nullopt;
        // A side effect may make the attack harmless, and a piece with spares may be attacked.
        return safety_.destroyers_.empty() && mover->guarded ? std::optional(false) : std::nullopt;
    }

private:
    struct Watched {
        Square square;
        bool guarded;
        Exposure exposure;
        bool asked = false;
        std::optional<SquareSet> king_danger_squares;
    };

    const RoyalSafety& safety_;
    const Context& context_;
    TypeSet royals_;
    bool usable_ = true;
    bool has_one_safe_royal_ = false;
    std::size_t count_ = 0;
    std::array<std::optional<Watched>, 4> watched_;
};

template <class Use>
auto RoyalSafety::judge(const Context& context, const Use& use) const {
    Position& position = context.position;
    Guards guards{guarded(position, context.side)};
    if (can_destroy_royals_) guards.enemy = guarded(position, opponent(context.side));
    QuickJudge quick(*this, context, guards.own);
    const auto fails = [&](const Move& move) {
        if (const std::optional<bool> legal = quick.verdict(move)) return !*legal;
        return context.referee.after(
            position, move, [&] { return failed_piece(context, move, guards) != no_square; });
    };
    return use([&](const Move& move) { return !quick.is_surely_legal(move) && fails(move); });
}

void RoyalSafety::filter_moves(const Context& context, MoveList& moves) const {
    judge(context, [&](const auto& is_illegal) { std::erase_if(moves, is_illegal); });
}

std::size_t RoyalSafety::count_filtered(const Context& context, MoveList& moves) const {
    return judge(context, [&](const auto& is_illegal) {
        return moves.size() - std::ranges::count_if(moves, is_illegal);
    });
}

std::string RoyalSafety::objection(const Context& context, const Move& move) const {
    Position& position = context.position;
    const Guards guards{guarded(position, context.side)};
    return context.referee.after(position, move, [&] {
        const Square square = failed_piece(context, move, guards);
        if (square == no_square) return Mechanism::objection(context, move);
        const Piece piece = position.at(square);
        if (!royals_[context.side].contains(piece) || !piece.belongs_to(context.side)) {
            return "destroys its own side's " +
                   position.rules().of(position.previously_at(square)).name;
        }
        return "leaves the " + position.rules().of(piece).name + " on " +
               position.board().name(square) + " in check";
    });
}

MechanismKind royal_kind() {
    return kind_of<RoyalSafety>(
        {.trigger = MechanismKind::Trigger::pieces, .boards = Boards::any, .is_isotropic = true});
}

}  // namespace legwork
