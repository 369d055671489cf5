#pragma once

#include <string>

#include "legwork/setting.hpp"

namespace legwork::inline analysis {

/// `json` quotes every key and text, so that a JSON file stays one.
enum class Quoting : bool { where_needed, json };

/// A value on one line: `{1: 20, 2: 400}`.
[[nodiscard]] std::string yaml_flow(const Setting& value, Quoting quoting = Quoting::where_needed);

/// The members of a map or the items of a list as whole lines, with short values on one line.
[[nodiscard]] std::string yaml_block(const Setting& collection, std::size_t indent = 0);

}  // namespace legwork::inline analysis
