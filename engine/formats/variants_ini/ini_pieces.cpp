#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {
namespace {

using SlotPiece = IniState::SlotPiece;

bool lists_letter(const std::string& letters, const std::string& letter) {
    return letters == "all" || has_word(letters, letter);
}

bool can_open_en_passant(const IniState& state) {
    const auto has_one = [](const SlotPiece& piece) {
        return piece.slot == "pawn" || piece.betza.find('i') != std::string::npos;
    };
    return std::ranges::any_of(state.pieces(), has_one);
}

void describe_moves(const IniState& state, const SlotPiece& slot, Setting& piece,
                    std::vector<Diagnostic>& warnings) {
    for (const PieceSlot& predefined : predefined_slots) {
        if (predefined.key != slot.slot) continue;
        piece.set("name", predefined.name);
        piece.set("betza", predefined.xbetza);
        return;
    }
    if (slot.slot == "king") piece.set("name", "King");
    ByColour<std::string> betza;
    std::vector<std::string> ignored;
    FaultList faults;
    faults.attempt(slot.where, [&] {
        for (const Colour colour : colours) {
            ignored.clear();
            const std::string takers = state.sided_letters("enPassantTypes")[colour];
            // An `e` that can never apply is left out: it would change a journal's fingerprint.
            const bool takes = lists_letter(takers, slot.letter) &&
                               (!slot.is_taker_by_betza || can_open_en_passant(state));
            betza[colour] = xbetza_from_dialect(slot.betza, takes, ignored);
        }
    });
    faults.throw_if_any();
    if (apparent_ini_value(slot.betza) != slot.betza) {
        ignored.clear();
        if (xbetza_from_dialect(apparent_ini_value(slot.betza), false, ignored) != betza[white]) {
            warnings.push_back(
                {slot.where, "Fairy-Stockfish takes the comment for part of the moves"});
        }
    }
    for (const std::string& part : std::set(ignored.begin(), ignored.end())) {
        warnings.push_back(
            {slot.where, "in " + in_quotes(slot.betza) + ", Fairy-Stockfish ignores " + part});
    }
    piece.set("betza", betza[white]);
    if (betza[black] != betza[white]) piece["black"].set("betza", betza[black]);
}

void add_regional_moves(const IniState& state, const SlotPiece& slot,
                        const DefinitionBuilder& builder, Setting& piece) {
    if (piece.at("betza").text.find('i') != std::string::npos) {
        piece.set("first_move", "zone");
        piece.set("first_move_zone",
                  builder.zone(state.flag("doubleStep") ? state.regions("doubleStepRegion")
                                                        : ByColour<SquareSet>{}));
    }
    const ByColour<SquareSet> triple = state.regions("tripleStepRegion");
    if (slot.slot == "pawn" && !(triple[white] | triple[black]).empty()) {
        builder.add_zone_moves(piece, "fmnnH", triple);
    }
    const int river = state.number("soldierPromotionRank", 1) - 1;
    if (slot.slot == "soldier" && river > 0) {
        piece.set("betza", "fW");
        builder.add_zone_moves(piece, "sW", state.ranks_from(river));
    }
    const SquareSet lines = state.region("diagonalLines");
    const std::string mover = slot.slot == "king" && slot.betza == "W" ? "wazir" : slot.slot;
    for (const PieceSlot& predefined : predefined_slots) {
        if (predefined.key != mover || predefined.on_diagonal_lines.empty() || lines.empty())
            continue;
        builder.add_zone_moves(piece, std::string(predefined.on_diagonal_lines), {lines, lines},
                               {{lines, lines}});
    }
}

void add_restrictions(const IniState& state, const SlotPiece& slot,
                      const DefinitionBuilder& builder, Setting& piece) {
    const SquareSet everywhere = SquareSet::all(state.board());
    ByColour<SquareSet> confined;
    for (const Colour colour : colours) {
        confined[colour] = state.region(mobility_key(colour, slot.slot));
        if (confined[colour].empty()) confined[colour] = everywhere;
    }
    if ((confined[white] & confined[black]) != everywhere)
        piece.set("confined_to", builder.zone(confined));
    if (slot.slot == "janggiCannon") piece.set("cannot_hop", slot.letter);
    if (slot.slot == "janggiCannon" ||
        lists_letter(state.letters("mutuallyImmuneTypes"), slot.letter)) {
        piece.set("cannot_capture", slot.letter);
    }

    const std::string precious = state.letters("extinctionPieceTypes");
    if (slot.slot == "king") {
        piece.set("royal", "always");
    } else if (state.flag("extinctionPseudoRoyal") && lists_letter(precious, slot.letter)) {
        if (precious == "all") {
            state.find("extinctionPseudoRoyal")
                ->refuse("'extinctionPseudoRoyal' is not supported with extinctionPieceTypes = *");
        }
        piece.set("royal", state.flag("dupleCheck") ? "duple" : "last");
        const int spares = state.number("extinctionPieceCount", 0);
        if (spares != 0) piece.set("spare_royals", std::to_string(spares));
    }
}

}  // namespace

void translate_ini_pieces(const IniState& state, DefinitionBuilder& builder,
                          std::vector<Diagnostic>& warnings) {
    builder.keys.set("pieces", Setting::map());
    for (const SlotPiece& slot : state.pieces()) {
        Setting& piece = builder.add_piece(slot.letter, slot.where);
        describe_moves(state, slot, piece, warnings);
        add_regional_moves(state, slot, builder, piece);
        add_restrictions(state, slot, builder, piece);
        if (!slot.aliases.empty()) piece.set("aliases", slot.aliases);
    }
    for (const auto& [letter, promoted] : state.entries("promotedPieceType"))
        builder.piece("+" + letter).set("as", promoted);
}

}  // namespace legwork
