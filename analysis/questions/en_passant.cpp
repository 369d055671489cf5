// Series that cover the ways in which an en passant capture can meet one line piece.

#include <algorithm>
#include <utility>
#include <vector>

#include "analysis/questions/series.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

/// Keeps the time and memory of the largest boards in bounds. Chess has about 4,000 lines.
constexpr std::size_t most_lines_of_attack = 50'000;

/// A double step, with pieces that can take it en passant.
struct Capture {
    Move step;
    std::vector<std::pair<Piece, Square>> takers;
    SquareSet squares;  // that the two moves empty or fill
};

/// A piece whose attack on a king depends on other squares.
struct LineOfAttack {
    Piece piece;
    Square post;
    Piece king;
    Square target;
    SquareSet between;
};

class EnPassantSweep {
public:
    explicit EnPassantSweep(Questioner& questioner)
        : questioner_(questioner),
          sketcher_(questioner.sketcher()),
          referee_(questioner.generator().referee()),
          bare_(sketcher_.bare().value_or(questioner.start())),
          empty_(bare_) {
        for (const Square square : all_pieces(bare_)) empty_.remove(square);
        const Position& start = questioner.start();
        for (const Square square : all_pieces(start)) add_captures(start.at(square), square);
        for (const Colour colour : colours) {
            const Square king = royal_squares(bare_, colour).first();
            if (king != no_square) add_lines(bare_.at(king));
        }
    }

    /// Asks about either the positions that a legal double step leads to, or the others.
    void ask(bool reachable) {
        std::vector<std::pair<const Capture*, const LineOfAttack*>> meetings;
        for (const Capture& capture : captures_) {
            for (const LineOfAttack& line : lines_) {
                if (!line.between.intersects(capture.squares) ||
                    capture.squares.contains(line.post) || capture.squares.contains(line.target))
                    continue;
                // A check that the capture discovers matters less than the taker's own king.
                const bool is_discovery = line.king.colour() == capture.step.piece.colour();
                if (!is_discovery || (reachable && sketcher_.below(4) == 0))
                    meetings.emplace_back(&capture, &line);
            }
        }
        sketcher_.shuffle(meetings);
        for (const auto& [capture, line] : meetings) {
            if (!questioner_.wants_more()) return;
            if (std::optional<Position> position = position_of(*capture, *line))
                ask_about(*position, *capture, *line, reachable);
        }
    }

private:
    [[nodiscard]] MoveList moves_from(Position& position, Square square) const {
        MoveList moves;
        referee_.moves_of(position, SquareSet::of(square), moves);
        return moves;
    }

    void add_captures(Piece piece, Square from) {
        if (!empty_.rules().of(piece).opens_en_passant) return;
        Position position = empty_;
        position.turn().side = piece.colour();
        position.put(from, piece);
        for (const Move& step : moves_from(position, from)) {
            if (!step.opens_en_passant) continue;
            questioner_.generator().play(position, step);
            const Capture alone{
                step,
                {},
                position.en_passant_squares() | SquareSet::of(from) | SquareSet::of(step.to)};
            Capture together = alone;
            for (const auto& [taker, post] : takers_in(position)) {
                if (together.squares.contains(post)) continue;
                for (Capture* capture : {&captures_.emplace_back(alone), &together}) {
                    capture->takers.emplace_back(taker, post);
                    capture->squares.insert(post);
                }
            }
            if (together.takers.size() > 1) captures_.push_back(together);
            position.undo();
        }
    }

    [[nodiscard]] std::vector<std::pair<Piece, Square>> takers_in(Position& position) const {
        std::vector<std::pair<Piece, Square>> takers;
        for (const Piece taker : sketcher_.material().addable(position.side())) {
            if (!position.rules().of(taker).takes_en_passant) continue;
            for (const Square post : sketcher_.material().room_for(position, taker)) {
                const Experiment experiment(position);
                position.put(post, taker);
                if (std::ranges::count(moves_from(position, post), MoveKind::en_passant,
                                       &Move::kind) != 0)
                    takers.emplace_back(taker, post);
            }
        }
        return takers;
    }

    void add_lines(Piece king) {
        const Material& material = sketcher_.material();
        std::vector<Square> targets;
        for (const Square square : material.room_for(empty_, king)) targets.push_back(square);
        sketcher_.shuffle(targets);
        const std::size_t most = lines_.size() + most_lines_of_attack;
        Position position = empty_;
        for (const Square target : targets) {
            if (lines_.size() > most) return;
            const Experiment experiment(position);
            position.put(target, king);
            for (const Piece piece : material.addable(opponent(king.colour()))) {
                // A promoted form moves like the piece itself.
                if (position.rules().types[piece.type()].kind != piece.type()) continue;
                for (const Square post : material.room_for(position, piece)) {
                    if (!referee_.geometry().could_attack(piece, post, target)) continue;
                    const SquareSet between = squares_between(position, piece, post, target);
                    if (!between.empty()) lines_.push_back({piece, post, king, target, between});
                }
            }
        }
    }

    /// Returns the squares on which one more piece would start or stop the attack.
    [[nodiscard]] SquareSet squares_between(Position& position, Piece piece, Square post,
                                            Square target) const {
        const Geometry& geometry = referee_.geometry();
        const Experiment experiment(position);
        position.put(post, piece);
        const bool is_attacked = geometry.attacked(position, target);
        SquareSet between;
        for (const Square square :
             geometry.exposure(position, target).entering& position.vacant()) {
            position.put(square, position.at(target));
            if (geometry.attacked(position, target) != is_attacked) between.insert(square);
            position.remove(square);
        }
        return between;
    }

    /// Returns the position before the double step. The other king stands somewhere safe.
    std::optional<Position> position_of(const Capture& capture, const LineOfAttack& line) {
        Position position = empty_;
        position.turn().side = capture.step.piece.colour();
        position.put(capture.step.from, capture.step.piece);
        for (const auto& [taker, post] : capture.takers) position.put(post, taker);
        position.put(line.post, line.piece);
        position.put(line.target, line.king);

        const Colour other = opponent(line.king.colour());
        const Square home = royal_squares(bare_, other).first();
        if (home == no_square) return position;
        const SquareSet room = sketcher_.material().room_for(position, bare_.at(home)) -
                               capture.squares - line.between;
        constexpr int most_tries = 20;
        for (int tried = 0; tried < most_tries && !room.empty(); ++tried) {
            const Square square = sketcher_.any_of(room);
            position.put(square, bare_.at(home));
            if (!referee_.in_check(position, other)) return position;
            position.remove(square);
        }
        return std::nullopt;
    }

    void ask_about(Position& position, const Capture& capture, const LineOfAttack& line,
                   bool reachable) {
        const Colour taking = opponent(position.side());
        if (referee_.in_check(position, taking) == reachable) return;
        if (!reachable) {
            questioner_.generator().play(position, capture.step);
            if (std::optional<Node> node = questioner_.as_sent(Node{position}))
                questioner_.ask(std::move(*node), 1);
        } else if (const std::optional<Node> node =
                       questioner_.as_sent(Node{position, {capture.step}})) {
            // A FEN's reader and the double step may each decide whether the capture is possible.
            if (line.king.colour() == taking) questioner_.ask(*node, 1);
            questioner_.ask_from_fen(*node, line.king.colour() == taking ? 1 : 2);
        }
    }

    Questioner& questioner_;
    Sketcher& sketcher_;
    const Referee& referee_;
    const Position bare_;
    Position empty_;
    std::vector<Capture> captures_;
    std::vector<LineOfAttack> lines_;
};

}  // namespace

void ask_en_passant(Questioner& questioner) {
    EnPassantSweep(questioner).ask(true);
}

void ask_set_up_en_passant(Questioner& questioner) {
    EnPassantSweep(questioner).ask(false);
}

}  // namespace legwork
