// A module of its own, so that the program neither links MPI nor needs it installed.

#include <mpi.h>

#include "harness/runs/long_runs/cluster.hpp"

namespace legwork::harness {
namespace {

/// MPI's default error handler ends the job, so no call's result needs checking.
class MpiCluster : public Cluster {
public:
    MpiCluster() {
        MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
        MPI_Comm_size(MPI_COMM_WORLD, &size_);
    }

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int size() const override { return size_; }

    void send(int rank, const std::string& text) override {
        MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, rank, tag, MPI_COMM_WORLD);
    }

    std::optional<Message> receive() override {
        int has_arrived = 0;
        MPI_Status status;
        MPI_Iprobe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &has_arrived, &status);
        if (has_arrived == 0) return std::nullopt;
        int length = 0;
        MPI_Get_count(&status, MPI_CHAR, &length);
        Message message{status.MPI_SOURCE, std::string(length, '\0')};
        MPI_Recv(message.text.data(), length, MPI_CHAR, message.sender, tag, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
        return message;
    }

    void leave() override { MPI_Finalize(); }

private:
    static constexpr int tag = 0;
    int rank_ = 0;
    int size_ = 0;
};

}  // namespace
}  // namespace legwork::harness

legwork::harness::Cluster* legwork_join_cluster() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    return provided < MPI_THREAD_SERIALIZED ? nullptr : new legwork::harness::MpiCluster();
}
