#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "analysis/positions/situation.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork {

inline constexpr int default_cover_seed = 1;

/// A position that could be added to a suite, with the situations of its moves.
struct Sample {
    std::string fen;
    std::vector<Situation> situations;  // each once
};

/// The situations that a suite should exercise and does not yet. `lint` and `add --cover` want the
/// basic situations, and `mutants` wants all that `survey` tells apart.
class Coverage {
public:
    using Surveyor = std::function<Situations(Position&)>;

    /// Wants every situation of the samples.
    explicit Coverage(std::vector<Sample> samples);
    /// Wants a situation that perhaps no sample has.
    void want(const Situation& situation) { missing_.try_emplace(situation); }

    /// Strikes off the situations of the positions exactly `plies` moves below this one. Each
    /// position that is surveyed uses up one of `positions_left`.
    void strike_off(const Generator& generator, Position& position, int plies,
                    const Surveyor& surveyor, std::size_t& positions_left);

    /// Returns a few samples that together have all the missing situations that any sample has, and
    /// strikes those off. Each lists only the situations that it was chosen for, the rarest first.
    [[nodiscard]] std::vector<Sample> choose_samples();

    [[nodiscard]] std::size_t missing() const { return missing_.size(); }
    /// Returns the names of the missing situations, sorted.
    [[nodiscard]] std::vector<std::string> missing_names(const Rules& rules) const;

private:
    std::vector<Sample> samples_;
    std::map<Situation, int> missing_;  // with the number of samples that have each
};

/// Whether the replies to a move are counted too. If they are not, a count does not test what the
/// move does to the opponent: a check, an ending, or a right that it creates or removes.
enum class Replies : bool { not_counted, counted };

/// Returns which pieces and rules a count of the position exercises, in broad terms such as "move
/// of Knight", "promotion to Queen" and "pin".
[[nodiscard]] Situations basic_situations(const Generator& generator, Position& position,
                                          Replies replies);

/// Returns a warning for each variant whose cases miss a basic situation within their depths. Only
/// situations that occur in seeded random games are asked for, and a move of every piece. The
/// search of the cases' trees is limited, so a situation that lies only deep in a large tree is
/// reported.
[[nodiscard]] std::vector<Diagnostic> coverage_gaps(std::span<const PlannedCase> cases);

/// Returns the basic situations that the positions of `existing` lack, with samples from seeded
/// random games. What is still missing after `choose_samples` are pieces that never moved.
[[nodiscard]] Coverage basic_coverage(const Generator& generator, const Position& start,
                                      std::span<const PlannedCase> existing, std::uint64_t seed);

}  // namespace legwork
