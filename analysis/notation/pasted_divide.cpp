#include "analysis/notation/pasted_divide.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/notation/line_fields.hpp"
#include "analysis/suite/importers/line_text.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

/// The first line that has the same words, and whether the move has a count. The lines of one
/// divide are mostly alike.
using LineShape = std::pair<std::size_t, bool>;

struct PastedMove {
    std::string text;
    std::optional<Count> before;  // the nearest whole numbers on the line
    std::optional<Count> after;
    std::size_t line = 0;
};

struct PastedLine {
    std::string_view text;
    std::vector<PastedMove> moves;
    std::vector<Count> numbers;
    std::set<std::string> words;  // in lower case
    std::size_t first_alike = 0;
    bool has_inexact_count = false;  // a move is followed by numbers, of which none is whole
};

/// Returns how much of the start of the text is a move. A dash or a comma may join it to a count.
std::size_t pasted_move_length(std::string_view text) {
    const std::string_view move = text.substr(0, field_length("move", text));
    if (move.starts_with("0-0") || move == "0000") return move.size();
    const std::size_t digits = field_length("depth", move);
    if (digits != 0 && !is_letter(move.at(digits))) return 0;
    const std::size_t last = move.find_last_not_of("0123456789");
    return last != std::string_view::npos && move[last] == '-' ? last : move.size();
}

/// The number may have an exponent, which must not be taken for a square of the e-file.
std::size_t pasted_number_length(std::string_view text) {
    const std::size_t length = field_length("number", text);
    const std::string_view rest = text.substr(length);
    if (!rest.starts_with('e') && !rest.starts_with('E')) return length;
    const std::size_t sign = rest.substr(1).starts_with('+') ? 2 : 1;
    const std::size_t digits = field_length("depth", rest.substr(sign));
    return digits != 0 && has_part(text.substr(0, length), ".") ? length + sign + digits : length;
}

/// A count may be printed as a float, as in `8457.0`.
void note_number(std::string_view number, PastedLine& line) {
    std::optional<Count> value;
    if (field_length("count", number) == number.size()) {
        value = value_of_digits(number);
    } else if (const Count typed = typed_count_or_zero(number); typed != 0 || number == "0.0") {
        value = typed;
    }
    if (value) line.numbers.push_back(*value);
    if (line.moves.empty() || line.moves.back().after) return;
    line.moves.back().after = value;
    line.has_inexact_count = !value;
}

/// `has_legs` says that a comma may join the legs of one move, and not only separate two moves.
PastedLine read_pasted_line(std::string_view text, bool has_legs) {
    constexpr std::size_t longest_move = 64;
    PastedLine line{text};
    while (!text.empty()) {
        const std::string_view start = text.substr(0, longest_move);
        std::size_t length =
            pasted_move_length(has_legs ? start : start.substr(0, start.find(',')));
        if (length != 0) {
            line.moves.push_back({std::string(text.substr(0, length))});
            if (!line.numbers.empty()) line.moves.back().before = line.numbers.back();
        } else if (is_digit(text.front())) {
            length = pasted_number_length(text);
            note_number(text.substr(0, length), line);
        } else {
            length = std::ranges::find_if_not(text, is_letter) - text.begin();
            if (length != 0) line.words.insert(lower_case(text.substr(0, length)));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return line;
}

/// Turns `e2 e4` and `e2 -> e4` into one move.
void join_squares(const Position& position, std::vector<PastedMove>& moves) {
    if (moves.size() != 2 || moves[0].after) return;
    const std::optional<Square> from = position.board().parse_square(lower_case(moves[0].text));
    if (!from || position.at(*from).is_none()) return;
    moves[0].text += moves[1].text;
    moves[0].after = moves[1].after;
    moves.pop_back();
}

class DivideReader {
public:
    DivideReader(const Generator& generator, Position position, std::string_view text)
        : generator_(generator), position_(std::move(position)) {
        for (const Move& move : generator.legal_moves(position_))
            legal_.insert(spell(position_, move));
        const bool has_legs = std::ranges::any_of(
            legal_, [](const std::string& move) { return has_part(move, ","); });
        std::map<std::set<std::string>, std::size_t> first_by_words;
        for (const std::string_view whole : lines_of(text)) {
            if (find_board(whole)) continue;  // the command that set up the position
            PastedLine& line = lines_.emplace_back(read_pasted_line(whole, has_legs));
            line.first_alike = first_by_words.emplace(line.words, lines_.size() - 1).first->second;
            join_squares(position_, line.moves);
            for (PastedMove& move : line.moves) move.line = lines_.size() - 1;
            moves_.insert(moves_.end(), line.moves.begin(), line.moves.end());
        }
        if (moves_.empty())
            throw InputError(
                "the text has no move; paste a line for each move, such as 'e2e4: 20'");
    }

    PastedDivide read() && {
        choose_spelling();
        drop_other_lines();
        result_.divide.moves = respelt(result_.spelling);
        result_.legal_moves = count_legal(result_.divide.moves);
        take_counts();
        refuse_several_divides();
        find_total();
        return std::move(result_);
    }

private:
    [[nodiscard]] std::vector<MoveNodes> respelt(const Spelling& spelling) {
        std::vector<MoveNodes> moves;
        moves.reserve(moves_.size());
        for (const PastedMove& move : moves_) moves.push_back({move.text, 1});
        spelling.read_moves(generator_, position_, moves);
        if (moves.empty())
            throw InputError(
                "the divide lists a move several times without saying what the piece promotes to; "
                "have the program add that letter, as in 'a7a8q'");
        return moves;
    }

    [[nodiscard]] std::size_t count_legal(const std::vector<MoveNodes>& moves) const {
        return std::ranges::count_if(
            moves, [&](const MoveNodes& one) { return legal_.contains(one.move); });
    }

    /// Another spelling than legwork's must make most moves legal, and many more than that does.
    /// Otherwise it could explain a bug away.
    void choose_spelling() {
        std::size_t most = std::max(2 * count_legal(respelt({})), legal_.size() / 2);
        for (const Spelling& spelling :
             {Spelling{.first_rank = FirstRank::zero}, Spelling{.notation = Notation::sfen},
              Spelling{.notation = Notation::uai}}) {
            const std::size_t legal = count_legal(respelt(spelling));
            if (legal <= most) continue;
            most = legal;
            result_.spelling = spelling;
        }
    }

    [[nodiscard]] LineShape shape_of(const PastedMove& move) const {
        return {lines_[move.line].first_alike, move.after.has_value()};
    }

    /// Keeps the lines of the usual shape. Another line counts only for a legal move that those
    /// lack, so that a banner or a `bestmove` is not taken for a wrong move.
    void drop_other_lines() {
        const std::vector<MoveNodes> spelt = respelt(result_.spelling);
        std::map<LineShape, std::pair<int, int>> votes;  // of legal moves, and of all
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            auto& [legal, all] = votes[shape_of(moves_[index])];
            legal += legal_.contains(spelt[index].move) ? 1 : 0;
            ++all;
        }
        const LineShape usual =
            std::ranges::max_element(votes, {}, [](const auto& one) { return one.second; })->first;
        result_.has_counts = usual.second;
        std::set<std::string> unlisted = legal_;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            if (shape_of(moves_[index]) == usual) unlisted.erase(spelt[index].move);
        }
        std::vector<PastedMove> kept;
        std::set<std::size_t> left_out;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            const PastedMove& move = moves_[index];
            if (shape_of(move) == usual || unlisted.contains(spelt[index].move)) {
                if (!move.after && (usual.second || lines_[move.line].has_inexact_count))
                    throw InputError("the line " + in_quotes(trimmed(lines_[move.line].text)) +
                                     " has no exact count");
                kept.push_back(move);
            } else if (left_out.insert(move.line).second) {
                result_.lines_left_out.emplace_back(trimmed(lines_[move.line].text));
            }
        }
        moves_ = std::move(kept);
    }

    /// A number before the move is its count, unless it numbers the lines.
    void take_counts() {
        const auto is_next = [](const PastedMove& first, const PastedMove& second) {
            return first.before.value_or(0) + 1 == second.before;
        };
        const bool counts_come_first =
            !result_.has_counts &&
            std::ranges::all_of(moves_, [](const auto& move) { return move.before.has_value(); }) &&
            std::ranges::adjacent_find(moves_, std::not_fn(is_next)) != moves_.end();
        const auto count_of = [&](const PastedMove& move) {
            return (counts_come_first ? move.before : move.after).value_or(0);
        };
        // At depth 1, some programs print 0 for each move.
        result_.has_counts =
            (result_.has_counts || counts_come_first) &&
            std::ranges::any_of(moves_, [&](const auto& move) { return count_of(move) != 0; });
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            Count& nodes = result_.divide.moves[index].nodes;
            if (result_.has_counts) nodes = count_of(moves_[index]);
            result_.divide.total = checked_sum(result_.divide.total, nodes);
        }
        result_.divide.may_omit_empty_moves = true;
    }

    void refuse_several_divides() const {
        std::map<std::string, int> times;
        for (const MoveNodes& line : result_.divide.moves) ++times[line.move];
        if (times.size() > 2 &&
            std::ranges::all_of(times, [](const auto& entry) { return entry.second > 1; }))
            throw InputError(
                "every move is listed more than once; paste just one divide, unless the program "
                "does generate them all twice");
    }

    void find_total() {
        const auto names_a_total = [](const std::string& word) {
            return is_one_of(word, {"nodes", "searched", "total", "leaves", "leaf", "positions"});
        };
        for (const PastedLine& line : std::span(lines_).subspan(moves_.back().line + 1)) {
            if (std::ranges::count(line.numbers, result_.divide.total) != 0)
                return result_.other_total.reset();
            if (line.moves.empty() && line.numbers.size() == 1 && !result_.other_total &&
                std::ranges::all_of(line.words, names_a_total))
                result_.other_total = line.numbers.front();
        }
    }

    const Generator& generator_;
    Position position_;
    std::set<std::string> legal_;
    std::vector<PastedLine> lines_;
    std::vector<PastedMove> moves_;
    PastedDivide result_;
};

}  // namespace

PastedDivide read_pasted_divide(const Generator& generator, Position position,
                                std::string_view text) {
    return DivideReader(generator, std::move(position), text).read();
}

}  // namespace legwork
