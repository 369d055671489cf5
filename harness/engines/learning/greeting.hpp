#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {

struct AnsweredGreeting {
    std::string protocol;
    Streams streams = Streams::pipes;
    Seconds time{};  // from the start of the process to the answer
};

/// Returns the first of the protocols whose greeting the engine answers within `timeout`. Each
/// greeting gets a process of its own, since some engines die of a foreign greeting.
[[nodiscard]] std::optional<AnsweredGreeting> find_greeting(
    const EngineStart& start, const std::vector<std::string>& protocols, Seconds timeout,
    AttemptLog& log);

}  // namespace legwork::harness
