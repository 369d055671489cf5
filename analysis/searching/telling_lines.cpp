// Series in which a search shows whether the engine has played the moves that it was sent.

#include <algorithm>
#include <map>
#include <tuple>

#include "analysis/positions/exploration.hpp"
#include "analysis/positions/shrink.hpp"
#include "analysis/positions/steered_play.hpp"
#include "analysis/searching/appraiser.hpp"
#include "analysis/searching/position_builder.hpp"
#include "analysis/searching/search_series.hpp"

namespace legwork {
namespace {

/// Returns the position after a special move as a careless engine has it: the pieces that the move
/// takes or moves on other squares than its own two are still there, and a promotion is to the
/// choice that is worth most. Returns nothing if that is the right position.
std::optional<Position> carelessly_played(const Generator& generator, const Appraiser& appraiser,
                                          Position before, const Move& move) {
    const auto after = [&](const Move& played) {
        Position position = before;
        generator.play(position, played);
        return position;
    };
    Position position = after(move);
    bool differs = false;
    for (const Move& other : move.promotes ? generator.legal_moves(before) : MoveList{}) {
        if (other.from != move.from || other.to != move.to) continue;
        Position chosen = after(other);
        if (appraiser.balance(chosen) >= appraiser.balance(position)) continue;
        position = std::move(chosen);
        differs = true;
    }
    for (const Square square : all_pieces(before) | all_pieces(position)) {
        if (square == move.from || square == move.to || position.at(square) == before.at(square))
            continue;
        position.put(square, before.at(square));
        differs = true;
    }
    return differs ? std::optional(std::move(position)) : std::nullopt;
}

/// Returns how many legal moves at the end of the line an engine has too, if it has played the
/// first move carelessly.
std::optional<int> moves_in_common(const Generator& generator, const Appraiser& appraiser,
                                   const Node& node, Position& end) {
    const MoveList right = generator.legal_moves(end);
    std::optional<Position> wrong =
        carelessly_played(generator, appraiser, node.root, node.line.front());
    if (right.empty() || !wrong || king_can_be_taken(generator, *wrong)) return std::nullopt;
    const auto spelt_like = [](const Move& move) {
        return
            [&move](const Move& other) { return other.from == move.from && other.to == move.to; };
    };
    MoveList moves = generator.legal_moves(*wrong);
    if (node.line.size() > 1) {
        const auto reply = std::ranges::find_if(moves, spelt_like(node.line.back()));
        if (reply == moves.end()) return std::nullopt;
        generator.play(*wrong, *reply);
        moves = generator.legal_moves(*wrong);
    }
    return std::ranges::count_if(
        right, [&](const Move& move) { return std::ranges::any_of(moves, spelt_like(move)); });
}

}  // namespace

void ask_after_special_moves(Questioner& questioner) {
    constexpr int sketches = 1500;
    constexpr int steps = 800;
    constexpr double work_of_a_line = 15;
    const Generator& generator = questioner.generator();
    const Appraiser appraiser(generator);
    Sketcher& sketcher = questioner.sketcher();
    // By kind, the piece that arrives, and the side of castling.
    std::map<std::tuple<MoveKind, int, bool>, std::vector<Node>> sorts;
    Exploration exploration(generator, questioner.start(), questioner.seed());
    for (int step = 0; step < sketches; ++step) {
        const ExploredPosition* found = exploration.step();
        const std::optional<Position> root =
            found != nullptr ? through_plain_fen(found->sketch.position(generator)) : std::nullopt;
        if (!root) continue;
        Position position = *root;
        for (const Move& move : generator.legal_moves(position)) {
            if ((move.is_plain() && !move.promotes) ||
                !carelessly_played(generator, appraiser, position, move))
                continue;
            sorts[{move.kind, move.arrives.index(), move.partner < move.from}].push_back(
                {position, {move}});
        }
    }
    const auto distance = [&](const Node& node, Position& end, int /*at_most*/) {
        return moves_in_common(generator, appraiser, node, end);
    };
    for (auto sort = sorts.begin(); !sorts.empty() && questioner.wants_more();) {
        Node node = sketcher.any_of(sort->second);
        if (++sort == sorts.end()) sort = sorts.begin();
        Position position = node.position(generator);
        // A reply that gives check leaves the fewest moves.
        MoveList replies = generator.legal_moves(position);
        sketcher.shuffle(replies);
        std::stable_partition(replies.begin(), replies.end(), [&](const Move& reply) {
            return std::ranges::count(move_features(generator, position, reply), Feature::check) !=
                   0;
        });
        if (!replies.empty() && (!node.line.front().promotes || sketcher.below(2) == 0))
            node.line.push_back(replies.front());
        questioner.spend(work_of_a_line);
        if (auto built = built_towards(generator, sketcher, std::move(node), distance, steps))
            questioner.ask(std::move(*built), 1);
    }
}

void ask_telling_moments(Questioner& questioner) {
    constexpr std::size_t few_moves = 2;
    // Some games have neither, and any position shows whether the engine has followed the game.
    constexpr int most_plies_between_questions = 60;
    const Generator& generator = questioner.generator();
    const Appraiser appraiser(generator);
    SteeredPlay play(generator, questioner.start(), questioner.seed());
    for (int plies = 0; questioner.wants_more(); ++plies) {
        Position& position = play.next();
        const std::size_t moves = generator.legal_moves(position).size();
        const auto is_tempting = [&](const RefusedMove& refused) {
            return appraiser.rivals_of(position, refused.move, 0) == 0;
        };
        if (moves == 0 || (moves > few_moves && plies < most_plies_between_questions &&
                           std::ranges::none_of(generator.refused_moves(position), is_tempting)))
            continue;
        questioner.ask({questioner.start(), play.line()}, 1);
        plies = 0;
    }
}

}  // namespace legwork
