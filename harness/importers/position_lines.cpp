#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/importers/csv_row.hpp"
#include "harness/importers/line_text.hpp"
#include "harness/importers/readers.hpp"

namespace legwork::harness {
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

/// Whether a line without a position holds counts all the same, and so is no title or remark.
bool has_counts(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
    const std::vector<std::string> parts = words(spaced);
    for (std::size_t at = 1; at < parts.size(); ++at) {
        if (parse_count(parts[at]) && depth_of_label(parts[at - 1])) return true;
    }
    const std::size_t last_cell = line.find_last_of(",;\t");
    return last_cell != std::string_view::npos &&
           parse_count(unquoted(line.substr(last_cell + 1))) &&
           (line.find('/') < last_cell || line.find_last_of(",;\t", last_cell - 1) < last_cell);
}

class PositionLineReader {
public:
    explicit PositionLineReader(CaseCollector& collector) : collector_(collector) {}

    void read(std::string_view line) {
        if (is_blank_or_comment(line)) return;
        const bool has_board = find_board(line).has_value();
        if (line.starts_with(';') && !has_counts(line) && !has_board) return;  // a remark
        if (!has_board && read_header(line)) return;
        if (read_block_line(trimmed(line))) return;
        if (has_board) {
            read_position(line);
        } else if (collector_.has_cases() || header_ || has_counts(line)) {
            throw InputError("no FEN in " + in_quotes(trimmed(line)) +
                             "; if the line is a remark, start it with '#'");
        } else {
            collector_.pass_over(in_quotes(trimmed(line)) + " is taken for a title");
        }
    }

    void finish() {
        if (name_) collector_.at_line(name_->line, [&] { drop_name(); });
    }

private:
    struct PendingName {
        std::string text;
        int line;
    };

    bool read_header(std::string_view line) {
        std::optional<CsvHeader> header = read_csv_header(line);
        if (!header) return false;
        header_ = std::move(header);
        return true;
    }

    void read_position(std::string_view line) {
        if (!read_epd_line(line, collector_)) read_csv_row(line, header_, collector_);
        if (name_) collector_.current()->name = std::exchange(name_, std::nullopt)->text;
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
        return read_count(keyword, trimmed(without_comment(rest)));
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

    /// `perft 3 8902`, `perft3 8902` or `perft(3) = 8902`.
    bool read_count(const std::string& keyword, std::string_view rest) {
        std::optional<std::string> depth = depth_of_label(keyword);
        if (!depth) {
            const KeywordLine next = split_keyword(rest);
            depth = depth_of_label(keyword + ' ' + next.keyword);
            rest = next.rest;
        }
        // A title may start with "Perft 960", and no count follows.
        const bool is_title = !collector_.has_cases() && (rest.empty() || !is_digit(rest.front()));
        if (!depth || is_title) return false;
        collector_.add_count(*depth, rest);
        return true;
    }

    CaseCollector& collector_;
    std::optional<CsvHeader> header_;
    std::optional<PendingName> name_;
};

}  // namespace

void read_position_lines(std::span<const std::string_view> lines, CaseCollector& collector) {
    PositionLineReader reader(collector);
    int number = 0;
    for (const std::string_view line : lines) {
        collector.at_line(++number, [&] { reader.read(with_plain_spaces(line)); });
    }
    reader.finish();
}

}  // namespace legwork::harness
