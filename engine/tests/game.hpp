#pragma once

#include <memory>
#include <string>
#include <vector>

#include "legwork/fen.hpp"
#include "legwork/generator.hpp"

namespace legwork {

/// A variant for tests of the rules. A `position` is a FEN or `start`, perhaps followed by `moves`
/// and the moves to play from there. Each answer comes from both generators; if they differ, the
/// test fails.
class Game {
public:
    explicit Game(const std::shared_ptr<const Rules>& rules);
    /// A built-in variant, with `keys` (the inside of a YAML map) laid over it. One more parent is
    /// known: `plain`, which is 4x4 and has only a stone s that cannot move, a wazir w, a rook r
    /// and a pawn p that steps and captures straight ahead.
    explicit Game(const std::string& parent, const std::string& keys = "");

    /// The legal moves whose spelling begins with `prefix`, sorted and joined by spaces.
    [[nodiscard]] std::string moves(const std::string& position,
                                    const std::string& prefix = "") const;
    [[nodiscard]] std::string fen(const std::string& position) const;
    /// The first field of the FEN.
    [[nodiscard]] std::string board(const std::string& position) const;
    /// The key of the mechanism that has ended the game, or an empty text.
    [[nodiscard]] std::string ending(const std::string& position) const;
    /// Why the position is refused, or an empty text.
    [[nodiscard]] std::string refusal(const std::string& position) const;
    [[nodiscard]] std::string warnings(const std::string& fen) const;

    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return fast_.rules(); }

private:
    template <class Question>
    std::string ask_both(const std::string& position, const Question& question) const;

    Generator fast_;
    Generator reference_;
};

/// Returns the position that a text describes, in the form that `Game` takes.
[[nodiscard]] Position set_up_game(const Generator& generator, const std::string& text);

/// Keys that add a king k, which moves like a wazir, to the `plain` game.
inline const std::string royal_wazir = "pieces: {k: {betza: W, royal: always}}, ";

/// Returns why `Game(parent, keys)` is refused, or an empty text.
[[nodiscard]] std::string definition_fault(const std::string& parent, const std::string& keys);

}  // namespace legwork
