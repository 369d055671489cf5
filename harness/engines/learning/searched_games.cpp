#include "harness/engines/learning/searched_games.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "analysis/positions/features.hpp"
#include "analysis/positions/steered_play.hpp"
#include "analysis/searching/best_move_check.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t searches_of_a_quiz = 12;
constexpr std::size_t searches_of_a_short_quiz = 6;
/// A faulty engine must get through, and an engine of another game must not.
constexpr std::size_t searches_for_each_wrong_one = 4;

/// Returns positions of random games, both sides to move in turn. By FEN they are from the middle
/// of a game, where a move of the start position is seldom legal. By moves they are from its
/// opening.
std::vector<Node> search_quiz(const Generator& generator, bool by_moves) {
    constexpr int most_plies = 2000;
    const std::size_t first_ply = by_moves ? 0 : 16;
    const std::size_t last_ply = by_moves ? 24 : 60;
    const Position start = start_position(generator.rules());
    SteeredPlay play(generator, start, 1);
    std::vector<Node> nodes;
    for (int ply = 0; ply < most_plies && nodes.size() < searches_of_a_quiz; ++ply) {
        Position& position = play.next();
        const Node game{start, play.line()};
        if (ply % 3 != 0 || game.line.size() < first_ply || game.line.size() > last_ply ||
            generator.in_check(position) || !why_not_searched(generator, game).empty())
            continue;
        if (by_moves) {
            nodes.push_back(game);
        } else if (std::optional<Position> root = through_plain_fen(position)) {
            nodes.push_back({std::move(*root)});
        }
    }
    return nodes;
}

class GameFinder {
public:
    GameFinder(LearningEngine& engine, const Setting& engine_file, AttemptLog& log)
        : engine_(engine),
          spec_(engine.spec()),
          engine_file_(engine_file),
          log_(log),
          has_choice_(engine.abilities().variants.has_value()) {}

    /// How well an engine plays a game in one spelling.
    struct Fit {
        std::shared_ptr<const Variant> game;
        Spelling spelling;
        bool takes_only_games = false;
        std::size_t wrong = 0;
    };

    /// Returns the spelling with the fewest wrong moves, if they are few.
    std::optional<Fit> fit_of(const std::shared_ptr<const Variant>& game, bool by_moves) {
        log_.begin("its best moves in " + game->name());
        std::vector<Node> quiz = search_quiz(game->generator(), by_moves);
        std::optional<Fit> best;
        for (const Spelling& spelling : spellings_of(*game)) {
            Fit fit{game, spelling, by_moves};
            if (by_moves && !has_choice_ && opens_illegally(fit)) continue;
            // The first search shows how slow the engine is.
            if (!spec_.observed.search_limit && !quiz.empty())
                std::ignore = wrong_searches(fit, {quiz.back()}, 0);
            if (!spec_.observed.search_limit) continue;
            if (is_slow() && quiz.size() > searches_of_a_short_quiz)
                quiz.erase(quiz.begin() + searches_of_a_short_quiz, quiz.end());
            const std::size_t allowed =
                best ? best->wrong - 1 : quiz.size() / searches_for_each_wrong_one;
            fit.wrong = wrong_searches(fit, quiz, allowed);
            if (fit.wrong <= allowed) best = fit;
            if (best && best->wrong == 0) break;
        }
        return best;
    }

    /// Returns whether the engine's first move from its own start position is one of that game.
    bool opens_as_in(const std::shared_ptr<const Variant>& game) {
        const Generator generator = game->generator(GeneratorKind::reference);
        Position start = start_position(game->rules());
        return std::ranges::any_of(spellings_of(*game), [&](const Spelling& spelling) {
            return generator.find_move(start, opening_move({game, spelling})).has_value();
        });
    }

    /// Returns the engine's first move from its own start position, as a move of that game in
    /// legwork's spelling, or "" for none. The engine is asked only once.
    std::string opening_move(const Fit& fit) {
        if (!opening_) opening_ = search_at_own_start(fit);
        if (opening_->empty()) return "";
        Position start = start_position(fit.game->rules());
        std::vector<MoveNodes> move{{*opening_, 1}};
        fit.spelling.read_moves(fit.game->generator(GeneratorKind::reference), start, move);
        return move.at(0).move;
    }

    void adopt(const Fit& fit) {
        const std::string& name = fit.game->name();
        Dialect dialect = spec_.dialect(name);
        if (dialect.spelling != fit.spelling) {
            dialect.spelling = fit.spelling;
            spec_.variants[lower_case(name)] = dialect;
        }
        if (fit.takes_only_games)
            spec_.observed.not_checked.push_back(positions_left_out(has_choice_ ? name : ""));
    }

    [[nodiscard]] bool is_slow() const { return is_slow_searcher(engine_); }
    /// Returns whether the engine has neither played nor given up in any search so far.
    [[nodiscard]] bool never_answers() const {
        return has_hung_ && !spec_.observed.search_limit && !has_timed_anew_;
    }

    /// Writes the median time of the searches into the spec, unless the engine file states a time.
    void note_search_time() {
        constexpr double steps_of_a_second = 100;
        if (spec_.search_seconds || search_times_.empty()) return;
        std::ranges::sort(search_times_);
        const double median = search_times_[(search_times_.size() - 1) / 2];
        spec_.search_seconds = std::ceil(median * steps_of_a_second) / steps_of_a_second;
    }

    void log_trouble() { log_.add("its best moves", first_trouble_); }

private:
    /// Returns the given spelling, and then those that engines of any protocol use for the game.
    std::vector<Spelling> spellings_of(const Variant& game) const {
        const Spelling given = spec_.dialect(game.name()).spelling;
        std::vector<Spelling> spellings{given};
        const bool is_defined =
            std::ranges::count(candidates_for(spec_.protocol).defined_games, game.name()) != 0;
        if (is_defined || given.notation != Notation::fen ||
            engine_file_.find("variants") != nullptr)
            return spellings;
        const auto add = [&](const Spelling& spelling) {
            if (std::ranges::count(spellings, spelling) == 0) spellings.push_back(spelling);
        };
        for (const std::string& protocol : protocol_names()) {
            EngineSpec foreign = spec_;
            foreign.protocol = protocol;
            Spelling other = given;
            other.letters = usual_spec(foreign).dialect(game.name()).spelling.letters;
            if (engine_file_.find("letters") == nullptr) add(other);
        }
        if (engine_file_.find("notation") == nullptr) add(own_spelling_of(game.name(), given));
        // Only on ten ranks do engines disagree about the first.
        if (game.rules()->board.ranks != 10 || engine_file_.find("first_rank") != nullptr)
            return spellings;
        for (Spelling other : std::vector(spellings)) {
            other.first_rank =
                given.first_rank == FirstRank::one ? FirstRank::zero : FirstRank::one;
            add(other);
        }
        return spellings;
    }

    bool opens_illegally(const Fit& fit) {
        const std::string move = opening_move(fit);
        Position start = start_position(fit.game->rules());
        return !move.empty() &&
               !fit.game->generator(GeneratorKind::reference).find_move(start, move);
    }

    /// Returns the move of a fresh process as the engine spells it, or "" after a failure.
    std::string search_at_own_start(Fit fit) {
        if (never_answers()) return "";
        const auto before = std::pair(spec_.variants, spec_.observed.not_checked);
        fit.takes_only_games = true;
        adopt(fit);
        engine_.stop();
        std::string move;
        try {
            const Position start = start_position(fit.game->rules());
            if (!engine_.prepare(*fit.game, start)) {
                std::ignore = quick_move({start});  // which may name no square of this board
                move = engine_.latest_search().move;
            }
        } catch (const NoCount&) {
            // The engine's own start then stays unknown.
        }
        std::tie(spec_.variants, spec_.observed.not_checked) = before;
        return move;
    }

    /// An engine that crashes only in its second game does play, and the run reports the crash.
    std::string quick_move(const Node& node) {
        try {
            return engine_.best_move(node, Search::quick);
        } catch (const EngineFailure& failure) {
            if (!failure.is_crash() || engine_.latest_search().was_first) throw;
        }
        return engine_.best_move(node, Search::quick);
    }

    std::string timed_move(const Generator& generator, const Node& node) {
        try {
            std::string move = quick_move(node);
            search_times_.push_back(engine_.latest_search().time.count());
            // A race in the engine must not pass for not reading the FEN.
            Position position = node.position(generator);
            return is_slow() || generator.find_move(position, move) ? move : quick_move(node);
        } catch (const EngineFailure& failure) {
            // The search that was timed may have been only a look into an opening book.
            if (!failure.is_hang() || !spec_.observed.search_limit || is_slow() ||
                std::exchange(has_timed_anew_, true))
                throw;
        }
        spec_.observed.search_limit.reset();
        search_times_.clear();
        return timed_move(generator, node);
    }

    /// The count stops above `at_most`.
    std::size_t wrong_searches(const Fit& fit, const std::vector<Node>& quiz, std::size_t at_most) {
        const auto before = std::pair(spec_.variants, spec_.observed.not_checked);
        adopt(fit);
        const Generator generator = fit.game->generator(GeneratorKind::reference);
        std::size_t wrong = 0;
        std::size_t right = 0;
        for (auto node = quiz.begin(); node != quiz.end() && wrong <= at_most; ++node) {
            if (never_answers()) break;
            Lines trouble;
            try {
                if (engine_.prepare(*fit.game, node->root)) continue;
                const std::string move = timed_move(generator, *node);
                Position position = node->position(generator);
                if (generator.find_move(position, move)) {
                    ++right;
                    continue;
                }
                trouble = engine_.transcript();
                // The engine may resign in a random game, which counts neither way.
                wrong += move.empty() && right != 0 ? 0 : 1;
            } catch (const EngineFailure& failure) {
                has_hung_ = has_hung_ || failure.is_hang();
                trouble = failure.transcript_with_cause();
                wrong += right == 0 ? at_most + 1 : 1;
            } catch (const CannotAsk&) {
                continue;
            }
            if (first_trouble_.empty()) first_trouble_ = trouble;
        }
        std::tie(spec_.variants, spec_.observed.not_checked) = before;
        // A FEN of another game may have upset the engine.
        if (wrong != 0 && (!fit.takes_only_games || quiz.size() > 1)) engine_.stop();
        return 2 * right > quiz.size() ? wrong : at_most + 1;
    }

    LearningEngine& engine_;
    EngineSpec& spec_;
    const Setting& engine_file_;
    AttemptLog& log_;
    bool has_choice_;  // of variants
    Lines first_trouble_;
    std::optional<std::string> opening_;  // as the engine spelt it
    bool has_hung_ = false;
    bool has_timed_anew_ = false;
    std::vector<double> search_times_;  // in seconds, of the searches that ended
};

/// For an engine that names its variants. One that it plays in no spelling is left out.
bool learn_offered_games(GameFinder& finder, LearningEngine& engine, Variants games) {
    const Catalogue catalogue;
    for (const std::string& name : games.empty() ? catalogue.names() : std::vector<std::string>{}) {
        if (!engine.why_not_played(name, false)) games.push_back(catalogue.find(name));
    }
    bool plays_any = false;
    for (const auto& game : games) {
        if (engine.why_not_played(game->name(), game->rules()->chess960)) continue;
        std::optional<GameFinder::Fit> fit = finder.fit_of(game, false);
        if (!fit) fit = finder.fit_of(game, true);
        if (fit) {
            finder.adopt(*fit);
            plays_any = true;
        } else {
            engine.spec().variants[lower_case(game->name())].name.reset();
            engine.spec().observed.not_checked.push_back(
                game->name() + ", since too few test searches ended in time with a legal move");
        }
    }
    return plays_any;
}

/// Returns the first of the games with the fewest wrong moves. Any FEN that the engine reads counts
/// for more than games by moves.
std::optional<GameFinder::Fit> best_fit(GameFinder& finder, const Variants& games) {
    std::optional<GameFinder::Fit> best;
    for (const bool by_moves : {false, true}) {
        for (const auto& game : games) {
            // A slow engine is not tried in further games if it opens as in the first.
            if (game != games.front() && finder.is_slow() &&
                (best || finder.opens_as_in(games.front())))
                break;
            const std::optional<GameFinder::Fit> fit = finder.fit_of(game, by_moves);
            if (fit && (!best || fit->wrong < best->wrong)) best = fit;
            if (best && best->wrong == 0) break;
        }
        if (best) break;
    }
    return best;
}

/// Returns the game on the board of `assumed` that the engine plays from its own start position, if
/// its first move is illegal in `assumed`.
std::optional<GameFinder::Fit> fit_of_another_start(GameFinder& finder,
                                                    const GameFinder::Fit& assumed) {
    for (const auto& rival :
         rivals_that_open_with(Catalogue(), *assumed.game, finder.opening_move(assumed))) {
        // Only games by moves tell the start positions apart.
        const std::optional<GameFinder::Fit> by_moves = finder.fit_of(rival, true);
        if (by_moves && by_moves->wrong == 0)
            return finder.fit_of(rival, false).value_or(*by_moves);
    }
    return std::nullopt;
}

/// Returns the game that the engine plays without a wrong move, of those on other boards.
std::optional<GameFinder::Fit> fit_on_another_board(GameFinder& finder, const Variants& likely) {
    const Catalogue catalogue;
    Variants games;
    for (const std::string& name : catalogue.names()) {
        const auto game = catalogue.find(name);
        // On the board of a likely game, a faulty engine may pass for one of another game.
        const auto has_its_board = [&](const auto& other) { return have_one_size(*game, *other); };
        if (std::ranges::none_of(likely, has_its_board) && finder.opens_as_in(game))
            games.push_back(game);
    }
    const std::optional<GameFinder::Fit> fit = best_fit(finder, games);
    // Among so many games, one with a wrong move may fit by chance.
    return fit && fit->wrong == 0 ? fit : std::nullopt;
}

}  // namespace

bool learn_searched_games(LearningEngine& engine, const Setting& engine_file,
                          const Variants& likely, const Variants& wanted, AttemptLog& log) {
    GameFinder finder(engine, engine_file, log);
    if (engine.abilities().variants || engine.spec().plays) {
        const bool plays_any = learn_offered_games(finder, engine, wanted);
        plays_any ? finder.note_search_time() : finder.log_trouble();
        return plays_any;
    }
    // A best move tells few games of one board apart, so the one that the user names comes first.
    Variants games = likely;
    std::stable_partition(games.begin(), games.end(), [&](const auto& game) {
        return wanted.size() == 1 && game->name() == wanted.front()->name();
    });
    std::optional<GameFinder::Fit> fit = best_fit(finder, games);
    if (!games.empty() && !finder.never_answers() && !finder.is_slow()) {
        const GameFinder::Fit assumed = fit.value_or(
            GameFinder::Fit{games.front(), engine.spec().dialect(games.front()->name()).spelling});
        if (const auto other = fit_of_another_start(finder, assumed)) fit = other;
        if (!fit) fit = fit_on_another_board(finder, likely);
    }
    if (!fit) {
        finder.log_trouble();
        return false;
    }
    finder.adopt(*fit);
    finder.note_search_time();
    engine.spec().plays = names_of_same_game(fit->game->name());
    return true;
}

}  // namespace legwork::harness
