#include "harness/runs/variant_warnings.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "analysis/pieces/variant_lint.hpp"
#include "harness/system/console.hpp"

namespace legwork::harness {
namespace {

bool says_the_same(const Setting& first, const Setting& second) {
    return first.kind == second.kind && first.key == second.key && first.text == second.text &&
           std::ranges::equal(first.children, second.children, says_the_same);
}

/// Also true of a built-in variant that is read from a copy of its suite.
bool is_built_in(const Variant& variant) {
    static const Catalogue built_in;
    if (variant.origin().format == DefinitionFormat::built_in) return true;
    return built_in.contains(variant.name()) &&
           says_the_same(built_in.settings(variant.name()), variant.rules()->definition);
}

}  // namespace

void print_warnings_about(const Variant& variant) {
    static std::mutex mutex;
    static std::set<std::weak_ptr<const Rules>, std::owner_less<>> examined;
    static std::set<std::string> printed;
    const std::lock_guard lock(mutex);
    const auto print_new = [](const std::vector<Diagnostic>& warnings) {
        for (const Diagnostic& warning : warnings) {
            if (printed.insert(to_string(warning)).second) print_warning(warning);
        }
    };
    print_new(variant.take_warnings());
    if (examined.insert(variant.rules()).second && !is_built_in(variant))
        print_new(warnings_on_use(variant));
}

}  // namespace legwork::harness
