#include "analysis/positions/features.hpp"

#include <algorithm>

namespace legwork::inline analysis {
namespace {

bool in_check_with(const Generator& generator, Position& position, Square square, Piece content) {
    position.begin_changes();
    position.put(square, content);
    const bool checked = generator.in_check(position);
    position.undo();
    return checked;
}

bool has_pinned_piece(const Generator& generator, Position& position) {
    const Colour side = position.side();
    const SquareSet commoners =
        position.squares(side) - position.squares(side, position.rules().royals[side]);
    for (const Square square : commoners) {
        if (in_check_with(generator, position, square, Piece{})) return true;
    }
    return false;
}

}  // namespace

const char* feature_name(Feature feature) {
    switch (feature) {
        case Feature::capture:
            return "capture";
        case Feature::distant_capture:
            return "capture off the destination";
        case Feature::castler_capture:
            return "capture of a castling piece";
        case Feature::opens_en_passant:
            return "opening for en passant";
        case Feature::en_passant:
            return "en passant";
        case Feature::castling:
            return "castling";
        case Feature::promotion:
            return "promotion";
        case Feature::drop:
            return "drop";
        case Feature::placement:
            return "placement";
        case Feature::pass:
            return "pass";
        case Feature::check:
            return "check";
        case Feature::discovered_check:
            return "discovered check";
        case Feature::ending:
            return "ending";
        case Feature::in_check:
            return "answer to a check";
        case Feature::pin:
            return "pin";
    }
    return "";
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

std::vector<Feature> position_features(const Generator& generator, Position& position) {
    if (generator.in_check(position)) return {Feature::in_check};
    if (has_pinned_piece(generator, position)) return {Feature::pin};
    return {};
}

std::set<Feature> features_in_reach(const Generator& generator, Position& position) {
    const std::vector<Feature> own = position_features(generator, position);
    std::set<Feature> features(own.begin(), own.end());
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

}  // namespace legwork::inline analysis
