#include "engine/variants_ini/variants_ini.hpp"

#include <algorithm>
#include <map>
#include <variant>

#include "engine/core/text.hpp"
#include "engine/variants_ini/ini_export.hpp"
#include "engine/variants_ini/ini_keys.hpp"
#include "engine/variants_ini/ini_translation.hpp"

namespace legwork {
namespace {

struct IniSection {
    std::string name;
    std::string parent;
    Setting keys;
    std::vector<Diagnostic> faults;
    std::vector<Diagnostic> hints;  // likely causes, shown only if it is refused
};

IniSection read_heading(std::string_view line, const SourceLocation& where) {
    const std::size_t end = line.find(']');
    const std::vector<std::string> names = split(line.substr(1, end - 1), ':');
    IniSection section{std::string(trimmed(names.front())),
                       names.size() > 1 ? std::string(trimmed(names[1])) : "", Setting::map(where)};
    if (end == std::string_view::npos || names.size() > 2 || section.name.empty()) {
        section.faults.push_back({where, "a section begins with [name] or [name:parent]"});
    }
    return section;
}

std::vector<IniSection> read_sections(std::string_view text, const std::string& file) {
    std::vector<IniSection> sections;
    // With more, some are unknown and refuse the section. Keeping the rest takes quadratic time.
    static const std::size_t most_keys = known_ini_keys().size();
    int number = 0;
    for (const std::string& whole_line : split(text, '\n')) {
        const SourceLocation where{file, ++number, 1};
        const std::string_view line = trimmed(whole_line);
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
        const std::size_t equals = line.find('=');
        if (line.starts_with('[')) {
            sections.push_back(read_heading(line, where));
        } else if (sections.empty()) {
            throw InputError(where, "expected a section, such as [name:parent], before this line");
        } else if (equals == std::string_view::npos) {
            sections.back().faults.push_back(
                {where, "expected key = value, not " + in_quotes(line)});
        } else if (sections.back().keys.children.size() <= most_keys) {
            sections.back().keys.set(
                trimmed(line.substr(0, equals)),
                Setting::of(std::string(trimmed(line.substr(equals + 1))), where));
        }
        if (std::ranges::any_of(line, [](unsigned char c) { return c > '~'; })) {
            sections.back().hints.push_back({where,
                                             "this line has a character that is not ASCII, such as "
                                             "a no-break space; retype it"});
        }
    }
    return sections;
}

/// What later sections can inherit: the state, or the first fault of a section that was refused.
using IniLegacy = std::variant<Diagnostic, IniState>;
using IniFamily = std::map<std::string, IniLegacy>;

IniState inherited_state(const IniSection& section, const IniFamily& earlier,
                         const ParentLookup& find_parent) {
    if (section.parent.empty()) return {};
    if (const auto found = earlier.find(section.parent); found != earlier.end()) {
        if (const auto* state = std::get_if<IniState>(&found->second)) return *state;
        throw InputError(std::vector<Diagnostic>{
            std::get<Diagnostic>(found->second),
            {section.keys.where, "its parent " + in_quotes(section.parent) + " cannot be read"}});
    }
    const std::optional<Setting> built_in = find_parent(section.parent);
    if (!built_in) {
        section.keys.refuse("unknown parent " + in_quotes(section.parent) +
                            "; it must be built in, or stand earlier in the file");
    }
    IniState state;
    state.apply(export_ini_keys(*built_in, section.keys.where));
    return state;
}

}  // namespace

std::vector<Definition> read_variants_ini(std::string_view text, const std::string& file,
                                          const ParentLookup& find_parent) {
    std::vector<Definition> definitions;
    IniFamily family;
    std::map<std::string, std::size_t> index_of;
    for (IniSection& section : read_sections(text, file)) {
        if (const auto [first, is_new] = index_of.try_emplace(section.name, definitions.size());
            !is_new) {
            definitions[first->second].refusals.push_back(
                {section.keys.where,
                 "the section " + in_quotes(section.name) + " is defined twice"});
            continue;
        }
        Definition& definition = definitions.emplace_back(
            Definition{section.name, Setting::map(section.keys.where), std::move(section.faults)});
        std::optional<IniState> state;
        try {
            IniState own = inherited_state(section, family, find_parent);
            own.apply(section.keys);
            if (definition.refusals.empty()) state = own;
            definition.settings = translate_ini(own, section.keys.where, definition.warnings);
        } catch (const InputError& error) {
            definition.refusals.insert(definition.refusals.end(), error.faults().begin(),
                                       error.faults().end());
        }
        std::vector<Diagnostic>& refusals = definition.refusals;
        if (!refusals.empty()) {
            refusals.insert(refusals.begin(), section.hints.begin(), section.hints.end());
        }
        family[section.name] = state ? IniLegacy(std::move(*state)) : refusals.front();
    }
    return definitions;
}

}  // namespace legwork
