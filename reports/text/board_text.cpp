#include "reports/text/board_text.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "reports/text/escape.hpp"

namespace legwork::reports {

std::optional<DiagramSquare> find_square(const Diagram& diagram, std::string_view name) {
    if (name.empty()) return std::nullopt;
    const int file = name.front() - 'a';
    int number = 0;
    const char* const end = name.data() + name.size();
    const bool whole = std::from_chars(name.data() + 1, end, number).ptr == end;
    if (!whole || file < 0 || file >= diagram.files || number < 1 || number > diagram.ranks) {
        return std::nullopt;
    }
    return DiagramSquare{file, number - 1};
}

const std::string& symbol_at(const Diagram& diagram, DiagramSquare square) {
    return diagram.squares.at(square.rank * diagram.files + square.file);
}

std::string board_text(const Diagram& diagram) {
    const bool has_long_symbols =
        std::ranges::any_of(diagram.squares, [](const std::string& s) { return s.size() > 1; });
    const int width = has_long_symbols ? 2 : 1;
    const std::optional<DiagramSquare> from = find_square(diagram, diagram.from);
    const std::optional<DiagramSquare> to = find_square(diagram, diagram.to);

    std::string text;
    const auto add_line = [&](const std::string& line) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    };
    for (int rank = diagram.ranks - 1; rank >= 0; --rank) {
        std::string line = fmt::format("{:>2} ", rank + 1);
        for (int file = 0; file < diagram.files; ++file) {
            const DiagramSquare square{file, rank};
            const std::string& symbol = symbol_at(diagram, square);
            const std::string_view frame = square == to ? "[]" : square == from ? "()" : "  ";
            line += fmt::format("{}{:>{}}{}", frame[0], symbol.empty() ? "." : printable(symbol),
                                width, frame[1]);
        }
        add_line(line);
    }
    std::string letters = "   ";
    for (int file = 0; file < diagram.files; ++file) {
        letters += fmt::format(" {:>{}} ", static_cast<char>('a' + file), width);
    }
    add_line(letters);
    return text;
}

}  // namespace legwork::reports
