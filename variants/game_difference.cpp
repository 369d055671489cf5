#include "variants/diagram_text.hpp"

#include <map>
#include <random>
#include <set>

#include "engine/mechanisms/castling.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr int games_compared = 40;
constexpr int plies_compared = 250;

/// Returns the same symbol for the moved, unmoved and promoted forms of a piece.
std::string plain_symbol(const Rules& rules, Piece piece) {
    return rules.symbol(piece.is_piece() ? Piece(piece.colour(), rules.types[piece.type()].declared)
                                         : piece);
}

/// Returns a text that is equal for the same move in two definitions, whose spellings may differ.
std::string outline(const Rules& rules, const Move& move) {
    std::set<Square> victims(move.victims().begin(), move.victims().end());
    std::string text = plain_symbol(rules, move.arrives);
    for (const Square square : {move.from, move.to, move.partner})
        text += " " + std::to_string(square);
    for (const Square square : victims) text += " " + std::to_string(square);
    return text;
}

std::map<std::string, Move> by_outline(const Rules& rules, const MoveList& moves) {
    std::map<std::string, Move> outlines;
    for (const Move& move : moves) outlines.emplace(outline(rules, move), move);
    return outlines;
}

bool are_alike(const std::map<std::string, Move>& first,
               const std::map<std::string, Move>& second) {
    return std::ranges::equal(
        first, second, [](const auto& one, const auto& other) { return one.first == other.first; });
}

std::map<std::string, Move> choices_of(const Position& empty, const std::string& symbol,
                                       Colour colour, Move move) {
    const Rules& rules = empty.rules();
    move.piece = move.arrives = Piece(colour, rules.find_type(symbol).value_or(0));
    MoveList moves{move};
    if (const auto* promotion = rules.mechanism<Promotion>())
        promotion->add_choices(empty, colour, moves);
    return by_outline(rules, moves);
}

bool promote_alike(const Position& first, const Position& second, Piece piece) {
    const Rules& rules = first.rules();
    const std::string& symbol = rules.types[piece.type()].symbol;
    for (const Square from : SquareSet::all(rules.board)) {
        for (const Path& path : piece_paths(rules, piece, from).value_or(std::vector<Path>{})) {
            for (const Piece taken : {Piece{}, piece}) {
                const Move move{.from = from, .to = path.to, .taken = taken};
                if (!are_alike(choices_of(first, symbol, piece.colour(), move),
                               choices_of(second, symbol, piece.colour(), move)))
                    return false;
            }
        }
    }
    return true;
}

std::string difference_in_play(const Generator& first, const Generator& second) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the verdict must not vary
    for (int game = 0; game < games_compared; ++game) {
        Position one = start_position(first.rules());
        Position other = start_position(second.rules());
        for (int ply = 0; ply < plies_compared; ++ply) {
            const auto moves = by_outline(one.rules(), first.legal_moves(one));
            const auto others = by_outline(other.rules(), second.legal_moves(other));
            if (!are_alike(moves, others)) return "the moves in " + write_fen(one);
            if (moves.empty()) break;
            const auto& [text, move] =
                *std::next(moves.begin(), static_cast<std::ptrdiff_t>(random() % moves.size()));
            first.play(one, move);
            second.play(other, others.at(text));
        }
    }
    return "";
}

}  // namespace

MoveList castlings_at_start(const std::shared_ptr<const Rules>& rules, Colour colour) {
    MoveList moves;
    const auto* castling = rules->mechanism<Castling>();
    if (castling == nullptr) return moves;
    const Position start = start_position(rules);
    for (const Square king : start.castlers() & start.squares(colour, castling->kings(colour))) {
        for (const Square partner :
             start.castlers() & start.squares(colour, castling->partners(colour)))
            castling->add_routes(*rules, start.at(king), king, partner, moves);
    }
    return moves;
}

std::string game_difference(const Generator& first, const Generator& second) {
    const Rules& rules = *first.rules();
    const Rules& other = *second.rules();
    const auto same_symbol = [&](Piece own, Piece theirs) {
        return plain_symbol(rules, own) == plain_symbol(other, theirs);
    };
    if (!std::ranges::equal(rules.start_array, other.start_array, same_symbol) ||
        start_position(first.rules()).side() != start_position(second.rules()).side())
        return "the start position";
    for (const Colour colour : colours) {
        if (!are_alike(by_outline(rules, castlings_at_start(first.rules(), colour)),
                       by_outline(other, castlings_at_start(second.rules(), colour))))
            return "castling";
    }
    const Position empty(first.rules());
    const Position other_empty(second.rules());
    for (const Piece piece : every_piece(rules)) {
        const TypeRules& type = rules.types[piece.type()];
        if (type.declared != piece.type()) continue;
        if (!other.find_type(type.symbol) || !promote_alike(empty, other_empty, piece))
            return "the promotion of the " + rules.of(piece).name;
    }
    return difference_in_play(first, second);
}

}  // namespace legwork
