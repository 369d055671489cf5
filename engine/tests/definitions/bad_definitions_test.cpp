#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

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
