#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace legwork::reports {

/// Takes the path of the user's home folder out of reports, which people publish.
class HomeFolder {
public:
    /// `paths` are the names of the folder, such as "/home/ada" or "C:\Users\Ada". A root and a
    /// relative path tell nothing about the user, and are ignored.
    explicit HomeFolder(const std::vector<std::string>& paths);

    /// Returns a finished report of any format with `~` in place of the folder.
    [[nodiscard]] std::string hidden_in_report(std::string_view report) const;
    /// Does the same for Markdown, in which `~` must be escaped outside code.
    [[nodiscard]] std::string hidden_in_markdown(std::string_view report) const;
    /// Replaces the folder in a command line by what a shell expands to it: `~`, or on Windows the
    /// command prompt's variable. The words must be bare or in single quotes.
    [[nodiscard]] std::string hidden_in_command(std::string_view command) const;

private:
    struct Mention {
        std::size_t length = 0;  // 0 if the folder is not named there
        bool is_windows = false;
    };

    [[nodiscard]] Mention mention_at(std::string_view text, std::size_t at) const;

    std::vector<std::string> paths_;  // the longest first, without a separator at the end
};

}  // namespace legwork::reports
