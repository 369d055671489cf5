#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/runs/long_runs/work_units.hpp"
#include "harness/runs/long_runs/workers.hpp"
#include "harness/system/journal_file.hpp"

namespace legwork::harness {

/// Hands out the units of one count, and keeps their results in its journal. Some units that the
/// journal has already are counted again, since a legwork with a mistaken rule may have written it.
class Ledger : public WorkSource {
public:
    /// Starts the journal, or takes up what it holds. Throws InputError.
    Ledger(const std::string& path, const Generator& generator, const Position& root, int depth);

    [[nodiscard]] std::optional<Assignment> exchange(std::optional<UnitResult> finished) override;

    [[nodiscard]] std::size_t units() const { return split_.units.size(); }
    [[nodiscard]] std::size_t units_done() const;
    void sync() { file_.sync(); }

    /// The nodes below each root move, once every unit is done.
    [[nodiscard]] std::vector<MoveCount> counts() const;

private:
    void take_up(const JournalContents& contents);
    [[noreturn]] void refuse_record(const std::string& fen) const;

    std::string path_;
    CountJob job_;
    JournalFile file_;
    WorkSplit split_;

    mutable std::mutex mutex_;  // for all below, and for appending
    std::vector<std::optional<Count>> nodes_;
    std::size_t done_ = 0;
    std::size_t next_ = 0;
    std::vector<std::size_t> to_verify_;
    bool is_turn_to_verify_ = false;
};

}  // namespace legwork::harness
