// An engine with a planted fault, for the tests to run as a real child process.
//
//     planted_engine FAULT PROTOCOL [KEY=VALUE...] [SUITE]    SUITE defines further variants
//     planted_engine FAULT perftree [KEY=VALUE...] DEPTH FEN [MOVES]
//
// PROTOCOL is uci, usi, ucci, xboard, plain, or total for UCI with `perft` and the total alone.
//
//     game=NAME          plays that alone, and offers no choice
//     perft=COMMAND      default `go perft`; `none` for no command
//     divide=COMMAND     the move lines are printed only for this one
//     line=TEXT, total=TEXT    with MOVE, COUNT and DEPTH, and | between lines
//     depths=each        prints a total for each depth
//     groups=SEPARATOR   between the thousands
//     fen=argument       the command is followed by the FEN, and `position` is ignored
//     moves=ignored      or `refused`, for a complaint about one that is illegal
//     squares=zero|usi, letters=nhbe, castling=rook|letters, promotion=capital, style=long
//     search=multipv|searchmoves    shows its moves by `go depth 1`
//     search=best        plays a capture if it can; `best-of-many` also announces MultiPV
//     lines=padded       ends its MultiPV with impossible moves: one scored as mate, and the best
//     memory=position|process    repeats a position's best move, until it searches another or ends
//     limit=WORD         searches only if `go` has that word
//     resigns=behind     when it has fewer pieces
//     prompt=TEXT        before its best move
//     fen=ignored        knows only its start position
//     buffer=BYTES       reads no more of a line
//     shuffled=offered   announces UCI_Chess960, for the variants that are Chess960 anyway
//     show=COMMAND       prints its FEN and hash key
//     setup=edit         XBoard without `setboard`
//     flush=never, greeting=fatal, refuses=LETTER (a FEN that has that piece), lacks=VARIANT
//     ping=none          XBoard without `ping`, which it then takes for a fatal error
//     work=N, warmup=N    runs an idle loop so often for each node, or as it starts
//     illegal=TEXT       how XBoard's refusal of a move starts; `never` for no refusal

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <map>
#include <thread>

#include "engine/core/text.hpp"
#include "harness/tests/planted/dialects.hpp"
#include "legwork/fen.hpp"

namespace legwork::planted {
namespace {

using Words = std::vector<std::string>;

void put(const std::string& text) {
    std::fputs(text.c_str(), stdout);
}

std::optional<Fault> parse_fault(const std::string& name) {
    const std::vector<std::string> names = words(
        "none slow doubled-paths lost-en-passant unmarked-en-passant undying-castling bad-unmake "
        "ignored-checks lost-promotion lost-promotions "
        "lost-double-step lost-step-forward castling-through-check "
        "stale-key pinned-en-passant blocking-en-passant checker-as-shield attacked-partner "
        "king-on-b-file dropped-partner second-king hasty-drop-mate capturing-leap hang crash "
        "flood closed-output binary-output");
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Fault>(found - names.begin());
}

void break_down(Fault fault) {
    if (fault == Fault::crash) {
        std::fputs("cannot promote\n", stderr);
#ifdef _WIN32
        std::abort();
#else
        std::raise(SIGKILL);  // leaves no core file
#endif
    }
    if (fault == Fault::binary_output) std::puts("info string \xff\xfe");
    while (fault == Fault::flood) std::puts("info string still thinking");
    if (fault == Fault::closed_output) close(STDOUT_FILENO);
    while (fault == Fault::hang || fault == Fault::closed_output) {
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

void work(Count times) {
    static std::atomic<unsigned> turns;
    for (Count turn = 0; turn < times; ++turn) ++turns;
}

Words defaults_of(const std::string& protocol) {
    if (protocol == "total") return {"perft=perft", "line=", "total=COUNT"};
    if (protocol == "perftree") return {"line=MOVE COUNT", "total=|COUNT", "game=chess"};
    if (protocol == "usi") return {"game=shogi", "squares=usi"};
    if (protocol == "ucci") return {"game=xiangqi", "squares=zero"};
    if (protocol == "xboard") return {"game=chess", "perft=perft"};
    return {};
}

class PlantedEngine {
public:
    PlantedEngine(Fault fault, std::string protocol, const Dialect& dialect)
        : fault_(fault),
          protocol_(protocol == "total" ? "uci" : std::move(protocol)),
          dialect_(dialect),
          catalogue_(Catalogue().with_files(protocol_ == "perftree" ? Words{} : dialect.others())),
          variant_(catalogue_.find(dialect.value("game", "chess"))) {
        set_up("startpos", {});
        work(parse_count(dialect.value("warmup", "0")).value());
    }

    void set_up(const std::string& fen, const Words& moves) {
        try {
            const std::string refused = dialect_.value("refuses");
            if (!refused.empty() && fen.find(refused) < fen.find(' '))
                throw InputError("no such piece");
            game_.emplace(
                variant_->generator(),
                dialect_.position(*variant_, dialect_.is("fen", "ignored") ? "startpos" : fen),
                fault_);
            game_->on_promotion = [fault = fault_] { break_down(fault); };
        } catch (const InputError& error) {
            return put(std::string("info string invalid FEN: ") + error.what() + '\n');
        }
        for (const std::string& move : dialect_.is("moves", "ignored") ? Words{} : moves) {
            if (!play(move) && dialect_.is("moves", "refused")) put("Illegal move: " + move + '\n');
        }
    }

    void count(int depth, bool lists_moves) {
        for (int reached = dialect_.is("depths", "each") ? 1 : depth; reached <= depth; ++reached) {
            FaultyGame game = *game_;
            Count total = 0;
            for (const auto& [move, nodes] : game.divide(reached)) {
                total += nodes;
                if (!lists_moves) continue;
                put(filled(dialect_.value("line", "MOVE: COUNT"),
                           {{"MOVE", dialect_.text_of(game_->position(), move)},
                            {"COUNT", dialect_.count_text(nodes)}}));
            }
            work(total * parse_count(dialect_.value("work", "0")).value());
            put(filled(
                dialect_.value("total", "|Nodes searched: COUNT|"),
                {{"COUNT", dialect_.count_text(total)}, {"DEPTH", std::to_string(reached)}}));
        }
    }

    /// False once it is to end.
    bool obey(const std::string& line) {
        const Words parts = words(line.substr(0, std::stoul(dialect_.value("buffer", "1000000"))));
        const Words greetings{"uci", "usi", "ucci", "xboard"};
        if (line != protocol_ && std::ranges::count(greetings, line) != 0)
            return !dialect_.is("greeting", "fatal");
        if (parts.empty() || counts_for(line)) return true;
        if (protocol_ == "xboard") {
            obey_xboard(parts);
        } else {
            obey_uci(parts);
        }
        return line != "quit";
    }

private:
    bool play(const std::string& text) {
        for (const Move& move : game_->moves()) {
            if (dialect_.text_of(game_->position(), move) != text) continue;
            game_->make(move);
            return true;
        }
        return false;
    }

    bool counts_for(const std::string& line) {
        const std::string divide = dialect_.value("divide");
        for (const std::string& command : {divide, dialect_.value("perft", "go perft")}) {
            const Words rest =
                line.starts_with(command + ' ') ? words(line.substr(command.size())) : Words{};
            const std::optional<int> depth = rest.empty() ? std::nullopt : parse_int(rest[0]);
            if (!depth) continue;
            if (dialect_.is("fen", "argument"))
                set_up(rest.size() > 1 ? joined({rest.begin() + 1, rest.end()}, " ") : "startpos",
                       {});
            count(*depth, divide.empty() || command == divide);
            return true;
        }
        return false;
    }

    void obey_uci(const Words& parts) {
        const auto moves = std::find(parts.begin(), parts.end(), "moves");
        if (parts[0] == protocol_) {
            put("id name Planted\n");
            if (dialect_.is("search", "multipv") || dialect_.is("search", "best-of-many"))
                put("option name MultiPV type spin default 1 min 1 max 500\n");
            if (dialect_.is("shuffled", "offered"))
                put("option name UCI_Chess960 type check default false\n");
            if (dialect_.value("game").empty()) {
                put("option name UCI_Variant type combo default chess var " +
                    joined(catalogue_.names(), " var ") + '\n');
            }
            put(protocol_ + "ok\n");
        } else if (parts[0] == "isready" && protocol_ != "plain") {
            put("readyok\n");
        } else if (parts.size() > 2 && parts[2] == "UCI_Variant") {
            if (dialect_.is("lacks", parts.back())) return put("info string unsupported variant\n");
            variant_ = catalogue_.find(parts.back());
        } else if (parts[0] == "position" && parts.size() > 1) {
            set_up(parts[1] == "startpos" ? parts[1] : joined({parts.begin() + 2, moves}, " "),
                   {moves == parts.end() ? moves : moves + 1, parts.end()});
        } else if (dialect_.is("show", parts[0])) {
            put("Fen: " + write_plain_fen(game_->position()) +
                "\nKey: " + std::to_string(game_->key()) + '\n');
        } else if (parts[0] == "go" && dialect_.value("search").starts_with("best")) {
            if (std::ranges::count(parts, dialect_.value("limit", "go")) == 0) return;
            const std::string best = best_move();
            put("info depth 1 pv " + best + '\n' + dialect_.value("prompt") + "bestmove " + best +
                '\n');
        } else if (parts[0] == "go" && !dialect_.value("search").empty()) {
            search(dialect_.is("search", "searchmoves") && parts.size() > 4 ? parts[4] : "");
        }
    }

    std::string best_move() {
        const Position& position = game_->position();
        const MoveList moves = game_->moves();
        const bool is_behind = position.squares(position.side()).size() <
                               position.squares(opponent(position.side())).size();
        if (moves.empty() || (is_behind && dialect_.is("resigns", "behind"))) return "resign";
        return dialect_.text_of(position, std::ranges::max(moves, {}, [](const Move& move) {
                                    return std::pair(move.captures(),
                                                     move.kind == MoveKind::castling);
                                }));
    }

    void search(const std::string& wanted) {
        std::string best = "(none)";
        for (const Move& move : game_->moves()) {
            const std::string text = dialect_.text_of(game_->position(), move);
            if (dialect_.is("search", "multipv")) put("info depth 1 score cp 0 pv " + text + '\n');
            if (best == "(none)" || text == wanted) best = text;
        }
        if (dialect_.is("lines", "padded"))
            return put("info depth 1 score mate 0 pv a1h7\nbestmove h1a7\n");
        if (dialect_.is("memory", "position") && !best_moves_.contains(game_->key()))
            best_moves_.clear();
        if (!dialect_.value("memory").empty())
            best = best_moves_.try_emplace(game_->key(), best).first->second;
        put("bestmove " + best + '\n');
    }

    void obey_xboard(const Words& parts) {
        const bool has_setboard = !dialect_.is("setup", "edit");
        if (parts[0] == "protover") {
            put(std::string("feature myname=\"Planted\" usermove=1 setboard=") +
                (has_setboard ? "1" : "0") + (dialect_.is("ping", "none") ? "" : " ping=1") +
                " done=1\n");
        } else if (parts[0] == "ping") {
            if (dialect_.is("ping", "none")) throw InputError("ping was not announced");
            put("pong " + parts.back() + '\n');
        } else if (parts[0] == "new") {
            set_up("startpos", {});
        } else if (parts[0] == "setboard" && has_setboard) {
            set_up(joined({parts.begin() + 1, parts.end()}, " "), {});
        } else if (parts[0] == "edit") {
            edit();
        } else if (parts[0] == "usermove") {
            if (!play(parts.back()) && !dialect_.is("illegal", "never"))
                put(dialect_.value("illegal", "Illegal move:") + ' ' + parts.back() + '\n');
        } else if (parts[0] == "go" && dialect_.is("search", "best")) {
            const std::string best = best_move();
            put((best == "resign" ? "" : "move ") + best + '\n');
        } else if (std::ranges::count(words("xboard force accepted easy variant quit"), parts[0]) ==
                   0) {
            put("Error (unknown command): " + parts[0] + '\n');
        }
    }

    void edit() {
        const Position start = start_position(variant_->rules());
        Position position(variant_->rules());
        position.turn().side = game_->position().side();
        Colour colour = white;
        for (std::string line; std::getline(std::cin, line) && line != ".";) {
            if (line == "c") colour = opponent(colour);
            if (line.size() < 3) continue;
            const Square square = position.board().parse_square(line.substr(1)).value();
            const Piece piece(colour, variant_->rules()->find_type(line.substr(0, 1)).value());
            position.put(square, piece, piece == start.at(square) ? start.marks(square) : 0);
        }
        set_up(write_plain_fen(position), {});
    }

    Fault fault_;
    std::string protocol_;
    Dialect dialect_;
    Catalogue catalogue_;
    std::shared_ptr<const Variant> variant_;
    std::optional<FaultyGame> game_;
    std::map<std::size_t, std::string> best_moves_;  // by hash key
};

void serve(const Words& arguments) {
    const std::string& protocol = arguments.at(1);
    Words settings = defaults_of(protocol);
    settings.insert(settings.end(), arguments.begin() + 2, arguments.end());
    const Dialect dialect(settings);
    PlantedEngine engine(parse_fault(arguments.at(0)).value(), protocol, dialect);
    if (protocol == "perftree") {
        const Words& rest = dialect.others();
        engine.set_up(rest.at(1), rest.size() > 2 ? words(rest[2]) : Words{});
        return engine.count(std::stoi(rest.at(0)), true);
    }
    std::cin.tie(nullptr);  // or reading would flush
    for (std::string line; std::getline(std::cin, line) && engine.obey(line);) {
        if (!dialect.is("flush", "never")) std::fflush(stdout);
    }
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
