#include "engine/fast/bitboards/tables.hpp"

#include <numeric>

#include "engine/referee/open_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork::fast {
namespace {

template <int N>
Bits<N>& by_square_and_piece(const Tables<N>& tables, std::vector<Bits<N>>& table, Square square,
                             Piece piece) {
    return table[(square * 2 + piece.colour()) * tables.types + piece.type()];
}

template <int N>
void index_paths(Tables<N>& tables, PieceTable<N>& table) {
    const PathStore::PiecePaths& stored = tables.store.of(table.piece);
    std::vector<std::uint32_t>& first_path =
        tables.path_indexes.emplace_back(tables.squares * tables.squares + 1);
    for (const Square from : tables.whole_board) {
        for (const PlainPath& path : stored.plain[from]) {
            ++first_path[path.to * tables.squares + from];
        }
    }
    // Each slot now gets its end, and counts down to its start as the paths are filed.
    std::partial_sum(first_path.begin(), first_path.end(), first_path.begin());
    std::vector<PathMask<N>>& masks = tables.path_lists.emplace_back(first_path.back());
    table.paths = masks;
    table.first_path = first_path;
    table.opening_moves.resize(tables.squares);
    for (const Square from : tables.whole_board) {
        const auto attacks = [&](Square target) {
            by_square_and_piece(tables, tables.attack_origins, target, table.piece) |=
                Bits<N>::of(from);
        };
        for (const PlainPath& path : stored.plain[from]) {
            masks[--first_path[path.to * tables.squares + from]] = PathMask<N>::of(path);
            if ((path.uses & checks) != 0) attacks(path.to);
            table.gives_special_checks |= (path.uses & (checks | captures)) == checks;
        }
        for (const Path& path : stored.kept[from]) {
            if (!path.passed.empty()) table.opening_moves[from].insert(path.to);
            if (!stored.irregular) continue;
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

/// Returns the part of a piece's table that its paths alone decide, and fills its `attack_origins`.
template <int N>
PieceTable<N> tabulate_paths(Tables<N>& tables, Piece piece) {
    const PathStore::PiecePaths& stored = tables.store.of(piece);
    PieceTable<N> table{.piece = piece, .irregular = stored.irregular};
    index_paths(tables, table);
    table.moves = tables.maker.make(tables.rules.board, stored.plain, moves_quietly, captures);
    if (table.gives_special_checks) {
        table.checks = tables.maker.make(tables.rules.board, stored.plain, checks, checks);
    }
    return table;
}

/// `alike` is what `tabulate_paths` returned for a piece with the same paths.
template <int N>
void tabulate_piece(Tables<N>& tables, Piece piece, const PieceTable<N>& alike) {
    const PieceRules& own = tables.rules.of(piece);
    PieceTable<N>& table = tables.pieces[piece.index()] = alike;
    table.piece = piece;
    table.moved = tables.rules.after_move(piece);
    table.listed =
        table.irregular || (own.may_duplicate && own.duplicates == DuplicatePolicy::count);
    table.restricted = !own.cannot_hop.empty() || !own.cannot_capture.empty();
    if (table.listed) tables.listed_types[piece.colour()].insert(piece.type());
    if (table.paths.empty()) tables.immobile_types[piece.colour()].insert(piece.type());
    index_transformations(tables, table);
    for (const Square target : tables.whole_board) {
        by_square_and_piece(tables, tables.attack_origins, target, piece) =
            by_square_and_piece(tables, tables.attack_origins, target, alike.piece);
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
    for (const auto& routes : tables.common.castlings(king.piece)) {
        for (const CastlingRoute& route : routes)
            goals[route.move.from] |= Bits<N>::from(route.walked);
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
Tables<N>::Tables(const Rules& variant, CountingPlan& plan)
    : rules(variant),
      kernel(std::move(plan.kernel)),
      common(std::move(plan.common)),
      store(std::move(*plan.paths)),
      squares(rules.board.squares()),
      types(rules.types.size()),
      whole_board(Bits<N>::from(SquareSet::all(rules.board))),
      pieces(2 * types + 2),
      attack_origins(2 * squares * types),
      near_origins(2 * squares * types),
      file_through(squares),
      bulk_mode(plan.bulk_mode),
      forbids_only_check(bulk_mode == BulkMode::plain &&
                         !has_effect(rules, &Effects::changes_replies)),
      royal_safety(rules.mechanism<RoyalSafety>()),
      drop_restrictions(mechanisms_with(rules, hook::drop_squares)) {
    for (const Square square : whole_board) {
        for (std::size_t other = rules.board.file_of(square); other < squares;
             other += rules.board.files)
            file_through[square].insert(other);
    }
    const auto is_royal = [&](Piece piece) { return is_among(rules.royals, piece); };
    for (PathStore::PiecePaths& group : store.groups()) {
        const PieceTable<N> alike = tabulate_paths(*this, group.pieces.front());
        for (const Piece piece : group.pieces) tabulate_piece(*this, piece, alike);
        if (std::ranges::none_of(group.pieces, is_royal)) group.plain.clear();
    }
    for (const Piece king : pieces_in(rules.royals)) index_near_origins(*this, of(king));
    for (PathStore::PiecePaths& group : store.groups()) group.plain.clear();
    maker.finish();
}

template struct Tables<1>;
template struct Tables<2>;
template struct Tables<4>;

}  // namespace legwork::fast
