#include <algorithm>
#include <cstdlib>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

enum class BarredTrades : std::uint8_t { distant, all, none };
enum class Defence : std::uint8_t { around, after, before };
enum class Retaliation : std::uint8_t { by_protected, never, always };

/// Keeps pieces such as lions from being traded off. A protected piece may not take another that is
/// defended, unless they are neighbours or it takes a worthy piece on the way. Right after an
/// ordinary piece has taken a protected one, an ordinary piece may not take one elsewhere in
/// return. Keys vary both rules.
class ProtectedPieces final : public Mechanism {
public:
    explicit ProtectedPieces(Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true}),
          last_taken_(setup.declare({.name = "prize", .kind = Slot::Kind::square})) {
        protected_ = read_types(setup.rules, setting().at("pieces"));
        unworthy_ = read_types(setup.rules, setting(), "unworthy");
        set_bit_sliced(protected_[white] == protected_[black] &&
                       unworthy_[white] == unworthy_[black]);
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            if (!move.captures()) return false;
            if (is_among(protected_, move.piece)) {
                if (is_barred_trade(context, move)) return true;
                if (retaliation_ == Retaliation::by_protected) return false;
            }
            const Square last = context.position.turn().get(last_taken_);
            const auto is_other_protected = [&](Square square) {
                return square != last && is_among(protected_, context.position.at(square));
            };
            return last != no_square && ((move.taken.is_piece() && is_other_protected(move.to)) ||
                                         std::ranges::any_of(move.victims(), is_other_protected));
        });
    }

    void after_move(const Context& context, const Move& move) const override {
        Square last = no_square;
        for (const Square victim : move.victims()) {
            if (is_among(protected_, context.position.previously_at(victim))) last = victim;
        }
        if (is_among(protected_, move.taken)) last = move.to;
        if (is_among(protected_, move.piece) || retaliation_ == Retaliation::always)
            last = no_square;
        context.position.turn().set(last_taken_, last);
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        if (!is_bit_sliced()) return;
        kernel.trades = {.protected_types = protected_[white],
                         .unworthy = unworthy_[white],
                         .bars_distant = barred_ != BarredTrades::none,
                         .bars_near = barred_ == BarredTrades::all,
                         .victims_defend = defence_ == Defence::around,
                         .needs_referee = defence_ == Defence::before};
    }
    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        const Colour enemy = opponent(context.side);
        return context.position.squares(enemy, protected_[enemy]);
    }

private:
    [[nodiscard]] bool is_barred_trade(const Context& context, const Move& move) const {
        Position& position = context.position;
        const Offset apart = position.board().offset(move.from, move.to);
        const bool distant = std::max(std::abs(apart.files), std::abs(apart.ranks)) > 1;
        SquareSet targets;
        bool takes_worthy = false;
        for (const Square victim : move.victims()) {
            const bool counts =
                barred_ == BarredTrades::all && is_among(protected_, position.at(victim));
            if (counts) targets.insert(victim);
            takes_worthy |= !counts && !is_among(unworthy_, position.at(victim));
        }
        if (is_among(protected_, move.taken) && (distant || barred_ == BarredTrades::all))
            targets.insert(move.to);
        if (targets.empty() || takes_worthy || barred_ == BarredTrades::none) return false;

        const Geometry& geometry = context.referee.geometry();
        if (defence_ == Defence::before) {
            for (const Square target : targets) {
                const Experiment experiment(position);
                position.put(target, move.piece);
                if (geometry.attacked(position, target)) return true;
            }
            return false;
        }
        // An unworthy piece taken on the way still defends, and also uncovers other defenders.
        const auto defended = [&] { return geometry.attacked(position, move.to); };
        if (context.referee.after(position, move, defended)) return true;
        if (defence_ == Defence::after) return false;
        const Experiment experiment(position);
        position.remove(move.from);
        position.put(move.to, move.piece);
        return defended();
    }

    Slot last_taken_;  // where an ordinary piece has just taken a protected one
    ByColour<TypeSet> protected_;
    ByColour<TypeSet> unworthy_;
    const BarredTrades barred_ =
        static_cast<BarredTrades>(setting().choice("trades", {"near", "never", "always"}));
    const Defence defence_ =
        static_cast<Defence>(setting().choice("defended", {"around", "after", "before"}));
    const Retaliation retaliation_ =
        static_cast<Retaliation>(setting().choice("retaliation", {"by_prize", "never", "always"}));
};

}  // namespace

MechanismKind protected_pieces_kind() {
    return kind_of<ProtectedPieces>(
        {.boards = Boards::square_grid,
         .options = "pieces unworthy trades defended retaliation",
         .objection = "takes a piece that the rules against trading protect"});
}

}  // namespace legwork
