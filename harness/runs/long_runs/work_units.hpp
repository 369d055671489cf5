#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/system/files.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

/// A distinct position some plies below the root.
struct WorkUnit {
    struct Share {
        std::size_t root_move;
        Count lines;  // the move sequences that start with that move and end here
    };

    std::string fen;
    std::uint64_t order = 0;  // a hash of `fen`, by which the units are shuffled
    std::vector<Share> shares;
};

/// A count, cut into parts that can be counted anywhere and in any order.
struct WorkSplit {
    int plies = 1;                 // from the root to each unit
    std::vector<MoveCount> moves;  // of the root, with no nodes yet
    std::vector<WorkUnit> units;   // shuffled, so that those done so far are a fair sample

    /// Returns the nodes below each root move, given the nodes below each unit.
    [[nodiscard]] std::vector<MoveCount> divide(const std::vector<Count>& unit_nodes) const;
};

/// Splits a count of at least one ply, at `plies` if that is given. Otherwise the split has
/// some thousands of units, and more for a very deep count. May throw Interrupted.
[[nodiscard]] WorkSplit split_work(const Generator& generator, const Position& root, int depth,
                                   std::optional<int> plies = std::nullopt);

struct Assignment {
    std::size_t unit = 0;
    int depth = 0;
    std::string fen;
};

struct UnitResult {
    std::size_t unit = 0;
    Count nodes = 0;
};

/// Hands out the units of one count, and keeps their results in its journal. Some units that are
/// already in the journal are counted again, in case a legwork with a wrong rule wrote the journal.
class Dispatcher {
public:
    /// Starts a new journal, or resumes an existing one. Throws InputError.
    Dispatcher(const std::string& path, const Generator& generator, const Position& root,
               int depth);

    /// Takes the result of the caller's last unit. Returns the next unit, or nothing if none is
    /// left. Any thread may call this.
    [[nodiscard]] std::optional<Assignment> exchange(std::optional<UnitResult> finished);

    [[nodiscard]] std::size_t units() const { return split_.units.size(); }
    [[nodiscard]] std::size_t units_done() const;
    void sync() { file_.sync(); }

    /// Returns the nodes below each root move. Every unit must be done.
    [[nodiscard]] std::vector<MoveCount> counts() const;

private:
    void resume(const JournalContents& contents);
    [[noreturn]] void refuse_record(const std::string& fen) const;

    std::string path_;
    CountJob job_;
    JournalFile file_;
    WorkSplit split_;

    mutable std::mutex mutex_;  // guards the members below, and appending to the file
    std::vector<std::optional<Count>> nodes_;
    std::size_t done_ = 0;
    std::size_t next_ = 0;
    std::vector<std::size_t> to_verify_;
    bool is_turn_to_verify_ = false;
};

}  // namespace legwork::harness
