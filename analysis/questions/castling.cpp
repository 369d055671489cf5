// The series that covers the ways in which castling can meet one more piece.

#include "engine/mechanisms/castling.hpp"

#include <algorithm>
#include <vector>

#include "analysis/questions/series.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

/// A king and a partner that may castle, and one more piece.
struct CastlingMeeting {
    Piece king;
    Square king_square;
    Piece partner;
    Square partner_square;
    Piece piece;
    Square post;
};

/// Returns each pair of a king and a partner that a game can start with, as yet without a piece.
std::vector<CastlingMeeting> castling_pairs(const Position& start, Colour colour) {
    const SquareSet castlers = start.castlers() & start.squares(colour);
    const TypeSet kings = start.rules().mechanism<Castling>()->kings(colour);
    const Square home = (castlers & start.squares(colour, kings)).first();
    if (home == no_square) return {};
    const SquareSet rank = SquareSet::of_rank(start.board(), start.board().rank_of(home));
    std::vector<CastlingMeeting> pairs;
    for (const Square partner_home : castlers - SquareSet::of(home)) {
        for (const Square king : start.chess960() ? rank : SquareSet::of(home)) {
            for (const Square partner : start.chess960() ? rank : SquareSet::of(partner_home)) {
                if (partner != king && (partner < king) == (partner_home < home))
                    pairs.push_back({start.at(home), king, start.at(partner_home), partner});
            }
        }
    }
    return pairs;
}

void put_pair(Position& position, const CastlingMeeting& pair) {
    position.turn().side = pair.king.colour();
    position.put(pair.king_square, pair.king, castling_mark);
    position.put(pair.partner_square, pair.partner, castling_mark);
}

/// Adds each enemy piece on each square from which it bears on the castling, and each square of the
/// rank on which a friend could be in the way.
void add_meetings(Questioner& questioner, Position position, CastlingMeeting pair,
                  const std::vector<Piece>& enemies, std::vector<CastlingMeeting>& meetings) {
    Sketcher& sketcher = questioner.sketcher();
    const Rules& rules = position.rules();
    put_pair(position, pair);
    if (has_impossible_castling_right(position)) return;
    MoveList routes;
    rules.mechanism<Castling>()->add_routes(rules, pair.king, pair.king_square, pair.partner_square,
                                            routes);
    SquareSet way = SquareSet::between(pair.king_square, pair.partner_square);
    for (const Move& route : routes) way |= Castling::crossed_squares(route);
    const SquareSet rank = SquareSet::of_rank(rules.board, rules.board.rank_of(pair.king_square));

    const Geometry& geometry = questioner.generator().referee().geometry();
    const auto bears_on_way = [&](Piece piece, Square post) {
        for (const Square square : way) {
            if (square != post && geometry.could_attack(piece, post, square)) return true;
        }
        return false;
    };
    const auto add = [&](Piece piece, Square post) {
        pair.piece = piece;
        pair.post = post;
        meetings.push_back(pair);
    };
    for (const Piece enemy : enemies) {
        for (const Square post : sketcher.material().room_for(position, enemy)) {
            if (rank.contains(post) || bears_on_way(enemy, post)) add(enemy, post);
        }
    }
    for (const Square post : rank& position.vacant()) {
        const Experiment experiment(position);
        sketcher.add_piece(position, pair.king.colour(), SquareSet::of(post));
        add(position.at(post), post);
    }
}

/// Adds the pieces of `bare` that the position lacks, far from the castling and giving no check.
bool add_needed_pieces(Questioner& questioner, Position& position, const Position& bare) {
    constexpr int most_tries = 20;
    constexpr int ranks_away = 3;
    const Referee& referee = questioner.generator().referee();
    const SquareSet checkers = referee.checkers(position, position.side());
    SquareSet far;
    for (const Square square : position.vacant()) {
        if (std::abs(position.board().offset(position.castlers().first(), square).ranks) >=
            ranks_away)
            far.insert(square);
    }
    for (const Square home : all_pieces(bare)) {
        const Piece piece = bare.at(home);
        const auto is_lacking = [&] {
            return position.count(piece) == 0 &&
                   position.count(position.rules().before_moving(piece)) == 0;
        };
        const SquareSet room = questioner.sketcher().material().room_for(position, piece) & far;
        for (int tried = 0; is_lacking(); ++tried) {
            if (tried == most_tries || room.empty()) return false;
            const Square square = questioner.sketcher().any_of(room);
            position.put(square, piece);
            if (referee.in_check(position, opponent(position.side())) ||
                referee.checkers(position, position.side()) != checkers)
                position.remove(square);
        }
    }
    return true;
}

}  // namespace

void ask_castling(Questioner& questioner) {
    Sketcher& sketcher = questioner.sketcher();
    const Position& start = questioner.start();
    const Rules& rules = start.rules();
    const Position bare = sketcher.bare().value_or(start);
    Position empty = bare;
    for (const Square square : all_pieces(bare)) empty.remove(square);

    std::vector<CastlingMeeting> meetings;
    for (const Colour colour : colours) {
        std::vector<Piece> enemies = sketcher.material().addable(opponent(colour));
        // A promoted form moves like the piece itself.
        std::erase_if(enemies,
                      [&](Piece piece) { return rules.types[piece.type()].kind != piece.type(); });
        for (const Square royal : royal_squares(bare, opponent(colour)))
            enemies.push_back(bare.at(royal));
        for (const CastlingMeeting& pair : castling_pairs(start, colour))
            add_meetings(questioner, empty, pair, enemies, meetings);
    }
    sketcher.shuffle(meetings);

    // Where there are few meetings, each is counted deep enough to play the castling too.
    const bool has_work_to_spare =
        questioner.work_left() > 4 * static_cast<double>(meetings.size());
    for (const CastlingMeeting& meeting : meetings) {
        if (!questioner.wants_more()) return;
        Position position = empty;
        put_pair(position, meeting);
        position.put(meeting.post, meeting.piece);
        if (!add_needed_pieces(questioner, position, bare)) continue;
        if (std::optional<Node> node = questioner.as_sent(Node{std::move(position)}))
            questioner.ask(std::move(*node), has_work_to_spare || sketcher.below(6) == 0 ? 2 : 1);
    }
}

}  // namespace legwork
