// legwork_benchmarks [--benchmark_...] [PATH...]
// Times the benchmark cases of the suites, and the parts of the engine on the same positions.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <set>

#include "harness/commands/cli/command.hpp"
#include "harness/runs/plan.hpp"
#include "harness/system/console.hpp"
#include "legwork/fen.hpp"
#include "legwork/notation.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

void time_perft(benchmark::State& state, const PlannedCase& planned) {
    const Case& test = *planned.test;
    const ExpectedCount& expected = *std::find_if(
        test.perft.begin(), test.perft.end(),
        [&](const ExpectedCount& count) { return count.depth == test.benchmark_depth; });
    const Generator generator = planned.variant->generator();
    const Position position = planned.position();
    while (state.KeepRunning()) {
        if (perft(generator, position, expected.depth) != expected.nodes) {
            state.SkipWithError("the count is wrong");
        }
    }
    state.counters["nodes"] = {static_cast<double>(expected.nodes),
                               benchmark::Counter::kIsIterationInvariantRate};
}

void time_generating(benchmark::State& state, const PlannedCase& planned) {
    const Generator generator = planned.variant->generator();
    Position position = planned.position();
    while (state.KeepRunning()) benchmark::DoNotOptimize(generator.legal_moves(position));
}

void time_making_moves(benchmark::State& state, const PlannedCase& planned) {
    const Generator generator = planned.variant->generator();
    Position position = planned.position();
    const MoveList moves = generator.legal_moves(position);
    if (moves.empty()) return state.SkipWithError("the position has no moves");
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(moves.size()))) {
        for (const Move& move : moves) {
            generator.play(position, move);
            position.undo();
        }
    }
}

void time_parsing_fen(benchmark::State& state, const PlannedCase& planned) {
    const Position position = planned.position();
    const std::string fen = write_fen(position);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(read_fen(position.shared_rules(), fen, {position.chess960()}));
    }
}

void time_compiling_rules(benchmark::State& state, const PlannedCase& planned) {
    const Rules& rules = *planned.variant->rules();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(compile_rules(rules.name, rules.definition));
}

void time_building_tables(benchmark::State& state, const PlannedCase& planned) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(Generator(planned.variant->rules()));
}

void time_compiling_piece(benchmark::State& state, const Setting& description, Board board) {
    const bool is_betza = description.key == "betza";
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(is_betza ? compile_xbetza(description.text, board)
                                          : compile_fmax(description.text, board));
    }
}

/// Registers each benchmark once, though cases share variants and variants share pieces.
class BenchmarkList {
public:
    void add_case(const PlannedCase& planned) {
        const std::string& variant = planned.variant->name();
        const std::string name = variant + "/" + planned.test->name;
        add("perft/" + name, time_perft, planned);
        add("generate/" + name, time_generating, planned);
        add("make_move/" + name, time_making_moves, planned);
        add("parse_fen/" + name, time_parsing_fen, planned);
        add("compile_rules/" + variant, time_compiling_rules, planned);
        add("build_tables/" + variant, time_building_tables, planned);
        add_pieces(planned.variant->rules()->definition, planned.variant->rules()->board);
    }

    [[nodiscard]] bool empty() const { return names_.empty(); }

private:
    template <class Function, class... Arguments>
    void add(const std::string& name, Function function, const Arguments&... arguments) {
        if (!names_.insert(name).second) return;
        benchmark::RegisterBenchmark(name.c_str(), function, arguments...);
    }

    void add_pieces(const Setting& setting, Board board) {
        if ((setting.key == "betza" || setting.key == "fmax") && !setting.text.empty()) {
            add("compile_piece/" + setting.text, time_compiling_piece, setting, board);
        }
        for (const Setting& child : setting.children) add_pieces(child, board);
    }

    std::set<std::string> names_;
};

ExitStatus run_benchmarks(std::vector<std::string> paths) {
    if (paths.empty()) paths.emplace_back(LEGWORK_SUITES_DIR);
    try {
        BenchmarkList list;
        for (const PlannedCase& planned : load_cases(paths, Catalogue(), "")) {
            if (planned.test->benchmark_depth > 0) list.add_case(planned);
        }
        if (list.empty()) throw InputError("no case has the key 'benchmark'");
    } catch (const InputError& error) {
        for (const Diagnostic& fault : error.faults()) print_error(fault);
        return ExitStatus::bad_input;
    }
    benchmark::RunSpecifiedBenchmarks();
    return ExitStatus::ok;
}

}  // namespace
}  // namespace legwork::harness

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    return static_cast<int>(legwork::harness::run_benchmarks({argv + 1, argv + argc}));
}
