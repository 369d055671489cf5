#include "variants/yaml.hpp"

#include <gmock/gmock.h>

namespace legwork {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string yaml_refusal(const std::string& text) {
    try {
        std::ignore = parse_yaml(text, "f");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Yaml, ScalarsStayTextAndKnowTheirPlace) {
    const Setting tree = parse_yaml("n: y\nbig: 340282366920938463463374607431768211455\n", "f");
    EXPECT_EQ(tree.at("n").text, "y");
    EXPECT_EQ(tree.at("big").text, "340282366920938463463374607431768211455");
    EXPECT_EQ(to_string({tree.at("big").where, ""}), "f:2:6: ");
}

TEST(Yaml, AFenWithHandsWallsAndPromotedPiecesNeedsNoQuotesOnItsOwnLine) {
    const std::string fen = "4k3/8/2**4/8/8/8/8/Q~3K3[Pn] w - - 0 1";
    EXPECT_EQ(parse_yaml("fen: " + fen, "f").at("fen").text, fen);
}

TEST(Yaml, TextThatYamlMisreadsGetsAdviceToQuoteIt) {
    for (const char* text : {"a: {fen: 4k3/8/4K3[Pn] w}", "fen: *3k3/8/4K3 w", "betza: @W", "a: !W",
                             "h: {fmax: 1,7 16,7}", "perft: {3: 8,902}", "name: a: b"}) {
        EXPECT_THAT(yaml_refusal(text), AllOf(StartsWith("f:1:"), HasSubstr("in quotes"))) << text;
    }
    EXPECT_THAT(yaml_refusal("a:\n\tb: 1\n\tc: 2"), HasSubstr("not tabs"));
}

TEST(Yaml, ReadsJsonsSurrogatePairAsOneCharacter) {
    EXPECT_EQ(parse_yaml(R"({"a": "\ud83d\ude00 \\ud83d"})", "f").at("a").text,
              "\U0001F600 \\ud83d");
}

TEST(Yaml, NothingIsLostInSilence) {
    EXPECT_THAT(yaml_refusal("a: 1\nb: 2\na: 3"), StartsWith("f:3:1: repeated key 'a'"));
    EXPECT_THAT(yaml_refusal("a: \"open\nb: 2\n"), HasSubstr("never closed"));
    EXPECT_THAT(yaml_refusal("a: 1\n---\nb: 2\n"), StartsWith("f:2:1: a second YAML document"));
    EXPECT_THAT(yaml_refusal("{a: 1}, {b: 2}"), HasSubstr("stray comma"));
    EXPECT_EQ(yaml_refusal("---\na: 1\n---\n"), "accepted");
}

TEST(Yaml, OwnKeysWinOverMergedOnesAndEarlierMergesOverLater) {
    const Setting tree =
        parse_yaml("x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: {<<: [*x, *y], a: 3}", "f");
    const Setting& merged = tree.at("z");
    EXPECT_EQ(merged.children.size(), 3);
    EXPECT_EQ(merged.at("a").text + merged.at("b").text + merged.at("c").text, "312");
    EXPECT_THAT(yaml_refusal("a: &a [*a]"), HasSubstr("inside its own anchor"));
    EXPECT_THAT(yaml_refusal("a: {<<: 1}"), HasSubstr("takes a map"));
}

}  // namespace
}  // namespace legwork
