#include <gtest/gtest.h>

#include "engine/tests/dotted_settings.hpp"
#include "engine/tests/generator_checks.hpp"
#include "engine/tests/random_pieces.hpp"
#include "engine/tests/seeded_property.hpp"

namespace legwork {
namespace {

std::string random_stones_start(Dice& dice, int files, int ranks) {
    const int sparseness = dice.number({2, 4, 12});
    std::vector<std::string> rows(ranks);
    for (std::string& row : rows) {
        int gap = 0;
        for (int file = 0; file < files; ++file) {
            if (!dice.one_in(sparseness)) {
                ++gap;
                continue;
            }
            row += (gap != 0 ? std::to_string(gap) : "") + dice.text({"P", "P", "p", "p", "*"});
            gap = 0;
        }
        if (gap != 0) row += std::to_string(gap);
    }
    return joined(rows, "/");
}

/// Draws a game in which nothing captures, on a board of any bitboard width.
std::string random_stones_game(std::mt19937& random) {
    Dice dice(random);
    const int files = dice.number({2, 3, 4, 5, 7, 8, 9, 14});
    const int ranks = dice.number({3, 4, 5, 8, 10});
    std::string items =
        "board=" + std::to_string(files) + 'x' + std::to_string(ranks) + "; duplicates=merge;";
    std::string hand;
    if (dice.one_in(3)) {
        items += "pieces.p.betza=" + dice.text({"mK", "mN", "mQ", "mR", "mfB", "mBmD"}) +
                 "; walls.rule=" + dice.text({"origin", "shot", "anywhere"}) + ';' +
                 dice.text({"", "walls.zone=2..-1;"});
    } else {
        items += "pieces.p.betza=" + dice.text({"", "", "mDmNmA", "mW", "mR"}) + ';';
        items += dice.text({"drops.endless=p;", "drops=true;", "drops.zone=2..-1;"});
        hand = dice.text({"[Ppp]", "[PPPPPPpppppp]"});
        items += dice.text({"", "placing.rule=beside_friend;", "placing.rule=apart_from_enemy;",
                            "placing.rule=falling;", "placing.rule=enclosing;",
                            "placing.rule=enclosing; placing.opening=a2 b2;"});
        items += dice.text(
            {"", "flipping=enclosed;", "flipping=adjacent;", "flipping=adjacent_supported;"});
        items += dice.text({"", "passing=when_stuck;", "passing=always;"});
    }
    items += dice.text({"", "", "full_board_ends=true;", "full_board_ends.reach=2;"});
    items += dice.text({"", "", "extinction.pieces=p;", "extinction.pieces=p; extinction.at=2;",
                        "goal.pieces=p; goal.zone=-1; goal.count=2;", "connection.row=3;",
                        "connection.row=4; connection.diagonal=false;"});
    return items + "start=" + random_stones_start(dice, files, ranks) + hand + " w;";
}

TEST(Stones, CountAsTheReferenceGeneratorDoesInRandomGames) {
    constexpr Count most_nodes_before_the_last_ply = 300;
    constexpr int deepest = 6;
    for_seeds(60, [](std::uint32_t seed) {
        std::mt19937 random(seed);
        const std::string items = random_stones_game(random);
        const std::shared_ptr<const Rules> rules = compile_rules("random", dotted_settings(items));
        const Generator native(rules);
        if (native.counting().method != CountingMethod::stones) return false;
        const Generator portable(rules, GeneratorKind::fast, InstructionSet::portable);
        const Generator reference(rules, GeneratorKind::reference);
        Position position = start_position(rules);
        for (MoveList moves; !(moves = reference.legal_moves(position)).empty() &&
                             position.turn().move_number < 30;) {
            Count nodes = moves.size();
            const bool is_tested = random() % 6 == 0;
            for (int depth = 2;
                 is_tested && depth <= deepest && nodes <= most_nodes_before_the_last_ply;
                 ++depth) {
                nodes = perft(reference, position, depth);
                for (const Generator* fast : {&native, &portable}) {
                    EXPECT_EQ(to_string(perft(*fast, position, depth)), to_string(nodes))
                        << items << '\n'
                        << write_fen(position) << ", depth " << depth;
                }
            }
            reference.play(position, moves[random() % moves.size()]);
        }
        return true;
    });
}

TEST(Stones, LeaveAPositionWithSeveralTypesOfOneSideToAnotherMethod) {
    const Generator game(compile_rules(
        "test",
        dotted_settings("board=3x3; start=2b/3/A2 w; pieces.a.betza=mW; pieces.b.betza=mF;")));
    ASSERT_EQ(game.counting().method, CountingMethod::stones);
    // White has a1a2, a1b1 and c1b2, and only the last takes b2 from Black.
    EXPECT_EQ(to_string(perft(game, read_fen(game.rules(), "2b/3/A1B w"), 2)), "2");
}

TEST(Stones, GiveUpACountThatTheFirstMovesMadeLookSmall) {
    // White's first drop is forced, and so would be Black's. After it, stones fall in 26 files.
    const Generator game(compile_rules(
        "test", dotted_settings("board=26x8; start=26/26/26/26/26/26/26/26[] w; pieces.p.betza=;"
                                "drops.endless=p; placing.rule=falling; placing.opening.white=a1;"
                                "placing.opening.black=a1;")));
    Position start = start_position(game.rules());
    EXPECT_FALSE(game.lend_subtree_counter()->count(start, 8));
    EXPECT_EQ(to_string(perft(game, start, 7)), "308915776");  // 26^6
}

}  // namespace
}  // namespace legwork
