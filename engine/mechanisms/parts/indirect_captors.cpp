#include "engine/mechanisms/parts/indirect_captors.hpp"

#include <algorithm>

#include "engine/rules/piece_paths.hpp"

namespace legwork {

IndirectCaptors::IndirectCaptors(const Rules& rules, const Setting& setting)
    : neighbours_(rules.board),
      squares_(rules.board.squares()),
      directions_(squares_ * squares_, king_steps.size()) {
    const std::vector<std::string> keys{"pinch", "withdraw", "coordinate", "leap", "mimic"};
    setting.expect_keys(keys);
    for (const Square from : SquareSet::all(rules.board)) {
        files_.push_back(static_cast<std::uint8_t>(rules.board.file_of(from)));
        for (std::size_t way = 0; way < king_steps.size(); ++way) {
            for (Square to = neighbours_.next(from, way); to != no_square;
                 to = neighbours_.next(to, way))
                directions_[from * squares_ + to] = static_cast<std::uint8_t>(way);
        }
    }
    const ByColour<TypeSet> mimics = read_types(rules, setting, "mimic");
    for (const Method method : {pinch, withdraw, coordinate, leap}) {
        const ByColour<TypeSet> users = read_types(rules, setting, keys[method]);
        for (const Piece piece : every_piece(rules)) {
            const Colour colour = piece.colour();
            const bool is_user = users[colour].contains(piece);
            if (!is_user && !mimics[colour].contains(piece)) continue;
            Captor& captor = captors_[piece.index()];
            captor.prey[method] = (is_user ? rules.all_types() : users[opponent(colour)]) -
                                  rules.of(piece).cannot_capture;
            captor.pinches_on_diagonals |= is_user && method == pinch;
            types_[colour].insert(piece.type());
            if (captor.ranges.empty()) measure(rules, setting, piece);
        }
    }
    if (types_[white].empty() && types_[black].empty())
        setting.refuse(
            "'indirect_capture' needs a piece under pinch, withdraw, coordinate, leap or "
            "mimic");
}

void IndirectCaptors::measure(const Rules& rules, const Setting& setting, Piece piece) {
    const PieceRules& own = rules.of(piece);
    if (own.royalty != Royalty::none) setting.refuse("a royal piece cannot capture indirectly");
    const auto refuse_unless = [&](bool holds) {
        if (holds) return;
        setting.refuse(
            "'indirect_capture' needs pieces that step or slide along ranks, files and "
            "diagonals, unlike the " +
            own.name);
    };
    for (const Square from : SquareSet::all(rules.board)) {
        auto& ranges = captors_[piece.index()].ranges.emplace_back();
        const std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
        refuse_unless(paths.has_value());
        SquareSet& lands_on = captors_[piece.index()].landings.emplace_back();
        for (const Path& path : paths.value_or(std::vector<Path>{})) {
            refuse_unless((path.lands & may::en_passant) == 0 && path.passed.empty());
            if ((path.lands & may::move) == 0) continue;
            const std::size_t way = direction(from, path.to);
            refuse_unless(way < king_steps.size());
            std::vector<Stop> line;
            for (Square square = neighbours_.next(from, way); square != path.to;
                 square = neighbours_.next(square, way))
                line.push_back({square, may::move});
            refuse_unless(line == path.stops);
            lands_on.insert(path.to);
            ranges[way] = std::max(ranges[way], static_cast<std::uint8_t>(line.size() + 1));
        }
    }
}

}  // namespace legwork
