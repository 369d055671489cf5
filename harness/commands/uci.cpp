#include <algorithm>
#include <atomic>
#include <cstdio>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/runs/plan.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/system.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"
#include "reports/text/escape.hpp"
#include "variants/built_in.hpp"

namespace legwork::harness {
namespace {

/// legwork's generator as a UCI engine that counts and does not search.
class UciServer {
public:
    /// Throws InputError if there is no such variant.
    UciServer(Catalogue catalogue, const std::string& variant, GeneratorKind kind)
        : own_catalogue_(catalogue), catalogue_(std::move(catalogue)), kind_(kind) {
        set_variant(variant);
        first_variant_ = variant_->name();
        perft_options_.stop = &stop_;
    }

    /// A bad command gets `info string error`. After a bad variant or position, nothing is counted
    /// until a good one replaces it. A count runs in a thread of its own: `isready` and `stop` are
    /// obeyed meanwhile, and other commands wait for the count.
    void receive(std::string_view command) {
        const std::string_view line = trimmed(command);
        if (line.empty()) return;
        if (line == "isready") {
            // A script that sends `isready` after a small count gets its answers in that order.
            if (counting_.valid()) counting_.wait_for(std::chrono::milliseconds(50));
        } else {
            stop_ = line == "stop";
            finish();
        }
        say([&] { return obey(command); });
    }

    /// Waits for the running count, and answers a `go infinite` or `go ponder`.
    void finish() {
        if (counting_.valid()) counting_.get();
        say([&] { return std::exchange(held_move_, {}); });
    }

    [[nodiscard]] bool has_refused() const { return has_refused_; }

private:
    using Words = std::vector<std::string>;

    /// Prints what `answer` returns, or the error that it throws. Both threads call this.
    void say(const std::function<std::string()>& answer) {
        std::string text;
        try {
            text = answer();
        } catch (const InputError& error) {
            has_refused_ = true;
            text = "info string error: " + reports::printable(error.what()) + '\n';
        } catch (const Interrupted&) {
            text = "info string the count was stopped\n";
        }
        const std::lock_guard lock(output_mutex_);
        print(text);
    }

    [[nodiscard]] std::string obey(std::string_view command) {
        const Words parts = words(command);
        const std::string verb = parts.empty() ? "" : parts.front();
        if (verb == "uci") return introduction();
        if (verb == "isready") return "readyok\n";
        if (verb == "go") return go(parts);
        if (verb == "d") return "Fen: " + write_fen(position()) + '\n';
        if (verb == "setoption") {
            set_option(command);
        } else if (verb == "position") {
            set_position(parts);
        } else if (!verb.empty() && verb != "ucinewgame" && verb != "stop" && verb != "ponderhit") {
            return "Unknown command: " + reports::printable(in_quotes(command)) + '\n';
        }
        return "";
    }

    [[nodiscard]] std::string introduction() const {
        return fmt::format(
            "id name legwork {}\n"
            "id author the legwork project\n"
            "option name Threads type spin default 1 min 1 max {}\n"
            "option name Hash type spin default 0 min 0 max {}\n"
            "option name UCI_Chess960 type check default false\n"
            "option name UCI_Variant type combo default {} var {}\n"
            "option name VariantPath type string default <empty>\n"
            "uciok\n",
            version(), max_threads, max_hash_megabytes, first_variant_,
            joined(catalogue_.names(), " var "));
    }

    void set_option(std::string_view command) {
        constexpr std::string_view value_word = " value ";
        const std::size_t value_at = command.find(value_word);
        const Words head = words(command.substr(0, value_at));
        if (head.size() < 3 || head[1] != "name" || value_at == std::string_view::npos) {
            throw InputError("expected 'setoption name NAME value VALUE'");
        }
        const std::string name = joined({head.begin() + 2, head.end()}, " ");
        const Setting value =
            Setting::of(std::string(trimmed(command.substr(value_at + value_word.size()))), {name});

        const std::string key = lower_case(name);
        if (key == "threads") {
            perft_options_.threads = value.as_number(1, max_threads);
        } else if (key == "hash") {
            hash_megabytes_ = value.as_number(0, max_hash_megabytes);
            perft_options_.hash.reset();
        } else if (key == "uci_chess960") {
            chess960_ = value.as_flag();
        } else if (key == "uci_variant") {
            set_variant(value.text);
        } else if (key == "variantpath") {
            if (value.text != "<empty>") catalogue_ = catalogue_.with_files({value.text});
        } else {
            throw InputError("no such option: " + in_quotes(name));
        }
    }

    void set_variant(const std::string& name) {
        if (variant_) variant_->release_generators();
        variant_.reset();
        position_.reset();
        perft_options_.hash.reset();  // its counts are for one set of rules
        // A file from VariantPath must not replace the rules from `--load`, which are under test.
        const bool is_loaded =
            own_catalogue_.contains(name) && !own_catalogue_.find(name)->origin().path.empty();
        variant_ = (is_loaded ? own_catalogue_ : catalogue_).find(name);
        print_warnings_about(*variant_);
        std::vector<std::string> stale;
        position_ = start_position(variant_->rules(), {chess960_, &stale});
        for (const std::string& warning : stale) print_warning({{}, warning});
    }

    void set_position(const Words& command) {
        position_.reset();
        const auto moves = std::find(command.begin(), command.end(), "moves");
        const std::string form = moves - command.begin() > 1 ? command[1] : "";
        if (form != "startpos" && form != "fen" && form != "sfen") {
            throw InputError("expected 'position startpos', 'position fen' or 'position sfen'");
        }
        const std::string text = joined({command.begin() + 2, moves}, " ");
        const auto& rules = variant().rules();
        const FenOptions options{.chess960 = chess960_};
        Position reached = form == "fen"    ? read_fen(rules, text, options)
                           : form == "sfen" ? read_sfen(rules, text, options)
                                            : start_position(rules, options);

        // This also builds the move tables, so that they are no part of the time of `go perft`.
        const Generator generator = variant().generator(kind_);
        for (auto word = moves; word != command.end() && ++word != command.end();) {
            const std::optional<Move> move = generator.find_move(reached, *word);
            if (!move) throw InputError(in_quotes(*word) + " is illegal in " + write_fen(reached));
            generator.play(reached, *move);
        }
        position_ = std::move(reached);
    }

    [[nodiscard]] std::string go(const Words& command) {
        const auto has = [&](const char* word) { return std::ranges::count(command, word) != 0; };
        if (!has("perft")) {
            held_move_ =
                "info string legwork does not search; this is the first legal move\nbestmove " +
                first_legal_move(command) + '\n';
            return has("infinite") || has("ponder") ? "" : std::exchange(held_move_, {});
        }
        if (command.size() != 3 || command[1] != "perft")
            throw InputError("expected 'go perft DEPTH'");
        const int depth = Setting::of(command[2], {"go perft"}).as_number(1, max_perft_depth);
        // Without a position there will be no total, so the client gets `bestmove` to end its wait.
        if (!position_) held_move_ = "bestmove (none)\n";
        counting_ = std::async(std::launch::async, [this, depth] {
            say([&] { return count(depth); });
            say([&] { return std::exchange(held_move_, {}); });
        });
        return "";
    }

    /// A client waits for `bestmove` whatever happens, so a missing position is no error here.
    [[nodiscard]] std::string first_legal_move(const Words& command) const {
        if (!position_) return "(none)";
        const Words allowed(std::ranges::find(command, "searchmoves"), command.end());
        Position position = *position_;
        for (const Move& move : variant().generator(kind_).legal_moves(position)) {
            std::string text = spell(position, move);
            if (allowed.empty() || std::ranges::count(allowed, text) != 0) return text;
        }
        return "(none)";
    }

    [[nodiscard]] std::string count(int depth) {
        if (hash_megabytes_ != 0 && !perft_options_.hash) {
            perft_options_.hash = make_count_table(hash_megabytes_);
        }
        std::string text;
        Count total = 0;
        for (const MoveCount& move :
             divide(variant().generator(kind_), position(), depth, perft_options_)) {
            text += move.text + ": " + to_string(move.nodes) + '\n';
            total = checked_sum(total, move.nodes);
        }
        return text + "\nNodes searched: " + to_string(total) + "\n\n";
    }

    [[nodiscard]] const Variant& variant() const {
        if (!variant_) throw InputError("there is no variant, as the last one was refused");
        return *variant_;
    }

    [[nodiscard]] const Position& position() const {
        if (!position_) throw InputError("there is no position, as the last one was refused");
        return *position_;
    }

    const Catalogue own_catalogue_;  // with the files of `--load`
    Catalogue catalogue_;            // with those of VariantPath too
    GeneratorKind kind_;
    std::string first_variant_;
    std::shared_ptr<const Variant> variant_;
    std::optional<Position> position_;
    bool chess960_ = false;
    int hash_megabytes_ = 0;
    PerftOptions perft_options_;
    std::string held_move_;  // a `bestmove` line that is not yet due
    std::mutex output_mutex_;
    std::atomic<bool> has_refused_ = false;
    std::atomic<bool> stop_ = false;
    std::future<void> counting_;  // last, so that the thread ends before the members it uses
};

std::optional<std::string> next_input_line() {
    std::string line;
    for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
        if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() == max_uci_command_bytes) {
            throw InputError("a command is limited to " +
                             std::to_string(max_uci_command_bytes >> 20) + " MiB");
        }
        line += static_cast<char>(c);
    }
    return line;
}

class UciCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "uci",
            "Be a UCI engine that answers 'go perft'",
            "It has the options UCI_Variant, UCI_Chess960, VariantPath, Threads and Hash. A bad "
            "command gets 'info string error', and exit status 2 at the end.",
            {{"Serve the variants of a file as well", "legwork uci --load variants.ini"},
             {"Compare two builds of legwork",
              "legwork compare --engine 'old/legwork uci' --engine 'new/legwork uci' suites"}}};
    }

    void declare(Options& options) override {
        options.text("--variant", "NAME", variant_, "The variant until UCI_Variant is set.");
        declare_load(options, definition_files_);
        declare_generator(options, generator_);
    }

    ExitStatus run() override {
        UciServer server(Catalogue().with_files(definition_files_),
                         variant_.empty() ? default_variant() : variant_, generator_);
        while (const std::optional<std::string> line = next_input_line()) {
            if (trimmed(*line) == "quit") break;
            server.receive(*line);
        }
        server.finish();
        return server.has_refused() ? ExitStatus::bad_input : ExitStatus::ok;
    }

private:
    std::string variant_;
    std::vector<std::string> definition_files_;
    GeneratorKind generator_ = GeneratorKind::fast;
};

}  // namespace

std::unique_ptr<Command> make_uci_command() {
    return std::make_unique<UciCommand>();
}

}  // namespace legwork::harness
