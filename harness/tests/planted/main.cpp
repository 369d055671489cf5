// An engine with a planted fault, for the tests to run as a real child process.
//
//     planted_engine FAULT uci [SUITE]      answers `go perft`; SUITE defines further variants
//     planted_engine FAULT total [SUITE]    answers `perft` with the total alone
//     planted_engine FAULT perftree DEPTH FEN [MOVES]

#include <algorithm>
#include <iostream>

#include "engine/core/text.hpp"
#include "engine/fen/fen.hpp"
#include "harness/tests/planted/faulty_game.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::planted {
namespace {

using Words = std::vector<std::string>;

FaultyGame game_at(const harness::Variant& variant, Fault fault, const std::string& fen,
                   const Words& moves) {
    FaultyGame game(variant.generator(), read_fen(variant.rules(), fen), fault);
    for (const std::string& move : moves) game.play(move);
    return game;
}

/// Prints the moves if there is a separator for them, and returns the total.
std::string print_divide(FaultyGame game, const std::string& depth, const char* separator) {
    Count total = 0;
    for (const auto& [move, nodes] : game.divide(std::stoi(depth))) {
        if (separator != nullptr) std::cout << move << separator << to_string(nodes) << '\n';
        total += nodes;
    }
    return to_string(total);
}

void serve_uci(const harness::Catalogue& catalogue, Fault fault, bool total_only) {
    auto variant = catalogue.find("chess");
    FaultyGame game = game_at(*variant, fault, variant->rules()->start_fen, {});
    for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
        const Words parts = words(line);
        if (line == "uci") {
            std::cout << "id name Planted\noption name UCI_Variant type combo default chess var "
                      << joined(catalogue.names(), " var ") << "\nuciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("setoption name UCI_Variant")) {
            variant = catalogue.find(parts.back());
        } else if (line.starts_with("position fen")) {
            const auto moves = std::find(parts.begin(), parts.end(), "moves");
            game = game_at(*variant, fault, joined({parts.begin() + 2, moves}, " "),
                           {moves == parts.end() ? moves : moves + 1, parts.end()});
        } else if (total_only && line.starts_with("perft")) {
            std::cout << print_divide(game, parts.back(), nullptr) << '\n';
        } else if (!total_only && line.starts_with("go perft")) {
            const std::string total = print_divide(game, parts.back(), ": ");
            std::cout << "\nNodes searched: " << total << "\n\n";
        }
    }
}

void serve(const Words& arguments) {
    const Fault fault = parse_fault(arguments.at(0)).value();
    const std::string& protocol = arguments.at(1);
    if (protocol != "perftree") {
        const Words files(arguments.begin() + 2, arguments.end());
        return serve_uci(harness::Catalogue().with_files(files), fault, protocol == "total");
    }
    const Words moves = arguments.size() > 4 ? words(arguments[4]) : Words{};
    const std::string total =
        print_divide(game_at(*harness::Catalogue().find("chess"), fault, arguments.at(3), moves),
                     arguments.at(2), " ");
    std::cout << '\n' << total << '\n';
}

}  // namespace
}  // namespace legwork::planted

int main(int argc, char** argv) {
    try {
        legwork::planted::serve({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
