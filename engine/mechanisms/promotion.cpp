#include "engine/mechanisms/promotion.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/referee/en_passant.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

enum class PromotionMoment : std::uint8_t { ending, touching, entering };

std::array<SquareSet, 2> earning_destinations(const Board& board, const SquareSet& zone,
                                              PromotionMoment when) {
    if (when == PromotionMoment::touching) return {zone, SquareSet::all(board)};
    return {zone, when == PromotionMoment::ending ? zone : SquareSet{}};
}

bool names_a_face(std::string_view word) {
    return lower_case(word) == "promoted" || lower_case(word) == "other_face";
}

bool only_turns_over(const Setting& to) {
    bool turns_over = false;
    for (const Colour colour : colours) {
        const Setting* own = for_side(&to, colour);
        for (const std::string& word : own != nullptr ? own->as_words() : words("")) {
            if (!names_a_face(word)) return false;
            turns_over = true;
        }
    }
    return turns_over;
}

std::vector<Piece> read_choices(const Rules& rules, const Setting& to, Piece piece) {
    std::vector<Piece> choices;
    const TypeRules& type = rules.types[piece.type()];
    for (const std::string& word : pieces_named(&to, piece.colour())) {
        std::optional<PieceType> choice;
        if (names_a_face(word)) {
            if (lower_case(word) == "other_face" || !type.is_promoted_face)
                choice = type.other_face;
        } else {
            choice = rules.promoted(piece, read_type(rules, to, word)).type();
        }
        if (!choice) continue;
        const Piece promoted(piece.colour(), *choice);
        if (std::ranges::count(choices, promoted) == 0) choices.push_back(promoted);
    }
    return choices;
}

/// Returns all types that any mechanism can turn a piece into.
TypeSet all_outcomes(const Rules& rules) {
    return outcomes_of(rules, white, rules.all_types()) |
           outcomes_of(rules, black, rules.all_types());
}

/// Returns the types that a setting names, in the order written. It skips unknown letters, which
/// the mechanism refuses later.
std::vector<PieceType> types_named(const Rules& rules, const std::vector<std::string>& names,
                                   bool with_family) {
    std::vector<PieceType> types;
    for (const std::string& word : names) {
        const std::optional<PieceType> named = rules.find_type(word);
        if (named) types.push_back(*named);
        if (!with_family || (!named && word != "all")) continue;
        for (const PieceType type : named ? family_of(rules, *named) : rules.all_types())
            types.push_back(type);
    }
    return types;
}

void declare_form(Rules& rules, Piece piece, PieceType choice, const Setting& rule) {
    const PieceType origin =
        rules.reverts_to[piece.colour()].value_or(rules.types[piece.type()].original);
    PieceType form = rules.promoted(piece, choice).type();
    if (rules.types[form].original != origin) {
        TypeRules copy = rules.types[choice];
        copy.symbol += "~";
        copy.original = origin;
        form = add_type(rules, std::move(copy), rule);
    }
    PieceType& marked = rules.types[choice].marked[piece.colour()];
    if (marked == choice) marked = form;
}

}  // namespace

void declare_promoted_forms(Rules& rules, const Setting& setting) {
    if (!rules.promotions_revert) return;
    for (const Setting* rule : one_or_many(setting)) {
        for (const Colour colour : colours) {
            const auto choices = types_named(rules, pieces_named(rule->find("to"), colour), false);
            for (const PieceType type :
                 types_named(rules, pieces_named(rule->find("pieces"), colour), true)) {
                for (const PieceType choice : choices)
                    declare_form(rules, {colour, type}, rules.types[choice].declared, *rule);
            }
        }
    }
}

PromotionLimits::PromotionLimits(Setup& setup)
    : Mechanism(setup, Effects::none()), limits_(Piece::index_limit) {
    if (setting().kind != Setting::Kind::map)
        setting().refuse("'promotion_limits' must be a map such as {q: 1, r: 2}");
    for (const Setting& entry : setting().children) {
        const TypeSet family = family_of(setup.rules, read_type(setup.rules, setting(), entry.key));
        for (const Piece piece : pieces_in({family, family})) {
            if (const Setting* most = for_side(&entry, piece.colour()))
                limits_[piece.index()] = {family, most->as_number(0, max_squares)};
        }
    }
}

void PromotionLimits::find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const {
    for (const Setting& limit : setting().children) {
        note_unless(!(family_of(rules, *rules.find_type(limit.key)) & all_outcomes(rules)).empty(),
                    {limit.key}, "nothing promotes to that piece");
    }
}

void PromotionLimits::describe(const Rules& rules, KernelRules& kernel) const {
    for (const Piece piece : every_piece(rules))
        kernel.pieces[piece.index()].limit = limits_[piece.index()];
}

Promotion::Promotion(Setup& setup)
    : Mechanism(setup, Effects::none()), offers_(Piece::index_limit) {
    FaultList faults;
    for (const Setting* rule : one_or_many(setting())) {
        faults.attempt(rule->where, [&] { read_rule(setup.rules, *rule); });
    }
    faults.throw_if_any();
}

void Promotion::link(const Rules& rules) {
    limits_ = rules.mechanism<PromotionLimits>();
    const auto* en_passant = rules.mechanism<EnPassant>();
    en_passant_promotes_ = en_passant == nullptr || en_passant->promotes();
}

void Promotion::find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const {
    const Setting* to = setting().find("to");
    note_unless(to == nullptr || !names_a_face(to->text) || !all_outcomes(rules).empty(), {},
                "none of its pieces has a second face, such as '+p'");
}

void Promotion::describe(const Rules& /*rules*/, KernelRules& kernel) const {
    for (std::size_t index = 0; index < offers_.size(); ++index)
        kernel.pieces[index].offers = offers_[index];
}

void Promotion::read_rule(const Rules& rules, const Setting& rule) {
    rule.expect_keys({"pieces", "to", "zone", "when", "optional", "on_capture"});
    const Setting& to = rule.at("to");
    const bool turns_over = only_turns_over(to);
    const ByColour<TypeSet> pieces = turns_over && rule.find("pieces") == nullptr
                                         ? all_pieces(rules)
                                         : read_types(rules, rule.at("pieces"));
    const ByColour<SquareSet> zones = read_zone(rules.board, rule.at("zone"));
    const auto when =
        static_cast<PromotionMoment>(rule.choice("when", {"ending", "touching", "entering"}));
    for (const Piece piece : pieces_in(pieces)) {
        std::vector<Piece> choices = read_choices(rules, to, piece);
        if (turns_over && choices.empty()) continue;
        const SquareSet& zone = zones[piece.colour()];
        add_offer(rules, piece,
                  {zone, earning_destinations(rules.board, zone, when), std::move(choices),
                   rule.flag("optional"), rule.flag("on_capture"), turns_over});
    }
}

void Promotion::add_offer(const Rules& rules, Piece piece, PromotionOffer offer) {
    // Bitboards add up the offers, and assume that the number of royal pieces is fixed.
    const TypeSet royals = rules.royals[piece.colour()];
    bool countable = !offer.on_capture && !royals.contains(piece.type());
    for (const Piece choice : offer.choices) {
        countable = countable && !royals.contains(choice.type());
        for (const PromotionOffer& earlier : offers_[piece.index()]) {
            const bool repeated = std::ranges::count(earlier.choices, choice) != 0;
            const bool overlaps = (earlier.destinations[0] | earlier.destinations[1])
                                      .intersects(offer.destinations[0] | offer.destinations[1]);
            countable = countable && !(repeated && overlaps);
        }
    }
    own_effects().changes_moves |= !countable;
    set_bit_sliced(true);
    promoting_[piece.colour()].insert(piece.type());
    zones_[piece.colour()] |= offer.zone;
    offers_[piece.index()].push_back(std::move(offer));
}

bool Promotion::has_symmetry(const Symmetry& symmetry) const {
    for (const std::vector<PromotionOffer>& offers : offers_) {
        for (const PromotionOffer& offer : offers) {
            if (!symmetry.keeps(offer.zone) || !symmetry.keeps(offer.destinations)) return false;
        }
    }
    return true;
}

TypeSet Promotion::outcomes(Piece piece) const {
    TypeSet types;
    for (const PromotionOffer& offer : offers_[piece.index()]) {
        for (const Piece choice : offer.choices) types.insert(choice.type());
    }
    return types;
}

TypeSet Promotion::arrivals(Piece piece, Square from, Square to) const {
    TypeSet types;
    for (const PromotionOffer& offer : offers_[piece.index()]) {
        if (!offer.destinations_from(from).contains(to)) continue;
        for (const Piece choice : offer.choices) types.insert(choice.type());
    }
    return types;
}

void Promotion::add_choices(const Position& position, Colour side, MoveList& moves) const {
    // Going backwards, a move can be replaced by the last, which needs no second look.
    for (std::size_t index = moves.size(); index-- > 0;) {
        const Move& listed = moves[index];
        if (!promoting_[side].contains(listed.piece) || listed.kind == MoveKind::drop) continue;
        if (!zones_[side].contains(listed.to) && !zones_[side].contains(listed.from)) continue;
        const Move move = listed;
        const bool eligible = (move.kind == MoveKind::normal && !move.promotes) ||
                              (move.kind == MoveKind::en_passant && en_passant_promotes_);
        if (!eligible || move.arrives != position.rules().after_move(move.piece)) continue;
        bool may_stay = true;
        TypeSet chosen;
        for (const PromotionOffer& offer : offers_[move.piece.index()]) {
            if (!offer.destinations_from(move.from).contains(move.to)) continue;
            if (offer.on_capture && !move.captures()) continue;
            bool has_choice = false;
            for (const Piece choice : offer.choices) {
                if (limits_ != nullptr && !limits_->allows(position, choice)) continue;
                has_choice = true;
                if (chosen.contains(choice.type())) continue;
                chosen.insert(choice.type());
                Move& promotion = moves.emplace_back(move);
                promotion.arrives = choice;
                promotion.promotes = true;
            }
            may_stay = may_stay && !offer.forbids_staying(has_choice);
        }
        if (may_stay) continue;
        moves[index] = moves.back();
        moves.pop_back();
    }
}

MechanismKind promotion_limits_kind() {
    return kind_of<PromotionLimits>({.boards = Boards::any, .is_isotropic = true});
}

MechanismKind promotion_kind() {
    return kind_of<Promotion>({.boards = Boards::any, .declare_types = declare_promoted_forms});
}

}  // namespace legwork
