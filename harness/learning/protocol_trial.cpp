#include "harness/learning/protocol_trial.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/io/console.hpp"
#include "harness/learning/show_search.hpp"
#include "harness/learning/spelling_trials.hpp"
#include "harness/running/expectations.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t most_games_tried = 4;
constexpr std::size_t likeliest_commands = 2;
constexpr int start_count_depth = 2;
/// The first pass is brisk, since most of its commands are unknown. The second has only a few.
constexpr Waiting brisk_waiting{Seconds(2), Seconds(0.03), Seconds(0.1)};
constexpr Waiting slow_waiting{Seconds(5), Seconds(0.3), Seconds(1)};
constexpr std::size_t most_commands_waited_for = 3;
/// An engine that lists moves by its search or its refusals has to be right in so many.
constexpr std::size_t convincing_lists = 3;

void add_games(Variants& games, const Variants& more, std::size_t most) {
    for (const auto& game : more) {
        const auto is_same = [&](const auto& known) { return known->name() == game->name(); };
        if (most != 0 && std::ranges::none_of(games, is_same)) {
            games.push_back(game);
            --most;
        }
    }
}

}  // namespace

ProtocolTrial::ProtocolTrial(const Setting& told, const AnsweredGreeting& greeted,
                             const Purpose& purpose, Notebook& notebook)
    : told_(told),
      purpose_(purpose),
      notebook_(notebook),
      candidates_(candidates_for(greeted.protocol)),
      start_time_(greeted.time),
      given_(spec_for_protocol(told, greeted.protocol)),
      engine_(given_) {
    given_.streams = greeted.streams;
    given_.observed.start_time = greeted.time;
    given_.observed.breakdown_log = std::make_shared<std::vector<Breakdown>>();
    reset();
}

void ProtocolTrial::reset() {
    engine_ = Engine(given_);
}

Variants ProtocolTrial::likely_games() {
    const auto offered_among = [&](Variants variants, const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (variants.size() < most_games_tried && catalogue_.contains(name) &&
                !engine_.objection(name, false)) {
                variants.push_back(catalogue_.find(name));
            }
        }
        return variants;
    };
    Variants wanted;
    for (const auto& variant : purpose_.variants) {
        if (wanted.size() == most_games_tried) break;
        if (!engine_.prepare(*variant, start_position(variant->rules()), GeneratorKind::reference))
            wanted.push_back(variant);
    }
    const Variants usual = offered_among({}, candidates_.games);
    Variants games;
    add_games(games, usual, 1);
    add_games(games, wanted, most_games_tried);
    add_games(games, usual, most_games_tried);
    if (games.empty()) games = offered_among({}, catalogue_.names());
    return games;
}

bool ProtocolTrial::confirm(const std::shared_ptr<const Variant>& game, const std::string& title) {
    Quiz quiz(engine_, game);
    const VariantReport report = learn_variant_spelling(quiz, told_, how_spelt(*game));
    has_hung_ = quiz.has_hung();
    const bool is_listing = engine_.deepest() == 1;
    // An engine that ignores the position gives one count, which may be that of one of them.
    const std::size_t needed =
        std::clamp<std::size_t>(report.asked, 1, is_listing ? convincing_lists : 2);
    if ((is_listing ? report.right : report.understood) < needed) {
        notebook_.add(title, quiz.last_trouble());
        return false;
    }
    game_ = game;
    settled_ = engine_.spec();
    engine_.stop();
    return true;
}

bool ProtocolTrial::search_in(const std::shared_ptr<const Variant>& game, CommandSearch& search,
                              std::size_t most_commands) {
    const EngineSpec before = engine_.spec();
    for (Quiz quiz(engine_, game); search.settle(quiz, most_commands); engine_ = Engine(before)) {
        EngineSpec& spec = engine_.spec();
        const std::string title = in_quotes(spec.dialogue.perft.send);
        // What it printed when it was pinged may stay in its buffer when it is not.
        const bool may_be_buffered =
            spec.streams == Streams::pipes && !spec.dialogue.position.empty();
        if (may_be_buffered) engine_.hurry(brisk().patience);
        if (confirm(game, title)) return true;
        if (has_hung_ && may_be_buffered) {
            spec.streams = Streams::terminal;
            engine_.hurry(std::nullopt);
            engine_.stop();
            if (confirm(game, title)) return true;
        }
        // A divide may have a fault of its own, at depth 1 above all.
        if (!std::exchange(spec.dialogue.divide, {}).send.empty() && confirm(game, title))
            return true;
    }
    return false;
}

bool ProtocolTrial::search_commands(CommandSearch& search) {
    Variants games = likely_games();
    if (games.empty()) return false;
    if (search_in(games.front(), search, likeliest_commands)) return true;
    if (!candidates_.start_command.empty() && !engine_.abilities().variants && !given_.plays) {
        Quiz quiz(engine_, games.front());
        const std::set<Count> numbers =
            search.numbers_at_own_start(quiz, candidates_.start_command, start_count_depth);
        Variants fitting = numbers.empty()
                               ? Variants{}
                               : games_with_start_count(catalogue_, start_count_depth, numbers);
        // Of the games that fit, a usual or a wanted one is the likeliest.
        std::stable_partition(fitting.begin(), fitting.end(), [&](const auto& game) {
            return std::ranges::any_of(
                games, [&](const auto& one) { return one->name() == game->name(); });
        });
        fitting.resize(std::min<std::size_t>(fitting.size(), 1));
        add_games(fitting, games, games.size());
        games = fitting;
    }
    return std::ranges::any_of(games, [&](const auto& game) {
        return search.has_hope() && search_in(game, search, candidates_.commands.size());
    });
}

Waiting ProtocolTrial::brisk() const {
    // How long the engine took to start says how slow it is, and how busy the machine.
    return {brisk_waiting.patience + 3 * start_time_, brisk_waiting.grace,
            brisk_waiting.grace_after_go + std::min(3 * start_time_, slow_waiting.grace_after_go)};
}

Spelt ProtocolTrial::how_spelt(const Variant& variant) const {
    return std::ranges::count(candidates_.defined_games, variant.name()) != 0 ? Spelt::by_protocol
                                                                              : Spelt::by_engine;
}

bool ProtocolTrial::learn_counting() {
    const CountCommand& told = given_.dialogue.perft;
    if (given_.dialogue.listing != MoveListing::none) return false;
    const std::vector<std::string> commands =
        told.send.empty() ? candidates_.commands : std::vector{told.send};
    try {
        if (told.has_patterns() || !given_.dialogue.divide.send.empty() ||
            candidates_.has_usual_form) {
            if (told.send.empty())
                engine_.spec().dialogue.perft = given_.dialogue.divide.send.empty()
                                                    ? CountCommand{commands.front()}
                                                    : given_.dialogue.divide;
            const std::string title = in_quotes(engine_.spec().dialogue.perft.send);
            for (const auto& game : likely_games()) {
                if (confirm(game, title)) return true;
                if (has_hung_) break;
            }
            engine_.stop();
            return false;
        }
        std::vector<std::string> positions = candidates_.positions;
        if (positions.empty() || told_.find("position") != nullptr)
            positions = {given_.dialogue.position};
        const bool is_run_each_time = given_.dialogue.position.empty();
        std::vector<std::string> silent;
        for (const std::string& position : positions) {
            reset();
            engine_.spec().dialogue.position = position;
            CommandSearch first(commands, is_run_each_time ? slow_waiting : brisk(), notebook_);
            if (search_commands(first)) return true;
            if (silent.empty()) silent = first.silent_commands();
        }
        reset();
        if (is_run_each_time) return false;
        silent.resize(std::min(silent.size(), most_commands_waited_for));
        engine_.spec().streams = Streams::terminal;
        CommandSearch slow(silent, slow_waiting, notebook_);
        if (!silent.empty() && search_commands(slow)) return true;
    } catch (const EngineFailure& failure) {
        notebook_.add("its start", failure.story());
    }
    reset();
    return false;
}

bool ProtocolTrial::leaves_at_an_error() const {
    if (told_.find("terminal") != nullptr) return false;
    const auto does_so_on = [&](Streams streams) {
        EngineStart start = start_of(given_);
        start.streams = streams;
        try {
            const std::unique_ptr<Protocol> engine = start_protocol(given_.protocol, start);
            std::ignore = engine->offer("a1a1", brisk().patience);
            return !engine->conversation().is_in_order();
        } catch (const EngineFailure&) {
            return true;
        }
    };
    return does_so_on(Streams::pipes) && !does_so_on(Streams::terminal);
}

std::string ProtocolTrial::unusual_refusal() {
    const Variants games = likely_games();
    if (games.empty()) return "";
    const Position start = start_position(games.front()->rules());
    const std::string move =
        start.board().name(0) + start.board().name(start.board().squares() - 2);
    const std::unique_ptr<Protocol> engine =
        start_protocol(given_.protocol, start_of(engine_.spec()));
    engine->set_up({.variant = given_.dialect(games.front()->name()).name.value()});
    const Lines said = engine->offer(move, brisk().patience);
    if (std::ranges::any_of(said, is_xboard_refusal)) return "";
    for (const std::string& line : said) {
        const std::size_t at = line.find(move);
        if (at != std::string::npos && !line.starts_with('#'))
            return std::string(trimmed(line.substr(0, at)));
    }
    return "";
}

void ProtocolTrial::settle_on(const std::string& command) {
    reset();
    EngineSpec& spec = engine_.spec();
    if (spec.dialogue.perft.send.empty()) spec.dialogue.perft = {command};
    if (!spec.plays && !spec.dialogue.position.empty())
        spec.plays = names_of_same_game(game_ ? game_->name() : candidates_.games.front());
    game_ = nullptr;
    settled_ = spec;
}

bool ProtocolTrial::learn_broken_command() {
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
            const auto is_in_it = [&](const Breakdown& one) { return one.command == told; };
            if (std::ranges::none_of(*given_.observed.breakdown_log, is_in_it)) return false;
            settle_on(told);
            return true;
        }
        std::vector<std::string> commands = candidates_.commands;
        commands.resize(std::min(commands.size(), likeliest_commands));
        Quiz quiz(engine_, games.front());
        Waiting waiting = brisk();
        waiting.patience += slow_waiting.patience;
        failing_ = find_failing_command(quiz, commands, waiting);
        if (!failing_ || failing_->kind != FailingCommand::Kind::breaks_down) return false;
        game_ = games.front();
    } catch (const EngineFailure&) {
        return false;  // it does not start, which the notebook already says
    }
    settle_on(failing_->command);
    return true;
}

void ProtocolTrial::answer_for_failing_command() {
    if (!failing_) return;
    const std::string command = in_quotes(failing_->command);
    if (failing_->kind == FailingCommand::Kind::miscounts) return settle_on(failing_->command);
    if (failing_->kind == FailingCommand::Kind::start_only) {
        settled_.observed.not_checked.push_back(
            "the command " + command + ", which counts the start position whatever is set up");
        return;
    }
    print_aside(transcript_text(command, failing_->transcript));
    throw InputError(
        "the engine has the command " + command +
        ", but its output does not hold the right counts of simple positions. If the command is "
        "no perft, the engine-file line 'legal_moves: " +
        move_listing_names.at(static_cast<std::size_t>(settled_.dialogue.listing)) +
        "' tests the engine without it");
}

bool ProtocolTrial::learn_listing() {
    if (!given_.dialogue.perft.send.empty()) return false;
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
            engine_.hurry(brisk().patience);
            if (listing == MoveListing::refusals && leaves_at_an_error())
                engine_.spec().streams = Streams::terminal;
            if (listing == MoveListing::refusals && told_.find("illegal_move") == nullptr)
                engine_.spec().dialogue.illegal_move = unusual_refusal();
            for (const auto& game : likely_games()) {
                if (confirm(game, move_listing_names.at(static_cast<std::size_t>(listing)))) {
                    answer_for_failing_command();
                    return true;
                }
                if (has_hung_) break;
            }
        }
    } catch (const EngineFailure&) {
        // It does not start, which the notebook already says.
    }
    reset();
    return false;
}

bool ProtocolTrial::trust_the_cases() {
    if (purpose_.trials.empty() || given_.dialogue.listing != MoveListing::none) return false;
    settle_on(candidates_.commands.front());
    engine_.hurry(brisk().patience);
    bool is_any_right = false;
    try {
        for (const Trial& trial : purpose_.trials) {
            const std::vector<Expectation> stated = expectations(*trial.test);
            const auto first =
                std::ranges::find_if(stated, [](const Expectation& one) { return one.depth != 0; });
            const Position position = trial.position();
            if (first == stated.end() || engine_.prepare(*trial.variant, position)) continue;
            if (engine_.total({position}, first->depth, first->nodes).total != first->nodes)
                return false;
            is_any_right = true;
        }
    } catch (const EngineFailure&) {
        return false;
    } catch (const CannotAsk&) {
        return false;
    }
    return is_any_right;
}

void ProtocolTrial::learn_own_game() {
    EngineSpec& spec = engine_.spec();
    const bool is_run_each_time = spec.dialogue.position.empty();
    // A script that was declared to be one may tell its games apart by their FENs.
    const bool gets_every_case =
        is_run_each_time && !purpose_.variants.empty() && told_.find("protocol") != nullptr;
    if (engine_.abilities().variants || spec.plays || gets_every_case) return;
    game_ = own_game(engine_, catalogue_, game_, purpose_.variants);
    const std::vector<std::string> same = names_of_same_game(game_->name());
    spec.plays = same;
    if (spec.chess960 || !greeting_of(spec.protocol).lines.empty()) return;
    // Without a greeting it cannot announce Chess960.
    spec.chess960 = true;
    spec.chess960 = std::ranges::any_of(same, [&](const std::string& name) {
        return catalogue_.contains(name) && catalogue_.find(name)->rules()->chess960 &&
               castles_as_in(engine_, catalogue_, name);
    });
}

void ProtocolTrial::learn_wanted_variants() {
    Variants wanted = purpose_.variants;
    for (const std::string& name :
         wanted.empty() ? catalogue_.names() : std::vector<std::string>{}) {
        if (!engine_.objection(name, false)) wanted.push_back(catalogue_.find(name));
    }
    for (const auto& variant : wanted) {
        // An engine that is handed a file takes its letters from there too.
        const bool is_handed_over = variant->origin().format == DefinitionFormat::variants_ini &&
                                    engine_.abilities().takes_variant_file;
        if (is_handed_over || engine_.objection(variant->name(), variant->rules()->chess960))
            continue;
        Quiz quiz(engine_, variant);
        const Dialect before = quiz.dialect();
        const VariantReport report = learn_variant_spelling(quiz, told_, how_spelt(*variant));
        if (report.asked == 0 || report.understood != 0) continue;
        quiz.dialect() = before;
        if (how_spelt(*variant) == Spelt::by_protocol) continue;
        quiz.dialect().advice =
            "The engine miscounts every simple position of " + variant->name() +
            ". If it spells that game otherwise, an engine file can say how. If it means another "
            "game by the name, the line 'variants: {" +
            variant->name() + ": false}' leaves the game out.";
    }
}

void ProtocolTrial::learn_the_rest() {
    if (told_.find("speaks_legwork") == nullptr)
        engine_.spec().speaks_legwork = is_own_name(engine_.abilities().name);
    learn_own_game();
    if (engine_.spec().speaks_legwork) return;
    Quiz quiz(engine_, game_);
    learn_whether_it_plays_moves(
        quiz, told_, candidates_.defined_games.empty() ? Spelt::by_engine : Spelt::by_protocol);
    learn_move_spelling(quiz, told_, how_spelt(*game_));
    if (told_.find("show") == nullptr)
        learn_show_command(quiz, candidates_.show_commands, brisk().patience);
    learn_wanted_variants();
}

void ProtocolTrial::keep_breakdowns() {
    constexpr std::size_t most_breakdowns = 3;
    Observations& observed = engine_.spec().observed;
    const Dialogue& dialogue = engine_.spec().dialogue;
    const auto log = std::exchange(observed.breakdown_log, nullptr);
    std::set<Lines> questions;
    for (Breakdown& one : *log) {
        if (observed.breakdowns.size() == most_breakdowns) break;
        if (one.command != dialogue.perft.send && one.command != dialogue.divide.send) continue;
        const std::shared_ptr<const Rules>& rules = one.node.root.shared_rules();
        const auto wanted = std::ranges::find(purpose_.variants, rules, &Variant::rules);
        one.variant = wanted != purpose_.variants.end() ? *wanted : catalogue_.find(rules->name);
        // A wrong guess at the game or its spelling may well have been the cause.
        if (!engine_.prepare(*one.variant, one.node.root, GeneratorKind::reference) &&
            engine_.question_text(one.command, one.node, one.depth) == one.sent &&
            questions.insert(one.sent).second) {
            observed.breakdowns.push_back(one);
        }
    }
}

EngineSpec ProtocolTrial::finish() {
    engine_ = Engine(settled_);
    try {
        if (game_) learn_the_rest();
        keep_breakdowns();
    } catch (const EngineFailure&) {
        // It no longer starts. The first case meets that again, and reports it.
    }
    engine_.spec().observed.breakdown_log = nullptr;
    return engine_.spec();
}

}  // namespace legwork::harness
