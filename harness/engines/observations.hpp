#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/counting/failure.hpp"
#include "analysis/counting/perft_source.hpp"
#include "harness/engines/pace.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {

/// A count in which an engine crashed or hung while its dialect was being learnt.
struct Breakdown {
    Node node;
    int depth = 1;
    std::string command;  // a template
    Lines sent;           // the position and the command
    EngineFailure failure;
    std::shared_ptr<const Variant> variant;  // null until learning has ended
};

/// What learning has seen of an engine, beyond its dialect. No engine file holds any of this.
struct Observations {
    Seconds start_time{};
    Pace pace;
    /// Shared by every copy of a spec, since learning tries many. Null once it has ended.
    std::shared_ptr<std::vector<Breakdown>> breakdown_log;
    /// Those in questions that the settled dialect asks in the same words.
    std::vector<Breakdown> breakdowns;
    /// Notes for a finding about a move that was sent: engine-file lines that would have helped.
    std::vector<std::string> move_advice;
    std::vector<std::string> not_checked;  // as in `reports::EngineInfo`
};

}  // namespace legwork::harness
