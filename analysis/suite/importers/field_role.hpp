#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace legwork::inline analysis {

/// What a column or a key holds.
struct FieldRole {
    enum class Kind : std::uint8_t {
        unknown,
        fen,
        sfen,
        moves,  // played from the position, or its legal moves
        name,
        variant,
        chess960,
        source,
        depth,
        nodes,
        count_at_depth,
        statistic,  // such as the captures among the nodes
    };
    Kind kind = Kind::unknown;
    std::string depth;  // of `count_at_depth`
    std::string label;
    std::size_t column = 0;  // of `statistic`: its `PerftStatistics::Column`

    [[nodiscard]] bool is_position() const { return kind == Kind::fen || kind == Kind::sfen; }
    [[nodiscard]] bool is_count() const {
        return kind == Kind::nodes || kind == Kind::count_at_depth;
    }
};

/// By the label's words, in any case and however they are joined: `Max depth`, `expectedNodes`.
[[nodiscard]] FieldRole role_of(std::string_view label);

/// Whether the word announces a count, as "nodes" and "expected" do.
[[nodiscard]] bool is_count_word(std::string_view word);

}  // namespace legwork::inline analysis
