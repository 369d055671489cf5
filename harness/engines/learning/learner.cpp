#include "harness/engines/learning/learner.hpp"

#include <algorithm>
#include <exception>

#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/engines/learning/protocol_learner.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/system/console.hpp"

namespace legwork::harness {
namespace {

/// Returns the protocols that answer one greeting, the more specific first.
std::vector<std::string> protocols_behind(const std::string& greeted) {
    if (greeted == "xboard") return {"sjaak", greeted};
    return {greeted};
}

class Learner {
public:
    Learner(const Setting& engine_file, const Workload& workload)
        : engine_file_(engine_file), workload_(workload), given_(read_engine_spec(engine_file)) {}

    EngineSpec learn() {
        ProtocolLearner* found = given_.protocol.empty() ? find_protocol() : try_told_protocol();
        for (const auto& last_resort :
             {&ProtocolLearner::learn_broken_command, &ProtocolLearner::learn_listing,
              &ProtocolLearner::trust_the_cases, &ProtocolLearner::learn_best_move}) {
            for (const auto& learner : learners_) {
                if (found == nullptr && ((*learner).*last_resort)()) found = learner.get();
            }
        }
        if (found != nullptr) return found->finish();
        if (bad_option_) std::rethrow_exception(bad_option_);
        print_aside(log_.advice());
        throw InputError(
            "found no way to ask the engine " + in_quotes(command_text(given_.command)) +
            (was_greeted_ ? " for its moves: no command that was tried gave the right counts in "
                            "simple test positions"
                          : " anything: it does not answer 'uci', 'xboard', 'usi' or 'ucci', and "
                            "no command gave the right counts in simple test positions") +
            ". So its move generator has not been tested");
    }

private:
    ProtocolLearner& add_learner(const AnsweredGreeting& greeted) {
        // A transcript that only shows that the engine is not SjaakII would tell its author
        // nothing.
        const bool is_long_shot =
            given_.protocol.empty() && candidates_for(greeted.protocol).has_usual_form;
        return *learners_.emplace_back(std::make_unique<ProtocolLearner>(
            engine_file_, greeted, workload_, is_long_shot ? unread_ : log_));
    }

    std::optional<AnsweredGreeting> greet(const std::vector<std::string>& protocols,
                                          std::optional<Seconds> timeout) {
        const EngineStart start = start_of(given_);
        auto greeted = find_greeting(start, protocols, timeout.value_or(start.timeout),
                                     was_greeted_ ? unread_ : log_);
        was_greeted_ = was_greeted_ || greeted;
        return greeted;
    }

    ProtocolLearner* if_it_counts(const AnsweredGreeting& greeted) {
        ProtocolLearner& learner = add_learner(greeted);
        try {
            return learner.learn_counting() ? &learner : nullptr;
        } catch (const InputError&) {
            // The user's option may have that name in another protocol, so the next one is still
            // tried.
            if (!bad_option_) bad_option_ = std::current_exception();
            learners_.pop_back();
            return nullptr;
        }
    }

    ProtocolLearner* try_told_protocol() {
        if (greeting_of(given_.protocol).lines.empty()) {
            was_greeted_ = true;
            return if_it_counts({given_.protocol, given_.streams});
        }
        const std::optional<AnsweredGreeting> greeted = greet({given_.protocol}, std::nullopt);
        return greeted ? if_it_counts(*greeted) : nullptr;
    }

    ProtocolLearner* find_protocol() {
        std::vector<std::string> left{"uci", "xboard", "usi", "ucci"};
        std::optional<Seconds> timeout;
        ProtocolLearner* found = nullptr;
        while (std::optional<AnsweredGreeting> greeted = greet(left, timeout)) {
            const std::string name = greeted->protocol;
            for (const std::string& protocol : protocols_behind(name)) {
                if (protocol != name && given_.dialogue.is_settled()) continue;
                greeted->protocol = protocol;
                ProtocolLearner* other = if_it_counts(*greeted);
                if (other != nullptr && other->spec().dialogue.lists_moves()) return other;
                if (found == nullptr) found = other;
            }
            std::erase(left, name);
            // An engine that gives only totals may list its moves under XBoard, as SjaakII does.
            if (found != nullptr)
                std::erase_if(left, [](const std::string& one) { return one != "xboard"; });
            if (left.empty() || (found != nullptr && given_.dialogue.is_settled())) break;
            timeout = 2 * greeted->time;  // the engine's start-up time is known now
        }
        if (was_greeted_) return found;
        if (given_.options.empty()) found = if_it_counts({one_run_protocol});
        return found != nullptr || !given_.options.empty() ? found : if_it_counts({"plain"});
    }

    const Setting& engine_file_;
    const Workload& workload_;
    const EngineSpec given_;
    AttemptLog log_;
    AttemptLog unread_;
    std::vector<std::unique_ptr<ProtocolLearner>> learners_;
    std::exception_ptr bad_option_;
    bool was_greeted_ = false;
};

}  // namespace

Workload workload_of(const std::vector<PlannedCase>& cases) {
    Workload workload{.cases = cases};
    std::set<const Variant*> seen;
    for (const PlannedCase& planned : cases) {
        if (seen.insert(planned.variant.get()).second) workload.variants.push_back(planned.variant);
    }
    return workload;
}

EngineSpec learn_engine(const Setting& engine_file, const Workload& workload) {
    try {
        return Learner(engine_file, workload).learn();
    } catch (const Interrupted&) {
        // The first count meets the request to stop again, and there the reports can be written.
        const std::string protocol = read_engine_spec(engine_file).protocol;
        return spec_for_protocol(engine_file,
                                 protocol.empty() ? protocol_names().front() : protocol);
    }
}

}  // namespace legwork::harness
