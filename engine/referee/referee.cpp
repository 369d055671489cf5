#include "engine/referee/referee.hpp"

#include <algorithm>

#include "engine/referee/en_passant.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// The geometry merges the paths of legs. This does the same where a mechanism adds a path.
void merge_repeats(const Rules& rules, TypeSet repeaters, Listing listing, MoveList& moves) {
    auto kept_end = moves.begin();
    for (const Move& move : moves) {
        const bool may_merge =
            repeaters.contains(move.piece) && merges(rules.of(move.piece), listing);
        const auto is_same = [&](const Move& kept) { return same_choice(kept, move); };
        const auto same = may_merge ? std::find_if(moves.begin(), kept_end, is_same) : kept_end;
        if (same == kept_end) {
            *kept_end++ = move;
        } else {
            same->opens_en_passant |= move.opens_en_passant;
        }
    }
    moves.erase(kept_end, moves.end());
}

void move_pieces(Position& position, const Move& move) {
    const Rules& rules = position.rules();
    switch (move.kind) {
        case MoveKind::pass:
            return;
        case MoveKind::lift:
            position.remove(move.from);
            return;
        case MoveKind::drop:
            position.put(move.to, move.arrives);
            return;
        case MoveKind::castling: {
            const Piece partner = rules.after_move(position.at(move.partner));
            position.remove(move.from);
            position.remove(move.partner);
            position.put(move.ends_on(), move.arrives);
            position.put(move.partner_to(), partner);
            return;
        }
        case MoveKind::normal:
        case MoveKind::en_passant:
            position.remove(move.from);
            for (const Square victim : move.victims()) position.remove(victim);
            if (move.sent_to != no_square && move.taken.is_piece()) position.remove(move.to);
            position.put(move.ends_on(), move.arrives);
            if (move.partner != no_square) position.put(move.partner, rules.after_move(move.taken));
            return;
    }
}

void pass_turn(Position& position, const Move& move) {
    Turn& turn = position.turn();
    const bool irreversible =
        move.captures() || move.promotes ||
        (move.piece.is_piece() && position.rules().of(move.piece).resets_clock);
    turn.halfmove_clock = irreversible ? 0 : turn.halfmove_clock + 1;
    if (turn.side == black) ++turn.move_number;
    turn.side = opponent(turn.side);
}

}  // namespace

Referee::Referee(const Rules& rules, std::shared_ptr<const Geometry> geometry)
    : own_legs_(geometry),
      geometry_(std::move(geometry)),
      royal_safety_(rules.mechanism<RoyalSafety>()),
      en_passant_(rules.mechanism<EnPassant>()) {
    for (int bit = 0; bit < hook::count; ++bit) by_hook_[bit] = mechanisms_with(rules, 1 << bit);
    for (const auto& mechanism : rules.mechanisms) geometry_ = mechanism->reshape(geometry_);
    for (const Mechanism* source : with(hook::add_moves)) {
        for (const Colour colour : colours) repeaters_[colour] |= source->repeaters(colour);
    }
}

bool Referee::in_check(const Position& position, Colour side) const {
    return royal_safety_ != nullptr && royal_safety_->in_check(*geometry_, position, side);
}

SquareSet Referee::checkers(const Position& position, Colour side) const {
    if (royal_safety_ == nullptr) return {};
    return royal_safety_->checkers(*geometry_, position, side);
}

SquareSet Referee::decisive_squares(Position& position) const {
    const Context context{*this, position, position.side()};
    SquareSet squares;
    for (const Mechanism* mechanism : with(hook::decisive_squares))
        squares |= mechanism->decisive_squares(context);
    return squares;
}

std::size_t Referee::count_moves(Position& position, MoveList& scratch) const {
    const std::span filters = with(hook::filter_moves);
    if (filters.empty() || !with(hook::close_list).empty()) {
        legal_moves(position, scratch);
        return scratch.size();
    }
    if (ending(position) != nullptr) return 0;
    const Context context{*this, position, position.side()};
    pseudo_legal_moves(position, scratch, Listing::by_policy);
    for (const Mechanism* rule : filters.first(filters.size() - 1)) {
        rule->filter_moves(context, scratch);
    }
    return filters.back()->count_filtered(context, scratch);
}

void Referee::legal_moves(Position& position, MoveList& moves, Listing listing) const {
    if (ending(position) != nullptr) {
        moves.clear();
        return;
    }
    pseudo_legal_moves(position, moves, listing);
    filter(position, moves);
    const Context context{*this, position, position.side()};
    for (const Mechanism* mechanism : with(hook::close_list)) mechanism->close_list(context, moves);
}

void Referee::pseudo_legal_moves(Position& position, MoveList& moves, Listing listing) const {
    const Context context{*this, position, position.side()};
    moves.clear();
    geometry_->add_moves(position, context.side, position.squares(context.side), listing, moves);
    for (const Mechanism* mechanism : with(hook::add_moves)) mechanism->add_moves(context, moves);
    for (const Mechanism* mechanism : with(hook::expand_moves))
        mechanism->expand_moves(context, moves);
    if (!repeaters_[context.side].empty())
        merge_repeats(position.rules(), repeaters_[context.side], listing, moves);
}

void Referee::moves_of(Position& position, const SquareSet& origins, MoveList& moves) const {
    moves.clear();
    geometry_->add_moves(position, position.side(), origins, Listing::by_policy, moves);
    keep_legal(position, moves);
}

void Referee::keep_legal(Position& position, MoveList& moves) const {
    const Context context{*this, position, position.side()};
    for (const Mechanism* mechanism : with(hook::expand_moves))
        mechanism->expand_moves(context, moves);
    filter(position, moves);
}

void Referee::filter(Position& position, MoveList& moves) const {
    const Context context{*this, position, position.side()};
    for (const Mechanism* mechanism : with(hook::filter_moves))
        mechanism->filter_moves(context, moves);
}

void Referee::play(Position& position, const Move& move) const {
    position.begin_changes();
    carry_out(position, move);
}

void Referee::carry_out(Position& position, const Move& move) const {
    const Context context{*this, position, position.side()};
    // The paths of a move can only be traced before it is made.
    const bool opens = move.opens_en_passant && en_passant_ != nullptr &&
                       (!move.promotes || en_passant_->promotes());
    if (opens) {
        en_passant_->open(context, move);
    } else {
        position.clear_en_passant();
    }
    move_pieces(position, move);
    pass_turn(position, move);
    for (const Mechanism* mechanism : with(hook::after_move)) mechanism->after_move(context, move);
    if (opens && !position.at(move.ends_on()).belongs_to(context.side)) position.clear_en_passant();
}

}  // namespace legwork
