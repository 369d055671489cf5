#include "harness/engines/protocols/protocol.hpp"

#include <array>

#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

struct ListedProtocol {
    const char* name;
    std::unique_ptr<Protocol> (*start)(const EngineStart&);
};

constexpr std::array<ListedProtocol, 3> listed_protocols{{
    {"uci", start_uci},
    {"sjaak", start_sjaak},
    {"perftree", start_perftree},
}};

}  // namespace

std::vector<std::string> protocol_names() {
    std::vector<std::string> names;
    names.reserve(listed_protocols.size());
    for (const ListedProtocol& protocol : listed_protocols) names.emplace_back(protocol.name);
    return names;
}

std::unique_ptr<Protocol> start_protocol(const std::string& name, const EngineStart& start) {
    for (const ListedProtocol& protocol : listed_protocols) {
        if (name == protocol.name) return protocol.start(start);
    }
    throw InputError("unknown protocol " + in_quotes(name) + "; expected one of " +
                     joined(protocol_names(), ", "));
}

void check_options(const EngineStart& start, const Announcement& announcement) {
    for (const auto& [option, value] : start.options) {
        if (!announcement.has_option(option)) {
            throw InputError("the engine " + start.command.front() + " has no option " +
                             in_quotes(option) + did_you_mean(option, announcement.options));
        }
    }
}

Conversation::IsLast line_is(std::string text) {
    return [text = std::move(text)](std::string_view line) { return trimmed(line) == text; };
}

}  // namespace legwork::harness
