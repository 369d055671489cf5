#include "analysis/diagnosis/own_generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/diagnosis/second_opinion.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/version.hpp"
#include "legwork/duplicates.hpp"

namespace legwork::harness {
namespace {

// The reference generator is slow, so it rechecks a wrong count only within these numbers of nodes:
// for one case, for all of a worker's cases, and for each case once that is spent.
constexpr Count recheck_for_a_case = 5'000'000;
constexpr Count recheck_for_a_worker = 30'000'000;
constexpr Count smallest_recheck = 10'000;

/// A hash table serves one set of rules. Workers share it while they are on the same variant.
class HashTables {
public:
    explicit HashTables(std::size_t megabytes) : megabytes_(megabytes) {}

    std::shared_ptr<CountTable> table_for(const std::shared_ptr<const Variant>& variant) {
        if (megabytes_ == 0) return nullptr;
        const std::lock_guard lock(mutex_);
        std::shared_ptr<CountTable> table = tables_[variant].lock();
        if (!table) tables_[variant] = table = make_count_table(megabytes_);
        return table;
    }

private:
    std::size_t megabytes_;
    std::mutex mutex_;
    std::map<std::shared_ptr<const Variant>, std::weak_ptr<CountTable>> tables_;
};

class OwnGenerator : public Subject {
public:
    OwnGenerator(GeneratorKind kind, std::shared_ptr<HashTables> tables)
        : kind_(kind), tables_(std::move(tables)) {}

    reports::EngineInfo identity() override { return {"legwork", version()}; }
    [[nodiscard]] bool splits_counts() const override { return true; }

    std::optional<std::string> prepare(const Trial& trial) override {
        if (trial.variant != variant_) {
            variant_.reset();
            hash_.reset();  // before the next one is allocated
            generator_ = trial.variant->generator(kind_);
            hash_ = tables_->table_for(trial.variant);
            variant_ = trial.variant;
        }
        position_ = trial.position();
        return std::nullopt;
    }

    std::string generator_name(const Trial& /*trial*/) override {
        return to_string(generator_->kind());
    }

    Answer count(const Trial& /*trial*/, const Query& query) override {
        const PerftOptions options{query.threads, hash_, &stop_flag()};
        const Stopwatch clock;
        Answer answer;
        if (query.by_move) {
            answer.moves.emplace();
            for (MoveCount& move : divide(*generator_, *position_, query.depth, options)) {
                answer.nodes = checked_sum(answer.nodes, move.nodes);
                answer.moves->push_back({std::move(move.text), move.nodes});
            }
        } else {
            answer.nodes = perft(*generator_, *position_, query.depth, options);
        }
        answer.seconds = clock.seconds();
        return answer;
    }

    bool explain(const Trial& trial, const Mismatch& mismatch,
                 std::vector<reports::Finding>& findings) override {
        if (auto cause = duplicates_explanation(trial, mismatch, {.stop = &stop_flag()})) {
            findings.back().notes.push_back(std::move(*cause));
        } else {
            recheck(trial, mismatch.depth, findings);
        }
        return false;
    }

    std::optional<PerftStatistics> statistics(const Query& query) override {
        return perft_statistics(*generator_, *position_, query.depth,
                                {.threads = query.threads, .stop = &stop_flag()});
    }

    std::optional<std::vector<reports::Finding>> duplicates(const Trial& /*trial*/,
                                                            const Query& query) override {
        std::vector<reports::Finding> findings;
        for (const Duplicate& duplicate : find_duplicates(*generator_, *position_, query.depth,
                                                          {query.threads, hash_, &stop_flag()})) {
            findings.push_back(finding_of(duplicate, *position_));
        }
        return findings;
    }

private:
    /// The greatest depth up to `wanted` that the reference generator can afford, which is charged.
    int take_recheck_depth(const Generator& fast, int wanted) {
        const Count allowance = std::clamp(recheck_left_, smallest_recheck, recheck_for_a_case);
        Count spent = 0;
        int depth = 0;
        for (; depth < wanted; ++depth) {
            const Count nodes = perft(fast, *position_, depth + 1, {.stop = &stop_flag()});
            if (spent + nodes > allowance) break;
            spent += nodes;
        }
        recheck_left_ -= std::min(recheck_left_, spent);
        return depth;
    }

    void recheck(const Trial& trial, int wrong_depth, std::vector<reports::Finding>& findings) {
        const Generator fast = trial.variant->generator(GeneratorKind::fast);
        if (fast.kind() != GeneratorKind::fast) return;
        const int depth = take_recheck_depth(fast, wrong_depth);
        if (depth == 0) return;
        const Generator reference = trial.variant->generator(GeneratorKind::reference);
        auto found =
            find_disagreement({"fast", fast, *position_}, {"reference", reference, *position_},
                              depth, {.stop = &stop_flag()});
        if (found) {
            found->notes.emplace_back("This is a fault in legwork. Please report it.");
            findings.push_back(std::move(*found));
        } else if (depth == wrong_depth) {
            findings.back().notes.emplace_back(
                "Both of legwork's generators give this count, so check the expected number, the "
                "position and the variant's rules.");
        } else {
            findings.back().notes.push_back(fmt::format(
                "Both of legwork's generators agree at depth {}. To check depth {} too, run again "
                "with the other --generator.",
                depth, wrong_depth));
        }
    }

    GeneratorKind kind_;
    std::shared_ptr<HashTables> tables_;
    Count recheck_left_ = recheck_for_a_worker;

    // Of the case that was last prepared.
    std::shared_ptr<const Variant> variant_;
    std::optional<Generator> generator_;
    std::shared_ptr<CountTable> hash_;
    std::optional<Position> position_;
};

}  // namespace

SubjectFactory own_generator(GeneratorKind kind, std::size_t hash_megabytes) {
    return [kind, tables = std::make_shared<HashTables>(hash_megabytes)] {
        return std::make_unique<OwnGenerator>(kind, tables);
    };
}

}  // namespace legwork::harness
