// Recognises each line of a text file by its shape, and hands it to the reader of that layout.

#include <algorithm>
#include <utility>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "analysis/suite/numbers.hpp"

namespace legwork {
namespace {

/// Splits the line at blanks and at each of the separators.
std::vector<std::string> words_between(std::string_view line, std::string_view separators) {
    std::string spaced(line);
    for (const char separator : separators) std::ranges::replace(spaced, separator, ' ');
    return words(spaced);
}

/// Returns whether a line without a position still holds counts, and so is no title or remark.
bool has_counts(std::string_view line) {
    const std::vector<std::string> parts = words_between(line, ",;\"");
    for (std::size_t at = 1; at < parts.size(); ++at) {
        if (parse_count(parts[at]) && depth_of_label(parts[at - 1])) return true;
    }
    const std::size_t last_cell = line.find_last_of(",;\t");
    return last_cell != std::string_view::npos &&
           parse_count(unquoted(line.substr(last_cell + 1))) &&
           (line.find('/') < last_cell || line.find_last_of(",;\t", last_cell - 1) < last_cell);
}

/// Returns whether a line without a position looks like a case that has lost its FEN or a count.
bool is_broken_case(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    const auto is_number = [](const std::string& word) {
        return parse_grouped_count(word).has_value();
    };
    const auto has_ranks = [](const std::string& word) {
        return std::ranges::count(word, '/') > 2 && !has_part(word, ".");
    };
    return has_counts(line) || std::ranges::all_of(parts, is_number) ||
           std::ranges::any_of(parts, has_ranks);
}

/// Recognises a line such as `e2e4: 20` in an engine's output.
bool is_divide_line(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    return parts.size() == 2 && parts[0].ends_with(':') && parse_count(parts[1]);
}

/// Recognises "Total,,10,17725", or "Total nodes: 9322" below a table.
bool is_row_of_totals(std::string_view line) {
    const std::string_view::iterator start =
        std::ranges::find_if(line, [](char c) { return is_letter(c) || is_digit(c); });
    const std::string word = lower_case({start, std::find_if_not(start, line.end(), is_letter)});
    return word == "total" || word == "totals" || word == "sum";
}

/// Returns whether a line that was not understood ends in a count, as "White, depth 3: 8902" and
/// "Nodes searched: 8902" do. Taking it for a remark would leave that count unchecked.
bool states_a_count(std::string_view line) {
    std::vector<std::string> parts = words_between(without_comment(line), ";|\":=()");
    while (!parts.empty() && is_count_word(parts.back())) parts.pop_back();
    if (parts.size() < 2 || !parse_grouped_count(parts.back())) return false;
    parts.pop_back();
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const bool has_number = at + 1 < parts.size() && is_digit(parts[at + 1].front());
        if (depth_of_label(parts[at] + (has_number ? parts[at + 1] : ""))) return true;
    }
    return std::ranges::all_of(parts, is_count_word);
}

/// Recognises a script's call that is meant as a case, but has a variable for its position or
/// count.
bool is_call_with_numbers(std::string_view line) {
    const std::size_t program = line.find(".exp ");
    if (program == std::string_view::npos) return false;
    const std::string_view arguments =
        line.substr(program, line.find_first_of("<>|#", program) - program);
    return std::ranges::any_of(
        words(arguments), [](const std::string& word) { return parse_count(word).has_value(); });
}

/// Returns how many lines make the first row. A spreadsheet quotes a cell that has line breaks.
std::size_t lines_in_row(std::span<const std::string_view> lines) {
    const auto has_odd_quotes = [](std::string_view line) {
        return std::ranges::count(line, '"') % 2 == 1;
    };
    const std::string_view first = lines.front();
    if (!has_odd_quotes(first) || is_blank_or_comment(first)) return 1;
    const std::size_t quote = first.rfind('"');
    if (quote != 0 && first.find_first_of(",;\t", quote - 1) != quote - 1) return 1;
    constexpr std::size_t most_lines = 20;
    int boards = find_board(first) ? 1 : 0;
    for (std::size_t last = 1; last < std::min(lines.size(), most_lines); ++last) {
        if (find_board(lines[last])) ++boards;
        if (has_odd_quotes(lines[last])) return boards == 1 ? last + 1 : 1;
    }
    return 1;
}

/// Returns the words of a shell command, up to a redirection or a comment.
std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> found;
    for (line = trimmed(line); !line.empty() && line.find_first_of("><|&;#") != 0;
         line = trimmed(line)) {
        const bool quoted = line.find_first_of("\"'") == 0;
        const std::size_t end = quoted ? line.find(line.front(), 1) : line.find_first_of(" \t");
        found.emplace_back(quoted ? line.substr(1, end - 1) : line.substr(0, end));
        line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
    }
    return found;
}

/// Reads a script's call, such as `expect perft.exp makruk startpos 3 12012`, if the line is one.
bool read_script_call(std::string_view line, CaseCollector& collector) {
    const std::vector<std::string> call = shell_words(line);
    const auto position = std::ranges::find_if(call, [](const std::string& word) {
        return word == "startpos" || (word.starts_with("fen ") && find_board(word));
    });
    const auto arguments = call.end() - position - 1;
    if (position == call.begin() || arguments < 2 || arguments > 3) return false;
    const std::string chess960 = arguments == 3 ? call.back() : "false";
    if (!parse_count(position[1]) || (chess960 != "true" && chess960 != "false")) return false;

    Case& test = collector.open(*position == "startpos" ? *position : position->substr(4));
    test.chess960 = chess960 == "true";
    const std::string& before = position[-1];
    const bool names_program = position - 1 == call.begin() || has_any_of(before, "./$");
    if (!names_program) test.variant = before;
    collector.add_count(position[1], position[2]);
    return true;
}

/// A line of a block: `id pos-2`, `position fen ...`, `perft 3 8902`.
struct KeywordLine {
    std::string keyword;  // in lower case
    std::string_view rest;
};

KeywordLine split_keyword(std::string_view line) {
    const std::size_t end = std::min(line.size(), line.find_first_of(" \t:="));
    const std::size_t rest = std::min(line.size(), line.find_first_not_of(" \t:=", end));
    return {lower_case(line.substr(0, end)), line.substr(rest)};
}

class PositionLineReader {
public:
    PositionLineReader(std::span<const std::string_view> lines, CaseCollector& collector)
        : collector_(collector),
          count_lines_(collector),
          is_script_(lines.front().starts_with("#!")),
          bare_rows_(style_of_bare_rows(lines)) {}

    void read(std::string_view line) {
        if (is_comment(line)) return collector_.end_paragraph();
        const bool has_board = find_board(line).has_value();
        const bool may_be_call = is_script_ || has_part(line, ".exp ");
        if (may_be_call && read_script_call(line, collector_)) return;
        if (is_script_) {
            if (!has_board && !is_call_with_numbers(line)) return;
            throw InputError(
                "this line of the script has a position or a count, but is no call such as "
                "'expect perft.exp VARIANT \"fen FEN\" DEPTH COUNT'");
        }
        if (line.starts_with(';') && !has_counts(line) && !has_board) return;  // a remark
        if (const auto header = has_board ? std::nullopt : read_csv_header(line)) {
            header_ = header;
            return;
        }
        if (has_board && !count_lines_.awaits_count() && read_key_values(line, collector_))
            return finish_position();
        if (read_block_line(trimmed(line))) return;
        if (has_board) return read_position(line);
        if (!line.starts_with(';') && count_lines_.read(line)) return;
        if (is_row_of_totals(line))
            return collector_.pass_over(in_quotes(trimmed(line)) + " is taken for a row of totals");
        if (read_table_row(line, header_, collector_)) return;
        read_text(trimmed(line));
    }

    void finish() {
        collector_.at_line(0, [&] { count_lines_.finish(); });
        if (name_) collector_.at_line(name_->line, [&] { drop_name(); });
        if (unused_setting_ != 0) {
            collector_.at_line(unused_setting_, [] {
                throw InputError(
                    "no position follows this setting; put it before the position's counts");
            });
        }
    }

private:
    struct PendingName {
        std::string text;
        int line;
    };

    /// A row whose name starts with `#` looks like a comment, so it gets a warning either way.
    bool is_comment(std::string_view line) {
        const std::string_view text = trimmed(line);
        const std::optional<std::size_t> board =
            text.starts_with('#') ? find_board(text) : std::nullopt;
        const std::string_view name = text.substr(0, board.value_or(0));
        const bool is_row =
            has_any_of(name, ",;|\t") && !leading_name(name.substr(1)).empty() && has_counts(text);
        if (!is_row || !is_blank_or_comment(line)) return is_blank_or_comment(line);
        const bool is_numbered = is_digit(text[1]);
        collector_.pass_over(
            "the row " + in_quotes(leading_name(name)) +
            (is_numbered ? " is read as a case, since a number follows its '#'"
                         : " is taken for a comment; if it is a case, put its name in quotes"));
        return !is_numbered;
    }

    void read_text(std::string_view text) {
        if (count_lines_.awaits_count() && is_divide_line(text))
            return collector_.pass_over("the counts of single moves are not used");
        if (text.find_first_not_of("-=+|: ") == std::string_view::npos) return;  // a ruled line
        if (has_counts(text) || ((collector_.has_cases() || header_) && is_broken_case(text)))
            refuse_line_without_fen(text);
        if (collector_.has_cases() && states_a_count(text)) {
            throw InputError(in_quotes(text) +
                             " seems to state a count; write it as in 'perft 3 8902', or if the "
                             "line is a remark, start it with '#'");
        }
        collector_.pass_over(in_quotes(text) + " is taken for a " +
                             (collector_.has_cases() ? "remark" : "title"));
    }

    void read_position(std::string_view line) {
        collector_.at_line(collector_.here().line, [&] { count_lines_.finish(); });
        if (!read_epd_line(line, collector_) &&
            !(header_ && read_csv_row(line, *header_, collector_)))
            read_bare_row(line, bare_rows_, collector_);
        finish_position();
    }

    void finish_position() {
        unused_setting_ = 0;
        if (name_) collector_.current()->name = std::exchange(name_, std::nullopt)->text;
    }

    /// Reads `variant: atomic` or `setoption name UCI_Chess960 value true`. Between a position and
    /// its counts it is for that position, and elsewhere for all that follow.
    bool read_setting(std::string_view line) {
        std::vector<std::string> parts = words(line);
        if (parts.size() == 5 && parts[0] == "setoption") {
            parts = {parts[2], parts[4]};
        } else {
            const auto [keyword, rest] = split_keyword(line);
            // "Variant positions" is a title.
            const bool is_setting = is_lower(line.front()) || has_any_of(line, ":=");
            if (!is_setting || words(rest).size() != 1) return false;
            parts = {keyword, std::string(unquoted(rest))};
        }
        Case* const test = collector_.current();
        const bool is_own = test != nullptr && test->perft.empty();
        const NamedField field{role_of(parts[0]), parts[1]};
        if (field.role.kind == FieldRole::Kind::source ||
            !read_shared_field(field, is_own ? *test : collector_.defaults()))
            return false;
        if (!is_own) unused_setting_ = collector_.here().line;
        return true;
    }

    bool read_block_line(std::string_view line) {
        auto [keyword, rest] = split_keyword(line);
        if (const KeywordLine next = split_keyword(rest);
            keyword == "position" && (next.keyword == "fen" || next.keyword == "sfen")) {
            std::tie(keyword, rest) = std::pair(next.keyword, next.rest);
        }
        const FieldRole::Kind kind = role_of(keyword).kind;
        if (kind == FieldRole::Kind::fen || kind == FieldRole::Kind::sfen) {
            if (find_board(unquoted(rest)) != 0) return false;
            read_position(rest);
            collector_.current()->is_sfen = kind == FieldRole::Kind::sfen;
            return true;
        }
        // Otherwise a line with a board is a row whose name merely starts like a keyword.
        if (find_board(line) && has_any_of(line, "/,;")) return false;
        if (keyword == "id" || keyword == "name") {
            read_name(unquoted(rest));
            return true;
        }
        return read_setting(line) || read_count_list(keyword, rest);
    }

    /// Reads `nodes = [20, 400]`.
    bool read_count_list(const std::string& keyword, std::string_view list) {
        const NamedField field{role_of(keyword), std::string(list)};
        if (field.role.kind != FieldRole::Kind::nodes || !list.starts_with('[')) return false;
        read_named_counts({&field, 1}, collector_);
        return true;
    }

    /// A name comes before its position, or straight after it.
    void read_name(std::string_view name) {
        Case* const test = collector_.current();
        if (test != nullptr && test->perft.empty() && test->name.empty()) {
            test->name = name;
            return;
        }
        collector_.close();
        if (name_) drop_name();
        name_ = {std::string(name), collector_.here().line};
    }

    void drop_name() {
        const PendingName name = *std::exchange(name_, std::nullopt);
        throw InputError({collector_.here().file, name.line},
                         in_quotes(name.text) + " names no position");
    }

    CaseCollector& collector_;
    CountLines count_lines_;
    bool is_script_;
    BareRowStyle bare_rows_;
    std::optional<CsvHeader> header_;
    int unused_setting_ = 0;  // the line of a variant or flag that no position has followed yet
    std::optional<PendingName> name_;
};

}  // namespace

void read_position_lines(std::span<const std::string_view> lines, CaseCollector& collector) {
    if (lines.empty()) return;
    PositionLineReader reader(lines, collector);
    for (std::size_t first = 0; first < lines.size();) {
        const std::span row = lines.subspan(first, lines_in_row(lines.subspan(first)));
        collector.at_line(static_cast<int>(first) + 1, [&] {
            reader.read(plain_line(joined({row.begin(), row.end()}, " ")));
        });
        first += row.size();
    }
    reader.finish();
}

}  // namespace legwork
