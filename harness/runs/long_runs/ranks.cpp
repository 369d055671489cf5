#include "harness/runs/long_runs/ranks.hpp"

#include <thread>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/version.hpp"

// A request is the lines JOB, or JOB UNIT NODES. A reply is the lines UNIT DEPTH FEN. An empty
// message ends the exchange, in either direction.
namespace legwork::harness {
namespace {

std::string job_token(const CountJob& job) {
    return checksum_text(job.text() + version());
}

std::size_t number_in_message(const std::string& field) {
    return static_cast<std::size_t>(parse_count(field).value());
}

}  // namespace

RemoteDispatcher::RemoteDispatcher(Cluster& cluster, const CountJob& job)
    : cluster_(cluster), job_(job_token(job)) {}

std::optional<Assignment> RemoteDispatcher::exchange(std::optional<UnitResult> finished) {
    const std::lock_guard lock(mutex_);
    cluster_.send(
        0, finished ? fmt::format("{}\n{}\n{}", job_, finished->unit, to_string(finished->nodes))
                    : job_);
    while (!stop_flag()) {
        if (const std::optional<Cluster::Message> reply = cluster_.receive()) {
            if (reply->text.empty()) return std::nullopt;
            const std::vector<std::string> fields = split(reply->text, '\n');
            return Assignment{number_in_message(fields.at(0)),
                              static_cast<int>(number_in_message(fields.at(1))), fields.at(2)};
        }
        std::this_thread::sleep_for(message_poll_time);
    }
    throw Interrupted();
}

void RemoteDispatcher::finish() {
    cluster_.send(0, "");
}

RankServer::RankServer(Cluster& cluster, const CountJob& job)
    : cluster_(cluster), job_(job_token(job)), working_(cluster.size() - 1) {}

bool RankServer::serve(WorkSource& source) {
    // At most one request for each rank, so that a busy cluster leaves the caller time for its
    // work.
    for (int served = 0; served < cluster_.size(); ++served) {
        const std::optional<Cluster::Message> request = cluster_.receive();
        if (!request) break;
        if (request->text.empty()) {
            --working_;
            continue;
        }
        const std::vector<std::string> fields = split(request->text, '\n');
        if (fields.front() != job_) {
            throw InputError(fmt::format(
                "rank {} has other rules, another position or depth, or another version of legwork",
                request->sender));
        }
        std::optional<UnitResult> finished;
        if (fields.size() > 1)
            finished = {number_in_message(fields[1]), parse_count(fields.at(2)).value()};
        const std::optional<Assignment> next = source.exchange(finished);
        cluster_.send(request->sender,
                      next ? fmt::format("{}\n{}\n{}", next->unit, next->depth, next->fen) : "");
    }
    return working_ == 0;
}

}  // namespace legwork::harness
