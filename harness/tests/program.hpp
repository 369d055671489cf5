#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace legwork::harness {

/// A new folder that is removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string path(const std::string& name) const { return path_ + "/" + name; }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view text) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::string path_;
};

struct Outcome {
    int status = 0;  // 128 plus the signal, if one ended it
    std::string out;
    std::string err;
};

struct Launch {
    std::string program = LEGWORK_PROGRAM;
    std::string input;                     // its standard input
    std::vector<std::string> environment;  // "NAME=value", added to the test's own
    std::string folder;                    // where it runs; the test's own if empty
    std::size_t memory_megabytes = 0;      // a cap on its address space; none under sanitizers
};

/// The real program, started. It is killed if it outlives this.
class RunningProgram {
public:
    explicit RunningProgram(const std::vector<std::string>& arguments, const Launch& launch = {});
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;
    ~RunningProgram();

    /// Waits until it has printed `text` on either stream. False if it ends or a minute passes.
    [[nodiscard]] bool wait_for_output(std::string_view text) const;
    void send_signal(int signal) const;
    [[nodiscard]] Outcome wait();

private:
    TemporaryFolder streams_;
    pid_t pid_ = 0;
};

/// Runs the real program to its end.
[[nodiscard]] Outcome run_legwork(const std::vector<std::string>& arguments,
                                  const Launch& launch = {});

/// A path in the source tree, such as "examples/hero-duplicates.yaml".
[[nodiscard]] std::string source_path(const std::string& relative);

}  // namespace legwork::harness
