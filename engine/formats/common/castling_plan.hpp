#pragma once

#include <array>
#include <set>
#include <string>

#include "legwork/board.hpp"
#include "legwork/setting.hpp"

namespace legwork {

/// One side's castling, as another program's file gives it.
struct CastlingPlan {
    struct Wing {
        std::set<int> king_files;  // none if it does not castle that way
        int partner_file = 0;
        std::string partner;
    };

    std::string king;
    int king_file = 0;
    std::array<Wing, 2> wings;  // the kingside first
};

/// The `castling` key, or null if neither side castles.
[[nodiscard]] Setting castling_setting_of(const ByColour<CastlingPlan>& plans);

}  // namespace legwork
