#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/counting/stop_token.hpp"
#include "analysis/positions/situation.hpp"
#include "legwork/count.hpp"

namespace legwork {

using MoveTexts = std::set<std::string>;

[[nodiscard]] inline MoveTexts texts_of(const Position& position, const MoveList& moves) {
    MoveTexts texts;
    for (const Move& move : moves) texts.insert(spell(position, move));
    return texts;
}

struct MutantNames {
    std::string mistake;    // what the faulty generator does: "castles with a dropped partner"
    std::string case_name;  // what is on the board when that shows: "dropped Rook may not castle"
};

/// A variant with one wrong rule. It is given positions of the right rules, and is for one thread.
class Mutant {
public:
    explicit Mutant(MutantNames names) : names_(std::move(names)) {}
    virtual ~Mutant() = default;

    [[nodiscard]] const std::string& name() const { return names_.mistake; }
    [[nodiscard]] const std::string& case_name() const { return names_.case_name; }

    /// Plays the line, and returns the mutant's perft count from there. Returns nothing if the
    /// mutant cannot hold the position or lacks a move of the line. May throw Interrupted.
    [[nodiscard]] virtual std::optional<Count> count(const Position& root, const MoveList& line,
                                                     int depth, StopToken stop) const = 0;
    /// The same, but returns the mutant's moves.
    [[nodiscard]] virtual std::optional<MoveTexts> moves(const Position& root,
                                                         const MoveList& line) const = 0;
    /// Returns whether the mutant gives a count from the position, and that count is not `right`.
    [[nodiscard]] bool miscounts(const Position& position, int depth, Count right,
                                 StopToken stop) const {
        return count(position, {}, depth, stop).value_or(right) != right;
    }

    /// Returns how deep it is worth counting from the position to expose the mutant; 0 for not at
    /// all.
    [[nodiscard]] virtual int distinguishing_depth(Position& position) const = 0;
    /// Returns false only if the mutant's counts from this position are right at every depth.
    [[nodiscard]] virtual bool may_differ(const Position& /*root*/) const { return true; }
    /// Frees the tables that a deep count has built.
    virtual void release_tables() const {}

private:
    MutantNames names_;
};

using Mutants = std::vector<std::shared_ptr<const Mutant>>;

/// Returns a mutant that omits the legal moves in that situation, or allows the illegal ones.
[[nodiscard]] std::shared_ptr<const Mutant> situation_mutant(const Generator& generator,
                                                             const Situation& situation);
/// Returns the mutants that keep the wrong state, such as a right that a move should have ended.
[[nodiscard]] Mutants state_mutants(const Generator& generator);
/// Returns the mutants in which one move of a piece is missing or changed.
[[nodiscard]] Mutants leg_mutants(const Rules& rules);
/// Returns the mutants in which one key of the definition is missing or changed.
[[nodiscard]] Mutants key_mutants(const Rules& rules);

/// A mistake in listing or in making some moves, on top of the right generator.
struct MoveBug {
    MutantNames names;
    /// Says, before a move is made, whether the bug affects it.
    std::function<bool(const Position&, const Move&)> affects;
    /// Changes the position after such a move. The move's undo takes the change back too.
    std::function<void(Position&, const Move&)> corrupt;
    int depth = 3;  // of the first count that shows the bug, with the affected move as ply 1
    std::optional<Situation> wrong_situation;  // its moves are wrongly omitted or allowed
    bool needs_rights = false;                 // the bug cannot show without castling rights
    bool keeps_rights = false;                 // the rights that the move should end remain
    bool ignores_missing_partner = false;      // castling does not look whether the rook is there
    bool ignores_fen_en_passant = false;
};

/// Returns the bugs of `state_mutants`.
[[nodiscard]] std::vector<MoveBug> state_bugs(const Generator& generator);

[[nodiscard]] std::shared_ptr<const Mutant> mutant_with(const Generator& generator, MoveBug bug);

}  // namespace legwork
