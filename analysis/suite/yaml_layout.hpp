#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/input_error.hpp"

namespace legwork {

/// Finds where the parts of a valid YAML text end, since the parser tells only where they start.
/// Places are byte offsets, and an end is one past the last byte.
class YamlLayout {
public:
    explicit YamlLayout(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t offset(const SourceLocation& where) const;
    [[nodiscard]] std::size_t column(std::size_t place) const;
    [[nodiscard]] bool is_flow(std::size_t start) const;

    /// Returns the next byte that is not white space, a comment, an anchor or a tag.
    [[nodiscard]] std::size_t content_from(std::size_t place) const;
    /// Returns the place after the colon of the key that starts there.
    [[nodiscard]] std::size_t after_key(std::size_t key) const;

    /// Returns the end of a collection in brackets, a quoted text, or an unquoted text of one line.
    [[nodiscard]] std::size_t inline_end(std::size_t start, bool in_flow) const;
    /// Returns the end of the last content before the bracket that closes the collection.
    [[nodiscard]] std::size_t flow_content_end(std::size_t start) const;
    /// Returns the end of the last line of the block map or list that starts there.
    [[nodiscard]] std::size_t block_end(std::size_t start) const;
    /// Returns the end of the last line that is indented further than the key.
    [[nodiscard]] std::size_t indented_end(std::size_t key) const;

    /// Returns the items of the block list that starts there, each from its dash.
    [[nodiscard]] std::vector<std::string_view> items(std::size_t start) const;

    [[nodiscard]] bool has_comment(std::size_t start, std::size_t end) const;

private:
    struct FlowEnds {
        std::size_t content;
        std::size_t bracket;
    };

    [[nodiscard]] char at(std::size_t place) const {
        return place < text_.size() ? text_[place] : '\n';
    }
    [[nodiscard]] bool starts_comment(std::size_t place) const;
    [[nodiscard]] std::size_t line_end(std::size_t place) const;
    [[nodiscard]] std::size_t quoted_end(std::size_t start) const;
    [[nodiscard]] FlowEnds flow_ends(std::size_t start) const;
    template <class Belongs>
    [[nodiscard]] std::size_t end_of_lines(std::size_t start, Belongs belongs) const;

    std::string text_;
    std::vector<std::size_t> line_starts_;
};

}  // namespace legwork
