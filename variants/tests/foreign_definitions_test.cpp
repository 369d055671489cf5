// The files of other programs: what would be counted as another game is refused, or is an open
// point.

#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "legwork/variants.hpp"
#include "variants/tests/game.hpp"

namespace legwork {
namespace {

Catalogue catalogue_of_foreign(const std::string& text) {
    return Catalogue().with(parse_definition_file(text, "game.txt"));
}

std::string foreign_refusal(const std::string& text, const std::string& name = "game") {
    const Catalogue catalogue = catalogue_of_foreign(text);
    try {
        return catalogue.find(name)->name() + " was accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

Game foreign_game(const std::string& text, const std::string& name = "game") {
    return Game(catalogue_of_foreign(text).find(name)->rules());
}

std::string open_points_in(const Catalogue& catalogue, const std::string& name) {
    std::string all;
    for (const Diagnostic& point : catalogue.find(name)->open_points())
        all += to_string(point) + "\n";
    return all;
}

const std::string diagram_pieces = "pawn::::a2-h2\nrook::::a1,h1\nqueen::::d1\nking::::e1\n";
const std::string pawn_on_a7 = "7k/P7/8/8/8/8/8/4K3 w - -";

TEST(DiagramRefusals, NameTheLineThatWouldBeLeftOut) {
    for (const auto& [line, cause] : {std::pair{"holdingsType=-1", "add '@' to the moves"},
                                      {"promochoice=R", "did you mean 'promoChoice'"},
                                      {"gravity=1", "'gravity' is unknown; remove it"},
                                      {"zonal=1", "by a script"},
                                      {"promoChoice=ＱＲ", "which is not ASCII"},
                                      {"promoChoice=Q２", "which is not ASCII"},
                                      {"promoChoice=qr", "'qr', which is no piece's id"},
                                      {"promoChoice=QRX", "'X', which is no piece's id"},
                                      {"promoChoice＝R", "lacks a plain '='"},
                                      {"promoChoice: R", "lacks a plain '='"},
                                      {"promoZone 2", "lacks a plain '='"},
                                      {"knight:N::b1,g1", "is no whole piece line"},
                                      {"knight：N：：：b1", "is no whole piece line"},
                                      {"b1,g1", "is no whole piece line"},
                                      {"knight:Ｎ:::b1", "full-width"},
                                      {"# knight:N:N::b1", "has no comments"},
                                      {"knigth:N:::b1", "none is known for the name 'knigth'"},
                                      {"ship::[W?qB]::b1", "before any bend"}}) {
        EXPECT_THAT(
            foreign_refusal(diagram_pieces + line + "\n"),
            testing::AllOf(testing::StartsWith("game.txt:5:1: "), testing::HasSubstr(cause)));
    }
}

TEST(DiagramRefusals, CoverEachWayToDefineAScriptThatChangesRules) {
    const std::string page = "<div class=idiagram>\n" + diagram_pieces + "</div>\n<script>";
    for (const char* script : {"function BadZone(x, y) {}", "function  WeirdPromotion (x) {}",
                               "var BadZone = (x, y) => x > 3;", "window.CustomPromotion=f;"})
        EXPECT_THAT(foreign_refusal(page + script), testing::HasSubstr(":7:1: the page's script"));
    for (const char* script : {"function Shade(x, y) {}", "function NoBadZone() {}", "// BadZone"})
        EXPECT_EQ(foreign_refusal(page + script), "game was accepted");
}

TEST(DiagramRefusals, SpareTitlesRemarksAndThePagesOtherDiagrams) {
    EXPECT_EQ(foreign_game("My game: royal pieces start on e1\nhttps://example.org/?id=3\n"
                           "# promoChoice=Q\npromoChoice=R\n" +
                           diagram_pieces)
                  .moves(pawn_on_a7, "a7"),
              "a7a8r");
    const std::string page = "<div class=idiagram>\nspin=1\n" + diagram_pieces +
                             "</div><div class=idiagram>\n" + diagram_pieces + "</div>";
    EXPECT_THAT(foreign_refusal(page), testing::HasSubstr("'spin'"));
    EXPECT_EQ(foreign_refusal(page, "game-2"), "game-2 was accepted");
}

TEST(DiagramReading, KeepsAValueWithSpacesInPastedText) {
    EXPECT_EQ(foreign_game("promoChoice=Q R files=8 pawn::::a2 rook::::a1 queen::::d1 king::K::e1")
                  .moves(pawn_on_a7, "a7"),
              "a7a8q a7a8r");
}

TEST(DiagramReading, DropsCapturedPiecesWhereTheirMovesSay) {
    const Game game = foreign_game(
        "files=3\nranks=3\nmaxPromote=0\nholdingsType=-1\nstone::-::b1\nferz::F@1::c1\nking::W::"
        "a1");
    EXPECT_EQ(game.moves("k2/1f1/K1F[] w moves c1b2 a3b3", "F@"), "F@b1 F@c1");
    EXPECT_EQ(game.moves("start", "b1"), "");
}

const std::string sjaak_pieces = R"(
Board: 4x4
FEN: "k2r/4/4/K2R w K -"
Piece: King
Move: leap (0,1)
Symbol: "K", "K,k"
Flags: royal
Piece: Rook
Move: slide (H,V)
Symbol: "R", "R,r"
)";

// SjaakII 1.4.1 lists a castling for the first of these, and none for the second.
TEST(SjaakRefusals, CoverCastlingThatLegworkWouldPlayOtherwise) {
    const std::string game = "Variant: Game" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(game + "Castle: white a1-c2 with d1\n"),
                testing::HasSubstr("game.txt:11:1: castling is supported only along one rank"));
    EXPECT_THAT(foreign_refusal(game + "Castle: white b1-c1 with d1\n"),
                testing::HasSubstr("game.txt:11:1: the king starts on a1 and not on 'b1'"));
}

TEST(SjaakRefusals, OfABadNameSpareTheOtherGames) {
    const std::string text = "Variant: \"Chess\"" + sjaak_pieces + "Variant: Game" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(text, "chess"),
                testing::HasSubstr(":1:1: 'Variant:' needs a name"));
    EXPECT_EQ(foreign_game(text).moves("start", "a1"), "a1a2 a1b1");
}

TEST(MistypedHeading, LetsNoBuiltInVariantStandInForTheGame) {
    const std::string sjaak = "Variant: Game" + sjaak_pieces + "variant: Chess" + sjaak_pieces;
    EXPECT_THAT(foreign_refusal(sjaak, "chess"),
                testing::HasSubstr(":11:1: SjaakII sees no variant"));
    EXPECT_EQ(foreign_refusal(sjaak), "game was accepted");
    for (const std::string heading : {"GAME: chess", " Game: chess"}) {
        EXPECT_THAT(foreign_refusal("version 4.8(w)\n// games\n" + heading + "\n8x8\n", "chess"),
                    testing::HasSubstr(":3:1: Fairy-Max sees no game"));
    }
}

// As in SjaakII 1.4.1, whose counts agree in games like these.
TEST(SjaakReading, StopsAPieceAtItsBlockButLetsItCaptureThere) {
    const Game game =
        foreign_game("Variant: Game" + sjaak_pieces + "Zone: wall = d3, b1\nBlock: wall, empty\n");
    EXPECT_EQ(game.moves("k3/4/4/K2R w", "d1"), "d1c1 d1d2");
    EXPECT_EQ(game.moves("k3/3r/4/K2R w", "d1d"), "d1d2 d1d3");
    EXPECT_EQ(game.moves("k2r/4/4/K2R b", "d4d"), "d4d1 d4d2 d4d3");
}

TEST(SjaakReading, LeavesOutUndefinedPromotionsAndSquaresBeyondTheLast) {
    // e2 is the square after d2, which is a3.
    const Game game = foreign_game("Variant: Game" + sjaak_pieces +
                                   "Zone: far = b4, e4, e2\nPiece: Pawn\nMove: step N\n"
                                   "Symbol: \"P\", \"P,p\"\nPromotion: far, empty, \"QR\"\n");
    EXPECT_EQ(game.moves("3k/1P2/4/K3 w", "b3"), "b3b4r");
    EXPECT_EQ(game.moves("3k/4/P3/K3 w", "a2"), "a2a3 a2a3r");
}

// Fairy-Stockfish c19b5f6 ends the second game, and plays on in the first.
TEST(VariantsIni, OneFlagPieceMoreThanNeededWinsEvenIfAllAreAttacked) {
    const std::string text = "[game:chess]\nflagRegionWhite = *8\nflagPieceSafe = true\n";
    EXPECT_EQ(foreign_game(text).ending("N7/8/8/7k/8/8/rr6/7K b - -"), "");
    EXPECT_EQ(foreign_game(text).ending("NN6/8/8/7k/8/8/rr6/7K b - -"), "goal");
    EXPECT_EQ(open_points_in(catalogue_of_foreign(text), "game"), "");
}

TEST(OpenPoints, AreInheritedUntilAVariantRemovesThem) {
    const Catalogue catalogue =
        catalogue_of_foreign("[odd:chess]\nblastOnCapture = true\n[child:odd]\n[plain:chess]\n")
            .with(parse_definition_file(
                "variants: {mine: {extends: odd}, strict: {extends: odd, open_points: null}}",
                "mine.yaml"));
    for (const char* name : {"odd", "child", "mine"}) {
        EXPECT_THAT(catalogue.find(name)->take_warnings(), testing::SizeIs(1)) << name;
        EXPECT_THAT(open_points_in(catalogue, name),
                    testing::StartsWith("game.txt:2:1: counts may differ from Fairy-Stockfish's"));
    }
    for (const char* name : {"plain", "strict", "chess"})
        EXPECT_EQ(open_points_in(catalogue, name), "") << name;
}

// Fairy-Stockfish c19b5f6 counts otherwise than legwork in sections with such keys.
TEST(OpenPoints, CoverRightsAndCapturesThatFairyStockfishReadsOtherwise) {
    for (const auto& [section, point] :
         {std::pair{"[game:chess]\ncastlingRookKingsideFile = a\ncastlingRookQueensideFile = c",
                    "'K' for a partner on the other wing"},
          {"[game:chess]\ncastlingKingsideFile = a", "off the board"},
          {"[game:seirawan]\ncastlingRookPiece = -", "'Q' for gates"},
          {"[game:chess]\nmutuallyImmuneTypes = p", "en passant"}})
        EXPECT_THAT(open_points_in(catalogue_of_foreign(section), "game"),
                    testing::HasSubstr(point));
}

TEST(OpenPoints, AreNotRaisedByKeysThatCannotMeet) {
    for (const std::string keys :
         {"blastImmuneTypes = q", "mutuallyImmuneTypes = q",
          "promotedPieceType = p:n\npromotionLimit = q:1",
          "pieceDrops = true\nextinctionPseudoRoyal = true\nextinctionPieceTypes = r"})
        EXPECT_EQ(open_points_in(catalogue_of_foreign("[game:chess]\n" + keys), "game"), "")
            << keys;
}

TEST(OpenPoints, CoverASectionWithTheNameOfAVariantOfFairyStockfish) {
    const std::string text = "[nocastle:chess]\ndoubleStep = false\n[game:nocastle]\n";
    EXPECT_THAT(open_points_in(catalogue_of_foreign(text), "nocastle"),
                testing::HasSubstr("of its own"));
    // Fairy-Stockfish c19b5f6 keeps its own variant, and takes that for the parent.
    EXPECT_EQ(foreign_game(text).moves("start", "a2"), "a2a3 a2a4");
}

TEST(OpenPoints, CoverABugOfFairyMax) {
    const auto with_leap = [](const std::string& leap) {
        return catalogue_of_foreign(
            "version 4.8(w)\nGame: game\n8x8\n4 0 0 0 3 0 0 0\n4 0 0 0 3 0 0 0\np:74 -16,6\n"
            "p:74 16,6\nk:-1 1,7\nc:1 " +
            leap + "\nb:1 15,7\nr:1 1,3\nq:1 16,3\n");
    };
    EXPECT_THAT(open_points_in(with_leap("-3,107"), "game"), testing::HasSubstr("wrongly"));
    EXPECT_EQ(open_points_in(with_leap("-2,107"), "game"), "");
}

}  // namespace
}  // namespace legwork
