#include "analysis/suite/own_definitions.hpp"

#include <algorithm>
#include <set>

#include "engine/compile/idle_keys.hpp"

namespace legwork::inline analysis {

std::vector<Definition> own_definitions(const Catalogue& catalogue,
                                        const std::vector<std::string>& names) {
    std::vector<Definition> definitions;
    std::set<std::string> listed;
    for (std::string name : names) {
        const auto first = std::ssize(definitions);
        while (true) {
            const auto variant = catalogue.find(name);
            const bool is_built_in = variant->origin().format == DefinitionFormat::built_in;
            if (is_built_in || !listed.insert(variant->name()).second) break;
            const Definition& own = catalogue.definition(name);
            definitions.insert(definitions.begin() + first,
                               {own.name, without_idle_keys(own.settings, *variant->rules())});
            const Setting* const parent = own.settings.find("extends");
            if (parent == nullptr) break;
            name = parent->as_text();
        }
    }
    return definitions;
}

}  // namespace legwork::inline analysis
