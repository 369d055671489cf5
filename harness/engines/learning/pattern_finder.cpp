#include "harness/engines/learning/pattern_finder.hpp"

#include <algorithm>
#include <set>

#include "analysis/notation/line_fields.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t longest_line_examined = 400;
constexpr std::size_t most_patterns_tried = 300;

struct Token {
    enum class Kind : std::uint8_t { word, number, space, sign, move, count, depth };

    Kind kind;
    std::string text;

    [[nodiscard]] bool is_field() const { return kind >= Kind::move; }
    [[nodiscard]] bool is_filler() const { return kind == Kind::space || kind == Kind::sign; }
};
using Tokens = std::vector<Token>;
using Kind = Token::Kind;

/// With `find_move`, the first word that may be a move is one token.
Tokens tokens_of(std::string_view line, bool find_move) {
    Tokens tokens;
    for (line = trimmed(line.substr(0, longest_line_examined)); !line.empty();) {
        const auto run = [&](auto belongs) {
            return static_cast<std::size_t>(std::ranges::find_if_not(line, belongs) - line.begin());
        };
        const auto take = [&](Kind kind, std::size_t length) {
            if (length != 0) tokens.push_back({kind, std::string(line.substr(0, length))});
            line.remove_prefix(length);
            return length != 0;
        };
        if (find_move && take(Kind::move, field_length("move", line))) {
            find_move = false;
        } else if (!take(Kind::number, field_length("number", line)) &&
                   !take(Kind::word, run(is_letter)) &&
                   !take(Kind::space, run([](char c) { return c == ' ' || c == '\t'; }))) {
            take(Kind::sign, 1);
        }
    }
    return tokens;
}

std::optional<Count> whole_value(const Token& token) {
    const bool is_whole = token.kind == Kind::number && field_length("count", token.text) != 0;
    return is_whole ? value_of_digits(token.text) : std::nullopt;
}

bool has_value(const Token& token, Count value) {
    return whole_value(token) == value;
}

/// Returns the nearest token on one side that is no space or sign, or else `tokens.size()`.
std::size_t neighbour_of(const Tokens& tokens, std::size_t index, int step) {
    do {
        index += step;
    } while (index < tokens.size() && tokens[index].is_filler());
    return std::min(index, tokens.size());
}

/// In a count that takes no time, many engines print the same number as their speed.
bool is_a_speed(const Tokens& tokens, std::size_t index) {
    const auto is_one_of = [&](std::size_t at, std::initializer_list<std::string_view> names) {
        return at < tokens.size() && std::ranges::count(names, lower_case(tokens[at].text)) != 0;
    };
    const std::size_t before = neighbour_of(tokens, index, -1);
    const std::size_t after = neighbour_of(tokens, index, 1);
    const bool is_per =
        before < tokens.size() && before > 0 &&
        (tokens[before - 1].text == "/" || is_one_of(neighbour_of(tokens, before, -1), {"per"}));
    // `nodes 400 nps 400` is a count, and `400 nps` is not.
    const std::size_t beyond = after < tokens.size() ? neighbour_of(tokens, after, 1) : after;
    const bool has_unit =
        (beyond == tokens.size() || tokens[beyond].kind != Kind::number) &&
        (is_one_of(after, {"nps", "knps", "mnps"}) || is_one_of(after + 1, {"/"}));
    const bool is_unit_of_another =
        is_one_of(after, {"nodes", "leaves"}) &&
        (beyond == tokens.size() || tokens[beyond].kind != Kind::number);
    return has_unit || (!is_unit_of_another &&
                        (is_per || is_one_of(before, {"nps", "knps", "mnps", "speed", "rate"})));
}

/// What a pattern keeps of a line beside the fields and their labels. As a rule the rest of a line
/// holds times and units, which change with the size of the count.
enum class Keeps : std::uint8_t { first_words, nothing, everything };

std::string pattern_of(const Tokens& tokens, Keeps keeps) {
    std::vector<bool> kept(tokens.size(), keeps == Keeps::everything);
    for (std::size_t i = 0; keeps == Keeps::first_words && i < tokens.size(); ++i) {
        if (tokens[i].kind == Kind::number || tokens[i].is_field()) break;
        kept[i] = true;
    }
    bool ends_in_label = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].is_field()) continue;
        const std::size_t label = neighbour_of(tokens, i, -1);
        const bool has_label = label < tokens.size() && tokens[label].kind != Kind::number;
        const std::size_t next = neighbour_of(tokens, i, 1);
        const std::size_t last =
            has_label || tokens[i].kind != Kind::count ? i : std::min(next, tokens.size() - 1);
        for (std::size_t j = label < tokens.size() ? label : 0; j <= last; ++j) kept[j] = true;
        ends_in_label = has_label && tokens[label].kind == Kind::word;
    }
    std::string pattern;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (!kept[i] && token.kind != Kind::space) {
            if (!trimmed(pattern).ends_with("..."))
                pattern += pattern.empty() || pattern.ends_with(' ') ? "... " : " ... ";
        } else if (token.kind == Kind::space) {
            if (!pattern.ends_with(' ')) pattern += ' ';
        } else {
            pattern += token.kind == Kind::number  ? "{number}"
                       : token.kind == Kind::move  ? "{move}"
                       : token.kind == Kind::count ? "{count}"
                       : token.kind == Kind::depth ? "{depth}"
                                                   : token.text;
        }
    }
    pattern = trimmed(pattern);
    // A speed is often added only once there is a time to divide by.
    return ends_in_label && !pattern.ends_with("...") ? pattern + " ..." : pattern;
}

/// Keeps patterns in the order in which they are added, each once.
class PatternList {
public:
    void add_each_form(const Tokens& tokens) {
        for (const Keeps keeps : {Keeps::first_words, Keeps::nothing, Keeps::everything}) {
            std::string pattern = pattern_of(tokens, keeps);
            if (all_.size() < most_patterns_tried && seen_.insert(pattern).second) {
                all_.push_back(std::move(pattern));
            }
        }
    }
    [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

private:
    std::vector<std::string> all_;
    std::set<std::string> seen_;
};

void add_total_patterns(const Sample& sample, PatternList& patterns) {
    for (const std::string& line : sample.lines) {
        const Tokens tokens = tokens_of(line, false);
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (!has_value(tokens[i], sample.total) || is_a_speed(tokens, i)) continue;
            Tokens marked = tokens;
            marked[i].kind = Kind::count;
            const auto depth = std::ranges::find_if(
                marked, [&](const Token& token) { return has_value(token, sample.depth); });
            if (depth != marked.end()) {
                depth->kind = Kind::depth;
                patterns.add_each_form(marked);
                depth->kind = Kind::number;
            }
            patterns.add_each_form(marked);
        }
    }
}

void add_move_patterns(const Sample& sample, PatternList& patterns) {
    for (const std::string& line : sample.lines) {
        Tokens tokens = tokens_of(line, true);
        if (std::ranges::count(tokens, Kind::move, &Token::kind) == 0) continue;
        for (Token& token : tokens) {
            if (token.kind != Kind::number) continue;
            token.kind = Kind::count;
            patterns.add_each_form(tokens);
            token.kind = Kind::number;
        }
    }
}

std::string with_spaced_digits(std::string pattern) {
    constexpr std::string_view field = "{count}";
    return pattern.replace(pattern.find(field), field.size(), "{spaced_count}");
}

/// Returns whether the total's pattern fits a line that can be no total, such as one of a board, or
/// leaves no room for a prompt that varies.
bool may_fail_elsewhere(const std::string& total, const Sample& sample) {
    const auto is_too_deep = [&](const std::string& line) {
        const std::optional<LineFields> fields = match_line(total, line);
        return fields && fields->depth > sample.depth;
    };
    const auto fits = [&](const std::string& line) { return match_line(total, line).has_value(); };
    const bool holds_prompt = !sample.varying_prompt.empty() && !total.starts_with("...");
    return holds_prompt || std::ranges::any_of(sample.lines, is_too_deep) ||
           std::ranges::any_of(sample.set_up_lines, fits);
}

/// Makes `patterns` the best if they read more samples rightly than `best` does, or as many and
/// more safely.
void keep_if_better(const CountCommand& patterns, const std::vector<Sample>& samples,
                    FoundPatterns& best) {
    std::size_t right = 0;
    bool is_right_when_deep = false;
    std::set<Count> totals;
    for (const Sample& sample : samples) {
        try {
            const Divide answer = read_by_patterns(patterns, sample.depth, sample.lines);
            if (answer.total != sample.total) continue;
            // A perft that counts the last ply in bulk may list no moves at depth 1.
            const bool has_moves =
                !patterns.move.empty() && (sample.depth > 1 || !answer.moves.empty());
            if (has_moves && !sample.are_its_moves(answer.moves)) continue;
            ++right;
            totals.insert(answer.total);
            is_right_when_deep = is_right_when_deep || sample.depth > 1;
        } catch (const UnreadableAnswer&) {
            // The patterns do not fit this sample.
        }
    }
    if (!is_right_when_deep || totals.size() < 2 || right < best.right) return;
    const bool is_unsafe = std::ranges::any_of(
        samples, [&](const Sample& sample) { return may_fail_elsewhere(patterns.total, sample); });
    if (right > best.right || (best.is_unsafe && !is_unsafe)) best = {patterns, right, is_unsafe};
}

/// Returns whether one of the line's runs of letters, in lower case, is among `wanted`.
bool has_any_word(std::string_view line, std::initializer_list<std::string_view> wanted) {
    std::string text = lower_case(line);
    std::ranges::replace_if(
        text, [](char c) { return !is_letter(c); }, ' ');
    return std::ranges::any_of(words(text), [&](const std::string& word) {
        return std::ranges::find(wanted, word) != wanted.end();
    });
}

}  // namespace

std::set<Count> numbers_in(std::string_view line) {
    std::set<Count> numbers;
    for (const Token& token : tokens_of(line, false)) {
        if (const std::optional<Count> value = whole_value(token)) numbers.insert(*value);
    }
    return numbers;
}

std::set<Count> numbers_in(const Lines& lines) {
    std::set<Count> numbers;
    for (const std::string& line : lines) numbers.merge(numbers_in(line));
    return numbers;
}

bool holds_number(std::string_view line, Count number) {
    return numbers_in(line).contains(number);
}

FoundPatterns find_total_pattern(const std::vector<Sample>& samples) {
    PatternList patterns;
    for (const Sample& sample : samples) {
        if (sample.depth > 1) add_total_patterns(sample, patterns);
    }
    FoundPatterns best;
    for (const bool each_depth : {false, true}) {
        for (const std::string& pattern : patterns.all()) {
            keep_if_better({.total = pattern, .each_depth = each_depth}, samples, best);
        }
    }
    if (best.right != 0) {
        CountCommand spaced = best.patterns;
        spaced.total = with_spaced_digits(spaced.total);
        keep_if_better(spaced, samples, best);
    }
    return best;
}

std::string find_pattern_for_depth_1(const std::vector<Sample>& samples,
                                     const CountCommand& known) {
    const auto misses = [&](const CountCommand& patterns) {
        return std::ranges::count_if(samples, [&](const Sample& sample) {
            try {
                return read_by_patterns(patterns, 1, sample.lines).total != sample.total;
            } catch (const UnreadableAnswer&) {
                return true;
            }
        });
    };
    if (misses(known) != std::ssize(samples)) return "";
    PatternList patterns;
    for (const Sample& sample : samples) add_total_patterns(sample, patterns);
    for (const std::string& pattern : patterns.all()) {
        if (misses({.total = pattern}) == 0) return pattern;
    }
    return "";
}

FoundPatterns find_move_pattern(const std::vector<Sample>& samples, const CountCommand& known) {
    PatternList patterns;
    for (const Sample& sample : samples) add_move_patterns(sample, patterns);
    FoundPatterns best;
    for (const std::string& pattern : patterns.all()) {
        CountCommand both = known;
        both.move = pattern;
        if (known.total.find("{spaced_count}") != std::string::npos) {
            both.move = with_spaced_digits(pattern);
        }
        keep_if_better(both, samples, best);
    }
    return best;
}

bool seems_to_reject(std::string_view command, std::span<const std::string> lines) {
    const std::string_view verb = command.substr(0, command.find(' '));
    return std::ranges::any_of(lines, [&](const std::string& line) {
        // XBoard engines mark their debugging output with #.
        return !line.starts_with('#') &&
               has_any_word(line, {"illegal", "invalid", "error", "unknown", "unsupported"}) &&
               has_any_word(line, {"command", verb});
    });
}

}  // namespace legwork::harness
