#include <gmock/gmock.h>

#include "analysis/pieces/lint.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string lint_messages(const std::string& yaml) {
    std::string text;
    for (const LintFinding& finding :
         lint_definitions(parse_definition_file(yaml, "f"), Catalogue()))
        text += finding.diagnostic.message + '\n';
    return text;
}

TEST(Lint, ShowsAVariantThatItsAuthorDidNotMean) {
    const std::string messages = lint_messages(R"(variants:
  wide:
    extends: chess
    board: 11x10
    start: 11/rnbcqkqcbnr/ppppppppppp/11/11/11/11/PPPPPPPPPPP/RNBCQKQCBNR/11 w KQkq - 0 1
    pieces: {c: {name: Camel, betza: C}, z: {name: Zebra, betza: Z}}
  bare:
    board: 3x3
    start: 2k/P2/K2 w - - 0 1
    pieces: {k: {name: King, betza: K}, p: {name: Pawn, betza: fmWfceF}}
)");
    for (const char* warning :
         {"castling is inherited, and here it is f2c2 and f2j2", "nothing promotes to the Camel",
          "the Zebra is neither in 'start'", "the Pawn never stands in its 'first_move_zone'",
          "the King is not royal", "the Pawn is stuck on a3",
          "no move creates an en passant square"})
        EXPECT_THAT(messages, HasSubstr(warning));
    EXPECT_EQ(lint_messages("variants: {same: {extends: chess}}"), "");
}

TEST(Lint, KnowsWhatIsInheritedWhereverTheParentIsWritten) {
    const std::string parent = "parent: {extends: chess, pieces: {z: {name: Zebra, betza: Z}}}";
    const std::string child = "child: {extends: parent}";
    for (const std::string& variants :
         {joined({parent, child}, ",\n "), joined({child, parent}, ",\n "),
          joined({parent, child}, ", ")}) {
        const std::string messages = lint_messages("variants: {" + variants + "}");
        EXPECT_THAT(messages, HasSubstr("parent: the Zebra is neither")) << variants;
        EXPECT_THAT(messages, Not(HasSubstr("child:"))) << variants;
    }
    // An anchor stands above the variant, but is no parent.
    EXPECT_THAT(
        lint_messages("x-z: &z {betza: Z}\nvariants: {own: {extends: chess, pieces: {z: *z}}}"),
        HasSubstr("never appears"));
}

TEST(Lint, ChecksAPieceThatOnlyBlackHas) {
    const std::string messages =
        lint_messages("variants: {mine: {extends: chess, pieces: {n: {black: {betza: NfN}}}}}");
    EXPECT_THAT(messages, HasSubstr("mine: Black's Knight always generates"));
    EXPECT_THAT(messages, Not(HasSubstr("White's")));
}

TEST(Lint, TheFairySuitesAcceptAllTheirDuplicates) {
    for (const std::string name : {"fairy-pieces", "different-armies"}) {
        const DefinitionFile file =
            read_definition_file(LEGWORK_SOURCE_DIR "/suites/" + name + ".yaml");
        for (const auto& [kind, diagnostic, variant, witness] : lint_definitions(file, Catalogue()))
            EXPECT_GE(kind, LintFinding::Kind::accepted) << diagnostic.message;
    }
}

}  // namespace
}  // namespace legwork
