// `compare` passes only what it checked.

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "harness/tests/engine_runs.hpp"
#include "reports/formats/json.hpp"

namespace legwork::harness {
namespace {

class LostChecks : public EngineTest {
protected:
    using Cases = std::vector<reports::CaseResult>;
    using Status = reports::Status;

    /// The start of chess, with these counts of its first depths.
    static reports::CaseResult counted(const std::vector<Count>& counts,
                                       const std::string& name = "start") {
        const std::vector<Count> right{20, 400, 8902};
        reports::CaseResult result{.suite = "s", .name = name, .variant = "chess"};
        for (int depth = 1; depth <= std::ssize(counts); ++depth) {
            result.expected[depth] = right.at(depth - 1);
            result.actual[depth] = counts.at(depth - 1);
        }
        if (result.actual != result.expected) result.status = Status::fail;
        return result;
    }

    static reports::CaseResult with_status(reports::CaseResult result, Status status) {
        result.status = status;
        return result;
    }

    static reports::CaseResult crashed_at_depth_3(Status status) {
        reports::CaseResult result = with_status(counted({20, 400, 8902}), status);
        result.actual.erase(3);
        result.findings = {{.kind = reports::FindingKind::crash}};
        return result;
    }

    std::string stored(const reports::RunResult& run) {
        return folder.write(std::to_string(++files_) + ".json", reports::write_json(run));
    }

    /// Old, new, old, new. Every run also has a case that stays as it is.
    Outcome compare(std::vector<Cases> runs, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), "compare");
        for (Cases& cases : runs) {
            cases.push_back(counted({20}, "steady"));
            flags.push_back(stored({.cases = cases}));
        }
        return run_legwork(flags);
    }

    std::vector<std::string> accepting(const std::string& keys) {
        return {"--accept",
                folder.write("accepted.yaml", "accepted: [{" + keys + ", reason: meant}]")};
    }

private:
    int files_ = 0;
};

TEST_F(LostChecks, LossFailsUnlessItIsAccepted) {
    const reports::CaseResult whole = counted({20, 400});
    reports::CaseResult without_moves = whole;
    without_moves.message = "only the totals were checked";
    for (const Cases& after : {Cases{}, Cases{counted({20})}, Cases{without_moves},
                               Cases{with_status(counted({}), Status::skip)}}) {
        const Outcome done = compare({{whole}, after});
        EXPECT_EQ(done.status, 1);
        EXPECT_THAT(done.out, testing::HasSubstr("lost  chess: 1 case is no longer checked"));
        EXPECT_EQ(compare({{whole}, after}, accepting("case: start")).status, 0);
        EXPECT_EQ(compare({{whole}, after}, accepting("case: start, perft: {1: 20}")).status, 1);
    }
    EXPECT_EQ(compare({{counted({20})}, {whole}}).status, 0);
    EXPECT_EQ(compare({{with_status(counted({}), Status::skip)}, {}}).status, 0);
}

TEST_F(LostChecks, AcceptedLossNeedNotCoverABrokenCase) {
    const std::vector<std::string> flags = accepting("variant: chess, change: lost");
    EXPECT_EQ(compare({{counted({20})}, {}}, flags).status, 0);
    EXPECT_EQ(compare({{counted({20})}, {counted({21})}}, flags).status, 1);
}

TEST_F(LostChecks, FixedNeedsTheFailingCheckToBeMadeAgain) {
    for (const reports::CaseResult& failing :
         {counted({20, 400, 8903}), crashed_at_depth_3(Status::error)}) {
        const Outcome shallow = compare({{failing}, {counted({20, 400})}});
        EXPECT_EQ(shallow.status, 1);
        EXPECT_THAT(shallow.out, testing::AllOf(testing::HasSubstr(" 0 fixed"),
                                                testing::HasSubstr("not counted at depth 3")));
        EXPECT_THAT(compare({{failing}, {counted({20, 400, 8902})}}).out,
                    testing::HasSubstr(" 1 fixed"));
    }
    reports::CaseResult wrong_move = with_status(counted({20}), Status::fail);
    wrong_move.findings = {{.kind = reports::FindingKind::missing, .move = "b1c3"}};
    reports::CaseResult unlisted = counted({20});
    unlisted.message = "only the totals were checked";
    EXPECT_EQ(compare({{wrong_move}, {unlisted}}).status, 1);
}

TEST_F(LostChecks, WrongKeyIsNotFixedByPrintingNone) {
    reports::CaseResult stale = with_status(counted({20}), Status::fail);
    stale.findings = {{.kind = reports::FindingKind::state}};
    const std::string before = stored({.cases = {stale}});
    EXPECT_EQ(run_legwork({"compare", before, stored({.cases = {counted({20})}})}).status, 0);
    const std::string silent =
        stored({.engine = {.not_checked = {"its key"}}, .cases = {counted({20})}});
    EXPECT_EQ(run_legwork({"compare", before, silent}).status, 1);
}

TEST_F(LostChecks, EditingTheCaseFixesNothing) {
    reports::CaseResult excused = with_status(counted({21}), Status::pass);
    excused.expected = excused.actual;
    reports::CaseResult elsewhere = counted({20});
    elsewhere.fen = "another position";
    for (const reports::CaseResult& after : {excused, elsewhere}) {
        const Outcome done = compare({{counted({21})}, {after}});
        EXPECT_EQ(done.status, 1);
        EXPECT_THAT(done.out, testing::HasSubstr("1 changed, 0 fixed"));
    }
}

TEST_F(LostChecks, CrashFailsThoughTheOldVersionHadItToo) {
    const reports::CaseResult crashed = crashed_at_depth_3(Status::fail);
    EXPECT_EQ(compare({{crashed}, {crashed}}).status, 1);
}

TEST_F(LostChecks, EveryPairCounts) {
    const Cases right{counted({20})};
    const Cases meant{counted({21})};
    EXPECT_EQ(
        compare({right, meant, right, {counted({22})}}, accepting("case: start, perft: {1: 21}"))
            .status,
        1);
    EXPECT_THAT(compare({meant, right, meant, meant}).out, testing::HasSubstr(" 0 fixed"));
}

TEST_F(LostChecks, StoppedOrUncheckedRunNeverPasses) {
    const std::string whole = stored({.cases = {counted({20})}});
    const std::string stopped = stored({.stopped_by = "SIGINT", .cases = {counted({20})}});
    EXPECT_EQ(run_legwork({"compare", stopped, whole}).status, 1);
    EXPECT_EQ(run_legwork({"compare", whole, stopped}).status, 1);
    for (const Status status : {Status::skip, Status::fail}) {  // the second by --fail-on-skip
        const std::string skipped = stored({.cases = {with_status(counted({}), status)}});
        EXPECT_EQ(run_legwork({"compare", skipped, skipped}).status, 2);
        EXPECT_EQ(run_legwork({"compare", skipped, whole}).status, 2);
    }
}

TEST_F(LostChecks, NewRemarkIsShownAndFailsOnlyIfStrict) {
    const Cases right{counted({20, 400, 8902})};
    for (const reports::CaseResult& remark :
         {with_status(counted({21}), Status::remark), crashed_at_depth_3(Status::remark)}) {
        const Outcome done = compare({right, {remark}});
        EXPECT_EQ(done.status, 0);
        EXPECT_THAT(done.out, testing::HasSubstr("remark  s: start (pass -> remark"));
        EXPECT_EQ(compare({right, {remark}}, {"--strict"}).status, 1);
        EXPECT_THAT(compare({{remark}, {remark}}).out, testing::HasSubstr("1 old remark"));
    }
}

TEST_F(LostChecks, LostGameIsOneLineInEveryFormat) {
    const std::string suite = folder.write("s.yaml",
                                           "cases:\n"
                                           "- {name: start, variant: chess, perft: [20]}\n"
                                           "- {name: one, variant: berolina, perft: [30]}\n"
                                           "- {name: two, variant: berolina, perft: [30, 900]}\n");
    const Outcome done = run_legwork({"compare", suite, "--engine", planted("none"), "--engine",
                                      planted("none") + " game=chess", "--repeats", "0", "--json",
                                      folder.path("c.json"), "--markdown", folder.path("c.md")});
    EXPECT_EQ(done.status, 1) << done.err;
    for (const std::string& text : {done.out, folder.read("c.md")}) {
        EXPECT_THAT(text, testing::HasSubstr("berolina: 2 cases are no longer checked"));
        EXPECT_THAT(text, testing::Not(testing::HasSubstr("two")));
    }
    EXPECT_THAT(joined(words(folder.read("c.json")), ""),
                testing::HasSubstr(R"("losses":[{"variant":"berolina","cases":2,)"));
}

}  // namespace
}  // namespace legwork::harness
