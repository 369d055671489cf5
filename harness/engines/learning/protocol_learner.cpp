#include "harness/engines/learning/protocol_learner.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/counting/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/learning/spelling_search.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t most_games_tried = 5;
/// The first pass waits briefly, since most of its commands are unknown. The second has only a few.
constexpr Waiting first_pass_waiting{Seconds(2), Seconds(0.03), Seconds(0.1)};
constexpr Waiting second_pass_waiting{Seconds(5), Seconds(0.3), Seconds(1)};
constexpr std::size_t most_commands_waited_for = 3;
/// A console's `perft` that ends under neither way of writing the depth is a benchmark.
constexpr std::size_t most_hangs_beside_a_protocol = 2;
/// An engine that lists moves by its search or its refusals must be right in so many positions.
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

/// Takes the quickest of a few counts, since the first may warm the engine up.
void learn_question_time(Quiz& quiz) {
    constexpr int most_tries = 4;
    constexpr Seconds negligible{0.01};
    constexpr Seconds time_to_warm_up{0.5};
    LearningEngine& engine = quiz.engine();
    const Node start{start_position(quiz.generator().rules())};
    if (engine.spec().question_seconds || !quiz.prepare(start.root)) return;
    Seconds quickest = Seconds::max();
    const Stopwatch clock;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (tries > 1 && Seconds(clock.seconds()) > time_to_warm_up) break;
        bool is_answered = false;
        quickest = std::min(
            quickest, engine.time_of([&] { is_answered = quiz.answer(start, 1).has_value(); }));
        if (!is_answered || quickest < negligible) return;
    }
    engine.note_question_time(quickest);
}

Candidates candidates_of(const AnsweredGreeting& greeted) {
    Candidates candidates = candidates_for(greeted.protocol);
    if (greeted.beside.empty()) return candidates;
    candidates.games = {candidates_for(greeted.beside).games.front()};
    candidates.commands = candidates.commands_beside;
    return candidates;
}

}  // namespace

ProtocolLearner::ProtocolLearner(const Setting& engine_file, const AnsweredGreeting& greeted,
                                 const Workload& workload, AttemptLog& log)
    : engine_file_(engine_file),
      workload_(workload),
      log_(log),
      candidates_(candidates_of(greeted)),
      start_time_(greeted.time),
      given_(spec_for_protocol(engine_file, greeted.protocol)),
      engine_(given_),
      is_beside_a_protocol_(!greeted.beside.empty()) {
    given_.streams = greeted.streams;
    if (engine_file.find("line_by_line") == nullptr) given_.is_line_by_line = greeted.misses_lines;
    given_.observed.start_time = greeted.time;
    reset();
}

void ProtocolLearner::reset() {
    engine_.start_over(given_);
    runs_as_settled_ = false;
}

Variants ProtocolLearner::likely_games() {
    const auto offered_among = [&](Variants variants, const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (variants.size() < most_games_tried && catalogue_.contains(name) &&
                !engine_.why_not_played(name, false)) {
                variants.push_back(catalogue_.find(name));
            }
        }
        return variants;
    };
    Variants wanted;
    for (const auto& variant : workload_.variants) {
        if (wanted.size() == most_games_tried) break;
        if (!engine_.prepare(*variant, start_position(variant->rules()))) wanted.push_back(variant);
    }
    const Variants usual = offered_among({}, candidates_.games);
    Variants games;
    // Many variants share the plain positions of the usual one, whose notation is the best known.
    // But an engine that offers no choice may not survive the FEN of another board.
    const auto has_usual_board = [&](const auto& variant) {
        return usual.empty() || variant->rules()->board == usual.front()->rules()->board;
    };
    if (engine_.abilities().variants || std::ranges::any_of(wanted, has_usual_board))
        add_games(games, usual, 1);
    add_games(games, wanted, most_games_tried);
    add_games(games, usual, most_games_tried);
    if (games.empty()) games = offered_among({}, catalogue_.names());
    return games;
}

bool ProtocolLearner::confirm(const std::shared_ptr<const Variant>& game,
                              const std::string& title) {
    log_.begin(title + " in " + game->name());
    Quiz quiz(engine_, game);
    const VariantReport report = learn_variant_spelling(quiz, engine_file_, how_spelt(*game));
    has_hung_ = quiz.has_hung();
    const bool is_listing = engine_.max_depth() == 1;
    // An engine that ignores the position gives one count, which may be right in one position.
    const std::size_t needed =
        std::clamp<std::size_t>(report.asked, 1, is_listing ? convincing_lists : 2);
    if ((is_listing ? report.right : report.understood) < needed) {
        log_.add(title, quiz.last_trouble());
        return false;
    }
    game_ = game;
    settled_ = engine_.spec();
    runs_as_settled_ = !is_listing && !quiz.has_failed();
    if (!runs_as_settled_) engine_.stop();
    return true;
}

bool ProtocolLearner::search_in(const std::shared_ptr<const Variant>& game, CommandSearch& search,
                                std::size_t most_commands) {
    const EngineSpec before = engine_.spec();
    for (Quiz quiz(engine_, game); search.settle(quiz, most_commands); engine_.start_over(before)) {
        EngineSpec& spec = engine_.spec();
        const std::string title = in_quotes(spec.dialogue.perft.send);
        // Output that a ping flushed during the search may stay in the engine's buffer without a
        // ping.
        const bool may_be_buffered =
            spec.streams == Streams::pipes && !spec.dialogue.position.empty();
        if (may_be_buffered) engine_.set_timeout(quick_waiting().timeout);
        if (confirm(game, title)) return true;
        if (has_hung_ && may_be_buffered) {
            spec.streams = Streams::terminal;
            engine_.set_timeout(std::nullopt);
            engine_.stop();
            if (confirm(game, title)) return true;
        }
        // The divide command may have a fault of its own, above all at depth 1, so try without it.
        if (!std::exchange(spec.dialogue.divide, {}).send.empty() && confirm(game, title))
            return true;
    }
    return false;
}

bool ProtocolLearner::search_each_way(const std::shared_ptr<const Variant>& game,
                                      CommandSearch& search) {
    const EngineSpec before = engine_.spec();
    std::vector<std::string> positions = candidates_.positions;
    if (positions.empty() || engine_file_.find("position") != nullptr)
        positions = {given_.dialogue.position};
    const Spelling usual = before.dialect(game->name()).spelling;
    std::vector<Spelling> spellings{usual};
    if (const Spelling own = own_spelling_of(game->name(), usual);
        own != usual && usual.notation == Notation::fen && engine_file_.find("notation") == nullptr)
        spellings.push_back(own);
    for (const Spelling& spelling : spellings) {
        for (const std::string& position : positions) {
            if (!search.has_commands_left()) break;
            engine_.spec().dialogue.position = position;
            if (spelling != usual) Quiz(engine_, game).dialect().spelling = spelling;
            if (search_in(game, search, candidates_.commands.size())) return true;
            // The engine may have kept some of a position that it did not understand.
            if (positions.size() + spellings.size() > 2) engine_.start_over(before);
        }
    }
    return false;
}

void ProtocolLearner::put_own_game_first(CommandSearch& search, Variants& games) {
    const bool has_own_start = !candidates_.start_command.empty() || !candidates_.positions.empty();
    if (!has_own_start || engine_.abilities().variants || given_.plays) return;
    Quiz quiz(engine_, games.front());
    const Variants fitting = search.games_at_own_start(quiz, candidates_.start_command, catalogue_);
    if (fitting.empty()) return;
    // Of the games that fit, a usual or a wanted one is the likeliest.
    const auto name_of_game = [](const auto& game) { return game->name(); };
    const auto likely = std::ranges::find_first_of(games, fitting, {}, name_of_game, name_of_game);
    Variants ordered{likely != games.end() ? *likely : fitting.front()};
    add_games(ordered, games, games.size());
    games = ordered;
}

bool ProtocolLearner::search_commands(CommandSearch& search) {
    Variants games = likely_games();
    if (games.empty()) return false;
    if (search_in(games.front(), search, likeliest_commands)) return true;
    put_own_game_first(search, games);
    return std::ranges::any_of(games,
                               [&](const auto& game) { return search_each_way(game, search); });
}

Waiting ProtocolLearner::quick_waiting() const {
    // How long the engine took to start says how slow it is, and how busy the machine.
    Waiting waiting = first_pass_waiting;
    waiting.timeout += 3 * start_time_;
    waiting.grace_after_go += std::min(3 * start_time_, second_pass_waiting.grace_after_go);
    if (is_beside_a_protocol_) waiting.most_hangs = most_hangs_beside_a_protocol;
    return waiting;
}

Spelt ProtocolLearner::how_spelt(const Variant& variant) const {
    return std::ranges::count(candidates_.defined_games, variant.name()) != 0 ? Spelt::by_protocol
                                                                              : Spelt::by_engine;
}

bool ProtocolLearner::hangs_at_its_start() {
    try {
        std::ignore = engine_.abilities();
    } catch (const EngineFailure& failure) {
        if (failure.is_hang()) log_.add("the start", Trouble::fails_to_start, failure);
        return failure.is_hang();
    }
    return false;
}

bool ProtocolLearner::learn_counting() {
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
        const std::vector<std::string> divides = told.send.empty() ? candidates_.divides : commands;
        // The time of a program that is run for each count includes its start.
        const bool is_run_each_time = given_.dialogue.position.empty();
        const bool is_start_known = !is_run_each_time || is_beside_a_protocol_;
        CommandSearch first(commands, divides,
                            is_start_known ? quick_waiting() : second_pass_waiting, log_);
        if (search_commands(first)) return true;
        reset();
        if (is_run_each_time) return false;
        engine_.spec().streams = Streams::terminal;
        std::vector<std::string> silent = first.silent_commands();
        silent.resize(std::min(silent.size(), most_commands_waited_for));
        Waiting patient = is_beside_a_protocol_ ? quick_waiting() : second_pass_waiting;
        // In a console, `go` is no likelier than another word to start a thread.
        if (given_.protocol == console_protocol) patient.grace_after_go = patient.grace;
        CommandSearch second = first.counts_on_standard_error()
                                   ? CommandSearch(commands, divides, quick_waiting(), log_)
                                   : CommandSearch(silent, silent, patient, log_);
        if (second.has_commands_left() && search_commands(second)) return true;
    } catch (const EngineFailure& failure) {
        log_.add("the start", Trouble::fails_to_start, failure);
    }
    reset();
    return false;
}

void ProtocolLearner::learn_own_game() {
    EngineSpec& spec = engine_.spec();
    const bool is_run_each_time = spec.dialogue.position.empty();
    // A script that the user has declared as `perftree` may tell its variants apart by their FENs.
    const bool gets_every_case =
        is_run_each_time && !workload_.variants.empty() && engine_file_.find("protocol") != nullptr;
    if (engine_.abilities().variants || spec.plays || gets_every_case) return;
    log_.begin("the variant");
    game_ = own_game(engine_, catalogue_, game_, workload_.variants);
    if (workload_.variants.empty()) {
        Quiz quiz(engine_, game_);
        refuse_if_another_game(quiz);
    }
    const std::vector<std::string> same = names_of_same_game(game_->name());
    spec.plays = same;
    if (spec.chess960 || !greeting_of(spec.protocol).lines.empty()) return;
    // An engine without a greeting cannot announce Chess960, so its castling is tried.
    spec.chess960 = true;
    spec.chess960 = std::ranges::any_of(same, [&](const std::string& name) {
        return catalogue_.contains(name) && catalogue_.find(name)->rules()->chess960 &&
               castles_as_in(engine_, catalogue_, name);
    });
}

void ProtocolLearner::learn_wanted_variants() {
    Variants wanted = workload_.variants;
    for (const std::string& name :
         wanted.empty() ? catalogue_.names() : std::vector<std::string>{}) {
        if (!engine_.why_not_played(name, false)) wanted.push_back(catalogue_.find(name));
    }
    for (const auto& variant : wanted) {
        // An engine that is handed a file takes its letters from there too.
        const bool is_handed_over = variant->origin().format == DefinitionFormat::variants_ini &&
                                    engine_.abilities().takes_variant_file;
        if (is_handed_over || engine_.why_not_played(variant->name(), variant->rules()->chess960))
            continue;
        // The dialogue was confirmed in this game, and the protocol leaves no spelling to learn.
        if (how_spelt(*variant) == Spelt::by_protocol && how_spelt(*game_) == Spelt::by_protocol)
            continue;
        log_.begin("the notation of " + variant->name());
        Quiz quiz(engine_, variant);
        const Dialect before = quiz.dialect();
        const VariantReport report =
            learn_variant_spelling(quiz, engine_file_, how_spelt(*variant));
        if (report.asked == 0 || report.understood != 0) continue;
        quiz.dialect() = before;
        if (how_spelt(*variant) == Spelt::by_protocol) continue;
        quiz.dialect().advice =
            "The engine miscounted every simple test position of " + variant->name() +
            ". If the engine uses another notation for it, describe that in an engine file. If the "
            "engine means other rules by the name, the line 'variants: {" +
            variant->name() + ": false}' leaves the variant out.";
    }
}

void ProtocolLearner::learn_the_rest() {
    if (engine_file_.find("speaks_legwork") == nullptr)
        engine_.spec().speaks_legwork = is_own_name(engine_.abilities().name);
    learn_own_game();
    if (engine_.spec().speaks_legwork) return;
    log_.begin("the notation");
    Quiz quiz(engine_, game_);
    learn_option_for_all_moves(quiz);
    learn_question_time(quiz);
    learn_whether_it_plays_moves(
        quiz, engine_file_,
        candidates_.defined_games.empty() ? Spelt::by_engine : Spelt::by_protocol);
    learn_move_spelling(quiz, engine_file_, how_spelt(*game_));
    if (engine_file_.find("show") == nullptr)
        learn_show_command(quiz, candidates_.show_commands, quick_waiting().timeout);
    learn_wanted_variants();
}

void ProtocolLearner::keep_failures() {
    constexpr std::size_t most_failures_kept = 3;
    Observations& observed = engine_.spec().observed;
    const Dialogue& dialogue = engine_.spec().dialogue;
    const bool names_its_games = engine_.spec().plays || engine_.abilities().variants;
    std::set<Lines> questions;
    for (LearningFailure one : engine_.failures()) {
        if (observed.failures.size() == most_failures_kept) break;
        if (one.command != dialogue.perft.send && one.command != dialogue.divide.send) continue;
        const std::shared_ptr<const Rules>& rules = one.node.root.shared_rules();
        const auto wanted = std::ranges::find(workload_.variants, rules, &Variant::rules);
        one.variant = wanted != workload_.variants.end() ? *wanted : catalogue_.find(rules->name);
        // The crash may well have come from a wrong guess at the variant or its spelling.
        if (!names_its_games && game_ && one.variant != game_) continue;
        if (!engine_.prepare(*one.variant, one.node.root) &&
            engine_.question_text(one.command, one.node, one.depth) == one.sent &&
            questions.insert(one.sent).second) {
            observed.failures.push_back(one);
        }
    }
}

EngineSpec ProtocolLearner::finish() {
    if (runs_as_settled_) {
        engine_.set_timeout(std::nullopt);
    } else {
        engine_.start_over(settled_);
    }
    try {
        if (game_) learn_the_rest();
        keep_failures();
    } catch (const EngineFailure&) {
        // The engine no longer starts. The first case meets that again, and reports it.
    }
    return engine_.spec();
}

}  // namespace legwork::harness
