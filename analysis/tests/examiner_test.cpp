// Each series must catch its kind of bug at the effort of the default run, and end in a small case
// that fails on a fresh engine with that bug and passes on a right one.

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/judge.hpp"
#include "analysis/tests/hooked_engine.hpp"
#include "legwork/fen.hpp"
#include "reports/record/totals.hpp"

namespace legwork::planted {
namespace {

using reports::Status;
using testing::HasSubstr;

reports::CaseResult verdict_on_series(const Hooks& hooks, const std::string& variant,
                                      std::string_view name, double effort = 1) {
    PlannedCase planned({}, Catalogue().find(variant));
    const std::span<const Series> all = all_series();
    planned.series = &*std::ranges::find(all, name, &Series::name);
    planned.share.effort = effort;
    return Judge(std::make_unique<HookedEngine>(hooks), {}).judge(planned);
}

Status verdict_on_case(const Hooks& hooks, const Case& test) {
    return Judge(std::make_unique<HookedEngine>(hooks), {})
        .judge({test, Catalogue().find(test.variant)})
        .status;
}

/// Returns the case of the first finding, which must fail only where the bug is.
Case caught_by(const Hooks& hooks, const std::string& variant, std::string_view series,
               Status status = Status::fail) {
    const reports::CaseResult result = verdict_on_series(hooks, variant, series);
    EXPECT_EQ(result.status, status) << result.message;
    Case test = case_in(result.findings.at(0)).value();
    EXPECT_EQ(verdict_on_case(hooks, test), status) << result.findings.at(0).case_yaml;
    EXPECT_EQ(verdict_on_case({}, test), Status::pass) << result.findings.at(0).case_yaml;
    return test;
}

int pieces_in(const Case& test) {
    return all_pieces(PlannedCase(test, Catalogue().find(test.variant)).node().root).size();
}

void crash() {
    throw EngineFailure(reports::FindingKind::crash, "the engine crashed", {});
}

/// Returns the position's FEN without its clocks, and with that field blanked.
std::string fen_without(const Position& position, std::size_t field) {
    std::vector<std::string> fields = words(write_plain_fen(position));
    fields.at(field).clear();
    return joined({fields.begin(), fields.begin() + 4}, " ");
}

TEST(Series, ThatAsksOnSeesARareBugBehindACommonOne) {
    const auto checksum_with = [](int place_of_rare_bug) {
        const Hooks hooks{.list = [=](const Generator&, Position& position, MoveList& moves) {
            const int place =
                position.squares(white).first() + 64 * position.squares(black).first();
            if (moves.size() > 2 && place % 3 == 0) moves.pop_back();
            if (moves.size() > 2 && place % 97 == place_of_rare_bug) moves.pop_back();
        }};
        PlannedCase planned({}, Catalogue().find("chess"));
        const std::span<const Series> all = all_series();
        planned.series = &*std::ranges::find(all, "small positions", &Series::name);
        planned.share.effort = 0.02;
        const reports::CaseResult result =
            Judge(std::make_unique<HookedEngine>(hooks), {.asks_on = true}).judge(planned);
        EXPECT_EQ(result.questions,
                  verdict_on_series({}, "chess", "small positions", 0.02).questions);
        return result.answers_checksum;
    };
    const std::string common = checksum_with(-1);
    EXPECT_EQ(checksum_with(-1), common);
    EXPECT_NE(checksum_with(5), common);
}

TEST(LongGames, AreShrunkToTheLengthThatOverrunsABuffer) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.line.size() > 420) crash();
    }};
    EXPECT_EQ(caught_by(hooks, "chess", "long games", Status::error).after.size(), 421U);
}

TEST(EachSortOfMove, HasEveryPromotion) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        const Rules& rules = node.root.rules();
        const auto knight = std::ranges::find_if(node.line, [&](const Move& move) {
            return move.promotes && move.arrives.type() == rules.find_type("n");
        });
        if (knight == node.line.end()) return;
        knight->arrives = {knight->arrives.colour(), rules.find_type("q").value()};
        node.line.erase(knight + 1, node.line.end());
    }};
    const Case test = caught_by(hooks, "chess", "each sort of move");
    EXPECT_THAT(test.after.at(0), testing::EndsWith("n"));
    EXPECT_LE(pieces_in(test), 5);
}

TEST(EachSortOfMove, HasARookMoveThatLooksLikeCastling) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.line.empty()) return;
        const Move& move = node.line.front();
        if (move.kind == MoveKind::normal && spell(node.root, move) == "e8c8") node.line.clear();
    }};
    EXPECT_THAT(caught_by(hooks, "chess", "each sort of move").after, testing::ElementsAre("e8c8"));
}

TEST(FormsOfFen, HaveXFenRights) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.verbatim_fen.empty() ||
            words(node.verbatim_fen).at(2).find_first_of("KQkq") == std::string::npos)
            return;
        node.line.clear();
        for (const Square square : SquareSet(node.root.castlers())) {
            const int file = node.root.board().file_of(square);
            if (file != 0 && file != 7 &&
                !royal_squares(node.root, node.root.at(square).colour()).contains(square))
                node.root.unmark(square, castling_mark);
        }
    }};
    EXPECT_TRUE(caught_by(hooks, "fischerandom", "forms of FEN").verbatim);
}

TEST(FormsOfFen, HaveHandsOfTwoDigits) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        for (const Colour colour : colours) {
            for (const PieceType type : node.root.types_in_hand(colour)) {
                if (node.root.in_hand({colour, type}) < 10) continue;
                node.root.add_to_hand({colour, type}, -10);
                node.line.clear();
            }
        }
    }};
    EXPECT_THAT(lower_case(caught_by(hooks, "shogi", "forms of FEN").fen), HasSubstr("pppppppppp"));
}

TEST(NeighbouringPositions, ShowRightsThatAreLeftOverAndTheCaseSendsBoth) {
    const Hooks hooks{.read = [](Node& node, const Node* previous) {
        if (previous == nullptr || !node.root.castlers().empty()) return;
        for (const Square square : previous->root.castlers()) {
            if (node.root.at(square) == previous->root.at(square))
                node.root.mark(square, castling_mark);
        }
    }};
    const Case test = caught_by(hooks, "chess", "neighbouring positions");
    ASSERT_EQ(test.preceded_by.size(), 1U);
    EXPECT_NE(words(test.preceded_by[0].fen).at(2), "-");
    EXPECT_EQ(words(test.fen).at(2), "-");
}

TEST(EarlierCounts, AreRepeatedUntilAnArrayOverflows) {
    const auto positions = std::make_shared<int>(0);
    const Hooks hooks{.read = [positions](Node&, const Node* previous) {
        *positions = previous == nullptr ? 1 : *positions + 1;
        if (*positions > 300) crash();
    }};
    const Case test = caught_by(hooks, "chess", "random games", Status::error);
    ASSERT_EQ(test.preceded_by.size(), 1U);
    EXPECT_THAT(test.preceded_by[0].times, testing::AllOf(testing::Ge(300), testing::Lt(600)));
}

TEST(Transpositions, ExposeAKeyWithoutCastlingOrEnPassant) {
    for (const std::size_t field : {2, 3}) {
        const Hooks hooks{.perft_key = [field](const Position& position) {
            return fen_without(position, field);
        }};
        EXPECT_GE(caught_by(hooks, "chess", "transpositions").perft.at(0).depth, 4) << field;
    }
}

TEST(ShortLines, TakeALionOnTheWayAndThenTheOtherLion) {
    const Hooks hooks{.after_move = [](Position& position, const Move& move) {
        if (move.victim_count != 0)
            position.turn().set(*position.rules().find_slot("prize"), no_square);
    }};
    // A promoted kirin is a lion too.
    EXPECT_THAT(lower_case(caught_by(hooks, "chushogi", "short lines").fen),
                testing::AnyOf(HasSubstr("n"), HasSubstr("+o")));
}

TEST(SetUpPositions, GiveOnlyARemark) {
    // The victim alone screens the king, which no double step can bring about.
    const Hooks hooks{.list = [](const Generator& generator, Position& position, MoveList& moves) {
        const Square victim = position.turn().en_passant_victim;
        if (victim == no_square || generator.in_check(position)) return;
        for (const RefusedMove& refused : generator.refused_moves(position)) {
            const Experiment experiment(position);
            position.remove(victim);
            if (refused.move.kind == MoveKind::en_passant && generator.in_check(position))
                moves.push_back(refused.move);
        }
    }};
    EXPECT_TRUE(
        caught_by(hooks, "chess", "en passant in set-up positions", Status::remark).unreachable);
}

TEST(CrowdedPositions, OverflowListsOfMovesAndOfPieces) {
    const Hooks few_moves{.list = [](const Generator&, Position&, MoveList& moves) {
        if (moves.size() > 180) moves.resize(180);
    }};
    EXPECT_GT(caught_by(few_moves, "chess", "crowded positions").perft.at(0).nodes, 180U);
    const Hooks few_knights{.read = [](Node& node, const Node*) {
        const PieceType knight = node.root.rules().find_type("n").value();
        if (node.root.count({white, knight}) > 9 || node.root.count({black, knight}) > 9) crash();
    }};
    EXPECT_EQ(pieces_in(caught_by(few_knights, "chess", "crowded positions", Status::error)), 12);
}

ShownState shown(const Position& position, std::size_t field_without_key = 5) {
    return {write_plain_fen(position), fen_without(position, field_without_key)};
}

TEST(OwnState, IncludesTheClocks) {
    const Hooks hooks{.show = [](const Node& node, Position position) {
        if (!node.line.empty() && node.line.back().kind == MoveKind::castling)
            position.turn().halfmove_clock = 0;
        return shown(position);
    }};
    const reports::CaseResult result =
        verdict_on_series(hooks, "chess", "state after each sort of move");
    EXPECT_THAT(result.findings.at(0).message, HasSubstr("halfmove clock is 0, but should be 1"));
    EXPECT_EQ(pieces_in(caught_by(hooks, "chess", "state after each sort of move")), 3);
}

TEST(OwnState, NeedsAKeyThatDependsOnTheCastlingRights) {
    const Hooks hooks{
        .show = [](const Node&, const Position& position) { return shown(position, 2); }};
    EXPECT_NE(words(caught_by(hooks, "chess", "state after forms of FEN").fen).at(2), "-");
}

TEST(OwnState, NeedsAClockThatIsCountedToBeReadToo) {
    for (const auto clock : {&Turn::halfmove_clock, &Turn::move_number}) {
        const Hooks hooks{
            .read = [=](Node& node, const Node*) { node.root.turn().*clock = Turn{}.*clock; },
            .show = [](const Node&, const Position& position) { return shown(position); }};
        EXPECT_EQ(pieces_in(caught_by(hooks, "chess", "state after forms of FEN")), 2);
    }
}

TEST(OwnState, NeedsOneKeyForWhatTheEnginePrintsAlike) {
    const auto keying_every_double_step = [](bool prints_the_square) {
        return Hooks{.read = [](Node& node,
                                const Node*) { node.root = through_plain_fen(node.root).value(); },
                     .show =
                         [=](const Node&, const Position& position) {
                             const Square passed = position.en_passant_squares().first();
                             std::vector<std::string> fields = words(write_plain_fen(position));
                             const std::string square =
                                 passed == no_square ? "-" : position.board().name(passed);
                             // Fairy-Stockfish may name the square of the piece too.
                             if (prints_the_square && passed != no_square && fields.at(3) == "-")
                                 fields[3] = square + position.board().name(
                                                          position.turn().en_passant_victim);
                             return ShownState{joined(fields, " "), shown(position).key + square};
                         }};
    };
    const std::string_view series = "state after each sort of move";
    EXPECT_EQ(caught_by(keying_every_double_step(false), "chess", series).after.size(), 1U);
    EXPECT_EQ(verdict_on_series(keying_every_double_step(true), "chess", series).status,
              Status::pass);
}

TEST(OwnState, LetsARepetitionHaveAnotherKey) {
    const Hooks hooks{.show = [](const Node& node, const Position& position) {
        ShownState state = shown(position);
        if (node.line.size() == 4) state.key += '1';
        return state;
    }};
    const auto chess = Catalogue().find("chess");
    const Generator generator = chess->generator();
    const auto has_fault_after = [&](const std::string& moves) {
        HookedEngine engine(hooks);
        Node node{start_position(generator.rules())};
        EXPECT_FALSE(engine.prepare(*chess, node.root));
        EXPECT_TRUE(node.extend(generator, words(moves)));
        return state_fault_at(generator, engine, node).has_value();
    };
    EXPECT_FALSE(has_fault_after("g1f3 g8f6 f3g1 f6g8"));
    EXPECT_TRUE(has_fault_after("g1f3 g8f6 f3g1 f6h5"));
}

TEST(Series, SendsAClockBeyondADrawOnlyInGamesLikeChess) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.root.turn().halfmove_clock > 119) crash();
    }};
    EXPECT_EQ(verdict_on_series(hooks, "chess", "forms of FEN", 0.2).status, Status::error);
    EXPECT_EQ(verdict_on_series(hooks, "xiangqi", "forms of FEN", 0.2).status, Status::pass);
}

TEST(Series, EndsInACaseThatReadsBackWhereAMoveIsCountedForEachPath) {
    // The total is right, so the case needs a divide.
    const Hooks hooks{.list = [](const Generator&, Position&, MoveList& moves) {
        const auto twice = std::ranges::find_if(
            moves, [&](const Move& move) { return std::ranges::count(moves, move) > 1; });
        if (twice != moves.end() && *twice != moves.back()) *twice = moves.back();
    }};
    EXPECT_EQ(caught_by(hooks, "chushogi", "every piece on every square").divide.size(), 1U);
}

TEST(Series, ShrinksNoPositionIntoOneInWhichTheGameIsOver) {
    const Hooks hooks{.read = [](Node& node, const Node*) {
        if (node.root.turn().move_number > 255) crash();
    }};
    EXPECT_EQ(pieces_in(caught_by(hooks, "giveaway", "forms of FEN", Status::error)), 2);
}

TEST(OwnState, IsCheckedAfterAMoveThatEndsTheGame) {
    // White's rights outlive the explosion of its king.
    const Hooks hooks{.show = [](const Node& node, const Position& position) {
        ShownState state = shown(position);
        std::vector<std::string> fields = words(state.fen);
        const std::string rights = words(write_plain_fen(node.root)).at(2);
        if (fields.front().find('K') == std::string::npos && is_upper(rights.front()))
            fields.at(2) = rights;
        state.fen = joined(fields, " ");
        return state;
    }};
    EXPECT_LE(caught_by(hooks, "atomic", "state after short lines").after.size(), 2U);
}

TEST(Series, BlamesThePositionAfterWhoseAnswerTheEngineCrashes) {
    const Hooks hooks{.read = [](Node&, const Node* previous) {
        if (previous != nullptr && previous->root.turn().move_number > 4000) crash();
    }};
    const Case test = caught_by(hooks, "chess", "forms of FEN", Status::error);
    EXPECT_THAT(test.preceded_by.at(0).fen, testing::ContainsRegex(" 49[0-9][0-9]$"));
}

TEST(UnusualFens, GiveARemarkOnlyIfTheFormIsTheCause) {
    const Hooks needs_six_fields{.read = [](Node& node, const Node*) {
        if (words(node.verbatim_fen).size() == 4) crash();
    }};
    const reports::CaseResult remark = verdict_on_series(needs_six_fields, "chess", "unusual FENs");
    EXPECT_FALSE(reports::needs_attention(remark));
    EXPECT_THAT(remark.findings.at(0).message,
                testing::ContainsRegex("sent as '([^ ]+ ){3}[^ ]+'"));
    const Hooks lacks_a_move{.list = [](const Generator&, Position&, MoveList& moves) {
        if (!moves.empty()) moves.pop_back();
    }};
    EXPECT_EQ(verdict_on_series(lacks_a_move, "chess", "unusual FENs").status, Status::fail);
}

TEST(OwnState, SaysWhichClockTheEngineDoesNotKeep) {
    const Hooks hooks{.show = [](const Node& node, Position position) {
        position.turn().move_number =
            node.root.turn().move_number + static_cast<int>(node.line.size());
        return shown(position);
    }};
    const reports::CaseResult result =
        verdict_on_series(hooks, "chess", "state after short lines", 0.05);
    EXPECT_EQ(result.status, Status::pass);
    EXPECT_THAT(result.message, HasSubstr("the move number"));
}

TEST(Examiner, DoesNotBlameAnEngineForQuestionsSentAhead) {
    const auto mishaps = std::make_shared<int>(0);
    const Hooks hooks{.is_disturbed = [mishaps] { return ++*mishaps % 20 == 0; }};
    const reports::CaseResult disturbed = verdict_on_series(hooks, "chess", "random games", 0.3);
    EXPECT_EQ(disturbed.status, Status::pass);
    EXPECT_GE(*mishaps, 20);
    EXPECT_EQ(disturbed.questions, verdict_on_series({}, "chess", "random games", 0.3).questions);
}

TEST(Examiner, FindsABugAmongQuestionsSentAhead) {
    const Hooks hooks{.list =
                          [](const Generator&, Position&, MoveList& moves) {
                              std::erase_if(moves, [](const Move& move) {
                                  return move.kind == MoveKind::castling;
                              });
                          },
                      .is_disturbed = [] { return false; }};
    EXPECT_EQ(pieces_in(caught_by(hooks, "chess", "castling")), 3);
}

TEST(Examiner, HoldsAWrongAnswerThatDoesNotRecurAgainstTheEngine) {
    const auto lists = std::make_shared<int>(0);
    const Hooks hooks{.list = [lists](const Generator&, Position&, MoveList& moves) {
        if (++*lists == 1) moves.pop_back();
    }};
    const reports::CaseResult result = verdict_on_series(hooks, "chess", "random games", 0.01);
    EXPECT_EQ(result.status, Status::fail);
    EXPECT_THAT(result.findings.at(0).notes.at(0), HasSubstr("did not recur"));
}

}  // namespace
}  // namespace legwork::planted
