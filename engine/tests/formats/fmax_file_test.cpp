// Small games in Fairy-Max's format. Each expected move follows from the program's rules.

#include "engine/formats/common/readers.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "legwork/generator.hpp"

namespace legwork {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string fmax_king_steps = " 1,7 16,7 15,7 17,7 -1,7 -16,7 -15,7 -17,7\n";

/// A game whose parts a test can replace. Pieces 4 to 7 are a wazir, a ferz, a rook and a dabbaba.
struct FmaxGame {
    std::string name = "test";
    std::string board = "8x8";
    std::string arrays = "6 4 5 7 3 5 4 6\n6 4 5 7 3 5 4 6";
    std::string pawns = "p:1 -16,24 -16,6 -15,5 -17,5\np:1 16,24 16,6 15,5 17,5";
    std::string king = "k:-1 1,34 -1,34";
    std::string more;

    [[nodiscard]] std::string text() const {
        return "Game: " + name + "\n" + board + "\n" + arrays + "\n" + pawns + "\n" + king +
               fmax_king_steps +
               "w:1 1,7 -1,7 16,7 -16,7\nf:1 15,7 17,7 -15,7 -17,7\nR:5 1,3 -1,3 16,3 -16,3\n"
               "D:2 2,7 -2,7 32,7 -32,7\n" +
               more + "\n";
    }
    [[nodiscard]] Definition read() const {
        return read_fmax_file("version 4.8(w)\n" + text(), "fmax.ini").at(0);
    }
    [[nodiscard]] std::string start() const { return read().settings.at("start").text; }

    /// The legal moves from one square, after the moves of `line`.
    [[nodiscard]] std::string moves(const std::string& fen, const std::string& from,
                                    const std::string& line = "") const {
        const Generator generator(compile_rules(name, read().settings));
        Position position = read_fen(generator.rules(), fen);
        for (const std::string& text : words(line)) {
            generator.play(position, generator.find_move(position, text).value_or(Move{}));
        }
        std::vector<std::string> found;
        for (const Move& move : generator.legal_moves(position)) {
            const std::string text = spell(position, move);
            if (text.starts_with(from)) found.push_back(text.substr(from.size()));
        }
        std::ranges::sort(found);
        return joined(found, " ");
    }
};

auto has_message(const std::string& part) {
    return Contains(Field(&Diagnostic::message, HasSubstr(part)));
}

TEST(FmaxFile, IsToldByItsContent) {
    EXPECT_TRUE(looks_like_fmax_file("version 5.0\n"));
    EXPECT_TRUE(looks_like_fmax_file("Game: mine\n8x8\n"));
    EXPECT_FALSE(looks_like_fmax_file("version: 4\nformat: 1\n"));
    EXPECT_THAT([] { (void)read_fmax_file("version 5.0\n", "f"); },
                testing::ThrowsMessage<InputError>(HasSubstr("f:1:1: an fmax.ini must open")));
}

TEST(FmaxFile, RefusesANameThatOnlyLooksRight) {
    for (const char* name : {"\"chess\"", "chess\xC2\xA0"}) {
        const std::vector<Definition> games = read_fmax_file(
            "version 4.8(w)\n" + FmaxGame{.name = name}.text() + FmaxGame{.name = "next"}.text(),
            "fmax.ini");
        EXPECT_EQ(games.at(0).name, "chess");
        EXPECT_THAT(games.at(0).refusals, has_message("needs a name"));
        EXPECT_THAT(games.at(1).refusals, IsEmpty());
    }
}

TEST(FmaxFile, SkipsFreeTextAndKeepsTheFirstGameOfAName) {
    std::string text =
        "version 4.8(w)\n" + FmaxGame{}.text().substr(11) + "Samples:\nFerz\nf:1 15,7\n" +
        FmaxGame{.name = "a/b # PNpn # fairy", .more = "#\n# W& W\n// notes"}.text() +
        FmaxGame{.name = "A/b"}.text() + FmaxGame{.name = "a/b", .board = "8x9"}.text();
    text = joined(split(text, '\n'), " \r\n");
    const std::vector<Definition> games = read_fmax_file(text, "fmax.ini");
    ASSERT_THAT(games,
                ElementsAre(Field(&Definition::name, "unnamed"), Field(&Definition::name, "a/b"),
                            Field(&Definition::name, "A/b")));
    EXPECT_EQ(games[1].settings.at("board").text, "8x8");
    EXPECT_THAT(games[1].warnings, has_message("second game"));
    EXPECT_THAT(games[2].warnings, IsEmpty());
}

TEST(FmaxFile, PlacesPawnsAndGrantsCastling) {
    EXPECT_EQ(FmaxGame{}.start(), "rwfdkfwr/pppppppp/8/8/8/8/PPPPPPPP/RWFDKFWR w KQkq - 0 1");
    EXPECT_EQ((FmaxGame{.board = "8x10=-2", .arrays = "0 0 5 7 3 5 4 6 4 0 0 0 3 0 0 0"}.start()),
              "w3k3/8/pppppppp/8/8/8/8/PPPPPPPP/8/2FDKFWR w Kq - 0 1");
}

TEST(FmaxFile, ARepeatedLetterIsWhitesFirstPieceAndBlacksLast) {
    const FmaxGame game{.arrays = "6 4 5 7 3 5 4 6 6 8 5 7 3 5 8 6", .more = "W:1 48,7"};
    EXPECT_EQ(game.moves("7k/8/3w4/8/8/3W4/8/7K w", "d3"), "c3 d2 d4 e3");
    EXPECT_EQ(game.moves("7k/8/3w4/8/8/3W4/8/7K b", "d6"), "d3");
}

TEST(FmaxFile, TwoPiecesOfOneSideNeverShareALetter) {
    const FmaxGame game{.arrays = "6 4 5 7 3 5 8 6 6 4 5 7 3 5 4 6", .more = "W:1 48,7"};
    EXPECT_THAT(game.start(), HasSubstr("RWFDKFZR"));
    EXPECT_THAT(game.read().warnings, has_message("piece 8 is 'z'"));
}

TEST(FmaxFile, PawnsPromoteToPieceSevenAlone) {
    EXPECT_EQ(FmaxGame{}.moves("7k/P7/8/8/8/8/8/7K w", "a7"), "a8d");
    EXPECT_EQ(FmaxGame{.board = "8x10=3"}.moves("7k/8/8/P7/8/8/8/8/8/7K w", "a7"), "a8d");
}

TEST(FmaxFile, BlackPromotesToPieceNineInAnotherArmy) {
    FmaxGame game{.arrays = "6 4 5 7 3 5 4 6 6 4 5 9 3 5 4 6", .more = "a:1 34,7\nb:1 30,7"};
    EXPECT_EQ(game.moves("7k/8/8/8/8/8/p7/7K b", "a2"), "a1b");
    game.arrays = "6 4 5 7 3 5 4 6 6 4 7 9 3 5 4 6";
    EXPECT_EQ(game.moves("7k/8/8/8/8/8/p7/7K b", "a2"), "a1d");
}

TEST(FmaxFile, PawnsOnRankFourPromoteByFile) {
    const FmaxGame game{.board = "8x12=-3"};
    const std::string fen = "7k/1P2P3/8/8/8/8/8/8/8/8/2p5/7K";
    EXPECT_EQ(game.moves(fen + " w", "b11"), "b12w");
    EXPECT_EQ(game.moves(fen + " w", "e11"), "e12d");
    EXPECT_EQ(game.moves(fen + " b", "c2"), "c1f");
}

TEST(FmaxFile, AnExtendingVariantCanWidenPromotion) {
    Setting child = Setting::map();
    child["promotion"].set("to", "d r");
    const Generator generator(compile_rules("wide", inherit(FmaxGame{}.read().settings, child)));
    Position position = read_fen(generator.rules(), "7k/P7/8/8/8/8/8/7K w");
    EXPECT_TRUE(generator.find_move(position, "a7a8r"));
}

TEST(FmaxFile, PawnsTakeEnPassantUnlessThePushForbidsIt) {
    const std::string fen = "7k/8/8/8/1p6/8/P7/7K w";
    EXPECT_EQ(FmaxGame{}.moves(fen, "b4", "a2a4"), "a3 b3");
    EXPECT_EQ(FmaxGame{.pawns = "p:1 -16,64\np:1 16,6 15,5"}.moves(fen, "b4", "a2a4"), "b3");
}

TEST(FmaxFile, AKingCastlesWithAnyEdgePieceButNotThroughCheck) {
    const FmaxGame game{.arrays = "4 0 0 0 3 0 0 5 6 0 0 0 3 0 0 6", .king = "k:-1 1,34 -1,1034"};
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/W3K2F w KQ", "e1"), "b1 d1 d2 e2 f1 f2 g1");
    EXPECT_EQ(game.moves("2r1k3/8/8/8/8/8/8/W3K2F w KQ", "e1"), "d1 d2 e2 f1 f2 g1");
}

TEST(FmaxFile, EachKingCastlesOnTheSideWhereItHasRoom) {
    const FmaxGame game{.board = "6x6", .arrays = "6 0 0 3 0 6 6 0 3 0 0 6"};
    EXPECT_EQ(game.moves("r1k2r/6/6/6/6/R2K1R w KQkq", "d1"), "b1 c1 c2 d2 e1 e2");
    EXPECT_EQ(game.moves("r1k2r/6/6/6/6/R2K1R b KQkq", "c6"), "b5 b6 c5 d5 d6 e6");
}

TEST(FmaxFile, CastlingIsJudgedAfterBothPiecesHaveMoved) {
    // The rook arrives on f1, where it is the grasshopper's platform for g1.
    const FmaxGame game{.more = "g:1 1,F8"};
    EXPECT_THAT(game.moves("4k3/8/8/8/8/8/8/g3K2R w K", "e1"), Not(HasSubstr("g1")));
}

TEST(FmaxFile, SpareRoyalsMayBeLeftAttackedButNotBothAtOnce) {
    const auto spares = [](const std::string& arrays) {
        return FmaxGame{.arrays = arrays, .king = "k:-9", .more = "g:-9" + fmax_king_steps};
    };
    EXPECT_EQ(spares("6 4 5 7 3 5 4 6 6 4 5 3 3 5 4 6").moves("k1R4k/p7/8/8/8/8/8/4K3 b", "a7"),
              "a5 a6");
    const FmaxGame duple = spares("6 4 5 7 3 5 4 6 6 4 5 8 8 5 4 6");
    EXPECT_EQ(duple.moves("g1R4g/p7/8/8/8/8/8/4K3 b", "a7"), "");
    EXPECT_EQ(duple.moves("g1R5/p6g/8/8/8/8/8/4K3 b", "a7"), "a5 a6");
}

TEST(FmaxFile, PieceThreeValuedMinusTwoWinsInTheCentre) {
    const std::string fen = "7k/8/8/8/8/3K4/8/8 w";
    EXPECT_EQ(FmaxGame{.king = "k:-2"}.moves(fen, "h8", "d3d4"), "");
    EXPECT_EQ(FmaxGame{.king = "k:-2"}.moves(fen, "h8", "d3c4"), "g7 g8 h7");
}

TEST(FmaxFile, OneNameTurnsOnGating) {
    FmaxGame game{.more = "a:1 34,7\nh:1 30,7\ne:1 3,7"};
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/8/4K3 w", "e1"), "d1 d2 e2 f1 f2");
    game.name = "seirawan";
    EXPECT_THAT(game.start(), HasSubstr("[HEhe] w KQBCDFGkqbcdfg"));
    const std::string castler = "4k3/8/8/8/8/8/8/4K2R[H] w K";
    EXPECT_THAT(game.moves(castler, "e1"), HasSubstr("g1 g1h"));
    EXPECT_THAT(game.moves(castler, "h1"), Not(HasSubstr("e1")));
}

TEST(FmaxFile, WarnsWhereTheProgramSurprises) {
    EXPECT_THAT(FmaxGame{.more = "// more\na:1 34,7"}.read().warnings,
                has_message("ends the list"));
    EXPECT_THAT(FmaxGame{.board = "8x10=2"}.read().warnings, has_message("only 3"));
    EXPECT_THAT(FmaxGame{.more = "a:-2 1,7"}.read().warnings, has_message("only on piece 3"));
    EXPECT_THAT(FmaxGame{.king = "k:-1 -1,34,-3"}.read().warnings, has_message("can never castle"));
    const FmaxGame second_king{.arrays = "6 4 5 7 3 5 4 6 6 4 5 8 8 5 4 6", .more = "g:-1 1,7"};
    EXPECT_THAT(second_king.read().open_points, has_message("Black's extra copies"));
}

TEST(FmaxFile, RefusesAGameRatherThanMiscountIt) {
    for (const auto& [game, cause] : std::initializer_list<std::pair<FmaxGame, const char*>>{
             {{.board = "14x8"}, "fmax.ini:3:1: Fairy-Max's boards have up to 12 files"},
             {{.board = "8x8=0"}, "no starting rank"},
             {{.arrays = "6 4 5"}, "fmax.ini:5:1: expected 8 piece numbers for White, not 'p:1'"},
             {{.arrays = "9 4 5 7 3 5 4 6 6 4 5 7 3 5 4 6"}, "starts with piece 9"},
             {{.pawns = "p:1 -16,3\np:1 16,6"}, "by its first move"},
             {{.pawns = "p:1 -15,7\np:1 16,24"}, "forces the capture"},
             {{.more = "a:1 -16,64"}, "a first move for pieces 1 and 2"},
             {{.more = "a:1 16,3 1.3 -1,3"}, "fmax.ini:13:10: expected a descriptor"},
             {{.king = "k:5 1,34"}, "castles but is not royal"},
             {{.more = "a:1 1,B"}, "fmax.ini:13:1: in the Fairy-Max descriptor '1,B'"}}) {
        const std::vector<Diagnostic> refusals = game.read().refusals;
        ASSERT_EQ(refusals.size(), 1) << cause;
        EXPECT_THAT(to_string(refusals.front()), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace legwork
