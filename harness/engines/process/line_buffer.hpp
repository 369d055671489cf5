#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace legwork::harness {

/// Cuts a stream of bytes into lines, however the bytes arrive.
class LineBuffer {
public:
    /// The lines that `bytes` complete, without their LF or CRLF.
    [[nodiscard]] std::vector<std::string> add(std::string_view bytes);
    /// The start of the next line.
    [[nodiscard]] const std::string& unfinished() const { return unfinished_; }

private:
    std::string unfinished_;
};

}  // namespace legwork::harness
