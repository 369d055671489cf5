#include "harness/runs/editing/suite_document.hpp"

#include <algorithm>
#include <filesystem>

#include "analysis/suite/importers/importers.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "analysis/suite/yaml_editor.hpp"
#include "analysis/suite/yaml_suite.hpp"
#include "engine/core/text.hpp"
#include "harness/system/atomic_file.hpp"
#include "harness/system/console.hpp"
#include "legwork/variants.hpp"
#include "variants/file_path.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

std::string bytes_if_present(const std::string& path) {
    std::error_code left_to_the_writer;
    return std::filesystem::exists(file_path(path), left_to_the_writer) ? read_bytes(path) : "";
}

/// The text with the line ends and byte order mark of the original.
std::string encoded_like(const std::string& original, const std::string& text) {
    std::string bytes = original.starts_with("\uFEFF") ? "\uFEFF" : "";
    const bool has_returns = original.find('\r') != std::string::npos;
    for (const char c : text) {
        if (c == '\n' && has_returns) bytes += '\r';
        bytes += c;
    }
    return bytes;
}

const Setting& cases_in(const Setting& root) {
    return *std::ranges::find_if(
        root.children, [](const Setting& member) { return lower_case(member.key) == "cases"; });
}

/// As any suite is read, except that a key may still wait for the value that an edit will give it.
Suite read_unfinished_suite(const std::string& text, const std::string& path) {
    const auto drop_if_empty = [](Setting& map, const char* key) {
        std::erase_if(map.children, [&](const Setting& member) {
            return member.kind == Setting::Kind::null && lower_case(member.key) == key;
        });
    };
    Setting root = parse_yaml(text, path);
    drop_if_empty(root, "variants");
    drop_if_empty(root, "cases");
    for (Setting& member : root.children) {
        if (lower_case(member.key) != "cases") continue;
        for (Setting& test : member.children) drop_if_empty(test, "perft");
    }
    FaultList faults;
    Suite suite = suite_from_tree(std::move(root), path, faults);
    faults.throw_if_any();
    return suite;
}

/// All that a suite means, to compare two of them.
std::string meaning_of(Suite suite) {
    for (Case& test : suite.cases) {
        test.benchmark_depth = 0;  // `benchmark: true` follows the counts
        for (ExpectedDivide& divide : test.divide) {
            std::ranges::sort(divide.moves, {}, &MoveNodes::move);
        }
    }
    return suite_yaml(suite);
}

}  // namespace

SuiteDocument::SuiteDocument(const std::string& path)
    : bytes_(bytes_if_present(path)), text_(decode_text(bytes_, path)) {
    require_text(text_, path);
    FaultList faults;
    if (definition_format(text_) != DefinitionFormat::suite || import_suite(text_, path, faults)) {
        throw InputError({path}, "only YAML suites can be edited; 'legwork import' makes one");
    }
    if (parse_yaml(text_, path).kind == Setting::Kind::null) {
        if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
        text_ += "format: " + std::to_string(suite_format) + '\n';
    }
    suite_ = read_unfinished_suite(text_, path);
}

std::string SuiteDocument::edited_text(const SuiteChanges& changes) const {
    const Setting root = parse_yaml(text_, suite_.path);
    YamlEditor editor(text_);
    for (const auto& [index, test] : changes.recounted) {
        const Setting before = case_tree(suite_.cases.at(index));
        for (const Setting& member : case_tree(test).children) {
            const Setting* const old = before.find(member.key);
            if (old != nullptr && yaml_flow(*old) == yaml_flow(member)) continue;
            editor.set(cases_in(root).children.at(index), member.key, member);
        }
    }
    Setting variants = Setting::map();
    for (const Definition& definition : changes.new_variants) {
        variants.set(definition.name, definition.settings);
    }
    Setting cases = Setting::list({});
    for (const Case& test : changes.new_cases) cases.children.push_back(case_tree(test));

    // One at a time, since each may add its lines at the same place as another.
    std::string text = editor.result();
    for (const auto& [key, more] : {std::pair("variants", &variants), std::pair("cases", &cases)}) {
        if (more->children.empty()) continue;
        YamlEditor next(text);
        next.extend(parse_yaml(text, suite_.path), key, *more);
        text = next.result();
    }
    return text;
}

void SuiteDocument::check_reads_back(const std::string& text, const SuiteChanges& changes) const {
    Suite intended = suite_;
    for (const auto& [index, test] : changes.recounted) intended.cases.at(index) = test;
    std::ranges::copy(changes.new_variants, std::back_inserter(intended.variants));
    std::ranges::copy(changes.new_cases, std::back_inserter(intended.cases));

    FaultList faults;
    Suite edited;
    faults.attempt({}, [&] { edited = read_unfinished_suite(text, suite_.path); });
    if (!faults.empty() || meaning_of(std::move(edited)) != meaning_of(std::move(intended))) {
        throw InputError({suite_.path},
                         "the edit would change more than intended, as when an anchor shares a "
                         "value between cases; write such values out. The file is unchanged");
    }
}

void SuiteDocument::save(const SuiteChanges& changes) const {
    const std::string text = edited_text(changes);
    check_reads_back(text, changes);
    if (bytes_if_present(suite_.path) != bytes_) {
        throw InputError({suite_.path}, "the file has changed meanwhile; run the command again");
    }
    if (bytes_.find('\0') != std::string::npos) {
        print_note({{suite_.path}, "the file was UTF-16, and is saved as UTF-8"});
    }
    write_atomically(suite_.path, encoded_like(bytes_, text));
}

}  // namespace legwork::harness
