#include "analysis/diagnosis/shrink.hpp"

#include <algorithm>

#include "analysis/counting/failure.hpp"
#include "analysis/diagnosis/ruling.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {
namespace {

class Shrinker {
public:
    Shrinker(const CounterPair& counters, const Divergence& divergence,
             std::optional<MoveDifference> move)
        : inquiry_(counters),
          generator_(counters.generator),
          move_(std::move(move)),
          circumstances_(circumstances(divergence.node)),
          best_(divergence) {}

    Divergence smallest() {
        drop_early_moves();
        forget_the_past();
        // Taking one piece away can free another, such as its blocker.
        for (bool progress = true; progress;) {
            progress = empty_the_hands();
            progress = clear_the_board() || progress;
        }
        return best_;
    }

private:
    /// What must stay as it is, or the smaller position would show some other fault.
    [[nodiscard]] std::string circumstances(const Node& node) const {
        Position position = node.position(generator_);
        return generator_.ending(position).value_or("") +
               (move_ ? ruling_on(generator_, position, move_->move) : "");
    }

    void drop_early_moves() {
        const std::vector<std::string> line = best_.node.spelt_line(generator_);
        Position position = best_.node.position(generator_);
        for (auto kept = line.end(); !adopt(position, {kept, line.end()}) && kept != line.begin();
             --kept) {
            position.undo();
        }
    }

    /// A last castling partner cannot go before its side's right has.
    void forget_the_past() {
        Position plainer = best_.node.root;
        plainer.turn().halfmove_clock = Turn{}.halfmove_clock;
        plainer.turn().move_number = Turn{}.move_number;
        adopt(plainer);
        for (const Colour colour : colours) {
            plainer = best_.node.root;
            const SquareSet castlers = plainer.castlers() & plainer.squares(colour);
            for (const Square square : castlers) {
                plainer.set_marks(square, plainer.marks(square) & ~castling_mark);
            }
            if (!castlers.empty()) adopt(plainer);
        }
    }

    bool empty_the_hands() {
        bool progress = false;
        for (const Colour colour : colours) {
            for (const PieceType type : best_.node.root.types_in_hand(colour)) {
                Position smaller = best_.node.root;
                smaller.add_to_hand(Piece(colour, type), -1);
                progress = adopt(smaller) || progress;
            }
        }
        return progress;
    }

    bool clear_the_board() {
        bool progress = false;
        const SquareSet occupied = best_.node.root.squares(white) | best_.node.root.squares(black);
        for (const Square square : occupied) {
            const Piece piece = best_.node.root.at(square);
            if (best_.node.root.rules().royals[piece.colour()].contains(piece)) continue;
            Position smaller = best_.node.root;
            smaller.remove(square);
            if (smaller.turn().en_passant_victim == square) smaller.clear_en_passant();
            progress = adopt(smaller) || progress;
        }
        return progress;
    }

    bool adopt(const Position& root) { return adopt(root, best_.node.spelt_line(generator_)); }

    bool adopt(const Position& root, const std::vector<std::string>& line) {
        std::optional<Node> node = has_hung_ ? std::nullopt : node_from_fen(inquiry_, root);
        if (!node || is_unreachable(node->root)) return false;
        Position position = node->root;
        for (const std::string& text : line) {
            const std::optional<Move> move = generator_.find_move(position, text);
            if (!move) return false;
            node->line.push_back(*move);
            generator_.play(position, *move);
        }
        if (circumstances(*node) != circumstances_) return false;
        try {
            Contrast contrast = contrast_at(inquiry_, *node, best_.depth);
            if (!shows_the_fault(contrast)) return false;
            best_ = {std::move(*node), best_.depth, std::move(contrast)};
            return true;
        } catch (const EngineFailure& failure) {
            has_hung_ = failure.kind == reports::FindingKind::timeout;  // too dear to go on with
            return false;
        } catch (const CannotAsk&) {
            return false;
        }
    }

    /// Engines may do anything with a position in which a king can be taken.
    [[nodiscard]] bool is_unreachable(Position position) const {
        position.clear_en_passant();
        position.turn().side = opponent(position.side());
        return generator_.in_check(position);
    }

    [[nodiscard]] bool shows_the_fault(const Contrast& contrast) const {
        if (move_ && contrast.has_move_lists) {
            return std::find(contrast.moves.begin(), contrast.moves.end(), *move_) !=
                   contrast.moves.end();
        }
        const Contrast& known = best_.contrast;
        return contrast.differs() && contrast.moves.empty() &&
               (contrast.actual < contrast.expected) == (known.actual < known.expected) &&
               (contrast.actual > contrast.expected) == (known.actual > known.expected);
    }

    const CounterPair& inquiry_;
    const Generator& generator_;
    std::optional<MoveDifference> move_;
    std::string circumstances_;
    Divergence best_;
    bool has_hung_ = false;
};

}  // namespace

std::optional<Node> node_from_fen(const CounterPair& counters, const Position& position) {
    try {
        // Reading drops the rights of pieces that are gone, and refuses what the rules cannot hold.
        Position read = read_fen(position.shared_rules(), write_fen(position),
                                 {.chess960 = position.chess960()});
        if (counters.can_hold(read)) return Node{std::move(read)};
    } catch (const InputError&) {
    }
    return std::nullopt;
}

Divergence shrink(const CounterPair& counters, const Divergence& divergence,
                  const std::optional<MoveDifference>& move) {
    return Shrinker(counters, divergence, move).smallest();
}

}  // namespace legwork::harness
