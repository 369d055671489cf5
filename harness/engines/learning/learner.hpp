#pragma once

#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/learning/own_game.hpp"

namespace legwork::harness {

/// What an engine is going to be asked about.
struct Workload {
    Variants variants;               // none for whatever built-in ones it plays
    std::vector<PlannedCase> cases;  // if it is to run cases
};

[[nodiscard]] Workload workload_of(const std::vector<PlannedCase>& cases);

/// Completes the tree of an engine file, which needs no more than a command, by trying the engine
/// on positions whose answers are known. If no way to ask it settles, this prints the transcripts
/// and throws InputError. After a stop request it returns what it was told.
[[nodiscard]] EngineSpec learn_engine(const Setting& told, const Workload& workload);

}  // namespace legwork::harness
