#pragma once

#include <cerrno>
#include <cstring>
#include <string>
#include <string_view>

#include "legwork/input_error.hpp"

namespace legwork::harness {

/// A file that is only appended to, by one process at a time. Functions throw InputError.
class JournalFile {
public:
    /// Opens or makes it, and locks it until the process lets go or dies.
    explicit JournalFile(std::string path);
    JournalFile(const JournalFile&) = delete;
    JournalFile& operator=(const JournalFile&) = delete;
    ~JournalFile();

    void truncate(std::size_t bytes);
    /// What has been appended survives the end of the process.
    void append(std::string_view text);
    /// Makes it survive the end of the machine too.
    void sync();

private:
    [[noreturn]] void refuse_write() const {
        throw InputError({path_}, std::string("cannot write the journal: ") + std::strerror(errno) +
                                      "; once that is mended, the same command resumes");
    }

    std::string path_;
    int descriptor_;  // of the C library
};

}  // namespace legwork::harness
