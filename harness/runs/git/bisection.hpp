#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/runs/git/repository.hpp"

namespace legwork::harness {

enum class CommitVerdict : std::uint8_t { good, bad, untestable };

/// Has git search the history between the two, in a clone whose worktree it leaves alone. Returns
/// the first bad commit, and after it any untestable ones that may be so instead.
[[nodiscard]] std::vector<std::string> first_bad_commits(
    const Repository& clone, const std::string& good, const std::string& bad,
    const std::function<CommitVerdict(const std::string& commit)>& test);

}  // namespace legwork::harness
