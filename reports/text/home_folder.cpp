#include "reports/text/home_folder.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <regex>

#include "reports/text/escape.hpp"

namespace legwork::reports {
namespace {

bool is_windows_path(std::string_view path) {
    return path.size() > 1 && path[1] == ':';
}

bool is_name_character(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_' || c == '-' || c == '.';
}

std::size_t leading(std::string_view text, char c) {
    return std::min(text.find_first_not_of(c), text.size());
}

/// Returns how many bytes at the start of `text` spell `c`, or 0. JSON, Markdown and shells put
/// backslashes before a character, and XML and HTML write an entity.
std::size_t spelling_length(std::string_view text, char c, bool is_windows) {
    const std::size_t backslashes = leading(text, '\\');
    if (c == '\\' || (is_windows && c == '/')) return text.starts_with('/') ? 1 : backslashes;
    if (c == '/') return text.starts_with('/') ? 1 : 0;
    text.remove_prefix(backslashes);
    if (const std::string entity = html_text({&c, 1}); text.starts_with(entity))
        return backslashes + entity.size();
    const auto folded = [&](char letter) {
        return is_windows ? std::tolower(static_cast<unsigned char>(letter)) : letter;
    };
    return !text.empty() && folded(text.front()) == folded(c) ? backslashes + 1 : 0;
}

/// False for the end of a longer path, such as "/mnt" before "/home/ada". An escape such as `\n`,
/// a terminal's colour code and an option such as `-I` are no part of a path.
bool can_precede_path(std::string_view before) {
    if (before.empty() || !is_name_character(before.back())) return true;
    static const std::regex no_path(R"((\\([nrt]|x\w\w|u\w{4})|\[[\d;]*m|[ '";]-\w+)$)");
    constexpr std::size_t context = 16;
    before.remove_prefix(before.size() - std::min(before.size(), context));
    return std::regex_search(before.begin(), before.end(), no_path);
}

/// False if the last name goes on, as in "/home/ada2" and "/home/ada.old". A full stop ends it.
bool can_follow_path(std::string_view after) {
    if (after.starts_with("\\_")) return false;  // as Markdown escapes it
    after.remove_prefix(leading(after, '.'));
    return after.empty() || !is_name_character(after.front());
}

}  // namespace

HomeFolder::HomeFolder(const std::vector<std::string>& paths) {
    for (std::string path : paths) {
        path.erase(path.find_last_not_of("/\\") + 1);
        if (path.starts_with('/') || (is_windows_path(path) && path.size() > 2))
            paths_.push_back(std::move(path));
    }
    std::ranges::sort(paths_, std::greater{}, [](const std::string& path) { return path.size(); });
}

HomeFolder::Mention HomeFolder::mention_at(std::string_view text, std::size_t at) const {
    for (const std::string& path : paths_) {
        const bool is_windows = is_windows_path(path);
        if (is_windows ? text.substr(at + 1, 1) != ":" : text[at] != '/') continue;
        std::size_t end = at;
        const bool is_spelt = std::ranges::all_of(path, [&](char c) {
            const std::size_t length = spelling_length(text.substr(end), c, is_windows);
            end += length;
            return length != 0;
        });
        if (is_spelt && can_follow_path(text.substr(end)) && can_precede_path(text.substr(0, at)))
            return {end - at, is_windows};
    }
    return {};
}

std::string HomeFolder::hidden_in_report(std::string_view report) const {
    std::string hidden;
    for (std::size_t at = 0; at < report.size();) {
        const std::size_t length = mention_at(report, at).length;
        hidden += length == 0 ? report[at] : '~';
        at += std::max<std::size_t>(length, 1);
    }
    return hidden;
}

std::string HomeFolder::hidden_in_markdown(std::string_view report) const {
    std::string hidden;
    std::size_t open_fence = 0;  // how many backticks end the code that is open
    for (std::size_t at = 0; at < report.size();) {
        if (const std::size_t length = mention_at(report, at).length; length != 0) {
            hidden += open_fence == 0 ? "\\~" : "~";
            at += length;
            continue;
        }
        const std::string_view rest = report.substr(at);
        const std::size_t fence = leading(rest, '`');
        if (open_fence == 0 || fence == open_fence) open_fence = fence - open_fence;
        const bool is_escape =
            open_fence == 0 && (rest.starts_with("\\`") || rest.starts_with("\\\\"));
        const std::size_t length = is_escape ? 2 : std::max<std::size_t>(fence, 1);
        hidden += rest.substr(0, length);
        at += length;
    }
    return hidden;
}

std::string HomeFolder::hidden_in_command(std::string_view command) const {
    std::string hidden;
    bool is_quoted = false;
    for (std::size_t at = 0; at < command.size();) {
        const Mention mention = mention_at(command, at);
        if (mention.length == 0) {
            const bool is_escape = !is_quoted && command.substr(at).starts_with("\\'");
            if (command[at] == '\'') is_quoted = !is_quoted;
            hidden += command.substr(at, is_escape ? 2 : 1);
            at += is_escape ? 2 : 1;
            continue;
        }
        at += mention.length;
        // A shell expands `~` only if it is unquoted and starts a word.
        if (mention.is_windows) {
            hidden += "%USERPROFILE%";
        } else if (is_quoted && hidden.ends_with(" '") && command.substr(at).starts_with('/')) {
            hidden.insert(hidden.size() - 1, "~/");
            ++at;
        } else if (is_quoted) {
            hidden += R"('"$HOME"')";
        } else {
            hidden += hidden.ends_with(' ') ? "~" : R"("$HOME")";
        }
    }
    return hidden;
}

}  // namespace legwork::reports
