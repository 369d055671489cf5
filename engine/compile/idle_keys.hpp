#pragma once

#include <string>
#include <vector>

#include "legwork/rules.hpp"

namespace legwork {

/// A key of a definition that can have no effect, which suggests that its author meant another
/// game.
struct IdleKey {
    std::vector<std::string> path;  // the keys that lead to it from the top
    Diagnostic fault;

    /// Returns the key among the settings, such as those that a variant adds to its parent's, or
    /// null.
    [[nodiscard]] const Setting* in(const Setting& settings) const;
};

[[nodiscard]] std::vector<IdleKey> idle_keys(const Rules& rules);

/// Returns the settings without their idle keys, which define the same game.
[[nodiscard]] Setting without_idle_keys(Setting settings, const Rules& rules);

}  // namespace legwork
