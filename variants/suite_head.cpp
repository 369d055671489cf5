#include "variants/suite_head.hpp"

#include <unordered_set>

#include "variants/keys.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

void lower_all_keys(Setting& tree, FaultList& faults) {
    lower_keys(tree, faults);
    for (Setting& child : tree.children) lower_all_keys(child, faults);
}

/// Turns `2.0` into `2`, except in a name. Other spellings of a number stay: `0x8` might be a
/// board.
void drop_zero_fractions(Setting& tree) {
    if (tree.key == "name" || tree.key == "extends" || tree.key == "aliases") return;
    if (tree.text.find('.') != std::string::npos) tree.text = in_plain_digits(tree.text);
    for (Setting& child : tree.children) drop_zero_fractions(child);
}

void read_variants(SuiteHead& head, Setting& value, FaultList& faults) {
    if (value.kind != Setting::Kind::map) value.refuse("'variants' takes definitions by name");
    for (Setting& settings : value.children) {
        Definition definition{.name = settings.key};
        if (settings.kind != Setting::Kind::map) {
            definition.refusals.push_back(
                {settings.where, "a variant is a map with keys such as 'extends' and 'pieces'"});
        }
        lower_all_keys(settings, faults);
        for (Setting& member : settings.children) drop_zero_fractions(member);
        definition.settings = std::move(settings);
        head.variants.push_back(std::move(definition));
    }
}

void take_cases(SuiteHead& head, Setting& value, FaultList& /*faults*/) {
    if (value.kind != Setting::Kind::list) value.refuse("'cases' is a list; start each with '- '");
    head.cases = std::move(value);
}

constexpr KeyReader<SuiteHead> suite_readers[] = {
    {"format", [](SuiteHead&, Setting&, FaultList&) {}},  // checked before the others
    {"name", [](SuiteHead& head, Setting& value, FaultList&) { head.name = value.as_text(); }},
    {"variant", [](SuiteHead& head, Setting& value,
                   FaultList&) { head.variant = Setting::of(value.as_text(), value.where); }},
    {"source", [](SuiteHead& head, Setting& value, FaultList&) { head.source = value.as_text(); }},
    {"variants", read_variants},
    {"cases", take_cases},
};

void check_suite_format(const Setting& tree) {
    if (tree.kind == Setting::Kind::null) tree.refuse("the file is empty: it has no cases");
    if (tree.kind != Setting::Kind::map) {
        tree.refuse("this is not a suite; expected a map with the keys 'format' and 'cases'");
    }
    check_format_number(tree, "suite", suite_format);
}

}  // namespace

void lower_keys(Setting& map, FaultList& faults) {
    if (map.kind != Setting::Kind::map) return;
    std::unordered_set<std::string> seen;
    for (Setting& child : map.children) {
        child.key = lower_case(child.key);
        if (!seen.insert(child.key).second) {
            faults.add(child.key_where, "repeated key " + in_quotes(child.key) +
                                            "; letter case does not tell keys apart");
        }
    }
}

SuiteHead read_suite_head(Setting tree, const std::string& path, FaultList& faults) {
    SuiteHead head{.name = file_path(path).stem().string()};
    lower_keys(tree, faults);
    // The keys of another format would only give a list of false faults.
    if (!faults.attempt({path}, [&] { check_suite_format(tree); })) return head;
    std::erase_if(tree.children, [](const Setting& child) { return child.key.starts_with("x-"); });
    const bool states_format = tree.find("format") != nullptr;
    read_keys(tree, suite_readers, head, faults);
    // `import` writes a game out whole, under a format number, with the defaults of its source.
    for (Definition& definition : head.variants) {
        definition.translated = states_format && definition.settings.find("extends") == nullptr;
    }
    return head;
}

}  // namespace legwork
