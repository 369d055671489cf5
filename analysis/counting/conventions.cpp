#include "analysis/counting/conventions.hpp"

#include <utility>

#include "analysis/counting/conventions_text.hpp"
#include "legwork/fen.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

const Setting& known_conventions() {
    static const Setting tree = parse_yaml(conventions_yaml, "conventions.yaml");
    return tree;
}

/// The convention's changes to the keys that the game has.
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

std::shared_ptr<const Variant> variant_under(const std::vector<std::string>& conventions,
                                             std::shared_ptr<const Variant> variant) {
    std::shared_ptr<const Rules> rules = rules_under(conventions, *variant->rules());
    if (!rules) return variant;
    return std::make_shared<const Variant>(std::move(rules), variant->origin(),
                                           std::vector<Diagnostic>{}, variant->open_points());
}

std::optional<Node> node_under(const Generator& other, const Generator& own, const Node& node) {
    try {
        Node same{.root = read_fen(other.rules(), write_fen(node.root),
                                   {.chess960 = node.root.chess960()}),
                  .verbatim_fen = node.verbatim_fen};
        Position position = same.root;
        for (const std::string& text : node.spelt_line(own)) {
            const std::optional<Move> move = other.find_move(position, text);
            if (!move) return std::nullopt;
            same.line.push_back(*move);
            other.play(position, *move);
        }
        return same;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace legwork::harness
