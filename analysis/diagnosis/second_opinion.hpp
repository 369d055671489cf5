#pragma once

#include <optional>
#include <string>

#include "analysis/diagnosis/subject.hpp"
#include "legwork/perft.hpp"

/// Other ways of counting, which tell why legwork's count is not the expected one.
namespace legwork::harness {

/// A sentence, if the expected count is what another policy on duplicates gives.
[[nodiscard]] std::optional<std::string> duplicates_explanation(const Trial& trial,
                                                                const Mismatch& mismatch,
                                                                const PerftOptions& options);

/// A generator at a position of its own rules.
struct NamedGenerator {
    std::string name;
    Generator generator;
    Position position;
};

/// Where the two first part ways within `depth` plies. The finding says what `first` does wrong
/// if `second` is right.
[[nodiscard]] std::optional<reports::Finding> find_disagreement(NamedGenerator first,
                                                                NamedGenerator second, int depth,
                                                                const PerftOptions& options);

}  // namespace legwork::harness
