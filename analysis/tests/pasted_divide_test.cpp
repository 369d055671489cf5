#include "analysis/notation/pasted_divide.hpp"

#include <gmock/gmock.h>

#include "legwork/fen.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// White has a2a3, a2a4, a1b1 and a1b2.
constexpr const char* four_moves = "7k/8/8/8/8/8/P7/K7 w";

PastedDivide pasted(const std::string& text, const std::string& fen = four_moves,
                    const std::string& variant = "chess") {
    const Generator generator = Catalogue().find(variant)->generator(GeneratorKind::reference);
    return read_pasted_divide(generator, read_fen(generator.rules(), fen), text);
}

std::string moves_read(const PastedDivide& read) {
    std::string text;
    for (const auto& [move, nodes] : read.divide.moves) text += move + '=' + to_string(nodes) + ' ';
    return text;
}

std::string refusal_of(const std::string& text, const std::string& fen = four_moves) {
    try {
        return "read as " + moves_read(pasted(text, fen));
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(PastedDivide, IsReadInEachUsualForm) {
    for (const char* text :
         {"a2a3: 7\na2a4: 1200\na1b1: 9\n\nNodes searched: 1216\n",
          "a2a3 7\r\na2a4 1,200\r\na1b1 9", "a2-a3 = 7\na2-a4 = 1200\nKa1-b1 = 9",
          "a2a3 7.0\na2a4 1200.0\na1b1 9.0", "A2A3-7\nA2A4-1200\nA1B1-9",
          "move 1 : a2a3 : 7\nmove 2 : a2a4 : 1200\nmove 3 : a1b1 : 9\nTest Complete : 1216 nodes",
          " move: a2a3  nodes: 7\n move: a2a4  nodes: 1200\n move: a1b1  nodes: 9\n Depth: 3",
          "1. a3 7\n2. a4 1200\n3. Kb1 9", "a2 -> a3: 7\na2 -> a4: 1200\na1 -> b1: 9",
          "7 a2a3\n1200 a2a4\n9 a1b1\n1216", R"({"a2a3": 7, "a2a4": 1200, "a1b1": 9})",
          "a2a3 7,a2a4 1200,a1b1 9", "a2a3\t7\t0.01 s\na2a4\t1200\t0.20 s\na1b1\t9\t0.01 s"}) {
        const PastedDivide read = pasted(text);
        EXPECT_EQ(moves_read(read), "a2a3=7 a2a4=1200 a1b1=9 ") << text;
        EXPECT_FALSE(read.other_total) << text;
    }
}

TEST(PastedDivide, MayBeAListOfMoves) {
    for (const char* text :
         {"a2a3 a2a4 a1b1", "a2a3,a2a4,a1b1", "['a2a3', 'a2a4', 'a1b1']", "a3\na4\nKb1\n3",
          "1. a2a3\n2. a2a4\n3. a1b1", "a2a3: 0\na2a4: 0\na1b1: 0"}) {
        const PastedDivide read = pasted(text);
        EXPECT_EQ(moves_read(read), "a2a3=1 a2a4=1 a1b1=1 ") << text;
        EXPECT_FALSE(read.has_counts) << text;
    }
}

TEST(PastedDivide, KeepsWrongMovesAndLeavesOutOtherLines) {
    const PastedDivide read = pasted(
        "Engine v2 for x86 64\nposition fen 7k/8/8/8/8/8/P7/K7 w - - 0 1 moves a2a3\n"
        "a2a3: 3\na2a5: 3\na2a3: 3\na1b1 (king): 4\nbestmove a2a3");
    EXPECT_EQ(moves_read(read), "a2a3=3 a2a5=3 a2a3=3 a1b1=4 ");
    EXPECT_THAT(read.lines_left_out, ElementsAre("Engine v2 for x86 64", "bestmove a2a3"));
}

TEST(PastedDivide, NotesATotalThatIsNotTheSum) {
    EXPECT_EQ(pasted("a2a3: 3\na2a4: 3\nTotal time: 9\nNodes: 7").other_total, Count{7});
}

TEST(PastedDivide, MayBeInTheNotationOfAnotherProtocol) {
    EXPECT_EQ(moves_read(pasted("5e5d: 2\n5e4d: 2\n5e4e: 2", "4k/5/5/5/K4[] w", "minishogi")),
              "a1a2=2 a1b2=2 a1b1=2 ");
    EXPECT_EQ(moves_read(pasted("d0d1: 2\nd0e0: 2", "5k3/9/9/9/9/9/9/9/9/3K5 w", "xiangqi")),
              "d1d2=2 d1e1=2 ");
}

TEST(PastedDivide, KeepsTheLegsOfAMoveTogether) {
    const std::string start = Catalogue().find("amazons")->rules()->start_fen;
    EXPECT_EQ(moves_read(pasted("d1d5,d5h5: 9\nd1d2,d2d1: 8", start, "amazons")),
              "d1d5,d5h5=9 d1d2,d2d1=8 ");
}

TEST(PastedDivide, IsRefusedWithTheCause) {
    for (const char* text : {"a2a3 7\na2a4 NaN\na1b1 9", "a2a3 1.2e7\na2a4 1.3e+07"})
        EXPECT_THAT(refusal_of(text), HasSubstr("has no exact count")) << text;
    EXPECT_THAT(refusal_of("Nodes searched: 20"), HasSubstr("has no move"));
    EXPECT_THAT(refusal_of("a2a3 1\na2a4 1\na1b1 1\na2a3 3\na2a4 3\na1b1 3"),
                HasSubstr("just one divide"));
    EXPECT_THAT(refusal_of("a7a8 1\na7a8 1\na7a8 1\na7a8 1", "7k/P7/8/8/8/8/8/K7 w"),
                HasSubstr("promotes to"));
}

}  // namespace
}  // namespace legwork
