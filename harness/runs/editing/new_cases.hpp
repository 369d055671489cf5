#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/positions/coverage.hpp"
#include "harness/runs/editing/counting.hpp"

namespace legwork::harness {

/// The positions that a user wants added.
struct PositionRequest {
    std::vector<std::string> fens;
    std::vector<std::string> sfens;
    std::string name;
    bool chess960 = false;
    bool cover = false;
    bool mutants = false;
    int seed = default_cover_seed;

    [[nodiscard]] bool names_positions() const { return !fens.empty() || !sfens.empty(); }
};

/// Cases without counts for the request: its positions, or else the variant's start, and then those
/// that `cover` and `mutants` choose. None repeats a position or a name of `existing`. Throws
/// InputError.
[[nodiscard]] std::vector<Draft> draft_new_cases(const PositionRequest& request,
                                                 const std::shared_ptr<const Variant>& variant,
                                                 const std::vector<Draft>& existing,
                                                 const std::string& path);

}  // namespace legwork::harness
