#pragma once

#include <memory>

#include "harness/engines/files/known.hpp"
#include "harness/engines/learning/command_search.hpp"
#include "harness/engines/learning/failing_command.hpp"
#include "harness/engines/learning/greeting.hpp"
#include "harness/engines/learning/learner.hpp"
#include "harness/engines/learning/spelling_search.hpp"

namespace legwork::harness {

/// Learns an engine's dialect within one protocol. Each way of asking returns whether it settled.
class ProtocolLearner {
public:
    ProtocolLearner(const Setting& told, const AnsweredGreeting& greeted, const Workload& workload,
                    AttemptLog& log);

    /// By a perft command.
    [[nodiscard]] bool learn_counting();
    /// By a perft command that the engine has, and that crashes or hangs. The cases then say so.
    [[nodiscard]] bool learn_broken_command();
    /// By its legal moves.
    [[nodiscard]] bool learn_listing();
    /// By the usual command, if that answers each case of the run rightly at its first depth. An
    /// engine may know no positions but those.
    [[nodiscard]] bool trust_the_cases();

    [[nodiscard]] const EngineSpec& spec() const { return settled_; }
    /// Learns the rest: its game, and its spelling in each variant that it will be asked about.
    [[nodiscard]] EngineSpec finish();

private:
    /// So many of the candidates are those of nearly every engine.
    static constexpr std::size_t likeliest_commands = 2;

    /// Forgets what was tried.
    void reset();
    [[nodiscard]] Waiting brisk() const;
    [[nodiscard]] Variants likely_games();
    [[nodiscard]] bool search_commands(CommandSearch& search);
    [[nodiscard]] bool search_in(const std::shared_ptr<const Variant>& game, CommandSearch& search,
                                 std::size_t most_commands);
    /// Whether the dialogue, as it stands, works in that game.
    [[nodiscard]] bool confirm(const std::shared_ptr<const Variant>& game,
                               const std::string& title);
    /// Whether only a terminal keeps it from exiting at an illegal move, at the cost of a start
    /// each.
    [[nodiscard]] bool leaves_at_an_error() const;
    /// How the engine's refusal of a move starts; empty if it is as the protocol says.
    [[nodiscard]] std::string unusual_refusal();
    [[nodiscard]] Spelt how_spelt(const Variant& variant) const;
    /// Takes the command in its usual form, with nothing more to be learnt.
    void settle_on(const std::string& command);
    /// A list of moves must not stand in for a perft command that miscounts.
    void answer_for_failing_command();
    void learn_the_rest();
    void learn_own_game();
    void learn_wanted_variants();
    void keep_failures();

    const Setting& told_;
    const Workload& workload_;
    AttemptLog& log_;
    const Candidates candidates_;
    const Seconds start_time_;
    const Catalogue catalogue_;
    EngineSpec given_;
    EngineSpec settled_;
    LearningEngine engine_;
    std::shared_ptr<const Variant> game_;  // in which it settled; null if it is trusted
    std::optional<FailingCommand> failing_;
    bool has_hung_ = false;
};

}  // namespace legwork::harness
