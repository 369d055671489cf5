// Interactive Diagrams, read as --load reads them.

#include <gmock/gmock.h>

#include "engine/tests/formats/foreign_file.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const std::string chess_diagram =
    "pawn::::a2-h2\nknight:N:::b1,g1\nbishop::::c1,f1\nrook::::a1,h1\nqueen::::d1\nking::::e1\n";

std::string diagram_warnings(const std::string& text) {
    std::string all;
    for (const Diagnostic& warning : catalogue_of_foreign(text).find("game")->take_warnings())
        all += to_string(warning) + "\n";
    return all;
}

std::string with_line_ends(const std::string& text, const std::string& line_end) {
    std::string result;
    for (const char c : text) result += c == '\n' ? line_end : std::string(1, c);
    return result;
}

TEST(Diagram, IsTheSameGameHoweverItWasPasted) {
    const std::string whole = "files=8\npromoChoice=QNRB\n" + chess_diagram;
    for (const std::string& text :
         {whole, with_line_ends(whole, " "), with_line_ends(whole, "\r\n\xC2\xA0 "),
          "<html><p>a=b</p><div class=\"idiagram\">\n" + with_line_ends(whole, "<br>royal=1\n") +
              "</div>ranks=9",
          "<DIV id='diagram'>" + with_line_ends(whole, "<br/>&nbsp;") + "</DIV>"}) {
        const auto variant = catalogue_of_foreign(text).find("game");
        // Kiwipete, whose count is well known.
        const Position position = read_fen(
            variant->rules(), "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
        EXPECT_EQ(perft(variant->generator(), position, 3), 97862) << text;
        EXPECT_EQ(diagram_warnings(text), "") << text;
    }
}

TEST(Diagram, NamesTheLineAndTheCauseOfAFault) {
    EXPECT_THAT(first_refusal(chess_diagram + "morph=Q\n"),
                HasSubstr("game.txt:7:1: 'morph' changes the rules"));
    EXPECT_THAT(first_refusal(chess_diagram + "camel::::a9\n"),
                HasSubstr(":7:1: 'a9' is off the 8x8 board"));
    EXPECT_THAT(first_refusal(chess_diagram + "camel::wC::a3\n"), HasSubstr(":7:1: "));
    EXPECT_THAT(first_refusal(chess_diagram + "files=9\n"),
                HasSubstr("must come before the piece lines"));
    EXPECT_THAT(first_refusal("royal=X\n" + chess_diagram),
                HasSubstr(":1:1: 'royal' needs the number or id"));
}

TEST(Diagram, WarnsOfAShuffleThatItDoesNotMake) {
    EXPECT_THAT(diagram_warnings("shuffle=NBQ\n" + chess_diagram),
                HasSubstr("the array as written"));
}

TEST(Diagram, OffersAStarredPromotionOnlyOnceThePieceIsLost) {
    const Game game =
        foreign_game("holdingsType=1\npromoZone=2\npromoChoice=!P*Q*R\n" + chess_diagram);
    EXPECT_EQ(game.moves("7k/P7/1P6/8/8/8/8/2RQK3 w - -", "a7"), "a7a8r");
    EXPECT_EQ(game.moves("7k/P7/1P6/8/8/8/8/2RQK3 w - -", "b6"), "b6b7 b6b7r");
}

TEST(Diagram, PromotesShogiStyleOnEnteringOrByACapture) {
    const Game game = foreign_game(
        "files=3\nranks=4\npromoZone=2\npromoOffset=2\nroyal=2\nrook::W::a1\nking::F::c1\ngold::::"
        "\n");
    EXPECT_EQ(game.moves("2k/3/R2/2K w", "a2a3"), "a2a3 a2a3+");
    EXPECT_EQ(game.moves("r1k/R2/3/2K w", "a3"), "a3a2 a3a4 a3a4+ a3b3");
}

TEST(Diagram, ForbidsARoyalFirstMoveOutOfCheck) {
    const Game game = foreign_game("files=3\nranks=5\nmaxPromote=0\nrook::::c1\nking::sWimD::a1\n");
    EXPECT_EQ(game.moves("k2/2r/3/3/K2 w"), "a1a3 a1b1");
    EXPECT_EQ(game.moves("k2/r2/3/3/K2 w"), "a1b1");
}

TEST(Diagram, GivesPiecesWithOneIdNamesOfTheirOwn) {
    EXPECT_EQ(
        foreign_game("files=3\nranks=4\nmaxPromote=0\ncamel::::a1\ncannon::::b1\nking::W::c1\n")
            .board("start"),
        "c(ca)k/3/3/C(CA)K");
}

TEST(Diagram, IsNotSeenInASuiteOrInCounts) {
    EXPECT_EQ(definition_format("# pawn::::a2-h2\ncases: []\n"), DefinitionFormat::suite);
    EXPECT_EQ(definition_format("8/8/8/8 w - - 1:20,2:400,3:8902,4:197281\n"),
              DefinitionFormat::suite);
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

TEST(DiagramReading, KeepsTwoTermsWithOneAtomApart) {
    EXPECT_EQ(foreign_game("files=4\nranks=4\nmaxPromote=0\nking::fW W::a1").moves("3k/4/4/K3 w"),
              "a1a2 a1b1");
}

TEST(DiagramReading, DropsCapturedPiecesWhereTheirMovesSay) {
    const Game game = foreign_game(
        "files=3\nranks=3\nmaxPromote=0\nholdingsType=-1\nstone::-::b1\nferz::F@1::c1\nking::W::"
        "a1");
    EXPECT_EQ(game.moves("k2/1f1/K1F[] w moves c1b2 a3b3", "F@"), "F@b1 F@c1");
    EXPECT_EQ(game.moves("start", "b1"), "");
}

}  // namespace
}  // namespace legwork
