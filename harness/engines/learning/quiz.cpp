#include "harness/engines/learning/quiz.hpp"

#include <algorithm>

#include "analysis/counting/divide_diff.hpp"
#include "analysis/counting/generator_counter.hpp"
#include "engine/core/text.hpp"

namespace legwork::harness {

Quiz::Quiz(LearningEngine& engine, std::shared_ptr<const Variant> variant)
    : engine_(engine),
      variant_(std::move(variant)),
      generator_(variant_->generator(GeneratorKind::reference)) {}

Dialect& Quiz::dialect() const {
    EngineSpec& spec = engine_.spec();
    return spec.variants.try_emplace(lower_case(variant_->name()), spec.dialect(variant_->name()))
        .first->second;
}

bool Quiz::prepare(const Position& position) const {
    return !engine_.prepare(*variant_, position);
}

const std::vector<PlainPosition>& Quiz::plain() {
    if (plain_.empty()) plain_ = plain_positions(generator_, 1, 1);
    return plain_;
}

Divide Quiz::known_answer(const Node& node, int depth) const {
    // From depth 3, the fast generator saves more time than building its tables costs.
    GeneratorCounter rules(depth < 3 ? generator_ : variant_->generator(), {});
    return rules.divide(node, depth).value();
}

Grade Quiz::ask(const Node& node, int depth) {
    const Divide known = known_answer(node, depth);
    const std::optional<Divide> given = answer(node, depth, known.total);
    if (!given) return Grade::none;
    const Grade grade = grade_of(*given, known, depth);
    if (grade != Grade::right) last_trouble_ = engine_.transcript();
    return grade;
}

std::optional<Divide> Quiz::answer(const Node& node, int depth, Count likely_nodes) {
    try {
        if (has_hung_ || !prepare(node.root)) return std::nullopt;
        return engine_.divide(node, depth, likely_nodes).value();
    } catch (const EngineFailure& failure) {
        has_failed_ = true;
        has_hung_ = failure.is_hang();
        last_trouble_ = failure.transcript_with_cause();
    } catch (const CannotAsk& refusal) {
        last_trouble_ = {std::string("(") + refusal.what() + ")"};
    }
    return std::nullopt;
}

Grade grade_of(const Divide& answer, const Divide& known, int depth) {
    const DivideDiff diff = diff_divides(known, answer, depth);
    if (diff.actual == diff.expected) return diff.differs() ? Grade::total_right : Grade::right;
    if (!diff.has_move_lists) return Grade::wrong;
    const auto moves_that_are = [&](reports::FindingKind kind) {
        return std::ranges::count(diff.moves, kind, &WrongMove::kind);
    };
    const auto missing = moves_that_are(reports::FindingKind::missing);
    const auto shared = std::ssize(known.moves) - missing;
    return shared > std::max(missing, moves_that_are(reports::FindingKind::extra)) ? Grade::near
                                                                                   : Grade::wrong;
}

}  // namespace legwork::harness
