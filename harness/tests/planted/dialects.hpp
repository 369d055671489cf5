#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/tests/faulty_game.hpp"
#include "legwork/variants.hpp"

namespace legwork::planted {

/// How the engine talks, from `KEY=VALUE` arguments; main.cpp lists them. It shares no code with
/// the harness's spelling, so that a mistake there is not made twice.
class Dialect {
public:
    explicit Dialect(const std::vector<std::string>& arguments);

    [[nodiscard]] std::string value(const std::string& key,
                                    const std::string& otherwise = "") const;
    [[nodiscard]] bool is(const std::string& key, const std::string& wanted) const {
        return value(key) == wanted;
    }
    /// The arguments that are no `KEY=VALUE`.
    [[nodiscard]] const std::vector<std::string>& others() const { return others_; }

    /// Throws InputError.
    [[nodiscard]] Position position(const Variant& variant, std::string text) const;
    [[nodiscard]] std::string text_of(const Position& position, const Move& move) const;
    [[nodiscard]] std::string count_text(Count count) const;

private:
    [[nodiscard]] std::string square_text(const Board& board, Square square) const;

    std::map<std::string, std::string> values_;
    std::vector<std::string> others_;
};

/// The text with each `field` replaced, and `|` as the end of a line.
[[nodiscard]] std::string filled(std::string text,
                                 const std::map<std::string, std::string>& fields);

}  // namespace legwork::planted
