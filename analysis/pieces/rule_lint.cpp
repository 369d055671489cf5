// Checks whether the rules, the pieces and the start position of a variant fit together.

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "analysis/pieces/lint.hpp"
#include "engine/core/text.hpp"
#include "engine/piece_checks/piece_checks.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

bool has_setting_at(const Setting& tree, const SourceLocation& where) {
    const auto has_it = [&](const Setting& child) { return has_setting_at(child, where); };
    return std::tie(tree.where.line, tree.where.column, tree.where.file) ==
               std::tie(where.line, where.column, where.file) ||
           std::ranges::any_of(tree.children, has_it);
}

class RuleLinter {
public:
    explicit RuleLinter(const Variant& variant)
        : variant_(variant),
          rules_(*variant.rules()),
          kernel_(kernel_rules(rules_)),
          start_(start_position(variant.rules(), {.warnings = &of_start_})) {}

    RuleWarnings lint() {
        for (const std::string& warning : of_start_)
            add(warnings_.of_start, "in 'start', " + warning);
        if (variant_.generator(GeneratorKind::reference).legal_moves(start_).empty())
            warn("the start position has no legal move");
        check_royals();
        check_castling();
        for (const Piece piece : every_piece(rules_)) {
            if (rules_.types[piece.type()].declared != piece.type()) continue;
            check_appearance(piece.type());
            const SquareSet starts = rules_.start_squares(piece);
            if (starts.empty() || has_effect(rules_, &Effects::uses_hand)) continue;
            check_first_moves(piece, starts);
            check_promotion(piece, starts);
        }
        return std::move(warnings_);
    }

private:
    /// A warning that both sides give rise to is added only once.
    void add(std::vector<Diagnostic>& list, const std::string& message) const {
        const std::string text = rules_.name + ": " + message;
        if (std::ranges::count(list, text, &Diagnostic::message) == 0)
            list.push_back({rules_.definition.where, text});
    }
    void warn(const std::string& message) { add(warnings_.of_rules, message); }

    /// Returns whether the setting at that place comes from a parent. The reader of variants.ini
    /// copies a parent section's settings into the child's, but that format puts the parent first.
    [[nodiscard]] bool is_inherited(const SourceLocation& where) const {
        return !has_setting_at(variant_.own_settings(), where) ||
               (variant_.origin().format == DefinitionFormat::variants_ini &&
                where.line < rules_.definition.where.line);
    }
    [[nodiscard]] bool is_inherited(const Setting* setting) const {
        return setting != nullptr && is_inherited(setting->where);
    }

    [[nodiscard]] TypeSet outcomes() const {
        TypeSet types;
        for (const Piece piece : every_piece(rules_)) {
            for (const auto& mechanism : rules_.mechanisms) {
                for (const PieceType type : mechanism->outcomes(piece))
                    types.insert(rules_.types[type].declared);
            }
        }
        return types;
    }

    void check_royals() {
        if (!mechanisms_with(rules_, hook::ends_game).empty() ||
            has_effect(rules_, &Effects::uses_hand))
            return;
        for (const Colour colour : colours) {
            if (!rules_.royals[colour].empty() && start_.count(colour, rules_.royals[colour]) == 0)
                warn(fmt::format("{} starts without its royal {}, and so is never in check",
                                 colour_name(colour),
                                 rules_.of({colour, *rules_.royals[colour]}).name));
        }
        if (rules_.uses("royal")) return;
        for (const Piece piece : every_piece(rules_)) {
            if (lower_case(rules_.of(piece).name) == "king")
                warn(
                    "the King is not royal, and no rule ends the game; is 'royal: always' "
                    "missing?");
        }
    }

    void check_castling() {
        const Setting* castling = rules_.definition.find("castling");
        // Unusual castling is taken as meant if the definition sets the king's target itself.
        if (castling != nullptr && castling->find("queenside") != nullptr &&
            castling->at("queenside").text != "c")
            return;
        if (castling == nullptr || !rules_.uses("castling") ||
            !is_inherited(castling->find("kingside")) ||
            is_inherited(rules_.definition.find("start")) || rules_.chess960)
            return;
        const SquareSet castlers = start_.castlers() & start_.squares(white);
        std::vector<std::string> moves;
        bool is_usual = true;
        for (const Square king : castlers) {
            for (const CastlingPath& path : kernel_.pieces[start_.at(king).index()].castlings) {
                if (path.move.from != king || !castlers.contains(path.move.partner)) continue;
                moves.push_back(rules_.board.name(king) + rules_.board.name(path.move.to));
                is_usual &= std::abs(path.move.to - king) == (rules_.board.files > 8 ? 3 : 2);
            }
        }
        if (!is_usual)
            warn("castling is inherited, and here it is " + joined(moves, " and ") +
                 "; if that is not meant, set 'kingside' and 'queenside'");
    }

    void check_appearance(PieceType type) {
        const TypeRules& own = rules_.types[type];
        const bool is_model = std::ranges::any_of(rules_.types, [&](const TypeRules& other) {
            return other.kind == type && other.declared != type;
        });
        const bool starts =
            !(rules_.start_squares({white, type}) | rules_.start_squares({black, type})).empty();
        const bool is_held =
            (start_.types_in_hand(white) | start_.types_in_hand(black) | kernel_.endless_drops)
                .contains(type);
        const bool is_new = !is_inherited(own.sides[white].movements.front().where);
        if (!is_new || outcomes_.contains(type)) return;
        if (!starts && !is_held && !is_model && own.symbol[0] != '+')
            add(warnings_.of_unused_parts,
                "the " + own.sides[white].name +
                    " is neither in 'start' nor a promotion, so it never appears");
        // Under `extinction`, such a piece is mostly the king.
        const Setting* promotion =
            rules_.uses("extinction") ? nullptr : rules_.definition.find("promotion");
        if (starts && own.sides[white].royalty == Royalty::none &&
            kernel_.pieces[Piece(white, type).index()].offers.empty() && promotion != nullptr &&
            is_inherited(promotion->find("to")) && !own.other_face &&
            promotion->find("pieces") != nullptr)
            warn("nothing promotes to the " + own.sides[white].name +
                 ", since the choices are inherited; list them in 'promotion: {to: ...}'");
    }

    void check_first_moves(Piece piece, const SquareSet& starts) {
        const PieceRules& own = rules_.of(piece);
        if (own.takes_en_passant && !rules_.uses("en_passant") &&
            !is_inherited(own.movements.front().where))
            add(warnings_.of_unused_parts,
                "the " + own.name +
                    " takes en passant, but no move creates an en passant square; a lame first "
                    "move or a move with 'nn' would");
        if (own.first_move_squares.empty() || starts.intersects(own.first_move_squares)) return;
        const bool has_first_moves =
            std::ranges::any_of(own.movements, [](const Movement& movement) {
                return std::ranges::any_of(movement.legs, &Leg::first_move_only);
            });
        if (has_first_moves &&
            !destinations_from(rules_, piece, starts).intersects(own.first_move_squares))
            warn("the " + own.name +
                 " never stands in its 'first_move_zone', so it has no first moves");
    }

    void check_promotion(Piece piece, const SquareSet& starts) {
        const PieceRules& own = rules_.of(piece);
        const std::vector<PromotionOffer>& offers = kernel_.pieces[piece.index()].offers;
        if (offers.empty() && !own.resets_clock) return;
        const SquareSet reached = destinations_from(rules_, piece, starts);
        SquareSet zone;
        for (const PromotionOffer& offer : offers) zone |= offer.zone;
        if (!offers.empty() && own.resets_clock && !zone.empty() &&
            !(reached | starts).intersects(zone))
            return warn("the " + own.name + " never reaches its promotion zone");
        if (rules_.uses("goal") || rules_.uses("induction") || rules_.uses("promotion_in_place"))
            return;
        if (!offers.empty()) return;
        for (const Square square : reached) {
            if (piece.colour() == white && !has_path_from(rules_, piece, square))
                return warn(fmt::format("the {} is stuck on {}, and has no promotion", own.name,
                                        rules_.board.name(square)));
        }
    }

    const Variant& variant_;
    const Rules& rules_;
    KernelRules kernel_;
    TypeSet outcomes_ = outcomes();
    std::vector<std::string> of_start_;
    Position start_;
    RuleWarnings warnings_;
};

}  // namespace

RuleWarnings rule_warnings(const Variant& variant) {
    return RuleLinter(variant).lint();
}

}  // namespace legwork
