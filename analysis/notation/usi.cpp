#include "analysis/notation/notations.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/rules/piece_paths.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// USI lists the first player's hand first, and each hand in this order. Other letters follow.
std::pair<bool, std::size_t> place_in_hand(char letter) {
    constexpr std::string_view order = "rbgsnlp";
    return {is_lower(letter), order.find(lower_case({&letter, 1}))};
}

/// Returns where the square that starts at `start` of a USI move ends.
std::size_t end_of_usi_square(std::string_view text, std::size_t start) {
    return std::min(end_of_number(text, start) + 1, text.size());
}

/// Returns an empty square by way of which the piece can return to where it stands.
std::optional<Square> turning_square(const Position& position, const Move& move) {
    for (const Path& path :
         piece_paths(position.rules(), move.piece, move.from).value_or(std::vector<Path>())) {
        if (path.to == move.from && path.stops.size() == 1 && !is_victim(path.stops.front()) &&
            position.vacant().contains(path.stops.front().square))
            return path.stops.front().square;
    }
    return std::nullopt;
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

std::string with_usi_stop(const Position& position, const Move& move, std::string text) {
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        if (move.victim_count == 1) text.erase(comma, end_of_usi_square(text, comma + 1) - comma);
    } else if (move.from == move.to && move.piece.is_piece()) {
        const Board& board = position.board();
        if (const std::optional<Square> stop = turning_square(position, move))
            text.insert(end_of_usi_square(text, 0), to_usi(board, board.name(*stop)));
    }
    return text;
}

std::string without_idle_usi_stop(const Position& position, std::string text) {
    const std::size_t start = end_of_usi_square(text, 0);
    const std::size_t end = end_of_usi_square(text, start);
    if (end == text.size() || !is_digit(text[end])) return text;
    const Board& board = position.board();
    const std::optional<Square> stop =
        board.parse_square(from_usi(board, std::string_view(text).substr(start, end - start)));
    if (stop && position.vacant().contains(*stop)) text.erase(start, end - start);
    return text;
}

std::string sfen_square(const Position& position) {
    const Slot* slot = sfen_square_slot(position.rules());
    if (slot == nullptr || position.turn().get(*slot) == no_square) return "";
    return to_usi(position.board(), position.board().name(position.turn().get(*slot)));
}

std::string to_sfen(std::string_view placement, const Turn& turn, std::string_view square) {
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
    if (hands.empty()) hands = square;
    const int ply = 2 * std::max(turn.move_number, 1) - (turn.side == white ? 1 : 0);
    return joined({std::string(placement.substr(0, bracket)), turn.side == white ? "b" : "w",
                   hands.empty() ? "-" : hands, std::to_string(ply)},
                  " ");
}

bool sfen_can_hold(Position position) {
    constexpr std::size_t usual_fields = 6;
    if (const Slot* slot = sfen_square_slot(position.rules()))
        position.turn().set(*slot, no_square);
    const std::vector<std::string> fields = words(write_fen(position));
    return fields.size() == usual_fields && fields[2] == "-" && fields[3] == "-";
}

}  // namespace legwork
