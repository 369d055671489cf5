#include "harness/variants/definition_file.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/fmax_file.hpp"
#include "engine/variants_ini/variants_ini.hpp"
#include "harness/io/text_file.hpp"
#include "harness/io/yaml.hpp"
#include "harness/suite/yaml_suite.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::harness {
namespace {

/// `[name]` or `[name:parent]`, which a JSON list never is.
bool is_section_heading(std::string_view line) {
    const std::size_t end = line.find(']');
    return line.starts_with('[') && end != std::string_view::npos && end > 1 &&
           line.find_first_of("{\",") > end;
}

bool is_suite_key(std::string_view line) {
    const std::string key = lower_case(line.substr(0, line.find(':')));
    return line.starts_with('{') || key == "format" || key == "variants" || key == "cases";
}

std::vector<Definition> definitions_of_suite(const std::string& text, const std::string& path) {
    FaultList faults;
    Suite suite;
    faults.attempt({path}, [&] {
        Setting tree = parse_yaml(text, path, faults);
        std::erase_if(tree.children, [](const Setting& child) { return child.key == "cases"; });
        suite = suite_from_tree(std::move(tree), path, faults);
    });
    faults.throw_if_any();
    return std::move(suite.variants);
}

std::vector<Definition> definitions_of_variants_ini(const std::string& text,
                                                    const std::string& path) {
    const Catalogue built_in;
    return read_variants_ini(text, path, [&](const std::string& name) -> std::optional<Setting> {
        if (!built_in.contains(name)) return std::nullopt;
        return built_in.settings(name);
    });
}

}  // namespace

DefinitionFormat definition_format(std::string_view text) {
    if (looks_like_fmax_file(text)) return DefinitionFormat::fmax_ini;
    bool is_first = true;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, length));
        text.remove_prefix(length);
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
        if (is_suite_key(line) || (is_first && line == "[")) break;
        if (is_section_heading(line)) return DefinitionFormat::variants_ini;
        is_first = false;
    }
    return DefinitionFormat::suite;
}

DefinitionFile read_definition_file(const std::string& path) {
    return parse_definition_file(read_text_file(path), path);
}

DefinitionFile parse_definition_file(const std::string& text, const std::string& path) {
    DefinitionFile file{{definition_format(text), path}};
    if (file.origin.format == DefinitionFormat::fmax_ini) {
        file.definitions = read_fmax_file(text, path);
    } else if (file.origin.format == DefinitionFormat::variants_ini) {
        file.definitions = definitions_of_variants_ini(text, path);
    } else {
        file.definitions = definitions_of_suite(text, path);
    }
    if (file.definitions.empty()) throw InputError({path}, "the file defines no variant");
    return file;
}

}  // namespace legwork::harness
