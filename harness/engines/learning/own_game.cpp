#include "harness/engines/learning/own_game.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/features.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "analysis/suite/planned_case.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

constexpr Count most_nodes_of_a_small_case = 10'000;
constexpr std::size_t distinguishing_cases = 6;
constexpr int distinguishing_depth = 2;

/// Asks the engine cases under the rules of several variants, which share many cases and counts.
class CaseQuiz {
public:
    explicit CaseQuiz(LearningEngine& engine) : engine_(engine) {}

    /// Returns the share of the first cases in which the engine has the total that `rules` give, or
    /// nothing if the engine has failed or cannot list the moves of a position.
    std::optional<double> share_right(const std::shared_ptr<const Variant>& rules,
                                      const std::vector<PlannedCase>& cases, std::size_t most_cases,
                                      bool stops_if_wrong = false) {
        Quiz quiz(engine_, rules);
        double asked = 0;
        double right = 0;
        for (std::size_t i = 0; i < std::min(most_cases, cases.size()); ++i) {
            const std::vector<Expectation> small =
                expectations(*cases[i].test, {most_nodes_of_a_small_case, engine_.max_depth()});
            if (small.empty() || small.back().depth == 0) continue;
            try {
                const Position position = PlannedCase(*cases[i].test, rules).position();
                if (!quiz.prepare(position) || small.front().nodes == 0) continue;
                const int depth = small.back().depth;
                const Count known = quiz.known_answer({position}, depth).total;
                const std::optional<Count> total = total_in(quiz, position, depth, known);
                if (!total && (quiz.has_failed() || engine_.max_depth() == 1)) return {};
                ++asked;
                right += total == known ? 1 : 0;
                if (stops_if_wrong && right != asked) break;
            } catch (const InputError&) {
                // Those rules cannot hold the position.
            }
        }
        return asked == 0 ? 0 : right / asked;
    }

private:
    /// Returns the engine's total, and asks only for a position that is new.
    std::optional<Count> total_in(Quiz& quiz, const Position& position, int depth, Count known) {
        const std::string fen = write_fen(position) + '\n' + engine_.text_of(position);
        const auto earlier = totals_.find({fen, depth});
        // An engine without perft shows only the moves that it is offered, and these rules may
        // offer more.
        if (earlier != totals_.end() && (engine_.max_depth() > 1 || earlier->second >= known))
            return earlier->second;
        const std::optional<Divide> answer = quiz.answer({position}, depth, known);
        if (!answer) return std::nullopt;
        return totals_[{fen, depth}] = answer->total;
    }

    LearningEngine& engine_;
    /// The key is the position, as legwork and as the engine write it, and the depth.
    std::map<std::pair<std::string, int>, Count> totals_;
};

bool has_same_array(const Variant& one, const Variant& other) {
    const auto placement = [](const Variant& variant) {
        const std::string& fen = variant.rules()->start_fen;
        return fen.substr(0, fen.find_first_of("[ "));
    };
    return placement(one) == placement(other);
}

bool has_a_further_rule(const Variant& variant, const Variant& than) {
    return std::ranges::any_of(variant.rules()->keys,
                               [&](const std::string& key) { return !than.rules()->uses(key); });
}

/// Returns the variants that the engine's own start position fits, if it does not fit `assumed`.
Variants games_of_another_start(LearningEngine& engine, const Catalogue& catalogue,
                                const Variant& assumed, Count usual_count) {
    Dialogue& dialogue = engine.spec().dialogue;
    const std::string own_start = candidates_for(engine.spec().protocol).start_with_moves();
    const Position start = start_position(assumed.rules());
    if (own_start.empty() || has_field(dialogue.perft.send, "fen") ||
        engine.prepare(assumed, start))
        return {};
    const std::string position = std::exchange(dialogue.position, own_start);
    Variants games;
    try {
        if (engine.max_depth() == 1) {
            games = rivals_by_opening(catalogue, assumed, [&](const Node& opening) {
                return engine.shallow_best_move(opening);
            });
        } else if (const Count count = engine.total({start}, distinguishing_depth).value().total;
                   count != usual_count) {
            games = games_with_start_count(catalogue, distinguishing_depth, {count});
        }
    } catch (const NoCount&) {
        // The engine's own start then stays unknown.
    }
    dialogue.position = position;
    return games;
}

/// Returns whether the engine gives the position's piece a short move that it lacks. A long one may
/// come from a bug at the edge of the board.
bool has_foreign_step(Quiz& quiz, Position position) {
    constexpr int longest_step = 2;
    const std::optional<Divide> answer = quiz.answer({position}, 1);
    return answer && std::ranges::any_of(answer->moves, [&](const MoveNodes& entry) {
               const std::vector<Square> squares = squares_named(position, entry.move);
               if (squares.size() != 2 || quiz.generator().find_move(position, entry.move))
                   return false;
               const Piece piece = position.at(squares[0]);
               const Offset step = position.board().offset(squares[0], squares[1]);
               return piece.is_piece() && piece.colour() == position.side() &&
                      !position.rules().royals[piece.colour()].contains(piece) &&
                      std::max(std::abs(step.files), std::abs(step.ranks)) <= longest_step;
           });
}

}  // namespace

bool have_one_size(const Variant& one, const Variant& other) {
    const Board& first = one.rules()->board;
    const Board& second = other.rules()->board;
    return first.files == second.files && first.ranks == second.ranks;
}

Variants games_with_start_count(const Catalogue& catalogue, int depth,
                                const std::set<Count>& counts) {
    std::multimap<Count, std::shared_ptr<const Variant>, std::greater<>> by_count;
    for (const Suite& suite : built_in_suites(catalogue.names(), WhichCases::first_few)) {
        for (const Case& test : suite.cases) {
            const auto count = std::ranges::find(test.perft, depth, &ExpectedCount::depth);
            if (count == test.perft.end() || !counts.contains(count->nodes)) continue;
            const auto game = catalogue.find(test.variant);
            if (write_fen(PlannedCase(test, game).position()) ==
                write_fen(start_position(game->rules(), {test.chess960})))
                by_count.emplace(count->nodes, game);
        }
    }
    Variants games;
    for (const auto& [count, game] : by_count) {
        if (std::ranges::count(games, game) == 0) games.push_back(game);
    }
    return games;
}

bool can_open_with(const Variant& variant, const Lines& moves) {
    return Node{start_position(variant.rules())}.extend(variant.generator(GeneratorKind::reference),
                                                        moves);
}

Variants rivals_by_opening(const Catalogue& catalogue, const Variant& assumed,
                           const std::function<std::string(const Node&)>& move_after) {
    // One move may be legal in both games by chance, as h2h3 is in chess and racing kings.
    constexpr std::size_t most_plies = 3;
    const Generator generator = assumed.generator(GeneratorKind::reference);
    Node opening{start_position(assumed.rules())};
    Lines moves;
    do {
        if (moves.size() == most_plies || moves.emplace_back(move_after(opening)).empty())
            return {};
    } while (opening.extend(generator, {moves.back()}));
    Variants rivals;
    for (const std::string& name : catalogue.names()) {
        const auto game = catalogue.find(name);
        if (game->rules()->board == assumed.rules()->board && can_open_with(*game, moves))
            rivals.push_back(game);
    }
    return rivals;
}

std::shared_ptr<const Variant> own_game(LearningEngine& engine, const Catalogue& catalogue,
                                        const std::shared_ptr<const Variant>& assumed,
                                        const Variants& wanted) {
    if (assumed->origin().format != DefinitionFormat::built_in) return assumed;
    const std::vector<PlannedCase> usual_cases =
        built_in_cases(catalogue, {assumed->name()}, WhichCases::first_few);
    CaseQuiz quiz(engine);
    double best_share = quiz.share_right(assumed, usual_cases, distinguishing_cases).value_or(1);
    if (best_share == 1) return assumed;

    // A rival's own cases may miss a bug, so with the same start it must explain these counts too.
    // Most rivals fail where the assumed game does, so that case is asked first.
    const auto wrong = std::ranges::find_if(usual_cases, [&](const PlannedCase& planned) {
        return quiz.share_right(assumed, {planned}, 1) == 0;
    });
    const auto explains_the_counts = [&](const std::shared_ptr<const Variant>& game) {
        return (wrong == usual_cases.end() || quiz.share_right(game, {*wrong}, 1) != 0) &&
               quiz.share_right(game, usual_cases, distinguishing_cases, true) == 1;
    };
    const auto share_in_own_cases = [&](const std::shared_ptr<const Variant>& game,
                                        bool stops_if_wrong = false) {
        // At depth 1 a bug can look like another game in a few positions, but not in all.
        const std::vector<PlannedCase> cases = built_in_cases(catalogue, {game->name()});
        return quiz
            .share_right(game, cases, engine.max_depth() == 1 ? cases.size() : distinguishing_cases,
                         stops_if_wrong)
            .value_or(0);
    };
    std::shared_ptr<const Variant> best = assumed;
    const Count usual_count = perft(assumed->generator(GeneratorKind::reference),
                                    start_position(assumed->rules()), distinguishing_depth);
    const Variants others = games_of_another_start(engine, catalogue, *assumed, usual_count);
    for (const auto& rival :
         others.empty() ? games_with_start_count(catalogue, distinguishing_depth, {usual_count})
                        : others) {
        if (has_same_array(*rival, *assumed)) {
            if (has_a_further_rule(*rival, *assumed) && explains_the_counts(rival) &&
                share_in_own_cases(rival, true) == 1)
                return rival;
        } else if (!others.empty()) {
            const double share = share_in_own_cases(rival);
            if (share > best_share) best = rival;
            best_share = std::max(share, best_share);
        }
    }
    if (best != assumed) return best;

    // The user asks for one variant, and the engine is not right in the usual variant.
    const std::vector<std::string> same = names_of_same_game(assumed->name());
    if (wanted.size() != 1 || std::ranges::count(same, wanted[0]->name()) != 0 ||
        wanted[0]->rules()->board != assumed->rules()->board) {
        return assumed;
    }
    const bool is_built_in = wanted[0]->origin().format == DefinitionFormat::built_in;
    const bool fits =
        is_built_in ? share_in_own_cases(wanted[0]) > best_share : explains_the_counts(wanted[0]);
    return fits ? wanted[0] : assumed;
}

void refuse_if_another_game(Quiz& quiz) {
    constexpr std::size_t fewest_foreign_pieces = 3;
    constexpr int positions_for_a_piece = 3;
    const Rules& rules = *quiz.variant().rules();
    if (quiz.ask({start_position(quiz.variant().rules())}, 1) >= Grade::total_right) return;
    std::set<std::string> foreign;
    // By other rules, some of the positions have a king that can be taken.
    for (const PlainPosition& plain : plain_positions(quiz.generator(), positions_for_a_piece, 1)) {
        if (plain.piece && has_foreign_step(quiz, plain.position))
            foreign.insert(rules.types[*plain.piece].sides[white].name);
    }
    if (foreign.size() < fewest_foreign_pieces) return;
    const std::string& name = quiz.variant().name();
    throw InputError("the engine seems to play a game that legwork does not know, since its " +
                     joined({foreign.begin(), foreign.end()}, ", ") + " do not move as in " + name +
                     ". Define the game, and give --load FILE. If the engine is meant to play " +
                     name + ", give --variant " + name);
}

bool castles_as_in(LearningEngine& engine, const Catalogue& catalogue, const std::string& variant) {
    constexpr int most_positions = 12;
    Quiz quiz(engine, catalogue.find(variant));
    int asked = 0;
    int right = 0;
    for (const PlannedCase& planned : built_in_cases(catalogue, {variant})) {
        Position position = planned.position();
        // Even an engine without Chess960 castles with a king that is on its usual square.
        const Position start = start_position(position.shared_rules());
        const auto is_unusual_castling = [&](const Move& move) {
            return move.kind == MoveKind::castling && start.at(move.from) != move.piece;
        };
        if (is_unreachable(planned) ||
            std::ranges::none_of(quiz.generator().legal_moves(position), is_unusual_castling))
            continue;
        right += quiz.ask({position}, 1) == Grade::right ? 1 : 0;
        if (++asked == most_positions) break;
    }
    return 2 * right > asked;
}

}  // namespace legwork::harness
