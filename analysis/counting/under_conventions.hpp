#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/runs/plan.hpp"

namespace legwork::harness {

/// Restates cases for an engine that has adopted conventions.
class UnderConventions {
public:
    explicit UnderConventions(std::vector<std::string> conventions)
        : conventions_(std::move(conventions)) {}

    /// The case with legwork's counts under the conventions, within the budget. An expectation
    /// that is not that of the rule book stays as it is, so a wrong number in a suite still fails.
    /// Nothing if the conventions lack the case's position or one of its moves.
    [[nodiscard]] std::optional<Trial> restate(const Trial& trial, const Budget& budget);

private:
    std::vector<std::string> conventions_;
    std::map<std::shared_ptr<const Variant>, std::shared_ptr<const Variant>> variants_;
};

}  // namespace legwork::harness
