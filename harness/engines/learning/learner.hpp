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
/// whose answers are known. If no command gives those answers, prints what the engine did and
/// throws InputError. After a request to stop, returns just what the file says.
[[nodiscard]] EngineSpec learn_engine(const Setting& engine_file, const Workload& workload);

/// Does the same for another version of an engine. If that version gives the known answers in the
/// `earlier` dialect, nothing is learnt anew.
[[nodiscard]] EngineSpec relearn_engine(const Setting& engine_file, const Workload& workload,
                                        const EngineSpec& earlier);

}  // namespace legwork::harness
