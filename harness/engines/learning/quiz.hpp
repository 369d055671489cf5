#pragma once

#include <memory>

#include "harness/engines/learning/learning_engine.hpp"
#include "harness/engines/learning/plain_positions.hpp"

namespace legwork::harness {

/// How an answer compares with the known one, from worst to best.
enum class Grade : std::uint8_t {
    none,  // the engine could not be asked, refused or failed
    wrong,
    near,         // most of the moves are right, so the engine has understood the position
    total_right,  // but the moves are not
    right,
};

/// Puts questions about one variant to an engine, with the dialect that its spec has at the time.
class Quiz {
public:
    Quiz(LearningEngine& engine, std::shared_ptr<const Variant> variant);

    [[nodiscard]] LearningEngine& engine() const { return engine_; }
    [[nodiscard]] const Variant& variant() const { return *variant_; }
    /// Returns the reference generator, which has no tables to build.
    [[nodiscard]] const Generator& generator() const { return generator_; }
    /// Returns the engine's dialect for this variant, which the caller may change.
    [[nodiscard]] Dialect& dialect() const;

    /// Returns whether the engine can be given the position.
    [[nodiscard]] bool prepare(const Position& position) const;
    /// Returns `plain_positions` with one round, at depth 1.
    [[nodiscard]] const std::vector<PlainPosition>& plain();
    [[nodiscard]] Divide known_answer(const Node& node, int depth) const;
    /// Returns nothing if the engine gives no count, and asks no more once the engine has hung.
    [[nodiscard]] std::optional<Divide> answer(const Node& node, int depth, Count likely_nodes = 0);
    [[nodiscard]] Grade ask(const Node& node, int depth);
    [[nodiscard]] bool has_hung() const { return has_hung_; }
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    /// Returns the end of the transcript of the latest question that was not answered rightly.
    [[nodiscard]] const Lines& last_trouble() const { return last_trouble_; }

private:
    LearningEngine& engine_;
    std::shared_ptr<const Variant> variant_;
    Generator generator_;
    std::vector<PlainPosition> plain_;
    bool has_hung_ = false;
    bool has_failed_ = false;
    Lines last_trouble_;
};

/// The moves of both are in legwork's spelling.
[[nodiscard]] Grade grade_of(const Divide& answer, const Divide& known, int depth);

}  // namespace legwork::harness
