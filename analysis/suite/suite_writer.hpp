#pragma once

#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"
#include "legwork/setting.hpp"
#include "legwork/variants.hpp"

namespace legwork {

/// Returns the case in the shape of the suite format, without the keys that have their default.
[[nodiscard]] Setting case_tree(const Case& test);

/// Returns the case as an item of `cases`, not indented.
[[nodiscard]] std::string case_yaml(const Case& test);

/// Returns a whole file. A variant or source that several cases all share is written once.
[[nodiscard]] std::string suite_yaml(const Suite& suite);

/// Returns a warning as a suite stores it: on one line, and with its file's name but not its
/// folder.
[[nodiscard]] std::string stored_warning(Diagnostic warning);

/// Returns what a suite must define to use these variants without `--load`: those that are not
/// built in, and their ancestors, each once. Throws InputError for a variant that cannot be used.
[[nodiscard]] std::vector<Definition> own_definitions(const Catalogue& catalogue,
                                                      const std::vector<std::string>& names);

/// `json` quotes every key and text, so that a JSON file stays one.
enum class Quoting : bool { where_needed, json };

/// Returns a value on one line: `{1: 20, 2: 400}`.
[[nodiscard]] std::string yaml_flow(const Setting& value, Quoting quoting = Quoting::where_needed);

/// Returns the members of a map or the items of a list as whole lines, with short values on one
/// line.
[[nodiscard]] std::string yaml_block(const Setting& collection, std::size_t indent = 0);

}  // namespace legwork
