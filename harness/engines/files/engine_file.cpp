#include "harness/engines/files/engine_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <tuple>

#include "analysis/counting/conventions.hpp"
#include "analysis/suite/numbers.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/engines/protocols/protocol.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

const std::vector<Setting>& entries_of(const Setting& map, const char* example) {
    if (map.kind != Setting::Kind::map)
        map.refuse(std::string("expected a map, such as ") + example);
    return map.children;
}

Dialect read_dialect(const Setting& entry, const Spelling& usual) {
    if (entry.kind != Setting::Kind::map) {
        if (lower_case(entry.as_text()) == "false") return {};
        return {entry.as_text(), usual};
    }
    entry.expect_keys(with_spelling_keys({"name", "chess960_name"}));
    const Setting* name = entry.find("name");
    const Setting* chess960_name = entry.find("chess960_name");
    return {name != nullptr ? name->as_text() : entry.key, read_spelling(entry, usual),
            chess960_name != nullptr ? chess960_name->as_text() : ""};
}

/// Unquoted, YAML takes `{count}` for a map and `[...]` for a list.
const std::string& quoted_text(const Setting& value) {
    if (value.kind != Setting::Kind::text) {
        value.refuse("expected a text; one that starts with { or [ needs quotes");
    }
    return value.text;
}

std::string read_template(const Setting& value, std::string_view needed) {
    const std::string& text = quoted_text(value);
    try {
        std::ignore = fill_template(text, {});
    } catch (const InputError& error) {
        value.refuse(error.what());
    }
    if (!has_field(text, needed)) value.refuse("the command needs {" + std::string(needed) + "}");
    return text;
}

std::string read_pattern(const Setting& command, std::string_view key) {
    const Setting* value = command.find(key);
    if (value == nullptr) return "";
    const std::string& pattern = quoted_text(*value);
    try {
        check_pattern(pattern);
    } catch (const InputError& error) {
        value->refuse(error.what());
    }
    if (key != "last_line" && !has_field(pattern, "count") && !has_field(pattern, "spaced_count")) {
        value->refuse("the pattern needs {count}");
    }
    if (key == "move" && !has_field(pattern, "move")) value->refuse("the pattern needs {move}");
    return pattern;
}

CountCommand read_count_command(const Setting& value) {
    if (value.kind != Setting::Kind::map) return {read_template(value, "depth")};
    value.expect_keys(
        {"send", "total", "total_at_depth_1", "move", "each_depth", "last_line", "prompt"});
    const Setting* prompt = value.find("prompt");
    if (value.find("total_at_depth_1") != nullptr && value.find("total") == nullptr)
        value.refuse("'total_at_depth_1' needs 'total' for the other depths");
    return {read_template(value.at("send"), "depth"),
            read_pattern(value, "total"),
            read_pattern(value, "move"),
            value.flag("each_depth"),
            read_pattern(value, "last_line"),
            std::string(prompt != nullptr ? trimmed(quoted_text(*prompt)) : ""),
            read_pattern(value, "total_at_depth_1")};
}

/// The arguments of a program that is run for each count may be written into its command.
void split_off_arguments(EngineSpec& spec) {
    const auto has_depth = [](const std::string& word) { return has_field(word, "depth"); };
    if (std::none_of(spec.command.begin() + 1, spec.command.end(), has_depth)) return;
    if (!spec.dialogue.perft.send.empty() ||
        !(spec.protocol.empty() || spec.protocol == "perftree")) {
        throw InputError(
            "a command with {depth} is started anew for each count, so it cannot have 'perft', or "
            "a protocol other than perftree");
    }
    const auto has_any = [&](const std::string& word) {
        return has_depth(word) || has_field(word, "fen") || has_field(word, "moves");
    };
    auto first = std::find_if(spec.command.begin() + 1, spec.command.end(), has_any);
    if (first - 1 != spec.command.begin() && (first - 1)->starts_with('-'))
        --first;  // a flag such as --fen
    spec.dialogue.perft =
        read_count_command(Setting::of(command_text({first, spec.command.end()})));
    spec.command.erase(first, spec.command.end());
    spec.protocol = "perftree";
}

/// A relative program path starts at the engine file or, without a file, at the engine's `folder`.
std::vector<std::string> read_engine_command(const Setting& command, const std::string& folder) {
    const std::string& file = command.where.file;
    const std::string base = file.empty() ? folder : file_path(file).parent_path().string();
    std::vector<std::string> parts;
    if (command.kind == Setting::Kind::list) {
        for (const Setting& word : command.children) parts.push_back(word.as_text());
        if (parts.empty()) command.refuse("the engine command is empty");
    } else if (std::error_code ignored;
               is_regular_file(file_path(folder) / file_path(command.as_text()), ignored)) {
        parts = {command.as_text()};  // a path with spaces needs no second pair of quotes
    } else {
        parts = command_words(command.as_text());
    }
    parts[0] = find_program(parts[0], base);
    if (!folder.empty()) parts[0] = std::filesystem::absolute(file_path(parts[0])).string();
    return parts;
}

std::string read_folder(const Setting& value) {
    const std::filesystem::path folder = std::filesystem::absolute(
        file_path(value.where.file).parent_path() / file_path(value.as_text()));
    if (std::error_code ignored; !is_directory(folder, ignored))
        value.refuse("there is no folder " + folder.string());
    return folder.string();
}

ShowCommand read_show_command(const Setting& value) {
    if (value.kind == Setting::Kind::text && lower_case(value.text) == "false") return {};
    value.expect_keys({"send", "fen", "key"});
    ShowCommand command{value.at("send").as_text()};
    if (const Setting* label = value.find("fen")) command.fen_label = label->as_text();
    if (const Setting* label = value.find("key")) command.key_label = label->as_text();
    if (!command.fen_label && !command.key_label) value.refuse("'show' needs 'fen' or 'key'");
    return command;
}

double read_seconds(const Setting& value, const std::string& what) {
    const std::string& text = value.as_text();
    const double seconds = parse_decimal(text).value_or(0);
    if (seconds <= 0)
        value.refuse(what + " must be a number of seconds above 0, not " + in_quotes(text));
    return seconds;
}

std::map<std::string, std::string> read_options(const Setting& value) {
    std::map<std::string, std::string> options;
    for (const Setting& entry : entries_of(value, "{Hash: 16}"))
        options[entry.key] = entry.kind == Setting::Kind::null ? "" : entry.as_text();
    return options;
}

std::vector<std::string> read_conventions(const Setting& value) {
    const std::vector<std::string> known = convention_names();
    std::vector<std::string> names = value.as_words();
    for (std::string& name : names) name = known[Setting::of(name, value.where).as_choice(known)];
    return names;
}

/// Lists the keys of an engine file for its reader and its writer, in their order, by calling
/// `visit(key, field, read)`. The keys of the spelling and `variants` follow these.
template <class Spec, class Visit>
void for_each_key(Spec& spec, const Visit& visit) {
    auto& dialogue = spec.dialogue;
    visit("name", spec.name, &Setting::as_text);
    visit("folder", spec.folder, read_folder);
    visit("command", spec.command,
          [&](const Setting& value) { return read_engine_command(value, spec.folder); });
    visit("protocol", spec.protocol,
          [](const Setting& value) { return protocol_names()[value.as_choice(protocol_names())]; });
    visit("options", spec.options, read_options);
    visit("timeout", spec.timeout_seconds,
          [](const Setting& value) { return read_seconds(value, "the time-out"); });
    visit("question_time", spec.question_seconds,
          [](const Setting& value) { return read_seconds(value, "the time of a question"); });
    visit("line_by_line", spec.is_line_by_line, &Setting::as_flag);
    visit("terminal", spec.streams,
          [](const Setting& value) { return static_cast<Streams>(value.as_flag()); });
    visit("position", dialogue.position,
          [](const Setting& value) { return read_template(value, "fen"); });
    visit("perft", dialogue.perft, read_count_command);
    visit("divide", dialogue.divide, read_count_command);
    visit("legal_moves", dialogue.listing, [](const Setting& value) {
        return static_cast<MoveListing>(value.as_choice(move_listing_names));
    });
    visit("illegal_move", dialogue.illegal_move, &Setting::as_text);
    visit("show", dialogue.show, read_show_command);
    visit("takes_moves", dialogue.takes_moves, &Setting::as_flag);
    visit("plays", spec.plays, &Setting::as_words);
    visit("conventions", spec.conventions, read_conventions);
    visit("chess960", spec.chess960, &Setting::as_flag);
    visit("speaks_legwork", spec.speaks_legwork, &Setting::as_flag);
}

// Each `setting_of` returns a null setting for a value that a file leaves out.

Setting setting_of(const std::string& text) {
    return text.empty() ? Setting() : Setting::of(text);
}
Setting setting_of(bool flag) {
    return Setting::of(flag ? "true" : "false");
}
Setting setting_of(double number) {
    return Setting::of(fmt::to_string(number));
}
Setting setting_of(Streams streams) {
    return streams == Streams::terminal ? setting_of(true) : Setting();
}
Setting setting_of(MoveListing listing) {
    return listing == MoveListing::none ? Setting() : Setting::of(name_of(listing));
}
Setting setting_of(const std::vector<std::string>& texts) {
    Setting list = Setting::list({});
    for (const std::string& text : texts) list.children.push_back(Setting::of(text));
    return list;
}
Setting setting_of(const std::map<std::string, std::string>& options) {
    Setting map;
    for (const auto& [name, value] : options) map.set(name, value);
    return map;
}
Setting setting_of(const CountCommand& command) {
    Setting entry;
    if (!command.send.empty()) entry.set("send", command.send);
    if (!command.total.empty()) entry.set("total", command.total);
    if (!command.total_at_depth_1.empty()) entry.set("total_at_depth_1", command.total_at_depth_1);
    if (!command.move.empty()) entry.set("move", command.move);
    if (command.each_depth) entry.set("each_depth", "true");
    if (!command.last_line.empty()) entry.set("last_line", command.last_line);
    if (!command.prompt.empty()) entry.set("prompt", command.prompt);
    return entry;
}
Setting setting_of(const ShowCommand& command) {
    Setting entry;
    if (!command.send.empty()) entry.set("send", command.send);
    if (command.fen_label) entry.set("fen", *command.fen_label);
    if (command.key_label) entry.set("key", *command.key_label);
    return entry;
}
template <class Value>
Setting setting_of(const std::optional<Value>& value) {
    return value ? setting_of(*value) : Setting();
}

/// A program that was named by a relative path keeps one, so that the file can be committed.
std::vector<std::string> command_seen_from(std::vector<std::string> command,
                                           const std::filesystem::path& folder) {
    if (file_path(command.front()).is_relative()) {
        const std::string path = std::filesystem::absolute(file_path(command.front()))
                                     .lexically_normal()
                                     .lexically_relative(std::filesystem::weakly_canonical(
                                         std::filesystem::absolute(folder / ".")))
                                     .generic_string();
        command.front() = path.starts_with("../") ? path : "./" + path;
    }
    return command;
}

void write_dialects(Setting& tree, const EngineSpec& spec) {
    // What every engine of the protocol has in common would only be clutter.
    const EngineSpec usual = spec_for_protocol(tree, spec.protocol);
    for (const auto& [variant, dialect] : spec.variants) {
        const Dialect known = usual.dialect(variant);
        if (known.name == dialect.name && known.spelling == dialect.spelling &&
            known.chess960_name == dialect.chess960_name) {
            continue;
        }
        if (!dialect.name) {
            tree["variants"].set(variant, "false");
            continue;
        }
        Setting& entry = tree["variants"][variant];
        entry.set("name", *dialect.name);
        if (!dialect.chess960_name.empty()) entry.set("chess960_name", dialect.chess960_name);
        write_spelling(entry, dialect.spelling, &known.spelling);
    }
}

}  // namespace

Dialect EngineSpec::dialect(const std::string& variant) const {
    const auto found = variants.find(lower_case(variant));
    return found != variants.end() ? found->second : Dialect{variant, spelling};
}

EngineSpec read_engine_spec(const Setting& tree) {
    check_format_number(tree, "engine file", engine_file_format);
    EngineSpec spec;
    FaultList faults;
    const auto with_key = [&](std::string_view key, const auto& use) {
        const Setting* value = tree.find(key);
        if (value != nullptr) faults.attempt(value->where, [&] { use(*value); });
    };
    std::vector<std::string> keys{"format", "perft_command", "variants"};
    for_each_key(spec, [&](const char* key, auto& field, const auto& read) {
        keys.emplace_back(key);
        with_key(key, [&](const Setting& value) { field = std::invoke(read, value); });
    });
    faults.attempt(tree.where, [&] { tree.expect_keys(with_spelling_keys(keys)); });
    faults.attempt(tree.where, [&] { std::ignore = tree.at("command"); });
    Dialogue& dialogue = spec.dialogue;
    with_key("perft_command", [&](const Setting& value) {
        if (tree.find("perft") != nullptr) value.refuse("give either 'perft' or 'perft_command'");
        if (spec.protocol == "sjaak" || spec.protocol == "perftree") return;  // the key is for UCI
        dialogue.perft = read_count_command(Setting::of(value.as_text() + " {depth}", value.where));
    });
    with_key("legal_moves", [&](const Setting& value) {
        if (dialogue.listing != MoveListing::none && !dialogue.perft.send.empty())
            value.refuse("'legal_moves' is for an engine without 'perft'");
    });
    if (!spec.command.empty()) faults.attempt(tree.where, [&] { split_off_arguments(spec); });
    faults.attempt(tree.where, [&] { spec.spelling = read_spelling(tree, {}); });
    with_key("variants", [&](const Setting& value) {
        for (const Setting& entry : entries_of(value, "{NAME: ITS_NAME}")) {
            faults.attempt(entry.where, [&] {
                spec.variants[lower_case(entry.key)] = read_dialect(entry, spec.spelling);
            });
        }
    });
    faults.throw_if_any();
    return spec;
}

std::string engine_file_text(const EngineSpec& spec, const std::string& folder) {
    Setting tree = Setting::map();
    tree.set("format", std::to_string(engine_file_format));
    for_each_key(spec, [&](const char* key, const auto& field, const auto& /*read*/) {
        if (const Setting value = setting_of(field); value.kind != Setting::Kind::null)
            tree.set(key, value);
    });
    if (spec.conventions == usual_spec(spec).conventions) tree.erase("conventions");
    if (!spec.is_line_by_line) tree.erase("line_by_line");
    if (!spec.speaks_legwork) tree.erase("speaks_legwork");
    write_spelling(tree, spec.spelling, nullptr);
    write_dialects(tree, spec);
    tree.set("command",
             setting_of(command_seen_from(spec.command, file_path(folder.empty() ? "." : folder))));
    return yaml_block(tree);
}

}  // namespace legwork::harness
