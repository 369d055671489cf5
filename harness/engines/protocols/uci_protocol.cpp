#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/perft/perft.hpp"
#include "harness/engines/protocols/protocol.hpp"

namespace legwork::harness {
namespace {

const std::string variant_path_option = "VariantPath";
const std::string chess960_option = "UCI_Chess960";

std::string setoption_line(const std::string& name, const std::string& value) {
    return "setoption name " + name + (value.empty() ? "" : " value " + value);
}

/// Fairy-Stockfish keeps its own variant where a file defines one of the same name, and says so.
std::vector<std::string> variants_not_replaced(const Lines& remarks) {
    std::vector<std::string> names;
    for (const std::string& remark : remarks) {
        const std::vector<std::string> parts = split(remark, '\'');
        if (parts.size() == 3 && parts[2] == " already exists.") names.push_back(parts[1]);
    }
    return names;
}

class UciProtocol final : public Protocol {
public:
    explicit UciProtocol(const EngineStart& start)
        : start_(start), conversation_(start.command, start.stop) {
        Announcement announcement = announce({});
        check_options(start_, announcement);
        abilities_.name = announcement.name;
        abilities_.chess960 = announcement.has_option(chess960_option);
        abilities_.takes_variant_file =
            announcement.has_option(variant_path_option) && !user_sets(variant_path_option);

        Lines settings;
        for (const auto& [name, value] : start_.options) {
            settings.push_back(setoption_line(name, value));
        }
        if (abilities_.takes_variant_file && !start_.variant_file.empty()) {
            settings.push_back(setoption_line(variant_path_option, start_.variant_file));
        }
        // Options can add variants, and only a second `uci` lists those.
        if (!settings.empty() && announcement.variants) {
            announcement = announce(settings);
        } else {
            synchronise(settings);
        }
        abilities_.variants = announcement.variants;
    }
    UciProtocol(const UciProtocol&) = delete;
    UciProtocol& operator=(const UciProtocol&) = delete;
    ~UciProtocol() override { conversation_.part("quit"); }

    [[nodiscard]] const Abilities& abilities() const override { return abilities_; }

    PerftAnswer perft(const PerftRequest& request) override {
        Lines setup = choose_game(request);
        setup.push_back("position fen " + request.fen +
                        (request.moves.empty() ? "" : " moves " + joined(request.moves, " ")));
        synchronise(setup);
        // `readyok` is no end marker here: it can arrive in the middle of the list.
        const Response response =
            conversation_.exchange({start_.perft_command + " " + std::to_string(request.depth)},
                                   ends_uci_perft, request.patience);
        PerftAnswer answer =
            make_sense(conversation_, [&] { return parse_uci_perft(response.lines); });
        answer.seconds = response.elapsed.count();
        return answer;
    }

    /// Whether it counts for a command without `go`, which other engines ignore or refuse at once.
    bool answers(const std::string& command) {
        const Lines lines = synchronise({command + " 1"});
        return std::any_of(lines.begin(), lines.end(), is_uci_total);
    }

private:
    [[nodiscard]] bool user_sets(const std::string& option) const {
        return std::any_of(start_.options.begin(), start_.options.end(), [&](const auto& entry) {
            return lower_case(entry.first) == lower_case(option);
        });
    }

    Announcement announce(Lines before) {
        before.emplace_back("uci");
        const Response response = conversation_.exchange(before, line_is("uciok"), start_.patience);
        abilities_.not_replaced = variants_not_replaced(response.remarks);
        return parse_uci_announcement(response.lines);
    }

    Lines synchronise(Lines before) {
        before.emplace_back("isready");
        return conversation_.exchange(before, line_is("readyok"), start_.patience).lines;
    }

    Lines choose_game(const PerftRequest& request) {
        Lines settings;
        if (abilities_.variants && request.variant != variant_) {
            variant_ = request.variant;
            settings.push_back(setoption_line("UCI_Variant", variant_));
        }
        if (abilities_.chess960 && request.chess960 != chess960_) {
            chess960_ = request.chess960;
            settings.push_back(
                setoption_line(chess960_option, request.chess960 ? "true" : "false"));
        }
        return settings;
    }

    EngineStart start_;
    Conversation conversation_;
    Abilities abilities_;
    std::string variant_;
    std::optional<bool> chess960_;
};

}  // namespace

std::unique_ptr<Protocol> start_uci(const EngineStart& start) {
    return std::make_unique<UciProtocol>(start);
}

UciSurvey survey_uci(const EngineStart& start) {
    const bool is_told = !start.perft_command.empty();
    UciSurvey survey{.perft_command = is_told ? start.perft_command : "go perft"};
    try {
        // A process of its own, so that a late answer to the trial is never taken for a count.
        UciProtocol engine(
            {.command = start.command, .patience = start.patience, .stop = start.stop});
        survey.name = engine.abilities().name;
        if (!is_told && engine.answers("perft")) survey.perft_command = "perft";
    } catch (const EngineFailure&) {
        // If it happens again, the case that meets it reports it.
    } catch (const Interrupted&) {
        // So is this met again, where the reports can still be written.
    }
    return survey;
}

}  // namespace legwork::harness
