#pragma once

#include <memory>
#include <optional>
#include <string>

#include "analysis/counting/perft_source.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/protocols/protocol.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {

/// Someone else's program, asked in legwork's terms. It is started when it is needed, and again
/// after each EngineFailure. It is for one thread at a time.
class Engine final : public PerftSource {
public:
    /// `spec` is complete, as `EngineFlags` gives it.
    explicit Engine(EngineSpec spec) : spec_(std::move(spec)) {}

    /// Starts it if it must. One that cannot be started is named after its program.
    [[nodiscard]] reports::EngineInfo identity();

    /// Why it does not play the variant, if it does not.
    [[nodiscard]] std::optional<std::string> objection(const std::string& variant, bool chess960);
    /// Chooses the game for the counts that follow. Returns why the engine cannot play it, if so.
    [[nodiscard]] std::optional<std::string> prepare(const Variant& variant,
                                                     const Position& position,
                                                     GeneratorKind kind = GeneratorKind::fast);

    [[nodiscard]] bool can_hold(const Position& position) const override;
    [[nodiscard]] int deepest() const override;
    [[nodiscard]] bool takes_moves() const override;
    /// With the moves, if it has any way to list them.
    [[nodiscard]] PerftAnswer perft(const Node& node, int depth, Count likely_nodes) override;
    /// By the command for totals, which may be the quicker one.
    [[nodiscard]] PerftAnswer total(const Node& node, int depth, Count likely_nodes);

    [[nodiscard]] bool shows_state() const override;
    [[nodiscard]] ShownState state(const Node& node) override;

    // For learning its dialect.
    /// All that it prints for the command, in that position.
    [[nodiscard]] Lines lines_for(const std::string& command, const Node& node, Seconds patience);

    /// A change holds from the next `prepare`, or if it is to the start, after `stop`.
    [[nodiscard]] EngineSpec& spec() { return spec_; }
    [[nodiscard]] const Abilities& abilities() { return running().abilities(); }
    /// As `Protocol::overhear`, after a set-up.
    [[nodiscard]] Overheard overhear(const std::string& command, const Node& node, int depth,
                                     const Conversation::IsLast& awaited, Seconds patience,
                                     Seconds grace);
    /// The position, the moves and the command, as the engine is sent them for that count.
    [[nodiscard]] Lines question_text(const std::string& command, const Node& node,
                                      int depth) const;
    /// Whether the latest `overhear` got past the set-up.
    [[nodiscard]] bool is_set_up() const { return is_set_up_; }
    [[nodiscard]] Lines transcript() const;
    /// Overrides the time-out of counts, but not that of its start. Nothing restores it.
    void hurry(std::optional<Seconds> patience) { hurried_patience_ = patience; }
    void stop() { protocol_.reset(); }

private:
    Protocol& running();
    [[nodiscard]] std::vector<std::string> untested_parts() const;
    [[nodiscard]] Seconds patience_for(Count nodes) const;
    void log_breakdown(const std::string& command, const Node& node, int depth,
                       const EngineFailure& failure);
    void use_variant_file(const Origin& origin);
    [[nodiscard]] std::optional<std::string> offered_name(const Dialect& dialect, bool chess960);
    [[nodiscard]] std::optional<std::string> what_is_lost(const Position& position) const;
    [[nodiscard]] PerftRequest request_for(const Node& node, const std::string& command) const;
    [[nodiscard]] PerftAnswer count(const CountCommand& command, const Node& node, int depth,
                                    Count likely_nodes);
    [[nodiscard]] PerftAnswer legal_moves(const PerftRequest& request, Position& position);

    EngineSpec spec_;
    std::unique_ptr<Protocol> protocol_;
    std::string variant_file_;
    std::optional<Generator> generator_;
    Dialect dialect_;
    std::optional<Seconds> hurried_patience_;
    bool takes_fen_ = true;
    bool is_set_up_ = false;
    bool has_hung_ = false;
    int failed_starts_ = 0;  // in a row
    std::optional<EngineFailure> start_failure_;
};

/// How to start the engine that `spec` describes.
[[nodiscard]] EngineStart start_of(const EngineSpec& spec);

}  // namespace legwork::harness
