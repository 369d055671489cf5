#include "harness/commands/uci/uci_server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/runs/variant_warnings.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/version.hpp"
#include "legwork/fen.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {

namespace {

/// A script that sends `isready` after a small count gets its answers in that order.
constexpr std::chrono::milliseconds time_for_a_small_count{50};

}  // namespace

UciServer::UciServer(Catalogue catalogue, const std::string& variant, GeneratorKind kind,
                     Output output)
    : own_catalogue_(catalogue),
      catalogue_(std::move(catalogue)),
      kind_(kind),
      output_(std::move(output)) {
    set_variant(variant);
    first_variant_ = variant_->name();
    perft_options_.stop = &stop_;
}

void UciServer::hear(std::string_view command) {
    const std::string_view line = trimmed(command);
    if (line.empty()) return;
    if (line == "isready") {
        if (counting_.valid()) counting_.wait_for(time_for_a_small_count);
    } else {
        stop_ = line == "stop";
        finish();
    }
    say([&] { return obey(command); });
}

void UciServer::finish() {
    if (counting_.valid()) counting_.get();
    say([&] { return std::exchange(held_move_, {}); });
}

void UciServer::say(const std::function<std::string()>& answer) {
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
    if (!text.empty()) output_(text);
}

std::string UciServer::obey(std::string_view command) {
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

std::string UciServer::introduction() const {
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

void UciServer::set_option(std::string_view command) {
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

void UciServer::set_variant(const std::string& name) {
    if (variant_) variant_->release_generators();
    variant_.reset();
    position_.reset();
    perft_options_.hash.reset();  // its counts are for one set of rules
    // A suite that is handed over must not replace the rules that are under test.
    const bool is_loaded =
        own_catalogue_.contains(name) && !own_catalogue_.find(name)->origin().path.empty();
    variant_ = (is_loaded ? own_catalogue_ : catalogue_).find(name);
    print_warnings_about(*variant_);
    std::vector<std::string> stale;
    position_ = start_position(variant_->rules(), {chess960_, &stale});
    for (const std::string& warning : stale) print_warning({{}, warning});
}

void UciServer::set_position(const Words& command) {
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

    // This also builds the tables, which whoever times `go perft` does not mean to include.
    const Generator generator = variant().generator(kind_);
    for (auto word = moves; word != command.end() && ++word != command.end();) {
        const std::optional<Move> move = generator.find_move(reached, *word);
        if (!move) throw InputError(in_quotes(*word) + " is illegal in " + write_fen(reached));
        generator.play(reached, *move);
    }
    position_ = std::move(reached);
}

std::string UciServer::go(const Words& command) {
    const auto has = [&](const char* word) { return std::ranges::count(command, word) != 0; };
    if (!has("perft")) {
        if (!has("infinite") && !has("ponder")) return best_move(command);
        held_move_ = best_move(command);
        return "";
    }
    if (command.size() != 3 || command[1] != "perft") throw InputError("expected 'go perft DEPTH'");
    const int depth = Setting::of(command[2], {"go perft"}).as_number(1, max_perft_depth);
    // A client waits for a total, or else for the line that ends any `go`.
    if (!position_) held_move_ = "bestmove (none)\n";
    counting_ = std::async(std::launch::async, [this, depth] {
        say([&] { return count(depth); });
        say([&] { return std::exchange(held_move_, {}); });
    });
    return "";
}

/// A client waits for this line whatever happens, so a missing position is no error here.
std::string UciServer::best_move(const Words& command) const {
    const auto allowed = std::ranges::find(command, "searchmoves");
    std::string best = "(none)";
    if (position_) {
        Position position = *position_;
        for (const Move& move : variant().generator(kind_).legal_moves(position)) {
            const std::string text = spell(position, move);
            if (allowed != command.end() &&
                std::find(allowed, command.end(), text) == command.end())
                continue;
            best = text;
            break;
        }
    }
    return "info string legwork does not search; this is the first legal move\nbestmove " + best +
           '\n';
}

std::string UciServer::count(int depth) {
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

const Variant& UciServer::variant() const {
    if (!variant_) throw InputError("there is no variant, as the last one was refused");
    return *variant_;
}

const Position& UciServer::position() const {
    if (!position_) throw InputError("there is no position, as the last one was refused");
    return *position_;
}

}  // namespace legwork::harness
