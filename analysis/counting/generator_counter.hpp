#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "analysis/counting/counter.hpp"
#include "analysis/counting/stop_token.hpp"

namespace legwork {

/// A hash table serves one set of rules, so counters share a table while they are on one variant.
class HashTables {
public:
    explicit HashTables(std::size_t megabytes) : megabytes_(megabytes) {}

    /// Returns null if the size is 0.
    [[nodiscard]] std::shared_ptr<CountTable> table_for(const std::shared_ptr<const Rules>& rules);

private:
    std::size_t megabytes_;
    std::mutex mutex_;
    std::map<std::shared_ptr<const Rules>, std::weak_ptr<CountTable>> tables_;
};

/// Counts with legwork's own generator. Its answers always hold a count.
class GeneratorCounter final : public Counter {
public:
    /// Is ready to count with that generator.
    GeneratorCounter(const Generator& generator, StopToken stop)
        : kind_(generator.kind()), generator_(generator), options_{.stop = stop.flag} {}
    /// Counts with that kind of generator, once `prepare` has named a variant.
    GeneratorCounter(GeneratorKind kind, StopToken stop, std::shared_ptr<HashTables> tables = {})
        : kind_(kind), tables_(std::move(tables)), options_{.stop = stop.flag} {}

    [[nodiscard]] reports::EngineInfo identity() override { return {"legwork"}; }
    std::optional<std::string> prepare(const Variant& variant, const Position& position) override;
    [[nodiscard]] Answer divide(const Node& node, int depth, Count likely_nodes = 0) override;
    [[nodiscard]] Answer total(const Node& node, int depth, Count likely_nodes = 0) override;

    /// Spreads each count that follows over so many threads.
    void set_threads(int threads) { options_.threads = threads; }
    [[nodiscard]] const Generator& generator() const { return generator_.value(); }
    [[nodiscard]] const PerftOptions& options() const { return options_; }

private:
    GeneratorKind kind_;
    std::optional<Generator> generator_;
    std::shared_ptr<HashTables> tables_;
    PerftOptions options_;
};

}  // namespace legwork
