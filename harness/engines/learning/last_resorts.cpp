// The parts of ProtocolLearner for an engine in which no command gives the known counts.

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/suite/planned_case.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/learning/protocol_learner.hpp"
#include "harness/engines/learning/searched_games.hpp"
#include "harness/engines/learning/shallow_searches.hpp"
#include "harness/system/console.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// This is added to the short wait before a command is said to hang, since a hang is a fault.
constexpr Seconds time_to_prove_a_hang{5};
constexpr Seconds time_for_a_shallow_search{1};

}  // namespace

Variants ProtocolLearner::games_for_shallow_searches() {
    Variants games = likely_games();
    if (engine_.abilities().variants || games.size() < 2) return games;
    // Without MultiPV each move takes a search of its own, so only quick searches are of use.
    engine_.set_timeout(engine_.abilities().most_lines == 1
                            ? time_for_a_shallow_search + 3 * start_time_
                            : quick_waiting().timeout);
    const auto is_played = [&](const auto& game) {
        log_.begin("a search in " + game->name());
        Quiz quiz(engine_, game);
        return finds_legal_moves(quiz);
    };
    // A best move tells few games of one board apart.
    if (const auto played = std::ranges::find_if(games, is_played); played != games.end()) {
        std::erase_if(games,
                      [one = *played](const auto& game) { return !have_one_size(*game, *one); });
    }
    return games;
}

ProtocolLearner::ImpossibleMove ProtocolLearner::offer_impossible_move(const Variant& game,
                                                                       Streams streams) const {
    const Board& board = game.rules()->board;
    ImpossibleMove offer{board.name(0) + board.name(board.squares() - 2)};
    EngineStart start = start_of(given_);
    start.streams = streams;
    // Until the engine is seen to refuse moves, no refusal can stand in for a ping.
    start.listing = MoveListing::none;
    try {
        const std::unique_ptr<Protocol> engine = start_protocol(start);
        engine->set_up({.variant = given_.dialect(game.name()).name.value()});
        std::ignore = engine->wait_for_set_up();
        offer.answer = engine->offer(offer.move, quick_waiting().timeout);
        offer.transcript = engine->conversation().transcript();
        offer.is_survived = engine->conversation().is_in_order();
    } catch (const EngineFailure& failure) {
        offer.transcript = failure.transcript_with_cause();
    }
    return offer;
}

bool ProtocolLearner::learn_refusals(const Variant& game) {
    ImpossibleMove offer = offer_impossible_move(game, given_.streams);
    // An engine may take a pipe for a script, and exit at its first error.
    if (!offer.is_survived && engine_file_.find("terminal") == nullptr) {
        ImpossibleMove on_terminal = offer_impossible_move(game, Streams::terminal);
        if (on_terminal.is_survived) {
            engine_.spec().streams = Streams::terminal;
            offer = std::move(on_terminal);
        }
    }
    if (engine_file_.find("illegal_move") != nullptr ||
        std::ranges::any_of(offer.answer, is_xboard_refusal))
        return true;
    for (const std::string& line : offer.answer) {
        const std::size_t at = line.find(offer.move);
        if (at == std::string::npos || line.starts_with('#')) continue;
        engine_.spec().dialogue.illegal_move = trimmed(line.substr(0, at));
        return true;
    }
    log_.add(name_of(MoveListing::refusals), offer.transcript);
    return false;
}

void ProtocolLearner::settle_on(const std::string& command) {
    reset();
    EngineSpec& spec = engine_.spec();
    if (spec.dialogue.perft.send.empty()) spec.dialogue.perft = {command};
    if (!spec.plays && !spec.dialogue.position.empty())
        spec.plays = names_of_same_game(game_ ? game_->name() : candidates_.games.front());
    game_ = nullptr;
    settled_ = spec;
}

bool ProtocolLearner::learn_broken_command() {
    const std::string& told = given_.dialogue.perft.send;
    if (given_.dialogue.listing != MoveListing::none) return false;
    // Any program may die of arguments that were not meant for it.
    if (told.empty() && (candidates_.has_usual_form || given_.dialogue.position.empty()))
        return false;
    try {
        reset();
        const Variants games = likely_games();
        if (games.empty()) return false;
        if (!told.empty()) {
            const auto is_in_it = [&](const LearningFailure& one) { return one.command == told; };
            if (std::ranges::none_of(engine_.failures(), is_in_it)) return false;
            settle_on(told);
            return true;
        }
        std::vector<std::string> commands = candidates_.commands;
        commands.resize(std::min(commands.size(), likeliest_commands));
        std::erase_if(commands, [&](const std::string& command) {
            return log_.has(in_quotes(command), Trouble::searches);
        });
        Quiz quiz(engine_, games.front());
        Waiting waiting = quick_waiting();
        waiting.timeout += time_to_prove_a_hang;
        failing_ = find_failing_command(quiz, commands, waiting);
        if (!failing_ || failing_->kind != FailingCommand::Kind::breaks_down) return false;
        game_ = games.front();
    } catch (const EngineFailure&) {
        return false;  // the engine does not start, and the log says so
    }
    settle_on(failing_->command);
    return true;
}

bool ProtocolLearner::learn_faulty_command(FaultyCommandTest& test) {
    const CountCommand& told = given_.dialogue.perft;
    for (const std::string& command :
         told.send.empty() ? candidates_.commands : std::vector{told.send}) {
        const bool has_printed_numbers = log_.has(in_quotes(command), Trouble::wrong_numbers) ||
                                         (failing_ && failing_->command == command &&
                                          failing_->kind == FailingCommand::Kind::unreadable);
        if (!has_printed_numbers) continue;
        try {
            reset();
            const Variants games = likely_games();
            // Where the notation is only a guess, a right engine may misread some positions.
            if (games.empty() || how_spelt(*games.front()) != Spelt::by_protocol) break;
            log_.begin(in_quotes(command) + " in more positions");
            Quiz quiz(engine_, games.front());
            if (const auto found = test(quiz, command, quick_waiting())) {
                game_ = games.front();
                settle_on(command);
                settled_.dialogue.perft = *found;
                return true;
            }
        } catch (const NoCount&) {
            // A command that crashes or hangs is left to `learn_broken_command`.
        }
    }
    reset();
    return false;
}

void ProtocolLearner::answer_for_failing_command() {
    if (!failing_) return;
    const std::string command = in_quotes(failing_->command);
    using Kind = FailingCommand::Kind;
    if (failing_->kind == Kind::miscounts) return settle_on(failing_->command);
    if (failing_->kind != Kind::unreadable) {
        settled_.observed.not_checked.push_back(
            "the command " + command +
            (failing_->kind == Kind::start_only
                 ? ", which counts the start position whatever is set up"
                 : ", which prints the same numbers at depths 1 and 2"));
        return;
    }
    print_aside(transcript_text(command, failing_->transcript));
    throw InputError(
        "the engine has the command " + command +
        ", but its output does not hold the right counts of simple positions. If the command is "
        "no perft, the engine-file line 'legal_moves: " +
        name_of(settled_.dialogue.listing) + "' tests the engine without it");
}

bool ProtocolLearner::can_rely_on_searchmoves(const std::shared_ptr<const Variant>& game) {
    Quiz quiz(engine_, game);
    if (!obeys_searchmoves(quiz)) return false;
    // Otherwise nothing tells a missing move from one that only `searchmoves` misreads.
    return given_.dialogue.listing == MoveListing::searchmoves ||
           (quiz.prepare(start_position(game->rules())) &&
            engine_.refuses_impossible_moves(game->rules()));
}

bool ProtocolLearner::learn_listing() {
    if (!given_.dialogue.perft.send.empty() || given_.dialogue.listing == MoveListing::best_move)
        return false;
    std::vector<MoveListing> listings = candidates_.listings;
    if (given_.dialogue.listing != MoveListing::none) listings = {given_.dialogue.listing};
    if (listings.empty()) return false;
    try {
        const std::size_t most_lines = engine_.abilities().most_lines;
        const Variants games = listings.front() == MoveListing::refusals
                                   ? likely_games()
                                   : games_for_shallow_searches();
        if (games.empty()) return false;
        // A MultiPV that is too short for many positions is the last choice.
        constexpr std::size_t ample_lines = 219;
        if (listings.size() > 1 && most_lines < ample_lines) std::ranges::reverse(listings);
        for (const MoveListing listing : listings) {
            if (listing == MoveListing::multipv && most_lines == 1) continue;
            reset();
            engine_.spec().dialogue.listing = listing;
            engine_.set_timeout(quick_waiting().timeout);
            // MultiPV must list the plain positions by itself, with no move added by sending it.
            const bool is_multipv = listing == MoveListing::multipv;
            if (is_multipv) engine_.spec().observed.refuses_impossible_moves = false;
            if (listing == MoveListing::refusals && !learn_refusals(*games.front())) continue;
            for (const auto& game : games) {
                log_.begin(name_of(listing) + " in " + game->name());
                if (listing == MoveListing::searchmoves && !can_rely_on_searchmoves(game)) continue;
                if (confirm(game, name_of(listing))) {
                    if (is_multipv) settled_.observed.refuses_impossible_moves.reset();
                    answer_for_failing_command();
                    return true;
                }
                if (has_hung_) break;
            }
        }
    } catch (const EngineFailure&) {
        // The engine does not start, and the log says so, or its search does not end.
    }
    reset();
    return false;
}

bool ProtocolLearner::learn_best_move() {
    const MoveListing told = given_.dialogue.listing;
    if (!given_.dialogue.perft.send.empty() || !can_search(given_.protocol) ||
        (told != MoveListing::none && told != MoveListing::best_move))
        return false;
    try {
        reset();
        engine_.spec().dialogue.listing = MoveListing::best_move;
        engine_.set_timeout(quick_waiting().timeout);
        if (learn_searched_games(engine_, engine_file_, likely_games(), workload_.variants, log_)) {
            game_ = nullptr;
            settled_ = engine_.spec();
            answer_for_failing_command();
            return true;
        }
    } catch (const EngineFailure& failure) {
        log_.add("the start", Trouble::fails_to_start, failure);
    }
    reset();
    return false;
}

bool ProtocolLearner::trust_the_cases() {
    if (workload_.cases.empty() || given_.dialogue.listing != MoveListing::none) return false;
    settle_on(candidates_.commands.front());
    engine_.set_timeout(quick_waiting().timeout);
    bool is_any_right = false;
    try {
        for (const PlannedCase& planned : workload_.cases) {
            const std::vector<Expectation> stated = expectations(*planned.test);
            const auto first =
                std::ranges::find_if(stated, [](const Expectation& one) { return one.depth != 0; });
            const Position position = planned.position();
            if (first == stated.end() || engine_.prepare(*planned.variant, position)) continue;
            if (engine_.total({position}, first->depth, first->nodes).value().total != first->nodes)
                return false;
            is_any_right = true;
        }
    } catch (const NoCount&) {
        return false;
    }
    return is_any_right;
}

}  // namespace legwork::harness
