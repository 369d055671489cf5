// Perft files as people write them: in Markdown, in source code, in spreadsheets.

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "analysis/suite/suite_reader.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using LayoutTable = std::vector<std::pair<std::string, std::string>>;

/// The samples write A, B and M between angle brackets for these. M is the mirror image of A.
const LayoutTable typed_positions{{"A", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"},
                                  {"B", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
                                  {"M", "4k2r/8/8/8/8/8/8/4K3 b k - 0 1"}};

std::string with_typed_positions(std::string text) {
    for (const auto& [letter, fen] : typed_positions) {
        const std::string mark = "<" + letter + ">";
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark))
            text.replace(at, mark.size(), fen);
    }
    return text;
}

std::string typed_case_summary(const Case& test) {
    std::string text = test.fen;
    for (const auto& [letter, fen] : typed_positions) {
        if (test.fen == fen) text = letter;
    }
    if (!test.variant.empty()) text += " " + test.variant;
    if (!test.after.empty()) text += " after " + joined(test.after, " ");
    for (const ExpectedCount& count : test.perft)
        text += " " + std::to_string(count.depth) + "=" + legwork::to_string(count.nodes);
    for (const ExpectedStatistics& row : test.statistics) {
        for (const auto& [column, value] : row.columns) {
            text += " " + PerftStatistics::column_names[column] + std::to_string(row.depth) + "=" +
                    legwork::to_string(value);
        }
    }
    return text;
}

/// The cases that the text gives, or its faults.
std::string reading_of(const std::string& layout) {
    FaultList faults;
    const Suite suite = parse_suite(with_typed_positions(layout), "f", faults);
    try {
        faults.throw_if_any();
    } catch (const InputError& error) {
        return error.what();
    }
    std::vector<std::string> cases;
    cases.reserve(suite.cases.size());
    for (const Case& test : suite.cases) cases.push_back(typed_case_summary(test));
    return joined(cases, "; ");
}

void expect_readings(const LayoutTable& layouts) {
    for (const auto& [layout, cases] : layouts) EXPECT_EQ(reading_of(layout), cases) << layout;
}

TEST(TypedLayouts, MarkupIsNoPartOfAValue) {
    expect_readings({
        {"| FEN | Depth | Expected | Result |\n|-|-|-|-|\n| `<A>` | 3 | **1,197** | ok |",
         "A 3=1197"},
        {"| # | FEN | D2 | D3 |\n| 1 | `<A>` | 66 \u2705 | `1,197` \u2714\uFE0F |",
         "A 2=66 3=1197"},
        {"- **FEN:** `<A>`\n- **Depth 1:** 15\n* perft(2) -> 66\nNodes at depth 3 = 1197",
         "A 1=15 2=66 3=1197"},
        {"{\"<A>\", 3, 1197ULL},\n{\"<B>\", 5, 145232ULL}, // long", "A 3=1197; B 5=145232"},
        {"(\"short\", \"<A>\", vec![15, 66]),\n{\"<B>\", {{3, 1287}}},", "A 1=15 2=66; B 3=1287"},
        {"note,fen,d1\n\"two\nlines\",<A>,15", "A 1=15"},
    });
}

TEST(TypedLayouts, FieldsAreNamedInManyWays) {
    expect_readings({
        {"FEN string,Search depth,Leaf nodes,Time (ms)\n<A>,3,1197,4", "A 3=1197"},
        {"fen,perft at depth 2,Depth 3 nodes\n<A>,66,1197", "A 2=66 3=1197"},
        {"| Depth | Nodes | FEN |\n| 2..3 | 66, 1,197 | <A> |", "A 2=66 3=1197"},
        {"name=\"a: b\"\tfen=\"<A>\"\tdepth=1\tnodes=15\ttime=0.1s", "A 1=15"},
        {"{ fen: '<A>', counts: [15, 66] },", "A 1=15 2=66"},
        {"- name: a\n  fen: <A>\n  depth: 3\n  nodes: 1197", "A 3=1197"},
        {"[[test]]\nfen = \"<A>\"\nnodes = [15, 66]", "A 1=15 2=66"},
        {"<A>\ngo perft 3\nNodes searched 1,197", "A 3=1197"},
        {R"([{"FEN": "<A>", "depths": {"1": "15", "2": "66"}}])", "A 1=15 2=66"},
        {R"([{"fen": "<A>", "depths": [2, 3], "nodes": [66, 1197]}])", "A 2=66 3=1197"},
        {R"({"a": {"fen": "<A>", "results": [{"depth": 2, "nodes": 66}]}})", "A 2=66"},
        {R"({"<A>": [15, 66], "<B>": {"2": 71}})", "A 1=15 2=66; B 2=71"},
    });
}

TEST(TypedLayouts, NumbersWithoutLabelsAreReadByTheWholeFile) {
    expect_readings({
        {"<A> 3 1197\n<B> 5 145,232", "A 3=1197; B 5=145232"},
        {"<A> 15 66 1197", "A 1=15 2=66 3=1197"},
        {"<A>: 15, 66", "A 1=15 2=66"},
        {"<A>,1,15\n<A>,2,66", "A 1=15; A 2=66"},
        {"<A>,2,66,3,1197", "A 2=66 3=1197"},
    });
}

TEST(TypedLayouts, CountsGoToThePositionsThatTheyAreMeantFor) {
    expect_readings({
        {"perft 3 = 1197\n<A>\n<M>\n\nperft 1 = 16\n<B>", "A 3=1197; M 3=1197; B 1=16"},
        {"<A>\nor, mirrored:\n<M>\n1 15", "A 1=15; M 1=15"},
        {"name,fen,depth,nodes\na,<A>,1,15\n,,2,66", "A 1=15 2=66"},
        {"name,fen,depth,nodes\na,<A>,1,15\nb,<B>,2,71\nTotal,,3,86", "A 1=15; B 2=71"},
    });
}

TEST(TypedLayouts, WhatBearsOnACountIsNotPassedOver) {
    expect_readings({
        {"<A>\ndepth nodes checks\n1 15 2", "A 1=15 checks1=2"},
        {"<A>\ndepth 1 nodes 15 castles 1 depth 2 nodes 66", "A 1=15 2=66 castles1=1"},
        {"| FEN | Depth | Nodes | E.p. |\n| <A> | 1 | 15 | 0 |", "A 1=15 en_passant1=0"},
        {R"({"variant": "atomic", "tests": [{"fen": "<A>", "depth": 1, "nodes": 15}]})",
         "A atomic 1=15"},
        {"setoption name UCI_Variant value atomic\nposition fen <A> moves e1e2\nperft 1 5",
         "A atomic after e1e2 1=5"},
    });
}

TEST(TypedLayouts, WhatWouldBeMisreadIsRefusedWithItsCause) {
    const LayoutTable refusals{
        {"<A>,3,1197", "f:1: it is ambiguous whether '3' is a depth"},
        {"<A>,5,133987,12", "f:1: these cannot be the counts of depths 1 and 2"},
        {"5,<A>,133987", "f:1: '133987' is too large for depth 1"},
        {"<A>,1,15,66\n<B>,1,16,71", "f:1: every list of counts starts with 1"},
        {"<A>,5,133987,<B>,1,16", "f:1: the line has two positions"},
        {"fen,tiefe,knoten\n<A>,10,1197", "f:2: the header does not say"},
        {"fen;depth;nodes\n<A>;1..3;15, 66", "f:2: it is ambiguous to which depths"},
        {"name,fen,depth,nodes\na,<A>,1,15\nMean,,2,15", "f:3: no FEN in 'Mean,,2,15'"},
        {"fen,depth,nodes\n<A>,1,15\n<B>,2,71\n,3,86", "f:4: ',3,86' looks like a row of totals"},
        {"| FEN | D1 |\n| <A> | 15 |\n| kiwipete | 48 |", "f:3: no FEN in"},
        {"<A>\n<B>\nperft 1 16", "f:1: this position has no counts"},
        {"perft 1 = 15\n<A>\n\n<B>", "f:4: this position has no counts"},
        {"<A>\nperft 1 15\nNodes searched: 66", "f:3: 'Nodes searched: 66' seems to state"},
        {"<A>\nperft 1 15\nvariant: atomic", "f:3: no position follows"},
        {R"([{"fen": "<A>", "moves": "e1e2", "depth": 1, "nodes": 5}])", "call the field 'after'"},
        {"#!/bin/sh\nexpect perft.exp chess startpos 1 20\nexpect perft.exp chess $fen 1 15",
         "f:3: this line of the script"},
        {"e2e4: 20\n\nNodes searched: 400", "f: the file has no position"},
        {"fen,depth,nodes\n#<A>,1,15", "f:2: the file has no position outside comments"}};
    for (const auto& [layout, cause] : refusals) EXPECT_THAT(reading_of(layout), HasSubstr(cause));
}

}  // namespace
}  // namespace legwork
