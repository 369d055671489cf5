#pragma once

#include <optional>
#include <vector>

#include "analysis/counting/failure.hpp"
#include "analysis/diagnosis/descent.hpp"
#include "harness/engines/files/engine_file.hpp"

/// What a diagnosis found, as the records that reports show.
namespace legwork::harness {

/// Descends from `node`, and tells each difference where the descent ends; the first one is also
/// shrunk. Empty if the two agree down to `depth`. An engine's failure on the way is a finding.
[[nodiscard]] std::vector<reports::Finding> drill_down(const CounterPair& counters,
                                                       const Node& node, int depth);

/// One move of a divergence, or without one its count.
[[nodiscard]] reports::Finding divergence_finding(const CounterPair& counters,
                                                  const Divergence& divergence,
                                                  const std::optional<MoveDifference>& move);
/// Adds what shrinking has found: the position, the moves that it takes, and a case. The note of a
/// matching `convention` takes the place of a likely bug.
void add_reproduction(reports::Finding& finding, const CounterPair& counters,
                      const Divergence& small, const std::optional<std::string>& convention);

/// Such as "missing e5d6".
[[nodiscard]] std::string fault_name(const reports::Finding& finding);

/// Adds to the first cause among the findings the engine-file lines that learning has noted. Those
/// about reading moves are added to a refused move, and to any cause if `moves_were_sent`.
void add_advice(const EngineSpec& spec, const std::string& variant, bool moves_were_sent,
                std::vector<reports::Finding>& findings);

[[nodiscard]] reports::Finding breakdown_finding(const Breakdown& breakdown);
[[nodiscard]] reports::Finding failure_finding(const EngineFailure& failure);
/// The same for a count of `node` that failed, with the position that is to blame.
[[nodiscard]] reports::Finding traced_failure(const CounterPair& counters, const Node& node,
                                              int depth, const EngineFailure& failure);

}  // namespace legwork::harness
