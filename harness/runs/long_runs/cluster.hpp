#pragma once

#include <memory>
#include <optional>
#include <string>

namespace legwork::harness {

/// The processes that one `mpirun` started. Only one thread at a time may use this object.
class Cluster {
public:
    struct Message {
        int sender;
        std::string text;
    };

    virtual ~Cluster() = default;

    [[nodiscard]] virtual int rank() const = 0;
    [[nodiscard]] virtual int size() const = 0;
    virtual void send(int rank, const std::string& text) = 0;
    /// Returns a message that has arrived, if any. Never waits, since MPI would spin on a core.
    [[nodiscard]] virtual std::optional<Message> receive() = 0;
    /// Every rank calls this after success. If a rank ends without doing so, mpirun ends the
    /// others.
    virtual void leave() = 0;
};

/// Returns whether a launcher started this process as one of several.
[[nodiscard]] bool is_one_of_several_ranks();

/// Loads the MPI module and joins the other ranks. Throws InputError if there is no such module.
[[nodiscard]] std::unique_ptr<Cluster> join_cluster();

}  // namespace legwork::harness

/// What the module exports. The caller owns the result, which is null if MPI lacks thread support.
extern "C" legwork::harness::Cluster* legwork_join_cluster();
