#include "legwork/notation.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/leg_builder.hpp"
#include "engine/notation/xbetza/directions.hpp"
#include "engine/notation/xbetza/plan.hpp"
#include "engine/notation/xbetza/syntax.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

/// Limits the work on a term with several groups in parentheses, whose repeats multiply.
constexpr int max_spellings = 2'000;

void allow_only(const Phrase& phrase, std::string_view letters) {
    const std::size_t other = phrase.modifiers.find_first_not_of(letters);
    if (other == std::string::npos && !phrase.atom.to_half_way) return;
    const std::string fault = phrase.atom.to_half_way ? "*" : phrase.modifiers.substr(other, 1);
    throw InputError(in_quotes(fault) + " means nothing on " + in_quotes({&phrase.atom.letter, 1}) +
                     ", which takes only the modifiers " + in_quotes(letters));
}

int times_written(const Phrase& phrase, char letter) {
    return static_cast<int>(std::ranges::count(phrase.modifiers, letter));
}

void add_plan(Plan plan, LegBuilder& builder) {
    if (plan.front().cut_short) {
        builder.term().warnings = {
            "as in the Interactive Diagram, a curve without 'm' makes only its first step"};
    }
    for (Stage& stage : plan) stage.pattern.wraps_ranks |= builder.board().shape == Shape::ring;
    unroll(plan, builder, [&] { builder.finish_path(); });
}

void add_null_move(const Phrase& phrase, LegBuilder& builder) {
    allow_only(phrase, "im");
    builder.finish_with({{.rights = may::move, .first_move_only = times_written(phrase, 'i') > 0}});
}

void add_castling(const Phrase& phrase, LegBuilder& builder) {
    allow_only(phrase, "islrjm");
    const int distance = phrase.atom.range();
    if (distance == no_limit) throw InputError("castling needs the king's distance, as in isO2");
    if (times_written(phrase, 'i') == 0) {
        throw InputError("castling by a piece that has moved is not supported; write isO2");
    }
    const bool left = times_written(phrase, 'l') > 0;
    const bool right = times_written(phrase, 'r') > 0;
    const bool both = times_written(phrase, 's') > 0 || left == right;
    const int inset = times_written(phrase, 'j');
    if (both || left) builder.list().castling.push_back({-distance, inset});
    if (both || right) builder.list().castling.push_back({distance, inset});
    builder.term().castles_or_drops = true;
}

void add_drop(const Phrase& phrase, LegBuilder& builder) {
    allow_only(phrase, "jfsbm");
    const int ranks = builder.board().ranks;
    const int depth = phrase.atom.range() == no_limit ? ranks : phrase.atom.range();
    const DropTerm drop{.first_rank = times_written(phrase, 'j'),
                        .last_rank = std::min(depth, ranks) - 1,
                        .per_file = times_written(phrase, 'f'),
                        .per_square_colour = times_written(phrase, 's'),
                        .per_board = times_written(phrase, 'b')};
    if (drop.first_rank > drop.last_rank) throw InputError("'j' leaves no rank to drop on");
    builder.list().drops.push_back(drop);
    builder.term().castles_or_drops = true;
}

void add_universal_leap(const Phrase& phrase, LegBuilder& builder) {
    allow_only(phrase, "imcdektu");
    if (phrase.atom.written_range) throw InputError("'U' takes no range");
    Leg leg = plan_phrase(phrase.modifiers, phrase.atom).front().pattern;
    const Board& board = builder.board();
    for (int ranks = 1 - board.ranks; ranks < board.ranks; ++ranks) {
        for (int files = 1 - board.files; files < board.files; ++files) {
            leg.step = {files, ranks};
            if (leg.step != Offset{}) builder.finish_with({leg});
        }
    }
}

void add_imitation(const Phrase& phrase, LegBuilder& builder) {
    allow_only(phrase, "mc");
    if (phrase.atom.written_range) throw InputError("'I' takes no range");
    builder.list().imitates |= plan_phrase(phrase.modifiers, phrase.atom).front().pattern.rights;
    builder.term().castles_or_drops = true;
}

/// Rewrites a slide that may hop any number of pieces, such as (paf)14cR, as leaps that ignore the
/// squares between. Written out, it would have a path for each way to fill the line. Returns
/// nothing for any other phrase.
std::optional<Phrase> as_flight(Phrase phrase, const Board& board) {
    constexpr std::string_view hop = "(paf)";
    const std::string& text = phrase.modifiers;
    const std::size_t start = text.find_first_not_of("fblrvsh");
    if (start == std::string::npos || text.compare(start, hop.size(), hop) != 0)
        return std::nullopt;
    const std::size_t after = start + hop.size();
    const std::size_t end = std::min(text.find_first_not_of("0123456789", after), text.size());
    const int most = parse_int(text.substr(after, end - after)).value_or(no_limit);
    const bool is_limited =
        most != no_limit && most < std::max({board.files, board.ranks, board.levels}) - 2;
    if (is_limited || text.find_first_not_of("mckdt", end) != std::string::npos ||
        !phrase.atom.slides || phrase.atom.written_range || phrase.atom.to_half_way ||
        board.shape == Shape::ring || board.slides_over_holes)
        return std::nullopt;
    phrase.modifiers = text.substr(0, start) + "(mpaf)" + text.substr(end);
    phrase.atom.slides = false;
    return phrase;
}

/// Returns whether the board can hold the legs that an 'a' has completed.
bool can_begin(const std::string& written, const Atom& atom, LegBuilder& builder) {
    const Plan plan = plan_phrase(written.substr(0, written.rfind('a') + 1), atom);
    bool fits = false;
    unroll(std::span(plan).first(plan.size() - 1), builder, [&] { fits = true; });
    return fits;
}

/// Writes out each group in parentheses of `rest` zero or more times, after the modifiers
/// `written`.
void add_repeats(std::string written, std::string_view rest, const Atom& atom, LegBuilder& builder,
                 int& spellings) {
    const std::size_t open = rest.find('(');
    written += rest.substr(0, open);
    if (open == std::string_view::npos) return add_plan(plan_phrase(written, atom), builder);

    const std::size_t close = rest.find(')');
    const std::string_view group = rest.substr(open + 1, close - open - 1);
    const std::size_t end = std::min(rest.find_first_not_of("0123456789", close + 1), rest.size());
    const int most = parse_int(rest.substr(close + 1, end - close - 1)).value_or(no_limit);
    if (group.find('a') == std::string_view::npos) {
        throw InputError("a group in parentheses must add a leg with 'a', as in (af)W");
    }
    for (int times = 0; most == no_limit || times <= most; ++times) {
        if (++spellings > max_spellings) {
            throw InputError("the parentheses expand beyond the limit of " +
                             std::to_string(max_spellings) + " terms");
        }
        if (!can_begin(written, atom, builder)) return;
        add_repeats(written, rest.substr(end), atom, builder, spellings);
        written += group;
    }
}

void add_term(const TermSyntax& term, LegBuilder& builder) {
    builder.begin_term(term.text);
    if (term.bracketed) {
        for (const Plan& plan : plan_chain(term)) add_plan(plan, builder);
        return;
    }
    const Phrase& phrase = term.phrases.front();
    switch (phrase.atom.letter) {
        case 'O':
            return phrase.atom.written_range ? add_castling(phrase, builder)
                                             : add_null_move(phrase, builder);
        case '@':
            return add_drop(phrase, builder);
        case 'U':
            return add_universal_leap(phrase, builder);
        case 'I':
            return add_imitation(phrase, builder);
        default:
            const std::optional<Phrase> flight = as_flight(phrase, builder.board());
            builder.term().hops_any_number = flight.has_value();
            const Phrase written_out = flight.value_or(phrase);
            int spellings = 0;
            return add_repeats("", written_out.modifiers, written_out.atom, builder, spellings);
    }
}

}  // namespace
}  // namespace legwork::xbetza

namespace legwork {

LegList compile_xbetza(std::string_view description, const Board& board) {
    LegBuilder builder(board);
    for (xbetza::TermSyntax& term : xbetza::parse_terms(description)) {
        try {
            xbetza::fit_to_board(term, board);
            xbetza::add_term(term, builder);
        } catch (const InputError& error) {
            throw InputError("in the Betza term " + in_quotes(term.text) + ": " + error.what());
        }
    }
    return std::move(builder.list());
}

}  // namespace legwork
