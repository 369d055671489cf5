#include "analysis/positions/topics.hpp"

#include <algorithm>

#include "analysis/positions/features.hpp"

namespace legwork::inline analysis {
namespace {

/// Unmoved and promoted forms go by the name of their kind.
std::string topic_name(const Rules& rules, Piece piece) {
    const Piece kind(piece.colour(), rules.types[piece.type()].kind);
    const std::string& name = rules.of(kind).name;
    return name.empty() ? rules.symbol(Piece(white, kind.type())) : name;
}

bool acts_on_replies(Feature feature) {
    return feature == Feature::castler_capture || feature == Feature::opens_en_passant;
}

/// Generators test these for legality apart from other moves.
bool is_special_move(Feature feature) {
    return feature == Feature::castling || feature == Feature::en_passant ||
           feature == Feature::drop;
}

/// The feature, with what tells its kinds apart.
std::string move_topic(const Position& position, const Move& move, Feature feature) {
    const Rules& rules = position.rules();
    std::string topic = feature_name(feature);
    switch (feature) {
        case Feature::capture:
        case Feature::distant_capture:
        case Feature::en_passant:
            return topic + " by " + topic_name(rules, move.piece);
        case Feature::check:
            if (move.kind == MoveKind::castling) return "check by castling";
            return topic + " by " + topic_name(rules, move.arrives);
        case Feature::drop:
            return topic + " of " + topic_name(rules, move.piece);
        case Feature::promotion:
            return topic + " to " + topic_name(rules, move.arrives);
        case Feature::castling:
            return topic + (move.partner > move.from ? " kingside by " : " queenside by ") +
                   colour_name(position.side());
        default:
            return topic;
    }
}

/// Whether the piece that moves gives check itself. Its fellows become walls, which only block.
bool mover_gives_check(const Generator& generator, Position& position, const Move& move) {
    const Colour side = position.side();
    generator.play(position, move);
    const SquareSet fellows =
        position.squares(side) - position.squares(side, position.rules().royals[side]);
    for (const Square square : fellows) {
        if (square != move.to) position.put(square, Piece::wall());
    }
    const bool checks = generator.in_check(position);
    position.undo();
    return checks;
}

void add_move_topics(const Generator& generator, Position& position, const Move& move,
                     Replies replies, Topics& topics) {
    const std::vector<Feature> features = replies == Replies::counted
                                              ? move_features(generator, position, move)
                                              : apparent_features(position, move);
    const bool discovers = std::ranges::count(features, Feature::discovered_check) > 0;
    if (move.kind == MoveKind::normal) {
        topics.insert("move of " + topic_name(position.rules(), move.piece));
    }
    for (const Feature feature : features) {
        if (replies == Replies::not_counted && acts_on_replies(feature)) continue;
        if (feature == Feature::check && discovers) {
            if (mover_gives_check(generator, position, move)) topics.insert("double check");
        } else if (feature == Feature::ending) {
            generator.play(position, move);
            topics.insert("ending by " + generator.ending(position).value_or(""));
            position.undo();
        } else {
            topics.insert(move_topic(position, move, feature));
        }
    }
}

}  // namespace

Topics topics_of(const Generator& generator, Position& position, const MoveList& legal_moves,
                 Replies replies) {
    Topics topics;
    for (const Feature feature : position_features(generator, position)) {
        topics.insert(feature_name(feature));
    }
    for (const Move& move : legal_moves)
        add_move_topics(generator, position, move, replies, topics);
    for (const RefusedMove& refused : generator.refused_moves(position)) {
        for (const Feature feature : apparent_features(position, refused.move)) {
            if (is_special_move(feature))
                topics.insert(std::string("forbidden ") + feature_name(feature));
        }
    }
    return topics;
}

Topics piece_topics(const Rules& rules) {
    Topics topics;
    for (const PieceType type : rules.all_types()) {
        for (const Colour colour : colours) {
            const Piece piece(colour, type);
            const auto has_legs = [](const Movement& movement) { return !movement.legs.empty(); };
            if (std::ranges::any_of(rules.of(piece).movements, has_legs)) {
                topics.insert("move of " + topic_name(rules, piece));
            }
        }
    }
    return topics;
}

}  // namespace legwork::inline analysis
