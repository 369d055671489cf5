#pragma once

#include <string>
#include <vector>

#include "harness/runs/editing/new_cases.hpp"

namespace legwork::harness {

/// What `legwork add` is asked to do to a suite.
struct Revision {
    std::string path;
    std::string variant;  // empty for the suite's only one
    std::vector<std::string> definition_files;
    Setting definition;  // of `variant`, if that is new
    PositionRequest positions;
    Budget budget;
    bool update = false;
    bool dry_run = false;
    int threads = 1;
};

/// Counts, confirms, shows and saves the changes. False, with the file unchanged, if the engine or
/// the reference generator disputes a count. Throws InputError or Interrupted.
[[nodiscard]] bool revise_suite(const Revision& revision, const EngineForCases& engine);

}  // namespace legwork::harness
