#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/piece_checks/piece_checks.hpp"
#include "engine/tests/random_pieces.hpp"
#include "legwork/fen.hpp"
#include "legwork/notation.hpp"

namespace legwork {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Kings, wazirs and the piece under study, `s`.
struct StudiedPiece {
    StudiedPiece(const std::string& notation, const std::string& description) {
        Setting definition = Setting::map();
        definition.set("start", "kws5/8/8/8/8/8/8/KWS5 w - - 0 1");
        definition["pieces"]["k"].set("betza", "K");
        definition["pieces"]["k"].set("royal", "always");
        definition["pieces"]["w"].set("betza", "W");
        definition["pieces"]["s"].set(notation, description);
        rules = compile_rules("study", definition);
        piece = Piece(white, rules->find_type("s").value_or(0));
        findings = check_piece(*rules, piece);
    }

    [[nodiscard]] std::vector<std::string> overlaps() const {
        std::vector<std::string> texts;
        texts.reserve(findings.overlaps.size());
        for (const Overlap& overlap : findings.overlaps) {
            texts.push_back(overlap.first_term + (overlap.always ? " always " : " sometimes ") +
                            overlap.second_term);
        }
        return texts;
    }
    [[nodiscard]] std::vector<std::string> warnings() const {
        std::vector<std::string> texts;
        texts.reserve(findings.warnings.size());
        for (const Diagnostic& warning : findings.warnings) texts.push_back(warning.message);
        // The check that runs before each use of a piece leaves out paths, and must still agree.
        EXPECT_TRUE(
            std::ranges::equal(piece_warnings(*rules, piece), texts, {}, &Diagnostic::message));
        return texts;
    }

    std::shared_ptr<const Rules> rules;
    Piece piece;
    PieceFindings findings;
};

Comparison compare_betza(const std::string& first, const std::string& second) {
    return compare_pieces({}, white, compile_xbetza(first, {}), compile_xbetza(second, {}));
}

TEST(PieceChecks, SoundPiecesHaveNoFindings) {
    for (const char* description :
         {"QN", "fmWfceFifmnD", "mRcpR", "afsW", "FyafsF", "mWcW", "hrN", "fsW", "KisO2", "oN"}) {
        const StudiedPiece study("betza", description);
        EXPECT_THAT(study.overlaps(), IsEmpty()) << description;
        EXPECT_THAT(study.warnings(), IsEmpty()) << description;
    }
}

TEST(PieceChecks, TellsAlwaysFromSometimes) {
    EXPECT_THAT(StudiedPiece("betza", "RW").overlaps(), ElementsAre("R always W"));
    EXPECT_THAT(StudiedPiece("betza", "DR").overlaps(), ElementsAre("D sometimes R"));
    EXPECT_THAT(StudiedPiece("betza", "oR").overlaps(), ElementsAre("oR sometimes "));
}

TEST(PieceChecks, PathsThatExcludeEachOtherAreNoDuplicates) {
    EXPECT_THAT(StudiedPiece("betza", "nDjD").overlaps(), IsEmpty());
    EXPECT_THAT(StudiedPiece("betza", "RpR").overlaps(), IsEmpty());
    EXPECT_THAT(StudiedPiece("fmax", "13,FFFFF207 19,1207").overlaps(), IsEmpty());
}

TEST(PieceChecks, FindsTheFaultsOfAnOldColonel) {
    const StudiedPiece colonel(
        "fmax",
        "16,3 1,3 -1,3 14,7 31,7 33,7 18,7 -14,7 1,7 -1,7 16,7 15,7 17,7 -16,7 -15,7 -17,7");
    EXPECT_THAT(colonel.overlaps(),
                UnorderedElementsAre("16,3 always 16,7", "1,3 always 1,7", "-1,3 always -1,7"));
    EXPECT_THAT(colonel.warnings(),
                testing::Contains("'-14,7' goes (2,1), but its mirror image (-2,1) is missing"));
    EXPECT_EQ(colonel.warnings().size(), 4);
}

TEST(PieceChecks, ATermAddsNothingIfOthersCoverItTogether) {
    const auto idle = [](const std::string& term) {
        return ElementsAre("'" + term +
                           "' adds nothing: the rest of the piece makes all its moves");
    };
    EXPECT_THAT(StudiedPiece("betza", "WR").warnings(), idle("W"));
    EXPECT_THAT(StudiedPiece("betza", "QmRcpR").warnings(), idle("mR"));
    EXPECT_THAT(StudiedPiece("betza", "mRcRW").warnings(), idle("W"));
    EXPECT_THAT(StudiedPiece("betza", "nDjD D").warnings(), idle("D"));
    EXPECT_THAT(StudiedPiece("betza", "RR").warnings(), idle("R"));
    EXPECT_THAT(StudiedPiece("betza", "fDifnD").warnings(), IsEmpty());  // it allows e.p.
}

TEST(PieceChecks, FindsDescriptorsThatCanNeverMove) {
    EXPECT_THAT(
        StudiedPiece("fmax", "16,7 1,0 128,7 16,70,-16").warnings(),
        ElementsAre("'1,0' can never move on this board", "'128,7' can never move on this board",
                    "'16,70,-16' can never move on this board"));
}

TEST(PieceChecks, FindsCastlingThatIsListedTwice) {
    EXPECT_THAT(StudiedPiece("fmax", "1,34 -1,34 16,7 1,34").findings.repeated_castling,
                ElementsAre(CastlingStep{2}));
}

TEST(PieceChecks, AWitnessIsAPositionWithTheMoveTwice) {
    const StudiedPiece study("betza", "DjD");
    const Generator generator(study.rules, GeneratorKind::reference);
    const std::string fen =
        witness_position(generator, study.piece, study.findings.overlaps.at(0)).value_or("");
    Position position = read_fen(study.rules, fen);
    EXPECT_EQ(generator.legal_paths(position).size(), generator.legal_moves(position).size() + 1);
}

TEST(Equivalence, IgnoresSpellingAndTheNumberOfPaths) {
    EXPECT_TRUE(compare_betza("Q", "RBW").same());
    EXPECT_TRUE(compare_betza("D", "nDjD").same());
    EXPECT_TRUE(compare_betza("afsK", "afsWafsF").same());
}

TEST(Equivalence, NoticesEveryKindOfDifference) {
    for (const auto& [first, second] :
         std::initializer_list<std::pair<const char*, const char*>>{{"N", "afsK"},
                                                                    {"R", "R6"},
                                                                    {"W", "mW"},
                                                                    {"W", "tW"},
                                                                    {"cF", "ceF"},
                                                                    {"W", "WiD"},
                                                                    {"nD", "nnD"},
                                                                    {"cafW", "cpafW"},
                                                                    {"cR", "ucR"},
                                                                    {"KisO2", "KisO3"},
                                                                    {"W@8", "Wf@8"}}) {
        EXPECT_FALSE(compare_betza(first, second).same()) << first << " and " << second;
        EXPECT_FALSE(compare_betza(second, first).same()) << second << " and " << first;
    }
}

/// What the walker finds in the arrangement, as something to compare.
auto results_in(const Arrangement& arrangement, const LegList& list) {
    std::set<std::tuple<Square, std::vector<Square>, bool, Square, std::vector<Square>>> results;
    for (const ArrangementMove& move : moves_in(arrangement, list.legs)) {
        results.emplace(move.to, move.victims, move.en_passant, move.unload, move.passed);
    }
    return results;
}

TEST(Equivalence, TheWalkerConfirmsWitnessesAndVerdicts) {
    const Board board{5, 5};
    std::mt19937 random(1);
    Dice dice(random);
    int same = 0;
    for (int round = 0; round < 400; ++round) {
        const std::string base = random_xbetza(random) + "K";
        const std::string longer = base + RandomXBetza(random).term();
        ByColour<LegList> lists;
        Comparison comparison;
        try {
            lists = {compile_xbetza(base, board), compile_xbetza(longer, board)};
            comparison = compare_pieces(board, white, lists[0], lists[1]);
        } catch (const InputError&) {
            continue;
        }
        if (comparison.moves) {
            const Arrangement& arrangement = comparison.moves->arrangement;
            EXPECT_NE(results_in(arrangement, lists[0]), results_in(arrangement, lists[1]))
                << longer;
            continue;
        }
        ++same;
        for (const Mover& mover : movers_for(board, white, lists[1].legs)) {
            Arrangement arrangement(board, mover);
            for (Content& content : arrangement.contents) {
                content = static_cast<Content>(dice.one_in(2) ? 0 : dice.below(5));
            }
            EXPECT_EQ(results_in(arrangement, lists[0]), results_in(arrangement, lists[1]))
                << longer;
        }
    }
    EXPECT_GT(same, 10);
}

}  // namespace
}  // namespace legwork
