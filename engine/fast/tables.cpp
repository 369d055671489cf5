#include "engine/fast/tables.hpp"

#include <algorithm>
#include <numeric>

#include "engine/referee/open_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork::fast {
namespace {

Shortcuts shortcuts_allowed(const Rules& rules, const KernelRules& kernel) {
    const bool has_royals = !(rules.royals[white] | rules.royals[black]).empty();
    Shortcuts allowed = Shortcuts::last_ply;
    for (const auto& mechanism : rules.mechanisms)
        allowed = std::min(allowed, shortcuts_left_by(mechanism->effects(), has_royals));
    // The kernel has a bulk count for each of these rules, and none for two at once.
    const bool checkless = kernel.forbids_checks;
    const std::array special{allowed == Shortcuts::blasts, checkless, kernel.forced_capture};
    if (std::ranges::count(special, true) > 1) return Shortcuts::none;
    if (checkless && !rules.royals_always_guarded()) return Shortcuts::none;
    const auto promotes = [](const KernelRules::OfPiece& piece) { return !piece.offers.empty(); };
    const bool pieces_change = kernel.has_drops || std::ranges::any_of(kernel.pieces, promotes);
    for (const Piece piece : every_piece(rules)) {
        const PieceRules& own = rules.of(piece);
        if (own.cannot_hop.empty() && own.cannot_capture.empty()) continue;
        // Pins and checks are worked out for each piece as it stands, and for any royal victim.
        const bool spares_royals =
            !(own.cannot_capture & rules.royals[opponent(piece.colour())]).empty();
        const bool countable =
            !spares_royals && !checkless && (own.cannot_hop.empty() || !pieces_change);
        if (!countable) return Shortcuts::none;
    }
    return allowed;
}

template <int N>
Bits<N>& by_square_and_piece(const Tables<N>& tables, std::vector<Bits<N>>& table, Square square,
                             Piece piece) {
    return table[(square * 2 + piece.colour()) * tables.types + piece.type()];
}

template <int N>
void index_paths(Tables<N>& tables, PieceTable<N>& table) {
    const PathStore::PiecePaths& stored = tables.store.of(table.piece);
    table.first_path.assign(tables.squares * tables.squares + 1, 0);
    for (const Square from : tables.whole_board) {
        for (const PlainPath& path : stored.plain[from]) {
            ++table.first_path[path.to * tables.squares + from];
        }
    }
    // Each slot now gets its end, and counts down to its start as the paths are filed.
    std::partial_sum(table.first_path.begin(), table.first_path.end(), table.first_path.begin());
    table.paths.resize(table.first_path.back());
    for (const Square from : tables.whole_board) {
        const auto attacks = [&](Square target) {
            by_square_and_piece(tables, tables.attack_origins, target, table.piece) |=
                Bits<N>::of(from);
        };
        for (const PlainPath& path : stored.plain[from]) {
            table.paths[--table.first_path[path.to * tables.squares + from]] =
                PathMask<N>::of(path);
            if ((path.uses & checks) != 0) attacks(path.to);
            table.gives_special_checks |= (path.uses & (checks | captures)) == checks;
        }
        if (!stored.irregular) continue;
        for (const Path& path : stored.kept[from]) {
            for (const Square target : targets_of(path)) attacks(target);
        }
    }
}

template <int N>
void index_transformations(const Tables<N>& tables, PieceTable<N>& table) {
    table.live_squares = Bits<N>::from(tables.kernel.pieces[table.moved.index()].live_squares);
    for (const PromotionOffer& offer : tables.kernel.pieces[table.piece.index()].offers) {
        table.offers.push_back(
            {Bits<N>::from(offer.zone),
             {Bits<N>::from(offer.destinations[0]), Bits<N>::from(offer.destinations[1])},
             &offer});
    }
    for (const Square from : tables.whole_board) {
        Bits<N> special = ~table.live_squares;
        for (const OfferSets<N>& sets : table.offers)
            special |= sets.destinations[sets.zone.has(from)];
        for (const PlainPath& path : tables.store.of(table.piece).plain[from]) {
            if (special.has(path.to)) table.transforming_origins |= Bits<N>::of(from);
        }
    }
}

template <int N>
void tabulate_piece(Tables<N>& tables, Piece piece) {
    const PieceRules& own = tables.rules.of(piece);
    const PathStore::PiecePaths& stored = tables.store.of(piece);
    PieceTable<N>& table = tables.pieces[piece.index()];
    table.piece = piece;
    table.moved = tables.rules.after_move(piece);
    table.irregular = stored.irregular;
    table.listed =
        stored.irregular || (own.may_duplicate && own.duplicates == DuplicatePolicy::count);
    table.restricted = !own.cannot_hop.empty() || !own.cannot_capture.empty();
    if (table.listed) tables.listed_types[piece.colour()].insert(piece.type());
    index_paths(tables, table);
    if (table.paths.empty()) tables.immobile_types[piece.colour()].insert(piece.type());
    index_transformations(tables, table);
    // Many pieces move as an earlier one does: the other side's, or one that they promote to.
    for (const PieceTable<N>& earlier : tables.pieces) {
        if (earlier.moves.leaps.empty() || earlier.paths != table.paths ||
            earlier.first_path != table.first_path)
            continue;
        table.moves = earlier.moves;
        table.checks = earlier.checks;
        return;
    }
    table.moves = tables.maker.make(tables.rules.board, stored.plain, moves_quietly, captures);
    if (table.gives_special_checks) {
        table.checks = tables.maker.make(tables.rules.board, stored.plain, checks, checks);
    }
}

template <int N>
void index_en_passant(Tables<N>& tables) {
    for (const Piece piece : every_piece(tables.rules)) {
        std::vector<Bits<N>>& origins = tables.en_passant_origins[piece.colour()];
        origins.resize(tables.squares);
        for (const Square from : tables.whole_board) {
            for (const Path& path : tables.store.of(piece).kept[from]) {
                if ((path.lands & may::en_passant) == 0) continue;
                origins[path.to] |= Bits<N>::of(from);
                tables.en_passant_takers[piece.colour()].insert(piece.type());
            }
        }
    }
    for (const Piece piece : every_piece(tables.rules)) {
        PieceTable<N>& table = tables.pieces[piece.index()];
        table.opening_moves.resize(tables.squares);
        for (const Square from : tables.whole_board) {
            for (const Path& path : tables.store.of(piece).kept[from]) {
                if (!path.passed.empty()) table.opening_moves[from] |= Bits<N>::of(path.to);
            }
        }
    }
}

/// By the files of a target and of a square on its way, both on the side's castling rank: the
/// origins of such attacks.
template <int N>
std::vector<Bits<N>> attacks_along_rank(const Tables<N>& tables, Colour side) {
    const int files = tables.rules.board.files;
    const Square start = tables.castling_rank_start[side];
    Bits<N> rank{};
    for (int file = 0; file < files; ++file) rank.insert(start + file);
    std::vector<Bits<N>> origins(files * files);
    for (const Square target : rank) {
        for (const PieceType type : tables.rules.all_types()) {
            const PieceTable<N>& attacker = tables.of({opponent(side), type});
            for (const Square from : tables.origins_attacking(opponent(side), target)[type]) {
                for (const PathMask<N>& path : tables.paths(attacker, from, target)) {
                    for (const Square stop : (path.empty | path.full) & rank)
                        origins[(target - start) * files + stop - start].insert(from);
                }
            }
        }
    }
    return origins;
}

template <int N>
CastlingRoute<N> castling_route(const Board& board, const std::vector<Bits<N>>& along_rank,
                                const CastlingPath& castling) {
    const Move& move = castling.move;
    CastlingRoute<N> route{
        move, Bits<N>::from(castling.crossed), Bits<N>::from(castling.walked), {}};
    for (const Square target : route.walked) {
        for (const Square changed : {move.from, move.to, move.partner, move.partner_to()})
            route.referee_origins |=
                along_rank[board.file_of(target) * board.files + board.file_of(changed)];
    }
    return route;
}

template <int N>
void index_castling(Tables<N>& tables, Colour colour) {
    const int files = tables.rules.board.files;
    const TypeSet kings = tables.kernel.castling_kings[colour];
    const Square start = tables.rules.board.at(0, tables.kernel.castling_rank[colour]);
    tables.castling_rank_start[colour] = start;
    if (kings.empty()) return;
    const std::vector<Bits<N>> along_rank = attacks_along_rank(tables, colour);
    for (const PieceType type : kings) {
        const int index = Piece(colour, type).index();
        auto& routes = tables.pieces[index].castling;
        routes.resize(files * files);
        for (const CastlingPath& castling : tables.kernel.pieces[index].castlings) {
            routes[(castling.move.from - start) * files + castling.move.partner - start].push_back(
                castling_route(tables.rules.board, along_rank, castling));
        }
    }
}

template <int N>
void index_near_origins(Tables<N>& tables, const PieceTable<N>& king) {
    std::vector<Bits<N>> goals(tables.squares);
    for (const Square from : tables.whole_board) {
        for (const PlainPath& path : tables.store.of(king.piece).plain[from]) {
            if ((path.uses & (moves_quietly | captures)) != 0) goals[from] |= Bits<N>::of(path.to);
        }
    }
    for (const auto& routes : king.castling) {
        for (const CastlingRoute<N>& route : routes) goals[route.move.from] |= route.walked;
    }
    const Colour enemy = opponent(king.piece.colour());
    for (const Square from : tables.whole_board) {
        for (const Square goal : goals[from]) {
            for (const PieceType type : tables.rules.all_types()) {
                by_square_and_piece(tables, tables.near_origins, from, {enemy, type}) |=
                    tables.origins_attacking(enemy, goal)[type];
            }
        }
    }
}

}  // namespace

template <int N>
Tables<N>::Tables(const Rules& variant, PathStore all_paths)
    : rules(variant),
      kernel(kernel_rules(variant)),
      store(std::move(all_paths)),
      squares(rules.board.squares()),
      types(rules.types.size()),
      whole_board(Bits<N>::from(SquareSet::all(rules.board))),
      pieces(2 * types + 2),
      attack_origins(2 * squares * types),
      near_origins(2 * squares * types),
      file_through(squares),
      shortcuts(shortcuts_allowed(rules, kernel)),
      royal_safety(rules.mechanism<RoyalSafety>()),
      drop_restrictions(mechanisms_with(rules, hook::drop_squares)) {
    for (const auto& mechanism : rules.mechanisms)
        forbids_only_check = forbids_only_check && !mechanism->effects().changes_replies;
    for (const Square square : whole_board) {
        blasts.push_back(Bits<N>::of(square));
        for (const Mechanism* mechanism : mechanisms_with(rules, &Effects::changes_other_squares))
            blasts.back() |= Bits<N>::from(mechanism->blast(rules.board, square));
        for (std::size_t other = rules.board.file_of(square); other < squares;
             other += rules.board.files)
            file_through[square].insert(other);
    }
    for (const Piece piece : every_piece(rules)) tabulate_piece(*this, piece);
    index_en_passant(*this);
    for (const Colour colour : colours) {
        index_castling(*this, colour);
        for (const PieceType type : rules.royals[colour])
            index_near_origins(*this, of({colour, type}));
    }
    store.forget_plain_paths();
    maker.finish();
}

template struct Tables<1>;
template struct Tables<2>;
template struct Tables<4>;

}  // namespace legwork::fast
