// The parts of ProtocolLearner for an engine in which no command gives the known counts.

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "analysis/suite/planned_case.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/learning/protocol_learner.hpp"
#include "harness/engines/learning/searched_games.hpp"
#include "harness/system/console.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

/// This is added to the short wait before a command is said to hang, since a hang is a fault.
constexpr Seconds time_to_prove_a_hang{5};

constexpr std::size_t positions_of_a_first_test = 3;
constexpr int most_hangs_of_a_first_test = 2;

/// Returns whether the engine accepts two legal moves of a plain position, with ranks numbered from
/// 1 or from 0. A whole list takes an engine that ignores
/// `searchmoves` a search for each move.
bool obeys_searchmoves(Quiz& quiz) {
    int hangs = 0;
    const auto obeys = [&](const PlainPosition& plain) {
        Position position = plain.position;
        const MoveList moves = quiz.generator().legal_moves(position);
        try {
            return quiz.prepare(position) && quiz.engine().accepts(position, moves.front()) &&
                   quiz.engine().accepts(position, moves.back());
        } catch (const EngineFailure& failure) {
            // The engine searches on, as it would in any other position or variant.
            if (failure.is_hang() && ++hangs == most_hangs_of_a_first_test) throw;
        } catch (const CannotAsk&) {
            // Another position may do.
        }
        return false;
    };
    // An engine may know a piece by another letter, or take a bare king for a draw.
    const auto obeys_somewhere = [&] {
        return std::ranges::any_of(
            std::span(quiz.plain()).first(std::min(quiz.plain().size(), positions_of_a_first_test)),
            obeys);
    };
    if (obeys_somewhere()) return true;
    FirstRank& rank = quiz.dialect().spelling.first_rank;
    const FirstRank given =
        std::exchange(rank, rank == FirstRank::one ? FirstRank::zero : FirstRank::one);
    const bool does = quiz.variant().rules()->board.ranks == 10 && obeys_somewhere();
    rank = given;
    return does;
}

}  // namespace

bool ProtocolLearner::leaves_at_an_error() const {
    if (engine_file_.find("terminal") != nullptr) return false;
    const auto does_so_on = [&](Streams streams) {
        EngineStart start = start_of(given_);
        start.streams = streams;
        try {
            const std::unique_ptr<Protocol> engine = start_protocol(start);
            std::ignore = engine->offer("a1a1", quick_waiting().timeout);
            return !engine->conversation().is_in_order();
        } catch (const EngineFailure&) {
            return true;
        }
    };
    return does_so_on(Streams::pipes) && !does_so_on(Streams::terminal);
}

std::optional<std::string> ProtocolLearner::words_of_refusal() {
    const Variants games = likely_games();
    if (games.empty()) return "";
    const Position start = start_position(games.front()->rules());
    const std::string move =
        start.board().name(0) + start.board().name(start.board().squares() - 2);
    const std::unique_ptr<Protocol> engine = start_protocol(start_of(engine_.spec()));
    engine->set_up({.variant = given_.dialect(games.front()->name()).name.value()});
    const Lines said = engine->offer(move, quick_waiting().timeout);
    if (std::ranges::any_of(said, is_xboard_refusal)) return "";
    for (const std::string& line : said) {
        const std::size_t at = line.find(move);
        if (at != std::string::npos && !line.starts_with('#'))
            return std::string(trimmed(line.substr(0, at)));
    }
    log_.add(name_of(MoveListing::refusals), engine->conversation().transcript());
    return std::nullopt;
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
        const auto has_printed_numbers = [&](const Attempt& attempt) {
            return attempt.title == in_quotes(command) && attempt.trouble == Trouble::wrong_numbers;
        };
        if (std::ranges::none_of(log_.attempts(), has_printed_numbers)) continue;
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

bool ProtocolLearner::learn_listing() {
    if (!given_.dialogue.perft.send.empty() || given_.dialogue.listing == MoveListing::best_move)
        return false;
    std::vector<MoveListing> listings = candidates_.listings;
    if (given_.dialogue.listing != MoveListing::none) listings = {given_.dialogue.listing};
    try {
        if (listings.empty()) return false;
        const std::size_t most_lines = engine_.abilities().most_lines;
        // A MultiPV that is too short for many positions is the last choice.
        constexpr std::size_t ample_lines = 219;
        if (listings.size() > 1 && most_lines < ample_lines) std::ranges::reverse(listings);
        for (const MoveListing listing : listings) {
            if (listing == MoveListing::multipv && most_lines == 1) continue;
            reset();
            engine_.spec().dialogue.listing = listing;
            engine_.set_timeout(quick_waiting().timeout);
            if (listing == MoveListing::refusals && leaves_at_an_error())
                engine_.spec().streams = Streams::terminal;
            if (listing == MoveListing::refusals && engine_file_.find("illegal_move") == nullptr) {
                const std::optional<std::string> refusal = words_of_refusal();
                if (!refusal) continue;
                engine_.spec().dialogue.illegal_move = *refusal;
            }
            for (const auto& game : likely_games()) {
                log_.begin(name_of(listing) + " in " + game->name());
                if (Quiz quiz(engine_, game);
                    listing == MoveListing::searchmoves && !obeys_searchmoves(quiz))
                    continue;
                if (confirm(game, name_of(listing))) {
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
    } catch (const EngineFailure&) {
        // The engine does not start, and the log says so.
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
