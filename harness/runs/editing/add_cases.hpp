#pragma once

#include <string>
#include <vector>

#include "analysis/positions/coverage.hpp"
#include "analysis/suite/suite_editor.hpp"
#include "harness/runs/editing/confirm_counts.hpp"

namespace legwork::harness {

/// What `legwork add` is asked to do to a suite.
struct AddRequest {
    std::string path;
    std::string variant;  // empty for the suite's only variant
    std::vector<std::string> definition_files;
    Setting definition;  // of `variant`, if that is new
    std::vector<std::string> fens;
    std::vector<std::string> sfens;
    std::string name;
    bool chess960 = false;
    bool cover = false;
    bool mutants = false;
    int seed = default_cover_seed;
    Budget budget;
    bool update = false;
    bool dry_run = false;
    int threads = 1;
};

/// Counts, confirms, shows and saves the changes. Returns false, with the file unchanged, if the
/// engine or the reference generator disputes a count. Throws InputError or Interrupted.
[[nodiscard]] bool add_cases(const AddRequest& request, const EngineForCases& engine);

/// Replaces the editor's file in one step. Throws InputError if someone has changed it meanwhile.
void save_suite(const SuiteEditor& editor, const SuiteChanges& changes);

}  // namespace legwork::harness
