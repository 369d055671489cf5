#include <algorithm>
#include <bitset>

#include "analysis/positions/situation.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/referee/referee.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

class Survey {
public:
    Survey(const Generator& generator, Position& position)
        : referee_(generator.referee()),
          position_(position),
          rules_(position.rules()),
          board_(position.board()),
          side_(position.side()),
          checkers_(referee_.checkers(position, side_)) {}

    std::vector<MoveInSituation> take() && {
        if (referee_.ending(position_) != nullptr) return {};
        referee_.legal_moves(position_, legal_);
        for (const Square square : position_.squares(side_) - royals(side_)) {
            if (!uncovered_by(square, side_).empty()) pinned_.insert(square);
        }
        for (const Move& move : legal_) look_at_legal(move);
        for (const Move& move : refused(legal_)) look_at_refused(move);
        if (position_.castlers().intersects(position_.squares(side_))) look_at_blocked_castlings();
        if (rules_.uses("opening_leaps")) look_at_barred_leaps();
        return std::move(found_);
    }

private:
    using Sort = Situation::Sort;
    using enum Situation::Circumstance;

    [[nodiscard]] SquareSet royals(Colour side) const {
        return position_.squares(side, rules_.royals[side]);
    }
    /// Returns the piece on that square as a situation's detail, without its colour or form.
    [[nodiscard]] int piece_detail(Square square) const {
        return Piece(white, rules_.types[position_.at(square).type()].kind).index();
    }

    /// Returns the pieces that do not give check now, but would if that square were empty.
    [[nodiscard]] SquareSet uncovered_by(Square square, Colour side) const {
        const SquareSet before = referee_.checkers(position_, side);
        const Experiment experiment(position_);
        position_.remove(square);
        return referee_.checkers(position_, side) - before;
    }

    /// Returns the pieces that would attack the castling king if it stood on that square.
    [[nodiscard]] SquareSet attackers_of(Square square, const Move& castling) const {
        const Experiment experiment(position_);
        position_.remove(castling.from);
        position_.put(square, castling.piece);
        return referee_.checkers(position_, side_);
    }

    /// Returns the pseudo-legal moves that are not legal. Both lists are mostly in the same order.
    [[nodiscard]] MoveList refused(const MoveList& legal) const {
        MoveList moves;
        referee_.pseudo_legal_moves(position_, moves, Listing::by_policy);
        auto next = legal.begin();
        std::erase_if(moves, [&](const Move& move) {
            const auto is_it = [&](const Move& other) {
                return std::tie(move.from, move.to, move.arrives, move.kind, move.partner) ==
                       std::tie(other.from, other.to, other.arrives, other.kind, other.partner);
            };
            const auto later = std::find_if(next, legal.end(), is_it);
            if (later != legal.end()) next = later;
            return later != legal.end() || std::any_of(legal.begin(), next, is_it);
        });
        return moves;
    }

    [[nodiscard]] bool is_leap(Square from, Square to) const {
        return position_.gates().contains(from) &&
               std::ranges::any_of(rules_.mechanisms, [&](const auto& mechanism) {
                   return mechanism->adds_plain_move(position_, from, to);
               });
    }

    void begin(const Move& move) {
        move_ = move;
        is_royal_ = move.kind != MoveKind::drop && rules_.royals[side_].contains(move.piece);
        sort_ = move.kind == MoveKind::castling     ? Sort::castling
                : move.kind == MoveKind::en_passant ? Sort::en_passant
                : move.kind == MoveKind::drop       ? Sort::drop
                : move.kind == MoveKind::pass       ? Sort::pass
                : move.placed.is_piece()            ? Sort::placement
                : move.promotes                     ? Sort::promotion
                : move.opens_en_passant             ? Sort::double_step
                : is_leap(move.from, move.to)       ? Sort::leap
                : !is_royal_                        ? Sort::ordinary
                : move.captures()                   ? Sort::royal_capture
                                                    : Sort::royal_step;
    }

    void note(Situation::Circumstance circumstance, int detail = 0) {
        const bool names_piece =
            sort_ == Sort::royal_step || sort_ == Sort::royal_capture || sort_ == Sort::leap;
        note_as(sort_, names_piece, circumstance, detail);
        // Pawns have drop rules of their own. A pawn is a piece whose moves reset the clock.
        const bool is_pawn_drop = sort_ == Sort::drop && rules_.of(move_.piece).resets_clock;
        if (is_pawn_drop) note_as(Sort::drop_of_piece, true, circumstance, detail);
        const bool is_by_piece = circumstance == along_pin || circumstance == off_pin ||
                                 circumstance == taking_checker || circumstance == blocking_check;
        if (sort_ == Sort::ordinary && is_by_piece) note_as(Sort::of_piece, true, circumstance, 0);
    }

    void note_as(Sort sort, bool names_piece, Situation::Circumstance circumstance, int detail) {
        found_.push_back({move_,
                          {sort, names_piece ? rules_.types[move_.piece.type()].kind : PieceType{},
                           circumstance, static_cast<std::uint16_t>(detail)}});
    }

    void note_if(bool holds, Situation::Circumstance circumstance, int detail = 0) {
        if (holds) note(circumstance, detail);
    }

    [[nodiscard]] int castling_files() const {
        return board_.file_of(move_.from) * max_board_side + board_.file_of(move_.partner);
    }

    [[nodiscard]] bool is_pinned() const {
        return move_.from != no_square && pinned_.contains(move_.from);
    }

    [[nodiscard]] bool takes_any_of(const SquareSet& squares) const {
        return (move_.taken.is_piece() && squares.contains(move_.to)) ||
               std::ranges::any_of(move_.victims(),
                                   [&](Square one) { return squares.contains(one); });
    }

    void look_at_legal(const Move& move) {
        begin(move);
        if (sort_ >= Sort::castling) look_at_special();
        note_if(is_pinned(), along_pin);
        if (checkers_.size() > 1) {
            note(in_double_check);
        } else if (!checkers_.empty()) {
            note(takes_any_of(checkers_) ? taking_checker : is_royal_ ? in_check : blocking_check);
        }
        if (!is_royal_ || sort_ == Sort::pass) return;
        for (const Square royal : royals(opponent(side_))) {
            const Offset apart = board_.offset(royal, move.to);
            note_if(std::max(std::abs(apart.files), std::abs(apart.ranks)) == 1,
                    beside_enemy_royal);
        }
    }

    void look_at_special() {
        note(any);
        note(as_colour, side_);
        const int file = board_.file_of(move_.to);
        if (sort_ == Sort::castling) look_at_castling();
        if (sort_ == Sort::en_passant) look_at_en_passant();
        if (sort_ == Sort::en_passant || (sort_ == Sort::promotion && move_.captures())) {
            const int files = board_.offset(move_.from, move_.to).files;
            note_if(files != 0, files < 0 ? leftward : rightward);
        }
        if (sort_ >= Sort::en_passant && sort_ <= Sort::promotion)
            note_if(file == 0 || file == board_.files - 1, to_file, file);
        note_if(sort_ != Sort::en_passant && move_.captures(), capturing);
        const Colour enemy = opponent(side_);
        referee_.after(position_, move_, [&] {
            const SquareSet checkers = referee_.checkers(position_, enemy);
            if (checkers.empty()) return;
            note(giving_check);
            note_if(!move_.arrives_on(checkers.first()) || checkers.size() > 1, discovering_check);
            if (sort_ == Sort::drop && rules_.of(move_.piece).resets_clock) look_at_evasions();
        });
    }

    /// Is called after a drop that gives check. A generator must find the evasions to rule out
    /// mate.
    void look_at_evasions() {
        MoveList evasions;
        referee_.legal_moves(position_, evasions);
        const Colour enemy = position_.side();
        std::bitset<Situation::pinned_takes + 1> kinds;
        for (const Move& evasion : evasions) {
            if (!rules_.royals[enemy].contains(evasion.piece)) {
                const bool is_pinned_taker =
                    evasion.from != no_square && !uncovered_by(evasion.from, enemy).empty();
                kinds.set(is_pinned_taker ? Situation::pinned_takes : Situation::other_takes);
            } else if (evasion.to == move_.to) {
                kinds.set(Situation::royal_takes);
            } else {
                const bool is_sheltered = referee_.after(
                    position_, evasion, [&] { return !uncovered_by(move_.to, enemy).empty(); });
                kinds.set(is_sheltered ? Situation::royal_flees_behind_it : Situation::royal_flees);
            }
        }
        note_if(kinds.none(), giving_mate);
        if (kinds.count() == 1 && rules_.uses("no_drop_mate"))
            note(answered_only_by, std::countr_zero(kinds.to_ulong()));
    }

    void look_at_castling() {
        note(move_.partner < move_.from ? leftward : rightward);
        note_if(position_.chess960(), from_files, castling_files());
        note_if(referee_.geometry().attacked(position_, move_.partner), partner_attacked);
        note_if(referee_.geometry().attacked(position_, move_.from), out_of_harmless_attack);
        for (const Square square : Castling::crossed_squares(move_)) {
            if (!is_on_kings_way(square) && !attackers_of(square, move_).empty())
                return note(partner_crossing_attack);
        }
    }

    [[nodiscard]] bool is_on_kings_way(Square square) const {
        return square >= std::min(move_.from, move_.to) && square <= std::max(move_.from, move_.to);
    }

    void look_at_en_passant() {
        note_if(!uncovered_by(move_.victims().back(), side_).empty(), replacing_shield);
        note_if(std::ranges::any_of(legal_,
                                    [&](const Move& other) {
                                        return other.kind == MoveKind::en_passant &&
                                               other.from != move_.from;
                                    }),
                beside_another_taker);
        const Square origin =
            board_.step(move_.to, board_.offset(move_.victims().back(), move_.to));
        note_if(origin != no_square && !position_.at(origin).is_none(), with_origin_filled);
        const int rank = board_.rank_of(move_.from);
        for (const Square royal : royals(side_)) {
            for (const Square enemy : position_.squares(opponent(side_))) {
                const bool is_between = (royal < move_.from) == (move_.from < enemy);
                if (board_.rank_of(royal) == rank && board_.rank_of(enemy) == rank && is_between &&
                    referee_.geometry().could_attack(position_.at(enemy), enemy, royal))
                    return note(on_a_shielded_rank);
            }
        }
    }

    [[nodiscard]] Situation::Line line_between(Square first, Square second) const {
        const Offset apart = board_.offset(first, second);
        return apart.files == 0                                 ? Situation::file
               : apart.ranks == 0                               ? Situation::rank
               : std::abs(apart.files) == std::abs(apart.ranks) ? Situation::diagonal
                                                                : Situation::other_line;
    }

    void look_at_refused(const Move& move) {
        begin(move);
        const int own_royals = royals(side_).size();
        const int enemy_royals = royals(opponent(side_)).size();
        SquareSet attackers;
        bool is_by_pinned_pieces = true;
        const bool is_explained = referee_.after(position_, move, [&] {
            if (royals(side_).size() < own_royals && !move.promotes) {
                note(royals(opponent(side_)).size() < enemy_royals ? destroying_both_royals
                                                                   : destroying_royal);
                return true;
            }
            attackers = referee_.checkers(position_, side_);
            for (const Square attacker : is_royal_ ? attackers : SquareSet{})
                is_by_pinned_pieces &= !uncovered_by(attacker, opponent(side_)).empty();
            return attackers.empty() && sort_ == Sort::drop && look_at_drop_mate();
        });
        if (is_explained || (sort_ == Sort::castling && look_at_unsafe_castling(attackers))) return;
        if (attackers.empty()) return note(against_a_rule);
        const SquareSet fresh = attackers - checkers_;
        if (is_royal_ && sort_ != Sort::pass) {
            note(into_attack);
            if (fresh.empty()) note(along_the_check);
            if (attackers.size() == 1 && sort_ == Sort::royal_step)
                note(into_attack_by, piece_detail(attackers.first()));
            return note_if(is_by_pinned_pieces, into_attack_by_pinned_piece);
        }
        if (fresh != attackers) {
            note(ignoring_check);
            return note_if(attackers.size() < checkers_.size(), answering_half_a_double_check);
        }
        const Situation::Line line = line_between(fresh.first(), royals(side_).first());
        if (is_pinned()) {
            note(off_pin);
            note(off_pin_along, line);
            return note_if(!checkers_.empty(), off_pin_in_check);
        }
        const bool empties_more =
            move.victim_count != 0 || (move.captures() && rules_.uses("explosion"));
        note(empties_more ? uncovering_along : making_a_screen, empties_more ? line : 0);
    }

    /// Is called after an illegal drop. Returns whether the drop mates.
    bool look_at_drop_mate() {
        MoveList evasions;
        if (!referee_.in_check(position_, position_.side())) return false;
        referee_.legal_moves(position_, evasions);
        if (!evasions.empty()) return false;
        note(mating);
        note_if(
            std::ranges::any_of(refused(evasions),
                                [&](const Move& evasion) {
                                    return evasion.to == move_.to &&
                                           !rules_.royals[position_.side()].contains(evasion.piece);
                                }),
            mating_a_pinned_defender);
        return true;
    }

    /// Returns whether a check forbids the castling. `attackers` attack the king after the move.
    bool look_at_unsafe_castling(const SquareSet& attackers) {
        SquareSet on_the_way;
        for (const Square square :
             Castling::crossed_squares(move_) | SquareSet::of(move_.partner)) {
            if (is_on_kings_way(square) && square != move_.to)
                on_the_way |= attackers_of(square, move_);
        }
        if (!checkers_.empty()) {
            note_if(attackers.empty() && (on_the_way - checkers_).empty(), out_of_check);
        } else if (!attackers.empty()) {
            if (on_the_way.empty())
                note(attackers_of(move_.to, move_).empty() ? uncovered_by_partner : into_attack);
        } else if (!on_the_way.empty()) {
            note(through_check);
            note_if(board_.rank_of(on_the_way.first()) == board_.rank_of(move_.from),
                    through_check_along_rank);
            note_if(on_the_way.size() == 1, through_check_by, piece_detail(on_the_way.first()));
            note_if(position_.chess960(), through_check_from_files, castling_files());
        }
        return !(checkers_ | attackers | on_the_way).empty();
    }

    /// Notes the castlings that are prevented only by one piece in the way.
    void look_at_blocked_castlings() {
        const Castling& castling = *rules_.mechanism<Castling>();
        const SquareSet castlers = position_.castlers() & position_.squares(side_);
        const SquareSet kings = castlers & position_.squares(side_, castling.kings(side_));
        MoveList routes;
        for (const Square king : kings) {
            for (const Square partner : castlers - kings)
                castling.add_routes(rules_, position_.at(king), king, partner, routes);
        }
        for (const Move& route : routes) {
            const SquareSet obstacles = Castling::crossed_squares(route) - position_.vacant();
            const Square square = obstacles.first();
            if (obstacles.size() != 1 || !position_.at(square).is_piece() ||
                !is_legal_without(route, square))
                continue;
            begin(route);
            const int place = square == route.to             ? Situation::on_kings_goal
                              : square == route.partner_to() ? Situation::on_partners_goal
                              : is_on_kings_way(square)      ? Situation::on_kings_way
                                                             : Situation::on_partners_way;
            note(past_piece,
                 place + (position_.at(square).colour() == side_ ? 0 : Situation::enemy));
            note_if(position_.chess960(), past_piece_from_files, castling_files());
        }
    }

    [[nodiscard]] bool is_legal_without(const Move& move, Square square) const {
        if ((royals(white) | royals(black)).contains(square)) return false;
        const Experiment experiment(position_);
        position_.remove(square);
        MoveList moves{move};
        referee_.filter(position_, moves);
        return !moves.empty();
    }

    /// Notes the opening leaps that are illegal because they capture, or escape from a check.
    void look_at_barred_leaps() {
        for (const Square from : position_.gates() & position_.squares(side_)) {
            const Piece piece = position_.at(from);
            const bool is_held = rules_.royals[side_].contains(piece) && !checkers_.empty();
            const SquareSet targets =
                is_held ? position_.vacant()
                        : position_.squares(opponent(side_)) - royals(opponent(side_));
            for (const Square to : targets) {
                MoveList moves{{from, to, piece, rules_.after_move(piece), position_.at(to)}};
                {
                    const Experiment experiment(position_);
                    position_.remove(to);
                    if (!is_leap(from, to)) continue;
                }
                referee_.filter(position_, moves);
                if (moves.empty() || std::ranges::count(legal_, moves.front()) != 0) continue;
                move_ = moves.front();
                sort_ = Sort::leap;
                note(is_held ? out_of_check : taking);
            }
        }
    }

    const Referee& referee_;
    Position& position_;
    const Rules& rules_;
    const Board& board_;
    const Colour side_;
    const SquareSet checkers_;
    SquareSet pinned_;
    MoveList legal_;
    std::vector<MoveInSituation> found_;
    // These describe the move that is being looked at.
    Move move_;
    Sort sort_ = Sort::ordinary;
    bool is_royal_ = false;
};

}  // namespace

std::vector<MoveInSituation> survey(const Generator& generator, Position& position) {
    return Survey(generator, position).take();
}

Situations situations_in(const Generator& generator, Position& position) {
    Situations situations;
    for (const MoveInSituation& entry : survey(generator, position))
        situations.insert(entry.situation);
    return situations;
}

}  // namespace legwork
