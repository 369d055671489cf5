#include "analysis/counting/conventions.hpp"

#include <utility>

#include "analysis/counting/case_counts.hpp"
#include "analysis/counting/conventions_text.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

const Setting& known_conventions() {
    static const Setting tree = parse_yaml(conventions_yaml, "conventions.yaml");
    return tree;
}

/// Returns the convention's changes to the keys that the game has.
Setting changes_to(const Rules& rules, const Setting& convention) {
    const Setting* games = convention.find("games");
    const Setting* changes = games != nullptr ? games->find(rules.name) : convention.find("rules");
    Setting kept = changes != nullptr ? *changes : Setting::map();
    std::erase_if(kept.children, [&](const Setting& change) { return !rules.uses(change.key); });
    return kept;
}

}  // namespace

std::vector<std::string> convention_names() {
    std::vector<std::string> names;
    for (const Setting& convention : known_conventions().children) names.push_back(convention.key);
    return names;
}

std::string meaning_of_convention(const std::string& name) {
    return known_conventions().at(name).at("means").as_text();
}

std::shared_ptr<const Rules> rules_under(const std::vector<std::string>& conventions,
                                         const Rules& rules) {
    std::optional<Setting> definition;
    for (const std::string& name : conventions) {
        const Setting changes = changes_to(rules, known_conventions().at(name));
        if (!changes.children.empty())
            definition = inherit(definition.value_or(rules.definition), changes);
    }
    try {
        return definition ? compile_rules(rules.name, *definition) : nullptr;
    } catch (const InputError&) {
        return nullptr;  // the game's other rules need the one that would go
    }
}

std::optional<Node> node_under(const Generator& other, const Generator& own, const Node& node) {
    std::optional<Position> root = through_fen(node.root, other.rules());
    if (!root) return std::nullopt;
    Node same{std::move(*root), {}, node.verbatim_fen, node.is_sfen};
    return same.extend(other, node.spelt_line(own)) ? std::optional(same) : std::nullopt;
}

std::shared_ptr<const Variant> Conventions::apply(const std::shared_ptr<const Variant>& variant) {
    if (names_.empty()) return variant;
    const auto [entry, is_new] = variants_.try_emplace(variant, variant);
    if (auto rules = is_new ? rules_under(names_, *variant->rules()) : nullptr) {
        entry->second = std::make_shared<const Variant>(
            std::move(rules), variant->origin(), std::vector<Diagnostic>{}, variant->open_points());
    }
    return entry->second;
}

PlannedCase Conventions::apply(const PlannedCase& planned, const Budget& budget, StopToken stop) {
    const std::shared_ptr<const Variant> variant = apply(planned.variant);
    if (variant == planned.variant) return planned;

    GeneratorCounter rule_book(planned.variant->generator(), stop);
    GeneratorCounter adopted(variant->generator(), stop);
    const Node node = planned.node();
    const std::optional<Node> same = node_under(adopted.generator(), rule_book.generator(), node);
    if (!same) throw CannotAsk("the position does not arise under the conventions");
    Case test = *planned.test;
    for (const Expectation& stated : expectations(test, budget)) {
        if (stated.depth > 0 &&
            !diff_against(stated, rule_book.divide(node, stated.depth).value()).differs()) {
            set_expectation(test, stated.depth, adopted.divide(*same, stated.depth).value());
        }
    }
    PlannedCase adopting = planned;
    adopting.test = std::make_shared<const Case>(std::move(test));
    adopting.variant = variant;
    return adopting;
}

}  // namespace legwork
