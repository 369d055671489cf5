#include <gmock/gmock.h>

#include "variants/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

TEST(Zones, NameSquaresRanksFilesAndRanges) {
    for (const auto& [zone, drops] : {std::pair{"c2 a1", "S@a1 S@c2"},
                                      {"b", "S@b1 S@b2 S@b3 S@b4"},
                                      {"-2", "S@a3 S@b3 S@c3 S@d3"},
                                      {"c1..d2", "S@c1 S@c2 S@d1 S@d2"},
                                      {"2..-2", "S@a2 S@a3 S@b2 S@b3 S@c2 S@c3 S@d2 S@d3"},
                                      {"c..d", "S@c1 S@c2 S@c3 S@c4 S@d1 S@d2 S@d3 S@d4"},
                                      {"none", ""}}) {
        EXPECT_EQ(
            Game("plain", std::string("drops: {endless: s, zone: ") + zone + "}").moves("start"),
            drops);
    }
}

TEST(Zones, AreMirroredForBlackUnlessGivenBySide) {
    const auto blacks_drops = [](const std::string& zone) {
        return Game("plain", "drops: {endless: s, zone: " + zone + "}").moves("4/4/4/4 b");
    };
    EXPECT_EQ(blacks_drops("a1"), "S@a4");
    EXPECT_EQ(blacks_drops("{white: d4, black: a1}"), "S@a1");
    EXPECT_EQ(blacks_drops("{white: a1}"), "");
}

TEST(PieceKeys, BlacksMovesAreTurnedRoundUnlessAsWritten) {
    EXPECT_EQ(Game("plain", "pieces: {p: {betza: frF}}").moves("4/1p2/4/4 b"), "b3a2");
    EXPECT_EQ(Game("plain", "pieces: {p: {betza: frF, as_written: true}}").moves("4/1p2/4/4 b"),
              "b3c4");
}

TEST(PieceKeys, CanDifferBySide) {
    const Game game("plain", "pieces: {p: {white: {betza: fD}, black: {betza: fH}}}");
    EXPECT_EQ(game.moves("3p/4/4/P3 w"), "a1a3");
    EXPECT_EQ(game.moves("3p/4/4/P3 b"), "d4d1");
}

TEST(PieceKeys, FmaxReplacesAnInheritedBetza) {
    EXPECT_EQ(Game("plain", "pieces: {w: {fmax: '1,7 2,7'}}").moves("4/4/4/W3 w"), "a1b1 a1c1");
}

TEST(PieceKeys, FmaxPawnDoubleSteps) {
    const Game game("chess", "pieces: {p: {fmax: '-16,24 -16,6 -15,5 -17,5', fmax_pawn: true}}");
    EXPECT_EQ(game.moves("start", "e2"), "e2e3 e2e4");
}

TEST(PieceKeys, FmaxRuleSaysWhetherTheStepKeepsAlternating) {
    const std::string keys = "pieces: {w: {fmax: '1,3,-16', fmax_rule: ";
    EXPECT_EQ(Game("plain", keys + "once}}").moves("4/4/4/W3 w"), "a1b1 a1b2 a1b3 a1b4");
    EXPECT_EQ(Game("plain", keys + "alternate}}").moves("4/4/4/W3 w"),
              "a1b1 a1b2 a1c2 a1c3 a1d3 a1d4");
}

TEST(PieceKeys, AsMovesAndCountsAsAnotherPiece) {
    const Game game("plain", "pieces: {+p: {as: w}}, goal: {pieces: w, zone: 4}");
    EXPECT_EQ(game.moves("4/4/4/+P3 w"), "a1a2 a1b1");
    EXPECT_EQ(game.ending("+P3/4/4/4 b"), "goal");
}

TEST(PieceKeys, AlsoAddsMovesBetweenZones) {
    const Game game("plain", "pieces: {p: {also: [{betza: sW, from: 2, to: a..b}]}}");
    EXPECT_EQ(game.moves("4/4/1P2/2P1 w"), "b2a2 b2b3 c1c2");
}

TEST(PieceKeys, ConfinedToLimitsMovesAttacksAndDrops) {
    const Game game("plain", "pieces: {r: {confined_to: a1..b2}, w: {royal: always}}, drops: true");
    EXPECT_EQ(game.moves("4/4/4/R3[R] w"), "R@a2 R@b1 R@b2 a1a2 a1b1");
    EXPECT_EQ(game.moves("4/w3/4/1R2 b"), "a3a2 a3a4 a3b3");
}

TEST(PieceKeys, FirstMovesGoByHistoryOrByZone) {
    const auto moves = [](const std::string& keys, const std::string& position) {
        return Game("plain", "start: 3w/4/4/W3 w, pieces: {w: {betza: WifD" + keys + "}}")
            .moves(position);
    };
    const std::string returned = "start moves a1b1 d4c4 b1a1 c4d4";
    EXPECT_EQ(moves("", "start"), "a1a2 a1a3 a1b1");
    EXPECT_EQ(moves(", first_move: unmoved", returned), "a1a2 a1b1");
    EXPECT_EQ(moves(", first_move: zone", returned), "a1a2 a1a3 a1b1");
    EXPECT_EQ(moves(", first_move: zone, first_move_zone: 2", "start"), "a1a2 a1b1");
}

TEST(PieceKeys, CannotCaptureAndCannotHopNameEnemies) {
    EXPECT_EQ(Game("plain", "pieces: {w: {cannot_capture: s}}").moves("4/4/s3/Wp2 w"), "a1b1");
    EXPECT_EQ(Game("plain", "pieces: {r: {betza: pR, cannot_hop: s}}").moves("4/4/s3/Rp2 w"),
              "a1c1 a1d1");
}

TEST(PieceKeys, ANewDescriptionKeepsTheOtherKeys) {
    EXPECT_EQ(Game("chess", "pieces: {k: {betza: W}}").moves("1r5k/8/8/8/8/8/8/K7 w"), "a1a2");
}

TEST(PieceKeys, TheNameIsUsedInMessagesAndGoesWithItsDescription) {
    const std::string kingless = "4k3/8/8/8/8/8/8/8 w";
    EXPECT_THAT(Game("chess", "pieces: {k: {name: Shah}}").refusal(kingless),
                HasSubstr("no Shah "));
    EXPECT_THAT(Game("chess", "pieces: {k: {betza: W}}").refusal(kingless), HasSubstr("no K "));
}

TEST(PieceKeys, DuplicatesOverridesTheVariants) {
    const Game game("plain",
                    "duplicates: count, pieces: {r: {betza: fDfR2}, "
                    "w: {betza: fDfR2, duplicates: merge}}");
    EXPECT_EQ(game.moves("4/4/4/RW2 w"), "a1a2 a1a3 a1a3 b1b2 b1b3");
}

TEST(Boards, GoUpTo26x26) {
    std::string start = "25W";
    for (int rank = 1; rank < 26; ++rank) start += "/26";
    EXPECT_EQ(Game("plain", "board: 26x26, start: " + start).moves("start"), "z26y26 z26z25");
}

TEST(MechanismKeys, NullAndFalseTurnOffAnInheritedOne) {
    for (const std::string off : {"null", "false"}) {
        EXPECT_EQ(Game("antichess", "forced_capture: " + off).moves("8/8/8/8/8/1p6/P7/8 w"),
                  "a2a3 a2a4 a2b3");
    }
}

struct BadKeys {
    const char* keys;
    const char* message;
};

void expect_refused(const std::string& parent, std::initializer_list<BadKeys> definitions) {
    for (const auto& [keys, message] : definitions) {
        EXPECT_THAT(definition_fault(parent, keys), HasSubstr(message)) << keys;
    }
}

TEST(BadDefinitions, MechanismsThatConflictAreRefusedTogether) {
    expect_refused(
        "plain",
        {{"gating: true, walls: {rule: origin}", "'gating' cannot be combined with 'walls': both"},
         {"gating: true, opening_leaps: true", "'gating' cannot be combined with 'opening_leaps'"},
         {"flipping: adjacent, pieces: {w: {royal: last}}", "cannot be combined with royal pieces"},
         {"flipping: adjacent, explosion: true", "'flipping' cannot be combined with 'explosion'"},
         {"walls: {rule: origin}, passing: always", "'walls' cannot be combined with 'passing'"}});
}

TEST(BadDefinitions, ARuleNeedsWhatItRestricts) {
    expect_refused("plain",
                   {{"placing: {rule: falling}", "'placing' needs 'drops'"},
                    {"no_drop_mate: p", "'no_drop_mate' needs 'drops'"},
                    {"forced_drop: p", "'forced_drop' needs 'drops'"},
                    {"drops: true, no_drop_mate: p", "'no_drop_mate' needs royal pieces"},
                    {"facing: illegal", "'facing' needs royal pieces"},
                    {"giving_check: never", "'giving_check' needs royal pieces"},
                    {"check_count: true", "'check_count' needs royal pieces"},
                    {"royal_stands_in_check: true", "'royal_stands_in_check' needs royal pieces"}});
}

TEST(BadDefinitions, OfPiecesNameTheCause) {
    expect_refused(
        "plain", {{"pieces: null", "a variant needs 'pieces'"},
                  {"pieces: {abcd: {betza: W}}", "a piece's key is its FEN letter"},
                  {"pieces: {n: N}", "a piece is a map, such as {name: Knight, betza: N}"},
                  {"pieces: {n: {name: Knight}}", "give the moves under either 'betza' or 'fmax'"},
                  {"pieces: {n: {betza: N, fmax: '1,7'}}", "either 'betza' or 'fmax'"},
                  {"pieces: {+n: {as: w}}", "names 'n', which is no piece"},
                  {"pieces: {a: {as: w}, b: {as: a}}", "'as' must name a piece that has moves"},
                  {"pieces: {w: {royal: allways}}", "did you mean 'always'"},
                  {"pieces: {w: {confined: 1}}", "unknown key 'confined'"}});
}

TEST(BadDefinitions, UnmovedFormsCountTowardsTheLimitOnTypes) {
    const auto all_letters_with = [](const std::string& betza) {
        std::string pieces;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            const std::string entry = letter + (": {betza: " + betza + "}, ");
            pieces.append(entry).append("+").append(entry).append("a").append(entry);
        }
        return definition_fault("plain", "pieces: {" + pieces + "}");
    };
    EXPECT_EQ(all_letters_with("W"), "");
    EXPECT_THAT(all_letters_with("WiD"), HasSubstr("more than 127 piece types"));
}

TEST(BadDefinitions, OfMechanismsNameTheCause) {
    expect_refused("chess", {{"promotoin: true", "did you mean 'promotion'"},
                             {"promotion: {to: qr}", "put spaces between the letters"},
                             {"promotion: {zone: 9}", "'9' is no part of a 8x8 board"},
                             {"promotion: {zone: null}", "needs the key 'zone'"},
                             {"promotion: {optional: maybe}", "must be true or false"},
                             {"promotion_limits: q", "must be a map such as {q: 1, r: 2}"},
                             {"castling: {kingside: 7}", "'kingside' must be a file"},
                             {"castling: {wins: x}", "'wins' takes letters of KQkq"},
                             {"castling: {rank: 9}", "must be a whole number from 1 to 8"},
                             {"drops: {zones: p}", "must be a map whose keys are piece letters"},
                             {"explosion: {spares: {red: p}}", "unknown key 'red'"},
                             {"passing: never", "for at least one side"},
                             {"walls: true", "needs the key 'rule'"},
                             {"connection: {from: a}", "needs the key 'to'"},
                             {"board: 27x8", "26"},
                             {"board: 9x8", "has 8 squares, but chess has 9 files"}});
}

TEST(BadDefinitions, ListEveryFaultAtItsPlace) {
    const std::string faults =
        definition_fault("chess", "petrify: x,\n goal: {pieces: k, zone: z9}");
    EXPECT_THAT(faults, HasSubstr("game.yaml:1:11: 'petrify' names 'x'"));
    EXPECT_THAT(faults, HasSubstr("game.yaml:2:26: 'z9'"));
}

}  // namespace
}  // namespace legwork
