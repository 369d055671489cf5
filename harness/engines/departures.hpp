#pragma once

#include <string>
#include <vector>

#include "harness/engines/files/engine_file.hpp"

/// What a verdict on an engine rests on, for the summary of a run.
namespace legwork::harness {

/// Where the spec, whether learnt or told, departs from the protocol's defaults or the rule book.
[[nodiscard]] std::vector<std::string> departures_of(const EngineSpec& spec);

}  // namespace legwork::harness
