#include "harness/engines/learning/learner.hpp"

#include <algorithm>
#include <exception>
#include <list>

#include "engine/core/text.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/engines/learning/protocol_learner.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/system/console.hpp"

namespace legwork::harness {
namespace {

class Learner {
public:
    Learner(const Setting& engine_file, const Workload& workload)
        : engine_file_(engine_file), workload_(workload), given_(read_engine_spec(engine_file)) {}

    EngineSpec learn() {
        ProtocolLearner* found = given_.protocol.empty() ? find_protocol() : try_told_protocol();
        if (found == nullptr) found = first_that(&ProtocolLearner::learn_broken_command);
        if (found == nullptr) found = try_beside_protocol();
        for (const auto& last_resort :
             {&ProtocolLearner::learn_erratic_command, &ProtocolLearner::learn_listing,
              &ProtocolLearner::trust_the_cases, &ProtocolLearner::learn_best_move,
              &ProtocolLearner::learn_command_at_start}) {
            if (found == nullptr) found = first_that(last_resort);
        }
        if (found != nullptr) return with_failed_starts(found->finish());
        if (bad_option_) std::rethrow_exception(bad_option_);
        print_aside(account_of_failure(logs_));
        throw InputError("found no way to ask the engine " +
                         in_quotes(command_text(given_.command)) +
                         " for its moves, so its move generator has not been tested");
    }

private:
    ProtocolLearner* first_that(bool (ProtocolLearner::*learns)()) {
        for (const auto& learner : learners_) {
            if (((*learner).*learns)()) return learner.get();
        }
        return nullptr;
    }

    /// Another way of asking must not hide that the engine fails in a protocol that it offers.
    [[nodiscard]] EngineSpec with_failed_starts(EngineSpec spec) const {
        for (const AttemptLog& log : logs_) {
            if (const Attempt* start = log.first_with(Trouble::fails_to_start))
                spec.observed.not_checked.push_back("the commands " + log.stage() + ", since " +
                                                    start->cause);
        }
        return spec;
    }

    ProtocolLearner& add_learner(const AnsweredGreeting& greeted) {
        const Lines greeting = greeting_of(greeted.protocol).lines;
        const std::string stage = !greeting.empty() ? "after " + in_quotes(greeting.front())
                                  : greeted.protocol == old_xboard_protocol ? "after 'xboard' alone"
                                  : greeted.protocol == one_run_protocol    ? "as arguments"
                                                                            : "without a greeting";
        // A transcript that only shows that the engine is not SjaakII would tell its author
        // nothing, and nor would one of a console that the engine lacks.
        const bool is_long_shot =
            given_.protocol.empty() &&
            (candidates_for(greeted.protocol).has_usual_form || !greeted.beside.empty());
        return *learners_.emplace_back(std::make_unique<ProtocolLearner>(
            engine_file_, greeted, workload_,
            (is_long_shot ? unread_ : logs_).emplace_back(stage, progress_)));
    }

    std::optional<AnsweredGreeting> greet(const std::vector<std::string>& protocols) {
        return find_greeting(
            start_of(given_), protocols, first_greeted_,
            (logs_.empty() ? logs_ : unread_).emplace_back("as a greeting", progress_));
    }

    /// Returns null if the engine hangs as it starts in that protocol, or lacks the user's option.
    ProtocolLearner* if_it_starts(const AnsweredGreeting& greeted) {
        ProtocolLearner& learner = add_learner(greeted);
        try {
            if (!learner.hangs_at_its_start()) return &learner;
        } catch (const InputError&) {
            // The option may have that name in another protocol, so the next one is still tried.
            if (!bad_option_) bad_option_ = std::current_exception();
        }
        learners_.pop_back();
        return nullptr;
    }

    ProtocolLearner* if_it_counts(const AnsweredGreeting& greeted) {
        ProtocolLearner* learner = if_it_starts(greeted);
        return learner != nullptr && learner->learn_counting() ? learner : nullptr;
    }

    /// SjaakII's dialect has XBoard's greeting, and is the more specific of the two.
    ProtocolLearner* try_xboard(AnsweredGreeting greeted) {
        ProtocolLearner* xboard = if_it_starts(greeted);
        if (xboard == nullptr) return nullptr;
        greeted.protocol = "sjaak";
        ProtocolLearner* sjaak = given_.dialogue.is_settled() ? nullptr : if_it_counts(greeted);
        if (sjaak != nullptr) return sjaak;
        return xboard->learn_counting() ? xboard : nullptr;
    }

    ProtocolLearner* try_told_protocol() {
        if (greeting_of(given_.protocol).lines.empty())
            return if_it_counts({given_.protocol, given_.streams});
        const std::optional<AnsweredGreeting> greeted = greet({given_.protocol});
        return greeted ? if_it_counts(*greeted) : nullptr;
    }

    ProtocolLearner* find_protocol() {
        std::vector<std::string> left{"uci", "xboard", "usi", "ucci", "uai"};
        ProtocolLearner* found = nullptr;
        while (std::optional<AnsweredGreeting> greeted = greet(left)) {
            if (!first_greeted_) first_greeted_ = greeted;
            const std::string name = greeted->protocol;
            ProtocolLearner* other =
                name == "xboard" ? try_xboard(*greeted) : if_it_counts(*greeted);
            if (other != nullptr && other->spec().dialogue.lists_moves()) return other;
            if (found == nullptr) found = other;
            std::erase(left, name);
            // An engine may have its perft command, or list its moves, only under XBoard, as
            // SjaakII does. The other protocols of UCI's family would add nothing to one that
            // works.
            if (found != nullptr || logs_.back().first_with(Trouble::fails_to_start) == nullptr)
                std::erase_if(left, [](const std::string& one) { return one != "xboard"; });
            if (left.empty() || (found != nullptr && given_.dialogue.is_settled())) break;
        }
        // Only a protocol with a greeting can set options.
        return first_greeted_ || !given_.options.empty() ? found : try_without_greeting();
    }

    /// An engine may have its perft command in a console that it leaves when it is greeted, or as
    /// an argument. Either tests more than a list of moves does.
    ProtocolLearner* try_beside_protocol() {
        if (!first_greeted_ || !given_.options.empty() || given_.dialogue.is_settled())
            return nullptr;
        const AnsweredGreeting& greeted = *first_greeted_;
        const std::size_t offered = learners_.size();
        for (const char* protocol : {console_protocol, one_run_protocol}) {
            if (auto* found =
                    if_it_counts({protocol, greeted.streams, greeted.time, greeted.protocol}))
                return found;
            learners_.resize(
                offered);  // the last resorts are for the protocol that the engine offers
        }
        return nullptr;
    }

    ProtocolLearner* try_without_greeting() {
        const AttemptLog& greetings = logs_.front();
        std::vector<std::string> protocols{one_run_protocol, console_protocol};
        if (greetings.first_with(Trouble::reads_nothing) != nullptr) protocols.pop_back();
        if (greetings.first_with(Trouble::ignores_greeting) != nullptr)
            std::ranges::reverse(protocols);
        for (const std::string& protocol : protocols) {
            if (ProtocolLearner* found = if_it_counts({protocol, given_.streams})) return found;
        }
        // The engine may still play, which the last resorts find out.
        if (greetings.first_with(Trouble::reads_nothing) == nullptr)
            add_learner({old_xboard_protocol, given_.streams});
        return nullptr;
    }

    const Setting& engine_file_;
    const Workload& workload_;
    const EngineSpec given_;
    LearningProgress progress_;
    std::list<AttemptLog> logs_;
    std::list<AttemptLog> unread_;  // of the attempts that the user is not told of
    std::vector<std::unique_ptr<ProtocolLearner>> learners_;
    std::exception_ptr bad_option_;
    std::optional<AnsweredGreeting> first_greeted_;  // unless the user has named the protocol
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
