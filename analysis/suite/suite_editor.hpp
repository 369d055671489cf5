#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "analysis/suite/suite.hpp"

namespace legwork {

struct SuiteChanges {
    std::vector<Definition> new_variants;
    std::vector<Case> new_cases;
    std::map<std::size_t, Case> recounted;  // by the index of the case that each replaces
};

/// Edits the text of a YAML suite, and keeps its comments, order and line ends. Throws InputError.
class SuiteEditor {
public:
    /// `bytes` are those of the file at `path`, and are empty for a new suite.
    SuiteEditor(std::string bytes, const std::string& path);

    [[nodiscard]] const Suite& suite() const { return suite_; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

    /// Returns the new bytes of the file, in UTF-8. Throws if they would not read back as intended.
    [[nodiscard]] std::string edited(const SuiteChanges& changes) const;

private:
    std::string bytes_;
    std::string text_;
    Suite suite_;
};

/// A case on its way into a suite.
struct Draft {
    Case test;
    std::shared_ptr<const Variant> variant;
    int least_depth = 0;  // to which the case must be counted, whatever the budget

    [[nodiscard]] PlannedCase planned() const { return {test, variant}; }
};

/// Gathers the new cases of one variant, so that none repeats a position or a name of the suite.
class CaseDrafter {
public:
    CaseDrafter(const Variant& variant, const std::vector<Draft>& existing);

    /// Adds the draft, with a number after its name if that is taken. Returns false instead if the
    /// suite has the position, unless the draft has a least depth, which that case may fall short
    /// of.
    bool add(Draft draft);

    /// Returns a name that legwork has made up, after the variant's name if the suite has others.
    [[nodiscard]] std::string with_variant(const char* separator, const std::string& name) const;

    std::vector<PlannedCase> cases;  // of the variant: the suite's, and then the drafts
    std::vector<Draft> drafts;

private:
    /// Returns whether the position is new.
    bool note_position(const Draft& draft);

    std::string variant_to_name_;
    std::set<std::string> names_;
    std::set<std::pair<std::string, bool>> positions_;  // by FEN and Chess960 flag
};

}  // namespace legwork
