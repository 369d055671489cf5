// For each quirk in ini_quirks.cpp, a position in which legwork and Fairy-Stockfish differ.
//
// Fairy-Stockfish's counts are those of c19b5f6, built with largeboards=yes all=yes. To repeat one,
// write the section to a file, with a line end for each semicolon, and send `setoption name
// VariantPath value FILE`, `setoption name UCI_Variant value game`, the position and `go perft`.
// legwork's counts come from legwork alone.

#include <gmock/gmock.h>

#include <set>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"
#include "engine/tests/formats/foreign_file.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

struct QuirkEvidence {
    const char* section;
    const char* position;
    int depth;
    int legwork;
    int fairy_stockfish;
    const char* move = nullptr;  // if only a spelling differs: the counts are those of this move
};

constexpr const char* small_parent =
    "[small]; maxRank = 4; maxFile = d; castling = false; startFen = 4/4/4/4 w - - 0 1; ";

const std::vector<QuirkEvidence> quirk_evidence{
    {"[parent:chess]; promotedPieceType = n:q; [game:parent]; queen = -; startFen = "
     "7k/8/1N6/8/8/8/8/K7 w - - 0 1",
     "start", 1, 9, 11},
    {"[parent:chess]; extinctionValue = loss; extinctionPieceTypes = q; [game:parent]; queen = -; "
     "startFen = 7k/8/8/8/8/8/8/K7 w - - 0 1",
     "start", 1, 3, 0},
    {"[game:crazyhouse]; wallingRule = static; wallingRegion = d4 e4",
     "7k/8/8/8/8/8/8/K7[N] w - - 0 1", 1, 128, 68},
    {"[game:chess]; wallingRule = static; wallingRegion = d4 e4; promotedPieceType = n:q",
     "7k/8/1N6/8/8/8/8/K7 w - - 0 1", 1, 22, 20},
    {"[game:chess]; wallingRule = arrow", "8/P7/7k/8/8/8/8/K7 w - - 0 1", 1, 60, 18},
    {"[game:small]; customPiece1 = x:D; wazir = w; flipEnclosedPieces = reversi",
     "3w/4/w3/X3 w - - 0 1", 2, 10, 7},
    {"[game:crazyhouse]; petrifyOnCaptureTypes = r", "7k/8/8/8/8/8/n7/R3K3[] w - - 0 1", 2, 51,
     112},
    {"[game:chess]; immobilityIllegal = true; startFen = 7k/8/8/**6/8/P7/8/K7 w - - 0 1", "start",
     1, 4, 3},
    {"[game:small]; wazir = w; wallingRule = arrow; blastOnCapture = true", "3w/4/w3/W3 w - - 0 1",
     1, 3, 6},
    {"[game:chess]; cannon = c; wallingRule = static; wallingRegion = a4 b4",
     "c6k/8/8/8/8/8/7P/K7 w - - 0 1", 1, 7, 10},
    {"[game:seirawan]; cannon = c", "7k/8/8/8/8/8/8/c2NK3[H] w D - 0 1", 1, 7, 11},
    {"[game:small]; rook = r; wallingRule = arrow; wallOrMove = true", "3r/4/4/R3 w - - 0 1", 1, 6,
     12},
    {"[game:seirawan]; pass = true", "7k/8/8/8/8/8/8/4K3[H] w E - 0 1", 3, 517, 502},
    {"[game:seirawan]; promotedPieceType = r:q", "8/8/7k/8/8/8/8/R3K3[H] w A - 0 1", 1, 27, 26},
    {"[game:crazyhouse]; promotedPieceType = n:p",
     "r7/1+N6/7k/8/8/8/8/7K[] w - - 0 1 moves b7b8q a8b8", 2, 240, 196},
    {"[game:chess]; promotedPieceType = p:q; promotionLimit = q:1", "8/P7/7k/8/8/8/8/KQ6 w - - 0 1",
     1, 25, 26},
    {"[game:chess]; sittuyinPromotion = true; promotionPawnTypes = pn",
     "8/8/1N5k/8/8/8/8/K7 w - - 0 1", 1, 9, 15},
    {"[game:chess]; promotedPieceType = n:k", "r7/8/1N5k/8/8/8/8/7K w - - 0 1", 1, 10, 11},
    {"[game:chess]; promotionPawnTypes = k", "7r/K7/7k/8/8/8/8/8 w - - 0 1", 3, 233, 215},
    {"[game:chess]; promotionPieceTypes = k", "7r/P7/7k/8/8/8/8/K7 w - - 0 1", 1, 3, 4},
    {"[game:chess]; mutuallyImmuneTypes = p", "7k/8/8/8/3p4/8/4P3/K7 w - - 0 1", 2, 20, 21},
    {"[game:chess]; mobilityRegionWhitePawn = e2 e4", "7k/8/8/8/8/8/4P3/K7 w - - 0 1", 1, 4, 3},
    {"[game:chess]; immobilityIllegal = true; clobber = c", "7k/8/8/8/8/3p4/3C4/K7 w - - 0 1", 1, 4,
     3},
    {"[game:chess]; blastOnCapture = true", "6k1/8/8/8/8/8/p6R/1K6 w - - 0 1", 1, 4, 6},
    {"[game:atomic]; blastImmuneTypes = k", "7k/8/8/8/8/8/n6R/K7 w - - 0 1", 1, 17, 15},
    {"[game:chess]; mutuallyImmuneTypes = k", "8/8/8/8/8/k7/8/K7 w - - 0 1", 1, 3, 1},
    {"[game:chess]; petrifyOnCaptureTypes = k", "7k/8/8/8/8/8/n7/K7 w - - 0 1", 1, 2, 3},
    {"[game:chess]; startFen = 1r2k1r1/8/8/8/8/8/8/K6K w - - 0 1", "start", 1, 2, 1},
    {"[game:chess]; king = k:FimR", "7k/8/8/8/8/2p5/K7/8 w - - 0 1", 2, 36, 27},
    {"[game:chess]; checking = false; mobilityRegionWhiteRook = *1 *2",
     "7k/8/8/8/8/8/8/KR6 w - - 0 1", 1, 9, 8},
    {"[game:3check]; mobilityRegionWhiteRook = *1 *2", "7k/8/8/8/8/8/8/KR6 w - - 1+1 0 1", 2, 27,
     24},
    {"[game:3check]; extinctionValue = loss; extinctionPseudoRoyal = true; extinctionPieceTypes = "
     "n",
     "n6k/8/8/8/8/8/8/1R1N3K w - - 1+1 0 1", 2, 55, 57},
    {"[game:chess]; makpongRule = true; extinctionValue = loss; extinctionPseudoRoyal = true; "
     "extinctionPieceTypes = n",
     "r3n2k/8/8/8/8/8/7K/N7 w - - 0 1", 1, 0, 2},
    {"[game:chess]; bikjangRule = true; extinctionValue = loss; extinctionPseudoRoyal = true; "
     "extinctionPieceTypes = n",
     "n6k/8/8/8/8/8/8/N3K3 w - - 0 1", 1, 2, 7},
    {"[game:chess]; wallingRule = static; wallingRegion = a4 b4; extinctionValue = loss; "
     "extinctionPseudoRoyal = true; extinctionPieceTypes = n",
     "r3n2k/8/8/8/8/8/7N/K7 w - - 0 1", 1, 8, 4},
    {"[game:chess]; commoner = k; janggiCannon = c; castling = false; extinctionValue = loss; "
     "extinctionPseudoRoyal = true; extinctionPieceTypes = k",
     "c6k/8/8/8/1PC5/8/8/K7 w - - 0 1", 1, 5, 4},
    {"[game:crazyhouse]; extinctionValue = loss; extinctionPseudoRoyal = true; "
     "extinctionPieceTypes = n",
     "r3n2k/8/8/8/8/8/8/6NK[N] w - - 0 1", 1, 64, 48},
    {"[game:chess]; commoner = k; castling = false; pass = true; extinctionValue = loss; "
     "extinctionPseudoRoyal = true; extinctionPieceTypes = k",
     "7k/8/8/8/8/8/8/N6K w - - 0 1", 1, 0, 1, "a1a1"},
    {"[game:chess]; diagonalLines = d1 e2 f3; mobilityRegionBlackRook = *8; startFen = "
     "7k/8/8/8/8/5r2/8/2K5 w - - 0 1",
     "start", 1, 5, 4},
    {"[game:chess]; commoner = k; castlingKingPiece = k; flipEnclosedPieces = ataxx",
     "4k3/7r/8/8/8/8/8/4K2R b K - 0 1 moves h7h2", 1, 5, 6},
    {"[game:seirawan]; castling = false; castlingRank = 2", "7k/8/8/8/8/8/1N6/K7[H] w B - 0 1", 1,
     6, 10},
    {"[game:cambodian]; king = k:KN", "4k3/8/8/8/8/8/8/3K4 w D - 0 1", 1, 9, 11},
    {"[game:cambodian]; mobilityRegionWhiteKing = *1", "4k3/8/8/8/8/8/8/3K4 w D - 0 1", 1, 2, 4},
    {"[game:chess]; castlingKingsideFile = e", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", 1, 0, 1, "e1e1"},
    {"[game:chess]; castlingQueensideFile = e", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", 1, 0, 1, "e1e1"},
    {"[game:chess]; castlingKingPiece = q", "4k3/8/8/8/8/8/8/R2QK3 w Q - 0 1", 3, 3218, 3236},
    {"[game:chess]; castling = false; castlingWins = K", "7k/8/8/8/8/8/8/K7 w - - 0 1", 1, 3, 0},
    {"[game:chess]; castlingKingsideFile = a", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", 1, 14, 15},
    {"[game:chess]; castlingQueensideFile = h", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", 1, 15, 16},
    {"[game:chess]; startFen = 4k3/8/8/8/8/8/8/R3K3 w K - 0 1", "start", 1, 15, 16},
    {"[game:seirawan]; startFen = 4k3/8/8/8/8/8/8/4K3[H] w K - 0 1", "start", 1, 5, 10},
    {"[game:small]; immobile = s; pieceDrops = true; enclosingDrop = ataxx; enclosingDropStart = "
     "*1",
     "4/4/4/SSss[S] w - - 0 1", 1, 3, 0},
    {"[game:small]; wazir = w; flagRegionWhite = *4; flagPieceCount = 2; flagPieceBlockedWin = "
     "true",
     "Wwww/4/4/4 b - - 0 1", 1, 0, 4},
    {"[game:small]; bishop = b; immobile = s; pieceDrops = true; enclosingDrop = top; "
     "dropOppositeColoredBishop = true",
     "4/4/4/s1s1[BBS] w - - 0 1", 1, 8, 4},
};

std::shared_ptr<const Variant> variant_of(const QuirkEvidence& row) {
    std::string text;
    for (const std::string& line : split(std::string(small_parent) + row.section, ';'))
        text.append(trimmed(line)).append("\n");
    return catalogue_of_foreign(text).find("game");
}

TEST(IniQuirks, EachRowCountsAsStatedAndOtherwiseThanFairyStockfish) {
    for (const QuirkEvidence& row : quirk_evidence) {
        const Generator generator = variant_of(row)->generator(GeneratorKind::reference);
        Count nodes = 0;
        for (const MoveCount& count :
             divide(generator, set_up_game(generator, row.position), row.depth))
            nodes += row.move == nullptr || count.text == row.move ? count.nodes : 0;
        EXPECT_EQ(to_string(nodes), std::to_string(row.legwork)) << row.section;
        EXPECT_NE(row.legwork, row.fairy_stockfish) << row.section;
    }
}

TEST(IniQuirks, EachQuirkHasARowThatWarnsOfItAlone) {
    std::multiset<std::string> warned;
    for (const QuirkEvidence& row : quirk_evidence) {
        const std::vector<Diagnostic> points = variant_of(row)->open_points();
        ASSERT_EQ(points.size(), 1U) << row.section;
        warned.insert(points.front().message);
    }
    std::multiset<std::string> listed;
    for (const IniQuirk& quirk : ini_quirks(IniState())) {
        listed.insert("counts may differ from Fairy-Stockfish's: with " + in_quotes(quirk.key) +
                      ", it " + quirk.effect);
    }
    EXPECT_THAT(warned, testing::ContainerEq(listed));
}

}  // namespace
}  // namespace legwork
