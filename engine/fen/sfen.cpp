#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/mechanism.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// SFEN numbers files from the right and letters ranks from the top.
std::string from_sfen_square(const Board& board, const std::string& text) {
    const std::optional<int> file = parse_int(text.substr(0, text.size() - 1));
    const int rank = board.ranks - 1 - (text.back() - 'a');
    if (!file || *file < 1 || !board.contains(board.files - *file, rank)) {
        throw InputError(in_quotes(text) + " in the SFEN should be '-' or a square, such as 7c");
    }
    return board.name(board.at(board.files - *file, rank));
}

/// The board or the hands, with each piece under its FEN symbol.
std::string from_sfen_letters(const Rules& rules, std::string_view text) {
    std::string result;
    bool in_hand = false;  // where a piece shows its front
    for (const char letter : text) {
        in_hand = in_hand || letter == '[';
        const auto type =
            std::ranges::find(rules.types, lower_case({&letter, 1}), &TypeRules::sfen_symbol);
        if (type == rules.types.end()) {
            result += letter;
        } else {
            const std::string& symbol = in_hand ? rules.types[type->original].symbol : type->symbol;
            result += is_upper(letter) ? upper_case(symbol) : symbol;
        }
    }
    return result;
}

}  // namespace

const Slot* sfen_square_slot(const Rules& rules) {
    const auto slot = std::ranges::find(rules.slots, Slot::Kind::square, &Slot::kind);
    return slot == rules.slots.end() || has_effect(rules, &Effects::uses_hand) ? nullptr : &*slot;
}

Position read_sfen(const std::shared_ptr<const Rules>& rules, std::string_view sfen,
                   const FenOptions& options) {
    std::vector<std::string> fields = words(sfen);
    if (!fields.empty() && fields.front() == "sfen") fields.erase(fields.begin());
    if (fields.size() < 2 || fields.size() > 4 || (fields[1] != "b" && fields[1] != "w")) {
        throw InputError("an SFEN is a board, b or w, the pieces in hand and a move number");
    }
    const std::optional<int> ply = fields.size() == 4 ? parse_int(fields[3]) : 1;
    if (!ply || *ply < 0)
        throw InputError("bad move number " + in_quotes(fields[3]) + " in the SFEN");

    const std::string third = fields.size() > 2 ? fields[2] : "-";
    const Slot* slot = sfen_square_slot(*rules);
    const bool names_square = third != "-" && slot != nullptr;
    std::string fen =
        from_sfen_letters(*rules, fields[0] + (names_square ? "" : "[" + third + "]")) +
        (fields[1] == "b" ? " w - - 0 " : " b - - 0 ") + std::to_string(*ply / 2 + *ply % 2);
    if (names_square) fen += " {" + slot->name + "=" + from_sfen_square(rules->board, third) + "}";
    return read_fen(rules, fen, options);
}

}  // namespace legwork
