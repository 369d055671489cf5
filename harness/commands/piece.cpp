#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "analysis/pieces/piece_drawing.hpp"
#include "analysis/pieces/piece_json.hpp"
#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "engine/piece_checks/equivalence.hpp"
#include "harness/commands/commands.hpp"
#include "harness/system/console.hpp"
#include "legwork/notation.hpp"

namespace legwork::harness {
namespace {

/// One piece, in whichever notation its option names.
struct GivenPiece {
    std::optional<std::string> betza;
    std::optional<std::string> fmax;

    void declare(Options& options, const std::string& prefix, const std::string& purpose) {
        options.custom(prefix + "betza", "TEXT", purpose + ", in XBetza.",
                       [this](const std::string& text) { betza = text; });
        options.custom(prefix + "fmax", "TEXT", purpose + ", in Fairy-Max descriptors.",
                       [this](const std::string& text) { fmax = text; });
    }
    [[nodiscard]] bool given() const { return betza || fmax; }
    [[nodiscard]] std::string text() const { return betza.value_or(fmax.value_or("")); }
};

/// The squares that an option fills with one content.
struct Placement {
    const char* option;
    Content content;
    const char* help;
    std::vector<std::string> lists;
};

Square square_of_option(const Board& board, const std::string& option, const std::string& name) {
    if (const std::optional<Square> square = board.parse_square(lower_case(trimmed(name)))) {
        return *square;
    }
    throw InputError(fmt::format("{}: {} is no square of the {} board, which ends at {}", option,
                                 in_quotes(name), board.text(),
                                 board.name(board.mirrored(board.at(board.files - 1, 0)))));
}

class PieceCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"piece",
                "Draw a piece's moves, list its legs, or compare two descriptions",
                "The piece moves among inert others, with no check and no other rule of a game. A "
                "comparison tries every square and every arrangement of other pieces, and gives "
                "exit status 1 if the two differ.",
                {{"Draw the xiangqi cannon", "legwork piece --betza mRcpR --enemies d6,d8"},
                 {"List the legs of the xiangqi horse", "legwork piece --betza afsW --legs"},
                 {"Check a translation",
                  "legwork piece --betza nA --versus-fmax '15,70 17,70 -15,70 -17,70'"}}};
    }

    void declare(Options& options) override {
        piece_.declare(options, "--", "The piece");
        rival_.declare(options, "--versus-", "A piece to compare it with");
        options.flag("--pawn", fmax_.pawn, "Read descriptors as Fairy-Max reads a pawn's.");
        options.choice<bool>("--fmax-rule", fmax_.alternate, {"once", "alternate"},
                             "When a descriptor switches step and rights (default: once).");
        options.custom("--board", "FILESxRANKS",
                       "The board (default: 8x8), or a shape such as 'hexagon 6'.",
                       [this](const std::string& text) { board_ = parse_board(text); });
        options.text("--from", "SQUARE", from_, "Where the piece stands (default: the centre).");
        for (Placement& placement : placements_) {
            options.texts(placement.option, "SQUARES", placement.lists, placement.help);
        }
        options.flag("--unmoved", unmoved_, "The piece still has its first move.");
        options.flag("--black", black_, "Black plays the piece, turned round.");
        options.flag("--legs", legs_, "Print the compiled leg list too.");
        options.flag("--json", json_, "Print JSON instead of a drawing.");
    }

    ExitStatus run() override {
        if ((fmax_.pawn || fmax_.alternate) && !piece_.fmax && !rival_.fmax) {
            throw InputError("--pawn and --fmax-rule apply only to Fairy-Max descriptors");
        }
        const LegList list = compile(piece_, "--");
        if (rival_.given()) return compare(list, compile(rival_, "--versus-"));
        const Arrangement arrangement = read_scene();
        print(json_ ? piece_json(arrangement, list, legs_) : picture(arrangement, list));
        return ExitStatus::ok;
    }

private:
    [[nodiscard]] Colour colour() const { return black_ ? black : white; }

    [[nodiscard]] LegList compile(const GivenPiece& piece, const std::string& prefix) const {
        if (piece.betza.has_value() == piece.fmax.has_value()) {
            throw InputError(fmt::format("give the piece by either {0}betza or {0}fmax", prefix));
        }
        LegList list = piece.betza ? compile_xbetza(piece.text(), board_)
                                   : compile_fmax(piece.text(), board_, fmax_);
        if (!list.inductions.empty() || list.imitates != 0)
            throw InputError(
                "'x' and 'I' depend on the other pieces of a game; use 'perft' with a variant");
        for (const Term& term : list.terms) {
            for (const std::string& warning : term.warnings) {
                print_warning({{}, in_quotes(term.text) + ": " + warning});
            }
        }
        return black_ ? turned_round(std::move(list)) : list;
    }

    [[nodiscard]] Arrangement read_scene() const {
        const Square from =
            from_.empty()
                ? board_.on_level(board_.at((board_.files - 1) / 2, (board_.ranks - 1) / 2),
                                  (board_.levels - 1) / 2)
                : square_of_option(board_, "--from", from_);
        Arrangement arrangement(board_, {from, colour(), unmoved_});
        for (const Placement& placement : placements_) {
            for (const std::string& name : split(joined(placement.lists, ","), ',')) {
                if (name.empty()) continue;
                const Square square = square_of_option(board_, placement.option, name);
                if (square == from || arrangement.contents[square] != Content::empty) {
                    throw InputError(fmt::format(
                        "{}: {} is already taken{}", placement.option, board_.name(square),
                        square == from ? " by the piece; see --from" : ""));
                }
                arrangement.contents[square] = placement.content;
            }
        }
        return arrangement;
    }

    [[nodiscard]] std::string picture(const Arrangement& arrangement, const LegList& list) const {
        return draw_piece(arrangement, list.legs, wants_colour(stdout)) +
               castling_and_drop_lines(list) + (legs_ ? "\n" + leg_table(list) : "");
    }

    [[nodiscard]] ExitStatus compare(const LegList& first, const LegList& second) const {
        const bool placed = std::ranges::any_of(
            placements_, [](const Placement& placement) { return !placement.lists.empty(); });
        if (placed || unmoved_ || !from_.empty()) {
            throw InputError(
                "a comparison tries every position, so it takes no squares or --unmoved");
        }
        const Comparison comparison = compare_pieces(board_, colour(), first, second);
        print(json_ ? comparison_json(comparison) : verdict(comparison, first, second));
        return comparison.same() ? ExitStatus::ok : ExitStatus::finding;
    }

    [[nodiscard]] std::string verdict(const Comparison& comparison, const LegList& first,
                                      const LegList& second) const {
        const auto both = [&](const auto& describe) {
            return fmt::format("\nFirst, {}:\n{}\nSecond, {}:\n{}", in_quotes(piece_.text()),
                               describe(first), in_quotes(rival_.text()), describe(second));
        };
        if (comparison.same()) {
            return fmt::format("The two are the same piece on a board of {}.\n", board_.text()) +
                   (legs_ ? both(leg_table) : "");
        }
        if (!comparison.moves) {
            return fmt::format("The two move alike, but differ in {}.\n",
                               comparison.same_castling ? "their drops" : "castling") +
                   both(castling_and_drop_lines);
        }
        const Arrangement& arrangement = comparison.moves->arrangement;
        return fmt::format("The two differ {}: see the {} one's move to {}.\n",
                           scene_in_words(arrangement),
                           comparison.moves->in_first ? "first" : "second",
                           board_.name(comparison.moves->to)) +
               both([&](const LegList& list) { return picture(arrangement, list); });
    }

    GivenPiece piece_;
    GivenPiece rival_;
    FmaxOptions fmax_;
    Board board_;
    std::string from_;
    std::vector<Placement> placements_{
        {"--friends", Content::friendly, "Where friends stand, such as a1,b2."},
        {"--enemies", Content::enemy, "Where enemies stand."},
        {"--royals", Content::royal_enemy, "Where royal enemies stand."},
        {"--en-passant", Content::passed, "Empty squares that an enemy has just passed."}};
    bool unmoved_ = false;
    bool black_ = false;
    bool legs_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_piece_command() {
    return std::make_unique<PieceCommand>();
}

}  // namespace legwork::harness
