#include "harness/engines/notation/notations.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

std::size_t end_of_number(std::string_view text, std::size_t start) {
    return std::min(text.find_first_not_of("0123456789", start), text.size());
}

/// USI lists the first player's hand first, and each hand in this order. Other letters follow.
std::pair<bool, std::size_t> place_in_hand(char letter) {
    constexpr std::string_view order = "rbgsnlp";
    return {is_lower(letter), order.find(lower_case({&letter, 1}))};
}

}  // namespace

std::string to_usi(const Board& board, std::string_view move) {
    std::string text;
    for (std::size_t at = 0; at < move.size();) {
        const std::size_t end = end_of_number(move, at + 1);
        if (const std::optional<Square> square = board.parse_square(move.substr(at, end - at))) {
            text += std::to_string(board.files - board.file_of(*square));
            text += static_cast<char>('a' + board.ranks - 1 - board.rank_of(*square));
            at = end;
        } else {
            text += move[at] == '@' ? '*' : move[at];
            ++at;
        }
    }
    return text;
}

std::string from_usi(const Board& board, std::string_view move) {
    std::string text;
    for (std::size_t at = 0; at < move.size();) {
        const std::size_t end = end_of_number(move, at);
        const int file =
            board.files - std::min(parse_int(move.substr(at, end - at)).value_or(0), max_squares);
        const int rank = end < move.size() ? board.ranks - 1 - (move[end] - 'a') : -1;
        if (board.contains(file, rank)) {
            text += board.name(board.at(file, rank));
            at = end + 1;
        } else {
            text += move[at] == '*' ? '@' : move[at];
            ++at;
        }
    }
    return text;
}

std::string to_sfen(std::string_view placement, const Turn& turn) {
    const std::size_t bracket = std::min(placement.find('['), placement.size());
    std::string held(placement.substr(bracket));
    std::erase_if(held, [](char c) { return c == '[' || c == ']'; });
    std::ranges::stable_sort(held, {}, place_in_hand);
    std::string hands;
    for (std::size_t at = 0; at < held.size();) {
        const std::size_t end = std::min(held.find_first_not_of(held[at], at), held.size());
        if (end - at > 1) hands += std::to_string(end - at);
        hands += held[at];
        at = end;
    }
    const int ply = 2 * std::max(turn.move_number, 1) - (turn.side == white ? 1 : 0);
    return joined({std::string(placement.substr(0, bracket)), turn.side == white ? "b" : "w",
                   hands.empty() ? "-" : hands, std::to_string(ply)},
                  " ");
}

bool sfen_can_hold(const Position& position) {
    constexpr std::size_t usual_fields = 6;
    const std::vector<std::string> fields = words(write_plain_fen(position));
    return fields.size() == usual_fields && fields[2] == "-" && fields[3] == "-";
}

}  // namespace legwork::harness
