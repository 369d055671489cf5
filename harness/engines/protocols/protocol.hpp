#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/engines/dialogue/command_template.hpp"
#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/process/conversation.hpp"
#include "harness/engines/protocols/answers.hpp"

namespace legwork::harness {

/// How to start an engine.
struct EngineStart {
    std::vector<std::string> command;
    std::string folder;  // where it runs; empty for ours
    std::map<std::string, std::string> options;
    std::string variant_file;  // for its VariantPath, if it has that option
    Streams streams = Streams::pipes;
    MoveListing listing = MoveListing::none;  // which its options are to be set for
    Seconds timeout{};                        // for the start, and for each set-up
    const std::atomic<bool>* stop = nullptr;
};

/// What a started engine says that it can do.
struct Abilities {
    std::string name;
    std::optional<std::vector<std::string>> variants;  // nothing if it offers no choice
    /// Variants of the variant file that it ignored, because it has its own of that name.
    std::vector<std::string> not_replaced;
    bool chess960 = true;
    bool takes_variant_file = false;
    bool takes_fen = true;       // otherwise it is set up piece by piece, through `edit`
    std::size_t most_lines = 1;  // that a search reports: the limit of its MultiPV
};

/// A position to count, all in the engine's own spelling.
struct PerftRequest {
    std::string variant;
    bool chess960 = false;
    std::string position_command;  // a template; empty if the count's own command holds the FEN
    Lines edit;                    // for an engine that takes no FEN
    TemplateFields fields;
    Seconds timeout{};
};

struct RawOutput {
    Lines lines;
    bool is_busy = false;  // it searches, or has not come back from the command
};

/// One life of an engine: how lines reach it and come back, whatever they say. Any call may throw
/// EngineFailure, which ends that life. Commands are templates.
class Protocol {
public:
    virtual ~Protocol() = default;

    [[nodiscard]] virtual const Abilities& abilities() const = 0;
    /// Brings the engine to the game and the position. Returns what it printed meanwhile, which
    /// decides nothing: only the count that follows shows whether it took the position.
    virtual Lines set_up(const PerftRequest& request) = 0;
    /// Reads up to the line that `is_last`, or without that until the engine has nothing left to
    /// do. The time is that of the command alone.
    virtual Response ask(const std::string& command, const PerftRequest& request,
                         const Conversation::IsLast& is_last) = 0;
    /// All that it prints for a command that it may not know. It may count in another thread, so
    /// unless a line is `awaited` it is given `grace` after it seems to have nothing left to do.
    virtual RawOutput try_command(const std::string& command, const PerftRequest& request,
                                  const Conversation::IsLast& awaited, Seconds grace) = 0;
    /// Sends a move of the position that was set up, and returns what the engine prints to that.
    [[nodiscard]] virtual Lines offer(const std::string& move, Seconds timeout);
    /// Asks, and reads the answer in the form that is usual in this protocol.
    [[nodiscard]] virtual Divide usual_count(const std::string& command,
                                             const PerftRequest& request) = 0;
    /// The latest one.
    [[nodiscard]] virtual Conversation& conversation() = 0;

    /// Asks, and reads the answer.
    [[nodiscard]] Divide count(const CountCommand& command, const PerftRequest& request);

protected:
    /// Runs a parser, and turns a SenselessAnswer into a failure with the transcript.
    template <class Parse>
    auto make_sense(Parse&& parse) {
        try {
            return parse();
        } catch (const SenselessAnswer& nonsense) {
            conversation().fail(reports::FindingKind::protocol, nonsense.what());
        }
    }
};

/// What starts a dialogue, and the line that shows it was understood.
struct Greeting {
    Lines lines;  // none in a protocol that has no greeting
    Conversation::IsLast is_answer;
};

/// To add a protocol, write its function, list it in protocol.cpp and give it its entries in
/// known_engines.yaml.
[[nodiscard]] std::unique_ptr<Protocol> start_uci(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_usi(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_ucci(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_xboard(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_sjaak(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_perftree(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_plain(const EngineStart& start);

/// The first is the most common.
[[nodiscard]] std::vector<std::string> protocol_names();
[[nodiscard]] std::unique_ptr<Protocol> start_protocol(const std::string& name,
                                                       const EngineStart& start);
[[nodiscard]] Greeting greeting_of(const std::string& protocol);
/// Whether each move is a command of its own, and no part of the position command.
[[nodiscard]] bool has_lines_for_moves(const std::string& protocol);

// For the protocols.

/// Throws InputError for an option that the engine did not announce.
void check_options(const EngineStart& start, const Announcement& announcement);

/// For `Conversation::exchange`: the line that ends in this word. A prompt may come before it.
[[nodiscard]] Conversation::IsLast line_ends_in(std::string text);

}  // namespace legwork::harness
