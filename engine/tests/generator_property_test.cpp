#include <gtest/gtest.h>

#include "engine/tests/dotted_settings.hpp"
#include "engine/tests/generator_checks.hpp"
#include "engine/tests/random_variants.hpp"
#include "engine/tests/seeded_property.hpp"

namespace legwork {
namespace {

/// In random variants, each of which also has one of `extra_rules`.
bool generators_agree(int trials, const std::vector<std::string>& extra_rules) {
    const auto property = [&](std::uint32_t seed) {
        std::mt19937 random(seed);
        const std::string items =
            RandomVariant(random).draw() + extra_rules[seed % extra_rules.size()];
        std::shared_ptr<const Rules> rules;
        try {
            rules = compile_rules("random", dotted_settings(items));
        } catch (const InputError& error) {
            RC_DISCARD(error.what());  // mostly a start position with Black in check
        }

        const GeneratorChecks checks(rules);
        for (int game = 0; game < 2; ++game) {
            std::string complaint;
            try {
                complaint = checks.along_a_game(start_position(rules), 40, random);
            } catch (const InputError& error) {
                complaint = error.what();
            }
            if (!complaint.empty()) RC_FAIL(joined({complaint, items}, "\n"));
        }
    };
    return holds_for_seeds(trials, property);
}

TEST(Generators, AgreeOnRandomGamesAndRestoreAndRereadEveryPosition) {
    EXPECT_TRUE(generators_agree(60, {""}));
}

TEST(Generators, AgreeWhereCapturesHaveSideEffects) {
    EXPECT_TRUE(generators_agree(16, {"explosion.spares=p; pieces.k.royal=last;", "explosion=true;",
                                      "explosion.immune=k a; explosion.leaves_walls=true;",
                                      "petrify=k a b; pieces.k.royal=last;"}));
}

TEST(Generators, AgreeWithRestrictedPiecesPassesAndFacing) {
    const std::string cannons =
        "pieces.a.betza=pR; pieces.a.cannot_hop=a; pieces.a.cannot_capture=a; "
        "pieces.k.royal=always;";
    EXPECT_TRUE(generators_agree(
        16, {cannons, cannons + "passing=always; facing=challenge;",
             "pieces.b.betza=gQ; pieces.b.cannot_hop=p k;", "pieces.k.cannot_capture=p a;",
             "pieces.b.betza=mpQcDcA; pieces.b.cannot_hop=p a;",
             "pieces.k.betza=KmpQcDcA; pieces.k.cannot_hop=p a;",
             "pieces.k.royal=none; passing=always;"}));
}

TEST(Generators, AgreeWhereChecksAreForbidden) {
    EXPECT_TRUE(generators_agree(12, {"giving_check=never; pieces.k.royal=always;"}));
}

TEST(Generators, AgreeWhereAPieceThatIsNotRoyalCastles) {
    EXPECT_TRUE(generators_agree(
        12, {"castling.king=k; castling.partners=a b; pieces.k.royal=none;",
             "castling.king=k; castling.partners=a b; pieces.k.royal=none; pieces.a.royal=last;"}));
}

}  // namespace
}  // namespace legwork
