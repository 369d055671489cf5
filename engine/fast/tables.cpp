#include "engine/fast/tables.hpp"

#include <algorithm>
#include <numeric>

#include "engine/mechanisms/giving_check.hpp"
#include "engine/mechanisms/mobility.hpp"

namespace legwork::fast {
namespace {

std::vector<Piece> every_piece(const Rules& rules) {
    std::vector<Piece> pieces;
    for (const Colour colour : colours) {
        for (const PieceType type : rules.all_types()) pieces.emplace_back(colour, type);
    }
    return pieces;
}

bool forbids_all_checks(const Rules& rules) {
    const auto* rule = rules.mechanism<GivingCheck>();
    return rule != nullptr && !rule->drops_only();
}

Shortcuts shortcuts_allowed(const Rules& rules) {
    Shortcuts allowed = Shortcuts::replies;
    for (const auto& mechanism : rules.mechanisms)
        allowed = std::min(allowed, mechanism->shortcuts());
    // The kernel has a tally for each of these rules, and none for two at once.
    const bool checkless = forbids_all_checks(rules);
    const std::array special{allowed == Shortcuts::quiet_moves, checkless,
                             rules.uses("forced_capture")};
    if (std::ranges::count(special, true) > 1) return Shortcuts::none;
    if (checkless && !rules.royals_always_guarded()) return Shortcuts::none;
    for (const Piece piece : every_piece(rules)) {
        const PieceRules& own = rules.of(piece);
        if (own.cannot_hop.empty() && own.cannot_capture.empty()) continue;
        // Pins and checks are worked out for each piece as it stands, and for any royal victim.
        const bool pieces_change = rules.uses("drops") || rules.uses("promotion");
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
void index_lines(Tables<N>& tables, PieceTable<N>& table) {
    const PathBook::Chapter& chapter = tables.book.of(table.piece);
    table.first_line.assign(tables.squares * tables.squares + 1, 0);
    for (const Square from : tables.whole_board) {
        for (const PlainPath& path : chapter.plain[from]) {
            ++table.first_line[path.to * tables.squares + from];
        }
    }
    // Each slot now gets its end, and counts down to its start as the lines are filed.
    std::partial_sum(table.first_line.begin(), table.first_line.end(), table.first_line.begin());
    table.lines.resize(table.first_line.back());
    for (const Square from : tables.whole_board) {
        const auto attacks = [&](Square target) {
            by_square_and_piece(tables, tables.attack_origins, target, table.piece) |=
                Bits<N>::of(from);
        };
        for (const PlainPath& path : chapter.plain[from]) {
            table.lines[--table.first_line[path.to * tables.squares + from]] = Line<N>::of(path);
            if ((path.uses & checks) != 0) attacks(path.to);
            table.gives_special_checks |= (path.uses & (checks | captures)) == checks;
        }
        if (!chapter.irregular) continue;
        for (const Path& path : chapter.kept[from]) {
            for (const Square target : PathBook::targets_of(path)) attacks(target);
        }
    }
}

template <int N>
void index_transformations(const Tables<N>& tables, PieceTable<N>& table) {
    const auto* mobility = tables.rules.template mechanism<MustStayMobile>();
    table.live_squares = mobility != nullptr ? Bits<N>::from(mobility->live_squares(table.moved))
                                             : tables.whole_board;
    if (tables.promotion != nullptr) {
        for (const Promotion::Offer& offer : tables.promotion->offers(table.piece)) {
            table.offers.push_back(
                {Bits<N>::from(offer.zone),
                 {Bits<N>::from(offer.destinations[0]), Bits<N>::from(offer.destinations[1])},
                 &offer});
        }
    }
    for (const Square from : tables.whole_board) {
        Bits<N> special = ~table.live_squares;
        for (const OfferSets<N>& sets : table.offers)
            special |= sets.destinations[sets.zone.has(from)];
        for (const PlainPath& path : tables.book.of(table.piece).plain[from]) {
            if (special.has(path.to)) table.transforming_origins |= Bits<N>::of(from);
        }
    }
}

template <int N>
void tabulate_piece(Tables<N>& tables, Piece piece) {
    const PieceRules& own = tables.rules.of(piece);
    const PathBook::Chapter& chapter = tables.book.of(piece);
    PieceTable<N>& table = tables.pieces[piece.index()];
    table.piece = piece;
    table.moved = tables.rules.after_move(piece);
    table.irregular = chapter.irregular;
    table.listed =
        chapter.irregular || (own.may_duplicate && own.duplicates == DuplicatePolicy::count);
    table.restricted = !own.cannot_hop.empty() || !own.cannot_capture.empty();
    table.always_played =
        table.irregular || table.restricted || tables.restricting_types.contains(piece.type());
    if (table.listed) tables.listed_types[piece.colour()].insert(piece.type());
    index_lines(tables, table);
    index_transformations(tables, table);
    table.moves = tables.maker.make(tables.rules.board, chapter.plain, moves_quietly, captures);
    if (table.gives_special_checks) {
        table.checks = tables.maker.make(tables.rules.board, chapter.plain, checks, checks);
    }
}

template <int N>
void index_en_passant(Tables<N>& tables) {
    for (const Piece piece : every_piece(tables.rules)) {
        std::vector<Bits<N>>& origins = tables.en_passant_origins[piece.colour()];
        origins.resize(tables.squares);
        for (const Square from : tables.whole_board) {
            for (const Path& path : tables.book.of(piece).kept[from]) {
                if ((path.lands & may::en_passant) == 0) continue;
                origins[path.to] |= Bits<N>::of(from);
                tables.en_passant_takers[piece.colour()].insert(piece.type());
            }
        }
    }
    for (const Piece piece : every_piece(tables.rules)) {
        PieceTable<N>& table = tables.pieces[piece.index()];
        table.opening_moves.resize(tables.squares);
        table.opening_watchers.resize(tables.squares);
        for (const Square from : tables.whole_board) {
            for (const Path& path : tables.book.of(piece).kept[from]) {
                for (const Square passed : path.passed) {
                    table.opening_moves[from] |= Bits<N>::of(path.to);
                    table.opening_watchers[from] |=
                        tables.en_passant_origins[opponent(piece.colour())][passed];
                }
            }
        }
    }
}

template <int N>
CastlingRoute<N> castling_route(const Tables<N>& tables, const Move& move) {
    CastlingRoute<N> route{move,
                           Bits<N>::from(Castling::crossed_squares(move)),
                           Bits<N>::from(Castling::king_squares(move)),
                           {}};
    const Bits<N> changed = Bits<N>::of(move.from) | Bits<N>::of(move.to) |
                            Bits<N>::of(move.partner) | Bits<N>::of(move.partner_to());
    const Colour enemy = opponent(move.piece.colour());
    for (const Square target : route.walked) {
        for (const PieceType type : tables.rules.all_types()) {
            for (const Square from : tables.origins_attacking(enemy, target)[type]) {
                for (const Line<N>& line : tables.lines(tables.of({enemy, type}), from, target)) {
                    if (changed.meets(line.empty | line.full))
                        route.delicate_origins |= Bits<N>::of(from);
                }
            }
        }
    }
    return route;
}

template <int N>
void index_castling(Tables<N>& tables, const Castling& castling, Colour colour) {
    const int files = tables.rules.board.files;
    const Square start = tables.rules.board.at(0, castling.rank(colour));
    tables.castling_rank_start[colour] = start;
    tables.castling_kings[colour] = castling.kings(colour);
    tables.commoners_castle |= !(castling.kings(colour) - tables.rules.royals[colour]).empty();
    for (const PieceType type : castling.kings(colour)) {
        PieceTable<N>& table = tables.pieces[Piece(colour, type).index()];
        for (int index = 0; index < files * files; ++index) {
            MoveList moves;
            if (index / files != index % files) {
                castling.add_routes(tables.rules, table.piece, start + index / files,
                                    start + index % files, moves);
            }
            auto& routes = table.castling.emplace_back();
            for (const Move& move : moves) routes.push_back(castling_route(tables, move));
        }
    }
}

template <int N>
void index_near_origins(Tables<N>& tables, const PieceTable<N>& king) {
    std::vector<Bits<N>> goals(tables.squares);
    for (const Square from : tables.whole_board) {
        for (const PlainPath& path : tables.book.of(king.piece).plain[from]) {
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
Tables<N>::Tables(const Rules& variant, PathBook paths)
    : rules(variant),
      book(std::move(paths)),
      squares(rules.board.squares()),
      types(rules.types.size()),
      whole_board(Bits<N>::from(SquareSet::all(rules.board))),
      pieces(2 * types + 2),
      attack_origins(2 * squares * types),
      near_origins(2 * squares * types),
      file_through(squares),
      shortcuts(shortcuts_allowed(rules)),
      royal_safety(rules.mechanism<RoyalSafety>()),
      castling(rules.mechanism<Castling>()),
      promotion(rules.mechanism<Promotion>()),
      promotion_limits(rules.mechanism<PromotionLimits>()),
      drops(rules.mechanism<Drops>()),
      no_drop_mate(rules.mechanism<NoDropMate>()),
      passing(rules.mechanism<Passing>()),
      forced_capture(rules.uses("forced_capture")),
      forbids_checks(forbids_all_checks(rules)) {
    for (const Square square : whole_board) {
        blasts.push_back(Bits<N>::of(square));
        for (const auto& mechanism : rules.mechanisms)
            blasts.back() |= Bits<N>::from(mechanism->blast(square));
        for (int rank = 0; rank < rules.board.ranks; ++rank) {
            file_through[square] |= Bits<N>::of(rules.board.at(rules.board.file_of(square), rank));
        }
    }
    for (const Piece piece : every_piece(rules)) {
        restricting_types |= rules.of(piece).cannot_hop | rules.of(piece).cannot_capture;
    }
    for (const Piece piece : every_piece(rules)) tabulate_piece(*this, piece);
    index_en_passant(*this);
    for (const Colour colour : colours) {
        if (castling != nullptr) index_castling(*this, *castling, colour);
        for (const PieceType type : rules.royals[colour])
            index_near_origins(*this, of({colour, type}));
    }
    book.forget_plain_paths();
    maker.finish();
}

template struct Tables<1>;
template struct Tables<2>;
template struct Tables<4>;

}  // namespace legwork::fast
