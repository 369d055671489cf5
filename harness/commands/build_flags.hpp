#pragma once

#include <string>
#include <vector>

#include "harness/commands/cli/options.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/runs/git/scratch_build.hpp"
#include "harness/runs/plan.hpp"

namespace legwork::harness {

/// Declares `--build` and `--build-timeout`.
void declare_build(Options& options, BuildRecipe& recipe);

/// Builds a commit. If the build fails, prints the end of its log and throws InputError.
void build_or_refuse(ScratchBuild& scratch, const std::string& commit);
/// The same for the user's checkout as it is now, once `base` has been built.
void build_checkout_or_refuse(ScratchBuild& scratch, const ScratchBuild& base);

/// Throws InputError unless the engine comes from the temporary worktree. An engine from anywhere
/// else is the same program for every version, and would only be compared with itself.
void require_engine_of(const ScratchBuild& scratch, const EngineSpec& engine,
                       const std::vector<PlannedCase>& cases);

}  // namespace legwork::harness
