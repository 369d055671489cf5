#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Whether no legal move ever takes a royal piece. That fails where one may have a spare, and where
/// a side can destroy the enemy's king while its own stays in check.
[[nodiscard]] inline bool royals_are_never_taken(const Rules& rules) {
    return rules.royals_always_guarded() && !has_effect(rules, &Effects::may_remove_royal);
}

}  // namespace legwork
