#include <gmock/gmock.h>

#include "engine/compile/idle_keys.hpp"
#include "engine/tests/game.hpp"
#include "legwork/duplicates.hpp"

namespace legwork {
namespace {

TEST(MechanismKeys, NullAndFalseTurnOffAnInheritedOne) {
    for (const std::string off : {"null", "false"}) {
        EXPECT_EQ(Game("antichess", "forced_capture: " + off).moves("8/8/8/8/8/1p6/P7/8 w"),
                  "a2a3 a2a4 a2b3");
    }
}

TEST(MechanismKeys, AnAddedMoveThatThePieceHasAlreadyObeysTheDuplicatesPolicy) {
    const std::string leaps = "opening_leaps: {pieces: {p: {betza: fmW2}}}, duplicates: ";
    EXPECT_EQ(Game("plain", leaps + "merge").moves("4/4/4/P3 w A"), "a1a2 a1a3");
    EXPECT_EQ(Game("plain", leaps + "count").moves("4/4/4/P3 w A"), "a1a2 a1a2 a1a3");
    const Game flagged("plain", leaps + "flag");
    const std::vector<Duplicate> found =
        find_duplicates(Generator(flagged.rules()), read_fen(flagged.rules(), "4/4/4/P3 w A"), 1);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].move, "a1a2");
    EXPECT_EQ(found[0].paths.size(), 2U);
    EXPECT_EQ(Game("plain",
                   "promotion: {pieces: p, to: w, zone: 2}, promotion_in_place: {pieces: p, to: w, "
                   "zone: 1}")
                  .moves("4/4/4/P3 w"),
              "a1a1w a1a2w a1b1w");
}

TEST(MechanismKeys, AValueMeansTheSameInAnyLetterCase) {
    EXPECT_EQ(Game("xiangqi", "facing: Illegal").moves("4k4/9/9/9/9/9/9/9/9/3K5 w"), "d1d2");
}

TEST(MechanismKeys, AnIdleKeyIsFoundAndCanBeLeftOut) {
    for (const auto& [keys, idle] :
         {std::pair{"pieces: {w: {spare_royals: 1}}", "spare_royals"},
          {"pieces: {w: {first_move: zone}}", "first_move"},
          {"pieces: {w: {betza: WiD, first_move_zone: 1}}", "first_move_zone"},
          {"pieces: {w: {black: {fmax_pawn: true}}}", "fmax_pawn"},
          {"en_passant: {promotes: false}", "en_passant"},
          {"promotion_limits: {r: 1}", "r"},
          {"promotion: {to: promoted, zone: 4}", "promotion"},
          {"drops: {either_face: true}", "either_face"},
          {"drops: {keep_promotion: true}", "keep_promotion"},
          {"drops: {revert_to: p}", "revert_to"},
          {"castling: {safety: after}", "castling"},
          {"pieces: {w: {betza: WisO2}}, castling: {kingside: c}", "kingside"},
          {"pieces: {w: {royal: last}}, giving_check: never", "giving_check"},
          {"pieces: {w: {royal: always}}, giving_check: not_by_drop", "giving_check"},
          {"connection: {diagonal: false}", "connection"},
          {"goal: {pieces: w, zone: 4, or_filled: true}", "or_filled"}}) {
        const auto rules = Game("plain", keys).rules();
        const std::vector<IdleKey> found = idle_keys(*rules);
        ASSERT_EQ(found.size(), 1U) << keys;
        EXPECT_EQ(found[0].path.back(), idle);
        EXPECT_TRUE(
            idle_keys(*compile_rules("v", without_idle_keys(rules->definition, *rules))).empty())
            << keys;
    }
}

}  // namespace
}  // namespace legwork
