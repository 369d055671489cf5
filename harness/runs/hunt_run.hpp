#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/diagnosis/hunt.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {

/// A variant to hunt in.
struct HuntedVariant {
    std::string name;
    std::shared_ptr<const Variant> variant;  // null if legwork cannot play it
    std::optional<Position> start;
    std::string refusal;  // why legwork cannot
};

struct HuntRunOptions {
    HuntOptions hunt;
    GeneratorKind generator = GeneratorKind::fast;
    int threads = 1;
    bool fail_on_skip = false;
    /// The time for the whole hunt, which the variants that the engine plays share.
    std::optional<double> seconds;
    /// Returns the command line that asks a fault's case again.
    std::function<std::string(const Case&)> command_for;
    /// Gets the results of each variant, in order and one call at a time.
    std::function<void(const std::vector<reports::CaseResult>&)> on_variant;
};

/// Hunts in each variant, several at once. The result has a case for each fault and remark, and a
/// case for each variant without a fault, which says whether it was checked. A case's suite is its
/// variant. A message's first line counts the positions, and its second lists the rules reached.
[[nodiscard]] reports::RunResult hunt_all(const EngineSpec& spec,
                                          const std::vector<HuntedVariant>& games,
                                          const HuntRunOptions& options);

}  // namespace legwork::harness
