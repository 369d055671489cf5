#pragma once

#include <string>
#include <vector>

#include "analysis/counting/counter.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/judge.hpp"
#include "analysis/tests/faulty_game.hpp"

namespace legwork::planted {

/// How much an engine tells, and what it can be told.
enum class Interface : std::uint8_t { divides, totals, totals_without_moves };

/// An engine with a planted fault, in this process. Like most real engines, it ignores a move that
/// it is sent and does not have.
class FaultyEngine final : public Counter {
public:
    explicit FaultyEngine(Fault fault, Interface interface = Interface::divides)
        : fault_(fault), interface_(interface) {}

    reports::EngineInfo identity() override { return {"Planted"}; }
    std::optional<std::string> prepare(const Variant& variant,
                                       const Position& /*position*/) override {
        generator_ = variant.generator();
        return std::nullopt;
    }
    [[nodiscard]] bool can_hold(const Position& position) const override {
        return write_fen(position) == write_plain_fen(position);
    }
    [[nodiscard]] bool takes_moves() const override {
        return interface_ != Interface::totals_without_moves;
    }

    Answer divide(const Node& node, int depth, Count /*likely_nodes*/) override {
        try {
            FaultyGame game = set_up(node);
            const Position position = game.position();
            Divide answer{.may_omit_empty_moves = true};
            for (const auto& [move, nodes] : game.divide(depth)) {
                answer.total += nodes;
                if (interface_ == Interface::divides)
                    answer.moves.push_back({spell(position, move), nodes});
            }
            return answer;
        } catch (const EngineFailure& failure) {
            return failure;
        }
    }

private:
    [[nodiscard]] FaultyGame set_up(const Node& node) const {
        const Generator& generator = generator_.value();
        FaultyGame game(generator,
                        through_fen(takes_moves() ? node.root : node.position(generator)).value(),
                        fault_);
        if (fault_ == Fault::crash) {
            game.on_promotion = [] {
                throw EngineFailure(reports::FindingKind::crash, "the engine crashed", {});
            };
        }
        for (const std::string& text :
             takes_moves() ? node.spelt_line(generator) : std::vector<std::string>{}) {
            const MoveList moves = game.moves();
            const auto move = std::ranges::find(
                moves, text, [&](const Move& own) { return spell(game.position(), own); });
            if (move != moves.end()) game.make(*move);
        }
        return game;
    }

    Fault fault_;
    Interface interface_;
    std::optional<Generator> generator_;
};

/// Returns the verdict on an engine with that fault, in a case of a built-in variant.
inline reports::CaseResult verdict_on(Fault fault, const Case& test,
                                      Interface interface = Interface::divides) {
    const auto variant = Catalogue().find(test.variant.empty() ? "chess" : test.variant);
    return Judge(std::make_unique<FaultyEngine>(fault, interface), {}).judge({test, variant});
}

/// Returns the kind and move of each finding, such as "missing e5d6".
inline std::vector<std::string> fault_names(const reports::CaseResult& result) {
    std::vector<std::string> names;
    names.reserve(result.findings.size());
    for (const reports::Finding& finding : result.findings) names.push_back(fault_name(finding));
    return names;
}

}  // namespace legwork::planted
