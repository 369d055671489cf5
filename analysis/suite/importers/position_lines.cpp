#include <algorithm>
#include <utility>

#include "analysis/suite/importers/bare_row.hpp"
#include "analysis/suite/importers/csv_row.hpp"
#include "analysis/suite/importers/line_shapes.hpp"
#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"

namespace legwork::inline analysis {
namespace {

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
        const bool may_be_call = is_script_ || line.find(".exp ") != std::string_view::npos;
        if (may_be_call && read_script_call(line, collector_)) return;
        if (is_script_) {
            if (!has_board && !is_call_with_numbers(line)) return;
            throw InputError(
                "this line of the script has a position or a count, but is no call such as "
                "'expect perft.exp VARIANT \"fen FEN\" DEPTH COUNT'");
        }
        if (line.starts_with(';') && !has_counts(line) && !has_board) return;  // a remark
        if (!has_board && read_header(line)) return;
        if (has_board && read_named_position(line)) return;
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

    /// A row whose name starts with `#` looks like one, so neither passes without a word.
    bool is_comment(std::string_view line) {
        const std::string_view text = trimmed(line);
        const std::optional<std::size_t> board =
            text.starts_with('#') ? find_board(text) : std::nullopt;
        const std::string_view name = text.substr(0, board.value_or(0));
        const bool is_row = name.find_first_of(",;|\t") != std::string_view::npos &&
                            !leading_name(name.substr(1)).empty() && has_counts(text);
        if (!is_row || !is_blank_or_comment(line)) return is_blank_or_comment(line);
        const bool is_numbered = is_digit(text[1]);
        collector_.pass_over(
            "the row " + in_quotes(leading_name(name)) +
            (is_numbered ? " is read as a case, since a number follows its '#'"
                         : " is taken for a comment; if it is a case, put its name in quotes"));
        return !is_numbered;
    }

    bool read_header(std::string_view line) {
        const std::optional<CsvHeader> header = read_csv_header(line);
        if (header) header_ = header;
        return header.has_value();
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

    bool read_named_position(std::string_view line) {
        if (count_lines_.awaits_count() || !read_key_values(line, collector_)) return false;
        finish_position();
        return true;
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
            const bool is_setting =
                is_lower(line.front()) || line.find_first_of(":=") != std::string_view::npos;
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
        if (find_board(line) && line.find_first_of("/,;") != std::string_view::npos) return false;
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

}  // namespace legwork::inline analysis
