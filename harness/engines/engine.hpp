#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/perft_source.hpp"
#include "harness/engines/protocols/protocol.hpp"
#include "harness/variants/variant.hpp"

namespace legwork::harness {

/// Someone else's program, asked in legwork's terms. It is started when it is needed, and again
/// after each EngineFailure. It is for one thread at a time.
class Engine final : public PerftSource {
public:
    /// `spec` is complete, as `EngineFlags` gives it.
    explicit Engine(EngineSpec spec) : spec_(std::move(spec)) {}

    /// Starts it if it must. One that cannot be started is named after its program.
    [[nodiscard]] reports::EngineInfo identity();

    /// Chooses the game for the counts that follow. Returns why the engine cannot play it, if so.
    [[nodiscard]] std::optional<std::string> prepare(const Variant& variant,
                                                     const Position& position);

    [[nodiscard]] bool can_hold(const Position& position) const override;
    [[nodiscard]] PerftAnswer perft(const Node& node, int depth, Count likely_nodes) override;

private:
    Protocol& running();
    void use_variant_file(const Origin& origin);
    [[nodiscard]] std::optional<std::string> objection(const std::string& name, bool chess960);
    [[nodiscard]] std::string fen_of(const Position& position) const;

    EngineSpec spec_;
    std::unique_ptr<Protocol> protocol_;
    std::string variant_file_;
    std::optional<Generator> generator_;
    Dialect dialect_;
    int failed_starts_ = 0;  // in a row
    std::optional<EngineFailure> start_failure_;
};

/// How to start the engine that `spec` describes.
[[nodiscard]] EngineStart start_of(const EngineSpec& spec);

}  // namespace legwork::harness
