#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/counting/stop_token.hpp"
#include "analysis/suite/planned_case.hpp"

/// The contents of conventions.yaml: departures from the rule book that a user may adopt.
namespace legwork {

[[nodiscard]] std::vector<std::string> convention_names();

/// Says what an engine with the convention does, in words that follow "the engine".
[[nodiscard]] std::string meaning_of_convention(const std::string& name);

/// Returns the rules with the conventions laid over them, or null if none changes this game.
[[nodiscard]] std::shared_ptr<const Rules> rules_under(const std::vector<std::string>& conventions,
                                                       const Rules& rules);

/// Returns the node of `own` under other rules of the same game, or nothing if those rules cannot
/// hold its position or lack one of its moves.
[[nodiscard]] std::optional<Node> node_under(const Generator& other, const Generator& own,
                                             const Node& node);

/// The conventions that an engine has adopted.
class Conventions {
public:
    explicit Conventions(std::vector<std::string> names) : names_(std::move(names)) {}

    /// Returns the variant under the conventions, which is `variant` itself if none changes it.
    [[nodiscard]] std::shared_ptr<const Variant> apply(
        const std::shared_ptr<const Variant>& variant);

    /// Returns the case with legwork's counts under the conventions, within the budget. A count
    /// that is not the rule book's stays as it is, so that a wrong number in a suite still fails.
    /// Throws CannotAsk if the case's position does not arise under the conventions.
    [[nodiscard]] PlannedCase apply(const PlannedCase& planned, const Budget& budget,
                                    StopToken stop);

private:
    std::vector<std::string> names_;
    std::map<std::shared_ptr<const Variant>, std::shared_ptr<const Variant>> variants_;
};

}  // namespace legwork
