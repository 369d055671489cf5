#include <limits>

#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/engine_flags.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine.hpp"
#include "harness/runs/editing/add_cases.hpp"
#include "harness/system/console.hpp"
#include "harness/system/files.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

class AddCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"add",
                "Start a suite or add positions to one, with their counts",
                "Cases of the file that have no counts get them too. The reference generator, or "
                "the engine, must confirm every count. Comments and order are kept, and after any "
                "failure the file is as it was.",
                {{"Start a suite for a new variant, with positions that cover its rules",
                  "legwork add zebra.yaml --variant zebra --extends NAME --piece n=Z --cover"},
                 {"Add a position, confirmed by an engine",
                  "legwork add zebra.yaml --fen FEN --name pin --engine ./my-engine"},
                 {"See what a change of rules does to the counts",
                  "legwork add zebra.yaml --update --dry-run"}}};
    }

    void declare(Options& options) override {
        options
            .text("SUITE", "", request_.path,
                  "The YAML file, which is created if it does not exist.")
            .required();
        options.text("--variant", "NAME", request_.variant,
                     "The variant (default: the suite's only variant).");
        declare_load(options, request_.definition_files);
        declare_definition(options);
        options.texts("--fen", "FEN", request_.fens, "A position to add. May be repeated.");
        options.texts("--sfen", "SFEN", request_.sfens, "The same, as shogi programs write it.");
        options.text("--name", "TEXT", request_.name, "The name of the new case.");
        options.flag("--chess960", request_.chess960, "Read and spell castling as in Chess960.");
        options.flag("--cover", request_.cover,
                     "Add positions from random games that exercise each piece and rule.");
        options.flag("--mutants", request_.mutants,
                     "Add small positions that catch the mutants which the suite misses.");
        options.number("--seed", "N", request_.seed, 0, std::numeric_limits<int>::max(),
                       "The seed for --cover and --mutants (default: 1).");
        options.number("--depth", "N", request_.budget.max_depth, 1, max_perft_depth,
                       "Count down to this depth.");
        options.count("--max-nodes", request_.budget.max_nodes,
                      "Stop before a count above N (default without --depth: 1e6).");
        options.flag("--update", request_.update,
                     "Replace the counts that have changed, and show them. --depth and "
                     "--max-nodes then limit the search for changes.");
        options.flag("--dry-run", request_.dry_run, "Show the changes, and leave the file alone.");
        declare_threads(options, request_.threads);
        engine_.declare(options, "Confirm the counts with this engine.");
    }

    ExitStatus run() override {
        catch_stop_signals();
        if (!request_.dry_run) check_writable(request_.path);
        try {
            engine_.check();
            const EngineForCases engine = [this](const std::vector<PlannedCase>& cases) {
                EngineSpec spec = engine_.specs(workload_of(cases)).front();
                // The engine must confirm the very counts that are stored.
                spec.conventions.clear();
                return engine_factory(spec);
            };
            return add_cases(request_, engine_.count() == 0 ? nullptr : engine)
                       ? ExitStatus::ok
                       : ExitStatus::finding;
        } catch (const Interrupted&) {
            print_note({{request_.path}, "stopped by " + stop_cause() + "; the file is unchanged"});
            return ExitStatus::finding;
        }
    }

private:
    void declare_definition(Options& options) {
        const auto declare_key = [&](const char* key, const char* value_name, const char* help) {
            options.custom(
                std::string("--") + key, value_name, help,
                [this, key](const std::string& value) { request_.definition.set(key, value); });
        };
        declare_key("extends", "NAME", "Define --variant as a new variant, based on this one.");
        declare_key("board", "FILESxRANKS", "The new variant's board.");
        declare_key("start", "FEN", "The new variant's start position.");
        const auto set_piece = [this](const std::string& value) {
            const std::vector<std::string> parts = split(value, '=');
            if (parts.size() != 2) throw InputError("expected LETTER=BETZA, such as z=Z");
            request_.definition["pieces"][lower_case(parts[0])].set("betza", parts[1]);
        };
        options
            .custom("--piece", "LETTER=BETZA", "A piece of the new variant. May be repeated.",
                    set_piece)
            .repeatable();
    }

    AddRequest request_;
    EngineFlags engine_;
};

}  // namespace

std::unique_ptr<Command> make_add_command() {
    return std::make_unique<AddCommand>();
}

}  // namespace legwork::harness
