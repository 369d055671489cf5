#include "engine/perft/perft.hpp"

#include <fmt/core.h>

#include "engine/perft/duplicates.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/io/console.hpp"
#include "harness/running/records.hpp"
#include "harness/running/stopwatch.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

class PerftCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"perft",
                "Count the move sequences from one position, move by move",
                "Flagged duplicates are shown on standard error. With '--duplicates flag' they "
                "also give exit status 1.",
                {{"Count five plies from the start", "legwork perft --variant NAME --depth 5"},
                 {"Count deep, on all cores and with a hash table",
                  "legwork perft --variant NAME --fen FEN --depth 8 --threads 0 --hash 1024"},
                 {"Count a game of Fairy-Max's as its search does",
                  "legwork perft --load fmax.ini --variant NAME --depth 4 --duplicates count"}}};
    }

    void declare(Options& options) override {
        options.number("--depth", "N", depth_, 0, max_perft_depth, "The number of plies.")
            .required();
        position_.declare(options);
        declare_threads(options, threads_);
        declare_hash(options, hash_megabytes_);
        declare_generator(options, generator_);
    }

    ExitStatus run() override {
        const Trial trial = position_.load();
        const Generator generator = trial.variant->generator(generator_);
        const Position position = trial.position();
        const PerftOptions options{
            threads_, hash_megabytes_ == 0 ? nullptr : make_count_table(hash_megabytes_)};
        print_counts(generator, position, options);
        if (depth_ == 0) return ExitStatus::ok;

        const std::vector<Duplicate> flagged =
            find_duplicates(generator, position, depth_, options);
        for (const Duplicate& duplicate : flagged) {
            print_aside(reports::terminal_finding(finding_of(duplicate, position),
                                                  reports::Colours{wants_colour(stderr)}));
        }
        const bool was_asked = position_.compile.duplicates == DuplicatePolicy::flag;
        return was_asked && !flagged.empty() ? ExitStatus::finding : ExitStatus::ok;
    }

private:
    void print_counts(const Generator& generator, const Position& position,
                      const PerftOptions& options) const {
        const Stopwatch clock;
        Count total = 1;
        std::string lines;
        if (depth_ > 0) {
            total = 0;
            for (const MoveCount& move : divide(generator, position, depth_, options)) {
                total = checked_sum(total, move.nodes);
                lines += move.text + ": " + to_string(move.nodes) + "\n";
            }
        }
        const double seconds = clock.seconds();
        print(lines + "\n");
        print_aside(fmt::format("{}, {} nodes/s, {} generator\n", reports::duration_text(seconds),
                                reports::rate_text(reports::nodes_per_second(total, seconds)),
                                to_string(generator.kind())));
        print("Nodes searched: " + to_string(total) + "\n");
    }

    PositionOptions position_;
    int depth_ = 0;
    int threads_ = 1;
    int hash_megabytes_ = 0;
    GeneratorKind generator_ = GeneratorKind::fast;
};

}  // namespace

std::unique_ptr<Command> make_perft_command() {
    return std::make_unique<PerftCommand>();
}

}  // namespace legwork::harness
