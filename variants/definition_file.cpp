#include "legwork/variants.hpp"

#include <map>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "variants/suite_head.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

/// Returns whether the line is `[name]` or `[name:parent]`, and not a JSON list or TOML's
/// `[[name]]`.
bool is_section_heading(std::string_view line) {
    const std::size_t end = line.find(']');
    return line.starts_with('[') && !line.starts_with("[[") && end != std::string_view::npos &&
           end > 1 && line.find_first_of("{\",") > end;
}

bool is_suite_key(std::string_view line) {
    const std::string key = lower_case(line.substr(0, line.find(':')));
    return line.starts_with('{') || key == "format" || key == "variants" || key == "cases";
}

std::vector<Definition> definitions_of_suite(std::string_view text, const std::string& path) {
    FaultList faults;
    SuiteHead suite;
    faults.attempt({path}, [&] {
        Setting tree = parse_yaml(text, path, faults);
        std::erase_if(tree.children, [](const Setting& child) { return child.key == "cases"; });
        suite = read_suite_head(std::move(tree), path, faults);
    });
    faults.throw_if_any();
    return std::move(suite.variants);
}

std::vector<Definition> definitions_of_variants_ini(std::string_view text,
                                                    const std::string& path) {
    const Catalogue built_in;
    return read_variants_ini(text, path, [&](const std::string& name) -> std::optional<Setting> {
        if (!built_in.contains(name)) return std::nullopt;
        return built_in.settings(name);
    });
}

bool looks_like_variants_ini(std::string_view text) {
    bool is_first = true;
    for (const std::string& whole : split(text, '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
        if (is_suite_key(line) || (is_first && line == "[")) break;
        if (is_section_heading(line)) return true;
        is_first = false;
    }
    return false;
}

/// Returns whether the text has a suite's key before any HTML. Such a file is a suite even if its
/// comments quote a file of another format.
bool begins_as_suite(std::string_view text) {
    for (const std::string& whole : split(text, '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.starts_with('<')) return false;
        if (is_suite_key(line)) return true;
    }
    return false;
}

const std::map<DefinitionFormat, DefinitionReader> definition_readers{
    {DefinitionFormat::suite, definitions_of_suite},
    {DefinitionFormat::variants_ini, definitions_of_variants_ini},
    {DefinitionFormat::fmax_ini, read_fmax_file},
    {DefinitionFormat::sjaak, read_sjaak_file},
    {DefinitionFormat::diagram, read_diagram_file},
};

}  // namespace

DefinitionFormat definition_format(std::string_view text) {
    if (!begins_as_suite(text)) {
        if (looks_like_sjaak_file(text)) return DefinitionFormat::sjaak;
        if (looks_like_diagram_file(text)) return DefinitionFormat::diagram;
    }
    if (looks_like_fmax_file(text)) return DefinitionFormat::fmax_ini;
    return looks_like_variants_ini(text) ? DefinitionFormat::variants_ini : DefinitionFormat::suite;
}

DefinitionFile read_definition_file(const std::string& path) {
    return parse_definition_file(read_text_file(path), path);
}

DefinitionFile parse_definition_file(const std::string& text, const std::string& path) {
    const DefinitionFormat format = definition_format(text);
    // Without the name `Origin`, GCC 12 destroys the origin twice if the reader throws.
    DefinitionFile file{Origin{format, path}, definition_readers.at(format)(text, path)};
    if (file.definitions.empty()) throw InputError({path}, "the file defines no variant");
    return file;
}

}  // namespace legwork
