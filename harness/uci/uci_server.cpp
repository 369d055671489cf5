#include "harness/uci/uci_server.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/fen/fen.hpp"
#include "harness/cli/version.hpp"
#include "harness/io/limits.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {

UciServer::UciServer(Catalogue catalogue, const std::string& variant, GeneratorKind kind)
    : catalogue_(std::move(catalogue)), kind_(kind) {
    set_variant(variant);
    first_variant_ = variant_->name();
}

std::string UciServer::answer(std::string_view command) {
    try {
        return obey(command);
    } catch (const InputError& error) {
        has_refused_ = true;
        return "info string error: " + reports::printable(error.what()) + '\n';
    }
}

std::string UciServer::obey(std::string_view command) {
    const Words parts = words(command);
    const std::string verb = parts.empty() ? "" : parts.front();
    if (verb == "uci") return introduction();
    if (verb == "isready") return "readyok\n";
    if (verb == "go") return count(parts);
    if (verb == "d") return "Fen: " + write_fen(position()) + '\n';
    if (verb == "setoption") {
        set_option(command);
    } else if (verb == "position") {
        set_position(parts);
    } else if (!verb.empty() && verb != "ucinewgame" && verb != "stop") {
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
    variant_ = catalogue_.find(name);
    position_ = start_position(variant_->rules(), {.chess960 = chess960_});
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

std::string UciServer::count(const Words& command) {
    if (command.size() != 3 || command[1] != "perft") {
        throw InputError("legwork does not search; expected 'go perft DEPTH'");
    }
    const int depth = Setting::of(command[2], {"go perft"}).as_number(1, max_perft_depth);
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
