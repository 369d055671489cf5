#pragma once

#include <optional>

#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {

/// An engine that keeps running from one count to the next.
class Session : public Protocol {
public:
    Session(const EngineStart& start, std::string farewell);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() override { conversation_.part(farewell_); }

    [[nodiscard]] const Abilities& abilities() const override { return abilities_; }
    Lines set_up(const PerftRequest& request) override;
    Response ask(const std::string& command, const PerftRequest& request,
                 const Conversation::IsLast& is_last) override;
    RawOutput try_command(const std::string& command, const PerftRequest& request,
                          const Conversation::IsLast& awaited, Seconds grace) override;
    [[nodiscard]] Divide usual_count(const std::string& command,
                                     const PerftRequest& request) override;
    [[nodiscard]] Conversation& conversation() override { return conversation_; }

protected:
    /// A command that is answered once all before it are done.
    struct Ping {
        std::string command;
        Conversation::IsLast is_answer;
    };

    /// Nothing in a protocol that has none.
    [[nodiscard]] virtual std::optional<Ping> next_ping() { return std::nullopt; }
    /// By default the position command alone.
    [[nodiscard]] virtual Lines set_up_lines(const PerftRequest& request);

    /// Whether a ping makes the engine begin anew. The position is then sent with the command.
    [[nodiscard]] virtual bool ping_clears_position() const { return false; }

    /// Sends the lines and a ping, and returns what comes before the ping's answer.
    Response synchronise(Lines lines, Seconds timeout);

    [[nodiscard]] const EngineStart& start() const { return start_; }
    [[nodiscard]] Abilities& announced() { return abilities_; }

private:
    /// With the position before it, if that is still to be sent.
    [[nodiscard]] Lines lines_for(const std::string& command, const PerftRequest& request);

    EngineStart start_;
    std::string farewell_;
    Conversation conversation_;
    Abilities abilities_;
    Lines unsent_position_;
};

}  // namespace legwork::harness
