#include "engine/fast/bit_slicing/root_moves.hpp"

#include <algorithm>

namespace legwork::fast {

bool RootMoves::needs_listing(Position& position) const {
    for (const Mechanism* mechanism : tables_.may_need_listing) {
        if (mechanism->needs_listing({referee_, position, position.side()})) return true;
    }
    return false;
}

bool RootMoves::fits_batch(const Position& position, Colour side) const {
    const KernelRules& kernel = tables_.kernel;
    const TypeSet droppable = position.types_in_hand(side) | kernel.endless_drops;
    if (!(droppable & tables_.unsliced_drops[side]).empty()) return false;
    // With two kings that may castle, the rights do not say which rook belongs to which.
    const TypeSet kings = kernel.castling_kings[side];
    if (position.count(side, kings) > 1 &&
        (position.squares(side, kings) & position.castlers()).size() > 1)
        return false;
    // An explosion is judged by what it does to the one royal piece of each side.
    return !kernel.blast_survivors || position.count(side, tables_.rules.royals[side]) <= 1;
}

bool RootMoves::list(Position& position, int plies) {
    if (!fits_batch(position, white) || !fits_batch(position, black) ||
        referee_.ending(position) != nullptr || needs_listing(position))
        return false;
    plies_ = plies;
    counter_.list(position, moves_);
    to_play_.clear();
    if (deltas_.size() < moves_.size()) deltas_.resize(moves_.size());
    const TypeSet hand = position.types_in_hand(position.side());
    const bool plays_all = tables_.has_decisive_squares;
    // A capture may fill a hand.
    const bool plays_captures = tables_.kernel.has_drops || tables_.captures_have_side_effects;
    // A promotion may bring a second royal piece, which explosions do not allow for.
    const bool plays_promotions = tables_.kernel.blast_survivors.has_value();
    MoveDelta* delta = deltas_.data();
    for (const Move& move : moves_) {
        if (move.opens_en_passant && tables_.kernel.infects_en_passant(move.arrives)) {
            to_play_.push_back(move);
            continue;
        }
        delta->move = &move;
        delta->passed = move.opens_en_passant ? passed_by(move) : std::span<const Square>();
        const bool is_plain = move.kind == MoveKind::normal && move.is_plain() &&
                              move.from != move.to && !plays_all &&
                              !(plays_captures && move.captures()) &&
                              !(plays_promotions && move.promotes);
        if (is_plain) {
            delta->hand = hand;
            delta->is_plain = true;
            delta->change_count = 2;
            delta->changes[0] = {move.from, {}};
            delta->changes[1] = {move.to, move.arrives};
            ++delta;
        } else if (fill_by_playing(position, *delta)) {
            ++delta;
        }
    }
    count_ = delta - deltas_.data();
    return true;
}

std::span<const Square> RootMoves::passed_by(const Move& move) const {
    const PieceTrees& trees = tables_.of(move.piece).trees;
    const auto is_move = [&](const Step& step) {
        const Landing& landing = step.landing;
        return landing.details != 0 && landing.to == move.to && landing.arrives == move.arrives &&
               (landing.promotes != 0) == move.promotes &&
               !trees.details[landing.details].passed.empty() &&
               trees.details[landing.details].victims.size() == move.victim_count &&
               (move.victim_count == 0 ||
                std::ranges::is_permutation(trees.details[landing.details].victims,
                                            move.victims()));
    };
    for (const StepTree* tree : {&trees.from[move.from].plain, &trees.from[move.from].special}) {
        for (const Step& step : tree->steps()) {
            if (is_move(step)) return trees.details[step.landing.details].passed;
        }
    }
    return {};
}

/// Returns false if the move ends the game, or has been put into `to_play_`.
bool RootMoves::fill_by_playing(Position& position, MoveDelta& delta) {
    const Move& move = *delta.move;
    const Colour enemy = opponent(position.side());
    const TypeSet enemy_hand = position.types_in_hand(enemy);
    const auto is_protected = [&](Square square) {
        return tables_.kernel.trades.protected_types.contains(position.at(square));
    };
    const bool takes_protected = (move.taken.is_piece() && is_protected(move.to)) ||
                                 std::ranges::any_of(move.victims(), is_protected);
    referee_.play(position, move);
    const bool ended = referee_.ending(position) != nullptr;
    const bool fits = !ended && !takes_protected && move.kind != MoveKind::pass &&
                      position.types_in_hand(enemy) == enemy_hand &&
                      fill_from_undo_log(position, delta);
    position.undo();
    if (!fits && !ended) to_play_.push_back(move);
    return fits;
}

/// Reads the changes of the move that has just been played. Returns false if they fit no batch.
bool RootMoves::fill_from_undo_log(Position& position, MoveDelta& delta) {
    const Colour side = opponent(position.side());
    if (needs_listing(position) || !fits_batch(position, side)) return false;
    delta.hand = position.types_in_hand(side);
    if (tables_.has_decisive_squares && plies_ == 3) {
        delta.decisive = WideBits::from(referee_.decisive_squares(position));
        if (delta.decisive.count() == tables_.squares) return false;
    }
    WideBits seen{};
    int arrivals = 0;
    delta.change_count = 0;
    for (const Position::Change& change : position.latest_changes()) {
        if (change.square == no_square || seen.has(change.square)) continue;
        seen.insert(change.square);
        const SquareChange now{change.square, position.at(change.square),
                               position.marks(change.square)};
        if (now.content == change.piece && now.marks == change.marks) continue;
        const bool adds_enemy =
            now.content != change.piece && now.content.belongs_to(position.side());
        // Only a column can do that, and the batch does not see the new piece take en passant.
        if (adds_enemy &&
            (plies_ == 3 || !delta.passed.empty() || !fits_batch(position, position.side())))
            return false;
        if (delta.change_count == MoveDelta::max_changes) return false;
        delta.changes[delta.change_count++] = now;
        arrivals += now.content.is_piece() ? 1 : 0;
    }
    delta.is_plain = delta.change_count == 2 && delta.changes[0].content.is_none() &&
                     delta.changes[1].content.belongs_to(side) && delta.changes[1].marks == 0;
    if (position.turn().en_passant_victim == no_square) delta.passed = {};
    return arrivals <= max_arrivals_of_move;
}

}  // namespace legwork::fast
