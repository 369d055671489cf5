// Uses each public header as another project would. Later releases keep these names.

#include <gtest/gtest.h>

#include "legwork/board.hpp"
#include "legwork/count.hpp"
#include "legwork/duplicates.hpp"
#include "legwork/fen.hpp"
#include "legwork/generator.hpp"
#include "legwork/input_error.hpp"
#include "legwork/leg.hpp"
#include "legwork/move.hpp"
#include "legwork/notation.hpp"
#include "legwork/perft.hpp"
#include "legwork/piece.hpp"
#include "legwork/position.hpp"
#include "legwork/rules.hpp"
#include "legwork/setting.hpp"
#include "legwork/square_set.hpp"
#include "legwork/variants.hpp"

namespace legwork {
namespace {

/// For names whose behaviour other tests check: here it is enough that they compile and link.
template <class... Named>
void exist(const Named&... /*named*/) {}

std::shared_ptr<const Rules> built_in_rules(const char* name) {
    return Catalogue().find(name)->rules();
}

TEST(PublicHeaders, CountsAndErrors) {
    const Count sum = checked_sum(checked_product(6, 7), parse_count("8").value());
    EXPECT_EQ(to_string(sum), "50");
    FaultList faults;
    const SourceLocation where{.file = "f", .line = 1, .column = 2};
    EXPECT_FALSE(faults.attempt(where, [] { throw InputError("first"); }));
    faults.add(where, "second");
    EXPECT_FALSE(faults.empty());
    EXPECT_THROW(faults.throw_if_any(), InputError);
    const Diagnostic fault{.where = where, .message = "third"};
    EXPECT_EQ(to_string(fault), InputError(where, "third").what());
    EXPECT_EQ(InputError(std::vector{fault}).faults().size(), 1U);
}

TEST(PublicHeaders, BoardsAndPieces) {
    const Board board = parse_board("10x8");
    EXPECT_EQ(board, (Board{.files = 10, .ranks = 8}));
    const Square square = board.step(board.at(0, 0), Offset{.files = 1, .ranks = 2});
    EXPECT_EQ(board.parse_square(board.name(square)), square);
    EXPECT_EQ(board.offset(0, square), (Offset{.files = 1, .ranks = 2}));
    exist(&Board::squares, &Board::file_of, &Board::rank_of, &Board::contains, &Board::offset,
          &Board::relative_rank, no_square, max_board_side, max_squares, ByColour<Colour>(colours));
    EXPECT_STREQ(colour_name(opponent(white)), "Black");

    const Piece piece(black, PieceType{3});
    TypeSet types;
    types.insert(piece.type());
    EXPECT_TRUE(types.contains(piece) && types.contains(*types.begin()));
    EXPECT_EQ(((types |= types) & (types | types)) - TypeSet{}, types);
    exist(&Piece::wall, &Piece::is_none, &Piece::is_wall, &Piece::is_piece, &Piece::colour,
          &Piece::belongs_to, &Piece::index, Piece::index_limit, max_piece_types, &TypeSet::empty,
          &TypeSet::size, &TypeSet::erase, &TypeSet::end);
    EXPECT_EQ((SquareSet::all(board) - SquareSet::of(square)).size(), 79);
    exist(&SquareSet::contains, &SquareSet::insert, &SquareSet::erase, &SquareSet::toggle,
          &SquareSet::empty, &SquareSet::first, &SquareSet::intersects, &SquareSet::begin,
          &SquareSet::word, &SquareSet::set_word, SquareSet::word_count);
}

TEST(PublicHeaders, Settings) {
    Setting child = Setting::map();
    child.set("board", "9x9");
    child["pieces"].set("n", Setting::list({Setting::of("N")}));
    const Definition definition{.name = "v", .settings = child, .refusals = {}, .warnings = {}};
    EXPECT_EQ(inherit(Setting::map(), definition.settings).at("board").as_text(), "9x9");
    exist(Setting::Kind::null, Setting::Kind::text, Setting::Kind::list, Setting::Kind::map,
          child.kind, child.text, child.children, child.key, child.where, child.key_where,
          &Setting::find, &Setting::erase, &Setting::refuse, &Setting::expect_keys,
          &Setting::as_flag, &Setting::as_number, &Setting::as_choice, &Setting::as_words,
          &Setting::flag, &Setting::number, &Setting::choice);
}

TEST(PublicHeaders, Notations) {
    const LegList knight = turned_round(compile_xbetza("N", Board{}));
    EXPECT_EQ(split_paths(knight.legs).size(), 8U);
    const FmaxOptions options{.pawn = false, .alternate = false};
    EXPECT_EQ(compile_fmax("1,7 -1,7", Board{}, options).legs.size(), 2U);
    const Leg& leg = knight.legs.at(0);
    exist(leg.step, leg.min_steps, leg.max_steps, leg.rights, leg.remaining, leg.wraps_files,
          leg.wraps_ranks, leg.to_half_way, leg.repeats_length, leg.origin_blocks,
          leg.opens_en_passant, leg.unloads, leg.spares_royals, leg.first_move_only,
          leg.later_move_rank, leg.same_route, leg.term, knight.castling, knight.drops,
          knight.terms, CastlingStep{}, DropTerm{}, Term{}, Mover{}, Rights{may::move},
          may::capture, may::capture_royal, may::capture_friend, may::en_passant, may::hop_friend,
          may::hop_enemy, may::hop_wall, may::hop, may::remove, may::ignore, unlimited_steps,
          max_victims, max_legs_in_path, max_legs_in_piece);
}

TEST(PublicHeaders, Rules) {
    const CompileOptions options{.duplicates = DuplicatePolicy::merge};
    const auto rules = compile_rules("mine", built_in_rules("chess")->definition, options);
    EXPECT_EQ(rules->name, "mine");
    const Piece king(white, rules->find_type("k").value());
    EXPECT_EQ(rules->symbol(rules->after_move(king)), "K");
    EXPECT_TRUE(rules->uses("castling"));
    EXPECT_FALSE(rules->uses("drops"));
    exist(rules->board, rules->start_fen, DuplicatePolicy::flag, DuplicatePolicy::count);
}

TEST(PublicHeaders, TheStateOfAGame) {
    Position position = start_position(built_in_rules("seirawan"));
    EXPECT_EQ(position.marks(0), Marks{castling_mark | gate_mark});
    {
        const Experiment experiment(position);
        position.remove(0);
        EXPECT_FALSE(position.castlers().contains(0) || position.gates().contains(0));
        const Position::Change& change = position.latest_changes().front();
        EXPECT_EQ(change.piece, position.previously_at(change.square));
        const Turn& turn = position.previous_turn();
        exist(change.marks, change.in_hand, turn.side, turn.en_passant_victim, turn.halfmove_clock,
              turn.move_number);
    }
    const Piece rook = position.at(0);
    const TypeSet all = position.rules().all_types();
    EXPECT_EQ(position.squares(rook).size(), position.count(rook));
    EXPECT_EQ(position.squares(white, all), position.squares(white));
    EXPECT_EQ(position.count(white, all) + position.in_hand(white, all) + position.in_hand(rook),
              18);
    exist(Position(position.shared_rules()), &Position::board, &Position::vacant,
          &Position::types_on_board, &Position::types_in_hand, &Position::side,
          &Position::en_passant_squares, &Position::chess960, &Position::set_chess960,
          &Position::put, &Position::set_marks, &Position::unmark, &Position::add_to_hand,
          &Position::set_en_passant, &Position::clear_en_passant, &Position::begin_changes);
}

TEST(PublicHeaders, MovesAndFen) {
    const Generator generator(built_in_rules("chess"), GeneratorKind::reference,
                              InstructionSet::portable);
    EXPECT_STREQ(to_string(generator.kind()), "reference");
    std::vector<std::string> warnings;
    Position position = read_fen(generator.rules(), "3rk3/8/8/8/8/8/8/4K3 w",
                                 FenOptions{.chess960 = false, .warnings = &warnings});
    const MoveList moves = generator.legal_moves(position);
    EXPECT_EQ(moves, generator.legal_paths(position));
    const RefusedMove refused = generator.refused_moves(position).at(0);
    EXPECT_FALSE(generator.find_move(position, spell(position, refused.move))) << refused.reason;
    const Move move = generator.find_move(position, "e1f1").value();
    generator.play(position, move);
    EXPECT_FALSE(generator.in_check(position) || generator.ending(position));
    position.undo();
    EXPECT_EQ(write_fen(reread_fen(generator.rules(), write_plain_fen(position), false)),
              write_fen(position));
    exist(&read_sfen, GeneratorKind::fast, InstructionSet::best, MoveKind::normal,
          MoveKind::en_passant, MoveKind::castling, MoveKind::drop, MoveKind::pass, move.from,
          move.to, move.piece, move.arrives, move.taken, move.placed, move.kind, move.promotes,
          move.opens_en_passant, move.victim_count, move.partner, move.placed_on,
          move.victim_squares, &Move::victims, &Move::add_victim, &Move::captures, &Move::is_plain,
          &Move::partner_to);
}

TEST(PublicHeaders, Perft) {
    const Generator generator(built_in_rules("chess"));
    const Position start = start_position(generator.rules());
    std::atomic<bool> stop = false;
    const std::shared_ptr<CountTable> table = make_count_table(1);
    const PerftOptions options{.threads = 2, .hash = table, .stop = &stop};
    EXPECT_EQ(to_string(perft(generator, start, 4, options)), "197281");
    const MoveCount first = divide(generator, start, 2).at(0);
    EXPECT_EQ(to_string(first.nodes), "20");
    EXPECT_EQ(first.text, spell(start, first.move));
    EXPECT_TRUE(find_duplicates(generator, start, 2).empty());
    exist(&Duplicate::move, &Duplicate::piece, &Duplicate::fen, &Duplicate::line,
          &Duplicate::paths);
    stop = true;
    EXPECT_THROW((void)perft(generator, start, max_perft_depth, options), Interrupted);
}

TEST(PublicHeaders, Variants) {
    const std::string text = "variants: {mine: {extends: chess}}";
    EXPECT_EQ(definition_format(text), DefinitionFormat::suite);
    const DefinitionFile file = parse_definition_file(text, "mine.yaml");
    const Catalogue catalogue = Catalogue(CompileOptions{}).with(file);
    EXPECT_TRUE(catalogue.contains(file.definitions.at(0).name));
    const std::shared_ptr<const Variant> variant = catalogue.find("mine");
    const Origin origin = variant->origin();
    EXPECT_EQ(origin.path, file.origin.path);
    EXPECT_EQ(Variant(variant->rules(), origin).name(), "mine");
    EXPECT_EQ(variant->generator(GeneratorKind::reference).kind(), GeneratorKind::reference);
    exist(origin.format, DefinitionFormat::built_in, DefinitionFormat::fmax_ini,
          DefinitionFormat::variants_ini, &read_definition_file, &Variant::release_generators,
          &Catalogue::with_files, &Catalogue::definition, &Catalogue::settings, &Catalogue::names);
}

}  // namespace
}  // namespace legwork
