#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/rules/piece_paths.hpp"
#include "legwork/fen.hpp"
#include "legwork/rules.hpp"

namespace legwork {
namespace {

const std::vector<std::string> duplicate_policies{"flag", "merge", "count"};
constexpr std::size_t longest_piece_name = 3;  // shorter than words such as 'none'

void declare_letter(Rules& rules, const Setting& piece) {
    const std::string symbol = lower_case(piece.key);
    const std::string name = symbol.substr(symbol.starts_with('+') ? 1 : 0);
    if (name.empty() || name.size() > longest_piece_name || !std::ranges::all_of(name, is_lower)) {
        throw InputError(piece.key_where,
                         "a piece's key is its FEN letter or up to three, such as 'n' or 'dk', or "
                         "'+n' for its promoted face; not " +
                             in_quotes(piece.key));
    }
    if (name == "all")
        throw InputError(piece.key_where,
                         "a piece cannot be called 'all', which stands for every piece");
    if (rules.find_type(symbol)) {
        throw InputError(piece.key_where, "the piece " + in_quotes(symbol) + " is defined twice");
    }
    const auto self = static_cast<PieceType>(rules.types.size());
    add_type(rules,
             {.symbol = symbol,
              .kind = self,
              .original = self,
              .is_promoted_face = symbol.starts_with('+'),
              .declared = self,
              .marked = {self, self}},
             piece);
}

void read_aliases(Rules& rules, const Setting& piece) {
    TypeRules& own = rules.types[*rules.find_type(piece.key)];
    const auto add_letter = [&](const Setting& where, const std::string& word,
                                std::string TypeRules::*letters) {
        if (word.size() != 1 || !is_letter(word[0]))
            where.refuse(in_quotes(where.key) + " takes single letters, not " + in_quotes(word));
        const std::string letter = lower_case(word);
        for (const TypeRules& other : rules.types) {
            if ((other.*letters).find(letter) == std::string::npos) continue;
            where.refuse(in_quotes(letter) + " already stands for " + in_quotes(other.symbol));
        }
        own.*letters += letter;
    };
    if (const Setting* aliases = piece.find("aliases")) {
        if (own.is_promoted_face)
            aliases->refuse(
                "a promoted face cannot have 'aliases'; give them to the unpromoted piece");
        for (const std::string& word : aliases->as_words())
            add_letter(*aliases, word, &TypeRules::aliases);
    }
    if (const Setting* sfen = piece.find("sfen"))
        add_letter(*sfen, sfen->as_text(), &TypeRules::sfen_symbol);
}

void link_to_others(Rules& rules, const Setting& piece) {
    const PieceType self = *rules.find_type(piece.key);
    if (const Setting* model = piece.find("as")) {
        rules.types[self].kind = read_type(rules, *model, model->as_text());
    }
    if (!rules.types[self].is_promoted_face) return;
    const PieceType front = read_type(rules, piece, piece.key.substr(1));
    rules.types[self].original = front;
    rules.types[self].other_face = front;
    rules.types[front].other_face = self;
}

/// Returns the keys that hold for one side of a type, including those of the piece that it moves
/// `as`.
Setting keys_for(const Rules& rules, PieceType type, Colour colour) {
    Setting keys = Setting::map();
    for (const PieceType source : {rules.types[type].kind, rules.types[type].declared}) {
        for (const Setting* piece : entries_of(rules.definition, "pieces")) {
            if (lower_case(piece->key) != rules.types[source].symbol) continue;
            if (piece->kind != Setting::Kind::map) {
                piece->refuse("a piece is a map, such as {name: Knight, betza: N}");
            }
            if (source == rules.types[type].kind && piece->find("as") != nullptr) {
                piece->at("as").refuse("'as' must name a piece that has moves of its own");
            }
            keys = inherit(keys, *piece);
            if (const Setting* own = piece->find(colour == white ? "white" : "black")) {
                const std::string name = keys.find("name") != nullptr ? keys.at("name").text : "";
                keys = inherit(keys, *own);
                if (keys.find("name") == nullptr && !name.empty()) keys.set("name", name);
            }
        }
    }
    keys.expect_keys({"name",        "betza", "fmax",         "fmax_pawn",      "fmax_rule",
                      "as_written",  "as",    "also",         "first_move",     "first_move_zone",
                      "confined_to", "royal", "spare_royals", "cannot_capture", "cannot_hop",
                      "duplicates",  "white", "black",        "aliases",        "sfen"});
    return keys;
}

void add_movement(PieceRules& piece, const Board& board, const Setting& description,
                  Colour colour) {
    LegList list = read_legs(board, description, colour);
    for (const Leg& leg : list.legs) {
        piece.opens_en_passant |= leg.opens_en_passant;
        piece.takes_en_passant |= (leg.rights & may::en_passant) != 0;
    }
    piece.castling.insert(piece.castling.end(), list.castling.begin(), list.castling.end());
    piece.drops.insert(piece.drops.end(), list.drops.begin(), list.drops.end());
    piece.movements.push_back(
        {std::move(list.legs), read_zone(board, description, "from")[colour],
         read_zone(board, description, "to")[colour] & piece.confined_to, std::move(list.terms),
         description.at(description.find("betza") != nullptr ? "betza" : "fmax").where,
         std::move(list.inductions), list.imitates});
}

Royalty read_royalty(const Setting& keys) {
    constexpr std::array royalties{Royalty::none,  Royalty::always, Royalty::last,
                                   Royalty::duple, Royalty::none,   Royalty::always};
    return royalties.at(keys.choice("royal", {"none", "always", "last", "duple", "false", "true"}));
}

bool only_advances(const PieceRules& piece, Colour colour) {
    const auto retreats_or_stays = [&](const Leg& leg) {
        const int advance = leg.step.ranks + leg.step.levels;
        return colour == white ? advance <= 0 : advance >= 0;
    };
    return std::ranges::none_of(piece.movements, &Movement::imitates) &&
           !any_leg(piece, retreats_or_stays);
}

/// Returns whether the piece's first moves depend on its history.
bool define_side(Rules& rules, Piece self, const Setting& keys,
                 const std::vector<MechanismUse>& uses) {
    const Colour colour = self.colour();
    PieceRules piece;
    const Setting* name = keys.find("name");
    piece.name = name != nullptr ? name->as_text() : upper_case(rules.types[self.type()].symbol);
    piece.confined_to = read_zone(rules.board, keys, "confined_to")[colour];
    piece.royalty = read_royalty(keys);
    piece.spare_royals = keys.number("spare_royals", 0, max_squares, 0);
    const Setting& policy = keys.find("duplicates") != nullptr ? keys : rules.definition;
    piece.duplicates =
        static_cast<DuplicatePolicy>(policy.choice("duplicates", duplicate_policies));

    add_movement(piece, rules.board, keys, colour);
    if (const Setting* also = keys.find("also")) {
        for (const Setting* more : one_or_many(*also)) {
            more->expect_keys(
                {"betza", "fmax", "fmax_pawn", "fmax_rule", "as_written", "from", "to"});
            add_movement(piece, rules.board, *more, colour);
        }
    }
    for (const auto& [kind, setting] : uses) {
        if (kind.shape_piece != nullptr) kind.shape_piece(piece, rules.board, setting);
    }

    const bool by_zone = keys.choice("first_move", {"unmoved", "zone"}) == 1;
    if (by_zone) {
        const Setting* zone = keys.find("first_move_zone");
        piece.first_move_squares =
            zone != nullptr ? read_zone(rules.board, *zone)[colour] : rules.start_squares(self);
    }
    piece.resets_clock = only_advances(piece, colour);
    const bool by_history = !by_zone && has_first_moves(piece);
    rules.types[self.type()].sides[colour] = std::move(piece);
    return by_history;
}

void add_unmoved_form(Rules& rules, PieceType type, ByColour<bool> by_history,
                      const Setting& blame) {
    TypeRules form = rules.types[type];
    for (const Colour colour : colours) {
        if (by_history[colour]) form.sides[colour].first_move_squares = SquareSet::all(rules.board);
    }
    const PieceType unmoved = add_type(rules, std::move(form), blame);
    rules.types[type].unmoved = unmoved;
    rules.types[unmoved].moved = type;
}

/// A leg that hops any number of pieces need not look at them, unless some cannot be hopped.
void check_each_screen(PieceRules& piece) {
    for (Movement& movement : piece.movements) {
        for (Leg& leg : movement.legs) {
            if (leg.rights == may::ignore && movement.terms.at(leg.term).hops_any_number)
                leg.rights &= ~may::hop_wall;
        }
    }
}

/// Reads the keys of a piece that name other types, which must all exist by now.
void finish_side(Rules& rules, Piece self, const Setting& keys, const CompileOptions& options) {
    PieceRules& piece = rules.types[self.type()].sides[self.colour()];
    piece.cannot_capture = read_types(rules, keys, "cannot_capture")[self.colour()];
    piece.cannot_hop = read_types(rules, keys, "cannot_hop")[self.colour()];
    if (!piece.cannot_hop.empty()) check_each_screen(piece);
    piece.duplicates = options.duplicates.value_or(piece.duplicates);
}

/// Adds a type for each entry under `pieces`, and those that the mechanisms need. The types have no
/// moves yet, but their symbols can now be read.
void declare_piece_types(Rules& rules, const std::vector<MechanismUse>& uses) {
    const Setting& definition = rules.definition;
    const std::vector<const Setting*> pieces = entries_of(definition, "pieces");
    if (pieces.empty()) definition.refuse("a variant needs 'pieces', or 'extends' to inherit them");
    FaultList faults;
    for (const Setting* piece : pieces) faults.attempt({}, [&] { declare_letter(rules, *piece); });
    faults.throw_if_any();
    for (const Setting* piece : pieces) faults.attempt({}, [&] { link_to_others(rules, *piece); });
    for (const Setting* piece : pieces) faults.attempt({}, [&] { read_aliases(rules, *piece); });
    faults.throw_if_any();
    // A new type may call for others in turn.
    for (std::size_t known = 0; known != rules.types.size();) {
        known = rules.types.size();
        for (const auto& [kind, setting] : uses) {
            if (kind.declare_types != nullptr) kind.declare_types(rules, setting);
        }
    }
    // A side that has no promoted form of a piece reads its `~` as the other side does.
    for (TypeRules& type : rules.types) {
        for (const Colour colour : colours) {
            if (type.marked[colour] == type.declared)
                type.marked[colour] = type.marked[opponent(colour)];
        }
    }
}

/// Compiles the moves of the declared types, and adds their unmoved forms. Needs the start array.
void define_piece_types(Rules& rules, const std::vector<MechanismUse>& uses,
                        const CompileOptions& options) {
    const Setting& definition = rules.definition;
    FaultList faults;
    for (const PieceType type : rules.all_types()) {
        faults.attempt(definition.where, [&] {
            ByColour<bool> by_history{};
            for (const Colour colour : colours) {
                const Setting keys = keys_for(rules, type, colour);
                by_history[colour] = define_side(rules, {colour, type}, keys, uses);
            }
            if (by_history[white] || by_history[black]) {
                add_unmoved_form(rules, type, by_history, definition);
            }
        });
    }
    faults.throw_if_any();
    rules.royals = types_where(rules, [](const auto& own) { return own.royalty != Royalty::none; });
    for (TypeRules& type : rules.types) type.spares = family_of(rules, type.kind);
    for (const PieceType type : rules.all_types()) {
        for (const Colour colour : colours) {
            faults.attempt(definition.where, [&] {
                const Setting keys = keys_for(rules, rules.types[type].moved, colour);
                finish_side(rules, {colour, type}, keys, options);
            });
        }
    }
    faults.throw_if_any();
}

void check_variant_keys(const Setting& definition) {
    std::vector<std::string> keys{"board",   "holes",        "slides_over_holes", "first_rank",
                                  "start",   "pieces",       "duplicates",        "chess960",
                                  "aliases", "side_aliases", "wall_alias"};
    for (const std::string& key : known_mechanism_keys()) keys.push_back(key);
    definition.expect_keys(keys);
}

Board read_board(const Setting& definition) {
    const Setting* size = definition.find("board");
    Board board = size != nullptr ? parse_board(size->as_text()) : Board{};
    board.first_rank = definition.number("first_rank", 0, 1, 1);
    board.slides_over_holes = definition.flag("slides_over_holes");
    if (const Setting* holes = definition.find("holes")) {
        if (holes->kind == Setting::Kind::map) holes->refuse("'holes' cannot differ by side");
        const ByColour<SquareSet> named = read_zone(board, *holes);
        for (const Square square : named[white]) board.add_hole(square);
    }
    return board;
}

void read_start_array(Rules& rules, const Setting& start) {
    rules.start_fen = start.as_text();
    const std::vector<std::string> fields = words(rules.start_fen);
    rules.start_array = read_placement(rules, fields.empty() ? "" : fields.front()).squares;
}

void read_other_letters(Rules& rules, const Setting& definition) {
    if (const Setting* wall = definition.find("wall_alias")) {
        rules.wall_alias = lower_case(wall->as_text());
        if (rules.wall_alias.size() != 1 || !is_lower(rules.wall_alias[0]))
            wall->refuse("'wall_alias' must be one letter");
    }
    const Setting* aliases = definition.find("side_aliases");
    if (aliases == nullptr) return;
    aliases->expect_keys({"white", "black"});
    for (const Setting& side : aliases->children) {
        const Colour colour = side.key == "white" ? white : black;
        const std::string letter = lower_case(side.as_text());
        if (letter.size() != 1 || !is_lower(letter[0]) || letter == "w" || letter == "b" ||
            letter == rules.side_aliases[opponent(colour)]) {
            side.refuse(
                "a side's alias must be one letter, other than w, b and the other side's alias");
        }
        rules.side_aliases[colour] = letter;
    }
}

}  // namespace

Setting without_aliases(Setting definition) {
    for (const char* key : {"aliases", "side_aliases", "wall_alias"}) definition.erase(key);
    if (definition.find("pieces") == nullptr) return definition;
    for (Setting& piece : definition["pieces"].children) {
        piece.erase("aliases");
        piece.erase("sfen");
    }
    return definition;
}

std::shared_ptr<const Rules> compile_rules(std::string name, const Setting& definition,
                                           const CompileOptions& options) {
    const auto rules = std::make_shared<Rules>();
    rules->name = std::move(name);
    rules->definition = definition;
    const auto place_of = [&](const char* key) {
        const Setting* setting = definition.find(key);
        return setting != nullptr ? setting->where : definition.where;
    };

    // Each stage runs if those that it builds on have succeeded, so that one pass finds the most.
    FaultList faults;
    faults.attempt(definition.where, [&] { check_variant_keys(definition); });
    faults.attempt(definition.where, [&] { rules->chess960 = definition.flag("chess960"); });
    faults.attempt(definition.where, [&] { read_other_letters(*rules, definition); });
    const bool has_board =
        faults.attempt(place_of("board"), [&] { rules->board = read_board(definition); });
    const std::vector<MechanismUse> uses = mechanisms_in(definition);
    if (faults.attempt(definition.where, [&] { declare_piece_types(*rules, uses); }) && has_board) {
        rules->start_array.resize(rules->board.squares());
        const bool has_start = faults.attempt(
            place_of("start"), [&] { read_start_array(*rules, definition.at("start")); });
        faults.attempt(definition.where, [&] { define_piece_types(*rules, uses, options); });
        if (has_start) faults.attempt(definition.where, [&] { add_mechanisms(*rules, uses); });
    }
    if (faults.empty()) faults.attempt(place_of("start"), [&] { (void)start_position(rules); });
    faults.throw_if_any();
    return rules;
}

}  // namespace legwork
