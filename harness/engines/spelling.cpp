#include "harness/engines/spelling.hpp"

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "engine/fen/fen.hpp"

namespace legwork::harness {
namespace {

using LetterMap = std::map<char, char>;

char with_letter_mapped(char c, const LetterMap& letters) {
    const std::string text(1, c);
    const auto found = letters.find(lower_case(text)[0]);
    if (found == letters.end()) return c;
    return is_upper(c) ? upper_case(std::string(1, found->second))[0] : found->second;
}

LetterMap reversed_letters(const LetterMap& letters) {
    LetterMap reversed;
    for (const auto& [ours, theirs] : letters) reversed[theirs] = ours;
    return reversed;
}

/// A move's text with its squares' ranks shifted, and its other letters mapped.
std::string translated_move(std::string_view move, int rank_shift, const LetterMap& letters) {
    constexpr std::size_t most_digits = 2;
    std::string text;
    for (std::size_t i = 0; i < move.size(); ++i) {
        std::size_t digits = 0;
        while (i + digits + 1 < move.size() && is_digit(move[i + digits + 1])) ++digits;
        if (is_lower(move[i]) && digits != 0 && digits <= most_digits) {
            text += move[i];
            text += std::to_string(parse_int(move.substr(i + 1, digits)).value_or(0) + rank_shift);
            i += digits;
        } else {
            text += with_letter_mapped(move[i], letters);
        }
    }
    return text;
}

int rank_shift(FirstRank first_rank, const Board& board) {
    const bool from_zero = first_rank == FirstRank::zero ||
                           (first_rank == FirstRank::zero_on_ten_ranks && board.ranks == 10);
    return from_zero ? -1 : 0;
}

/// The engine's texts, each with the moves that it may stand for.
using Readings = std::map<std::string, std::vector<std::string>>;

Readings readings_of(const Spelling& spelling, const Position& position, const MoveList& moves,
                     const std::set<std::string>& listed) {
    Readings readings;
    for (const Move& move : moves) {
        std::string text = spelling.move(position, move);
        if (move.victim_count != 0 && !listed.contains(text)) {
            text = translated_move(spell_without_legs(position, move),
                                   rank_shift(spelling.first_rank, position.board()),
                                   spelling.letters);
        }
        readings[text].push_back(spell(position, move));
    }
    return readings;
}

}  // namespace

std::string spell_without_legs(const Position& position, const Move& move) {
    if (move.victim_count == 0) return spell(position, move);
    Move direct = move;
    direct.kind = MoveKind::normal;
    direct.victim_count = 0;
    return spell(position, direct);
}

std::string Spelling::fen(const Position& position) const {
    constexpr std::size_t en_passant_field = 3;
    std::vector<std::string> fields = words(write_plain_fen(position));
    for (char& c : fields.front()) c = with_letter_mapped(c, letters);
    const Square passed = position.en_passant_squares().first();
    if (one_en_passant_square && passed != no_square && fields.at(en_passant_field) != "-") {
        fields[en_passant_field] = position.board().name(passed);
    }
    return joined(fields, " ");
}

std::string Spelling::move(const Position& position, const Move& move) const {
    const Board& board = position.board();
    const int shift = rank_shift(first_rank, board);
    if (move.kind != MoveKind::castling || castling == CastlingSpelling::uci) {
        return translated_move(spell(position, move), shift, letters);
    }
    if (castling != CastlingSpelling::letters) {
        Position respelt = position;
        respelt.set_chess960(castling == CastlingSpelling::king_takes_rook);
        const bool is_plain =
            castling == CastlingSpelling::king_destination && move.placed.is_none();
        return translated_move(
            is_plain ? board.name(move.from) + board.name(move.to) : spell(respelt, move), shift,
            letters);
    }
    std::string text = board.file_of(move.partner) > board.file_of(move.from) ? "O-O" : "O-O-O";
    if (move.placed.is_piece()) {
        const std::string gated = upper_case(position.rules().symbol(move.placed));
        text += '/' + translated_move(gated + board.name(move.placed_on), shift, letters);
    }
    return text;
}

void Spelling::read_moves(const Generator& generator, Position& position,
                          std::vector<MoveNodes>& moves) const {
    std::set<std::string> listed;
    for (const MoveNodes& entry : moves) listed.insert(entry.move);
    Readings readings = readings_of(*this, position, generator.legal_moves(position), listed);
    const auto is_unknown = [&](const std::string& text) { return !readings.contains(text); };
    if (std::any_of(listed.begin(), listed.end(), is_unknown)) {
        MoveList refused;
        for (const RefusedMove& entry : generator.refused_moves(position)) {
            refused.push_back(entry.move);
        }
        readings.merge(readings_of(*this, position, refused, listed));
    }

    const LetterMap our_letters = reversed_letters(letters);
    const int shift = -rank_shift(first_rank, position.board());
    for (MoveNodes& entry : moves) {
        const auto found = readings.find(entry.move);
        if (found == readings.end()) {
            entry.move = translated_move(entry.move, shift, our_letters);
            continue;
        }
        // Moves that are spelt alike take turns, and any surplus goes to the last.
        entry.move = found->second.back();
        if (found->second.size() > 1) found->second.pop_back();
    }
}

}  // namespace legwork::harness
