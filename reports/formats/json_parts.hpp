#pragma once

#include "reports/formats/json_document.hpp"
#include "reports/record/result.hpp"

/// Parts of the stored result that other JSON documents repeat.
namespace legwork::reports {

[[nodiscard]] Json counts_json(const CountsByDepth& counts);
[[nodiscard]] Json finding_json(const Finding& finding);
[[nodiscard]] Json engine_json(const EngineInfo& engine);

}  // namespace legwork::reports
