#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/engines/process/conversation.hpp"
#include "harness/engines/protocols/answers.hpp"

namespace legwork::harness {

/// How to start an engine.
struct EngineStart {
    std::vector<std::string> command;
    std::map<std::string, std::string> options;
    std::string perft_command;  // UCI: what goes before the depth
    std::string variant_file;   // UCI: for its VariantPath, if it has that option
    Seconds patience{};
    const std::atomic<bool>* stop = nullptr;
};

/// What a started engine can do.
struct Abilities {
    std::string name;
    std::optional<std::vector<std::string>> variants;  // nothing if it offers no choice
    /// Variants of the variant file that it ignored, because it has its own of that name.
    std::vector<std::string> not_replaced;
    bool chess960 = true;
    bool takes_variant_file = false;
};

/// A perft to count, all in the engine's own spelling.
struct PerftRequest {
    std::string variant;
    bool chess960 = false;
    std::string fen;
    std::vector<std::string> moves;
    int depth = 1;
    Seconds patience{};
};

/// One life of an engine. Starting it and asking it throw EngineFailure, which ends that life.
class Protocol {
public:
    virtual ~Protocol() = default;

    [[nodiscard]] virtual const Abilities& abilities() const = 0;
    /// The answer's time is that of the count alone.
    [[nodiscard]] virtual PerftAnswer perft(const PerftRequest& request) = 0;
};

/// To add a protocol, write its function and list it in protocol.cpp.
[[nodiscard]] std::unique_ptr<Protocol> start_uci(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_sjaak(const EngineStart& start);
[[nodiscard]] std::unique_ptr<Protocol> start_perftree(const EngineStart& start);

/// The first is the default.
[[nodiscard]] std::vector<std::string> protocol_names();
[[nodiscard]] std::unique_ptr<Protocol> start_protocol(const std::string& name,
                                                       const EngineStart& start);

struct UciSurvey {
    std::string name;
    std::string perft_command;
};

/// Asks a UCI engine for its name, and tries which perft command it knows unless `start` says.
/// An engine that fails to tell gets the usual command.
[[nodiscard]] UciSurvey survey_uci(const EngineStart& start);

// For the protocols.

/// Throws InputError for an option that the engine did not announce.
void check_options(const EngineStart& start, const Announcement& announcement);

/// Runs a parser, and turns a SenselessAnswer into a failure with the transcript.
template <class Parse>
auto make_sense(Conversation& conversation, Parse&& parse) {
    try {
        return parse();
    } catch (const SenselessAnswer& nonsense) {
        conversation.fail(reports::FindingKind::protocol, nonsense.what());
    }
}

/// For `Conversation::exchange`: the line that is this text.
[[nodiscard]] Conversation::IsLast line_is(std::string text);

}  // namespace legwork::harness
