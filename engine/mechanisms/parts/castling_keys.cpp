// Reads the key `castling`, and finds the home squares of the pieces that castle.

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/mechanisms/castling.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// Reads a file: a letter, or a negative number that counts from the last. Returns a negative
/// number for a file that is off the board.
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

/// Whether the start FEN gives the side a right to castle. Where pieces have gates, a file letter
/// is no such right outside Chess960.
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

/// Returns the rank nearest to the side's own edge on which a king starts together with a partner
/// or, if there is none, on which a king starts.
int start_rank(const Board& board, Colour colour, const SquareSet& kings,
               const SquareSet& partners) {
    for (const SquareSet& beside : {partners, kings}) {
        for (int steps = 0; steps < board.ranks; ++steps) {
            const SquareSet rank = SquareSet::of_rank(board, board.relative_rank(colour, steps));
            if (rank.intersects(kings) && rank.intersects(beside))
                return board.relative_rank(colour, steps);
        }
    }
    return board.relative_rank(colour, 0);
}

}  // namespace

Castling::Castling(Setup& setup) : Mechanism(setup, Effects::none()) {
    own_effects().changes_replies = safety_ == Safety::all_ways;
    if (safety_ != Safety::all_ways) skip(hook::needs_listing);
    if (!opposite_) skip(hook::decisive_squares);
    if (const Setting* wins = setting().find("wins")) {
        for (const char letter : wins->as_text()) {
            const std::size_t index = std::string_view("KQkq").find(letter);
            if (index == std::string_view::npos) wins->refuse("'wins' takes letters of KQkq");
            wins_.at(index / 2).at(index % 2) = true;
        }
        own_effects().changes_replies = true;
    } else {
        skip(hook::ends_game);
    }
    for (const Colour colour : colours) read_side(setup.rules, colour);
    setup.declare({.name = "castlers", .kind = Slot::Kind::mark, .cell = castling_mark});
    setup.is_needed = !(kings_[white] | kings_[black]).empty();
    if (!setup.is_needed && setting().find("partners") != nullptr) (void)setting().at("king");
}

void Castling::read_side(const Rules& rules, Colour colour) {
    const Board& board = rules.board;
    kings_[colour] =
        types_where(rules, [](const auto& own) { return !own.castling.empty(); })[colour];
    king_files_[colour] = {read_files(board, setting(), "kingside", colour, board.files - 2),
                           read_files(board, setting(), "queenside", colour, 2)};
    by_legs_[colour] = !kings_[colour].empty();
    if (by_legs_[colour]) {
        partners_[colour] = rules.all_types() - kings_[colour];
    } else {
        kings_[colour] = read_types(rules, setting(), "king")[colour];
        partners_[colour] = read_types(rules, setting(), "partners")[colour];
        if (!kings_[colour].empty()) (void)setting().at("partners");
    }
}

void Castling::link(const Rules& rules) {
    for (const Colour colour : colours) find_home(rules, colour);
    // Under a restraint, the bit-sliced kernel judges the king's way only as it is before the move.
    own_effects().changes_replies |=
        safety_ != Safety::before && !mechanisms_with(rules, hook::lets_take_in_lanes).empty();
    keeps_lone_marks_ = has_effect(rules, &Effects::renews_castling);
}

void Castling::find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const {
    for (const char* key : {"king", "partners", "kingside", "queenside"})
        note_unless(!by_legs_[white] || !by_legs_[black], {key},
                    "the castling in a piece's description takes its place");
}

void Castling::find_home(const Rules& rules, Colour colour) {
    const Board& board = rules.board;
    const SquareSet kings = rules.start_squares(colour, kings_[colour]);
    const SquareSet partners = rules.start_squares(colour, partners_[colour]);
    const bool starts_with_rights = start_grants_rights(rules, colour);
    // Without rights at the start, the FEN's file letters may be needed for gates on another rank.
    const int rank = starts_with_rights ? start_rank(board, colour, kings, partners)
                                        : legwork::gate_rank(rules, colour);
    rank_[colour] = board.relative_rank(
        colour,
        setting().number("rank", 1, board.ranks, board.relative_rank(colour, rank) + 1) - 1);
    const Square left_end = board.at(0, rank_[colour]);
    const int king_file =
        read_file(board, setting(), "king_file", colour, after_drop_ ? board.files / 2 : -1);
    const int right_file = read_file(board, setting(), "kingside_partner", colour, board.files - 1);
    const Square rightmost = left_end + (right_file < 0 ? board.files - 1 : right_file);
    const Square leftmost =
        left_end + std::max(read_file(board, setting(), "queenside_partner", colour, 0), 0);
    Home& home = home_[colour];
    if (after_drop_) {
        if (king_file < 0) setting().refuse("'king_file' is off the board");
        home = {SquareSet::of(left_end + king_file), {rightmost, leftmost}};
        return;
    }
    if (starts_with_rights) home.kings = kings & SquareSet::of_rank(board, rank_[colour]);
    if (home.kings.empty()) return;
    if (king_file >= 0 && home.kings.contains(left_end + king_file))
        home.kings = SquareSet::of(left_end + king_file);
    const Square king = home.kings.first();
    for (const Square square : SquareSet::between(leftmost, rightmost) & partners) {
        MoveList routes;
        add_routes(rules, rules.start_array[king], king, square, routes);
        if (routes.empty()) continue;
        Square& partner = home.partners[square > king ? kingside : queenside];
        if (square > king || partner == no_square) partner = square;
    }
}

MechanismKind castling_kind() {
    return kind_of<Castling>(
        {.trigger = MechanismKind::Trigger::key_or_legs,
         .boards = Boards::square_grid,
         .options = "king partners kingside queenside rank safety king_file kingside_partner "
                    "queenside_partner after_drop opposite wins",
         .idle_reason = "no 'king' is given"});
}

}  // namespace legwork
