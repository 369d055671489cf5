#include "legwork/variants.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/diagram/diagram_file.hpp"
#include "engine/formats/fmax_ini/fmax_file.hpp"
#include "engine/formats/sjaak/sjaak_file.hpp"
#include "engine/formats/variants_ini/variants_ini.hpp"
#include "legwork/variants.hpp"
#include "variants/suite_head.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

/// `[name]` or `[name:parent]`, which a JSON list and TOML's `[[name]]` never are.
bool is_section_heading(std::string_view line) {
    const std::size_t end = line.find(']');
    return line.starts_with('[') && !line.starts_with("[[") && end != std::string_view::npos &&
           end > 1 && line.find_first_of("{\",") > end;
}

bool is_suite_key(std::string_view line) {
    const std::string key = lower_case(line.substr(0, line.find(':')));
    return line.starts_with('{') || key == "format" || key == "variants" || key == "cases";
}

std::vector<Definition> definitions_of_suite(const std::string& text, const std::string& path) {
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

std::vector<Definition> definitions_of_variants_ini(const std::string& text,
                                                    const std::string& path) {
    const Catalogue built_in;
    return read_variants_ini(text, path, [&](const std::string& name) -> std::optional<Setting> {
        if (!built_in.contains(name)) return std::nullopt;
        return built_in.settings(name);
    });
}

bool looks_like_variants_ini(std::string_view text) {
    bool is_first = true;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, length));
        text.remove_prefix(length);
        if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
        if (is_suite_key(line) || (is_first && line == "[")) break;
        if (is_section_heading(line)) return true;
        is_first = false;
    }
    return false;
}

/// A suite's comments may quote a file of another format.
bool begins_as_suite(std::string_view text) {
    for (const std::string& whole : split(text, '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.starts_with('<')) return false;
        if (is_suite_key(line)) return true;
    }
    return false;
}

struct FileFormat {
    DefinitionFormat name;
    bool (*looks_like)(std::string_view text);
    std::vector<Definition> (*read)(const std::string& text, const std::string& path);
};

/// The first that the text looks like is its format.
constexpr std::array file_formats{
    FileFormat{DefinitionFormat::suite, has_zero_byte, definitions_of_suite},
    FileFormat{
        DefinitionFormat::sjaak,
        [](std::string_view text) { return looks_like_sjaak_file(text) && !begins_as_suite(text); },
        [](const std::string& text, const std::string& path) {
            return read_sjaak_file(text, path);
        }},
    FileFormat{DefinitionFormat::diagram,
               [](std::string_view text) {
                   return !begins_as_suite(text) && looks_like_diagram_file(text);
               },
               [](const std::string& text, const std::string& path) {
                   return read_diagram_file(text, path);
               }},
    FileFormat{DefinitionFormat::fmax_ini, looks_like_fmax_file,
               [](const std::string& text, const std::string& path) {
                   return read_fmax_file(text, path);
               }},
    FileFormat{DefinitionFormat::variants_ini, looks_like_variants_ini,
               definitions_of_variants_ini},
    FileFormat{DefinitionFormat::suite, [](std::string_view /*text*/) { return true; },
               definitions_of_suite},
};

const FileFormat& format_of(std::string_view text) {
    return *std::ranges::find_if(file_formats,
                                 [&](const FileFormat& format) { return format.looks_like(text); });
}

}  // namespace

DefinitionFormat definition_format(std::string_view text) {
    return format_of(text).name;
}

DefinitionFile read_definition_file(const std::string& path) {
    return parse_definition_file(read_text_file(path), path);
}

DefinitionFile parse_definition_file(const std::string& text, const std::string& path) {
    const FileFormat& format = format_of(text);
    // Without the name `Origin`, GCC 12 destroys the origin twice if `read` throws.
    DefinitionFile file{Origin{format.name, path}, format.read(text, path)};
    if (file.definitions.empty()) throw InputError({path}, "the file defines no variant");
    return file;
}

}  // namespace legwork
