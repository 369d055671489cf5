#include "harness/engines/process/line_buffer.hpp"

#include <utility>

namespace legwork::harness {

std::vector<std::string> LineBuffer::add(std::string_view bytes) {
    std::vector<std::string> lines;
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
        unfinished_ += bytes.substr(0, end);
        if (unfinished_.ends_with('\r')) unfinished_.pop_back();
        lines.push_back(std::exchange(unfinished_, {}));
        bytes.remove_prefix(end + 1);
    }
    unfinished_ += bytes;
    return lines;
}

}  // namespace legwork::harness
