#include "harness/engines/learning/quiz.hpp"

#include <algorithm>

#include "analysis/suite/expectations.hpp"
#include "engine/core/text.hpp"

namespace legwork::harness {

Quiz::Quiz(Engine& engine, std::shared_ptr<const Variant> variant)
    : engine_(engine),
      variant_(std::move(variant)),
      generator_(variant_->generator(GeneratorKind::reference)) {}

Dialect& Quiz::dialect() const {
    EngineSpec& spec = engine_.spec();
    return spec.variants.try_emplace(lower_case(variant_->name()), spec.dialect(variant_->name()))
        .first->second;
}

bool Quiz::prepare(const Position& position) const {
    return !engine_.prepare(*variant_, position, GeneratorKind::reference);
}

PerftAnswer Quiz::known_answer(const Node& node, int depth) const {
    return GeneratorSource(generator_).perft(node, depth, 0);
}

Grade Quiz::ask(const Node& node, int depth) {
    const std::optional<PerftAnswer> given = answer(node, depth);
    if (!given) return Grade::none;
    const Grade grade = grade_of(*given, known_answer(node, depth));
    if (grade != Grade::right) last_trouble_ = engine_.transcript();
    return grade;
}

std::optional<PerftAnswer> Quiz::answer(const Node& node, int depth) {
    try {
        if (has_hung_ || !prepare(node.root)) return std::nullopt;
        return engine_.perft(node, depth, perft(generator_, node.position(generator_), depth));
    } catch (const EngineFailure& failure) {
        has_failed_ = true;
        has_hung_ = failure.kind == reports::FindingKind::timeout;
        last_trouble_ = failure.story();
    } catch (const CannotAsk& refusal) {
        last_trouble_ = {std::string("(") + refusal.what() + ")"};
    }
    return std::nullopt;
}

Grade grade_of(const PerftAnswer& answer, const PerftAnswer& known) {
    std::map<std::string, Count> listed;
    for (const MoveNodes& entry : answer.moves) listed[entry.move] += entry.nodes;
    const NodesByMove legal = nodes_by_move(known.moves);
    if (answer.total == known.total) {
        return answer.moves.empty() || listed == legal ? Grade::right : Grade::total_right;
    }
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(
        listed, [&](const auto& entry) { return legal.contains(entry.first); }));
    return 2 * shared > std::max(listed.size(), legal.size()) ? Grade::near : Grade::wrong;
}

}  // namespace legwork::harness
