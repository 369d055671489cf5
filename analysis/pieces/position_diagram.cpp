#include "analysis/pieces/position_diagram.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// A leap or a slide in one direction, either to an empty square or onto an enemy.
struct PlainStep {
    Offset step;
    bool slides = false;
    bool captures = false;

    friend auto operator<=>(const PlainStep&, const PlainStep&) = default;
};

using PlainSteps = std::set<PlainStep>;

/// Whether the path is two quiet steps straight ahead or back, as one leg or as two.
bool is_double_step(std::span<const Leg> path) {
    int steps = 0;
    for (const Leg& leg : path) {
        if (leg.rights != may::move || leg.step != path.front().step || leg.step.files != 0 ||
            leg.min_steps != leg.max_steps)
            return false;
        steps += leg.max_steps;
    }
    return steps == 2;
}

/// Adds the steps of the legs, without first moves and double steps. Returns false if there is a
/// path that no chess piece has, such as one that bends, hops or can be blocked.
bool add_plain_steps(std::span<const Leg> legs, PlainSteps& steps) {
    for (const std::span<const Leg> path : split_paths(legs)) {
        const Leg& leg = path.front();
        if (leg.first_move_only || is_double_step(path)) continue;
        const bool slides = leg.max_steps == unlimited_steps;
        if (path.size() > 1 || leg.min_steps != 1 || (leg.max_steps != 1 && !slides)) return false;
        if ((leg.rights & may::move) != 0) steps.insert({leg.step, slides, false});
        if ((leg.rights & may::capture) != 0) steps.insert({leg.step, slides, true});
    }
    return true;
}

/// A pawn steps straight ahead, and captures only by a step to either side of that.
bool are_pawn_steps(const PlainSteps& steps) {
    const auto goes = [&](int files, bool captures) {
        return std::ranges::any_of(steps, [&](const PlainStep& one) {
            return one.step.files == files && one.captures == captures;
        });
    };
    return goes(0, false) && goes(-1, true) && goes(1, true) &&
           std::ranges::all_of(steps, [](const PlainStep& one) {
               const Offset step = one.step;
               return !one.slides && (step.ranks != 0 || step.levels != 0) &&
                      (one.captures ? std::abs(step.files) <= 1 : step.files == 0);
           });
}

/// On a ring a pawn may go either way round, but from one square only one way.
bool goes_both_ways(const Movement& movement) {
    const auto [lowest, highest] = std::ranges::minmax_element(
        movement.legs, {}, [](const Leg& leg) { return leg.step.ranks; });
    return !movement.legs.empty() && lowest->step.ranks < 0 && highest->step.ranks > 0;
}

/// Chooses the signs of one game's pieces.
class SignChooser {
public:
    explicit SignChooser(const Rules& rules) : rules_(rules) {
        // In a box, a king and a queen also go along the diagonals through space.
        const bool is_box = !rules.board.is_square_grid() && rules.board.levels > 1;
        for (const auto& [figure, betza] : {std::pair{"king", is_box ? "WF(1,1,1)" : "K"},
                                            {"queen", is_box ? "RB(1,1,1)0" : "Q"},
                                            {"rook", "R"},
                                            {"bishop", "B"},
                                            {"knight", "N"},
                                            {"bishop-knight", "BN"},
                                            {"rook-knight", "RN"},
                                            {"queen-knight", "RBN"}}) {
            Setting description = Setting::map();
            description.set("betza", betza);
            PlainSteps steps;
            add_plain_steps(read_legs(rules.board, description, white).legs, steps);
            figures_.emplace(std::move(steps), figure);
        }
        token_ = token_of_game();
    }

    [[nodiscard]] reports::PieceSign sign(Piece piece) const {
        const PieceRules& own = rules_.of(piece);
        const bool is_royal = own.royalty != Royalty::none;
        const bool moves = std::ranges::any_of(own.movements, [](const Movement& movement) {
            return !movement.legs.empty() || movement.imitates != 0 || !movement.inductions.empty();
        });
        std::string chosen = !moves ? "stone" : token_.empty() ? figure_of(piece) : token_;
        // Beside a royal piece, a commoner must not pass for the king.
        if (chosen == "king" && !is_royal && !rules_.royals[piece.colour()].empty()) chosen.clear();
        return {rules_.symbol(piece), own.name, chosen.empty() ? "disc" : chosen, is_royal};
    }

private:
    /// Returns the chess piece, or compound with a knight, that moves as the piece does; or "".
    [[nodiscard]] std::string figure_of(Piece piece) const {
        const std::vector<Movement>& movements = rules_.of(piece).movements;
        PlainSteps steps;
        bool has_zones = false;  // with different moves
        for (const Movement& movement : movements) {
            if (!add_plain_steps(movement.legs, steps) || movement.imitates != 0) return "";
            has_zones |= movement.from != movements[0].from || movement.to != movements[0].to;
        }
        if (are_pawn_steps(steps) && std::ranges::none_of(movements, goes_both_ways)) return "pawn";
        const auto figure = figures_.find(steps);
        return has_zones || figure == figures_.end() ? "" : figure->second;
    }

    /// Returns "" for a game that is played with figures, and else the token of all its pieces.
    [[nodiscard]] std::string token_of_game() const {
        std::set<std::string> figures;
        for (const Piece piece : every_piece(rules_)) figures.insert(figure_of(piece));
        if (figures.contains("pawn")) return "";
        if (std::ranges::any_of(rules_.types, &TypeRules::is_promoted_face)) return "wedge";
        if (figures.contains("king")) return "";
        return rules_.types.size() == 1 ? "stone" : "disc";
    }

    const Rules& rules_;
    std::map<PlainSteps, std::string> figures_;
    std::string token_;
};

}  // namespace

reports::PieceSign sign_of(const Rules& rules, Piece piece) {
    return SignChooser(rules).sign(piece);
}

std::vector<reports::PieceSign> signs_of(const Rules& rules) {
    const SignChooser chooser(rules);
    std::vector<reports::PieceSign> signs;
    for (const Piece piece : every_piece(rules)) {
        if (std::ranges::count(signs, rules.symbol(piece), &reports::PieceSign::symbol) == 0)
            signs.push_back(chooser.sign(piece));
    }
    return signs;
}

reports::Diagram position_diagram(const Position& position, std::span<const Square> move_squares) {
    const Rules& rules = position.rules();
    const Board& board = position.board();
    std::vector<std::string> symbols;
    for (const Square square : SquareSet::all(board))
        symbols.push_back(rules.symbol(position.at(square)));
    reports::Diagram diagram = laid_out(board, symbols);
    if (move_squares.size() > 1) diagram.from = board.name(move_squares.front());
    if (!move_squares.empty()) diagram.to = board.name(move_squares.back());
    diagram.side = lower_case(colour_name(position.side()));

    const SignChooser chooser(rules);
    for (const Piece piece : every_piece(rules)) {
        const std::string symbol = rules.symbol(piece);
        diagram.hand.insert(diagram.hand.end(), position.in_hand(piece), symbol);
        if (position.count(piece) + position.in_hand(piece) != 0 &&
            std::ranges::count(diagram.signs, symbol, &reports::PieceSign::symbol) == 0)
            diagram.signs.push_back(chooser.sign(piece));
    }
    return diagram;
}

}  // namespace legwork
