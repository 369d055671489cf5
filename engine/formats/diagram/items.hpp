#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/input_error.hpp"

namespace legwork::diagram {

/// A parameter, a piece line, or other text among them, which the applet passes over.
struct Item {
    std::string text;
    SourceLocation where;

    [[nodiscard]] bool is_parameter() const { return text.find('=') != std::string::npos; }
    [[nodiscard]] bool is_piece() const {
        return !is_parameter() && std::ranges::count(text, ':') >= 4;
    }
};

/// Whether the text has an HTML element that holds a definition.
[[nodiscard]] bool has_diagram_element(std::string_view text);

/// The items of each such element or, without one, of the whole text.
[[nodiscard]] std::vector<std::vector<Item>> definitions_in(std::string_view text,
                                                            const std::string& file);

}  // namespace legwork::diagram
