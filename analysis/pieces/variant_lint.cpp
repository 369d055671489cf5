#include "analysis/pieces/variant_lint.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "analysis/pieces/game_lint.hpp"
#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "engine/piece_checks/witness_position.hpp"
#include "reports/text/numbers.hpp"
#include "variants/built_in.hpp"

namespace legwork::inline analysis {
namespace {

constexpr std::size_t max_overlaps_shown = 12;  // for one piece
constexpr std::size_t max_other_moves_shown = 7;

/// Whether Black's piece comes from the very same descriptions as White's.
bool is_described_once(const TypeRules& type) {
    const auto same_source = [](const Movement& first, const Movement& second) {
        return std::ranges::equal(first.terms, second.terms, {}, &Term::text, &Term::text) &&
               first.from.size() == second.from.size() && first.to.size() == second.to.size();
    };
    return type.sides[white].duplicates == type.sides[black].duplicates &&
           std::ranges::equal(type.sides[white].movements, type.sides[black].movements,
                              same_source);
}

/// Each with its name in findings.
std::vector<std::pair<Piece, std::string>> pieces_to_check(const Rules& rules) {
    std::vector<std::pair<Piece, std::string>> pieces;
    const auto add = [&](Piece piece, const std::string& owner) {
        pieces.emplace_back(piece,
                            fmt::format("{}: {}{}", rules.name, owner, rules.of(piece).name));
    };
    for (const PieceType type : rules.all_types()) {
        const TypeRules& type_rules = rules.types[type];
        if (type_rules.moved != type || type_rules.kind != type) continue;
        if (is_described_once(type_rules)) {
            add({white, type}, "");
            continue;
        }
        for (const Colour colour : colours)
            add({colour, type}, colour_name(colour) + std::string("'s "));
    }
    return pieces;
}

std::string overlap_text(const Overlap& overlap, const std::optional<std::string>& fen) {
    const Board& board = overlap.witness.board;
    const std::string from = board.name(overlap.witness.mover.square);
    std::vector<std::string> others;
    for (const Square to : overlap.others_to) others.push_back(from + board.name(to));
    if (others.size() > max_other_moves_shown) {
        others.resize(max_other_moves_shown);
        others.emplace_back("...");
    }
    const std::string terms =
        overlap.second_term.empty()
            ? "two paths of " + in_quotes(overlap.first_term)
            : in_quotes(overlap.first_term) + " and " + in_quotes(overlap.second_term);
    return fmt::format("{} generates {}{} twice{}, by {}; witness: {}",
                       overlap.always ? "always" : "sometimes", from, board.name(overlap.to),
                       others.empty() ? "" : " (also " + joined(others, ", ") + ")", terms,
                       fen.value_or(scene_in_words(overlap.witness)));
}

class VariantLinter {
public:
    explicit VariantLinter(const std::shared_ptr<const Rules>& rules)
        : rules_(*rules), generator_(rules, GeneratorKind::reference) {}

    VariantLint lint() {
        const GameDoubts doubts = doubts_about_game(generator_);
        for (const auto* list : {&doubts.of_start, &doubts.of_rules, &doubts.of_unused_parts})
            lint_.warnings.insert(lint_.warnings.end(), list->begin(), list->end());
        for (const auto& [piece, subject] : pieces_to_check(rules_)) lint_piece(piece, subject);
        return std::move(lint_);
    }

private:
    void lint_piece(Piece piece, const std::string& subject) {
        const PieceRules& own = rules_.of(piece);
        const SourceLocation& where = own.movements.front().where;
        PieceFindings findings;
        try {
            findings = check_piece(rules_, piece);
        } catch (const InputError& error) {
            throw InputError(where, subject + " cannot be checked: " + error.what());
        }
        for (const Diagnostic& warning : findings.warnings) {
            lint_.warnings.push_back({warning.where, subject + ": " + warning.message});
        }
        if (own.duplicates == DuplicatePolicy::flag) {
            add_duplicates(piece, subject, findings);
        } else if (!findings.overlaps.empty()) {
            const Overlap& first = findings.overlaps.front();
            lint_.accepted_duplicates.push_back(
                {first.where, subject + " " + text_of(piece, first)});
        }
    }

    void add_duplicates(Piece piece, const std::string& subject, const PieceFindings& findings) {
        const SourceLocation& where = rules_.of(piece).movements.front().where;
        const std::size_t shown = std::min(findings.overlaps.size(), max_overlaps_shown);
        for (const Overlap& overlap : std::span(findings.overlaps).first(shown)) {
            lint_.duplicates.push_back({overlap.where, subject + " " + text_of(piece, overlap)});
        }
        if (const std::size_t more = findings.overlaps.size() - shown; more > 0) {
            lint_.duplicates.push_back(
                {where, fmt::format("{} has {} of terms that overlap", subject,
                                    reports::counted(more, "more pair"))});
        }
        for (const CastlingStep& step : findings.repeated_castling) {
            lint_.duplicates.push_back(
                {where, fmt::format("{} always generates its castling of {} to White's {} twice",
                                    subject, reports::counted(std::abs(step.files), "square"),
                                    step.files < 0 ? "left" : "right")});
        }
    }

    [[nodiscard]] std::string text_of(Piece piece, const Overlap& overlap) const {
        return overlap_text(overlap, witness_position(generator_, piece, overlap));
    }

    const Rules& rules_;
    Generator generator_;
    VariantLint lint_;
};

}  // namespace

VariantLint lint_variant(const std::shared_ptr<const Rules>& rules) {
    return VariantLinter(rules).lint();
}

std::vector<Diagnostic> warnings_on_use(const Variant& variant) {
    const std::shared_ptr<const Rules>& rules = variant.rules();
    const GameDoubts doubts = doubts_about_game(Generator(rules, GeneratorKind::reference));
    std::vector<Diagnostic> warnings = doubts.of_rules;
    if (variant.origin().format == DefinitionFormat::suite)
        warnings.insert(warnings.end(), doubts.of_unused_parts.begin(),
                        doubts.of_unused_parts.end());
    const auto is_built_in = [&](const Movement& movement) {
        const std::string& file = movement.where.file;
        return file != variant.origin().path &&
               std::ranges::count(embedded_suites(), file, &SuiteExcerpt::file) != 0;
    };
    for (const auto& [piece, subject] : pieces_to_check(*rules)) {
        if (std::ranges::all_of(rules->of(piece).movements, is_built_in)) continue;
        for (const Diagnostic& warning : piece_warnings(*rules, piece)) {
            warnings.push_back({warning.where, subject + ": " + warning.message});
        }
    }
    return warnings;
}

}  // namespace legwork::inline analysis
