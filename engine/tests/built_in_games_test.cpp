#include <gtest/gtest.h>

#include <algorithm>

#include "engine/tests/effort.hpp"
#include "engine/tests/generator_checks.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

// One test does both jobs, since building the tables of every variant is much of its time.
TEST(BuiltInVariants, ReachTheirShortcutsAndGiveTheSameMovesWithEveryGenerator) {
    // A game that lost its shortcut would still count rightly, only many times slower.
    const std::map<CountingMethod, std::string> exceptions{
        {CountingMethod::move_lists, "alice annanshogi anticirce knightrelay"},
        {CountingMethod::partial_bitboards, ""},
        {CountingMethod::bitboards, "benedict duck marseillais monster progressive"},
        {CountingMethod::stones,
         "amazons ataxx flipello flipello10 flipersi fox-and-hounds isolation isolation7x7 joust "
         "snailtrail"}};
    const Catalogue catalogue;
    std::mt19937 random(1);
    std::vector<std::string> played = catalogue.names();
    std::shuffle(played.begin(), played.end(), random);
    played.resize(
        std::min<std::size_t>(played.size(), with_effort(static_cast<int>(played.size()))));
    std::map<CountingMethod, std::string> found;
    for (const std::string& name : catalogue.names()) {
        const Generator generator(catalogue.find(name)->rules());
        EXPECT_EQ(generator.kind(), GeneratorKind::fast) << name;
        const CountingMethod level = generator.counting().method;
        if (level != CountingMethod::bit_slicing)
            found[level] += (found[level].empty() ? "" : " ") + name;
        if (std::ranges::count(played, name) == 0) continue;
        const Position start = start_position(generator.rules());
        EXPECT_EQ(GeneratorChecks(generator).along_a_game(start, 32, random), "") << name;
    }
    for (const auto& [level, names] : exceptions) EXPECT_EQ(found[level], names);
}

}  // namespace
}  // namespace legwork
