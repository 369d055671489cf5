#include "harness/system/journal_file.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "harness/system/windows/handle.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {

// To deny others the right to write is the lock. It waits a little, as a killed run takes time to
// go.
JournalFile::JournalFile(std::string path) : path_(std::move(path)), descriptor_(-1) {
    constexpr int flags = _O_RDWR | _O_CREAT | _O_APPEND | _O_BINARY | _O_NOINHERIT;
    for (int tries = 50;
         _wsopen_s(&descriptor_, wide(path_).c_str(), flags, _SH_DENYWR, _S_IREAD | _S_IWRITE) != 0;
         Sleep(100)) {
        if (_doserrno != ERROR_SHARING_VIOLATION)
            throw InputError({path_},
                             std::string("cannot open the journal: ") + std::strerror(errno));
        if (--tries == 0) throw InputError({path_}, "another legwork is using the journal");
    }
    if (_isatty(descriptor_) == 0) return;
    _close(descriptor_);
    throw InputError({path_}, "a journal must be an ordinary file");
}

JournalFile::~JournalFile() {
    _commit(descriptor_);
    _close(descriptor_);
}

void JournalFile::truncate(std::size_t bytes) {
    if (_chsize_s(descriptor_, static_cast<long long>(bytes)) != 0) refuse_write();
}

void JournalFile::append(std::string_view text) {
    while (!text.empty()) {
        const int written =
            _write(descriptor_, text.data(),
                   static_cast<unsigned>(std::min<std::size_t>(text.size(), 1 << 24)));
        if (written < 0) refuse_write();
        text.remove_prefix(written);
    }
}

void JournalFile::sync() {
    if (_commit(descriptor_) != 0) refuse_write();
}

}  // namespace legwork::harness
