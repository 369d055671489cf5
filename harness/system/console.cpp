#include "harness/system/console.hpp"

#include <mutex>
#include <string>
#include <utility>

#include "harness/system/system.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {
namespace {

std::mutex warnings_mutex;
std::vector<Diagnostic> warnings_so_far;

std::mutex output_mutex;
bool is_status_drawn = false;
constexpr const char* erase_line = "\r\x1b[K";

void write_now(std::FILE* stream, std::string_view text, bool is_status = false) {
    if (text.empty()) return;
    const std::lock_guard lock(output_mutex);
    if (std::exchange(is_status_drawn, is_status) && !is_status) std::fputs(erase_line, stderr);
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

void print_diagnostic(const Diagnostic& diagnostic, const std::string& label) {
    const std::string line = to_string(Diagnostic{diagnostic.where, label + diagnostic.message});
    print_aside(reports::terminal_line((diagnostic.where.file.empty() ? "legwork: " : "") + line));
}

}  // namespace

void print(std::string_view text) {
    write_now(stdout, text);
}

void print_aside(std::string_view text) {
    write_now(stderr, text);
}

void draw_status(std::string_view line) {
    // With wrapping off, a long line stays one line and can be erased.
    write_now(stderr, "\r\x1b[?7l" + reports::printable(line) + "\x1b[K\x1b[?7h", true);
}

void erase_status() {
    const std::lock_guard lock(output_mutex);
    if (std::exchange(is_status_drawn, false)) std::fputs(erase_line, stderr);
}

void print_error(const Diagnostic& fault) {
    print_diagnostic(fault, "");
}

void print_warning(const Diagnostic& warning) {
    print_diagnostic(warning, "warning: ");
    const std::lock_guard lock(warnings_mutex);
    warnings_so_far.push_back(warning);
}

std::vector<Diagnostic> printed_warnings() {
    const std::lock_guard lock(warnings_mutex);
    return warnings_so_far;
}

void print_note(const Diagnostic& note) {
    print_diagnostic(note, "note: ");
}

void finish_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw InputError("cannot write to standard output");
    }
}

bool is_terminal(std::FILE* stream) {
    return is_console(stream) && environment_value("TERM") != "dumb";
}

bool wants_colour(std::FILE* stream) {
    return is_terminal(stream) && environment_value("NO_COLOR").empty();
}

}  // namespace legwork::harness
