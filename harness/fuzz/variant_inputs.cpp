// The targets that need the built-in variants: as parents, or as the rules of a position.

#include <optional>
#include <tuple>

#include "analysis/suite/suite_reader.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/fuzz/checks.hpp"
#include "harness/fuzz/targets.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"

namespace legwork::fuzz {
namespace {

/// Kept between inputs, so that each variant's tables are built once.
const Catalogue& shared_catalogue() {
    static const Catalogue catalogue;
    return catalogue;
}

std::optional<Setting> built_in_parent(const std::string& name) {
    if (!shared_catalogue().contains(name)) return std::nullopt;
    return shared_catalogue().settings(name);
}

bool check_case(const Case& test) {
    if (!shared_catalogue().contains(test.variant)) return false;
    const auto variant = shared_catalogue().find(test.variant);
    const std::string& fen = test.fen.empty() ? variant->rules()->start_fen : test.fen;
    std::optional<Position> position;
    accepts([&] {
        position = (test.is_sfen ? read_sfen : read_fen)(variant->rules(), fen, {test.chess960});
    });
    if (!position) return false;
    check_counts(variant->generator(), variant->generator(GeneratorKind::reference), *position);
    return true;
}

}  // namespace

bool try_variants_ini(std::string_view input) {
    std::ignore = definition_format(input);
    std::vector<Definition> sections;
    accepts([&] { sections = read_variants_ini(input, "variants.ini", built_in_parent); });
    return !sections.empty() && check_definition(sections.back());
}

bool try_fen(std::string_view input) {
    const std::size_t name_end = std::min(input.find('\n'), input.size());
    Case test{.variant = std::string(input.substr(0, name_end)),
              .fen = std::string(input.substr(name_end)),
              .chess960 = input.size() % 4 == 0};
    if (check_case(test)) return true;
    test.is_sfen = true;
    return check_case(test);
}

bool try_import(std::string_view input) {
    FaultList faults;
    std::optional<Suite> suite;
    accepts(
        [&] { suite = import_suite(decode_text(std::string(input), "cases"), "cases", faults); });
    if (!suite || suite->cases.empty() || !faults.empty()) return false;
    Case& test = suite->cases.back();
    if (test.variant.empty()) test.variant = default_variant();
    return check_case(test);
}

}  // namespace legwork::fuzz
