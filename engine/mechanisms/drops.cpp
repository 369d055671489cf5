#include "engine/mechanisms/drops.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

void declare_reverting_pieces(Rules& rules, const Setting& setting) {
    rules.promotions_revert = setting.flag("captures") && !setting.flag("keep_promotion");
    for (const Colour colour : colours) {
        const Setting* pawn =
            rules.promotions_revert ? for_side(setting.find("revert_to"), colour) : nullptr;
        if (pawn != nullptr) rules.reverts_to[colour] = read_type(rules, *pawn, pawn->as_text());
    }
}

}  // namespace

Drops::Drops(Setup& setup)
    : Mechanism(setup, {.uses_hand = true}),
      pieces_(Piece::index_limit),
      files_(setup.rules.board.files) {
    const Rules& rules = setup.rules;
    const auto has_terms = [&](Piece piece) { return !rules.of(piece).drops.empty(); };
    setup.is_needed = rules.definition.find(key()) != nullptr ||
                      std::ranges::any_of(every_piece(rules), has_terms);
    const Board& board = rules.board;
    const bool either_face = setting().flag("either_face");
    for (const Piece piece : pieces_in(read_types(rules, setting(), "endless"))) {
        const TypeRules& own = rules.types[piece.type()];
        const bool comes_as_a_face = either_face && own.original != piece.type();
        if (own.kind == piece.type() && !comes_as_a_face)
            endless_[piece.colour()].insert(piece.type());
    }
    // The kernels have one set of endless drops for both sides.
    own_effects().changes_moves = endless_[white] != endless_[black];
    for (const TypeRules& type : rules.types) {
        const bool stays_a_face =
            collects_ && keeps_promotion_ && type.is_promoted_face && type.kind == type.declared;
        if (!either_face || !stays_a_face) continue;
        const Setting& blame = setting().at("either_face");
        blame.refuse("'either_face' cannot be combined with 'keep_promotion': a hand would hold " +
                     in_quotes(type.symbol) + " in two ways");
    }
    opposite_shades_ = read_types(rules, setting(), "opposite_colours");
    const bool balances_shades = !(opposite_shades_[white] | opposite_shades_[black]).empty();
    for (const Square square : SquareSet::all(board)) {
        files_[board.file_of(square)].insert(square);
        shades_.at(board.shade_of(square) % 2).insert(square);
    }
    if (balances_shades && board.shape == Shape::hexagon)
        setting().refuse(
            "'opposite_colours' has no meaning on a hexagon, which has three colours of cells");

    const ByColour<SquareSet> common = read_zone(board, setting(), "zone");
    for (const Colour colour : colours) {
        for (const PieceType type : rules.all_types()) {
            const Piece piece(colour, type);
            FullRule& rule = pieces_[piece.index()];
            rule.zone = common[colour] & rules.of(piece).confined_to;
            rule.counted = family_of(rules, type);
            read_drop_terms(rules, piece);
            const TypeRules& own = rules.types[type];
            if (either_face && own.other_face && own.original == type)
                rule.other_face = {colour, *own.other_face};
        }
        for (const Setting* own : entries_of(setting(), "zones")) {
            const Piece piece(colour, read_type(rules, setting().at("zones"), own->key));
            pieces_[piece.index()].zone &= read_zone(board, *own)[colour];
        }
        for (const Setting* cap : entries_of(setting(), "per_file")) {
            const Piece piece(colour, read_type(rules, setting().at("per_file"), cap->key));
            pieces_[piece.index()].per_file = cap->as_number(0, max_board_side);
        }
    }
    if (!balances_shades) skip(hook::drop_squares);
}

void Drops::link(const Rules& rules) {
    restrictions_ = mechanisms_with(rules, hook::drop_squares);
}

void Drops::find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const {
    const auto has_faces = [](const TypeRules& type) { return type.other_face.has_value(); };
    note_unless(std::ranges::any_of(rules.types, has_faces), {"either_face"},
                "no piece has a second face, such as '+p'");
    note_unless(collects_, {"keep_promotion"}, "it needs 'captures: true'");
    note_unless(rules.promotions_revert, {"revert_to"},
                "it needs 'captures: true', without 'keep_promotion'");
}

void Drops::describe(const Rules& /*rules*/, KernelRules& kernel) const {
    kernel.has_drops = true;
    kernel.endless_drops = endless_[white] | endless_[black];
    for (std::size_t index = 0; index < pieces_.size(); ++index)
        kernel.pieces[index].drop = pieces_[index];
}

bool Drops::describe_stones(const Rules& rules, StoneRules& stones) const {
    stones.has_drops = true;
    for (const Piece piece : every_piece(rules)) {
        const FullRule& rule = pieces_[piece.index()];
        if (std::min({rule.per_file, rule.per_square_colour, rule.per_board}) !=
            DropRule::unlimited)
            return false;
        stones.pieces[piece.index()].drop_zone = rule.zone;
        stones.pieces[piece.index()].is_endless = is_among(endless_, piece);
    }
    return rules.types.size() == 1 && (hooks() & hook::drop_squares) == 0;
}

bool Drops::has_symmetry(const Symmetry& symmetry) const {
    const auto is_kept = [&](const FullRule& rule) {
        return symmetry.keeps(rule.zone) && rule.per_square_colour == DropRule::unlimited &&
               (rule.per_file == DropRule::unlimited || symmetry.keeps_files());
    };
    return (hooks() & hook::drop_squares) == 0 && std::ranges::all_of(pieces_, is_kept);
}

void Drops::validate(const Position& position) const {
    const Rules& rules = position.rules();
    for (const Piece held : every_piece(rules)) {
        const Piece front(held.colour(), rules.types[held.type()].original);
        if (position.in_hand(held) == 0 || pieces_[front.index()].other_face != held) continue;
        throw InputError("the FEN has " + rules.symbol(held) + " in hand; write " +
                         rules.symbol(front) + ", which is dropped with either face up");
    }
}

SquareSet Drops::drop_squares(const Position& position, Piece held) const {
    return position.vacant() - unbalancing_squares(position, held);
}

void Drops::read_drop_terms(const Rules& rules, Piece piece) {
    const std::vector<DropTerm>& terms = rules.of(piece).drops;
    if (terms.empty()) return;
    const DropTerm& first = terms.front();
    SquareSet zone;
    for (const DropTerm& term : terms) {
        for (const Square square : SquareSet::all(rules.board)) {
            const int rank = rules.board.relative_rank(piece.colour(), rules.board.rank_of(square));
            if (rank >= term.first_rank && rank <= term.last_rank) zone.insert(square);
        }
        if (std::tie(term.per_file, term.per_square_colour, term.per_board) !=
            std::tie(first.per_file, first.per_square_colour, first.per_board)) {
            throw InputError("the '@' terms of " + rules.of(piece).name +
                             " must have equal limits");
        }
    }
    FullRule& rule = pieces_[piece.index()];
    rule.zone &= zone;
    if (first.per_file != 0) rule.per_file = first.per_file;
    if (first.per_square_colour != 0) rule.per_square_colour = first.per_square_colour;
    if (first.per_board != 0) rule.per_board = first.per_board;
    own_effects().changes_moves |=
        std::min(rule.per_square_colour, rule.per_board) != DropRule::unlimited;
}

void Drops::collect(Position& position, Colour taker, Piece lost) const {
    if (!collects_) return;
    const TypeRules& type = position.rules().types[lost.type()];
    position.add_to_hand({taker, keeps_promotion_ ? type.kind : type.original}, 1);
}

SquareSet Drops::capped_squares(const Position& position, Piece held) const {
    const FullRule& own = pieces_[held.index()];
    if (std::min({own.per_file, own.per_square_colour, own.per_board}) == DropRule::unlimited)
        return {};
    const SquareSet fellows = position.squares(held.colour(), own.counted);
    if (own.per_file == 0 || fellows.size() >= own.per_board) return position.vacant();
    SquareSet capped;
    for (const Square square : fellows) {
        const SquareSet& file = files_[position.board().file_of(square)];
        if ((fellows & file).size() >= own.per_file) capped |= file;
    }
    for (const SquareSet& shade : shades_) {
        if ((fellows & shade).size() >= own.per_square_colour) capped |= shade;
    }
    return capped;
}

/// Returns the squares on which a drop would leave no way to put the `opposite_colours` pieces on
/// opposite colours.
SquareSet Drops::unbalancing_squares(const Position& position, Piece held) const {
    const Colour side = held.colour();
    const TypeSet balanced = opposite_shades_[side];
    if (balanced.empty()) return {};
    const int total = position.count(side, balanced) + position.in_hand(side, balanced);
    const bool is_balanced = balanced.contains(held.type());
    const SquareSet& room = zone({side, *balanced});
    // This is asked for each piece in hand at every node, so it reads only the board's own words.
    const int words = (position.board().squares() + 63) / 64;
    SquareSet barred;
    for (const SquareSet& shade : shades_) {
        int places = 0;
        for (int word = 0; word < words; ++word) {
            std::uint64_t found = is_balanced ? 0 : room.word(word) & position.vacant().word(word);
            for (const PieceType type : balanced)
                found |= position.squares(Piece(side, type)).word(word);
            places += std::popcount(found & shade.word(word));
        }
        if (is_balanced) {
            if (places >= (total + 1) / 2) barred |= shade;
        } else if (places < total / 2) {
            return position.vacant();
        } else if (places == total / 2) {
            barred |= room & position.vacant() & shade;
        }
    }
    return barred;
}

void Drops::add_moves(const Context& context, MoveList& moves) const {
    const Position& position = context.position;
    for (const PieceType type : droppable(position, context.side)) {
        const Piece held(context.side, type);
        SquareSet targets = zone(held) & position.vacant();
        for (const Mechanism* rule : restrictions_) targets &= rule->drop_squares(position, held);
        targets -= capped_squares(position, held);
        for (const Piece face : {held, pieces_[held.index()].other_face}) {
            if (face.is_none()) continue;
            for (const Square to : targets) {
                Move& drop = moves.emplace_back();
                drop.to = to;
                drop.piece = held;
                drop.arrives = face;
                drop.kind = MoveKind::drop;
            }
        }
    }
}

void Drops::after_move(const Context& context, const Move& move) const {
    Position& position = context.position;
    if (move.kind == MoveKind::drop) {
        if (is_among(endless_, move.piece)) {
            position.turn().halfmove_clock = 0;  // the game has one more piece for good
        } else {
            position.add_to_hand(move.piece, -1);
        }
    }
    if (!collects_ || !move.captures()) return;
    if (move.taken.is_piece() && move.partner == no_square)
        collect(position, context.side, move.taken);
    for (const Square victim : move.victims())
        collect(position, context.side, position.previously_at(victim));
}

MechanismKind drops_kind() {
    return kind_of<Drops>({.trigger = MechanismKind::Trigger::key_or_legs,
                           .boards = Boards::any,
                           .options = "captures keep_promotion either_face zone zones per_file "
                                      "endless opposite_colours revert_to",
                           .declare_types = declare_reverting_pieces});
}

}  // namespace legwork
