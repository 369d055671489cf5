// Uses every header path and every name that version 0.1 made public. It must compile unchanged
// against each later release, so only ever add to it.

#include <gtest/gtest.h>

#include "engine/board/board.hpp"
#include "engine/board/piece.hpp"
#include "engine/board/square_set.hpp"
#include "engine/core/count.hpp"
#include "engine/core/input_error.hpp"
#include "engine/definition/setting.hpp"
#include "engine/fen/fen.hpp"
#include "engine/generator/generator.hpp"
#include "engine/legs/leg.hpp"
#include "engine/notation/fmax.hpp"
#include "engine/notation/xbetza.hpp"
#include "engine/perft/duplicates.hpp"
#include "engine/perft/perft.hpp"
#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "engine/rules/rules.hpp"
#include "harness/variants/catalogue.hpp"
#include "harness/variants/definition_file.hpp"
#include "harness/variants/variant.hpp"

namespace {

using namespace legwork;

/// For names whose behaviour other tests check: here it is enough that they compile and link.
template <class... Named>
void exist(const Named&... /*named*/) {}

std::shared_ptr<const Rules> rules_of(const char* name) {
    return harness::Catalogue().find(name)->rules();
}

TEST(Released, CountsAndErrors) {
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

TEST(Released, BoardsAndPieces) {
    const Board board = parse_board("10x8");
    EXPECT_EQ(board, (Board{.files = 10, .ranks = 8}));
    const Square square = board.step(board.at(0, 0), Offset{.files = 1, .ranks = 2});
    EXPECT_EQ(board.parse_square(board.name(square)), square);
    const auto& [files, ranks] = board;
    auto [right, forward] = board.offset(0, square);
    EXPECT_EQ((std::array{files, ranks, right, forward}), (std::array{10, 8, 1, 2}));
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

TEST(Released, Settings) {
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

TEST(Released, Notations) {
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

TEST(Released, Rules) {
    const CompileOptions options{.duplicates = DuplicatePolicy::merge};
    const auto rules = compile_rules("mine", rules_of("chess")->definition, options);
    EXPECT_EQ(rules->name, "mine");
    const Piece king(white, rules->find_type("k").value());
    EXPECT_EQ(rules->symbol(rules->after_move(king)), "K");
    EXPECT_TRUE(rules->uses("castling"));
    EXPECT_EQ(rules->mechanism_keys().size(), rules->mechanisms.size());
    const TypeRules& type = rules->types[king.type()];
    const PieceRules& own = rules->of(king);
    const Movement& movement = own.movements.at(0);
    EXPECT_EQ(own.royalty, Royalty::always);
    exist(rules->board, rules->start_fen, rules->start_array, rules->chess960, rules->royals,
          &Rules::all_types, &Rules::kings, &Rules::royals_always_guarded, DuplicatePolicy::flag,
          DuplicatePolicy::count, Royalty::none, Royalty::last, Royalty::duple, type.symbol,
          type.kind, type.moved, type.unmoved, type.original, type.other_face, type.sides, own.name,
          own.castling, own.drops, own.first_move_squares, own.confined_to, own.cannot_capture,
          own.cannot_hop, own.spare_royals, own.duplicates, own.may_duplicate, own.opens_en_passant,
          own.takes_en_passant, own.resets_clock, movement.legs, movement.from, movement.to,
          movement.terms, movement.where);
}

TEST(Released, TheStateOfAGame) {
    EXPECT_EQ(read_fen(rules_of("3check"), "4k3/8/8/8/8/8/8/4K3 w - - 2+1").turn().checks_left,
              (ByColour<std::uint8_t>{2, 1}));
    Position janggi = start_position(rules_of("janggi"));
    janggi.turn().passes = 1;
    EXPECT_TRUE(write_fen(janggi).ends_with("{passes=1}"));
    Position chu = start_position(rules_of("chushogi"));
    chu.turn().last_prize = 0;
    EXPECT_TRUE(write_fen(chu).ends_with("{prize=a1}"));

    Position position = start_position(rules_of("seirawan"));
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

TEST(Released, MovesAndFen) {
    const Generator generator(rules_of("chess"), GeneratorKind::reference,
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

TEST(Released, Perft) {
    const Generator generator(rules_of("chess"));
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

TEST(Released, Variants) {
    const std::string text = "variants: {mine: {extends: chess}}";
    EXPECT_EQ(harness::definition_format(text), harness::DefinitionFormat::suite);
    const harness::DefinitionFile file = harness::parse_definition_file(text, "mine.yaml");
    const harness::Catalogue catalogue = harness::Catalogue(CompileOptions{}).with(file);
    EXPECT_TRUE(catalogue.contains(file.definitions.at(0).name));
    const std::shared_ptr<const harness::Variant> variant = catalogue.find("mine");
    const harness::Origin origin = variant->origin();
    EXPECT_EQ(origin.path, file.origin.path);
    EXPECT_EQ(harness::Variant(variant->rules(), origin).name(), "mine");
    EXPECT_EQ(variant->generator(GeneratorKind::reference).kind(), GeneratorKind::reference);
    exist(origin.format, harness::DefinitionFormat::built_in, harness::DefinitionFormat::fmax_ini,
          harness::DefinitionFormat::variants_ini, &harness::read_definition_file,
          &harness::Variant::release_generators, &harness::Catalogue::with_files,
          &harness::Catalogue::definition, &harness::Catalogue::settings,
          &harness::Catalogue::names);
}

}  // namespace
