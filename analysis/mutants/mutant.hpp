#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/counting/stop_token.hpp"
#include "analysis/positions/situation.hpp"
#include "legwork/count.hpp"
#include "legwork/generator.hpp"

namespace legwork::inline analysis {

using MoveTexts = std::set<std::string>;

[[nodiscard]] inline MoveTexts texts_of(const Position& position, const MoveList& moves) {
    MoveTexts texts;
    for (const Move& move : moves) texts.insert(spell(position, move));
    return texts;
}

/// A variant with one wrong rule. It is given positions of the right rules, and is for one thread.
class Mutant {
public:
    explicit Mutant(std::string name) : name_(std::move(name)) {}
    virtual ~Mutant() = default;

    /// The mistake, with a generator as its subject: "castles through check".
    [[nodiscard]] const std::string& name() const { return name_; }

    /// Its perft after it has played the line. Nothing if it cannot hold the position, or has no
    /// such move. May throw Interrupted.
    [[nodiscard]] virtual std::optional<Count> count(const Position& root, const MoveList& line,
                                                     int depth, StopToken stop) const = 0;

    /// Its moves there, spelt.
    [[nodiscard]] virtual std::optional<MoveTexts> moves(const Position& root,
                                                         const MoveList& line) const = 0;

    /// To look for a position that shows it: the depths that are worth counting from this one.
    [[nodiscard]] virtual int telling_depth(Position& position) const = 0;
    /// False only if it counts rightly from this position at every depth.
    [[nodiscard]] virtual bool may_differ(const Position& /*root*/) const { return true; }
    /// Frees what a deep count has built.
    virtual void release_tables() const {}

private:
    std::string name_;
};

using Mutants = std::vector<std::shared_ptr<const Mutant>>;

/// It omits the legal moves in that situation, or allows the illegal ones.
[[nodiscard]] std::shared_ptr<const Mutant> situation_mutant(const Generator& generator,
                                                             const Situation& situation);
/// Those that keep the wrong state, as by leaving a right after a move.
[[nodiscard]] Mutants state_mutants(const Generator& generator);
/// Those with a leg missing or changed.
[[nodiscard]] Mutants leg_mutants(const Rules& rules);
/// Those with a key of the definition missing or changed.
[[nodiscard]] Mutants key_mutants(const Rules& rules);

}  // namespace legwork::inline analysis
