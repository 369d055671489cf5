#include <gtest/gtest.h>

#include "engine/tests/dotted_settings.hpp"
#include "engine/tests/generator_checks.hpp"
#include "engine/tests/random_variants.hpp"
#include "engine/tests/seeded_property.hpp"

namespace legwork {
namespace {

TEST(Generators, AgreeOnRandomGamesAndRestoreAndRereadEveryPosition) {
    const auto property = [](std::uint32_t seed) {
        std::mt19937 random(seed);
        const std::string items = RandomVariant(random).draw();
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
    EXPECT_TRUE(holds_for_seeds(60, property));
}

}  // namespace
}  // namespace legwork
