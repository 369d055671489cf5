#include "analysis/diagnosis/hunt.hpp"

#include <gmock/gmock.h>

#include "analysis/tests/faulty_engine.hpp"

// The hunts are bounded by positions, so that they do not depend on the machine's speed.
namespace legwork::planted {
namespace {

HuntResult hunt_in_chess(Fault fault, const HuntOptions& options) {
    const auto chess = Catalogue().find("chess");
    const Position start = start_position(chess->rules());
    FaultyEngine engine(fault);
    EXPECT_FALSE(engine.prepare(*chess, start));
    return hunt(chess->generator(), start, engine, options);
}

const HuntOptions until_first_fault{.positions = 20'000, .most_faults = 1, .depth = 2};

TEST(Hunt, FindsTheUndyingCastlingRight) {
    const reports::Finding finding =
        hunt_in_chess(Fault::undying_castling, until_first_fault).faults.at(0).finding;
    EXPECT_THAT(fault_name(finding), testing::StartsWith("extra e"));
    EXPECT_THAT(finding.message, testing::HasSubstr("no right to castle"));
    EXPECT_THAT(finding.path, testing::SizeIs(1));
}

TEST(Hunt, ReportsACrashWithItsPosition) {
    const reports::Finding finding =
        hunt_in_chess(Fault::crash, until_first_fault).faults.at(0).finding;
    EXPECT_EQ(finding.kind, reports::FindingKind::crash);
    EXPECT_THAT(finding.case_yaml, testing::HasSubstr("fen:"));
}

TEST(Hunt, ReportsAFaultOnceAndInTheSameWayForASeed) {
    const auto only_fault = [](std::uint64_t seed) {
        const HuntResult result =
            hunt_in_chess(Fault::lost_en_passant, {.seed = seed, .positions = 400, .depth = 2});
        EXPECT_EQ(result.positions, 400U);
        EXPECT_EQ(result.faults.size(), 1U);
        return result.faults.at(0).finding;
    };
    const reports::Finding first = only_fault(1);
    EXPECT_EQ(only_fault(1), first);
    EXPECT_NE(only_fault(2).fen, first.fen);
}

}  // namespace
}  // namespace legwork::planted
