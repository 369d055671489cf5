#include "engine/fast/common_tables.hpp"

#include "engine/referee/mechanism.hpp"
#include "engine/referee/open_paths.hpp"

namespace legwork::fast {

CommonTables::CommonTables(const Rules& rules, const KernelRules& kernel)
    : blasts(rules.board.squares()),
      files_(rules.board.files),
      routes_(2 * rules.types.size() + 2) {
    for (const Mechanism* mechanism : mechanisms_with(rules, &Effects::changes_other_squares)) {
        for (const Square square : SquareSet::all(rules.board))
            blasts[square] |= WideBits::from(mechanism->blast(rules.board, square));
    }
    for (const Colour side : colours) {
        en_passant_origins[side].resize(rules.board.squares());
        rank_start_[side] = rules.board.at(0, kernel.castling_rank[side]);
        for (const PieceType type : kernel.castling_kings[side]) {
            const int king = Piece(side, type).index();
            x_rays_[side].resize(files_ * files_);
            routes_[king].resize(files_ * files_);
            for (const auto& [move, crossed, walked] : kernel.pieces[king].castlings) {
                CastlingRoute route{move, WideBits::from(crossed), WideBits::from(walked)};
                for (const Square square : crossed) route.crossed_squares.push_back(square);
                routes_[king][pair_index(side, move.from, move.partner)].push_back(
                    std::move(route));
            }
        }
    }
}

void CommonTables::add(Piece piece, const PathsByOrigin& paths) {
    const Colour side = piece.colour();
    const auto squares = static_cast<Square>(paths.size());
    for (Square from = 0; from < squares; ++from) {
        for (const Path& path : paths[from]) {
            if (!x_rays_[opponent(side)].empty()) note_x_rays(opponent(side), from, path);
            if ((path.lands & may::en_passant) == 0) continue;
            en_passant_origins[side][path.to].insert(from);
            en_passant_takers[side].insert(piece.type());
        }
    }
}

void CommonTables::note_x_rays(Colour side, Square from, const Path& path) {
    const auto note = [&](Square target, Square passed) {
        if (target != passed && is_on_rank(side, target) && is_on_rank(side, passed))
            x_rays_[side][pair_index(side, target, passed)].insert(from);
    };
    for (const Stop& stop : path.stops) {
        if (!is_on_rank(side, stop.square)) continue;
        for (const Square target : targets_of(path)) note(target, stop.square);
        // A piece that takes on the way needs a square to land on.
        if (is_victim(stop)) note(stop.square, path.to);
    }
}

void CommonTables::finish() {
    const auto find_x_rays = [&](CastlingRoute& route) {
        const Move& move = route.move;
        const Colour side = move.piece.colour();
        for (const Square target : route.walked) {
            for (const Square changed : {move.from, move.to, move.partner, move.partner_to()})
                route.x_ray_origins |= x_rays_[side][pair_index(side, target, changed)];
        }
    };
    for (auto& of_king : routes_) {
        for (std::vector<CastlingRoute>& routes : of_king)
            std::ranges::for_each(routes, find_x_rays);
    }
}

}  // namespace legwork::fast
