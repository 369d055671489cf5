#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

TEST(Zones, NameSquaresRanksFilesAndRanges) {
    for (const auto& [zone, drops] : {std::pair{"c2 a1", "S@a1 S@c2"},
                                      {"b", "S@b1 S@b2 S@b3 S@b4"},
                                      {"-2", "S@a3 S@b3 S@c3 S@d3"},
                                      {"c1..d2", "S@c1 S@c2 S@d1 S@d2"},
                                      {"2..-2", "S@a2 S@a3 S@b2 S@b3 S@c2 S@c3 S@d2 S@d3"},
                                      {"c..d", "S@c1 S@c2 S@c3 S@c4 S@d1 S@d2 S@d3 S@d4"},
                                      {"none", ""}}) {
        EXPECT_EQ(
            Game("plain", std::string("drops: {endless: s, zone: ") + zone + "}").moves("start"),
            drops);
    }
}

TEST(Zones, AreMirroredForBlackUnlessGivenBySide) {
    const auto blacks_drops = [](const std::string& zone) {
        return Game("plain", "drops: {endless: s, zone: " + zone + "}").moves("4/4/4/4 b");
    };
    EXPECT_EQ(blacks_drops("a1"), "S@a4");
    EXPECT_EQ(blacks_drops("{white: d4, black: a1}"), "S@a1");
    EXPECT_EQ(blacks_drops("{white: a1}"), "");
}

}  // namespace
}  // namespace legwork
