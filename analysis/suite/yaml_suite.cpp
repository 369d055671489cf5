#include "analysis/suite/yaml_suite.hpp"

#include "analysis/suite/yaml_case.hpp"
#include "variants/suite_head.hpp"

namespace legwork::inline analysis {

Suite suite_from_tree(Setting tree, const std::string& path, FaultList& faults) {
    SuiteHead head = read_suite_head(std::move(tree), path, faults);
    Suite suite{.name = head.name, .path = path, .variants = std::move(head.variants)};
    suite.cases.reserve(head.cases.children.size());
    for (Setting& item : head.cases.children) {
        if (item.kind != Setting::Kind::map) {
            faults.add(item.where, "a case is a map with keys such as 'fen' and 'perft'");
            continue;
        }
        lower_keys(item, faults);
        Case& test = suite.cases.emplace_back(case_from_tree(item, faults));
        item = {};  // a large suite need not be in memory twice
        if (test.source.empty()) test.source = head.source;
        if (!test.variant.empty()) continue;
        test.variant = head.variant.text;
        test.variant_where = head.variant.where;
    }
    return suite;
}

}  // namespace legwork::inline analysis
