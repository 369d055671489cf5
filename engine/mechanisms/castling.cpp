#include "engine/mechanisms/castling.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A file's letter, or a negative number that counts from the last. Negative if off the board.
int file_named(const Board& board, const Setting& where, const char* key, const std::string& word) {
    const std::string text = lower_case(word);
    if (text == "none") return -1;
    const std::optional<int> from_right = parse_int(text);
    if (from_right && *from_right < 0) return board.files + *from_right;
    if (text.size() != 1 || !is_lower(text[0]))
        where.refuse(in_quotes(key) + " must be a file, such as g, or -2 for the last but one");
    return text[0] - 'a' < board.files ? text[0] - 'a' : -1;
}

std::vector<int> read_files(const Board& board, const Setting& parent, const char* key,
                            Colour colour, int otherwise) {
    const Setting* setting = for_side(parent.find(key), colour);
    if (setting == nullptr) return {otherwise < board.files ? otherwise : -1};
    std::vector<int> files;
    for (const std::string& word : setting->as_words())
        files.push_back(file_named(board, *setting, key, word));
    return files;
}

int read_file(const Board& board, const Setting& parent, const char* key, Colour colour,
              int otherwise) {
    const std::vector<int> files = read_files(board, parent, key, colour, otherwise);
    if (files.size() != 1) parent.at(key).refuse(in_quotes(key) + " must be one file");
    return files.front();
}

SquareSet squares_between(Square first, Square second) {
    SquareSet squares;
    for (Square square = std::min(first, second); square <= std::max(first, second); ++square) {
        squares.insert(square);
    }
    return squares;
}

template <class Visit>
void for_each_crossed(const Move& castling, const Visit& visit) {
    const auto [low, high] =
        std::minmax({castling.from, castling.to, castling.partner, castling.partner_to()});
    for (Square square = low; square <= high; ++square) {
        if (square != castling.from && square != castling.partner) visit(square);
    }
}

bool is_blocked(const Position& position, const Move& castling) {
    bool found = false;
    for_each_crossed(castling, [&](Square square) { found |= !position.at(square).is_none(); });
    return found;
}

Wing wing_of(const Move& castling) {
    return castling.partner > castling.from ? kingside : queenside;
}

/// Where pieces have gates, a file letter says nothing about castling outside Chess960.
bool start_grants_rights(const Rules& rules, Colour colour) {
    const std::vector<std::string> fields = words(rules.start_fen);
    const bool files_are_gates =
        !rules.chess960 && std::ranges::any_of(rules.slots, [](const Slot& slot) {
            return slot.kind == Slot::Kind::mark && slot.cell == gate_mark;
        });
    const auto grants = [&](char letter) {
        return (colour == white ? is_upper(letter) : is_lower(letter)) &&
               (!files_are_gates ||
                std::string_view("KQkq").find(letter) != std::string_view::npos);
    };
    return fields.size() > 2 && std::ranges::any_of(fields[2], grants);
}

/// Counted from the side's own edge: the first on which a king starts beside a partner, or else the
/// first on which one starts.
int start_rank(const Rules& rules, Colour colour, TypeSet kings, TypeSet partners) {
    const Board& board = rules.board;
    const auto holds = [&](int rank, TypeSet types) {
        const auto row = rules.start_array.begin() + board.at(0, board.relative_rank(colour, rank));
        return std::any_of(row, row + board.files, [&](Piece piece) {
            return piece.belongs_to(colour) && types.contains(piece);
        });
    };
    for (const TypeSet beside : {partners, kings}) {
        for (int rank = 0; rank < board.ranks; ++rank) {
            if (holds(rank, kings) && holds(rank, beside)) return rank;
        }
    }
    return 0;
}

/// Counted from the side's own edge: the first, unless the file letters of a FEN are needed for
/// gates on another.
int rank_without_rights(const Rules& rules, Colour colour) {
    for (const auto& mechanism : rules.mechanisms) {
        if (const std::optional<int> rank = mechanism->gate_rank(colour))
            return rules.board.relative_rank(colour, *rank);
    }
    return 0;
}

void find_idle_castling_keys(const Rules& rules, const Setting& /*setting*/,
                             const NoteUnless& note_unless) {
    const auto* castling = rules.mechanism<Castling>();
    if (castling == nullptr) return note_unless(false, {}, "it names no 'king'");
    const bool by_legs = std::ranges::all_of(colours, [&](Colour colour) {
        const TypeSet kings = castling->kings(colour);
        return !kings.empty() && !rules.of({colour, *kings}).castling.empty();
    });
    for (const char* key : {"king", "partners", "kingside", "queenside"})
        note_unless(!by_legs, {key}, "the castling in a piece's description takes its place");
}

}  // namespace

Castling::Castling(Setup& setup) : Mechanism(setup, Effects::none()), setting_(setup.setting) {
    const Rules& rules = setup.rules;
    const Setting& setting = setup.setting;
    setting.expect_keys({"king", "partners", "kingside", "queenside", "rank", "safety", "king_file",
                         "kingside_partner", "queenside_partner", "after_drop", "opposite",
                         "wins"});
    after_drop_ = setting.flag("after_drop");
    safety_ = static_cast<Safety>(setting.choice("safety", {"before", "after", "all_ways"}));
    own_effects().changes_replies = safety_ == Safety::all_ways;
    if (safety_ != Safety::all_ways) skip(hook::needs_listing);
    opposite_ = setting.flag("opposite");
    if (!opposite_) skip(hook::decisive_squares);
    if (const Setting* wins = setting.find("wins")) {
        for (const char letter : wins->as_text()) {
            const std::size_t index = std::string_view("KQkq").find(letter);
            if (index == std::string_view::npos) wins->refuse("'wins' takes letters of KQkq");
            wins_.at(index / 2).at(index % 2) = true;
        }
        own_effects().changes_replies = true;
    } else {
        skip(hook::ends_game);
    }
    for (const Colour colour : colours) read_side(rules, setting, colour);
    setup.declare({.name = "castlers", .kind = Slot::Kind::mark, .cell = castling_mark});
    if (!kings_[white].empty() || !kings_[black].empty()) return;
    if (setting.find("partners") != nullptr) (void)setting.at("king");
    setup.leave_out();
}

void Castling::read_side(const Rules& rules, const Setting& setting, Colour colour) {
    const Board& board = rules.board;
    for (const PieceType type : rules.all_types()) {
        if (!rules.of({colour, type}).castling.empty()) kings_[colour].insert(type);
    }
    king_files_[colour] = {read_files(board, setting, "kingside", colour, board.files - 2),
                           read_files(board, setting, "queenside", colour, 2)};
    by_legs_[colour] = !kings_[colour].empty();
    if (by_legs_[colour]) {
        partners_[colour] = rules.all_types() - kings_[colour];
    } else {
        kings_[colour] = read_types(rules, setting, "king")[colour];
        partners_[colour] = read_types(rules, setting, "partners")[colour];
        if (!kings_[colour].empty()) (void)setting.at("partners");
    }
}

void Castling::find_home(const Rules& rules, const Setting& setting, Colour colour) {
    const Board& board = rules.board;
    const int rank = start_grants_rights(rules, colour)
                         ? start_rank(rules, colour, kings_[colour], partners_[colour])
                         : rank_without_rights(rules, colour);
    rank_[colour] =
        board.relative_rank(colour, setting.number("rank", 1, board.ranks, rank + 1) - 1);
    const Square left_end = board.at(0, rank_[colour]);
    const Square right_end = board.at(board.files - 1, rank_[colour]);
    Home& home = home_[colour];
    const int king_file =
        read_file(board, setting, "king_file", colour, after_drop_ ? board.files / 2 : -1);
    const int right_file = read_file(board, setting, "kingside_partner", colour, board.files - 1);
    const Square rightmost = right_file < 0 ? right_end : left_end + right_file;
    const Square leftmost =
        left_end + std::max(read_file(board, setting, "queenside_partner", colour, 0), 0);
    if (after_drop_) {
        if (king_file < 0) setting.refuse("'king_file' is off the board");
        home = {SquareSet::of(left_end + king_file), {rightmost, leftmost}};
        return;
    }
    if (!start_grants_rights(rules, colour)) return;
    const auto starts_on = [&](Square square, TypeSet types) {
        return rules.start_array[square].belongs_to(colour) &&
               types.contains(rules.start_array[square]);
    };
    for (const Square square : squares_between(left_end, right_end)) {
        if (starts_on(square, kings_[colour])) home.kings.insert(square);
    }
    if (home.kings.empty()) return;
    if (king_file >= 0 && home.kings.contains(left_end + king_file)) {
        home.kings = SquareSet::of(left_end + king_file);
    }
    const Square king = home.kings.first();
    for (const Square square : squares_between(leftmost, rightmost)) {
        if (!starts_on(square, partners_[colour])) continue;
        MoveList routes;
        add_routes(rules, rules.start_array[king], king, square, routes);
        if (routes.empty()) continue;
        Square& partner = home.partners[square > king ? kingside : queenside];
        if (square > king || partner == no_square) partner = square;
    }
}

void Castling::add_routes(const Rules& rules, Piece king, Square from, Square partner,
                          MoveList& moves) const {
    const Board& board = rules.board;
    const bool rightward = partner > from;
    const std::size_t first = moves.size();
    const auto add = [&](int file) {
        if (!board.contains(file, 0) || !board.contains(rightward ? file - 1 : file + 1, 0)) return;
        const Move move{.from = from,
                        .to = board.at(file, board.rank_of(from)),
                        .piece = king,
                        .arrives = rules.after_move(king),
                        .kind = MoveKind::castling,
                        .partner = partner};
        const auto earlier = moves.begin() + static_cast<std::ptrdiff_t>(first);
        if (std::find(earlier, moves.end(), move) == moves.end()) moves.push_back(move);
    };
    if (!by_legs_[king.colour()]) {
        for (const int file : king_files_[king.colour()][rightward ? kingside : queenside])
            add(file);
        return;
    }
    const int inset = rightward ? board.files - 1 - board.file_of(partner) : board.file_of(partner);
    for (const CastlingStep& step : rules.of(king).castling) {
        if ((step.files > 0) == rightward && step.partner_inset == inset) {
            add(board.file_of(from) + step.files);
        }
    }
}

SquareSet Castling::crossed_squares(const Move& castling) {
    SquareSet squares;
    for_each_crossed(castling, [&](Square square) { squares.insert(square); });
    return squares;
}

void Castling::describe(const Rules& rules, KernelRules& kernel) const {
    kernel.castling_kings = kings_;
    kernel.castling_partners = partners_;
    kernel.castling_rank = rank_;
    for (const Colour colour : colours) {
        const Square left_end = rules.board.at(0, rank_[colour]);
        const SquareSet rank = squares_between(left_end, left_end + rules.board.files - 1);
        for (const PieceType type : kings_[colour]) {
            MoveList moves;
            for (const Square from : rank) {
                for (const Square partner : rank - SquareSet::of(from))
                    add_routes(rules, {colour, type}, from, partner, moves);
            }
            for (const Move& move : moves) {
                kernel.pieces[move.piece.index()].castlings.push_back(
                    {move, crossed_squares(move), squares_between(move.from, move.to)});
            }
        }
    }
}

void Castling::validate(const Position& position) const {
    for (const Square square : position.castlers()) {
        const Piece piece = position.at(square);
        const Colour colour = piece.colour();
        if (position.board().rank_of(square) == rank_[colour] &&
            position.board().level_of(square) == 0 &&
            (kings_[colour] | partners_[colour]).contains(piece))
            continue;
        throw InputError("the piece on " + position.board().name(square) +
                         " cannot castle, but the FEN gives it the right");
    }
}

Square Castling::partner_with_right(const Position& position, Colour colour, Wing wing) const {
    const SquareSet marked = position.castlers() & position.squares(colour);
    const Square king = (marked & position.squares(colour, kings_[colour])).first();
    Square found = no_square;
    for (const Square square : marked) {
        if (king == no_square || kings_[colour].contains(position.at(square))) continue;
        if (wing == queenside && square < king) return square;
        if (wing == kingside && square > king) found = square;
    }
    return found;
}

bool Castling::ends_game(const Context& context) const {
    // Castling uses up the rights, so winning by it and losing them look alike.
    for (const Colour colour : colours) {
        const auto keeps = [&](Wing wing) {
            return wins_[colour][wing] &&
                   partner_with_right(context.position, colour, wing) != no_square;
        };
        const bool at_stake = wins_[colour][kingside] || wins_[colour][queenside];
        if (at_stake && !keeps(kingside) && !keeps(queenside)) return true;
    }
    return false;
}

void Castling::add_moves(const Context& context, MoveList& moves) const {
    const Position& position = context.position;
    const SquareSet marked = position.castlers() & position.squares(context.side);
    const std::size_t first = moves.size();
    for (const Square king : marked) {
        if (!kings_[context.side].contains(position.at(king))) continue;
        for (const Square partner : marked) {
            if (!partners_[context.side].contains(position.at(partner)) || partner == king)
                continue;
            add_routes(position.rules(), position.at(king), king, partner, moves);
        }
    }
    const auto blocked = [&](const Move& move) { return is_blocked(position, move); };
    moves.erase(
        std::remove_if(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end(), blocked),
        moves.end());
}

Square Castling::attacked_square(const Context& context, const Move& move) const {
    Position& position = context.position;
    const RoyalSafety* safety = context.referee.royal_safety();
    if (safety == nullptr || !safety->guarded(position, context.side).contains(move.from)) {
        return no_square;
    }
    // A king that can be blown up or lost is judged as it walks; its last square with the move.
    // So is one whose attackers depend on other pieces.
    const bool walks =
        position.rules().of(move.piece).royalty != Royalty::always || context.referee.is_reshaped();
    const auto first_attacked = [&] {
        for (const Square square : squares_between(move.from, move.to)) {
            if (walks && square == move.to && square != move.from) continue;
            const Experiment experiment(position);
            if (walks) position.remove(move.from);
            const auto threatened = [&] {
                position.put(square, move.piece);
                return safety->threatened(context.referee.geometry(), position, square);
            };
            // A wall that the move places already shelters the way.
            const Move wall{.from = move.from,
                            .to = move.from,
                            .placed = move.placed,
                            .kind = MoveKind::pass,
                            .placed_on = move.placed_on};
            if (move.placed.is_wall() ? context.referee.after(position, wall, threatened)
                                      : threatened()) {
                return square;
            }
        }
        return no_square;
    };
    return safety_ == Safety::after ? context.referee.after(position, move, first_attacked)
                                    : first_attacked();
}

bool Castling::fails_another_way(const Context& context, const Move& move) const {
    if (safety_ != Safety::all_ways) return false;
    MoveList ways;
    add_routes(context.position.rules(), move.piece, move.from, move.partner, ways);
    return std::ranges::any_of(ways, [&](const Move& way) {
        return is_blocked(context.position, way) || attacked_square(context, way) != no_square;
    });
}

bool Castling::needs_listing(const Context& context) const {
    MoveList castlings;
    add_moves(context, castlings);
    return !castlings.empty();
}

void Castling::filter_moves(const Context& context, MoveList& moves) const {
    if (!context.position.castlers().intersects(context.position.squares(context.side))) return;
    std::erase_if(moves, [&](const Move& move) {
        return move.kind == MoveKind::castling &&
               (attacked_square(context, move) != no_square || fails_another_way(context, move));
    });
}

std::string Castling::objection(const Context& context, const Move& move) const {
    const Square square = attacked_square(context, move);
    if (square == no_square) return "castles while another way to that partner is closed";
    if (square == move.from) return "castles out of check";
    return (square == move.to ? "castles into check on " : "castles through check on ") +
           context.position.board().name(square);
}

void Castling::after_move(const Context& context, const Move& move) const {
    Position& position = context.position;
    if (move.kind == MoveKind::drop && after_drop_)
        grant_after_drop(position, context.side, move.to);
    Marks lost = 0;
    for (const Position::Change& change : position.latest_changes()) lost |= change.marks;
    if ((lost & castling_mark) == 0) return;
    if (opposite_ && move.kind == MoveKind::castling) {
        const Square barred = partner_with_right(position, opponent(context.side), wing_of(move));
        if (barred != no_square) position.unmark(barred, castling_mark);
    }
    if (keeps_lone_marks_) return;
    for (const Colour colour : colours) drop_lone_marks(position, colour);
}

void Castling::link(const Rules& rules) {
    for (const Colour colour : colours) find_home(rules, setting_, colour);
    keeps_lone_marks_ = std::ranges::any_of(rules.mechanisms, &Mechanism::renews_castling);
}

void Castling::renew_right(Position& position, Square square) const {
    const Piece piece = position.at(square);
    const Colour colour = piece.colour();
    const Home& home = home_[colour];
    if ((kings_[colour].contains(piece) && home.kings.contains(square)) ||
        (partners_[colour].contains(piece) && std::ranges::count(home.partners, square) != 0))
        position.mark(square, castling_mark);
}

void Castling::grant_after_drop(Position& position, Colour colour, Square dropped_on) const {
    const auto holds = [&](Square square, TypeSet types) {
        return position.at(square).belongs_to(colour) && types.contains(position.at(square));
    };
    const Square king = home_[colour].kings.first();
    for (const Square partner : home_[colour].partners) {
        if (dropped_on != king && dropped_on != partner) continue;
        if (!holds(king, kings_[colour]) || !holds(partner, partners_[colour])) continue;
        for (const Square square : {king, partner}) position.mark(square, castling_mark);
    }
}

void Castling::drop_lone_marks(Position& position, Colour colour) const {
    const SquareSet marked = position.castlers() & position.squares(colour);
    bool has_king = false;
    bool has_partner = false;
    for (const Square square : marked) {
        (kings_[colour].contains(position.at(square)) ? has_king : has_partner) = true;
    }
    if (has_king && has_partner) return;
    for (const Square square : marked) position.unmark(square, castling_mark);
}

MechanismKind castling_kind() {
    return kind_of<Castling>({.key = "castling",
                              .trigger = MechanismKind::Trigger::key_or_legs,
                              .boards = Boards::square_grid,
                              .find_idle_keys = find_idle_castling_keys});
}

}  // namespace legwork
