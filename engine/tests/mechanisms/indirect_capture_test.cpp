#include <gmock/gmock.h>

#include "engine/tests/dotted_settings.hpp"
#include "engine/tests/game.hpp"
#include "engine/tests/generator_checks.hpp"
#include "engine/tests/mechanism_samples.hpp"
#include "engine/tests/seeded_property.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples indirect_capture_samples(
    "indirect_capture",
    {"pieces.a.betza=mR; pieces.b.betza=mQ; pieces.c.betza=mQkK; indirect_capture.pinch=a; "
     "indirect_capture.leap=b; indirect_capture.mimic=c;",
     "pieces.a.betza=Q; pieces.b.betza=mQ3; indirect_capture.coordinate=a; "
     "indirect_capture.withdraw=b;"});

TEST(IndirectCapture, EachMethodTakesItsVictims) {
    const Game game("ultima");
    EXPECT_EQ(game.board("7k/8/8/3W4/3p4/1Lp5/8/K2P4 w - - moves d1d3"), "7k/8/8/3W4/8/1L1P4/8/K7");
    EXPECT_EQ(game.board("7k/8/8/8/3p4/3W4/8/K7 w - - moves d3d1"), "7k/8/8/8/8/8/8/K2W4");
    EXPECT_EQ(game.board("7k/8/8/p7/8/3C4/8/K2p4 w - - moves d3d5"), "7k/8/8/3C4/8/8/8/K7");
    EXPECT_EQ(game.board("7k/8/8/3p4/8/3p4/8/K2L4 w - - moves d1d7"), "7k/3L4/8/8/8/8/8/K7");
}

TEST(IndirectCapture, AMimicTakesEachByItsOwnMethod) {
    EXPECT_EQ(Game("ultima").board("7k/8/8/1Ppp4/8/3l4/3X4/K2w4 w - - moves d2d4"),
              "7k/8/8/1Ppp4/3X4/8/8/K7");
}

TEST(IndirectCapture, IsRefusedForAPieceThatLeaps) {
    EXPECT_THAT(definition_fault("chess", "indirect_capture: {pinch: n}"),
                HasSubstr("unlike the Knight"));
}

TEST(IndirectCapture, ACaptorLandsOnlyInItsZone) {
    const Game game("plain",
                    "pieces: {c: {betza: mR, confined_to: 1 3..4}}, "
                    "indirect_capture: {pinch: c, leap: c}");
    EXPECT_EQ(game.moves("4/4/4/CS2 w"), "a1a3 a1a4");
    EXPECT_EQ(game.board("4/1sS1/4/C3 w moves a1a3"), "4/C1S1/4/4");
    EXPECT_EQ(game.moves("CS2/s3/4/4 w"), "a4a1");
}

TEST(IndirectCapture, LanesGiveTheCountsOfTheReferenceGenerator) {
    const std::string game =
        "board=6x6; start=abkcdx/pp2pp/6/6/PP2PP/XDCKBA w; pieces.k.betza=K; pieces.k.royal=always;"
        "pieces.p.betza=mR; pieces.a.betza=mQ; pieces.b.betza=mQ; pieces.c.betza=mQ;"
        "pieces.d.betza=mQ; pieces.x.betza=mQkK; indirect_capture.pinch=p;"
        "indirect_capture.withdraw=a; indirect_capture.coordinate=b; indirect_capture.leap=c;"
        "indirect_capture.mimic=x;";
    const std::vector<std::string> changes{
        "paralysis.by=d; paralysis.pieces=all; paralysis.betza=K;",
        "paralysis.by=d x; paralysis.pieces=p a c; paralysis.betza=R;",
        "indirect_capture.pinch=p c d; indirect_capture.leap=c a; indirect_capture.coordinate=b a;",
        "pieces.p.betza=mR2cN; pieces.a.betza=K; pieces.d.betza=N; pieces.c.cannot_capture=p k;",
        "pieces.c.confined_to=1 3..5; pieces.p.confined_to=1 2 4 6; pieces.k.betza=WD;",
        "start=abkcdx/pp2pk/1*4/4*1/KP2PP/XDCKBA w;"};
    for (const std::string& change : changes) {
        const auto rules = compile_rules("test", dotted_settings(game + change));
        const GeneratorChecks checks(rules);
        EXPECT_EQ(checks.method(), CountingMethod::bit_slicing) << change;
        for_seeds(2, [&](std::uint32_t seed) {
            std::mt19937 random(seed);
            EXPECT_EQ(checks.along_a_game(start_position(rules), 40, random), "") << change;
            return true;
        });
    }
}

}  // namespace
}  // namespace legwork
