#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/counting/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/protocols/session.hpp"

namespace legwork::harness {
namespace {

/// The variant that `new` selects.
constexpr std::string_view variant_after_new = "normal";

/// No position has this move, so the protocol has every engine refuse it.
constexpr std::string_view impossible_move = "a1a1";

/// The protocol allows an engine this long to announce its features.
constexpr Seconds time_to_announce{2};
constexpr Seconds pause_in_features{0.01};
/// An engine without a ping has taken a move once it has been idle for this long.
constexpr Seconds time_to_refuse{0.5};

/// Returns whether the line has the move in it, and is no debug output.
bool repeats(std::string_view line, std::string_view move) {
    return !line.starts_with('#') && line.find(move) != std::string_view::npos;
}

class XboardSession : public Session {
public:
    explicit XboardSession(const EngineStart& engine) : Session(engine) {
        // GNU Chess loses a line that it reads together with `xboard`.
        const Lines said = deliver({"xboard"});
        Announcement announcement =
            engine.protocol == old_xboard_protocol ? Announcement{} : announce({}, said);
        check_options(engine, announcement);
        if (!engine.options.empty()) {
            Lines settings;
            for (const auto& [name, value] : engine.options) {
                settings.push_back("option " + name + (value.empty() ? "" : "=" + value));
            }
            announcement = announce(settings, {});  // an option can add variants
        }
        const auto has = [&](const char* feature) { return announcement.features[feature] == "1"; };
        announced() = {.name = announcement.name,
                       .variants = announcement.variants,
                       .chess960 = announcement.variants.has_value(),
                       .shuffles_any_variant = false,
                       .takes_fen = has("setboard"),
                       .takes_san = has("san") && allows_san()};
        if (has("usermove")) move_prefix_ = "usermove ";
        is_started_ = true;

        Lines replies;
        for (const std::string feature : {"ping", "setboard", "usermove"}) {
            if (has(feature.c_str())) replies.push_back("accepted " + feature);
        }
        if (has("san")) replies.push_back(reply_to("san", "1"));
        // Some engines have no tables until then. Sunsetter crashes with 16 MB, and more
        // memory takes longer to clear for each position.
        if (has("memory")) replies.emplace_back("memory 32");
        if (engine.protocol != old_xboard_protocol) replies.emplace_back("easy");  // no pondering
        synchronise(replies, engine.timeout);
    }

    Lines offer(const std::string& move, Seconds timeout) override {
        try {
            const Lines message{move_prefix_ + move};
            const auto names_the_move = [&](std::string_view line) { return repeats(line, move); };
            Response said = has_ping_ || pings_with_a_move()
                                ? synchronise(message, timeout)
                                : conversation().listen_until_idle(message, names_the_move,
                                                                   time_to_refuse, timeout);
            // XBoard reads an engine's standard error like its output.
            std::ranges::move(said.errors, std::back_inserter(said.lines));
            return std::move(said.lines);
        } catch (const EngineFailure&) {
            // HoiChess takes a pipe for a script, and leaves at its first error.
            Lines said = conversation().unread_lines();
            if (std::ranges::none_of(said, is_xboard_refusal)) throw;
            return said;
        }
    }

protected:
    Lines set_up_lines(const PerftRequest& request) override {
        Lines lines = new_game(request);
        lines.emplace_back("force");  // or the engine would reply to the moves
        if (request.position_command.empty()) return lines;
        if (abilities().takes_fen) {
            std::ranges::move(Session::set_up_lines(request), std::back_inserter(lines));
            lines.emplace_back("force");  // Sunsetter leaves force mode on `setboard`
        }
        for (const std::string& line : request.edit) {
            // A move before `edit` is how the protocol gives Black the turn.
            const bool is_move = &line == request.edit.data() && line != "edit";
            lines.push_back(is_move ? move_prefix_ + line : line);
        }
        for (const std::string& move : request.fields.moves) lines.push_back(move_prefix_ + move);
        return lines;
    }

    /// Every position gets a new game, or an engine may still think that the last game is over.
    [[nodiscard]] virtual Lines new_game(const PerftRequest& request) {
        const std::string& variant = request.variant;
        // Some engines keep the last variant after `new`.
        const bool is_implied = variant == variant_after_new && !has_left_normal_;
        if (!abilities().variants || is_implied) return {"new"};
        has_left_normal_ = variant != variant_after_new;
        // Without `force`, Crafty starts to search on `variant`.
        return {"new", "force", "variant " + variant};
    }

private:
    /// The protocol allows `ping` only after `ping=1`. Without `ping`, a count ends at its total,
    /// and an engine that is tested by its refusals is sent an impossible move to refuse.
    std::optional<Ping> next_ping() final {
        if (has_ping_) {
            const std::string number = std::to_string(++pings_);
            // XBoard reads the answer with scanf, which needs no space.
            return Ping{
                "ping " + number, [number](std::string_view line) {
                    line = trimmed(line);
                    return line.ends_with(number) &&
                           trimmed(line.substr(0, line.size() - number.size())).ends_with("pong");
                }};
        }
        if (!pings_with_a_move()) return std::nullopt;
        return Ping{move_prefix_ + std::string(impossible_move),
                    [](std::string_view line) { return repeats(line, impossible_move); }};
    }

    [[nodiscard]] bool pings_with_a_move() const {
        return is_started_ && start().listing == MoveListing::refusals;
    }

    /// Refusals need illegal moves, for which SAN has no form. An engine with a perft command is
    /// sent the moves as its divide prints them.
    [[nodiscard]] bool allows_san() const { return start().listing == MoveListing::best_move; }

    [[nodiscard]] std::string reply_to(const std::string& feature, const std::string& value) const {
        const bool is_rejected = feature == "san" && value == "1" && !allows_san();
        return (is_rejected ? "rejected " : "accepted ") + feature;
    }

    [[nodiscard]] Lines replies_to_features(const std::string& line) const {
        Lines replies;
        for (const auto& [feature, value] : parse_xboard_announcement({&line, 1}).features)
            replies.push_back(reply_to(feature, value));
        return replies;
    }

    /// `lines` are those that the engine has printed so far.
    Announcement announce(Lines before, Lines lines) {
        before.emplace_back("protover 2");
        const bool has_announced = std::ranges::any_of(
            lines, [](const std::string& line) { return line.starts_with("feature"); });
        const auto keep = [&](Response response) {
            std::ranges::move(response.lines, std::back_inserter(lines));
        };
        const auto announces = [](std::string_view text) {
            return [text](std::string_view line) { return line.find(text) != line.npos; };
        };
        const auto feature = [&](const char* name) {
            return parse_xboard_announcement(lines).features[name];
        };
        if (feature("done") == "1") {
            conversation().send(before);  // the engine has not waited to be asked
        } else {
            keep(conversation().listen(
                before, announces("feature"),
                has_ping_ || has_announced ? time_to_announce : start().timeout));
        }
        if (feature("done").empty() && feature("ping") != "1") {
            const auto is_enough = [&](std::string_view line) {
                return announces("done=")(line) || announces("ping=1")(line);
            };
            keep(conversation().listen({}, is_enough, time_to_announce));
        }
        has_ping_ = has_ping_ || feature("ping") == "1";
        if (has_ping_ && feature("done").empty()) keep(synchronise({}, start().timeout));
        // An engine may wait for the reply to a feature before it announces the next.
        const Stopwatch clock;
        for (Lines replies; feature("done") == "0" && Seconds(clock.seconds()) < start().timeout;) {
            const std::size_t heard = replies.empty() ? 0 : lines.size();
            keep(conversation().listen_until_idle(replies, announces("done=1"), pause_in_features,
                                                  start().timeout));
            replies = replies_to_features(lines.back());
            if (replies.empty() || lines.size() == heard) break;
        }
        if (feature("done") == "0")
            keep(conversation().exchange({}, announces("done=1"), start().timeout));
        has_ping_ = has_ping_ || feature("ping") == "1";
        return parse_xboard_announcement(lines);
    }

    std::string move_prefix_;
    unsigned pings_ = 0;
    bool has_ping_ = false;
    bool is_started_ = false;
    bool has_left_normal_ = false;
};

/// XBoard, with SjaakII's blocks of moves as the answer to `perft`.
class SjaakSession final : public XboardSession {
public:
    using XboardSession::XboardSession;

private:
    [[nodiscard]] Conversation::IsLast end_of_usual_count() const override { return nullptr; }
    [[nodiscard]] Divide read_usual_count(const Lines& lines, int depth) const override {
        return parse_sjaak_perft(lines, depth);
    }

    /// SjaakII builds a variant's tables anew each time, which takes longer than a small count.
    /// But a Chess960 FEN changes the tables for castling, and only a new game restores them.
    Lines new_game(const PerftRequest& request) override {
        const bool has_tables = request.variant == unchanged_variant_;
        unchanged_variant_ = request.chess960 ? "" : request.variant;
        return has_tables ? Lines{} : Lines{"variant " + request.variant};
    }

    std::string unchanged_variant_;
};

}  // namespace

std::unique_ptr<Protocol> start_xboard(const EngineStart& start) {
    return std::make_unique<XboardSession>(start);
}

std::unique_ptr<Protocol> start_sjaak(const EngineStart& start) {
    return std::make_unique<SjaakSession>(start);
}

}  // namespace legwork::harness
