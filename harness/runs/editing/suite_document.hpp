#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"

namespace legwork::harness {

/// What is to become of a suite.
struct SuiteChanges {
    std::vector<Definition> new_variants;
    std::vector<Case> new_cases;
    std::map<std::size_t, Case> recounted;  // by the index of the case that it replaces
};

/// A YAML suite that is being edited. Functions throw InputError.
class SuiteDocument {
public:
    /// A file that does not exist is an empty suite.
    explicit SuiteDocument(const std::string& path);

    [[nodiscard]] const Suite& suite() const { return suite_; }
    [[nodiscard]] bool is_new() const { return suite_.cases.empty() && suite_.variants.empty(); }

    /// Edits the file in one step, keeping its comments, order and line ends. It is left as it was
    /// if the edited text does not read back as intended, or someone else has changed it meanwhile.
    void save(const SuiteChanges& changes) const;

private:
    [[nodiscard]] std::string edited_text(const SuiteChanges& changes) const;
    void check_reads_back(const std::string& text, const SuiteChanges& changes) const;

    std::string bytes_;
    std::string text_;
    Suite suite_;
};

}  // namespace legwork::harness
