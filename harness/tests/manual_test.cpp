// Runs the console blocks of the manual, so that its commands work and its output is real.

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "engine/core/text.hpp"
#include "engine/mechanisms/registry.hpp"
#include "harness/commands/commands.hpp"
#include "harness/tests/program.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

using PageLines = std::vector<std::string>;

constexpr std::string_view runnable_page_marker =
    "<!-- The tests run this page's console blocks. -->";
constexpr std::string_view mechanisms_folder = "docs/reference/mechanisms/";

struct ManualStep {
    std::string command;
    PageLines output;
    std::string status = "0";
};

PageLines manual_pages() {
    PageLines pages{"README.md"};
    const std::filesystem::path docs = source_path("docs");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(docs)) {
        if (entry.path().extension() != ".md") continue;
        pages.push_back("docs/" + entry.path().lexically_relative(docs).string());
    }
    std::sort(pages.begin(), pages.end());
    return pages;
}

PageLines runnable_pages() {
    PageLines pages = manual_pages();
    std::erase_if(pages, [](const std::string& page) {
        return read_text_file(source_path(page)).find(runnable_page_marker) == std::string::npos;
    });
    return pages;
}

/// Each block's lines, starting with its opening fence.
std::vector<PageLines> fenced_blocks(const std::string& page) {
    std::vector<PageLines> blocks;
    bool inside = false;
    for (const std::string& line : split(read_text_file(source_path(page)), '\n')) {
        if (line.starts_with("```")) {
            inside = !inside;
            if (inside) blocks.emplace_back();
        }
        if (inside) blocks.back().push_back(line);
    }
    return blocks;
}

/// The lines outside fenced blocks.
PageLines prose_lines(const std::string& page) {
    PageLines lines;
    bool inside = false;
    for (const std::string& line : split(read_text_file(source_path(page)), '\n')) {
        if (line.starts_with("```")) inside = !inside;
        if (!inside) lines.push_back(line);
    }
    return lines;
}

/// The anchors that GitHub gives the page's headings.
PageLines heading_anchors(const std::string& page) {
    PageLines anchors;
    for (const std::string& line : prose_lines(page)) {
        if (!line.starts_with('#')) continue;
        std::string anchor = lower_case(line.substr(line.find(' ') + 1));
        std::replace(anchor.begin(), anchor.end(), ' ', '-');
        std::erase_if(anchor,
                      [](char c) { return !is_letter(c) && !is_digit(c) && c != '-' && c != '_'; });
        anchors.push_back(anchor);
    }
    return anchors;
}

/// A link must also work where the manual is installed, without the rest of the source.
void check_manual_link(const std::string& page, const std::string& link) {
    SCOPED_TRACE(page + " links to " + link);
    const PageLines parts = split(link, '#');
    const std::filesystem::path folder = std::filesystem::path(page).parent_path();
    const std::string target =
        parts.at(0).empty() ? page : (folder / parts[0]).lexically_normal().string();
    EXPECT_THAT(split(target, '/').at(0),
                testing::AnyOf("README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"));
    ASSERT_TRUE(std::filesystem::exists(source_path(target)));
    if (parts.size() == 1) return;
    EXPECT_THAT(heading_anchors(target), testing::Contains(parts[1]));
}

std::vector<ManualStep> steps_of_block(const PageLines& block) {
    std::vector<ManualStep> steps;
    for (std::size_t i = 1; i < block.size(); ++i) {
        const std::string& line = block[i];
        if (line == "$ echo $?") {
            steps.at(steps.size() - 1).status = block.at(++i);
        } else if (line.starts_with("$ ")) {
            steps.push_back({line.substr(2)});
            while (block.at(i).ends_with('\\')) steps.back().command += '\n' + block.at(++i);
        } else {
            steps.at(steps.size() - 1).output.push_back(line);
        }
    }
    return steps;
}

/// Without blank lines and spacing, and with each line cut at its first duration.
PageLines without_what_varies(const PageLines& lines) {
    const PageLines units{"ns", "µs", "ms", "s", "min"};
    PageLines kept;
    for (const std::string& line : lines) {
        PageLines parts = words(line);
        for (std::size_t i = 1; i < parts.size(); ++i) {
            const std::string unit = parts[i].substr(0, parts[i].find_first_of(",)]"));
            if (is_digit(parts[i - 1].back()) && std::count(units.begin(), units.end(), unit) > 0) {
                parts.resize(i - 1);
            }
        }
        if (!parts.empty()) kept.push_back(joined(parts, " "));
    }
    return kept;
}

/// A line of `...` stands for any lines, and one that ends in `...` for any that starts like it.
bool shows_output(std::span<const std::string> shown, std::span<const std::string> real) {
    if (shown.empty()) return real.empty();
    const std::string& line = shown.front();
    if (line == "...") {
        for (std::size_t skipped = 0; skipped <= real.size(); ++skipped) {
            if (shows_output(shown.subspan(1), real.subspan(skipped))) return true;
        }
        return false;
    }
    if (real.empty()) return false;
    const bool same = line.ends_with("...") ? real[0].starts_with(line.substr(0, line.size() - 3))
                                            : real[0] == line;
    return same && shows_output(shown.subspan(1), real.subspan(1));
}

void check_manual_step(const ManualStep& step, const TemporaryFolder& folder) {
    const std::string programs = std::filesystem::path(LEGWORK_PROGRAM).parent_path();
    const Outcome outcome =
        run_legwork({"-c", "PATH=\"$0:$PATH:/usr/games\"; exec 2>&1\n" + step.command, programs},
                    {.program = "bash", .folder = folder.path()});
    SCOPED_TRACE("$ " + step.command + "\n" + outcome.out);
    EXPECT_EQ(std::to_string(outcome.status), step.status);
    const PageLines shown = without_what_varies(step.output);
    EXPECT_TRUE(shown.empty() || shows_output(shown, without_what_varies(split(outcome.out, '\n'))))
        << "The page shows:\n"
        << joined(step.output, "\n");
}

class ManualPage : public testing::TestWithParam<std::string> {};

TEST_P(ManualPage, CommandsDoWhatItShows) {
    const TemporaryFolder folder;
    for (const char* name : {"suites", "examples"}) {
        std::filesystem::copy(source_path(name), folder.path(name),
                              std::filesystem::copy_options::recursive);
    }
    constexpr std::string_view file_heading = "# file: ";
    int commands = 0;
    for (const PageLines& block : fenced_blocks(GetParam())) {
        if (block.size() > 1 && block[1].starts_with(file_heading)) {
            folder.write(block[1].substr(file_heading.size()),
                         joined({block.begin() + 1, block.end()}, "\n") + "\n");
        } else if (block[0] == "```console") {
            for (const ManualStep& step : steps_of_block(block)) {
                check_manual_step(step, folder);
                ++commands;
            }
        }
    }
    EXPECT_GT(commands, 0);
}

/// From the whole path, since pages in two folders may share a name.
std::string page_test_name(const testing::TestParamInfo<std::string>& page) {
    std::string name = page.param.substr(0, page.param.rfind('.'));
    for (char& c : name) {
        if (!is_letter(c) && !is_digit(c)) c = '_';
    }
    return name;
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(runnable_pages()), page_test_name);

TEST(Manual, EveryLinkLeadsToAnInstalledFileAndItsHeading) {
    for (const std::string& page : manual_pages()) {
        const std::string text = joined(prose_lines(page), "\n");
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            if (!link.starts_with("http")) check_manual_link(page, link);
        }
    }
}

TEST(Manual, TheReadmeListsEveryPageButThoseOfMechanisms) {
    const std::string readme = read_text_file(source_path("README.md"));
    for (const std::string& page : manual_pages()) {
        if (page == "README.md" || page.starts_with(mechanisms_folder)) continue;
        EXPECT_NE(readme.find("(" + page + ")"), std::string::npos) << page;
    }
}

TEST(Manual, EveryMechanismAndNothingElseHasARunnablePageInTheirFolder) {
    PageLines expected = known_mechanism_keys();
    expected.emplace_back("royal");
    for (std::string& page : expected) page.insert(0, mechanisms_folder).append(".md");
    PageLines found = manual_pages();
    std::erase_if(found,
                  [](const std::string& page) { return !page.starts_with(mechanisms_folder); });
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
    EXPECT_THAT(runnable_pages(), testing::IsSupersetOf(expected));
}

TEST(Manual, EveryCommandIsListedAndHasExamplesInItsHelp) {
    const std::string page = read_text_file(source_path("docs/reference/commands.md"));
    for (const auto& command : all_commands()) {
        const std::string name = command->help().name;
        EXPECT_NE(page.find("| `" + name + "` |"), std::string::npos) << name;
        const Outcome help = run_legwork({name, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, testing::ContainsRegex("Examples:.*\n  [^#]*legwork " + name));
    }
}

}  // namespace
}  // namespace legwork::harness
