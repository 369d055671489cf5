#pragma once

#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/learning/own_game.hpp"

namespace legwork::harness {

/// What an engine is going to be asked about.
struct Workload {
    Variants variants;               // empty for whichever built-in variants the engine plays
    std::vector<PlannedCase> cases;  // empty if the engine is not to run cases
};

[[nodiscard]] Workload workload_of(const std::vector<PlannedCase>& cases);

/// Completes an engine file, which needs no more than a command, by trying the engine on positions
/// whose answers are known. If no command gives those answers, prints the transcripts and throws
/// InputError. After a request to stop, returns just what the file says.
[[nodiscard]] EngineSpec learn_engine(const Setting& engine_file, const Workload& workload);

}  // namespace legwork::harness
