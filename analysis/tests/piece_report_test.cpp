#include <gmock/gmock.h>

#include "analysis/pieces/piece_report.hpp"

namespace legwork {
namespace {

TEST(PieceReport, RefusesAQueryThatMakesNoSense) {
    const PieceQuery::Description wazir{"W"};
    PieceQuery on_the_piece{.piece = wazir};
    on_the_piece.others[1].lists = {"d4"};
    const std::pair<PieceQuery, const char*> refusals[] = {
        {{}, "either --betza or --fmax"},
        {{.piece = {"W", "1,7"}}, "either --betza or --fmax"},
        {{.piece = wazir, .fmax = {.pawn = true}}, "only to Fairy-Max"},
        {{.piece = wazir, .from = "i1"}, "--from: 'i1' is no square"},
        {on_the_piece, "taken by the piece"},
        {{.piece = wazir, .rival = {"F"}, .from = "a1"}, "tries every position"},
        {{.piece = {"aaaaQ"}, .board = parse_board("26x26")}, "limit"}};
    for (const auto& refusal : refusals) {
        EXPECT_THAT([&] { return report_on_piece(refusal.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(refusal.second)));
    }
}

}  // namespace
}  // namespace legwork
