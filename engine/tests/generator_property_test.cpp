#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "engine/mechanisms/registry.hpp"
#include "engine/tests/dotted_settings.hpp"
#include "engine/tests/generator_checks.hpp"
#include "engine/tests/random_variants.hpp"
#include "engine/tests/seeded_property.hpp"

namespace legwork {
namespace {

/// How many of the variants drawn had each level of shortcuts, and each mechanism.
struct Coverage {
    std::map<CountingMethod, int> methods;
    std::map<std::string, int> mechanisms;
    int variants = 0;
};

/// In random variants, each of which also has one of `extra_rules`.
void check_random_variants(int trials, const std::vector<std::string>& extra_rules,
                           Coverage* coverage = nullptr) {
    const auto property = [&](std::uint32_t seed) {
        const std::string& extra = extra_rules[seed % extra_rules.size()];
        // Each set of rules meets other variants, though the seeds are always the same.
        std::mt19937 random(std::accumulate(extra.begin(), extra.end(), seed));
        const bool symmetric = random() % 2 == 0;
        const std::string items = RandomVariant(random, symmetric).draw(extra);
        std::shared_ptr<const Rules> rules;
        try {
            rules = compile_rules("random", dotted_settings(items));
        } catch (const InputError&) {
            return false;  // mostly a start position with Black in check
        }

        const GeneratorChecks checks(rules, symmetric);
        const Position start = start_position(rules);
        EXPECT_TRUE(!symmetric ||
                    placement_key(with_colours_swapped(start)) == placement_key(start))
            << "gives the sides different rights at the start\n"
            << items;
        for (int game = 0; game < 2; ++game) {
            std::string complaint;
            try {
                complaint = checks.along_a_game(start, 40, random);
            } catch (const InputError& error) {
                complaint = error.what();
            }
            EXPECT_EQ(complaint, "") << items;
        }
        if (coverage == nullptr) return true;
        ++coverage->variants;
        ++coverage->methods[checks.method()];
        for (const std::string& key : rules->keys) ++coverage->mechanisms[key];
        return true;
    };
    for_seeds(trials, property);
}

TEST(Generators, AgreeOnRandomGamesAndRestoreAndRereadEveryPosition) {
    Coverage coverage;
    check_random_variants(60, {""}, &coverage);
    // Counts would agree too if no shortcut ever ran.
    EXPECT_GE(coverage.methods[CountingMethod::bit_slicing] * 5, coverage.variants);
}

class EachMechanism : public testing::TestWithParam<std::string> {};

TEST_P(EachMechanism, HasSamplesInWhichEveryPropertyHolds) {
    const auto samples = mechanism_samples().find(GetParam());
    ASSERT_NE(samples, mechanism_samples().end()) << "give it Samples in the file of its tests";
    Coverage coverage;
    for (const std::string& sample : samples->second) check_random_variants(2, {sample}, &coverage);
    EXPECT_EQ(coverage.mechanisms[GetParam()], coverage.variants);
}

TEST(Registry, EachMechanismHasATestSuiteOfItsName) {
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    std::set<std::string> suites;
    for (int index = 0; index < tests.total_test_suite_count(); ++index)
        suites.insert(lower_case(tests.GetTestSuite(index)->name()));
    for (std::string key : known_mechanism_keys()) {
        std::erase(key, '_');
        EXPECT_TRUE(suites.contains(key)) << key;
    }
}

INSTANTIATE_TEST_SUITE_P(Registry, EachMechanism, testing::ValuesIn(known_mechanism_keys()),
                         [](const auto& key) { return key.param; });

TEST(Generators, AgreeWhereCapturesHaveSideEffects) {
    check_random_variants(16, {"explosion.spares=p; pieces.k.royal=last;", "explosion=true;",
                               "explosion.immune=k a; explosion.leaves_walls=true;",
                               "petrify=k a b; pieces.k.royal=last;"});
}

TEST(Generators, AgreeWhereAPromotionBringsASecondKingAmongExplosions) {
    check_random_variants(3, {"explosion=true; pieces.k.royal=last; promotion.pieces=p a; "
                              "promotion.to=k; promotion.zone=all;"});
}

TEST(Generators, AgreeWithRestrictedPiecesPassesAndFacing) {
    const std::string cannons =
        "pieces.a.betza=pR; pieces.a.cannot_hop=a; pieces.a.cannot_capture=a; "
        "pieces.k.royal=always;";
    check_random_variants(
        16, {cannons, cannons + "passing=always; facing=challenge;",
             "pieces.b.betza=gQ; pieces.b.cannot_hop=p k;", "pieces.k.cannot_capture=p a;",
             "pieces.b.betza=mpQcDcA; pieces.b.cannot_hop=p a;",
             "pieces.k.betza=KmpQcDcA; pieces.k.cannot_hop=p a;",
             "pieces.k.royal=none; passing=always;"});
}

/// As `check_random_variants`, for rules that lanes are meant to count.
void check_in_lanes(int trials, const std::vector<std::string>& extra_rules) {
    Coverage coverage;
    check_random_variants(trials, extra_rules, &coverage);
    EXPECT_GT(coverage.methods[CountingMethod::bit_slicing], 0);
}

TEST(Generators, AgreeWithSeveralRoyalPiecesAndPromotionsToThem) {
    const std::string crowning = "promotion.pieces=p a; promotion.to=k b; promotion.zone=-4..-1;";
    const std::string turning =
        "pieces.+a.as=k; promotion.pieces=a; promotion.to=promoted; promotion.zone=all; "
        "promotion.optional=true;";
    check_in_lanes(
        18, {crowning + "pieces.k.royal=always;", crowning + "pieces.k.royal=last;",
             crowning + "pieces.k.royal=duple;", turning + "pieces.k.royal=last;",
             turning + "pieces.k.royal=duple;", "pieces.b.royal=last; pieces.b.spare_royals=2;",
             "pieces.+a.as=k; drops.captures=true; drops.either_face=true;"});
}

TEST(Generators, AgreeWherePiecesTakeOnTheWay) {
    const std::string lion =
        "pieces.a.betza=KNADmcaKmcabK; pieces.b.betza=R; pieces.c.betza=mRcpR;";
    const std::string trades = "protected_pieces.pieces=a; protected_pieces.unworthy=p;";
    check_in_lanes(
        16, {lion, lion + trades + "pieces.k.royal=none;",
             lion + trades + "pieces.k.royal=none; extinction.pieces=k b;",
             lion + "explosion.spares=p;", "pieces.b.betza=mQcafmK;", "pieces.k.betza=KcafmK;"});
}

TEST(Generators, AgreeWherePromotionsDependOnCapturesAndLimits) {
    const std::string often = "promotion.pieces=p a; promotion.to=b c; promotion.zone=all;";
    check_in_lanes(12, {often + "promotion.on_capture=true;",
                        often + "promotion_limits.b=3; promotion_limits.c=2;",
                        often + "extinction.pieces=a p;"});
}

/// Pieces whose attacks depend only on which squares are occupied, so that every rule has lanes.
const std::string plain_pieces =
    "pieces.k.betza=K; pieces.a.betza=R; pieces.b.betza=BN; pieces.c.betza=mRcpR;"
    "pieces.p.betza=fmWfceFifmnD;";

void check_in_lanes_with_plain_pieces(int trials, std::vector<std::string> extra_rules) {
    for (std::string& rules : extra_rules) rules.insert(0, plain_pieces);
    check_in_lanes(trials, extra_rules);
}

TEST(Generators, AgreeWhereRulesFilterTheMovesOfLanes) {
    const std::string never = "giving_check=never; pieces.k.royal=always;";
    check_in_lanes_with_plain_pieces(
        14,
        {"forced_capture=true;", "forced_capture=true; passing=always; pieces.k.royal=none;", never,
         never + "forced_capture=true;",
         "giving_check=not_by_drop; drops.captures=true; no_drop_mate=p; pieces.k.royal=always;"});
}

TEST(Generators, AgreeWhereRulesRestrainAttacksInLanes) {
    const std::string castling = "castling.king=k; castling.partners=a; castling.safety=before;";
    check_in_lanes_with_plain_pieces(
        14, {castling + "paralysis=true;", castling + "paralysis.pieces=all;",
             castling + "patrol=true;", "patrol.moves=all; paralysis=true;",
             "paralysis.by=a p; paralysis.pieces=all; paralysis.betza=KcpR;"});
}

TEST(Generators, AgreeWhereCapturesLeaveSomethingInLanes) {
    check_in_lanes_with_plain_pieces(
        14, {mechanism_samples().at("rebirth").front(), "defection=true;", "petrify=k a b;",
             "petrify=k a c; pieces.k.royal=last;"});
}

TEST(Generators, AgreeWhereLanesEndTheGameOrGoToTheReferee) {
    check_in_lanes_with_plain_pieces(
        14, {"goal.pieces=k p; goal.zone=3..-1;",
             "goal.pieces=all; goal.zone=4..-1; goal.count=2; goal.safe=true;",
             "extinction.pieces=a b; drops.captures=true;", "extinction.pieces=p; extinction.at=1;",
             "check_count=true;", "royal_stands_in_check=true;"});
}

TEST(Generators, AgreeWhereAGoalMustBeSafeInLanes) {
    const std::string safe = "goal.zone=3..-1; goal.safe=true;";
    check_in_lanes_with_plain_pieces(
        8, {safe + "goal.pieces=a p; drops.captures=true;", safe + "goal.pieces=k;",
            safe + "goal.pieces=all;", safe + "goal.pieces=p; goal.or_one_more=true;"});
}

TEST(Generators, AgreeOnTradesBesideRoyalPieces) {
    const std::string lions = "pieces.a.betza=KNADmcaKmcabK; protected_pieces.pieces=a;";
    check_in_lanes_with_plain_pieces(
        6, {lions, lions + "protected_pieces.trades=never; protected_pieces.defended=after;",
            lions + "protected_pieces.trades=never; protected_pieces.unworthy=p;"});
}

TEST(Generators, AgreeOnRingsAndAroundHoles) {
    const std::string holed =
        "board=5x6; holes=a3 a4 c3 c4; start=abkca/1ppp1/*1*2/*1*2/1PPP1/ABKCA w;";
    check_random_variants(9, {"board=ring 6x10; start=6/1bkac1/1pppp1/6/6/6/6/1PPPP1/1BKAC1/6 w;",
                              holed, holed + "slides_over_holes=true;"});
}

TEST(Generators, AgreeWhereLentMovesAreRestrained) {
    check_random_variants(12, {"pieces.b.betza=WxaN; paralysis=true;",
                               "pieces.b.betza=FxR; patrol=true; induction.replaces=true;",
                               "pieces.c.betza=I;", "pieces.c.betza=WcI; paralysis=true;",
                               "pieces.b.betza=mQ; indirect_capture.leap=b; paralysis.by=c;"});
}

TEST(Generators, AgreeWhereChecksAreForbidden) {
    check_random_variants(6, {"giving_check=never; pieces.k.royal=always;"});
}

TEST(Generators, AgreeWhereAPieceThatIsNotRoyalCastles) {
    check_random_variants(
        12, {"castling.king=k; castling.partners=a b; pieces.k.royal=none;",
             "castling.king=k; castling.partners=a b; pieces.k.royal=none; pieces.a.royal=last;"});
}

}  // namespace
}  // namespace legwork
