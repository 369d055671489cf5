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

    /// A finished report of any format, with `~` for the folder.
    [[nodiscard]] std::string hidden_in_report(std::string_view report) const;
    /// The same for Markdown, in which `~` must be escaped outside code.
    [[nodiscard]] std::string hidden_in_markdown(std::string_view report) const;
    /// A command line whose words are bare or in single quotes, with what a shell expands to the
    /// folder. A Windows folder becomes the command prompt's variable.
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
