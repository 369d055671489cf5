// The part of Engine that asks for a best move.

#include "harness/engines/best_move_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/files/known.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr const char* reads_no_fen = ", since the engine reads no FEN that legwork writes";

struct SearchCommands {
    std::string protocol;
    /// The likeliest first. A depth of 3 sees a mate in reply, and 4 is for the engine that finds
    /// out about a check only by having its king taken.
    std::vector<SearchLimit> limits;
};

const SearchCommands* search_commands_of(const std::string& protocol) {
    static const SearchLimit by_depth{{"go depth 3"}, {"go depth 4"}};
    static const SearchLimit by_least_depth{{"go depth 2"}, {"go depth 4"}};
    static const SearchLimit by_move_time{{"go movetime 20"}, {"go movetime 500"}};
    static const std::vector<SearchCommands> all{
        {"uci",

         {by_depth,
          by_move_time,
          {{"go wtime 1000 btime 1000 winc 0 binc 0"},
           {"go wtime 15000 btime 15000 winc 0 binc 0"}},
          by_least_depth}},
        {"uai",

         {by_depth,
          by_move_time,
          {{"go btime 1000 wtime 1000 binc 0 winc 0"},
           {"go btime 15000 wtime 15000 binc 0 winc 0"}},
          by_least_depth}},
        {"usi",

         {by_depth,
          {{"go btime 0 wtime 0 byoyomi 20"}, {"go btime 0 wtime 0 byoyomi 1000"}},
          {{"go btime 1000 wtime 1000 byoyomi 0"}, {"go btime 15000 wtime 15000 byoyomi 0"}},
          by_least_depth}},
        // UCCI counts seconds unless the engine has the option `usemillisec`.
        {"ucci",
         {by_depth,
          {{"go time 1 movestogo 40"}, {"go time 15 movestogo 40"}},
          {{"go time 1000 movestogo 40"}, {"go time 15000 movestogo 40"}},
          by_least_depth}},
        {"xboard",
         {{{"sd 3", "go"}, {"sd 4", "go"}},
          {{"level 40 1 0", "time 100", "otim 100", "go"},
           {"level 40 1 0", "time 1500", "otim 1500", "go"}},
          {{"st 1", "go"}, {"st 1", "go"}},
          {{"depth", "3", "go"}, {"depth", "4", "go"}}}}};
    const auto found = std::ranges::find(all, protocol == old_xboard_protocol ? "xboard" : protocol,
                                         &SearchCommands::protocol);
    return found != all.end() ? &*found : nullptr;
}

/// Returns the word after `bestmove`, which a prompt may come before. Returns nothing for any other
/// line.
std::optional<std::string> uci_best_move(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    const auto keyword = std::ranges::find_if(parts, [](const std::string& word) {
        return word == "info" || word.ends_with("bestmove");
    });
    if (keyword == parts.end() || *keyword == "info") return std::nullopt;
    return keyword + 1 == parts.end() ? "" : keyword[1];
}

/// Reads `move e2e4`, and the older `1. ... e2e4`.
std::optional<std::string> xboard_move(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    if (parts.size() < 2 || line.starts_with('#') || is_xboard_refusal(line)) return std::nullopt;
    if (parts[parts.size() - 2] == "move") return parts.back();
    // The time that is left may follow the move.
    const auto dots = std::ranges::find(parts.begin() + 1, parts.end() - 1, "...");
    const bool is_numbered =
        dots != parts.end() - 1 && dots[-1].ends_with('.') && is_digit(dots[-1].front());
    return is_numbered ? std::optional(dots[1]) : std::nullopt;
}

bool gives_up_xboard_game(std::string_view line) {
    // `Error` is the answer to a command that the engine lacks, and the search goes on.
    return (is_xboard_refusal(line) && !line.starts_with("Error")) || line.starts_with("1-0") ||
           line.starts_with("0-1") || line.starts_with("1/2-1/2") || line.starts_with("resign");
}

std::string await_xboard_move(Conversation& engine, Seconds timeout) {
    constexpr Seconds time_for_a_move_after_a_claim{0.05};
    const auto is_move = [](std::string_view line) { return xboard_move(line).has_value(); };
    const auto ends = [&](std::string_view line) {
        return is_move(line) || gives_up_xboard_game(line);
    };
    Lines lines = engine.exchange({}, ends, timeout).lines;
    if (!is_move(lines.back()))
        lines = engine.listen({}, is_move, time_for_a_move_after_a_claim).lines;
    std::string move = lines.empty() ? "" : xboard_move(lines.back()).value_or("");
    // Each leg of a move has a line of its own.
    while (move.ends_with(','))
        move += xboard_move(engine.exchange({}, is_move, timeout).lines.back()).value_or("");
    return move;
}

/// Engines have many ways of writing that they have no move: `0000`, `(none)`, `resign`, `a1a1`.
bool names_a_move(const Generator& generator, Position& position, const std::string& text) {
    const std::vector<Square> squares = squares_named(position, text);
    return generator.find_move(position, text) ||
           (!squares.empty() && (squares.size() != 2 || squares[0] != squares[1]));
}

/// Returns the legal move that the text is with one more letter, if that is the letter of another
/// piece into which a rule turns the mover. XBoard engines write such a move as a promotion.
std::optional<std::string> move_with_idle_letter(const Generator& generator, Position position,
                                                 const std::string& text) {
    std::string bare = text.substr(0, text.size() - 1);
    const std::optional<Move> move = generator.find_move(position, bare);
    if (!move || generator.find_move(position, text)) return std::nullopt;
    generator.play(position, *move);
    const Piece arrived = position.at(move->to);
    if (!arrived.is_piece() || arrived == position.rules().after_move(move->piece) ||
        text != bare + lower_case(position.rules().symbol(arrived)))
        return std::nullopt;
    return bare;
}

}  // namespace

bool can_search(const std::string& protocol) {
    return search_commands_of(protocol) != nullptr;
}

std::string positions_left_out(const std::string& variant) {
    return "set-up positions" + (variant.empty() ? "" : " of " + variant) + reads_no_fen;
}

bool leaves_out_positions(const std::string& entry) {
    return entry.ends_with(reads_no_fen);
}

bool Engine::only_searches() const {
    return spec_.dialogue.listing == MoveListing::best_move;
}

bool Engine::takes_only_games(const Rules& rules) const {
    return only_searches() &&
           std::ranges::any_of(spec_.observed.not_checked, [&](const std::string& entry) {
               return entry == positions_left_out("") || entry == positions_left_out(rules.name);
           });
}

std::string Engine::best_move(const Node& node, Search search) {
    // One position takes so many times as long as another, and a careful search as a quick one.
    constexpr double spread_of_search_times = 5;
    try {
        if (!spec_.observed.search_limit) spec_.observed.search_limit = choose_search_limit(node);
        const Seconds timeout =
            spec_.timeout_seconds
                ? Seconds(*spec_.timeout_seconds)
                : timeout_for(0) + Seconds(spread_of_search_times * question_seconds());
        return search == Search::quick
                   ? move_under_any_limit(node, timeout)
                   : searched_move(node, spec_.observed.search_limit->careful, timeout);
    } catch (const EngineFailure& failure) {
        has_hung_ = has_hung_ || (failure.is_hang() && !fixed_timeout_);
        stop();
        throw;
    } catch (...) {
        stop();  // the program may still be searching
        throw;
    }
}

std::string Engine::next_move(const Node& node) {
    try {
        return searched_move(node, spec_.observed.search_limit.value().quick, timeout_for(0),
                             false);
    } catch (...) {
        stop();
        throw;
    }
}

/// The limit was chosen in one position, where even an engine that ignores it may move at once. So
/// an engine that searches on has hung only if it does so under the other limits too.
std::string Engine::move_under_any_limit(const Node& node, Seconds timeout) {
    SearchLimit& chosen = spec_.observed.search_limit.value();
    try {
        return searched_move(node, chosen.quick, timeout);
    } catch (const EngineFailure& failure) {
        if (!failure.is_hang() || has_hung_under_every_limit_ || !is_at_work()) throw;
        for (const SearchLimit& other : search_commands_of(spec_.protocol)->limits) {
            if (other.quick == chosen.quick) continue;
            stop();
            try {
                std::string move = searched_move(node, other.quick, timeout);
                if (move.empty()) continue;
                chosen = other;
                return move;
            } catch (const EngineFailure& again) {
                // A crash in any position only shows that the engine lacks this limit.
                if (again.is_crash() && moves_at_the_start(node, other, timeout)) throw;
            }
        }
        has_hung_under_every_limit_ = true;
        throw;
    }
}

/// Returns whether a fresh process moves under the limit in the start position of the node's game.
bool Engine::moves_at_the_start(const Node& node, const SearchLimit& limit, Seconds timeout) {
    stop();
    try {
        const Node start{start_position(generator_.value().rules(), {node.root.chess960()})};
        return !searched_move(start, limit.quick, timeout).empty();
    } catch (const EngineFailure&) {
        return false;
    }
}

bool Engine::is_at_work() {
    return protocol_ && protocol_->conversation().is_at_work();
}

/// Returns the first limit under which the engine plays at once, or else the quickest. Notes the
/// time of that search.
SearchLimit Engine::choose_search_limit(const Node& node) {
    constexpr Seconds time_of_a_prompt_move{0.1};
    constexpr Seconds time_for_any_move{2};
    constexpr Seconds time_for_a_move_without_limit{60};
    const SearchCommands* commands = search_commands_of(spec_.protocol);
    if (commands == nullptr) throw CannotAsk("the protocol " + spec_.protocol + " has no search");
    struct Outcome {
        const SearchLimit* limit;
        bool has_no_move;
        Seconds time;

        [[nodiscard]] auto rank() const {
            return std::pair(has_no_move, has_no_move ? Seconds() : time);
        }
    };
    std::vector<Outcome> outcomes;
    std::optional<EngineFailure> failure;
    const SearchLimit* unfinished = nullptr;  // the first limit under which the engine searched on
    const auto time_search = [&](const SearchLimit& limit, Seconds timeout) {
        try {
            const bool has_no_move = searched_move(node, limit.quick, timeout).empty();
            outcomes.push_back({&limit, has_no_move, latest_search_.time});
            return true;
        } catch (const EngineFailure& error) {
            // Learning must hear of a hang, or it would wait again in every variant.
            if (!failure || error.is_hang()) failure = error;
            if (unfinished == nullptr && is_at_work()) unfinished = &limit;
            stop();
            return false;
        }
    };
    const auto is_prompt = [&] {
        return outcomes.back().rank() < std::pair(false, time_of_a_prompt_move);
    };
    const Seconds timeout =
        spec_.timeout_seconds
            ? Seconds(*spec_.timeout_seconds)
            : std::min(timeout_for(0), time_for_any_move + 3 * spec_.observed.start_time);
    for (const SearchLimit& limit : commands->limits) {
        if (!time_search(limit, timeout)) continue;
        // The engine's first search may only have warmed it up.
        if (!is_prompt() && outcomes.size() == 1) time_search(limit, timeout);
        if (is_prompt()) break;
        if (outcomes.back().has_no_move) stop();
    }
    if (std::ranges::all_of(outcomes, &Outcome::has_no_move) && unfinished != nullptr &&
        !spec_.timeout_seconds)
        time_search(*unfinished, time_for_a_move_without_limit);
    if (outcomes.empty()) throw EngineFailure(failure.value());
    // Of limits that the engine ignores alike, the first is the likeliest to work elsewhere.
    const Outcome quickest = std::ranges::min(outcomes, {}, &Outcome::rank);
    const Outcome chosen = *std::ranges::find_if(outcomes, [&](const Outcome& one) {
        return one.rank() <= std::pair(quickest.has_no_move, 1.5 * quickest.time);
    });
    spec_.observed.search_time = chosen.time;
    return *chosen.limit;
}

std::string Engine::search(const PerftRequest& request, const Lines& commands) {
    Protocol& engine = running();
    engine.set_up(request);
    // No ping follows the search, since many engines take any input for `stop`.
    if (!has_lines_for_moves(spec_.protocol)) {
        const auto ends = [](std::string_view line) { return uci_best_move(line).has_value(); };
        return uci_best_move(engine.ask(commands.front(), request, ends).lines.back()).value_or("");
    }
    engine.conversation().send({commands.begin(), commands.end() - 1});
    // Without a ping, the last game's result, or a refusal of the limit, would pass for the answer.
    engine.wait_for_set_up();
    engine.conversation().send({commands.back()});
    return await_xboard_move(engine.conversation(), request.timeout);
}

std::string Engine::searched_move(const Node& node, const Lines& commands, Seconds timeout,
                                  bool starts_game) {
    const Generator& generator = generator_.value();
    PerftRequest request = request_for(node, "", 1, timeout);
    if (takes_only_games(*generator.rules())) {
        request.edit.clear();
        request.position_command = has_lines_for_moves(spec_.protocol)
                                       ? "force"
                                       : candidates_for(spec_.protocol).start_with_moves();
    }
    latest_search_ = {.was_first = !std::exchange(has_searched_, true)};
    latest_search_.time = time_of([&] {
        if (starts_game) running().forget_searches();
        latest_search_.move = search(request, commands);
    });
    if (latest_search_.move.empty()) return "";
    std::vector<MoveNodes> answer{{latest_search_.move}};
    Position position = node.position(generator);
    for (const Move& move : generator.legal_moves(position)) {
        if (move.kind == MoveKind::pass && answer[0].move == "0000") return spell(position, move);
    }
    dialect_.spelling.read_moves(generator, position, answer);
    if (const auto move = move_with_idle_letter(generator, position, answer.at(0).move))
        return *move;
    return names_a_move(generator, position, answer.at(0).move) ? answer[0].move : "";
}

}  // namespace legwork::harness
