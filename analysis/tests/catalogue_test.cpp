#include <gmock/gmock.h>

#include "analysis/suite/suite_reader.hpp"
#include "legwork/variants.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Catalogue with_variants(const Catalogue& base, const std::string& yaml) {
    FaultList faults;
    Suite suite = suite_from_tree(parse_yaml("variants: " + yaml, "f"), "f", faults);
    faults.throw_if_any();
    return base.with({{DefinitionFormat::suite, "f"}, std::move(suite.variants)});
}

bool has_piece(const Catalogue& catalogue, const char* variant, const char* letter) {
    return catalogue.find(variant)->rules()->find_type(letter).has_value();
}

TEST(Catalogue, AVariantMayExtendTheOneItHidesWithoutChangingThatOnesOtherChildren) {
    const Catalogue catalogue = with_variants(
        Catalogue(), "{chess: {extends: chess, pieces: {z: {betza: Z}}}, own: {extends: chess}}");
    EXPECT_TRUE(has_piece(catalogue, "chess", "z"));
    EXPECT_TRUE(has_piece(catalogue, "own", "z"));
    EXPECT_FALSE(has_piece(catalogue, "capablanca", "z"));
}

TEST(Catalogue, LetterCaseMattersOnlyWhereItTellsVariantsApart) {
    const Catalogue catalogue =
        with_variants(Catalogue(), "{Ab: {extends: CHESS}, aB: {extends: chess}}");
    EXPECT_EQ(catalogue.find("Chess"), catalogue.find("chess"));
    EXPECT_EQ(catalogue.find("aB")->name(), "aB");
    EXPECT_THAT([&] { return catalogue.find("ab"); },
                ThrowsMessage<InputError>(HasSubstr("ambiguous")));
}

TEST(Catalogue, CyclesAndUnknownParentsAreNamed) {
    const Catalogue catalogue = with_variants(
        Catalogue(), "{a: {extends: b}, b: {extends: a}, c: {extends: c}, d: {extends: chss}}");
    EXPECT_THAT([&] { return catalogue.find("a"); },
                ThrowsMessage<InputError>(HasSubstr("cycle: a -> b -> a")));
    EXPECT_THAT([&] { return catalogue.find("c"); },
                ThrowsMessage<InputError>(HasSubstr("c extends itself")));
    EXPECT_THAT([&] { return catalogue.find("d"); },
                ThrowsMessage<InputError>(HasSubstr("did you mean 'chess'")));
}

TEST(Catalogue, ARefusedDefinitionSpoilsOnlyItselfAndItsChildren) {
    const Setting child = parse_yaml("extends: bad", "f");
    const Catalogue catalogue = Catalogue().with(
        {{}, {{"bad", Setting::map(), {{{"f", 3}, "no such rule"}}}, {"child", child}}});
    EXPECT_THAT([&] { return catalogue.find("child"); },
                ThrowsMessage<InputError>(HasSubstr("f:3: no such rule")));
    EXPECT_EQ(catalogue.find("chess")->name(), "chess");
}

TEST(DefinitionFile, FormatsAreToldByContent) {
    EXPECT_EQ(definition_format("# note\n\n[mini:chess]\n"), DefinitionFormat::variants_ini);
    EXPECT_EQ(definition_format("version 4.8(w)\n8x8\n6 4 5"), DefinitionFormat::fmax_ini);
    EXPECT_EQ(definition_format("Free text.\nGame: x\n12x12=3\n"), DefinitionFormat::fmax_ini);
    for (const char* text :
         {"format: 1\nvariants:\n  a:\n    board:\n      8x8\n", "[]", "[\n[1]\n]",
          "[{\"depth\": 1}]", "{\"cases\":\n[1]}", "8/8/8/8 w ;D1 20"}) {
        EXPECT_EQ(definition_format(text), DefinitionFormat::suite) << text;
    }
}

}  // namespace
}  // namespace legwork
