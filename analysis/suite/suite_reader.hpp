#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/suite/suite.hpp"

/// Reads suites. Faults go to `faults`, and what could be understood is still returned, so that its
/// variants and positions can be checked too. A text must be as `decode_text` returns it.
namespace legwork {

/// Reads a suite in any format, which is recognised by the content.
[[nodiscard]] Suite parse_suite(const std::string& text, const std::string& path,
                                FaultList& faults);

/// Reads parsed YAML in legwork's own format. The suite may have no cases.
[[nodiscard]] Suite suite_from_tree(Setting tree, const std::string& path, FaultList& faults);

/// Reads the perft files of other projects: EPD, CSV, blocks of lines, JSON lists. Returns nothing
/// if the text is none of these. Whatever is ignored, such as a title, is in the suite's warnings.
[[nodiscard]] std::optional<Suite> import_suite(std::string_view text, const std::string& path,
                                                FaultList& faults);

/// For a text that `import_suite` did not take, throws InputError to say that it has no position.
/// Does nothing if the text seems meant as a YAML suite, so that the YAML reader can name its
/// faults.
void refuse_unless_meant_as_yaml(std::string_view text, const std::string& path);

/// Returns the files that command-line paths stand for: a folder gives its suites, sorted by name.
/// A note is added for each file of a folder that is left out.
[[nodiscard]] std::vector<std::string> suite_files(const std::vector<std::string>& paths,
                                                   std::vector<Diagnostic>& notes);

}  // namespace legwork
