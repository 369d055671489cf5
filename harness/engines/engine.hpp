#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "analysis/counting/counter.hpp"
#include "harness/engines/best_move_search.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {

/// Someone else's program, asked in legwork's terms. The program is started when it is first
/// needed, and again after each failure.
class Engine : public Counter {
public:
    /// `spec` is complete, as `learn_engine` returns it. The generator of that kind spells the
    /// moves.
    explicit Engine(EngineSpec spec, GeneratorKind kind = GeneratorKind::fast)
        : spec_(std::move(spec)), kind_(kind) {}

    [[nodiscard]] const EngineSpec& spec() const { return spec_; }
    /// Returns why the engine does not play the variant, or nothing if it does.
    [[nodiscard]] std::optional<std::string> why_not_played(const std::string& variant,
                                                            bool chess960);

    /// Has the program quit, and waits up to `patience` for it to exit.
    void quit(Seconds patience);

    /// An engine that cannot be started is named after its program.
    [[nodiscard]] reports::EngineInfo identity() override;
    [[nodiscard]] std::optional<std::string> prepare(const Variant& variant,
                                                     const Position& position) override;
    [[nodiscard]] Answer divide(const Node& node, int depth, Count likely_nodes = 0) override;
    [[nodiscard]] Answer total(const Node& node, int depth, Count likely_nodes = 0) override;
    bool send_ahead(const Question& question) override;
    void restart() override { stop(); }
    [[nodiscard]] bool is_slow_to_ask() const override;
    [[nodiscard]] std::size_t most_plies() const override;
    [[nodiscard]] std::string text_of(const Position& position) const override;
    [[nodiscard]] bool can_hold(const Position& position) const override;
    [[nodiscard]] int max_depth() const override;
    [[nodiscard]] bool takes_moves() const override;
    [[nodiscard]] bool has_divide_command() const override;
    [[nodiscard]] bool shows_state() const override;
    [[nodiscard]] ShownState state(const Node& node) override;
    [[nodiscard]] ShownState state_after_count(const Node& node) override;
    [[nodiscard]] bool only_searches() const override;
    [[nodiscard]] bool takes_only_games(const Rules& rules) const override;
    [[nodiscard]] double question_seconds() const override;
    [[nodiscard]] std::string best_move(const Node& node, Search search) override;
    [[nodiscard]] EngineNotes notes() const override;
    [[nodiscard]] Lines transcript() const override;

protected:
    /// Starts the program unless it runs. Throws EngineFailure.
    Protocol& running();
    void stop();
    /// Spells the node for the command. Throws CannotAsk.
    [[nodiscard]] PerftRequest request_for(const Node& node, const std::string& command, int depth,
                                           Seconds timeout) const;
    [[nodiscard]] virtual Answer ask(const CountCommand& command, const Node& node, int depth,
                                     Count likely_nodes);
    /// Returns the engine's best move at depth 1, or "" for none. The engine may be told to search
    /// `only` one move. Throws NoCount.
    [[nodiscard]] std::string shallow_best_move(const Node& node,
                                                const std::optional<Move>& only = {});
    /// Returns whether the engine leaves a move of `position` unplayed that no piece has. The
    /// engine is asked only once, in the prepared variant. Throws NoCount.
    [[nodiscard]] bool refuses_impossible_moves(const std::shared_ptr<const Rules>& rules);
    /// Does as a quick `best_move`, but announces no new game after the search before.
    [[nodiscard]] std::string next_move(const Node& node);
    /// Returns all that the engine prints for the command, in that position.
    [[nodiscard]] Lines lines_for(const std::string& command, const Node& node, Seconds timeout);
    /// Returns how long the question would take on an idle machine. Throws what that throws.
    [[nodiscard]] Seconds time_of(const std::function<void()>& question);

    EngineSpec spec_;
    std::optional<Seconds> fixed_timeout_;  // for counts; it overrides that of `spec_`
    SearchRecord latest_search_;

private:
    [[nodiscard]] Divide count(const CountCommand& command, const Node& node, int depth,
                               Count likely_nodes);
    [[nodiscard]] const CountCommand& command_for(Question::Kind kind) const;
    [[nodiscard]] std::string position_command(bool by_startpos) const;
    [[nodiscard]] std::string fen_of(const Position& position) const;
    [[nodiscard]] ShownState state_in(const Lines& lines) const;
    [[nodiscard]] Lines accepted_moves(const PerftRequest& request, Position& position);
    [[nodiscard]] Lines moves_of_multipv(const PerftRequest& request, Position& position);
    /// Throws CannotAsk if the engine may take the position for a draw.
    static void refuse_dead_draw(const Position& position);
    [[nodiscard]] bool is_legal_as_spelt(Position& position, const std::string& move) const;
    /// Returns the best move at depth 1 after the further moves. All are as the engine spells them.
    [[nodiscard]] std::string best_move_after(PerftRequest request, const Lines& moves);
    /// Returns those of the legal moves that the engine plays if it is sent them.
    [[nodiscard]] MoveList played_when_sent(const PerftRequest& request, Position& position,
                                            const MoveList& moves);
    /// `line` starts in the request's position, and its last move may be illegal. Returns nothing
    /// if the engine then has no move.
    [[nodiscard]] std::optional<bool> plays_last_move(const PerftRequest& request,
                                                      const Node& line);
    [[nodiscard]] bool prefers_to_a_legal_move(const PerftRequest& request, Position& position,
                                               const std::string& move);
    [[nodiscard]] bool searches_move_afresh(const PerftRequest& request, const Position& position,
                                            const std::string& move);
    [[nodiscard]] bool holds_in_fresh_process(const std::function<bool()>& test);
    [[nodiscard]] std::string searched_move(const Node& node, const Lines& commands,
                                            Seconds timeout, bool starts_game = true);
    /// Returns the move as the engine spells it.
    [[nodiscard]] std::string search(const PerftRequest& request, const Lines& commands);
    [[nodiscard]] SearchLimit choose_search_limit(const Node& node);
    [[nodiscard]] std::string move_under_any_limit(const Node& node, Seconds timeout);
    [[nodiscard]] bool moves_at_the_start(const Node& node, const SearchLimit& limit,
                                          Seconds timeout);
    /// Returns whether the engine has yet to read, or is computing.
    [[nodiscard]] bool is_at_work();

    [[nodiscard]] std::vector<std::string> untested_parts() const;
    [[nodiscard]] Seconds timeout_for(Count nodes) const;
    void use_variant_file(const Origin& origin);
    [[nodiscard]] std::optional<std::string> offered_name(const Dialect& dialect, bool chess960);
    [[nodiscard]] std::optional<std::string> what_is_lost(const Position& position) const;

    GeneratorKind kind_;
    std::unique_ptr<Protocol> protocol_;
    int failed_starts_ = 0;  // in a row
    std::optional<EngineFailure> start_failure_;
    bool has_hung_ = false;
    bool has_searched_ = false;                // in the present process
    bool has_hung_under_every_limit_ = false;  // of a search, in one position
    std::size_t offers_made_ = 0;              // of legal moves, to the present process
    int needless_restarts_ = 0;                // in a row, to see whether a search errs again
    std::deque<PerftRequest> sent_ahead_;
    /// The variant, and whether it is Chess960, of the process's latest count. Changing either
    /// takes an option, after which an engine must be waited for.
    std::optional<std::pair<std::string, bool>> latest_game_;

    // These are of the prepared variant.
    std::string variant_file_;
    std::optional<Generator> generator_;
    Dialect dialect_;
    bool takes_fen_ = true;
    bool takes_san_ = false;
};

[[nodiscard]] CounterFactory engine_factory(const EngineSpec& spec);

/// Returns how to start the engine that `spec` describes.
[[nodiscard]] EngineStart start_of(const EngineSpec& spec);

}  // namespace legwork::harness
