#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {
namespace {

/// A script that is started for each count: `COMMAND DEPTH FEN ["MOVE MOVE"]`.
class PerftreeProtocol final : public Protocol {
public:
    explicit PerftreeProtocol(EngineStart start) : start_(std::move(start)) {
        check_options(start_, {});
    }

    [[nodiscard]] const Abilities& abilities() const override { return abilities_; }

    PerftAnswer perft(const PerftRequest& request) override {
        // Start-up cannot be timed apart, so the quickest call stands for it. Depth 1 is little
        // else.
        if (!quickest_call_ && request.depth > 1) (void)call(request, 1);
        PerftAnswer answer = call(request, request.depth);
        answer.seconds -= quickest_call_.value_or(0);
        return answer;
    }

private:
    PerftAnswer call(const PerftRequest& request, int depth) {
        std::vector<std::string> command = start_.command;
        command.push_back(std::to_string(depth));
        command.push_back(request.fen);
        if (!request.moves.empty()) command.push_back(joined(request.moves, " "));

        Conversation script(command, start_.stop);
        const Response response = script.read_to_exit(request.patience);
        PerftAnswer answer = make_sense(script, [&] { return parse_perftree(response.lines); });
        answer.seconds = response.elapsed.count();
        quickest_call_ = std::min(quickest_call_.value_or(answer.seconds), answer.seconds);
        return answer;
    }

    EngineStart start_;
    Abilities abilities_;
    std::optional<double> quickest_call_;
};

}  // namespace

std::unique_ptr<Protocol> start_perftree(const EngineStart& start) {
    return std::make_unique<PerftreeProtocol>(start);
}

}  // namespace legwork::harness
