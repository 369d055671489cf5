#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const std::string two_kings = "4k3/8/8/8/8/8/8/4K3";

TEST(Fen, FieldsAfterTheBoardMayBeLeftOut) {
    const Game chess("chess");
    EXPECT_EQ(chess.fen(two_kings), two_kings + " w - - 0 1");
    EXPECT_EQ(chess.fen(two_kings + " b"), two_kings + " b - - 0 1");
    EXPECT_EQ(chess.fen(two_kings + " b 7 30"), two_kings + " b - - 7 30");
}

TEST(Fen, IsWrittenAsItWasRead) {
    for (const auto& [variant, fen] :
         {std::pair{"chess", "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 12"},
          {"capablanca", "5k4/10/10/4*5/10/10/10/5K4 b - - 3 9"},
          {"minishogi", "4k/1+P3/5/2+r2/K4[PPb] w - - 0 1"},
          {"crazyhouse", "4k3/8/8/8/8/8/8/Q~3K3[] b - - 0 1"},
          {"fischerandom", "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBb - 0 1"},
          {"seirawan", "rn2k3/8/8/8/8/8/8/2B1K2R[Hh] w KCqb - 0 1"},
          {"cambodian", "3mk3/8/8/8/8/8/8/3KM3 w DEe - 0 1"},
          {"berolina", "4k3/8/8/8/1pP5/8/8/4K3 b - b3c4 0 1"},
          {"triple-step", "4k3/8/8/8/8/1pP5/3p4/8/8/4K3 b - c3c4 0 1"},
          {"3check", "4k3/8/8/8/8/8/8/4K3 w - - 3+2 0 6"}}) {
        EXPECT_EQ(Game(variant).fen(fen), fen);
    }
}

TEST(Fen, HandsHaveSeveralForms) {
    const Game game("crazyhouse");
    for (const char* hand : {"[Qpp]", "[Q2p]", "[pQp]", "/Qpp"}) {
        EXPECT_EQ(game.board(two_kings + hand), two_kings + "[Qpp]");
    }
    for (const char* hand : {"", "[]", "[-]", "/"}) {
        EXPECT_EQ(game.board(two_kings + hand), two_kings + "[]");
    }
}

TEST(Fen, APromotionMarkIsKeptOnlyWhereItMatters) {
    EXPECT_EQ(Game("chess").board("4k3/8/8/8/8/8/8/Q~3K3"), "4k3/8/8/8/8/8/8/Q3K3");
}

TEST(Fen, XFenLettersMeanTheOutermostOwnRook) {
    EXPECT_EQ(Game("fischerandom").fen("2k3rR/8/8/8/8/8/8/RR2K3 b Qk"),
              "2k3rR/8/8/8/8/8/8/RR2K3 b Ag - 0 1");
}

TEST(Fen, FileLettersAlsoServeOutsideChess960) {
    EXPECT_EQ(Game("chess").fen("r3k3/8/8/8/8/8/8/4K2R w Ha"), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
}

TEST(Fen, Chess960CanBeAskedForByPosition) {
    const Position position =
        read_fen(Game("chess").rules(), "4k3/8/8/8/8/8/8/5KR1 w K", {.chess960 = true});
    EXPECT_EQ(write_fen(position), "4k3/8/8/8/8/8/8/5KR1 w G - 0 1");
}

TEST(Fen, NamesAnEnPassantSquareOnlyIfAPieceAimsAtIt) {
    EXPECT_EQ(Game("chess").fen("4k3/8/8/8/8/8/4P3/4K3 w moves e2e4"),
              "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
}

TEST(Fen, OneSquareOfATripleStepOpensBoth) {
    EXPECT_EQ(Game("triple-step").moves("4k3/8/8/8/8/1pP5/8/8/8/4K3 b - c3", "b5"), "b5b4 b5c4");
}

TEST(Fen, ChecksGivenAreTakenFromThoseOfTheStart) {
    EXPECT_EQ(Game("3check").fen(two_kings + " w - - 0 1 +2+0"), two_kings + " w - - 1+3 0 1");
    EXPECT_EQ(Game("5check").fen(two_kings), two_kings + " w - - 5+5 0 1");
}

TEST(Fen, SkipsACountingLimit) {
    EXPECT_EQ(Game("makruk").fen(two_kings + " b - 32 6 40"), two_kings + " b - - 6 40");
}

TEST(Fen, ClocksFollowTheMoves) {
    const Game chess("chess");
    EXPECT_THAT(chess.fen("start moves g1f3 g8f6 b1c3"), testing::EndsWith(" b KQkq - 3 2"));
    EXPECT_THAT(chess.fen("start moves g1f3 e7e6"), testing::EndsWith(" w KQkq - 0 2"));
}

TEST(Fen, APieceIsUnmovedOnItsStartSquareUnlessTheCastlingFieldSaysOtherwise) {
    const Game game("chess", "pieces: {k: {betza: KifD}, n: {betza: NifD}}");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/1N2K2R w K", "b1b"), "b1b3");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/2N1K2R w K", "c1c"), "");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/4K2R w K", "e1e"), "e1e2 e1e3");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/4K2R w -", "e1e"), "e1e2");
}

TEST(Fen, AcceptsWhatMerelyCannotAriseInPlay) {
    EXPECT_EQ(Game("chess").moves("4k3/8/8/8/8/8/8/P3K3 w", "a1"), "a1a2");
}

TEST(FenWarnings, AStaleCastlingRightIsDropped) {
    const Game chess("chess");
    for (const std::string board :
         {"4k3/8/8/8/8/8/8/5K1R", "4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K2r"}) {
        EXPECT_THAT(chess.warnings(board + " w K"), HasSubstr("dropped the castling right 'K'"));
        EXPECT_EQ(chess.fen(board + " w K"), board + " w - - 0 1");
    }
    EXPECT_EQ(chess.warnings("4k3/8/8/8/8/8/8/4K2R w K"), "");
}

TEST(FenWarnings, AStaleEnPassantSquareIsDropped) {
    const Game chess("chess");
    for (const std::string board :
         {"4k3/8/8/4P3/8/8/8/4K3", "4k3/8/8/3nP3/8/8/8/4K3", "4k3/3p4/8/3pP3/8/8/8/4K3"}) {
        EXPECT_THAT(chess.warnings(board + " w - d6"),
                    HasSubstr("dropped the en passant square 'd6'"));
        EXPECT_EQ(chess.moves(board + " w - d6", "e5"), "e5e6");
    }
    EXPECT_EQ(chess.warnings("4k3/8/8/3p4/8/8/8/4K3 w - d6"), "");
}

TEST(FenRefusals, OfTheBoardNameTheCause) {
    const Game chess("chess");
    for (const auto& [fen, cause] :
         {std::pair{"", "the FEN is empty"},
          {"4k3/8/4K3", "the FEN has 3 ranks, but chess has 8"},
          {"4k3/8/8/8/8/8/7/4K3", "rank 2 of the FEN has 7 squares, but chess has 8 files"},
          {"4k3/8/8/8/8/8/9/4K3", "the number '9' in the FEN must be from 1 to 8"},
          {"4k3/8/8/8/8/8/8/4K2X", "'X' in the FEN is no piece of chess, which has p n b r q k"},
          {"4k3/8/8/8/8/8/8/4K2+R", "'+R' in the FEN is no piece"},
          {"8/8/8/8/8/8/8/4K3", "Black has no King"},
          {"4k3/8/8/8/8/8/8/K3K3", "White has 2 of the royal King"},
          {"4k3/8/8/8/8/8/8/K3R3 w", "Black's King on e8 is in check, but it is White's move"}}) {
        EXPECT_THAT(chess.refusal(fen), HasSubstr(cause));
    }
}

TEST(FenRefusals, OfTheOtherFieldsNameTheCause) {
    const Game chess("chess");
    for (const auto& [rest, cause] : {std::pair{"[Q]", "has neither drops nor gating"},
                                      {"[Q", "opens with '[' but has no ']'"},
                                      {"[2]", "a piece must follow"},
                                      {" x", "must be w or b, not 'x'"},
                                      {" w Z", "'Z' is neither one of KQkq nor a file"},
                                      {" w - e9", "'e9' in the FEN should be '-' or squares"},
                                      {" w - - 3+3", "the FEN counts checks, but chess does not"},
                                      {" w - - 0 x", "bad move counter 'x'"},
                                      {" w - - 0 1 bm e4", "unexpected 'bm' at the end"}}) {
        EXPECT_THAT(chess.refusal(two_kings + rest), HasSubstr(cause));
    }
    EXPECT_THAT(Game("3check").refusal(two_kings + " w - - 3+x"), HasSubstr("bad check count"));
}

TEST(FenRefusals, AnEnPassantSquareMustFitOnePiece) {
    EXPECT_THAT(Game("berolina").refusal("4k3/8/8/8/PpP5/8/8/4K3 b - b3"),
                HasSubstr("fits the pieces on a4 and c4; add the one that has just moved"));
}

TEST(FenLastField, HoldsAHistoryThatTheSquaresHide) {
    const Game game("plain", "start: 3w/4/4/W3 w, pieces: {w: {betza: WifD}}");
    const std::string fen = game.fen("start moves a1b1 d4c4 b1a1 c4b4");
    EXPECT_EQ(fen, "1w2/4/4/W3 w - - 4 3 {moved=a1}");
    EXPECT_EQ(game.moves(fen), "a1a2 a1b1");
    EXPECT_EQ(write_plain_fen(read_fen(game.rules(), fen)), "1w2/4/4/W3 w - - 4 3");
    EXPECT_EQ(game.moves("4/4/4/3W w {unmoved=d1}"), "d1c1 d1d2 d1d3");
}

TEST(FenLastField, GivesRightsGatesAndVictimsBySquare) {
    EXPECT_EQ(Game("chess").fen("4k3/8/8/8/8/8/8/R3K2R w K - 0 1 {castlers=a1e1}"),
              "4k3/8/8/8/8/8/8/R3K2R w Q - 0 1");
    EXPECT_EQ(Game("seirawan").moves("4k3/8/8/8/8/8/8/1N2K3[H] w {gates=b1}", "b1c"), "b1c3 b1c3h");
    EXPECT_EQ(Game("chess").board("4k3/8/8/8/p1N5/8/8/4K3 b {ep=c4:b3} moves a4b3"),
              "4k3/8/8/8/8/1p6/8/4K3");
}

TEST(FenLastField, HoldsPasses) {
    const Game game("plain", "passing: always");
    const std::string fen = game.fen("s3/4/4/W3 w moves a1a1");
    EXPECT_EQ(fen, "s3/4/4/W3 b - - 1 1 {passes=1}");
    EXPECT_EQ(game.ending(fen + " moves a4a4"), "passing");
}

TEST(FenLastField, HoldsWhereAProtectedPieceWasTaken) {
    const Game game("plain", "protected_pieces: {pieces: s}");
    const std::string fen = game.fen("s2w/3S/4/R3 w moves a1a4");
    EXPECT_EQ(fen, "R2w/3S/4/4 b - - 0 1 {prize=a4}");
    EXPECT_EQ(game.moves(fen), "d4c4");
}

TEST(FenLastField, RefusesWhatItCannotUse) {
    const Game chess("chess", "passing: always");
    for (const auto& [field, cause] : {std::pair{"{passes=1", "has no '}'"},
                                       {"{moved}", "expected name=value"},
                                       {"{moved=e1;colour=w}", "bad item 'colour=w'"},
                                       {"{moved=a1}", "each square must hold a piece"},
                                       {"{castlers=a2}", "the piece on a2 cannot castle"},
                                       {"{ep=a2:a3}", "a piece that can be taken en passant"},
                                       {"{passes=3}", "expected a number from 0 to 2"}}) {
        EXPECT_THAT(chess.refusal(std::string("4k3/8/8/8/8/8/R7/4K3 w ") + field),
                    HasSubstr(cause));
    }
}

TEST(Fen, ClocksAndBareKingsDoNotStopPlay) {
    EXPECT_EQ(Game("chess").moves("7k/8/8/8/8/8/8/K7 w - - 150 200"), "a1a2 a1b1 a1b2");
}

TEST(Fen, ThatLegworkWroteIsReadWhateverPlayHasDoneToTheKings) {
    const Game more("plain",
                    "pieces: {w: {royal: always}}, start: 3w/4/P3/W3 w, "
                    "promotion_in_place: {pieces: p, to: w, zone: all}");
    EXPECT_EQ(more.refusal(more.fen("start moves a2a2w")), "");
    const Game mating_problem("minishogi");
    const std::string fen = mating_problem.fen("k4/5/5/5/5[G] w moves G@c3");
    EXPECT_THAT(fen, HasSubstr("{kings=0+1}"));
    EXPECT_EQ(mating_problem.refusal(fen), "");
    EXPECT_THAT(mating_problem.refusal("k4/5/2G2/5/5[] b"), HasSubstr("White has no King"));
    EXPECT_THAT(mating_problem.refusal("k4/5/2G2/5/5[] b {kings=1+1}"),
                HasSubstr("the board has 0+1"));
}

TEST(FenLastField, RefusesTheStateOfARuleThatTheGameLacks) {
    for (const char* item : {"passes=1", "gates=a1", "prize=a1"}) {
        EXPECT_THAT(Game("plain").refusal(std::string("4/4/4/W3 w {") + item + "}"),
                    HasSubstr("has no rule"));
    }
}

TEST(Fen, AliasesNameTheSamePosition) {
    EXPECT_EQ(Game("xiangqi").fen("3k5/9/9/9/9/9/9/9/9/1HE1K4 r"),
              "3k5/9/9/9/9/9/9/9/9/1NB1K4 w - - 0 1");
    EXPECT_EQ(Game("duck").board("7k/8/8/3D4/8/8/8/K7 w"), "7k/8/8/3*4/8/8/8/K7");
    EXPECT_EQ(write_fen(read_sfen(Game("kyotoshogi").rules(), "k3r/5/5/5/KTGB1 b t 1")),
              "k3+p/5/5/5/K+L+N+S1[l] w - - 0 1");
    EXPECT_EQ(write_fen(read_sfen(Game("dobutsu").rules(), "rk1/3/1+P1/BK1 b p 1")),
              "gl1/3/1+C1/EL1[c] w - - 0 1");
    // A piece's own letter comes first.
    EXPECT_EQ(Game("xiangqi", "pieces: {h: {betza: H}}").board("3k5/9/9/9/9/9/9/9/9/1H2K4 w"),
              "3k5/9/9/9/9/9/9/9/9/1H2K4");
    EXPECT_THAT(definition_fault("xiangqi", "pieces: {r: {aliases: h}}"),
                HasSubstr("already stands for"));
}

}  // namespace
}  // namespace legwork
