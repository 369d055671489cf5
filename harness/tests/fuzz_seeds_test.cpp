// A seed that is refused takes a fuzzer no further than the parser's first check.

#include <gtest/gtest.h>

#include "engine/fuzz/targets.hpp"
#include "harness/fuzz/targets.hpp"
#include "harness/tests/program.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

void expect_seeds_accepted(const std::string& file, bool (*target)(std::string_view)) {
    constexpr std::string_view separator = "----\n";
    const std::string seeds = read_bytes(source_path(file));
    for (std::size_t start = 0; start < seeds.size();) {
        const std::size_t end = std::min(seeds.find(separator, start), seeds.size());
        const std::string seed = seeds.substr(start, end - start);
        EXPECT_TRUE(target(seed)) << file << ":\n" << seed;
        start = end + separator.size();
    }
}

TEST(FuzzSeeds, AreAcceptedAndPassTheChecks) {
    expect_seeds_accepted("engine/fuzz/seeds/xbetza.txt", fuzz::try_xbetza);
    expect_seeds_accepted("engine/fuzz/seeds/fmax_ini.txt", fuzz::try_fmax_ini);
    expect_seeds_accepted("engine/fuzz/seeds/diagram.txt", fuzz::try_diagram);
    expect_seeds_accepted("engine/fuzz/seeds/sjaak.txt", fuzz::try_sjaak);
    expect_seeds_accepted("harness/fuzz/seeds/variants_ini.txt", fuzz::try_variants_ini);
    expect_seeds_accepted("harness/fuzz/seeds/fen.txt", fuzz::try_fen);
    expect_seeds_accepted("harness/fuzz/seeds/import.txt", fuzz::try_import);
    expect_seeds_accepted("harness/fuzz/seeds/engine_output.txt", fuzz::try_engine_output);
    expect_seeds_accepted("harness/fuzz/seeds/journal.txt", fuzz::try_journal);
}

}  // namespace
}  // namespace legwork::harness
