#include "engine/mechanisms/parts/lender.hpp"

#include "engine/mechanisms/parts/reshaped_geometry.hpp"

namespace legwork {
namespace {

template <class Visit>
void for_each_lent(const Position& position, const Loan& loan, const Visit& visit) {
    const Piece piece = position.at(loan.holder);
    const Piece moved = position.rules().after_move(piece);
    const auto offer = [&](const Path& /*path*/, Move move) {
        move.opens_en_passant = false;
        if (move.kind != MoveKind::en_passant &&
            (loan.uses & (move.captures() ? may::capture : may::move)) != 0)
            visit(move);
    };
    for (const Path& path : loan.reach->paths) {
        if (!loan.zone->contains(path.to)) continue;
        // Most are leaps, which need no walk.
        if (path.stops.empty() && position.at(path.to).is_none()) {
            if ((path.lands & loan.uses & may::move) != 0)
                visit(Move{loan.holder, path.to, piece, moved});
        } else {
            for_each_open(position, loan.holder, {&path, 1}, offer);
        }
    }
}

bool aims_at(const Loan& loan, Square target) {
    return loan.reach->targets.contains(target) && (loan.uses & may::capture) != 0;
}

bool attacks(const Position& position, const Loan& loan, Square target) {
    return aims_at(loan, target) && std::ranges::any_of(loan.reach->paths, [&](const Path& path) {
               return loan.zone->contains(path.to) &&
                      attacks_along(position, loan.holder, path, target);
           });
}

class LendingGeometry final : public ReshapedGeometry {
public:
    LendingGeometry(std::shared_ptr<const Geometry> geometry, const Lender& rule)
        : ReshapedGeometry(std::move(geometry)), rule_(rule) {}

    /// A lent move that the piece has already is no second path to it.
    void add_moves(const Position& position, Colour side, const SquareSet& origins, Listing listing,
                   MoveList& moves) const override {
        const Loans loans = rule_.loans(position, side);
        SquareSet holders;
        for (const Loan& loan : loans.list) holders.insert(loan.holder);
        holders &= origins;
        const std::size_t first_own = moves.size();
        given().add_moves(position, side, origins - loans.replaced, listing, moves);
        const std::size_t end_of_own = moves.size();
        for (const Square holder : holders) {
            SquareSet reached;
            for (std::size_t index = first_own;
                 index < end_of_own && !loans.replaced.contains(holder); ++index) {
                if (moves[index].from == holder) reached.insert(moves[index].to);
            }
            const auto add = [&](const Move& move) {
                const auto is_same = [&](const Move& other) { return same_result(other, move); };
                if (reached.contains(move.to) &&
                    std::ranges::any_of(std::span(moves).subspan(first_own), is_same))
                    return;
                reached.insert(move.to);
                moves.push_back(move);
            };
            for (const Loan& loan : loans.list) {
                if (loan.holder == holder) for_each_lent(position, loan, add);
            }
        }
    }

    [[nodiscard]] bool attacked_from(const Position& position, Square target,
                                     const SquareSet& origins) const override {
        const Loans loans = rule_.loans(position, opponent(position.at(target).colour()));
        return given().attacked_from(position, target, origins - loans.replaced) ||
               std::ranges::any_of(loans.list, [&](const Loan& loan) {
                   return origins.contains(loan.holder) && attacks(position, loan, target);
               });
    }

    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        const Loans loans = rule_.loans(position, opponent(position.at(target).colour()));
        Exposure exposure = given().exposure(position, target);
        SquareSet involved = loans.decisive;
        for (const Loan& loan : loans.list) {
            if (!aims_at(loan, target)) continue;
            exposure.attacked = exposure.attacked || attacks(position, loan, target);
            involved.insert(loan.holder);
            involved |= squares_toward(loan.reach->paths, target);
        }
        // The attacker may be one that has lost its own moves.
        if (exposure.attacked && !loans.replaced.empty())
            exposure.attacked = attacked(position, target);
        exposure.leaving |= involved;
        exposure.entering |= involved;
        return exposure;
    }

    [[nodiscard]] std::optional<SquareSet> king_danger_squares(const Position& position,
                                                               Square royal) const override {
        std::optional<SquareSet> dangers = given().king_danger_squares(position, royal);
        if (!dangers) return dangers;
        const Loans loans = rule_.loans(position, opponent(position.at(royal).colour()));
        if (loans.decisive.contains(royal)) return std::nullopt;
        *dangers |= loans.decisive;
        for (const Loan& loan : loans.list) *dangers |= loan.reach->targets;
        return dangers;
    }

private:
    const Lender& rule_;
};

}  // namespace

std::shared_ptr<const Geometry> Lender::reshape(std::shared_ptr<const Geometry> geometry) const {
    return std::make_shared<LendingGeometry>(std::move(geometry), *this);
}

bool Lender::adds_plain_move(const Position& position, Square from, Square to) const {
    bool found = false;
    for (const Loan& loan : loans(position, position.at(from).colour()).list) {
        if (loan.holder != from) continue;
        for_each_lent(position, loan,
                      [&](const Move& move) { found |= move.to == to && move.victim_count == 0; });
    }
    return found;
}

}  // namespace legwork
