#include <gtest/gtest.h>

#include "engine/tests/effort.hpp"
#include "engine/tests/generator_checks.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::harness {
namespace {

TEST(BuiltInVariants, GiveTheSameMovesWithEveryGeneratorAlongARandomGame) {
    const Catalogue catalogue;
    std::mt19937 random(1);
    for (const std::string& name : catalogue.names()) {
        const auto rules = compile_rules(name, catalogue.settings(name));
        EXPECT_EQ(
            GeneratorChecks(rules).along_a_game(start_position(rules), with_effort(32), random), "")
            << name;
    }
}

}  // namespace
}  // namespace legwork::harness
