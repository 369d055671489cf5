#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "analysis/counting/counter.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "engine/core/text.hpp"

namespace legwork::planted {

/// The places at which an engine departs from legwork's generator. Each may be empty.
struct Hooks {
    /// Changes the node that the engine is sent. `previous` is null in a fresh process.
    std::function<void(Node& node, const Node* previous)> read;
    std::function<void(Position&, const Move&)> after_move;
    std::function<void(const Generator&, Position&, MoveList&)> list;
    /// If set, perft has a hash table with this key.
    std::function<std::string(const Position&)> perft_key;
    /// If set, the engine prints its FEN and key.
    std::function<ShownState(const Node&, Position)> show;
    /// If set, the engine takes questions ahead, and miscounts the ones for which this is true.
    std::function<bool()> is_disturbed;
    bool gives_only_totals = false;
};

/// An engine in this process, with a bug of the kind that its hooks describe.
class HookedEngine final : public Counter {
public:
    explicit HookedEngine(Hooks hooks) : hooks_(std::move(hooks)) {}

    reports::EngineInfo identity() override { return {"Hooked"}; }

    std::optional<std::string> prepare(const Variant& variant, const Position& position) override {
        generator_ = variant.generator();
        return can_hold(position) ? std::nullopt : std::optional("the FEN has a last field");
    }

    [[nodiscard]] bool can_hold(const Position& position) const override {
        return has_plain_fen(position);
    }

    [[nodiscard]] bool shows_state() const override { return hooks_.show != nullptr; }

    ShownState state(const Node& node) override { return hooks_.show(node, set_up(node)); }

    bool send_ahead(const Question& /*question*/) override {
        open_questions_ += hooks_.is_disturbed ? 1 : 0;
        return hooks_.is_disturbed != nullptr;
    }

    void restart() override {
        previous_.reset();
        open_questions_ = 0;
    }

    Answer divide(const Node& node, int depth, Count /*likely_nodes*/) override {
        try {
            Position position = set_up(node);
            table_.clear();
            Divide answer;
            for (const Move& move : moves_in(position)) {
                answer.moves.push_back(
                    {spell(position, move), count_after(position, move, depth - 1)});
                answer.total += answer.moves.back().nodes;
            }
            if (open_questions_ > 0 && --open_questions_ > 0 && hooks_.is_disturbed())
                ++answer.total;
            if (hooks_.gives_only_totals) answer.moves.clear();
            return answer;
        } catch (const EngineFailure& failure) {
            restart();
            return failure;
        }
    }

private:
    Position set_up(Node node) {
        if (hooks_.read) hooks_.read(node, previous_ ? &*previous_ : nullptr);
        previous_ = node;
        for (const Move& move : node.line) play(node.root, move);
        return node.root;
    }

    void play(Position& position, const Move& move) const {
        generator_.value().play(position, move);
        if (hooks_.after_move) hooks_.after_move(position, move);
    }

    [[nodiscard]] MoveList moves_in(Position& position) const {
        MoveList moves = generator_.value().legal_moves(position);
        if (hooks_.list) hooks_.list(*generator_, position, moves);
        return moves;
    }

    Count count_after(Position& position, const Move& move, int depth) {
        if (depth == 0) return 1;
        play(position, move);
        const Count nodes = count(position, depth);
        position.undo();
        return nodes;
    }

    Count count(Position& position, int depth) {
        if (depth == 1) return moves_in(position).size();
        Count unhashed = 0;
        Count& nodes = hooks_.perft_key ? table_[{hooks_.perft_key(position), depth}] : unhashed;
        if (nodes != 0) return nodes;
        for (const Move& move : moves_in(position)) nodes += count_after(position, move, depth - 1);
        return nodes;
    }

    Hooks hooks_;
    std::optional<Generator> generator_;
    std::optional<Node> previous_;
    std::map<std::pair<std::string, int>, Count> table_;
    int open_questions_ = 0;
};

}  // namespace legwork::planted
