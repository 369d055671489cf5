#include "engine/perft/symmetries.hpp"

#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "engine/perft/count_table.hpp"
#include "engine/tests/game.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

std::size_t symmetries_of(const std::string& parent, const std::string& keys) {
    return symmetries_at(start_position(Game(parent, keys).rules())).size();
}

TEST(Symmetries, AreThoseOfBothTheRulesAndThePosition) {
    EXPECT_EQ(symmetries_of("xiangqi", ""), 1);
    EXPECT_EQ(symmetries_of("flipello", ""), 3);
    EXPECT_EQ(symmetries_of("shogi", ""), 0);
    EXPECT_EQ(symmetries_of("plain", "start: w2w/1WW1/1WW1/w2w w, pieces: {p: {betza: F}}"), 7);
    // A pawn, even one that is not on the board, goes only forward.
    EXPECT_EQ(symmetries_of("plain", "start: w2w/1WW1/1WW1/w2w w"), 1);
}

TEST(Symmetries, AreLostToAnythingThatTellsLeftFromRight) {
    const std::string start = "start: 'w2w/4/4/1WW1[] w', ";
    EXPECT_EQ(symmetries_of("plain", start + "drops: true"), 1);
    for (const char* keys :
         {"pieces: {r: {betza: lW}}", "pieces: {r: {confined_to: a..c}}", "drops: {zone: a..c}",
          "drops: {opposite_colours: r}", "goal: {pieces: w, zone: a}",
          "walls: {rule: anywhere, zone: a..c}", "promotion: {pieces: w, to: r, zone: a4}",
          "drops: true, placing: {rule: falling, opening: a1}", "connection: {from: a1, to: d4}",
          "promotion_in_place: {pieces: p, to: r, zone: a}"})
        EXPECT_EQ(symmetries_of("plain", start + keys), 0) << keys;
}

TEST(Symmetries, LeaveTheCountsAsTheyAre) {
    const std::string pawns =
        "start: 1pp1/4/4/4/1PP1 w, board: 4x5, pieces: {p: {betza: fmWfceFifmnD}}";
    for (const auto& [parent, keys] : {std::pair<std::string, std::string>("flipello", ""),
                                       {"snailtrail", ""},
                                       {"plain", pawns}}) {
        const Generator generator(Game(parent, keys).rules());
        const Position start = start_position(generator.rules());
        ASSERT_FALSE(symmetries_at(start).empty()) << parent;
        constexpr int depth = 9;  // from which symmetries are always sought
        EXPECT_EQ(
            to_string(perft(generator, start, depth, {.threads = 2, .hash = make_count_table(1)})),
            to_string(perft(generator, start, depth)))
            << parent;
    }
}

TEST(Symmetries, LetAHashTableAnswerForAnImage) {
    const Generator generator(Game("snailtrail").rules());
    const Position start = start_position(generator.rules());
    const PerftOptions options{.hash = make_count_table(1)};
    constexpr int depth = 9;
    std::ignore = divide(generator, start, depth, options);
    std::set<PositionKey> stored;
    Position position = start;
    for (const Move& move : generator.legal_moves(position)) {
        generator.play(position, move);
        const PositionKey key = whole_key(placement_key(position), position, depth - 1, false);
        if (options.hash->find(key)) stored.insert(key);
        position.undo();
    }
    EXPECT_EQ(stored.size(), 2);  // of a1a2, a1b1 and a1b2, the first two share an entry
}

}  // namespace
}  // namespace legwork
