#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

/// Some lines of a shipped suite.
struct SuiteExcerpt {
    std::string_view file;
    int first_line = 1;
    std::string_view text;
};

/// Returns the whole text of each shipped suite. cmake/EmbedSuites.cmake writes this function.
[[nodiscard]] std::span<const SuiteExcerpt> embedded_suites();

/// Returns the variant of cases and commands that name none. The same script writes this function.
[[nodiscard]] std::string default_variant();

/// A built-in variant that is not yet parsed, since a run needs few of them.
struct BuiltInVariant {
    std::string_view name;
    SuiteExcerpt excerpt;

    [[nodiscard]] Definition parse() const;
};

[[nodiscard]] std::vector<BuiltInVariant> built_in_variants();

}  // namespace legwork
