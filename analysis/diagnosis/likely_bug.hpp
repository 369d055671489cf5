#pragma once

#include <string>

#include "analysis/diagnosis/descent.hpp"

namespace legwork::harness {

/// The name of a mutant that counts as the suspect does at the divergence, and in positions like it
/// that tell such mutants apart. Empty if none does.
[[nodiscard]] std::string likely_bug(const CounterPair& counters, const Divergence& divergence);

}  // namespace legwork::harness
