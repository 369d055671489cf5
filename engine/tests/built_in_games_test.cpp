#include <gtest/gtest.h>

#include <algorithm>

#include "engine/tests/effort.hpp"
#include "engine/tests/generator_checks.hpp"
#include "legwork/variants.hpp"

namespace legwork {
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

TEST(BuiltInVariants, EachReachTheShortcutThatTheyShould) {
    // A game that lost its shortcut would still count rightly, only many times slower.
    const std::map<Shortcuts, std::string> exceptions{
        {Shortcuts::none,
         "alice amazons annanshogi anticirce duck isolation isolation7x7 joust knightrelay madrasi "
         "patrol snailtrail ultima"},
        {Shortcuts::blasts, "andernach circe petrified"},
        {Shortcuts::last_ply,
         "antichess ataxx benedict codrus flipello flipello10 flipersi giveaway losers makpong "
         "marseillais monster progressive racingkings "
         "sittuyin suicide supply"}};
    const Catalogue catalogue;
    std::map<Shortcuts, std::string> found;
    for (const std::string& name : catalogue.names()) {
        const Generator generator(catalogue.find(name)->rules());
        EXPECT_EQ(generator.kind(), GeneratorKind::fast) << name;
        const Shortcuts level = generator.counter().shortcuts();
        if (level != Shortcuts::lanes) found[level] += (found[level].empty() ? "" : " ") + name;
    }
    for (const auto& [level, names] : exceptions) EXPECT_EQ(found[level], names);
}

}  // namespace
}  // namespace legwork
