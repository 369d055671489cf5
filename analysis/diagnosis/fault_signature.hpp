#pragma once

#include <optional>
#include <string>

#include "analysis/counting/failure.hpp"
#include "analysis/diagnosis/descent.hpp"

/// Texts that are equal for findings with one likely cause. One fault shows on many squares and for
/// both sides, so those are left out.
namespace legwork::harness {

/// For one move of a divergence, or without one for its count.
[[nodiscard]] std::string fault_signature(const Generator& generator, const Divergence& divergence,
                                          const std::optional<MoveDifference>& move);
[[nodiscard]] std::string fault_signature(const EngineFailure& failure);

}  // namespace legwork::harness
