// The mistakes in listing the moves of a position, other than in how a piece moves.

#include <algorithm>
#include <set>

#include "analysis/counting/conventions.hpp"
#include "analysis/diagnosis/naming/move_classes.hpp"
#include "analysis/diagnosis/naming/suspects.hpp"
#include "analysis/positions/position_editor.hpp"
#include "analysis/positions/situation.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

class ListingSuspects {
public:
    ListingSuspects(Generator generator, const Divergence& divergence)
        : generator_(std::move(generator)),
          position_(divergence.node.position(generator_)),
          legal_(generator_.legal_moves(position_)),
          wrong_(divergence.diff.moves) {}

    Suspects all() && {
        add_conventions();
        if (position_.rules().has_royals()) add_legality_tests();
        add_other_rules();
        add_drops();
        add_missing_promotions();
        add_classes(false);
        if (position_.rules().uses("castling")) add_blocked_castlings();
        add_classes(true);
        add_situations();
        return std::move(suspects_);
    }

private:
    void add(std::string name, std::function<Surplus(Position&)> surplus_in) {
        suspects_.push_back(listing_suspect(generator_, std::move(name), std::move(surplus_in)));
    }

    /// Any move may be the wrong one in an engine that prints only totals.
    [[nodiscard]] bool may_be_wrong(const Move& move) const {
        return wrong_.empty() ||
               std::ranges::count(wrong_, spell(position_, move), &WrongMove::move) != 0;
    }

    void add_conventions() {
        for (const std::string& name : convention_names()) {
            const std::shared_ptr<const Rules> rules = rules_under({name}, position_.rules());
            if (!rules) continue;
            add(meaning_of_convention(name) + " ('--convention " + name + "' allows that)",
                [own = generator_,
                 other = Generator(rules, GeneratorKind::reference)](Position& position) {
                    std::optional<Position> same = through_fen(position, other.rules());
                    return same ? surplus_of(*same, other.legal_moves(*same), position,
                                             own.legal_moves(position))
                                : Surplus{};
                });
        }
    }

    /// Castling has tests of its own, which a bug in the test of other moves may leave right.
    void add_legality_test(const std::string& name, const LegalityTest& test) {
        add(name, [generator = generator_, test](Position& position) {
            return surplus_under(generator, position, test);
        });
        add(name, [generator = generator_, test](Position& position) {
            Surplus surplus = surplus_under(generator, position, test);
            MoveList moves;
            generator.referee().pseudo_legal_moves(position, moves, Listing::by_policy);
            for (const Move& move : moves) {
                if (move.kind == MoveKind::castling) surplus.erase(spell(position, move));
            }
            return surplus;
        });
    }

    void add_legality_tests() {
        const CheckTest right = right_check_test(generator_);
        const CheckTest never = [](const Position&, Colour) { return false; };
        const CheckTest of_other_king = [right](const Position& position, Colour side) {
            return right(position, opponent(side));
        };
        for (const CheckTest& on_the_way : {right, never}) {
            add_legality_test("has no test of legality, and so leaves its king in check",
                              {never, on_the_way});
        }
        for (const CheckTest& on_the_way : {right, of_other_king}) {
            add_legality_test("tests the opponent's king for check after a move, and not its own",
                              {of_other_king, on_the_way});
        }
        const auto put_king_back = [](Position& position, const Move& move) {
            const Colour side = opponent(position.side());
            if (move.from == no_square || !royal_squares(position, side).contains(move.to)) return;
            position.put(move.from, position.at(move.to));
            position.remove(move.to);
        };
        add_legality_test("tests the king's old square for check after the king has moved",
                          {right, right, put_king_back});
        suspects_.back().routine = suspects_[suspects_.size() - 2].routine = std::nullopt;
        add("castles out of check and through check",
            [generator = generator_, right, never](Position& position) {
                return surplus_under(generator, position, {right, never});
            });
        for (const Colour colour : colours) {
            const CheckTest but_for_colour = [=](const Position& position, Colour side) {
                return side != colour && right(position, side);
            };
            add_legality_test(
                std::string("has no test of legality for ") + colour_name(colour) + "'s moves",
                {but_for_colour, but_for_colour});
        }
    }

    /// A rule other than check says in its own words why it forbids a move.
    void add_other_rules() {
        std::set<std::string> reasons;
        for (const auto& [move, reason] : generator_.refused_moves(position_)) {
            const bool names_square_or_key =
                reason.find_first_of("123456789'") != std::string::npos;
            if (names_square_or_key || move.kind == MoveKind::castling || !may_be_wrong(move) ||
                !reasons.insert(reason).second)
                continue;
            add("allows a move that " + reason,
                [generator = generator_, given = reason](Position& position) {
                    Surplus surplus;
                    for (const RefusedMove& refused : generator.refused_moves(position)) {
                        if (refused.reason == given) surplus[spell(position, refused.move)] = 1;
                    }
                    return surplus;
                });
        }
    }

    void add_drops() {
        const Rules& rules = position_.rules();
        if (!rules.uses("drops")) return;
        const auto kernel = std::make_shared<const KernelRules>(kernel_rules(rules));
        for (const PieceType type : position_.types_in_hand(position_.side())) {
            const auto drops = [generator = generator_, kernel, type](bool is_in_zone) {
                return [=](Position& position) {
                    const Piece piece(position.side(), type);
                    const SquareSet zone = kernel->pieces[piece.index()].drop.zone;
                    MoveList offered;
                    generator.referee().pseudo_legal_moves(position, offered, Listing::by_policy);
                    SquareSet squares =
                        is_in_zone ? position.vacant() & zone : position.vacant() - zone;
                    for (const Move& move : offered) {
                        if (move.kind == MoveKind::drop && move.piece == piece)
                            squares.erase(move.to);
                    }
                    MoveList moves;
                    for (const Square to : position.in_hand(piece) != 0 ? squares : SquareSet{})
                        moves.push_back({no_square, to, piece, piece, {}, {}, MoveKind::drop});
                    generator.referee().filter(position, moves);
                    return surplus_of(position, moves, position, {});
                };
            };
            const std::string piece = one_piece(rules, {position_.side(), type});
            add("drops " + piece + " on a file that may not hold another", drops(true));
            add("drops " + piece + " on squares where it may not be dropped", drops(false));
        }
    }

    void add_missing_promotions() {
        const auto add_for = [&](const std::string& name, bool (*is_hit)(const Move&)) {
            add(name, [generator = generator_, is_hit](Position& position) {
                Surplus surplus;
                for (Move move : generator.legal_moves(position)) {
                    if (!move.promotes || !is_hit(move)) continue;
                    surplus[spell(position, move)] = -1;
                    move.promotes = false;
                    move.arrives = move.piece;
                    const std::string plain = spell(position, move);
                    if (!generator.find_move(position, plain)) surplus[plain] = 1;
                }
                return surplus;
            });
        };
        add_for("never promotes", [](const Move&) { return true; });
        add_for("does not promote when it captures",
                [](const Move& move) { return move.captures(); });
        add_for("promotes only when it captures",
                [](const Move& move) { return !move.captures(); });
    }

    void add_classes(bool are_narrowed) {
        std::set<std::string> seen{every_move};
        for (const Move& example : legal_) {
            if (!may_be_wrong(example)) continue;
            for (const MoveClass& moves : classes_of(position_, legal_, example)) {
                if (moves.is_narrowed() != are_narrowed || !seen.insert(moves.words).second)
                    continue;
                const auto times = [&](int change) {
                    return [generator = generator_, has = moves.has, change](Position& position) {
                        const MoveList legal = generator.legal_moves(position);
                        Surplus surplus;
                        for (const Move& move : legal) {
                            if (has(position, legal, move))
                                surplus[spell(position, move)] += change;
                        }
                        return surplus;
                    };
                };
                for (const int change : {-1, 1}) {
                    add(change < 0 ? "omits " + moves.words : "lists " + moves.words + " twice",
                        times(change));
                    suspects_.back().may_be_chance = moves.may_be_chance();
                }
            }
        }
        if (are_narrowed) return;
        add("lists a move once for each way in which the piece can make it",
            [generator = generator_](Position& position) {
                return surplus_of(position, generator.legal_paths(position), position,
                                  generator.legal_moves(position));
            });
    }

    void add_blocked_castlings() {
        const auto add_for = [&](std::string name, std::optional<Situation::Obstacle> place) {
            add(std::move(name), [generator = generator_, place](Position& position) {
                Surplus surplus;
                for (const auto& [move, situation] : survey(generator, position)) {
                    if (situation.circumstance == Situation::Circumstance::past_piece &&
                        (!place || situation.detail % Situation::enemy == *place))
                        surplus[spell(position, move)] = 1;
                }
                return surplus;
            });
        };
        const std::string rook = "the " + partner_name(position_.rules());
        add_for("castles although a piece is in the way", {});
        add_for("castles although a piece stands on a square that only " + rook + " crosses",
                Situation::on_partners_way);
        add_for("castles although a piece stands on a square that the king crosses",
                Situation::on_kings_way);
        add_for("castles although a piece stands where the king lands", Situation::on_kings_goal);
        add_for("castles although a piece stands where " + rook + " lands",
                Situation::on_partners_goal);
    }

    void add_situations() {
        Situations situations;
        for (const auto& [move, situation] : survey(generator_, position_)) {
            if (may_be_wrong(move)) situations.insert(situation);
        }
        for (const Situation& situation : situations) {
            const auto add_for = [&](bool is_of_any_sort) {
                add(mistake_in(situation, position_.rules()),
                    [generator = generator_, situation, is_of_any_sort](Position& position) {
                        Surplus surplus;
                        for (auto [move, found] : survey(generator, position)) {
                            if (is_of_any_sort && found.piece == 0) found.sort = situation.sort;
                            if (found == situation)
                                surplus[spell(position, move)] = situation.is_legal() ? -1 : 1;
                        }
                        return surplus;
                    });
                suspects_.back().is_of_a_situation = true;
            };
            add_for(false);
            // "A move" is also true of a double step or a promotion.
            if (situation.sort == Situation::Sort::ordinary) add_for(true);
        }
    }

    Generator generator_;
    Position position_;
    MoveList legal_;
    std::vector<WrongMove> wrong_;
    Suspects suspects_;
};

}  // namespace

Suspects listing_suspects(const Generator& generator, const Divergence& divergence) {
    return ListingSuspects(generator, divergence).all();
}

}  // namespace legwork
