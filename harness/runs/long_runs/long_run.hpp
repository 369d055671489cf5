#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/runs/long_runs/work_units.hpp"
#include "harness/system/files.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

/// Does `divide` in work units, and records each in the journal at `path`, so that the same call
/// later resumes the count. Under mpirun the ranks share the units, and only rank 0 returns counts.
/// Progress goes to standard error. Throws InputError, or Interrupted after a stop signal.
[[nodiscard]] std::optional<std::vector<MoveCount>> divide_with_journal(
    const std::string& path, const Generator& generator, const Position& root, int depth,
    const PerftOptions& options);

struct Assignment {
    std::size_t unit = 0;
    int depth = 0;
    std::string fen;
};

struct UnitResult {
    std::size_t unit = 0;
    Count nodes = 0;
};

/// Where worker threads get their units. Any thread may call `exchange`.
class WorkSource {
public:
    virtual ~WorkSource() = default;

    /// Takes the result of the caller's last unit. Returns the next unit, or nothing if none is
    /// left.
    [[nodiscard]] virtual std::optional<Assignment> exchange(
        std::optional<UnitResult> finished) = 0;
};

/// Hands out the units of one count, and keeps their results in its journal. Some units that are
/// already in the journal are counted again, in case a legwork with a wrong rule wrote the journal.
class Dispatcher : public WorkSource {
public:
    /// Starts a new journal, or resumes an existing one. Throws InputError.
    Dispatcher(const std::string& path, const Generator& generator, const Position& root,
               int depth);

    [[nodiscard]] std::optional<Assignment> exchange(std::optional<UnitResult> finished) override;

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
