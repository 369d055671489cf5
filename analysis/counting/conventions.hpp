#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/counting/perft_source.hpp"
#include "legwork/variants.hpp"

/// The contents of conventions.yaml: departures from the rule book that a user may adopt.
namespace legwork::harness {

[[nodiscard]] std::vector<std::string> convention_names();

/// What an engine with the convention does, in words that follow "the engine".
[[nodiscard]] std::string meaning_of_convention(const std::string& name);

/// The rules with the conventions laid over them. Null if none of them changes this game.
[[nodiscard]] std::shared_ptr<const Rules> rules_under(const std::vector<std::string>& conventions,
                                                       const Rules& rules);

/// The same for a variant, which is returned as it is if none of them changes it.
[[nodiscard]] std::shared_ptr<const Variant> variant_under(
    const std::vector<std::string>& conventions, std::shared_ptr<const Variant> variant);

/// The node under other rules of the same game. Nothing if those lack its position or a move.
[[nodiscard]] std::optional<Node> node_under(const Generator& other, const Generator& own,
                                             const Node& node);

}  // namespace legwork::harness
