#include <algorithm>

#include "analysis/mutants/mutant.hpp"
#include "analysis/positions/survey.hpp"
#include "legwork/perft.hpp"

namespace legwork::inline analysis {
namespace {

class SituationMutant final : public Mutant {
public:
    SituationMutant(Generator generator, const Situation& situation)
        : Mutant(mistake_in(situation, *generator.rules())),
          generator_(std::move(generator)),
          situation_(situation) {}

    [[nodiscard]] std::optional<Count> count(const Position& root, const MoveList& line, int depth,
                                             StopToken stop) const override {
        Position position = root;
        return follow(position, line) ? std::optional(count_below(position, depth, stop))
                                      : std::nullopt;
    }

    [[nodiscard]] std::optional<MoveTexts> moves(const Position& root,
                                                 const MoveList& line) const override {
        Position position = root;
        if (!follow(position, line)) return std::nullopt;
        return texts_of(position, moves_in(position));
    }

    [[nodiscard]] int telling_depth(Position& /*position*/) const override { return 1; }

private:
    [[nodiscard]] bool follow(Position& position, const MoveList& line) const {
        for (const Move& move : line) {
            if (std::ranges::count(moves_in(position), move) == 0) return false;
            generator_.play(position, move);
        }
        return true;
    }

    [[nodiscard]] MoveList moves_in(Position& position) const {
        MoveList moves = generator_.legal_moves(position);
        for (const auto& [move, situation] : survey(generator_, position)) {
            if (situation != situation_) continue;
            std::erase(moves, move);
            if (!situation.is_legal()) moves.push_back(move);
        }
        return moves;
    }

    [[nodiscard]] Count count_below(Position& position, int depth, StopToken stop) const {
        stop.throw_if_requested();
        const MoveList moves = moves_in(position);
        if (depth == 1) return moves.size();
        Count nodes = 0;
        for (const Move& move : moves) {
            generator_.play(position, move);
            nodes += count_below(position, depth - 1, stop);
            position.undo();
        }
        return nodes;
    }

    Generator generator_;
    Situation situation_;
};

}  // namespace

std::shared_ptr<const Mutant> situation_mutant(const Generator& generator,
                                               const Situation& situation) {
    return std::make_shared<SituationMutant>(generator, situation);
}

}  // namespace legwork::inline analysis
