#include <algorithm>
#include <cstdlib>

#include "engine/core/text.hpp"
#include "engine/formats/fmax_ini/game.hpp"
#include "engine/legs/path.hpp"
#include "engine/notation/fmax/descriptor.hpp"
#include "legwork/notation.hpp"

namespace legwork::fmax {
namespace {

constexpr std::size_t max_pawn_paths = 10'000;

Diagnostic about(const Game& game, PieceNumber number, const std::string& remark) {
    return {game.piece(number).where, "piece " + std::to_string(number) + " " + remark};
}

[[noreturn]] void refuse_piece(const Game& game, PieceNumber number, const std::string& fault) {
    throw InputError(std::vector{about(game, number, fault)});
}

/// Returns whether Fairy-Max can ever castle by this step.
bool check_castling_step(Game& game, PieceNumber number, const std::string& descriptor, int files) {
    const int distance = std::abs(files);
    std::vector<int> gaps;  // the squares between each such piece and the corner that it heads for
    for (const Colour colour : colours) {
        for (int file = 0; file < game.board.files; ++file) {
            if (game.arrays[colour][file] != number) continue;
            const int gap = files > 0 ? game.board.files - 2 - file : file - 1;
            gaps.push_back(gap);
            if (gap < distance) game.piece(number).cramped[colour].push_back(descriptor);
        }
    }
    if (gaps.empty()) return game.piece(number).royal();
    if (!game.piece(number).royal()) {
        refuse_piece(game, number, "castles but is not royal, which is not supported");
    }
    const int widest = std::ranges::max(gaps);
    if (widest < distance) return false;
    // Fairy-Max tests only the two squares next to the king and the rook, and where they land.
    for (int square = 3; square <= widest - 2; ++square) {
        if (square == distance || square == distance - 1) continue;
        game.open_points.push_back(about(game, number,
                                         "can castle over a piece by " + descriptor +
                                             " in Fairy-Max; legwork needs the whole way empty"));
        break;
    }
    return true;
}

void check_royals(Game& game, Colour colour) {
    int castlers = 0;
    int duple_spares = 0;
    for (PieceNumber number = 1; game.defines(number); ++number) {
        const int copies = game.starting_count(colour, number);
        const int value = game.piece(number).value;
        if (copies == 0 || value >= 0) continue;
        if (!legs_of(game, number).castling.empty()) castlers += copies;
        if (castlers > 1)
            refuse_piece(game, number,
                         "is the second piece of its side that castles; only one is supported");
        if (copies > 1 && value != -1 && number >= first_duple_number) duple_spares += copies;
        if (duple_spares > 2) {
            refuse_piece(game, number,
                         "makes more than two royal pieces under the duple-check "
                         "rule, which is not supported");
        }
        if (copies > 1 && value == -1 && colour == black) {
            game.open_points.push_back(
                about(game, number,
                      "has the value -1, so legwork keeps every copy out of check; by a bug, "
                      "Fairy-Max lets Black's extra copies be captured"));
        }
    }
}

void check_pawn(const Game& game, Colour colour) {
    const PieceNumber number = pawn_numbers[colour];
    if (game.starting_count(opponent(colour), number) > 0) {
        refuse_piece(game, number, "is a pawn in the other side's array, which is not supported");
    }
    const std::vector<Leg> legs = legs_of(game, number).legs;
    const bool en_passant = std::ranges::any_of(legs_of(game, pawn_numbers[opponent(colour)]).legs,
                                                &Leg::opens_en_passant);
    for (const Leg& leg : legs) {
        if (!en_passant || (leg.rights & may::en_passant) == 0) continue;
        if ((leg.rights & may::move) == 0 && leg.min_steps == leg.max_steps) continue;
        refuse_piece(game, number,
                     "can move to or through an en passant square by a capturing "
                     "step; Fairy-Max forces the capture, which is not supported");
    }
    const Board& board = game.board;
    for (int file = 0; file < board.files; ++file) {
        const Square start = board.at(file, board.relative_rank(colour, game.pawn_rank() - 1));
        const auto paths = expand_paths(board, legs, {start, colour, true}, max_pawn_paths);
        const auto promotes = [&](const Path& path) {
            return board.relative_rank(colour, board.rank_of(path.to)) == game.promotion_rank() - 1;
        };
        if (paths && std::ranges::none_of(*paths, promotes)) continue;
        refuse_piece(game, number,
                     "can reach its promotion rank by its first move; Fairy-Max does "
                     "not promote it then, which is not supported");
    }
}

/// In Fairy-Max, piece 1 governs the long pushes of both pawns, whereas `compile_fmax` sees one
/// pawn at a time. Refuses a Black pawn for which that would matter.
void check_black_pushes(const Game& game) {
    const auto long_en_passant = [&](Colour colour) {
        const std::vector<std::string>& written = game.piece(pawn_numbers[colour]).descriptors;
        return !written.empty() &&
               enables_long_en_passant(parse_descriptor(written.front()), game.board);
    };
    for (const std::string& word : game.piece(pawn_numbers[black]).descriptors) {
        const Descriptor descriptor = parse_descriptor(word);
        if (!descriptor.first_move_only() || descriptor.delay == 0) continue;
        if (descriptor.delay == 2) {
            refuse_piece(game, pawn_numbers[black],
                         "takes four steps by " + word + ", which is not supported");
        }
        if (long_en_passant(white) != long_en_passant(black)) {
            refuse_piece(game, pawn_numbers[black],
                         "has a triple step; list it first on both pawns, or on neither");
        }
    }
}

void check_against_notes(Game& game, PieceNumber number) {
    std::vector<std::string> unlisted;
    for (const std::string& word : game.piece(number).descriptors) {
        const Descriptor descriptor = parse_descriptor(word);
        if (!is_pawn(number) && is_for_pawns_only(descriptor)) {
            refuse_piece(game, number,
                         "has " + word +
                             ", a first move for pieces 1 and 2; other pieces castle by mode 34, "
                             "and jump by E4 or F4");
        }
        const unsigned push_or_castling = is_pawn(number) ? 0x2 : 0x3;
        const bool listed = descriptor.delay == 0 && descriptor.second_step == descriptor.step &&
                            (descriptor.toggle == push_or_castling || descriptor.toggle >= 0xE);
        if (descriptor.first_move_only() && !listed) unlisted.push_back(word);
    }
    if (!unlisted.empty()) {
        game.warnings.push_back(about(game, number,
                                      "has first moves that the notes in fmax.ini do not define (" +
                                          joined(unlisted, " ") +
                                          "); they are read as Fairy-Max 5.0b reads them"));
    }
    if (game.piece(number).value == -2 && number != 3) {
        game.warnings.push_back(about(game, number,
                                      "has the value -2, but only on piece 3 does that mean a win "
                                      "in the centre"));
    }
}

void check_program_bugs(Game& game, PieceNumber number) {
    const bool starts = game.starting_count(white, number) + game.starting_count(black, number) > 0;
    for (const Term& term : legs_of(game, number).terms) {
        const auto note = [&](const std::string& bug) {
            game.open_points.push_back(about(game, number, "has " + term.text + bug));
        };
        for (const std::string& warning : term.warnings) {
            if (warning == wide_wrap_warning) note(", which Fairy-Max wraps wrongly");
            if (warning == crooked_castling_warning && starts)
                note(", by which Fairy-Max may castle and legwork does not");
        }
    }
}

void drop_idle_castling(Game& game) {
    FaultList faults;
    for (PieceNumber number = 1; game.defines(number); ++number) {
        faults.attempt({}, [&] {
            const LegList list = legs_of(game, number);
            auto step = list.castling.begin();
            std::vector<std::string> kept;
            std::vector<std::string> idle;
            for (const Term& term : list.terms) {
                const bool works = !term.castles_or_drops ||
                                   check_castling_step(game, number, term.text, (step++)->files);
                (works ? kept : idle).push_back(term.text);
            }
            if (idle.empty()) return;
            game.warnings.push_back(about(
                game, number,
                "can never castle by " + joined(idle, " ") + ": it starts too near the edge"));
            game.piece(number).descriptors = std::move(kept);
        });
    }
    faults.throw_if_any();
}

}  // namespace

LegList legs_of(const Game& game, PieceNumber number) {
    const PieceLine& piece = game.piece(number);
    try {
        return compile_fmax(joined(piece.descriptors, " "), game.board, {.pawn = is_pawn(number)});
    } catch (const InputError& error) {
        throw InputError(piece.where, error.what());
    }
}

void check_game(Game& game) {
    drop_idle_castling(game);
    if (game.zone > 1 && game.zone != 3) {
        game.warn(game.where,
                  "the notes in fmax.ini allow only 3 as a positive "
                  "number after '='; it is read as Fairy-Max 5.0b reads it");
    }
    for (PieceNumber number = 1; game.defines(number); ++number) {
        check_against_notes(game, number);
        check_program_bugs(game, number);
    }
    for (const Colour colour : colours) {
        check_royals(game, colour);
        check_pawn(game, colour);
    }
    check_black_pushes(game);
}

}  // namespace legwork::fmax
