#include <array>

#include "analysis/pieces/piece_report.hpp"
#include "harness/commands/commands.hpp"
#include "harness/system/console.hpp"

namespace legwork::harness {
namespace {

class PieceCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"piece",
                "Draw a piece's moves, list its legs, or compare two descriptions",
                "The other pieces do not move, and neither check nor any other rule applies. A "
                "comparison tries every square and every arrangement of other pieces, and gives "
                "exit status 1 if the two differ.",
                {{"Draw the xiangqi cannon", "legwork piece --betza mRcpR --enemies d6,d8"},
                 {"List the legs of the xiangqi horse", "legwork piece --betza afsW --legs"},
                 {"Check a translation",
                  "legwork piece --betza nA --versus-fmax '15,70 17,70 -15,70 -17,70'"}}};
    }

    void declare(Options& options) override {
        const auto declare_piece = [&](PieceQuery::Description& piece, const std::string& prefix,
                                       const std::string& purpose) {
            options.custom(prefix + "betza", "TEXT", purpose + ", in XBetza.",
                           [&piece](const std::string& text) { piece.betza = text; });
            options.custom(prefix + "fmax", "TEXT", purpose + ", in Fairy-Max descriptors.",
                           [&piece](const std::string& text) { piece.fmax = text; });
        };
        declare_piece(query_.piece, "--", "The piece");
        declare_piece(query_.rival, "--versus-", "A piece to compare it with");
        options.flag("--pawn", query_.fmax.pawn, "Read descriptors as Fairy-Max reads a pawn's.");
        options.choice<bool>("--fmax-rule", query_.fmax.alternate, {"once", "alternate"},
                             "When a descriptor switches step and rights (default: once).");
        options.custom("--board", "FILESxRANKS",
                       "The board (default: 8x8), or a shape such as 'hexagon 6'.",
                       [this](const std::string& text) { query_.board = parse_board(text); });
        options.text("--from", "SQUARE", query_.from,
                     "Where the piece stands (default: the centre).");
        constexpr std::array helps{"Where friends stand, such as a1,b2.", "Where enemies stand.",
                                   "Where royal enemies stand.",
                                   "Empty squares that an enemy has just passed."};
        for (std::size_t index = 0; index < helps.size(); ++index)
            options.texts(query_.others[index].option, "SQUARES", query_.others[index].lists,
                          helps[index]);
        options.flag("--unmoved", query_.unmoved, "The piece still has its first move.");
        options.flag("--black", query_.is_black,
                     "The piece is Black's, so its moves are turned round.");
        options.flag("--legs", query_.with_legs, "Print the compiled leg list too.");
        options.flag("--json", query_.as_json, "Print JSON instead of a drawing.");
    }

    ExitStatus run() override {
        query_.in_colour = wants_colour(stdout);
        const PieceReport report = report_on_piece(query_);
        for (const Diagnostic& warning : report.warnings) print_warning(warning);
        print(report.text);
        return report.pieces_differ ? ExitStatus::finding : ExitStatus::ok;
    }

private:
    PieceQuery query_;
};

}  // namespace

std::unique_ptr<Command> make_piece_command() {
    return std::make_unique<PieceCommand>();
}

}  // namespace legwork::harness
