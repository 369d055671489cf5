#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/referee/reference_geometry.hpp"

namespace legwork {
namespace {

bool letters_are_gates(const Position& position, Colour colour) {
    return std::ranges::any_of(position.rules().mechanisms, [&](const auto& mechanism) {
        return mechanism->lists_gates(position, colour);
    });
}

/// Finds the king and its partners on one side's castling rank.
class RightsRank {
public:
    RightsRank(const Position& position, Colour colour)
        : position_(position), colour_(colour), castling_(position.rules().mechanism<Castling>()) {
        const Board& board = position.board();
        const int rank =
            castling_ != nullptr ? castling_->rank(colour) : gate_rank(position.rules(), colour);
        left_end_ = board.at(0, rank);
        if (castling_ == nullptr) return;
        for (const Square square : position.squares(colour, castling_->kings(colour))) {
            if (board.rank_of(square) != rank || board.level_of(square) != 0) continue;
            if (king_ == no_square || is_home(square)) king_ = square;
        }
    }

    [[nodiscard]] Square king() const { return king_; }
    [[nodiscard]] Square on_file(int file) const { return left_end_ + file; }

    [[nodiscard]] bool can_partner(Square square) const {
        const Piece piece = position_.at(square);
        if (king_ == no_square || square == king_ ||
            !castling_->partners(colour_).contains(piece, colour_))
            return false;
        MoveList routes;
        castling_->add_routes(position_.rules(), position_.at(king_), king_, square, routes);
        return !routes.empty();
    }

    /// Returns the partner that K or Q means: the one at home or, in Chess960, the outermost.
    [[nodiscard]] Square default_partner(Wing wing) const {
        if (king_ == no_square) return no_square;
        const Castling::Home& home = castling_->home(colour_);
        if (!position_.chess960() && !home.kings.empty()) {
            const Square partner = home.partners[wing];
            const bool holds = is_home(king_) && partner != no_square && can_partner(partner);
            return holds ? partner : no_square;
        }
        const int inward = wing == kingside ? -1 : 1;
        for (Square square = on_file(wing == kingside ? position_.board().files - 1 : 0);
             square != king_; square += inward) {
            if (can_partner(square)) return square;
        }
        return no_square;
    }

private:
    [[nodiscard]] bool is_home(Square king) const {
        return castling_->home(colour_).kings.contains(king);
    }

    const Position& position_;
    Colour colour_;
    const Castling* castling_;
    Square left_end_;
    Square king_ = no_square;
};

/// Marks the pieces for one letter of the field. Returns false if they are not where it needs them.
bool read_right(Position& position, char letter) {
    const Colour colour = is_upper(letter) ? white : black;
    const char lower = lower_case({&letter, 1})[0];
    const RightsRank rank(position, colour);
    const bool gates = letters_are_gates(position, colour);
    const bool by_wing = lower == 'k' || lower == 'q';
    if (!by_wing && !position.board().contains(lower - 'a', 0)) {
        throw InputError("bad castling field in the FEN: " + in_quotes({&letter, 1}) +
                         " is neither one of KQkq nor a file of the board");
    }
    const Square square = by_wing ? rank.default_partner(lower == 'k' ? kingside : queenside)
                                  : rank.on_file(lower - 'a');
    if (square == no_square || !position.at(square).belongs_to(colour)) return false;
    if (gates && !by_wing) {
        position.mark(square, gate_mark);
        return true;
    }
    if (!rank.can_partner(square)) return false;
    const Marks marks = gates ? castling_mark | gate_mark : castling_mark;
    position.mark(square, marks);
    position.mark(rank.king(), marks);
    return true;
}

/// A king and a partner that both have their gates have not moved, and so may castle.
void derive_castling_from_gates(Position& position, Colour colour) {
    const RightsRank rank(position, colour);
    if (!position.chess960() || rank.king() == no_square ||
        !position.gates().contains(rank.king()) || position.castlers().contains(rank.king())) {
        return;
    }
    for (const Square gate : SquareSet(position.gates())) {
        if (gate != rank.on_file(position.board().file_of(gate)) || !rank.can_partner(gate))
            continue;
        position.mark(gate, castling_mark);
        position.mark(rank.king(), castling_mark);
    }
}

bool is_one_move_away(Position position, Square origin, Square now) {
    if (!position.at(origin).is_none()) return false;
    position.put(origin, position.at(now));
    position.remove(now);
    return ReferenceGeometry().quiet_destinations(position, origin).contains(now);
}

/// Returns the pieces that a right needs in Chess960 and that are not on their orthodox start
/// squares, each with that square. Returns nothing if no Chess960 start explains the right.
std::optional<std::map<Square, Square>> displaced_castlers(const Position& shuffled, char letter) {
    const Colour colour = is_upper(letter) ? white : black;
    const char lower = lower_case({&letter, 1})[0];
    if (lower != 'k' && lower != 'q') return std::nullopt;
    const Wing wing = lower == 'k' ? kingside : queenside;
    const RightsRank rank(shuffled, colour);
    const Square partner = rank.default_partner(wing);
    if (partner == no_square) return std::nullopt;
    const Castling::Home& home = shuffled.rules().mechanism<Castling>()->home(colour);
    // A shuffled king starts between its partners, and so never in a corner.
    const int king_file = shuffled.board().file_of(rank.king());
    if (home.partners[wing] == no_square || king_file == 0 ||
        king_file == shuffled.board().files - 1)
        return std::nullopt;
    std::map<Square, Square> displaced;
    if (!home.kings.contains(rank.king())) displaced[rank.king()] = home.kings.first();
    if (partner != home.partners[wing]) displaced[partner] = home.partners[wing];
    return displaced;
}

std::string rights_of(const Position& position, Colour colour, bool always_by_file) {
    const Board& board = position.board();
    const auto file_letter = [&](Square square) {
        return static_cast<char>('a' + board.file_of(square));
    };
    const RightsRank rank(position, colour);
    SquareSet gates = position.gates() & position.squares(colour);
    std::string letters;
    const auto* castling = position.rules().mechanism<Castling>();
    for (const Wing wing : wings) {
        const Square partner =
            castling != nullptr ? castling->partner_with_right(position, colour, wing) : no_square;
        if (partner == no_square) continue;
        gates.erase(partner);
        // On a wide board the letters k and q keep their usual meaning.
        const bool by_file = always_by_file || partner != rank.default_partner(wing);
        if (by_file && file_letter(partner) != 'k' && file_letter(partner) != 'q') {
            letters += file_letter(partner);
        } else {
            letters += wing == kingside ? 'k' : 'q';
            if (rank.king() != no_square) gates.erase(rank.king());
        }
    }
    if (letters_are_gates(position, colour)) {
        for (const Square gate : gates) letters += file_letter(gate);
    }
    return colour == white ? upper_case(letters) : letters;
}

std::string rights_field(const Position& position, bool always_by_file) {
    const std::string letters =
        rights_of(position, white, always_by_file) + rights_of(position, black, always_by_file);
    return letters.empty() ? "-" : letters;
}

}  // namespace

std::string read_rights(Position& position, std::string_view field,
                        std::vector<std::string>& warnings) {
    std::string dropped;
    if (field == "-") return dropped;
    for (const char letter : field) {
        if (read_right(position, letter)) continue;
        dropped += letter;
        warnings.push_back("dropped the castling right " + in_quotes({&letter, 1}) +
                           ": the pieces are not on the squares that it needs" +
                           (position.chess960() ? "" : " (for Chess960, turn on chess960)"));
    }
    for (const Colour colour : colours) derive_castling_from_gates(position, colour);
    return dropped;
}

void refuse_chess960_rights(const Position& position, std::string_view dropped) {
    if (position.chess960() || dropped.empty()) return;
    Position shuffled = position;
    shuffled.set_chess960(true);
    std::map<Square, Square> displaced;
    for (const char letter : dropped) {
        auto pieces = displaced_castlers(shuffled, letter);
        if (!pieces) return;
        displaced.merge(*pieces);
    }
    if (displaced.empty()) return;
    const auto [now, start] = *displaced.begin();
    if (displaced.size() == 1 && is_one_move_away(position, start, now)) return;
    throw InputError("the castling rights " + in_quotes(dropped) + " fit only Chess960: the " +
                     position.rules().of(position.at(now)).name + " is on " +
                     position.board().name(now) + ", not " + position.board().name(start) +
                     ". Turn on chess960 (--chess960, or 'chess960: true' in a case) or, if the "
                     "pieces have moved, take those rights out of the FEN");
}

std::string write_rights(const Position& position) {
    return rights_field(position, position.chess960());
}

std::string write_x_fen_rights(const Position& position) {
    return rights_field(position, false);
}

bool has_inner_castling_partner(const Position& position) {
    return std::ranges::any_of(colours, [&](Colour colour) {
        const RightsRank rank(position, colour);
        SquareSet inner = position.castlers() & position.squares(colour);
        for (const Square named :
             {rank.king(), rank.default_partner(kingside), rank.default_partner(queenside)}) {
            if (named != no_square) inner.erase(named);
        }
        return !inner.empty();
    });
}

std::string without_idle_gates(const Position& position, std::string field) {
    std::erase_if(field, [&](char letter) {
        const char lower = lower_case({&letter, 1})[0];
        return position.rules().uses("gating") && lower != 'k' && lower != 'q' &&
               position.board().contains(lower - 'a', 0) &&
               !letters_are_gates(position, is_upper(letter) ? white : black);
    });
    return field.empty() ? "-" : field;
}

void infer_unmoved_pieces(Position& position) {
    const Rules& rules = position.rules();
    const auto* castling = rules.mechanism<Castling>();
    for (const Colour colour : colours) {
        const bool may_castle = position.castlers().intersects(position.squares(colour));
        for (const Square square : SquareSet(position.squares(colour))) {
            const Piece piece = position.at(square);
            const Piece unmoved = rules.before_moving(piece);
            if (unmoved == piece) continue;
            // A side without any right has moved its king or its partners. The king is assumed.
            bool has_moved = rules.start_array[square] != piece;
            if (castling != nullptr) {
                const Castling::Home& home = castling->home(colour);
                has_moved |= home.kings.contains(square) ||
                             (may_castle && (square == home.partners[kingside] ||
                                             square == home.partners[queenside]));
            }
            if (!has_moved || position.castlers().contains(square)) {
                position.put(square, unmoved, position.marks(square));
            }
        }
    }
}

}  // namespace legwork
