#include "analysis/notation/notations.hpp"

#include <algorithm>

#include "analysis/notation/line_fields.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

using MovesByText = std::map<std::string, MoveList>;

/// Strips the signs, such as `-`, `x` and `#`, that do not tell which move is meant.
std::string bare_move(std::string text, bool plus_promotes) {
    if (text.starts_with("0-0")) std::ranges::replace(text, '0', 'O');
    // A promotion may be written in both ways at once: `d7c8q=Q`.
    if (const std::size_t at = text.find('=', 1);
        at != text.npos && is_letter(text[at - 1]) &&
        lower_case(text.substr(at - 1, 1)) == lower_case(text.substr(at + 1, 1)))
        text.erase(at, 2);
    std::string bare;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // A mark of en passant follows the destination, or a sign of check.
        if (at != 0 && !is_letter(text[at - 1]))
            at += en_passant_mark_length(std::string_view(text).substr(at));
        if (at == text.size()) break;
        const char c = text[at];
        const bool is_last = at + 1 == text.size();
        const bool joins = !is_last && (c == '-' || (c == 'x' && !is_digit(text[at + 1])));
        if (!joins && c != '=' && c != '#' && (c != '+' || plus_promotes)) bare += c;
    }
    return bare;
}

void add_spelling(MovesByText& spellings, const std::string& text, const Move& move) {
    MoveList& moves = spellings[text];
    if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
}

void add_common_spellings(const Spelling& spelling, const Position& position, const Move& move,
                          MovesByText& coordinates, MovesByText& algebraic) {
    const auto add_coordinates = [&](const std::string& text) {
        add_spelling(coordinates, lower_case(bare_move(text, true)), move);
    };
    const std::string own = spelling.move(position, move);
    add_coordinates(own);
    add_coordinates(with_promotion_last(own));
    if (move.kind == MoveKind::pass) {
        for (const auto form : {PassSpelling::king_to_itself, PassSpelling::at_signs}) {
            Spelling other = spelling;
            other.pass = form;
            add_coordinates(other.move(position, move));
        }
        for (const char* word : {"null", "pass"}) add_coordinates(word);
        return;
    }
    if (move.kind == MoveKind::castling) {
        for (const auto form : {CastlingSpelling::king_takes_rook,
                                CastlingSpelling::king_destination, CastlingSpelling::letters}) {
            Spelling other = spelling;
            other.castling = form;
            add_coordinates(other.move(position, move));
        }
        return;
    }
    if (!move.piece.is_piece() || spelling.notation != Notation::fen) return;
    const bool goes_unnamed = position.rules().of(move.piece).resets_clock;  // as a pawn does
    const std::string to = spelling.square(position.board(), move.to);
    if (move.kind == MoveKind::drop) {
        if (goes_unnamed) add_coordinates('@' + to);
        return;
    }
    const std::string from = spelling.square(position.board(), move.from);
    if (!own.starts_with(from + to)) return;
    const std::string piece = upper_case(spelling.symbol(position.rules(), move.piece));
    const std::string end = to + upper_case(bare_move(own.substr(from.size() + to.size()), true));
    add_coordinates(piece + own);
    if (move.promotes) add_coordinates(from + to);
    for (const std::string& origin : {std::string(), from.substr(0, 1), from.substr(1)}) {
        add_spelling(algebraic, (piece + origin).append(end), move);
    }
    if (goes_unnamed)
        add_spelling(algebraic, (move.captures() ? from.substr(0, 1) : "") + end, move);
}

}  // namespace

std::string with_promotion_last(std::string move) {
    const std::size_t comma = move.find(',');
    if (comma == std::string::npos || comma == 0 || !is_lower(move[comma - 1])) return move;
    move += move[comma - 1];
    return move.erase(comma - 1, 1);
}

CommonSpellings::CommonSpellings(const Spelling& spelling, const Position& position,
                                 const MoveList& legal, const MoveList& refused,
                                 const std::set<std::string>& listed)
    : plus_promotes_(std::ranges::any_of(position.rules().types, [](const TypeRules& type) {
          return type.other_face.has_value();
      })) {
    // Algebraic notation tells a move only from the other legal ones, so those come first.
    for (const MoveList* moves : {&legal, &refused}) {
        MovesByText coordinates;
        MovesByText algebraic;
        for (const Move& move : *moves) {
            if (listed.contains(spelling.move(position, move))) continue;
            add_common_spellings(spelling, position, move, coordinates, algebraic);
        }
        coordinates_.merge(coordinates);
        algebraic_.merge(algebraic);
    }
}

MoveList CommonSpellings::moves_meant_by(const std::string& text) const {
    const std::string bare = bare_move(text, plus_promotes_);
    if (const auto found = algebraic_.find(bare); found != algebraic_.end()) return found->second;
    const auto found = coordinates_.find(lower_case(bare));
    return found != coordinates_.end() ? found->second : MoveList{};
}

}  // namespace legwork
