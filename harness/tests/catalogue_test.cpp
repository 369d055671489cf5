#include "legwork/variants.hpp"

#include <gmock/gmock.h>

#include <map>

#include "analysis/suite/importers/suite_file.hpp"
#include "analysis/suite/yaml_suite.hpp"
#include "harness/tests/suite_runs.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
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

std::string flattened(const Setting& tree) {
    std::string text = tree.key + "@" + std::to_string(tree.key_where.line) + "=" + tree.text + "(";
    for (const Setting& child : tree.children) text += flattened(child);
    return text + ")";
}

std::vector<Definition> definitions_in(const std::string& path) {
    FaultList faults;
    Suite suite = parse_suite(read_text_file(path), path, faults);
    faults.throw_if_any();
    return std::move(suite.variants);
}

TEST(Catalogue, TheBuiltInVariantsAreExactlyThoseOfTheShippedSuites) {
    std::map<std::string, std::string> shipped;
    std::vector<Diagnostic> notes;
    for (const std::string& path : suite_files({source_path("suites")}, notes)) {
        for (const Definition& definition : definitions_in(path)) {
            EXPECT_TRUE(shipped.emplace(definition.name, flattened(definition.settings)).second)
                << definition.name << " is defined twice";
        }
    }
    const Catalogue catalogue;
    ASSERT_EQ(catalogue.names().size(), shipped.size());
    for (const auto& [name, settings] : shipped) {
        EXPECT_EQ(flattened(catalogue.definition(name).settings), settings);
    }
    EXPECT_TRUE(catalogue.contains(default_variant()));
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

TEST(AnIdleKey, IsAnErrorUnlessItIsInheritedOrAProgramWroteIt) {
    const std::string cases = "cases: [{variant: v, fen: 7k/8/8/8/8/8/8/K7 w, perft: [3]}]\n";
    const SuiteRun own =
        run_suite_text("variants:\n  v: {extends: chess, drops: {keep_promotion: true}}\n" + cases);
    EXPECT_EQ(own.status, 2);
    EXPECT_THAT(own.err, HasSubstr("suite.yaml:2:31: 'keep_promotion' can have no effect"));

    const SuiteRun inherited =
        run_suite_text("variants:\n  v: {extends: chess, pieces: {p: {betza: fW}}}\n" + cases);
    EXPECT_EQ(inherited.status, 0);
    EXPECT_THAT(inherited.err, testing::Not(HasSubstr("no effect")));

    const SuiteRun imported = run_suite_text(
        "format: 1\nvariants:\n  v: {start: 7k/8/8/8/8/8/8/K7 w, pieces: {k: {betza: K}}, "
        "en_passant: {promotes: false}}\n" +
        cases);
    EXPECT_EQ(imported.status, 0);
    EXPECT_THAT(imported.err, HasSubstr("warning: 'en_passant' can have no effect"));
}

TEST(Aliases, NameTheSameVariantAndStart) {
    EXPECT_THAT(
        run_legwork({"perft", "--variant", "Chess960", "--fen", "startpos", "--depth", "2"}).out,
        HasSubstr("Nodes searched: 400"));
    EXPECT_THAT(run_legwork({"variants", "chess960"}).out, HasSubstr("fischerandom:"));
}

TEST(IniWarnings, AreShownOnceWhenASectionOrItsChildIsUsed) {
    const TemporaryFolder folder;
    const std::string ini =
        folder.write("v.ini", "stray\n[a:chess]\nmustCapture = True\n[b:a]\n[c:chess]\n");
    const auto errors_of = [&](const char* name) {
        return run_legwork({"perft", "--load", ini, "--variant", name, "--depth", "1"}).err;
    };
    EXPECT_THAT(errors_of("b"),
                testing::AllOf(HasSubstr("v.ini:1:1: warning"), HasSubstr("v.ini:3:1: warning")));
    EXPECT_THAT(errors_of("c"), testing::Not(HasSubstr("warning")));
    EXPECT_THAT(run_legwork({"lint", ini}).out, HasSubstr("2 warnings"));
}

}  // namespace
}  // namespace legwork::harness
