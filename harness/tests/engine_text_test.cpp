#include <gmock/gmock.h>

#include "analysis/diagnosis/rulings.hpp"
#include "analysis/notation/spelling.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/engines/process/conversation.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::vector<std::string> printed(std::string_view text) {
    return split(text, '\n');
}

std::string answer_text(const Divide& answer) {
    std::string text;
    for (const MoveNodes& move : answer.moves)
        text += move.move + "=" + to_string(move.nodes) + " ";
    return text + to_string(answer.total);
}

struct Placed {
    Generator generator;
    Position position;
};

Placed placed(const std::string& variant, const std::string& fen) {
    const Generator generator = Catalogue().find(variant)->generator();
    return {generator, read_fen(generator.rules(), fen)};
}

std::string ruling(const std::string& variant, const std::string& fen, const std::string& move) {
    auto [generator, position] = placed(variant, fen);
    return ruling_on(generator, position, move);
}

TEST(Rulings, GiveTheRealCause) {
    const std::vector<std::array<const char*, 4>> rows{
        {"fischerandom", "k7/8/8/8/8/8/8/1KRR4 w C", "b1c1", "castling is blocked on d1"},
        {"fischerandom", "k7/8/8/8/8/8/8/1KRR4 w C", "b1g1", "castling is blocked on d1"},
        {"fischerandom", "k7/8/8/8/8/8/8/1KR5 w C", "b1g1", "the rules allow only b1c1"},
        {"chess", "7k/8/8/8/8/8/8/RN2K3 w Q", "e1c1", "castling is blocked on b1"},
        {"chess", "k7/8/8/8/8/8/8/4K2R w K", "e1h1", "castling on that side is written e1g1"},
        {"cambodian", "7k/8/8/8/8/8/8/K3M3 w -", "e1e3",
         "the Ferz has lost the right to its opening leap"},
        {"cambodian", "7k/8/8/8/8/4p3/8/K3M3 w E", "e1e3",
         "the Ferz cannot capture with its opening leap"},
        {"cambodian", "7k/8/8/8/8/4n3/8/3K4 w D", "d1b2", "the King cannot leap out of check"},
        {"crazyhouse", "k7/8/8/8/8/8/8/7K[P] w", "P@e8", "a Pawn may not be dropped on e8"},
        {"shogi", "k8/9/9/9/9/9/4P4/9/8K[P] w", "P@e5", "the file may not hold another Shogi Pawn"},
        {"shogi", "k8/9/9/9/9/9/9/9/8K[N] w", "N@e8",
         "puts the piece where it could never move again"}};
    for (const auto& [variant, fen, move, cause] : rows)
        EXPECT_EQ(ruling(variant, fen, move), std::string("illegal: ") + cause);
}

TEST(CommandWords, QuotesGroupWordsAndNothingElseIsSpecial) {
    EXPECT_THAT(command_words(R"(  my\ engine "a b"c '\' '' $HOME;x|y >z )"),
                ElementsAre("my engine", "a bc", "\\", "", "$HOME;x|y", ">z"));
    EXPECT_THROW((void)command_words("engine 'open"), InputError);
    EXPECT_THROW((void)command_words("  "), InputError);
}

TEST(CommandWords, TextGivesTheWordsBack) {
    const std::vector<std::string> parts{"/a b/engine", "", "it's", "\"\\"};
    EXPECT_EQ(command_words(command_text(parts)), parts);
}

TEST(LineBuffer, KeepsEveryByteHoweverItArrives) {
    LineBuffer buffer;
    EXPECT_THAT(buffer.add("ab"), IsEmpty());
    EXPECT_THAT(buffer.add("c\r"), IsEmpty());
    EXPECT_THAT(buffer.add("\n\nd\ne"), ElementsAre("abc", "", "d"));
    EXPECT_EQ(buffer.unfinished(), "e");
}

TEST(UciAnswers, AnnouncementHasNameOptionsAndVariants) {
    const Announcement found = parse_uci_announcement(
        printed("id name My Engine 2\noption name Move Overhead type spin default 1\n"
                "option name UCI_Variant type combo default a var b var c\noption name\nuciok"));
    EXPECT_EQ(found.name, "My Engine 2");
    EXPECT_TRUE(found.has_option("move overhead"));
    EXPECT_THAT(found.variants, testing::Optional(ElementsAre("a", "b", "c")));
    EXPECT_FALSE(parse_uci_announcement(printed("id name X\nuciok")).variants);
}

TEST(UciAnswers, OtherLinesAmongTheMovesArePassedOver) {
    EXPECT_EQ(
        answer_text(parse_uci_perft(printed("info string variant x files 5\ne2e4: 3\nreadyok\n"
                                            "P@a10: 4\nTime: 9\n\nNodes searched: 7"))),
        "e2e4=3 P@a10=4 7");
}

TEST(UciAnswers, TotalMayStandAloneAndExceed64Bits) {
    const Divide answer = parse_uci_perft(printed("36893488147419103232"));
    EXPECT_EQ(answer.total, Count{1} << 65);
    EXPECT_FALSE(answer.lists_moves());
}

TEST(UciAnswers, NonsenseIsNeverTakenForACount) {
    for (const char* text : {"Nodes searched: -1", "Nodes searched: 12x", "Nodes searched:",
                             "e2e4: many\nNodes searched: 1", "bestmove e2e4", "e2e4: 1",
                             "Nodes searched: 999999999999999999999999999999999999999999"}) {
        EXPECT_THROW((void)parse_uci_perft(printed(text)), UnreadableAnswer) << text;
    }
}

TEST(SjaakAnswers, FirstBlockTellsIllegalMovesFromMates) {
    const std::vector<std::string> lines = printed(
        "  Kd1-e1  0  0\n  Qh5xf7  1  1\n   O-O  1  2\n 1  2  0.00  1.00nps\n"
        "  Kd1-e1  0  0\n  Qh5xf7  0  0\n   O-O  9  9\n 2  9  0.00  1.00nps");
    EXPECT_EQ(answer_text(parse_sjaak_perft(lines, 2)), "h5f7=0 O-O=9 9");
    EXPECT_THROW((void)parse_sjaak_perft(lines, 3), UnreadableAnswer);
}

TEST(SjaakAnswers, MovesBecomeCoordinates) {
    EXPECT_EQ(answer_text(parse_sjaak_perft(
                  printed("b7xa8Q 1 1\n+Bc2-b1 1 2\nPe4-e5+ 1 3\n@a1 1 4\nRa1-b1/H 1 5\n"
                          "1 5 0.00 1nps"),
                  1)),
              "b7a8q=1 c2b1=1 e4e5+=1 P@a1=1 a1b1h=1 5");
}

TEST(SjaakAnswers, ComplaintLeavesTheCountToDecide) {
    const auto lines = printed("tellusererror unknown piece type\n 1  0  0.00  0.00nps");
    EXPECT_EQ(answer_text(parse_sjaak_perft(lines, 1)), "0");
}

TEST(PerftreeAnswers, AreMovesABlankLineAndTheTotal) {
    EXPECT_EQ(answer_text(parse_perftree(printed("a2a3 20\na2a4 21\n\n41\n"))),
              "a2a3=20 a2a4=21 41");
    for (const char* text : {"", "a2a3 20", "1\n2", "debugging\n\n1"}) {
        EXPECT_THROW((void)parse_perftree(printed(text)), UnreadableAnswer) << text;
    }
}

TEST(Spelling, LettersAndRanksGoBothWays) {
    auto [generator, position] = placed("xiangqi", "1n2k4/9/9/9/9/9/9/9/9/2BK5 b");
    const Spelling spelling{.letters = {{'n', 'h'}, {'b', 'e'}}, .first_rank = FirstRank::zero};
    EXPECT_EQ(spelling.fen(position), "1h2k4/9/9/9/9/9/9/9/9/2EK5 b - - 0 1");
    EXPECT_EQ(spelling.move(position, generator.find_move(position, "b10c8").value()), "b9c7");

    std::vector<MoveNodes> moves{{"b9c7"}, {"a0a9h"}};
    spelling.read_moves(generator, position, moves);
    EXPECT_EQ(moves[0].move, "b10c8");
    EXPECT_EQ(moves[1].move, "a1a10n");
}

TEST(Spelling, CastlingHasFourForms) {
    auto [generator, position] = placed("chess", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    const Move castling = generator.find_move(position, "e1c1").value();
    const auto spelt = [&, &at = position](CastlingSpelling form) {
        return Spelling{.castling = form}.move(at, castling);
    };
    EXPECT_EQ(spelt(CastlingSpelling::uci), "e1c1");
    EXPECT_EQ(spelt(CastlingSpelling::king_takes_rook), "e1a1");
    EXPECT_EQ(spelt(CastlingSpelling::letters), "O-O-O");
    position.set_chess960(true);
    EXPECT_EQ(spelt(CastlingSpelling::uci), "e1a1");
    EXPECT_EQ(spelt(CastlingSpelling::king_destination), "e1c1");
}

TEST(Ruling, SaysWhatKindOfMoveALegalOneIs) {
    EXPECT_EQ(ruling("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6"),
              "a legal move of the Pawn (capture, en passant)");
}

TEST(Ruling, SaysWhyAMoveIsIllegal) {
    const std::string fen = "4r1k1/8/8/3p4/8/1P6/4N3/RN1RK2R w Q - 0 1";
    EXPECT_THAT(ruling("chess", fen, "e2c3"), HasSubstr("King on e1"));
    EXPECT_EQ(ruling("chess", fen, "d1d7"), "illegal: blocked on d5");
    EXPECT_EQ(ruling("chess", fen, "d1e1"), "illegal: a piece of its own side stands on e1");
    EXPECT_EQ(ruling("chess", fen, "b3c4"), "illegal: it goes to c4 only to capture");
    EXPECT_EQ(ruling("chess", fen, "b3b5"), "illegal: the Pawn no longer has its first move");
    EXPECT_EQ(ruling("chess", fen, "b1b2"), "illegal: the Knight does not move that way");
    EXPECT_EQ(ruling("chess", fen, "d5d4"), "illegal: White has no piece on d5");
    EXPECT_EQ(ruling("chess", fen, "b3b4q"), "illegal: the rules allow only b3b4");
    EXPECT_EQ(ruling("chess", fen, "e1g1"), "illegal: White has no right to castle on that side");
    EXPECT_EQ(ruling("chess", fen, "e1c1"), "illegal: castling is blocked on d1");
    EXPECT_EQ(ruling("chess", fen, "0000"), "illegal");
}

TEST(Ruling, NamesTheBlockedLegOfALameLeaper) {
    EXPECT_EQ(ruling("xiangqi", "4k4/9/9/9/9/9/9/9/1R7/1N1K5 w", "b1c3"), "illegal: blocked on b2");
}

}  // namespace
}  // namespace legwork::harness
