#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {
namespace {

/// The XBoard protocol, with SjaakII's `perft`.
class SjaakProtocol final : public Protocol {
public:
    explicit SjaakProtocol(const EngineStart& start)
        : patience_(start.patience), conversation_(start.command, start.stop) {
        Announcement announcement = announce({"xboard"});
        check_options(start, announcement);
        if (!start.options.empty()) {
            Lines settings;
            for (const auto& [name, value] : start.options) {
                settings.push_back(std::string("option ").append(name).append("=").append(value));
            }
            announcement = announce(settings);  // an option can add variants
        }
        abilities_ = {.name = announcement.name, .variants = announcement.variants};
    }
    SjaakProtocol(const SjaakProtocol&) = delete;
    SjaakProtocol& operator=(const SjaakProtocol&) = delete;
    ~SjaakProtocol() override { conversation_.part("quit"); }

    [[nodiscard]] const Abilities& abilities() const override { return abilities_; }

    PerftAnswer perft(const PerftRequest& request) override {
        Lines setup;
        if (request.variant != variant_) setup.push_back("variant " + request.variant);
        variant_ = request.variant;
        setup.emplace_back("force");  // or it would answer the moves with its own
        setup.push_back("setboard " + request.fen);
        setup.insert(setup.end(), request.moves.begin(), request.moves.end());
        const Response ready = complete(setup, patience_);
        make_sense(conversation_, [&] { check_xboard_errors(ready.lines); });

        const Response response =
            complete({"perft " + std::to_string(request.depth) + " 1"}, request.patience);
        PerftAnswer answer = make_sense(
            conversation_, [&] { return parse_sjaak_perft(response.lines, request.depth); });
        answer.seconds = response.elapsed.count();
        return answer;
    }

private:
    Response complete(Lines commands, Seconds patience) {
        commands.emplace_back("ping 1");
        return conversation_.exchange(commands, line_is("pong 1"), patience);
    }

    Announcement announce(Lines before) {
        before.emplace_back("protover 2");
        return parse_xboard_announcement(complete(before, patience_).lines);
    }

    Seconds patience_;
    Conversation conversation_;
    Abilities abilities_;
    std::string variant_;
};

}  // namespace

std::unique_ptr<Protocol> start_sjaak(const EngineStart& start) {
    return std::make_unique<SjaakProtocol>(start);
}

}  // namespace legwork::harness
