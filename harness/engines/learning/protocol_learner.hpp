#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/engines/files/known.hpp"
#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/learning/command_search.hpp"
#include "harness/engines/learning/learner.hpp"
#include "harness/engines/learning/spelling_search.hpp"
#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {

struct AnsweredGreeting {
    std::string protocol;
    Streams streams = Streams::pipes;
    Seconds time{};  // from the start of the process to the answer
    /// For a protocol without a greeting: the one whose greeting the engine has answered, if any.
    std::string beside;
    bool misses_lines = false;  // the engine answers only one of two pings that arrive together
};

/// Returns the first of the protocols whose greeting the engine answers in time. Each
/// greeting gets a process of its own, since some engines die of a foreign greeting. `earlier` is
/// another greeting that the engine has answered, which shows the streams and the time that the
/// engine needs.
[[nodiscard]] std::optional<AnsweredGreeting> find_greeting(
    const EngineStart& start, const std::vector<std::string>& protocols,
    const std::optional<AnsweredGreeting>& earlier, AttemptLog& log);

/// Learns an engine's dialect within one protocol. The seven functions from `learn_counting` on
/// each try one way of asking the engine, and return whether that works.
class ProtocolLearner {
public:
    ProtocolLearner(const Setting& engine_file, const AnsweredGreeting& greeted,
                    const Workload& workload, AttemptLog& log);

    /// Starts the engine, and returns whether that times out, as each way of asking would again.
    [[nodiscard]] bool hangs_at_its_start();

    /// Looks for a perft command that gives the known counts.
    [[nodiscard]] bool learn_counting();
    /// Looks for a perft command that crashes or hangs. The cases then report that as a fault.
    [[nodiscard]] bool learn_broken_command();
    /// Looks for a perft command that gives too few of the known counts for `learn_counting`.
    [[nodiscard]] bool learn_erratic_command() { return learn_faulty_command(if_erratic); }
    /// Looks for a way to have the engine list its legal moves.
    [[nodiscard]] bool learn_listing();
    /// Takes the usual command, if that answers each case of the run rightly at its first depth. An
    /// engine may know no positions but those.
    [[nodiscard]] bool trust_the_cases();
    /// Looks whether the engine searches a position that it is sent, and names a move of it.
    [[nodiscard]] bool learn_best_move();
    /// Looks for a perft command that is right in the start position, if in no plain one.
    [[nodiscard]] bool learn_command_at_start() { return learn_faulty_command(if_right_at_start); }

    [[nodiscard]] const EngineSpec& spec() const { return settled_; }
    /// Learns the rest: the engine's variant, and its spelling in each variant that is wanted.
    [[nodiscard]] EngineSpec finish();

private:
    static constexpr std::size_t likeliest_commands = CommandSearch::likeliest_commands;

    using FaultyCommandTest = decltype(if_erratic);

    /// What a fresh process does with a move that no piece of the start position has.
    struct ImpossibleMove {
        std::string move;
        Lines answer;
        Lines transcript;
        bool is_survived = false;
    };

    /// Forgets what was tried.
    void reset();
    [[nodiscard]] Waiting quick_waiting() const;
    [[nodiscard]] Variants likely_games();
    [[nodiscard]] bool search_commands(CommandSearch& search);
    /// Moves the variant of the engine's own start position to the front, if a count shows it.
    void put_own_game_first(CommandSearch& search, Variants& games);
    /// Tries the variant with each notation and position command that the engine may have.
    [[nodiscard]] bool search_each_way(const std::shared_ptr<const Variant>& game,
                                       CommandSearch& search);
    [[nodiscard]] bool search_in(const std::shared_ptr<const Variant>& game, CommandSearch& search,
                                 std::size_t most_commands);
    /// Returns whether the dialogue, as it stands, works in that variant.
    [[nodiscard]] bool confirm(const std::shared_ptr<const Variant>& game,
                               const std::string& title);
    /// Takes the first command that has printed wrong numbers, and that the test finds to be a
    /// perft.
    [[nodiscard]] bool learn_faulty_command(FaultyCommandTest& test);
    /// Returns the likely games that a search at depth 1 does not rule out.
    [[nodiscard]] Variants games_for_shallow_searches();
    [[nodiscard]] bool can_rely_on_searchmoves(const std::shared_ptr<const Variant>& game);
    [[nodiscard]] ImpossibleMove offer_impossible_move(const Variant& game, Streams streams) const;
    /// Returns whether the engine refuses an impossible move, and notes how it does so.
    [[nodiscard]] bool learn_refusals(const Variant& game);
    [[nodiscard]] Spelt how_spelt(const Variant& variant) const;
    /// Takes the command in its usual form, with nothing more to be learnt.
    void settle_on(const std::string& command);
    /// Keeps a list of moves from standing in for a perft command that miscounts.
    void answer_for_failing_command();
    void learn_the_rest();
    void learn_own_game();
    void learn_wanted_variants();
    void keep_failures();

    const Setting& engine_file_;
    const Workload& workload_;
    AttemptLog& log_;
    const Candidates candidates_;
    const Seconds start_time_;
    const Catalogue catalogue_;
    EngineSpec given_;
    EngineSpec settled_;
    LearningEngine engine_;
    std::shared_ptr<const Variant>
        game_;  // in which the dialogue was confirmed; null if it was not
    std::optional<FailingCommand> failing_;
    bool has_hung_ = false;
    bool is_beside_a_protocol_ = false;
    bool runs_as_settled_ = false;  // the process that confirmed the dialogue is still in use
};

}  // namespace legwork::harness
