#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/counting/perft_source.hpp"
#include "analysis/suite/suite.hpp"
#include "harness/runs/variant_warnings.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {

/// A case whose variant is compiled and whose position is known to be sound.
struct Trial {
    std::shared_ptr<const Suite> suite;
    const Case* test = nullptr;  // one of the suite's
    std::shared_ptr<const Variant> variant;

    /// Read anew on each call: a position is too large to keep for 100,000 cases.
    [[nodiscard]] Position position() const;
    /// The same as an engine is to get it: with the moves of `after` still to play.
    [[nodiscard]] Node node() const;
};

/// Throws InputError if the rules cannot hold the position, and warns of what it has to drop and of
/// the variant's definition.
void check_position(const Trial& trial);

/// `variant`, or if that is empty the default one, with a note that says so.
[[nodiscard]] std::string variant_or_default(const std::string& variant,
                                             const SourceLocation& where = {});

/// Reads the suites at `paths` (files or folders) and checks their variants and positions.
/// `variant` is for cases that name none, and may be empty. `chess960` turns that on in every case.
/// Prints warnings and notes. Throws InputError with the faults of all files.
[[nodiscard]] std::vector<Trial> load_trials(const std::vector<std::string>& paths,
                                             const Catalogue& catalogue, const std::string& variant,
                                             bool chess960 = false);

/// Whether planning prints the warnings about a suite's own definitions. `lint` lists them itself.
enum class OwnWarnings : bool { printed, left_out };

/// The same for one suite that is already read, with its faults added to `faults`.
[[nodiscard]] std::vector<Trial> plan_trials(Suite unshared, const Catalogue& catalogue,
                                             const std::string& variant, FaultList& faults,
                                             OwnWarnings own_warnings = OwnWarnings::printed);

/// Which of a case's depths are run.
struct Budget {
    std::optional<Count> max_nodes;
    std::optional<int> max_depth;

    [[nodiscard]] bool allows(int depth, Count nodes) const {
        return (!max_depth || depth <= *max_depth) && (!max_nodes || nodes <= *max_nodes);
    }
};

}  // namespace legwork::harness
