#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/engines/learning/spelling_search.hpp"

namespace legwork::harness {

void learn_option_for_all_moves(Quiz& quiz) {
    LearningEngine& engine = quiz.engine();
    EngineSpec& spec = engine.spec();
    std::vector<std::string> options = engine.abilities().switches;
    std::erase_if(options, [&](const std::string& option) {
        const auto is_it = [&](const auto& set) {
            return lower_case(set.first) == lower_case(option);
        };
        return !may_ask_for_all_moves(option) || std::ranges::any_of(spec.options, is_it);
    });
    // A user who has adopted a convention expects the moves that the engine has now.
    if (options.empty() || !spec.conventions.empty()) return;
    const std::vector<PlainMove> promotions = plain_promotions(quiz.generator(), quiz.plain());
    const auto right_answers = [&] {
        return std::ranges::count_if(promotions, [&](const PlainMove& plain) {
            return quiz.ask({plain.position}, 1) >= Grade::total_right;
        });
    };
    const auto right_without = right_answers();
    if (right_without == std::ssize(promotions)) return;
    for (const std::string& option : options) {
        spec.options[option] = "true";
        engine.stop();
        if (right_answers() > right_without) return spec.observed.options.push_back(option);
        spec.options.erase(option);
    }
    engine.stop();
}

}  // namespace legwork::harness
