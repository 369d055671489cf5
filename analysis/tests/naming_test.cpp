// A bug's name and part are claims: each must be that of the planted bug, or be left out.

#include <gmock/gmock.h>

#include <set>

#include "analysis/positions/features.hpp"
#include "analysis/tests/faulty_engine.hpp"
#include "analysis/tests/hooked_engine.hpp"
#include "engine/referee/referee.hpp"

namespace legwork::planted {
namespace {

using reports::Routine;
using testing::ElementsAre;
using testing::Pair;
using testing::UnorderedElementsAre;

/// By name; a fault without a name is under "".
using NamedBugs = std::set<std::pair<std::string, std::optional<Routine>>>;

/// Puts these series to the engine, and returns the bugs of all findings.
NamedBugs bugs_found(std::unique_ptr<Counter> engine, const std::vector<std::string_view>& names,
                     const std::string& variant = "chess") {
    Judge judge(std::move(engine), {});
    PlannedCase planned({}, Catalogue().find(variant));
    std::vector<reports::CaseResult> results;
    for (const std::string_view name : names) {
        const std::span<const Series> all = all_series();
        planned.series = &*std::ranges::find(all, name, &Series::name);
        planned.share.effort = planned.series->has(Series::counts_deeply) ? 1 : 0.05;
        results.push_back(judge.judge(planned));
    }
    NamedBugs bugs;
    for (reports::CaseResult& result : results) {
        judge.revise(planned, result);
        for (const reports::Finding& finding : result.findings)
            bugs.emplace(finding.likely_bug, finding.routine);
    }
    return bugs;
}

NamedBugs bugs_found(const Hooks& hooks, const std::vector<std::string_view>& names,
                     const std::string& variant = "chess") {
    return bugs_found(std::make_unique<HookedEngine>(hooks), names, variant);
}

/// Returns hooks that leave out the legal moves which pass the test.
Hooks omitting(const std::function<bool(const Position&, const Move&)>& is_omitted) {
    return {.list = [=](const Generator&, Position& position, MoveList& moves) {
        std::erase_if(moves, [&](const Move& move) { return is_omitted(position, move); });
    }};
}

bool is_underpromotion(const Position& position, const Move& move) {
    return move.promotes && move.arrives.type() != position.rules().find_type("q");
}

struct PlantedBug {
    Fault fault;
    std::string_view series;
    std::string name;
    Routine routine;
};

class NamingThrough : public testing::TestWithParam<Interface> {};

TEST_P(NamingThrough, GivesThePlantedBugAndItsPart) {
    for (const auto& [fault, series, name, routine] : std::vector<PlantedBug>{
             {Fault::ignored_checks, "small positions",
              "has no test of legality, and so leaves its king in check",
              Routine::generating_moves},
             {Fault::castling_through_check, "castling", "castles through check",
              Routine::generating_moves},
             {Fault::lost_en_passant, "en passant", "omits en passant captures",
              Routine::generating_moves},
             {Fault::lost_promotion, "each sort of move", "omits promotions to a Knight",
              Routine::generating_moves},
             {Fault::lost_promotions, "each sort of move", "omits promotions to a Bishop or a Rook",
              Routine::generating_moves},
             {Fault::unmarked_en_passant, "short lines",
              "creates no en passant square with a double step", Routine::making_moves},
             {Fault::undying_castling, "short lines", "castles with a Rook that has been taken",
              Routine::making_moves}}) {
        NamedBugs bugs = bugs_found(std::make_unique<FaultyEngine>(fault, GetParam()), {series});
        // A planted bug may do a little more than its name says.
        bugs.erase({"", std::nullopt});
        EXPECT_THAT(bugs, ElementsAre(Pair(name, routine)));
    }
}

INSTANTIATE_TEST_SUITE_P(Interfaces, NamingThrough,
                         testing::Values(Interface::divides, Interface::totals),
                         [](const auto& interface) {
                             return interface.index == 0 ? "Divides" : "Totals";
                         });

TEST(Naming, TellsAMoveThatIsNotTakenBackFromOneThatIsMadeWrongly) {
    EXPECT_THAT(
        bugs_found(std::make_unique<FaultyEngine>(Fault::bad_unmake), {"en passant"}),
        ElementsAre(Pair("does not restore the position when it takes back en passant captures",
                         Routine::taking_moves_back)));
}

TEST(Naming, BlamesCastlingAndNotEveryMoveOfAPieceThatMayCastle) {
    std::size_t moves_to_read = 0;
    bool is_spoilt = false;  // as by a castling that the perft has not taken back
    const Hooks hooks{.read =
                          [&](Node& node, const Node*) {
                              moves_to_read = node.line.size();
                              is_spoilt = false;
                          },
                      .after_move =
                          [&](Position&, const Move& move) {
                              is_spoilt |= moves_to_read == 0 && move.kind == MoveKind::castling;
                              moves_to_read -= moves_to_read == 0 ? 0 : 1;
                          },
                      .list =
                          [&](const Generator&, Position&, MoveList& moves) {
                              if (is_spoilt && !moves.empty()) moves.push_back(moves.front());
                          }};
    const auto blames_castling = testing::ContainsRegex("(back|with) castling($|,)");
    EXPECT_THAT(bugs_found(hooks, {"short lines"}), ElementsAre(testing::Key(blames_castling)));

    // A perft that makes each move to test it shows the bug at depth 2, in so bare a position that
    // hardly any like it has a right to castle that cannot be used.
    Hooks testing_each_move = hooks;
    testing_each_move.list = [&](const Generator& generator, Position& position, MoveList& moves) {
        hooks.list(generator, position, moves);
        is_spoilt |= std::ranges::count(moves, MoveKind::castling, &Move::kind) != 0;
    };
    const Case bare{.fen = "4k2r/5p2/8/8/8/8/8/4K3 w k - 0 1", .perft = {{2, 80}}};
    const reports::CaseResult result = Judge(std::make_unique<HookedEngine>(testing_each_move), {})
                                           .judge({bare, Catalogue().find("chess")});
    EXPECT_THAT(result.findings,
                testing::Contains(testing::Field(&reports::Finding::likely_bug, blames_castling)));
}

TEST(Naming, DoesNotBlameTheMovesForAKeyThatMayBeWrongFromTheFen) {
    const Hooks hooks{.show = [](const Node& node, const Position& position) {
        const std::vector<std::string> fields = words(write_plain_fen(position));
        const std::string key = joined({fields.begin(), fields.begin() + 4}, "_");
        return ShownState{write_plain_fen(position), node.line.empty() ? key + "_wrong" : key};
    }};
    EXPECT_THAT(bugs_found(hooks, {"state after each sort of move"}),
                ElementsAre(Pair(testing::StartsWith("has one hash key after moves, and another"),
                                 Routine::hashing)));
}

TEST(Naming, FindsAPawnThatAttacksStraightAhead) {
    const Hooks hooks{.list = [](const Generator& generator, Position& position, MoveList& moves) {
        const Rules& rules = position.rules();
        const Colour side = position.side();
        const auto faces_a_pawn = [&](Square king) {
            const Square ahead = rules.board.step(king, {0, side == white ? 1 : -1});
            return ahead != no_square &&
                   rules.symbol(position.at(ahead)) == (side == white ? "p" : "P");
        };
        std::erase_if(moves, [&](const Move& move) {
            if (move.kind == MoveKind::castling && faces_a_pawn(move.from)) return true;
            return generator.referee().after(position, move, [&] {
                return faces_a_pawn(position.squares(side, rules.royals[side]).first()) ||
                       (move.kind == MoveKind::castling && faces_a_pawn(move.partner_to()));
            });
        });
    }};
    EXPECT_THAT(bugs_found(hooks, {"random games"}),
                ElementsAre(Pair("lets the single push of the Pawn capture in its test for check",
                                 Routine::generating_moves)));
}

TEST(Naming, DoesNotSayWhichPartLetsTheKingCastleIntoCheck) {
    const Hooks hooks{.list = [](const Generator& generator, Position& position, MoveList& moves) {
        for (const auto& [move, reason] : generator.refused_moves(position)) {
            if (reason.starts_with("castles into check")) moves.push_back(move);
        }
    }};
    EXPECT_THAT(bugs_found(hooks, {"castling"}),
                testing::Contains(Pair(
                    "does not test whether castling would leave its king in check", std::nullopt)));
}

TEST(Naming, TellsAnIgnoredFieldFromAnOmittedMove) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.line.empty()) node.root.clear_en_passant();
    }};
    EXPECT_THAT(bugs_found(hooks, {"en passant", "forms of FEN"}),
                ElementsAre(Pair("ignores or misreads the en passant square of a FEN",
                                 Routine::reading_fens)));
}

TEST(Naming, TellsRightsThatAreCutShortFromSwappedOnes) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        std::vector<std::string> fields = words(write_plain_fen(node.root));
        fields.at(2).resize(1);
        node.root = reread_fen(node.root.shared_rules(), joined(fields, " "), false);
        if (std::ranges::count(node.line, MoveKind::castling, &Move::kind) != 0) node.line.clear();
    }};
    EXPECT_THAT(bugs_found(hooks, {"forms of FEN"}),
                testing::Contains(Pair("reads only the first letter of a FEN's castling field",
                                       Routine::reading_fens)));
}

TEST(Naming, DoesNotBlameTheReadingOfMovesThatFollowARejectedFen) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (write_plain_fen(node.root).find('N') != std::string::npos) node.line.clear();
    }};
    EXPECT_THAT(bugs_found(hooks, {"each sort of move"}), ElementsAre(Pair("", std::nullopt)));
}

TEST(Naming, TellsAMisreadMoveFromOneThatIsMadeWrongly) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        const auto castling = std::ranges::find(node.line, MoveKind::castling, &Move::kind);
        if (castling == node.line.end()) return;
        *castling = {castling->from, castling->to, castling->piece, castling->arrives};
        node.line.erase(castling + 1, node.line.end());
    }};
    EXPECT_THAT(
        bugs_found(hooks, {"each sort of move"}),
        testing::Contains(Pair("leaves the Rook behind in castling", Routine::reading_moves)));
}

TEST(Naming, SaysThatTheMoveWhichDoesNotPromoteIsOmitted) {
    const Hooks hooks{.list = [](const Generator&, Position&, MoveList& moves) {
        std::erase_if(moves, [all = moves](const Move& move) {
            return !move.promotes && std::ranges::any_of(all, [&](const Move& other) {
                return other.promotes && other.from == move.from && other.to == move.to;
            });
        });
    }};
    EXPECT_THAT(
        bugs_found(hooks, {"small positions"}, "minishogi"),
        ElementsAre(Pair("omits moves that could promote but do not", Routine::generating_moves)));
}

TEST(Naming, TellsFromTotalsWhichPromotionIsLeftOrSaysNothing) {
    Hooks hooks = omitting(is_underpromotion);
    hooks.gives_only_totals = true;
    EXPECT_THAT(bugs_found(hooks, {"small positions"}),
                testing::Contains(testing::Key("omits promotions to anything but a Queen")));
    // The one move to the last rank now leaves a pawn there, which at depth 2 is much like a
    // bishop.
    hooks.after_move = [](Position& position, const Move& move) {
        if (move.promotes) position.put(move.to, move.piece);
    };
    for (const char* series : {"small positions", "each sort of move"}) {
        EXPECT_THAT(bugs_found(hooks, {series}),
                    testing::Each(testing::Key(testing::Not(testing::HasSubstr("anything but")))));
    }
}

TEST(Naming, KeepsTwoBugsApart) {
    const Hooks hooks = omitting([](const Position& position, const Move& move) {
        return is_underpromotion(position, move) ||
               (move.kind == MoveKind::castling && move.to < move.from);
    });
    EXPECT_THAT(bugs_found(hooks, {"small positions", "castling"}),
                UnorderedElementsAre(
                    Pair("omits promotions to anything but a Queen", Routine::generating_moves),
                    // The engine prints no FEN, which would show that it has read the right.
                    Pair("omits castling on the queenside", std::nullopt)));
}

TEST(Naming, NamesTheFilesOfACastlingOnlyIfOtherFilesAreRight) {
    const auto omitting_castling = [](bool (*is_hit)(int king_file, int partner_file)) {
        return omitting([=](const Position& position, const Move& move) {
            const Board& board = position.board();
            return move.kind == MoveKind::castling &&
                   is_hit(board.file_of(move.from), board.file_of(move.partner));
        });
    };
    EXPECT_THAT(
        bugs_found(omitting_castling([](int king, int rook) { return king == 6 && rook == 7; }),
                   {"castling"}, "fischerandom"),
        ElementsAre(Pair("omits castling with the king on the g-file and its Rook on the h-file",
                         std::nullopt)));
    EXPECT_THAT(
        bugs_found(omitting_castling([](int king, int rook) { return (king + rook) % 3 != 0; }),
                   {"castling"}, "fischerandom"),
        ElementsAre(Pair("", std::nullopt)));
}

TEST(Naming, KeepsTwoBugsInPromotionsApart) {
    const Hooks hooks{
        .read =
            [](Node& node, const Node*) {
                if (node.line.size() != 1 || !node.line[0].promotes) return;
                node.line[0].arrives = {node.root.side(), node.root.rules().find_type("q").value()};
            },
        .after_move =
            [](Position& position, const Move& move) {
                if (move.promotes && position.side() == white)
                    position.put(move.to, {white, move.arrives.type()});
            }};
    NamedBugs bugs = bugs_found(hooks, {"each sort of move"}, "gardner");
    bugs.erase({"", std::nullopt});
    EXPECT_THAT(bugs,
                ElementsAre(testing::Key("leaves a wrong position after promotions by Black"),
                            Pair("misreads promotions to anything but a Queen in the list of moves",
                                 Routine::reading_moves)));
}

TEST(Naming, ClaimsNoBugOfOneColourForBoth) {
    const Hooks hooks{.after_move = [](Position& position, const Move& move) {
        if (move.kind != MoveKind::castling || position.side() != white) return;
        position.put(move.partner, position.at(move.partner_to()));
        position.remove(move.partner_to());
    }};
    EXPECT_THAT(bugs_found(hooks, {"each sort of move"}),
                ElementsAre(Pair("leaves a wrong position after castling by Black",
                                 Routine::making_moves)));
}

TEST(Naming, BlamesTheGeneratorOnlyIfItsPerftGoesWrongToo) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        node = {node.position(Generator(node.root.shared_rules(), GeneratorKind::reference))};
        node.root.clear_en_passant();
    }};
    EXPECT_THAT(bugs_found(hooks, {"en passant"}),
                ElementsAre(Pair("omits en passant captures, but only at the root of its perft",
                                 std::nullopt)));
}

TEST(Naming, FindsCastlingRightsThatNoFenClears) {
    const Hooks hooks{.read = [held = SquareSet()](Node& node, const Node* previous) mutable {
        const Position start = start_position(node.root.shared_rules());
        held = (previous != nullptr ? held : start.castlers()) | node.root.castlers();
        for (const Square square : held) {
            if (node.root.at(square) == start.at(square)) node.root.mark(square, castling_mark);
        }
        for (const Move& move : node.line) held -= SquareSet::of(move.from);
    }};
    EXPECT_THAT(
        bugs_found(hooks, {"neighbouring positions"}),
        ElementsAre(Pair("keeps the castling field of the previous position when it reads a FEN",
                         Routine::reading_fens)));
}

TEST(Naming, DoesNotTakeRightsThatAreLostAtTimesForRightsThatAreKept) {
    const Hooks hooks{.read = [](Node& node, const Node* previous) {
        if (previous == nullptr || !previous->line.empty() || node.line.empty()) return;
        for (const Square square : node.root.castlers()) node.root.unmark(square, castling_mark);
    }};
    EXPECT_THAT(bugs_found(hooks, {"neighbouring positions", "small positions"}),
                ElementsAre(Pair("", std::nullopt)));
}

TEST(Naming, NamesAWrappedMoveByTheWayThatItSetsOut) {
    // On a board of 64 squares, the capture h3g2 is a step of -9, and so h3a3 is one of -7.
    const Hooks hooks{.list = [](const Generator& generator, Position& position, MoveList& moves) {
        const Board& board = position.board();
        const Colour side = position.side();
        MoveList wrapped;
        for (const Square from : position.squares(Piece(side, *position.rules().find_type("p")))) {
            const int rank = board.rank_of(from) + (side == white ? 2 : 0);
            if (board.file_of(from) != 7 || rank > 6) continue;
            const Square to = board.at(0, rank);
            if (!non_royal_squares(position, opponent(side)).contains(to)) continue;
            wrapped.push_back(move_along(position, from, to, {}, no_square, false).value());
        }
        generator.referee().keep_legal(position, wrapped);
        for (const Move& move : wrapped) moves.push_back(move);
    }};
    const NamedBugs bugs = bugs_found(hooks, {"random games", "small positions"});
    EXPECT_THAT(bugs, testing::Contains(Pair(testing::HasSubstr("away from the a-file wrap round"),
                                             Routine::generating_moves)));
    EXPECT_THAT(bugs, testing::Each(testing::Key(testing::Not(testing::HasSubstr("along ranks")))));
}

TEST(Naming, DoesNotPutAMoveThatIsListedTwiceInsideThePerft) {
    // One of the knight's offsets has lost its sign.
    const Hooks hooks{.list = [](const Generator&, Position& position, MoveList& moves) {
        const auto leaps = [&](const Move& move, Offset offset) {
            return position.board().offset(move.from, move.to) == offset;
        };
        std::erase_if(moves, [&](const Move& move) { return leaps(move, {2, -1}); });
        for (const Move& move : MoveList(moves)) {
            if (leaps(move, {-2, 1})) moves.push_back(move);
        }
    }};
    EXPECT_THAT(bugs_found(hooks, {"random games", "small positions"}),
                testing::Each(testing::Key(testing::Not(testing::HasSubstr("inside its perft")))));
}

TEST(Naming, SaysNothingOfABugThatNoClaimPredicts) {
    const Hooks hooks = omitting([](const Position& position, const Move& move) {
        return (position.squares(white).first() + 3 * position.squares(black).first() + move.to) %
                   23 ==
               0;
    });
    EXPECT_THAT(bugs_found(hooks, {"small positions"}), ElementsAre(Pair("", std::nullopt)));
}

TEST(Naming, TellsAKeyThatLacksAFieldFromAFieldThatIsKept) {
    const Hooks hashed{.perft_key = [](const Position& position) {
        const std::vector<std::string> fields = words(write_plain_fen(position));
        return fields[0] + fields[1] + fields[3];
    }};
    EXPECT_THAT(bugs_found(hashed, {"transpositions"}),
                testing::Contains(Pair(
                    "confuses positions in its hash table that differ only in the castling field",
                    Routine::hashing)));

    const Hooks sticky{.read = [](Node& node, const Node* previous) {
        if (previous == nullptr || !node.line.empty()) return;
        for (const Square square : previous->root.castlers()) {
            if (node.root.at(square) == previous->root.at(square))
                node.root.mark(square, castling_mark);
        }
    }};
    EXPECT_THAT(bugs_found(sticky, {"neighbouring positions"}),
                testing::Contains(
                    Pair("keeps the castling field of the previous position when it reads a FEN",
                         Routine::reading_fens)));
}

TEST(Naming, FindsWhatSetsACrashOff) {
    const Hooks hooks{.list = [](const Generator&, Position&, MoveList& moves) {
        if (moves.size() > 64)
            throw EngineFailure(reports::FindingKind::crash, "the engine crashed", {});
    }};
    EXPECT_THAT(bugs_found(hooks, {"crowded positions"}),
                testing::Contains(Pair("crashes in a position with many moves", std::nullopt)));
}

}  // namespace
}  // namespace legwork::planted
