#pragma once

// The optional last field of a FEN, such as `{moved=a2;passes=1}`: what the others cannot hold.

#include <string>
#include <string_view>

#include "legwork/position.hpp"

namespace legwork {

/// Corrects a position that was read from the other fields. Throws InputError.
void read_extra_field(Position& position, std::string_view field);

/// The field that turns `plain` into `whole`; empty if they do not differ.
[[nodiscard]] std::string write_extra_field(const Position& whole, const Position& plain);

/// Whether the last field of a FEN that has been read has an item of that name.
[[nodiscard]] bool has_item(std::string_view fen, const std::string& name);

}  // namespace legwork
