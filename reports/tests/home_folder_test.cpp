#include "reports/text/home_folder.hpp"

#include <gmock/gmock.h>

namespace legwork::reports {
namespace {

std::string hidden_home(const std::string& home, std::string_view report) {
    return HomeFolder({home}).hidden_in_report(report);
}

TEST(HomeFolder, IsHiddenWhereverAPathCanStart) {
    EXPECT_EQ(
        hidden_home("/home/ada/", R"(/home/ada/e Book=/home/ada "a\n/home/ada/b" in /home/ada.)"),
        R"(~/e Book=~ "a\n~/b" in ~.)");
    EXPECT_EQ(hidden_home("/root", R"(cc -I/root/x file:///root/y \x1b[31m/root/z)"),
              R"(cc -I~/x file://~/y \x1b[31m~/z)");
}

TEST(HomeFolder, OtherNamesAreLeftAlone) {
    const std::string text =
        "/root2/a /root.old /root_b /root\\_b /mnt/root/a build/root /ROOT 8/8";
    for (const char* home : {"/root", "/", "//", "", "build", "C:\\"})
        EXPECT_EQ(hidden_home(home, text), text) << home;
}

TEST(HomeFolder, IsHiddenHoweverTheFormatEscapesIt) {
    EXPECT_EQ(hidden_home("/h/r&d o'é", "/h/r&d o'é/a /h/r&amp;d o&#39;é/b /h/r&d\\\\ o\\\\'é/c"),
              "~/a ~/b ~/c");
    EXPECT_EQ(
        hidden_home(R"(C:\Users\Ada)", R"(C:\Users\Ada\a "c:\\users\\ADA\\b" C:/Users/Ada/c)"),
        R"(~\a "~\\b" ~/c)");
}

TEST(HomeFolder, MarkdownEscapesTheTildeOnlyOutsideCode) {
    EXPECT_EQ(HomeFolder({"/h/a_b"})
                  .hidden_in_markdown("\\` /h/a\\_b/x `/h/a_b/y` /h/a\\_b\n```\n` /h/a_b\n```\n"),
              "\\` \\~/x `~/y` \\~\n```\n` ~\n```\n");
}

TEST(HomeFolder, ACommandKeepsItsMeaning) {
    EXPECT_EQ(
        HomeFolder({"/h/a"}).hidden_in_command(R"(run /h/a/s '/h/a/e f' 'it'\''s=/h/a/b' x:/h/a)"),
        R"(run ~/s ~/'e f' 'it'\''s='"$HOME"'/b' x:"$HOME")");
    EXPECT_EQ(HomeFolder({R"(C:\Users\Ada)"}).hidden_in_command(R"(run "C:\Users\Ada\s.yaml")"),
              R"(run "%USERPROFILE%\s.yaml")");
}

}  // namespace
}  // namespace legwork::reports
