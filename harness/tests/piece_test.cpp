// The piece and lint commands, and the notations against other programs' moves.

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include <nlohmann/json.hpp>

#include "engine/tests/piece_arrangements.hpp"
#include "harness/tests/program.hpp"
#include "legwork/notation.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;

constexpr const char* installed_fmax_ini = "/usr/share/games/fairymax/fmax.ini";
constexpr std::uintmax_t bytes_in_fmax_ini_of_5_0b = 42638;

Outcome run_piece(const std::string& arguments) {
    return run_legwork(words("piece " + arguments));
}

Outcome lint_text(const std::string& text) {
    const TemporaryFolder folder;
    folder.write("mine.yaml", text);
    return run_legwork({"lint", "mine.yaml"}, {.folder = folder.path()});
}

TEST(Notations, GiveTheMovesThatOtherProgramsRecorded) {
    int rows = 0;
    for (const std::string& line :
         split(read_text_file(source_path("harness/tests/samples/piece-moves.txt")), '\n')) {
        if (line.empty() || line.starts_with('#')) continue;
        const std::vector<std::string> row = split(line, '|');
        const ArrangementText arrangement{.from = split(row.at(3), '*').front(),
                                          .friends = row.at(4),
                                          .enemies = row.at(5),
                                          .unmoved = row.at(3).ends_with('*'),
                                          .board = parse_board(row.at(2))};
        LegList list = row[0] == "betza"
                           ? compile_xbetza(row[1], arrangement.board)
                           : compile_fmax(row[1], arrangement.board, {row[0] == "pawn"});
        for (Leg& leg : list.legs) leg.opens_en_passant = false;  // the rows do not record it
        EXPECT_EQ(moves_text(list, arrangement), row.at(6)) << line;
        ++rows;
    }
    EXPECT_GT(rows, 200);
}

TEST(Notations, BothGeneratorsPlayWhatNeedsAGame) {
    for (const char* generator : {"fast", "reference"}) {
        const Outcome outcome =
            run_legwork({"run", source_path("harness/tests/samples/notation-rules.yaml"),
                         "--generator", generator});
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }
}

TEST(PieceCommand, JsonListsVictimsAndPaths) {
    const Outcome outcome = run_piece("--betza fcafmWfmRfW --enemies d6 --from d5 --json --legs");
    const auto json = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(json["moves"], nlohmann::json::parse(R"([{"to": "d6", "removes": [], "paths": 1},
        {"to": "d7", "removes": ["d6"], "paths": 1}])"));
    EXPECT_EQ(json["legs"][0], nlohmann::json::parse(R"({"term": "fcafmW", "step": [0, 1],
        "min_steps": 1, "max_steps": 1, "rights": ["capture"], "remaining": 1, "flags": []})"));
}

TEST(PieceCommand, DrawsEachKindOfSquare) {
    EXPECT_THAT(run_piece("--betza rmWrmWlcWfpafWbcafW --board 3x5 --enemies b2 --friends b4").out,
                testing::StartsWith(" 5  .  *  .\n"
                                    " 4  .  F^ .\n"
                                    " 3  x  @  o2\n"
                                    " 2  .  E! .\n"
                                    " 1  .  *  .\n"
                                    "    a  b  c\n"));
}

TEST(PieceCommand, AComparisonGivesAPositionWhereThePiecesDiffer) {
    const Outcome outcome = run_piece("--betza fD --versus-fmax=-16,70 --json");
    EXPECT_EQ(outcome.status, 1);
    const auto difference = nlohmann::json::parse(outcome.out)["difference"];
    EXPECT_EQ(difference["from"], "d4");
    EXPECT_EQ(difference["to"], "d6");
    EXPECT_EQ(difference["made_by"], "first");
    EXPECT_EQ(difference["enemies"], nlohmann::json::array({"d5"}));
}

TEST(PieceCommand, RefusesBadUsage) {
    const Outcome outcome = run_piece("--betza W --friends a1 --enemies a1");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--enemies: a1 is already taken"));
}

TEST(LintCommand, OnlyADuplicateThatIsNotAcceptedIsAFinding) {
    const auto with_policy = [](const std::string& policy) {
        return lint_text("variants:\n  mine:\n    extends: chess\n    duplicates: " + policy +
                         "\n    pieces: {r: {name: Tower, betza: RW}}\n");
    };
    const Outcome flagged = with_policy("flag");
    EXPECT_EQ(flagged.status, 1);
    EXPECT_THAT(flagged.out, HasSubstr("mine.yaml:5:38: duplicate: mine: Tower always generates"));
    EXPECT_THAT(flagged.out, HasSubstr("'W' adds nothing"));
    EXPECT_EQ(with_policy("merge").status, 0);
    EXPECT_THAT(with_policy("count").out, HasSubstr("accepted: mine: Tower"));
}

TEST(LintCommand, RefusesABadCaseWithoutCounting) {
    const Outcome outcome = lint_text("cases: [{variant: chess, fen: 8/8 w, perft: {30: 1}}]");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("mine.yaml:1:"));
}

/// Expects the duplicates in four of Fairy-Max 5.0b's variants, and no others.
void expect_fairy_max_duplicates(const Outcome& linted) {
    std::set<std::string> found;
    for (const std::string& line : split(linted.out, '\n')) {
        const std::vector<std::string> word = words(line);
        if (word.size() > 6 && word[1] == "duplicate:")
            found.insert(word[2] + word[3] + " " + word[6]);
    }
    EXPECT_THAT(found, testing::UnorderedElementsAre(
                           "cylinder:B sometimes", "cylinder:R sometimes", "cylinder:Q sometimes",
                           "bifurcator:B sometimes", "bifurcator:R sometimes", "team-mate:A always",
                           "grande-acedrex:A always"));
    EXPECT_EQ(linted.status, 1);
}

TEST(LintCommand, FindsDuplicatesOfWrappingBifurcatingAndBentRiders) {
    const Outcome outcome = run_legwork({"lint", source_path("harness/tests/samples/riders.ini")});
    expect_fairy_max_duplicates(outcome);
    EXPECT_THAT(outcome.out, HasSubstr("5 variants in 1 file: 0 errors"));
}

TEST(LintCommand, ReadsTheInstalledFmaxIni) {
    const Outcome outcome = run_legwork({"lint", installed_fmax_ini});
    ASSERT_THAT(outcome.out, HasSubstr(" variants in 1 file: ")) << outcome.err;
    // Another version has other games.
    if (std::filesystem::file_size(installed_fmax_ini) != bytes_in_fmax_ini_of_5_0b) return;
    expect_fairy_max_duplicates(outcome);
    EXPECT_THAT(outcome.out, HasSubstr("44 variants in 1 file: 0 errors"));
    EXPECT_THAT(
        run_legwork({"perft", "--load", installed_fmax_ini, "--variant", "falcon", "--depth", "3"})
            .out,
        HasSubstr("Nodes searched: 15766\n"));
}

}  // namespace
}  // namespace legwork::harness
