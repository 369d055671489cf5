#include "engine/piece_checks/piece_checks.hpp"

#include "engine/rules/piece_paths.hpp"

namespace legwork {

SquareSet destinations_from(const Rules& rules, Piece piece, const SquareSet& starts) {
    SquareSet reached;
    Piece form(piece.colour(), rules.types[piece.type()].unmoved);
    for (SquareSet front = starts; !front.empty(); form = rules.after_move(form)) {
        SquareSet next;
        for (const Square from : front) {
            const std::optional<std::vector<Path>> paths = piece_paths(rules, form, from);
            if (!paths) return SquareSet::all(rules.board);
            for (const Path& path : *paths) next.insert(rules.board.across(path.to));
        }
        front = next - reached;
        reached |= next;
    }
    return reached;
}

}  // namespace legwork
