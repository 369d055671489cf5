#include <gtest/gtest.h>

#include <algorithm>

#include "engine/perft/position_key.hpp"
#include "engine/perft/work_split.hpp"
#include "engine/referee/counter.hpp"
#include "engine/tests/dotted_settings.hpp"
#include "legwork/duplicates.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

// The counts of chess are Stockfish's.
constexpr const char* kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
constexpr const char* with_hero = "pieces.h.betza=WDafmpafWmpafafW;";

Generator chess_with(const std::string& changes = "") {
    return Generator(compile_rules("test", dotted_settings(std::string(dotted_chess) + changes)));
}

std::string nodes_of(const Generator& generator, const char* fen, int depth,
                     const PerftOptions& options = {}) {
    return to_string(perft(generator, read_fen(generator.rules(), fen), depth, options));
}

std::vector<Duplicate> duplicates_in(const std::string& changes, const char* fen, int depth) {
    const Generator generator = chess_with(with_hero + changes);
    return find_duplicates(generator, read_fen(generator.rules(), fen), depth);
}

TEST(Perft, CountsTheSameOnThreadsAndWithAHashOfAnySize) {
    const Generator chess = chess_with();
    EXPECT_EQ(nodes_of(chess, kiwipete, 0), "1");
    EXPECT_EQ(nodes_of(chess, kiwipete, 4), "4085603");
    EXPECT_EQ(nodes_of(chess, kiwipete, 4, {.threads = 5}), "4085603");
    for (const std::size_t megabytes : {0, 1}) {
        const PerftOptions options{3, make_count_table(megabytes)};
        EXPECT_EQ(nodes_of(chess, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, options),
                  "11030083");
    }
}

TEST(Perft, IsExactPast64BitsAndRefusesToPass128) {
    // Each side has one king in a corner of its own 2x2 room, and so always three moves.
    const Generator rooms = chess_with("pieces.k.confined_to=a1..b2;");
    const char* kings = "k7/8/8/8/8/8/8/K7 w - - 0 1";
    const PerftOptions options{1, make_count_table(1)};
    EXPECT_EQ(nodes_of(rooms, kings, 50, options), "717897987691852588770249");  // 3^50
    EXPECT_THROW((void)nodes_of(rooms, kings, 81, options), InputError);
}

TEST(Perft, StopsWhenAskedAndRefusesAPositionOfOtherRules) {
    const Generator chess = chess_with();
    const std::atomic<bool> stop = true;
    EXPECT_THROW((void)nodes_of(chess, kiwipete, 9, {.threads = 2, .stop = &stop}), Interrupted);
    EXPECT_THROW((void)perft(chess, start_position(chess_with().rules()), 1), InputError);
}

TEST(Perft, FallsBackOnTheReferenceGeneratorPast256Squares) {
    const Generator wide = chess_with("board=26x10; start=k25/26/26/26/26/26/26/26/26/K24R w;");
    EXPECT_EQ(wide.kind(), GeneratorKind::reference);
    EXPECT_EQ(to_string(perft(wide, start_position(wide.rules()), 1)), "36");  // 3 + 24 + 9
}

TEST(PositionKey, TellsApartEveryPartOfTheState) {
    const Generator game = chess_with(
        "drops=true; check_count=true; passing=always; gating=true; protected_pieces.pieces=q;");
    std::vector<PositionKey> keys;
    for (const char* rest :
         {"[] w K - 3+3", "[] b K - 3+3", "[] w - - 3+3", "[] w K d6 3+3", "[] w K - 2+3",
          "[] w K - 3+2", "[N] w K - 3+3", "[NN] w K - 3+3", "[n] w K - 3+3",
          "[] w K - 3+3 {passes=1}", "[] w K - 3+3 {moved=a2}", "[] w K - 3+3 {prize=d5}",
          "[] w K - 3+3 {prize=e5}", "[] w K - 3+3 {gates=e1}", "[] w K - 3+3 {gates=h1}"}) {
        const Position position =
            read_fen(game.rules(), std::string("4k3/8/8/3pP3/8/8/P7/4K2R") + rest);
        for (const int depth : {2, 3})
            keys.push_back(whole_key(placement_key(position), position, depth, true));
    }
    std::sort(keys.begin(), keys.end());
    EXPECT_EQ(std::adjacent_find(keys.begin(), keys.end()), keys.end());
}

TEST(WorkSplit, Feeds64ThreadsFromAPositionWithOneMove) {
    const Generator chess = chess_with();
    Position root =
        read_fen(chess.rules(), "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2");
    const MoveList moves = chess.legal_moves(root);
    ASSERT_EQ(moves.size(), 1U);
    constexpr int depth = 7;
    Count total = 0;
    Count largest = 0;
    for (const Task& task : split_work(chess, root, moves, depth, 64)) {
        Position position = root;
        for (const Move& move : task.line) chess.play(position, move);
        const Count nodes = perft(chess, position, depth - static_cast<int>(task.line.size()));
        total += nodes;
        largest = std::max(largest, nodes);
    }
    EXPECT_EQ(to_string(total), to_string(perft(chess, root, depth)));
    // No thread then waits for more than a fiftieth of its share.
    EXPECT_TRUE(largest * 64 * 50 < total) << to_string(largest) << " of " << to_string(total);
}

TEST(Duplicates, ComeWithBothPaths) {
    const auto found = duplicates_in("", "7k/8/8/8/3H4/8/8/K7 w", 3);
    ASSERT_EQ(found.size(), 4U);
    const auto up = std::find_if(found.begin(), found.end(),
                                 [](const Duplicate& d) { return d.move == "d4d7"; });
    ASSERT_NE(up, found.end());
    std::vector<std::vector<Square>> paths = up->paths;
    std::sort(paths.begin(), paths.end());
    EXPECT_EQ(paths, (std::vector<std::vector<Square>>{{Board{}.at(3, 4)}, {Board{}.at(3, 5)}}));
}

TEST(Duplicates, AreFoundOnlyWithinTheDepthAndWithAShortestLine) {
    const char* fen = "7k/P7/8/8/8/8/8/K7 w";
    EXPECT_TRUE(duplicates_in("promotion.to=h;", fen, 2).empty());
    const auto found = duplicates_in("promotion.to=h;", fen, 5);
    ASSERT_EQ(found.size(), 2U);  // down and to the right
    EXPECT_EQ(found[0].line.size(), 2U);
    EXPECT_EQ(found[0].line[0], "a7a8h");
}

TEST(Duplicates, AreFoundAtThePliesThatCountsRuleOutFirst) {
    // Only on the third rank, which it leaves in the fifth ply, has the pawn a step twice.
    const auto rules = compile_rules(
        "late", dotted_settings("board=3x8; pieces.p.betza=fW; pieces.p.also.betza=fW; "
                                "pieces.p.also.from=3; start=2p/3/3/3/3/3/3/P2 w - - 0 1;"));
    const Generator generator(rules);
    ASSERT_EQ(generator.counting().method, CountingMethod::bit_slicing);
    const Position start = start_position(rules);
    EXPECT_EQ(find_duplicates(generator, start, 4).size(), 0);
    ASSERT_EQ(find_duplicates(generator, start, 5).size(), 1);
    EXPECT_EQ(find_duplicates(generator, start, 5).front().move, "a3a4");
    EXPECT_EQ(find_duplicates(generator, start, 6, {.hash = make_count_table(1)}).size(), 2);
}

TEST(Duplicates, MustBeLegalAndUnderTheFlagPolicy) {
    const auto pinned = duplicates_in("", "3r3k/8/8/8/3H4/8/8/3K4 w", 1);
    ASSERT_EQ(pinned.size(), 1U);
    EXPECT_EQ(pinned[0].move, "d4d7");
    EXPECT_TRUE(duplicates_in("pieces.h.duplicates=merge;", "7k/8/8/8/3H4/8/8/K7 w", 3).empty());
}

}  // namespace
}  // namespace legwork
