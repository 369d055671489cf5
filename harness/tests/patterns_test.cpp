#include <gmock/gmock.h>

#include "analysis/notation/spelling.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"
#include "harness/engines/learning/pattern_finder.hpp"
#include "harness/engines/learning/plain_positions.hpp"
#include "harness/engines/process/conversation.hpp"
#include "legwork/fen.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {
namespace {

std::string count_matched(std::string_view pattern, std::string_view line) {
    const std::optional<LineFields> fields = match_line(pattern, line);
    return fields ? to_string(fields->count) : "none";
}

/// `form` has COUNT and DEPTH, and | between its lines.
std::string printed_as(std::string form, int depth, const std::string& count) {
    for (const auto& [field, value] :
         {std::pair<std::string, std::string>("COUNT", count), {"DEPTH", std::to_string(depth)}}) {
        for (std::size_t at = 0; (at = form.find(field)) != std::string::npos;)
            form.replace(at, field.size(), value);
    }
    return form;
}

/// What is read of `large`, by the pattern that is learnt from small counts in `form`.
std::string read_after_learning(const std::string& form, const std::string& large) {
    std::vector<Sample> samples;
    for (const auto& [depth, total] : {std::pair(2, 104), {1, 27}, {2, 36}, {1, 13}}) {
        samples.push_back({split(printed_as(form, depth, std::to_string(total)), '|'), depth,
                           static_cast<Count>(total)});
    }
    const FoundPatterns found = find_total_pattern(samples);
    return found.right == samples.size()
               ? to_string(read_by_patterns(found.patterns, 6, split(large, '|')).total)
               : "unsettled";
}

std::string moves_read(const std::string& variant, const std::string& fen,
                       const std::string& listed, const Spelling& spelling = {}) {
    const Generator generator = Catalogue().find(variant)->generator();
    Position position = read_fen(generator.rules(), fen);
    std::vector<MoveNodes> moves;
    for (const std::string& move : words(listed)) moves.push_back({move, 1});
    spelling.read_moves(generator, position, moves);
    std::string text;
    for (const MoveNodes& move : moves) text += (text.empty() ? "" : " ") + move.move;
    return text;
}

TEST(CommandTemplate, BracketsGoWithTheMovesAndValuesStayText) {
    const std::string text = "position fen {fen}[ moves {moves}] d{depth}";
    EXPECT_EQ(fill_template(text, {"k[P] {x}", {}, 3}), "position fen k[P] {x} d3");
    EXPECT_EQ(fill_template(text, {"k", {"a", "b"}, 3}), "position fen k moves a b d3");
}

TEST(LinePattern, CountsMayBeGroupedButAreNeverCutShort) {
    for (const char* line :
         {"N: 1234567", "N:1,234,567", "N:\t1.234.567", "N: 1'234'567", "N: 1\u202f234\u202f567"}) {
        EXPECT_EQ(count_matched("N: {count}", line), "1234567") << line;
    }
    EXPECT_EQ(count_matched("N: {spaced_count}", "N: 1 234 567"), "1234567");
    EXPECT_EQ(count_matched("{count} ...", "12 345 ms"), "12");
    EXPECT_EQ(count_matched("... {count} s", "time 1.25 s and 3.5 x"), "none");
    EXPECT_EQ(count_matched("N: {count} ...", "N: 1.2M"), "none");
    EXPECT_EQ(count_matched("{count}", "12 moves"), "none");
}

TEST(LinePattern, MoveEndsWhereItsCountBegins) {
    for (const char* line : {"e7e8=Q=20", "e7e8=Q->20", "e7e8=Q,20"}) {
        EXPECT_EQ(match_line("{move} ... {count}", line).value().move, "e7e8=Q") << line;
    }
    EXPECT_EQ(match_line("{move}: {count}", "e1b1&a1c1: 20").value().move, "e1b1&a1c1");
    EXPECT_FALSE(match_line("{move}: {count}", "Time: 20"));
}

TEST(DivideLines, MayHaveARemarkIfTheTotalBearsThatOut) {
    const auto moves_of = [](const Divide& answer) {
        std::string text;
        for (const auto& [move, nodes] : answer.moves) text += move + '=' + to_string(nodes) + ' ';
        return text;
    };
    const CountCommand learnt{.total = "Nodes searched: {count}", .move = "{move}: {count}"};
    for (const auto& [printed, moves] : std::vector<std::pair<std::string, std::string>>{
             {"e1c1 O-O-O: 3|a1b1: 5|Nodes searched: 8", "a1b1=5 e1c1=3 "},
             {"e1c1 is illegal: 3|a1b1: 5|Nodes searched: 5", "a1b1=5 "},
             {"a1b1: 5|a1b1 again: 3|Nodes searched: 8", "a1b1=5 "}}) {
        const std::vector<std::string> lines = split(printed, '|');
        EXPECT_EQ(moves_of(read_by_patterns(learnt, 2, lines)), moves);
        EXPECT_EQ(moves_of(parse_uci_perft(lines)), moves);
    }
    EXPECT_EQ(read_by_patterns({.move = learnt.move}, 2, split("e1c1 O-O-O: 3|a1b1: 5", '|')).total,
              8);
}

TEST(DivideLines, MayLackTheCountAtDepthOneIfAllDo) {
    const CountCommand summed{.move = "{move} {count}"};
    EXPECT_EQ(read_by_patterns(summed, 1, split("e2e4|d2d4", '|')).total, 2);
    EXPECT_EQ(read_by_patterns(summed, 1, split("e7e5|e2e4 1", '|')).total, 1) << "an echo";
    EXPECT_EQ(read_by_patterns(summed, 2, split("e2e4|d2d4", '|')).total, 0);
}

TEST(PatternFinder, WhatIsLearntFromSmallCountsReadsLargeOnes) {
    for (const auto& [form, large] : {
             std::pair("COUNT nps|Nodes: COUNT", "5000 nps|Nodes: 119,060,324"),
             {"NPS: COUNT|COUNT", "NPS: 7|119060324"},
             {"Nodes/second: COUNT|Nodes: COUNT", "Nodes/second: 7|Nodes: 119060324 (4 s)"},
             {"nodes per second COUNT|leaves COUNT", "nodes per second 7|leaves 119060324"},
             {"info nps COUNT nodes COUNT time 0", "info nps 7 nodes 119060324 time 9"},
             {"Time 0 ms, nodes COUNT", "Time 1.5 s, nodes 119060324"},
             {"depth 0 nodes 1|depth DEPTH nodes COUNT.",
              "depth 5 nodes 1.|depth 6 nodes 119060324."},
             {"COUNT nodes in 1 ms", "119060324 nodes in 2 s"},
             {"threads 2 total COUNT", "threads 2 total 119060324"},
             {" DEPTH  COUNT  0.00", " 5  1  0.00| 6  119060324  3.10"},
         }) {
        EXPECT_EQ(read_after_learning(form, large), "119060324") << form;
    }
    EXPECT_EQ(read_after_learning("5 4 3|DEPTH COUNT 0 0", "6 5 4|6 119060324 7 0"), "119060324")
        << "the files of a board are no row of the table";
    EXPECT_EQ(read_after_learning("Nodes: 104", ""), "unsettled");
}

TEST(PatternFinder, PromptThatVariesIsNoPartOfThePattern) {
    std::vector<Sample> samples;
    for (const auto& [depth, total] : {std::pair(2, 104), {1, 27}, {2, 36}}) {
        samples.push_back({.lines = {"White(9): total moves=" + std::to_string(total)},
                           .depth = depth,
                           .total = static_cast<Count>(total),
                           .varying_prompt = "White(9):"});
    }
    EXPECT_EQ(
        count_matched(find_total_pattern(samples).patterns.total, "Black(3): total moves=400"),
        "400");
}

TEST(EngineLines, ColoursAndZeroBytesAreDropped) {
    using namespace std::string_literals;
    EXPECT_EQ(without_styling("\x1b[1;33me2e4\0\x1b[0m: 20\x1b["s), "e2e4: 20");
}

TEST(CommonSpellings, AreReadAsTheLegalMoveThatTheyMean) {
    const std::string fen = "1n2k3/P7/8/3pP3/8/8/1B6/RN2K2R w K d6 0 1";
    EXPECT_EQ(moves_read("chess", fen, "E5D6 e5-e6 Nb1c3 Nd2 axb8=Q+ a7a8N 0-0 Bc1 Rh1xh8+ e2e4"),
              "e5d6 e5e6 b1c3 b1d2 a7b8q a7a8n e1g1 b2c1 h1h8 e2e4");
    EXPECT_EQ(moves_read("chess", fen, "a7a8q=q a7b8n=N a7a8r=b"), "a7a8q a7b8n a7a8r=b");
    EXPECT_EQ(moves_read("chess", fen, "e1h1"), "e1g1");
    EXPECT_EQ(moves_read("chess", fen, "e1g1 e1h1"), "e1g1 e1h1") << "listing both is a fault";
    EXPECT_EQ(moves_read("chess", fen, "a7a8"), "a7a8");
    EXPECT_EQ(moves_read("chess", fen, "a7a8 a7a8 a7a8 a7a8"), "") << "only the total can be used";
}

TEST(UsiNotation, FollowsItsSpecification) {
    const std::string sfen =
        "8l/1l+R2P3/p2pBG1pp/kps1p4/Nn1P2G2/P1P1P2PP/1PS6/1KSG3+r1/LN2+p3L w Sbgn3p 124";
    const Position position = read_sfen(Catalogue().find("shogi")->rules(), sfen);
    const Spelling usi{.notation = Notation::sfen};
    const std::vector<std::string> fields = words(usi.fen(position));
    EXPECT_THAT(fields, testing::ElementsAre(words(sfen)[0], "w", testing::HasSubstr("3p"), "124"));
    EXPECT_EQ(write_fen(read_sfen(position.shared_rules(), usi.fen(position))),
              write_fen(position));
    EXPECT_EQ(moves_read("shogi", "4k4/9/9/P8/9/9/9/9/4K4[G] w", "9d9c+ G*5e 1a1b", usi),
              "a6a7+ G@e5 i9i8");
}

TEST(UsiNotation, NamesThreeSquaresForTwoSteps) {
    // As shogiops 0.18.0 writes them. The lion has one empty square beside it, and one pawn to
    // take.
    const std::string fen = "6k5/12/12/12/12/12/12/12/12/12/pP10/N4K6 w";
    const Spelling usi{.notation = Notation::sfen};
    EXPECT_EQ(moves_read("chushogi", fen, "12l12k12j 12l12k12l 12l11l10l 12l11l12l 12l10l", usi),
              "a1a2,a2a3 a1a2,a2a1 a1c1 a1a1 a1c1");
    const auto chu = Catalogue().find("chushogi");
    Position position = read_fen(chu->rules(), fen);
    const auto sent = [&](const std::string& move) {
        return usi.move(position, chu->generator().find_move(position, move).value());
    };
    EXPECT_EQ(sent("a1a2,a2a3"), "12l12k12j");
    EXPECT_EQ(sent("a1a1"), "12l11l12l");
    EXPECT_EQ(sent("a1c1"), "12l10l");
}

TEST(PlainPositions, MainGamesHaveOneForEachKindOfPiece) {
    for (const auto& [name, kinds] : {std::pair("chess", 5U),
                                      {"xiangqi", 6U},
                                      {"capablanca", 7U},
                                      {"janggi", 6U},
                                      {"makruk", 5U}}) {
        std::set<PieceType> seen;
        for (const PlainPosition& plain :
             plain_positions(Catalogue().find(name)->generator(), 1, 1)) {
            if (plain.piece) seen.insert(*plain.piece);
        }
        EXPECT_EQ(seen.size(), kinds) << name;
    }
}

}  // namespace
}  // namespace legwork::harness
