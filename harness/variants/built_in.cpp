#include "harness/variants/built_in.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/io/yaml.hpp"

namespace legwork::harness {
namespace {

/// A shipped definition starts at two spaces' indent, and shares no anchor with another.
bool starts_definition(std::string_view line) {
    return line.size() > 2 && line.starts_with("  ") && (is_letter(line[2]) || is_digit(line[2]));
}

void split_block(const SuiteExcerpt& block, std::vector<BuiltInVariant>& variants) {
    const std::size_t first = variants.size();
    std::string_view rest = block.text;
    for (int line = block.first_line; !rest.empty(); ++line) {
        if (starts_definition(rest)) {
            if (variants.size() > first) variants.back().excerpt.text.remove_suffix(rest.size());
            variants.push_back({rest.substr(2, rest.find(':') - 2), {block.file, line, rest}});
        }
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
    }
}

}  // namespace

Definition BuiltInVariant::parse() const {
    // The blank lines make a fault's place its place in the suite.
    const std::string text = std::string(excerpt.first_line - 1, '\n').append(excerpt.text);
    Setting tree = parse_yaml(text, std::string(excerpt.file));
    return {.name = std::string(name), .settings = std::move(tree.children.at(0))};
}

std::vector<BuiltInVariant> built_in_variants() {
    std::vector<BuiltInVariant> variants;
    for (const SuiteExcerpt& block : embedded_variant_blocks()) split_block(block, variants);
    return variants;
}

}  // namespace legwork::harness
