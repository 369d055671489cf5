#include "analysis/positions/features.hpp"

#include <algorithm>
#include <array>

#include "engine/board/square_names.hpp"

namespace legwork {
namespace {

bool in_check_with(const Generator& generator, Position& position, Square square, Piece content) {
    const Experiment experiment(position);
    position.put(square, content);
    return generator.in_check(position);
}

}  // namespace

const char* feature_name(Feature feature) {
    constexpr std::array names{"capture",
                               "capture off the destination",
                               "capture of a castling piece",
                               "en passant square created",
                               "en passant",
                               "castling",
                               "promotion",
                               "drop",
                               "placement",
                               "pass",
                               "check",
                               "discovered check",
                               "ending",
                               "check evasion",
                               "pin"};
    static_assert(names.size() == static_cast<std::size_t>(Feature::pin) + 1);
    return names.at(static_cast<std::size_t>(feature));
}

std::vector<Feature> apparent_features(const Position& position, const Move& move) {
    std::vector<Feature> features;
    const auto note = [&](bool holds, Feature feature) {
        if (holds) features.push_back(feature);
    };
    note(move.captures(), Feature::capture);
    note(move.kind == MoveKind::normal && move.victim_count != 0, Feature::distant_capture);
    note(move.taken.is_piece() && position.castlers().contains(move.to), Feature::castler_capture);
    note(move.opens_en_passant, Feature::opens_en_passant);
    note(move.kind == MoveKind::en_passant, Feature::en_passant);
    note(move.kind == MoveKind::castling, Feature::castling);
    note(move.promotes, Feature::promotion);
    note(move.kind == MoveKind::drop, Feature::drop);
    note(!move.placed.is_none(), Feature::placement);
    note(move.kind == MoveKind::pass, Feature::pass);
    return features;
}

std::vector<Feature> move_features(const Generator& generator, Position& position,
                                   const Move& move) {
    std::vector<Feature> features = apparent_features(position, move);
    generator.play(position, move);
    if (generator.in_check(position)) {
        features.push_back(Feature::check);
        // A wall blocks the lines that the mover blocks, and attacks nothing.
        const bool may_discover = move.kind == MoveKind::normal || move.captures();
        if (may_discover && in_check_with(generator, position, move.to, Piece::wall())) {
            features.push_back(Feature::discovered_check);
        }
    }
    if (generator.ending(position)) features.push_back(Feature::ending);
    position.undo();
    return features;
}

bool has_pinned_piece(const Generator& generator, Position& position) {
    if (generator.in_check(position)) return false;
    for (const Square square : non_royal_squares(position, position.side())) {
        if (in_check_with(generator, position, square, Piece{})) return true;
    }
    return false;
}

std::set<Feature> features_in_reach(const Generator& generator, Position& position) {
    std::set<Feature> features;
    if (generator.in_check(position)) features.insert(Feature::in_check);
    if (has_pinned_piece(generator, position)) features.insert(Feature::pin);
    for (const Move& move : generator.legal_moves(position)) {
        for (const Feature feature : move_features(generator, position, move))
            features.insert(feature);
    }
    return features;
}

std::vector<Feature> features_of_rules(const Rules& rules) {
    std::vector<Feature> features;
    const auto note = [&](bool holds, Feature feature) {
        if (holds) features.push_back(feature);
    };
    const auto any_piece = [&](bool PieceRules::*property) {
        return std::ranges::any_of(
            rules.types, [&](const TypeRules& type) { return type.sides[white].*property; });
    };
    note(any_piece(&PieceRules::takes_en_passant) && any_piece(&PieceRules::opens_en_passant),
         Feature::en_passant);
    note(rules.uses("castling"), Feature::castling);
    note(rules.uses("promotion"), Feature::promotion);
    note(rules.uses("drops"), Feature::drop);
    note(rules.uses("passing"), Feature::pass);
    note(!rules.royals[white].empty() || !rules.royals[black].empty(), Feature::in_check);
    return features;
}

std::vector<Square> squares_named(const Position& position, std::string_view move) {
    const Board& board = position.board();
    std::vector<Square> squares = squares_named_in(board, move);
    if (squares.empty() || !position.at(board.across(squares.front())).is_piece()) return squares;
    for (Square& square : squares) square = board.across(square);
    return squares;
}

}  // namespace legwork
