#include <gmock/gmock.h>

#include "reports/formats/formats.hpp"
#include "reports/formats/json.hpp"
#include "reports/html/drawings.hpp"

namespace legwork::reports {
namespace {

using testing::HasSubstr;
using testing::Not;

Diagram diagram_with_hands() {
    return {.files = 2,
            .ranks = 1,
            .squares = {"K", ""},
            .to = "b1",
            .signs = {{"K", "Royal Knight", "knight", true}, {"p", "Pawn", "wedge"}},
            .hand = {"p", "p"},
            .side = "black"};
}

RunResult run_with_board(const Diagram& diagram) {
    return {.cases = {{.name = "one", .status = Status::fail, .findings = {{.diagram = diagram}}}}};
}

TEST(HtmlBoard, ShowsSignsHandsTheSideAndADrop) {
    const std::string html = board_html(diagram_with_hands(), {.move = "P@b1"});
    for (const char* part : {"#sign-knight", "#mark-crown", "Royal Knight (K)", "Black holds",
                             "<b>2</b>", "Black to move", R"(class="dropped"><g class="black")"})
        EXPECT_THAT(html, HasSubstr(part));
    EXPECT_THAT(html, Not(testing::AnyOf(HasSubstr("#sign-king"), HasSubstr("White holds"))));
}

TEST(HtmlBoard, DrawsAPieceWithoutAKnownSignAsADisc) {
    for (const std::vector<PieceSign>& signs :
         {std::vector<PieceSign>{}, {{"N", "<i>", "\"><i>"}}}) {
        const std::string html = board_html(
            {.files = 1, .ranks = 1, .squares = {"N"}, .signs = signs, .side = "<i>"}, {});
        EXPECT_THAT(html, HasSubstr("#sign-disc"));
        EXPECT_THAT(html, Not(HasSubstr("<i>")));
    }
}

TEST(HtmlBoard, PageHoldsTheArtworkOfEverySign) {
    for (const std::string sign :
         {"king", "queen", "rook", "bishop", "knight", "pawn", "bishop-knight", "rook-knight",
          "queen-knight", "disc", "wedge", "stone"}) {
        const Diagram diagram{.files = 1, .ranks = 1, .squares = {"A"}, .signs = {{"A", "", sign}}};
        const RunResult run = run_with_board(diagram);
        EXPECT_THAT(board_html(diagram, {}), HasSubstr("#sign-" + sign + '"'));
        EXPECT_THAT(write_html({&run, 1}), HasSubstr("id=\"sign-" + sign + '"'));
    }
}

TEST(StoredBoard, ReadsBackWhole) {
    const RunResult run = run_with_board(diagram_with_hands());
    EXPECT_EQ(read_json(write_json(run)).cases, run.cases);
}

}  // namespace
}  // namespace legwork::reports
