// Interactive Diagrams and SjaakII's variants.txt, read as --load reads them.

#include <gmock/gmock.h>

#include "legwork/perft.hpp"
#include "legwork/variants.hpp"
#include "variants/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const std::string chess_diagram =
    "pawn::::a2-h2\nknight:N:::b1,g1\nbishop::::c1,f1\nrook::::a1,h1\nqueen::::d1\nking::::e1\n";

std::shared_ptr<const Variant> loaded(const std::string& text, const std::string& name = "game") {
    return Catalogue().with(parse_definition_file(text, "game.txt")).find(name);
}

Game game_of(const std::string& text) {
    return Game(loaded(text)->rules());
}

std::string fault_of(const std::string& text) {
    try {
        return loaded(text)->name() + " was accepted";
    } catch (const InputError& error) {
        return to_string(error.faults().front());
    }
}

std::string warnings_of(const std::string& text) {
    std::string all;
    for (const Diagnostic& warning : loaded(text)->take_warnings())
        all += to_string(warning) + "\n";
    return all;
}

std::string replaced(const std::string& text, const std::string& line_end) {
    std::string result;
    for (const char c : text) result += c == '\n' ? line_end : std::string(1, c);
    return result;
}

TEST(Diagram, IsTheSameGameHoweverItWasPasted) {
    const std::string whole = "files=8\npromoChoice=QNRB\n" + chess_diagram;
    for (const std::string& text :
         {whole, replaced(whole, " "), replaced(whole, "\r\n\xC2\xA0 "),
          "<html><p>a=b</p><div class=\"idiagram\">\n" + replaced(whole, "<br>royal=1\n") +
              "</div>ranks=9",
          "<DIV id='diagram'>" + replaced(whole, "<br/>&nbsp;") + "</DIV>"}) {
        const auto variant = loaded(text);
        // Kiwipete, whose count is well known.
        const Position position = read_fen(
            variant->rules(), "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
        EXPECT_EQ(perft(variant->generator(), position, 3), 97862) << text;
        EXPECT_EQ(warnings_of(text), "") << text;
    }
}

TEST(Diagram, NamesTheLineAndTheCauseOfAFault) {
    EXPECT_THAT(fault_of(chess_diagram + "morph=Q\n"),
                HasSubstr("game.txt:7:1: 'morph' changes the rules"));
    EXPECT_THAT(fault_of(chess_diagram + "camel::::a9\n"),
                HasSubstr(":7:1: 'a9' is off the 8x8 board"));
    EXPECT_THAT(fault_of(chess_diagram + "camel::wC::a3\n"), HasSubstr(":7:1: "));
    EXPECT_THAT(fault_of(chess_diagram + "files=9\n"),
                HasSubstr("must come before the piece lines"));
    EXPECT_THAT(fault_of("royal=X\n" + chess_diagram),
                HasSubstr(":1:1: 'royal' needs the number or id"));
}

TEST(Diagram, WarnsOfAShuffleThatItDoesNotMake) {
    EXPECT_THAT(warnings_of("shuffle=NBQ\n" + chess_diagram), HasSubstr("the array as written"));
}

TEST(Diagram, OffersAStarredPromotionOnlyOnceThePieceIsLost) {
    const Game game = game_of("holdingsType=1\npromoZone=2\npromoChoice=!P*Q*R\n" + chess_diagram);
    EXPECT_EQ(game.moves("7k/P7/1P6/8/8/8/8/2RQK3 w - -", "a7"), "a7a8r");
    EXPECT_EQ(game.moves("7k/P7/1P6/8/8/8/8/2RQK3 w - -", "b6"), "b6b7 b6b7r");
}

TEST(Diagram, PromotesShogiStyleOnEnteringOrByACapture) {
    const Game game = game_of(
        "files=3\nranks=4\npromoZone=2\npromoOffset=2\nroyal=2\nrook::W::a1\nking::F::c1\ngold::::"
        "\n");
    EXPECT_EQ(game.moves("2k/3/R2/2K w", "a2a3"), "a2a3 a2a3+");
    EXPECT_EQ(game.moves("r1k/R2/3/2K w", "a3"), "a3a2 a3a4 a3a4+ a3b3");
}

TEST(Diagram, ForbidsARoyalFirstMoveOutOfCheck) {
    const Game game = game_of("files=3\nranks=5\nmaxPromote=0\nrook::::c1\nking::sWimD::a1\n");
    EXPECT_EQ(game.moves("k2/2r/3/3/K2 w"), "a1a3 a1b1");
    EXPECT_EQ(game.moves("k2/r2/3/3/K2 w"), "a1b1");
}

TEST(Diagram, GivesPiecesWithOneIdNamesOfTheirOwn) {
    EXPECT_EQ(game_of("files=3\nranks=4\nmaxPromote=0\ncamel::::a1\ncannon::::b1\nking::W::c1\n")
                  .board("start"),
              "c(ca)k/3/3/C(CA)K");
}

TEST(Diagram, IsNotSeenInASuiteOrInCounts) {
    EXPECT_EQ(definition_format("# pawn::::a2-h2\ncases: []\n"), DefinitionFormat::suite);
    EXPECT_EQ(definition_format("8/8/8/8 w - - 1:20,2:400,3:8902,4:197281\n"),
              DefinitionFormat::suite);
}

const std::string sjaak_game = R"(Variant: Game (4x4)
Board: 4x4
FEN: "3k/4/P3/K3 w - -"
Zone: far = a3,b3,a4,b4
Piece: King
Move: leap (0,1)
Symbol: "K", "K,k"
Flags: royal
Piece: Rider
Move: ride (2,1)
Symbol: "N", "N,n"
Piece: Pawn
Move: step N
Capture: step NE,NW
Symbol: " ", "P,p"
Promotion: far, empty, "N"
)";

TEST(SjaakFile, PromotionIsOptionalWhereThePieceCanStillMove) {
    const Game game = game_of(sjaak_game);
    EXPECT_EQ(game.moves("start", "a2"), "a2a3 a2a3n");
    EXPECT_EQ(game.moves("3k/P3/4/K3 w - -", "a3"), "a3a4n");
}

TEST(SjaakFile, NamesTheLineOfWhatItDoesNotKnow) {
    EXPECT_THAT(fault_of(sjaak_game + "Move: wriggle (1,1)\n"), HasSubstr("game.txt:17:"));
    EXPECT_THAT(fault_of(sjaak_game + "Flags: invisible\n"), HasSubstr("'invisible'"));
}

}  // namespace
}  // namespace legwork
