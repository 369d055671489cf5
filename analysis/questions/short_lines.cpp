// Series in which an engine plays a few moves from a small position.

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/positions/features.hpp"
#include "analysis/questions/series.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// Sorts the pieces by the rules that apply to them. In a variant with dozens of pieces, the few
/// with rules of their own would otherwise hardly ever meet.
class PieceClasses {
public:
    explicit PieceClasses(const Material& material) {
        const Rules& rules = material.start.rules();
        std::map<std::vector<bool>, int> numbers;
        for (const Piece piece : every_piece(rules)) {
            class_of_[piece.index()] =
                numbers.try_emplace(traits_of(material, piece), 1 + std::ssize(numbers))
                    .first->second;
        }
        for (const Colour colour : colours) {
            std::map<int, std::vector<Piece>> classes;
            for (const Piece piece : material.addable(colour)) classes[of(piece)].push_back(piece);
            for (auto& [number, pieces] : classes) addable_[colour].push_back(std::move(pieces));
        }
    }

    /// Returns 0 for an empty square or a wall.
    [[nodiscard]] int of(Piece piece) const { return class_of_[piece.index()]; }

    /// Returns a piece of a random class, or nothing if the side has only royal pieces.
    [[nodiscard]] std::optional<Piece> any(PositionEditor& editor, Colour colour) const {
        if (addable_[colour].empty()) return std::nullopt;
        return editor.any_of(editor.any_of(addable_[colour]));
    }

private:
    static std::vector<bool> traits_of(const Material& material, Piece piece) {
        const Rules& rules = material.start.rules();
        const KernelRules& kernel = material.kernel;
        const PieceRules& own = rules.of(piece);
        return {own.royalty != Royalty::none,
                own.takes_en_passant,
                own.resets_clock,
                !own.cannot_capture.empty() || !own.cannot_hop.empty(),
                own.confined_to != SquareSet::all(rules.board),
                any_leg(own, [](const Leg& leg) { return leg.max_steps > 1; }),
                any_leg(own, [](const Leg& leg) { return leg.remaining != 0; }),
                any_leg(own, [](const Leg& leg) { return leg.takes_on_the_way(); }),
                rules.types[piece.type()].original != piece.type(),
                !kernel.pieces[piece.index()].offers.empty(),
                kernel.castling_partners[piece.colour()].contains(piece),
                kernel.trades.protected_types.contains(piece),
                kernel.trades.unworthy.contains(piece),
                kernel.contagious.contains(piece)};
    }

    std::array<int, Piece::index_limit> class_of_{};
    ByColour<std::vector<std::vector<Piece>>> addable_;
};

/// Returns a small position in which pieces attack and defend each other, so that a line of
/// captures can follow. No side is in check.
std::optional<Node> skirmish(Questioner& questioner, const PieceClasses& classes) {
    Sketcher& sketcher = questioner.sketcher();
    const Material& material = sketcher.material();
    std::optional<Node> sketch = sketcher.fresh();
    if (!sketch) return std::nullopt;
    Position& position = sketch->root;
    const auto aim = [&](Square target, Colour colour) {
        const std::optional<Piece> piece = classes.any(sketcher, colour);
        if (piece && material.has_spare(position, *piece))
            sketcher.aim_at(position, target, *piece);
    };
    const auto contest = [&](Square square) {
        if (square == no_square) return;
        const Colour owner = position.at(square).colour();
        aim(square, opponent(owner));
        if (sketcher.below(2) == 0) aim(square, owner);
    };
    for (std::size_t fights = sketcher.below(3); fights > 0; --fights) {
        if (!position.castlers().empty() && sketcher.below(2) == 0) {
            contest(sketcher.any_of(position.castlers()));
            continue;
        }
        const std::optional<Piece> prey = classes.any(sketcher, sketcher.any_colour());
        if (!prey) continue;
        for (const Piece piece : {*prey, Piece(opponent(prey->colour()), prey->type())}) {
            const Square square = sketcher.any_of(material.room_for(position, piece));
            if (square == no_square || !material.has_spare(position, piece)) continue;
            position.put(square, piece);
            contest(square);
        }
    }
    if (questioner.generator().in_check(position)) return std::nullopt;
    return questioner.as_sent(sketch);
}

Piece victim_of(const Position& position, const Move& move) {
    return move.victim_count != 0 ? position.at(move.victims().front()) : move.taken;
}

Marks marks_on(const Position& position, Square square) {
    return square == no_square ? 0 : position.marks(square);
}

/// Returns a bit for each feature that shows without playing the move.
int feature_bits(const Position& position, const Move& move) {
    int bits = 0;
    for (const Feature feature : apparent_features(position, move))
        bits |= 1 << static_cast<int>(feature);
    return bits;
}

/// Plays lines, and always chooses the move whose circumstances have come up least often.
class LinePlayer {
public:
    LinePlayer(Questioner& questioner, const PieceClasses& classes)
        : questioner_(questioner), classes_(classes) {}

    void play_from(Node node) {
        constexpr std::size_t longest_line = 8;
        const Generator& generator = questioner_.generator();
        Position position = node.position(generator);
        int last_features = 0;
        for (std::size_t plies = 1 + questioner_.sketcher().below(longest_line); plies > 0;
             --plies) {
            MoveList moves = generator.legal_moves(position);
            if (moves.empty() || !questioner_.wants_more()) return;
            questioner_.sketcher().shuffle(moves);
            const auto uses = [&](const Move& move) -> int& {
                return uses_[circumstances_of(node, position, move, last_features)];
            };
            const Move move = *std::ranges::min_element(moves, {}, uses);
            ++uses(move);
            last_features = feature_bits(position, move);
            generator.play(position, move);
            node.line.push_back(move);
            questioner_.ask(node, 2);
        }
    }

private:
    using Circumstances = std::array<int, 8>;

    [[nodiscard]] Circumstances circumstances_of(const Node& node, const Position& position,
                                                 const Move& move, int last_features) const {
        const auto any_earlier = [&](const auto& holds) {
            return std::ranges::any_of(node.line, holds) ? 1 : 0;
        };
        const int features = feature_bits(position, move);
        const bool is_on_rights = node.root.marks(move.to) != 0;
        return {classes_.of(move.piece),
                classes_.of(victim_of(position, move)),
                features,
                features == 0 ? 0 : last_features,
                marks_on(position, move.from),
                is_on_rights ? 1 : 0,
                any_earlier([&](const Move& earlier) {
                    return earlier.to == move.to || earlier.from == move.to;
                }),
                any_earlier([&](const Move& earlier) { return earlier.to == move.from; })};
    }

    Questioner& questioner_;
    const PieceClasses& classes_;
    std::map<Circumstances, int> uses_;
};

/// All that an engine's reader of moves may treat specially.
using SortOfMove = std::array<int, 6>;

SortOfMove sort_of_move(const Position& position, const Move& move) {
    const int features = feature_bits(position, move);
    const Marks marks = marks_on(position, move.from);
    const bool is_on_passed_square = position.en_passant_squares().contains(move.to);
    const bool is_plain = (features >> 1) == 0 && marks == 0 && !is_on_passed_square;
    const bool stays_on_rank =
        marks != 0 && position.board().rank_of(move.from) == position.board().rank_of(move.to);
    return {is_plain ? int{position.side()} : move.piece.index(),
            is_plain ? 0 : move.arrives.index(),
            features,
            move.kind == MoveKind::castling ? (move.partner > move.from ? 1 : 2) : 0,
            is_on_passed_square ? 1 : 0,
            stays_on_rank ? 1 : 0};
}

/// Sends the move. The count must reach the mover's next turn, to show what the move has done.
void ask_move(Questioner& questioner, Position position, const Move& move) {
    Node node{position, {move}};
    questioner.generator().play(position, move);
    const MoveList replies = questioner.generator().legal_moves(position);
    const bool is_shallow = questioner.engine().max_depth() == 1 ||
                            replies.size() * replies.size() > Questioner::cheap_nodes;
    if (is_shallow) questioner.ask(node, 1);
    if (!replies.empty() && (is_shallow || questioner.sketcher().below(3) == 0))
        node.line.push_back(questioner.sketcher().any_of(replies));
    questioner.ask(std::move(node), 2);
}

/// Has other pieces, of either side, make a plain move between the squares of a special one.
void ask_lookalikes(Questioner& questioner, const Position& position, const Move& special) {
    constexpr int most_lookalikes = 2;
    Sketcher& sketcher = questioner.sketcher();
    const bool is_to_partner = special.kind == MoveKind::castling && sketcher.below(3) == 0;
    const Square to = is_to_partner ? special.partner : special.to;
    Position base = position;
    base.turn().side = sketcher.below(4) == 0 ? opponent(position.side()) : position.side();
    if (base.side() != position.side() || sketcher.below(2) == 0) base.clear_en_passant();
    if (is_among(position.rules().royals, special.piece))
        sketcher.relocate(base, special.from, base.vacant());
    if (is_to_partner) base.remove(to);
    if (!base.en_passant_squares().contains(to) && sketcher.below(3) == 0)
        sketcher.add_piece(base, opponent(base.side()), SquareSet::of(to));
    base.remove(special.from);

    std::vector<Piece> pieces = sketcher.material().addable(base.side());
    sketcher.shuffle(pieces);
    int asked = 0;
    for (const Piece piece : pieces) {
        if (!sketcher.material().has_spare(base, piece) ||
            !sketcher.material().room_for(base, piece).contains(special.from))
            continue;
        const Experiment experiment(base);
        base.put(special.from, piece);
        MoveList moves;
        questioner.generator().referee().moves_of(base, SquareSet::of(special.from), moves);
        const auto move = std::ranges::find(moves, to, &Move::to);
        if (move == moves.end() || questioner.generator().in_check(base)) continue;
        if (const std::optional<Node> node = questioner.as_sent(Node{base, {*move}})) {
            ask_move(questioner, node->root, node->line.front());
            if (++asked == most_lookalikes) return;
        }
    }
}

}  // namespace

void ask_short_lines(Questioner& questioner) {
    const PieceClasses classes(questioner.sketcher().material());
    LinePlayer player(questioner, classes);
    while (questioner.wants_more()) {
        if (std::optional<Node> sketch = skirmish(questioner, classes))
            player.play_from(std::move(*sketch));
    }
}

void ask_each_sort_of_move(Questioner& questioner) {
    // Each sort may be asked once more after so many positions, so the rare sorts keep up.
    constexpr int positions_for_a_round = 150;
    const Generator& generator = questioner.generator();
    const PieceClasses classes(questioner.sketcher().material());
    std::map<SortOfMove, int> asked;
    for (int turn = 0; questioner.wants_more(); ++turn) {
        const std::optional<Node> sketch = skirmish(questioner, classes);
        if (!sketch) continue;
        Position position = sketch->position(generator);
        if (!questioner.engine().can_hold(position)) position = sketch->root;
        MoveList moves = generator.legal_moves(position);
        questioner.sketcher().shuffle(moves);
        for (const Move& move : moves) {
            int& times = asked[sort_of_move(position, move)];
            if (times > turn / positions_for_a_round) continue;
            ++times;
            ask_move(questioner, position, move);
            const bool is_special = move.kind == MoveKind::castling ||
                                    move.kind == MoveKind::en_passant || move.promotes ||
                                    move.opens_en_passant;
            if (is_special && move.from != no_square) ask_lookalikes(questioner, position, move);
        }
    }
}

}  // namespace legwork
