#include <gtest/gtest.h>

#include "engine/tests/effort.hpp"
#include "engine/tests/generator_checks.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::harness {
namespace {

TEST(BuiltInVariants, GiveTheSameMovesWithEveryGeneratorAlongARandomGame) {
    const Catalogue catalogue;
    std::mt19937 random(1);
    std::vector<std::string> names = catalogue.names();
    std::shuffle(names.begin(), names.end(), random);
    names.resize(std::min<std::size_t>(names.size(), with_effort(static_cast<int>(names.size()))));
    for (const std::string& name : names) {
        const auto rules = compile_rules(name, catalogue.settings(name));
        EXPECT_EQ(GeneratorChecks(rules).along_a_game(start_position(rules), 32, random), "")
            << name;
    }
}

}  // namespace
}  // namespace legwork::harness
