#include "harness/engines/files/engine_file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "analysis/counting/conventions.hpp"
#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"
#include "harness/engines/files/choices.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/engines/protocols/protocol.hpp"
#include "variants/file_path.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

std::vector<std::string> with_spelling_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"letters", "first_rank", "castling", "en_passant", "notation",
                             "promotion", "hands", "pass"});
    return keys;
}

const std::vector<Setting>& entries_of(const Setting& map, const char* example) {
    if (map.kind != Setting::Kind::map)
        map.refuse(std::string("expected a map, such as ") + example);
    return map.children;
}

char piece_letter(const std::string& text, const SourceLocation& where) {
    if (text.size() != 1 || !is_letter(text[0])) {
        throw InputError(where, "expected one letter, not " + in_quotes(text));
    }
    return lower_case(text)[0];
}

void read_engine_letters(const Setting& letters, Spelling& spelling) {
    std::set<char> taken;
    for (const Setting& entry : entries_of(letters, "{n: h}")) {
        const char theirs = piece_letter(entry.as_text(), entry.where);
        if (!taken.insert(theirs).second) entry.refuse("two pieces cannot share a letter");
        spelling.letters[piece_letter(entry.key, entry.key_where)] = theirs;
    }
}

template <class Choice>
void read_choice(const Setting& tree, std::string_view key, const std::vector<std::string>& names,
                 Choice& choice) {
    if (const Setting* value = tree.find(key))
        choice = static_cast<Choice>(value->as_choice(names));
}

Spelling read_spelling(const Setting& tree, Spelling spelling) {
    if (const Setting* letters = tree.find("letters")) read_engine_letters(*letters, spelling);
    read_choice(tree, "first_rank", first_rank_names, spelling.first_rank);
    read_choice(tree, "castling", castling_names, spelling.castling);
    read_choice(tree, "en_passant", en_passant_names, spelling.one_en_passant_square);
    read_choice(tree, "notation", notation_names, spelling.notation);
    read_choice(tree, "promotion", promotion_names, spelling.promotion);
    read_choice(tree, "hands", hand_names, spelling.hands);
    read_choice(tree, "pass", pass_names, spelling.pass);
    return spelling;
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
    if (!has_field(pattern, "count") && !has_field(pattern, "spaced_count")) {
        value->refuse("the pattern needs {count}");
    }
    if (key == "move" && !has_field(pattern, "move")) value->refuse("the pattern needs {move}");
    return pattern;
}

CountCommand read_count_command(const Setting& value) {
    if (value.kind != Setting::Kind::map) return {read_template(value, "depth")};
    value.expect_keys({"send", "total", "move", "each_depth"});
    return {read_template(value.at("send"), "depth"), read_pattern(value, "total"),
            read_pattern(value, "move"), value.flag("each_depth")};
}

/// The arguments of a program that is run for each count may be written into its command.
void split_off_arguments(EngineSpec& spec) {
    const auto has_depth = [](const std::string& word) { return has_field(word, "depth"); };
    if (std::none_of(spec.command.begin() + 1, spec.command.end(), has_depth)) return;
    if (!spec.dialogue.perft.send.empty() ||
        !(spec.protocol.empty() || spec.protocol == "perftree")) {
        throw InputError(
            "a command with {depth} is run for each count, so it takes no other "
            "protocol and no 'perft'");
    }
    const auto has_any = [&](const std::string& word) {
        return has_depth(word) || has_field(word, "fen") || has_field(word, "moves");
    };
    auto first = std::find_if(spec.command.begin() + 1, spec.command.end(), has_any);
    if (first - 1 != spec.command.begin() && (first - 1)->starts_with('-')) --first;  // its flag
    spec.dialogue.perft =
        read_count_command(Setting::of(command_text({first, spec.command.end()})));
    spec.command.erase(first, spec.command.end());
    spec.protocol = "perftree";
}

/// `folder` is where it is to run. A program is sought from there, or from its engine file.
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

double read_timeout(const Setting& timeout) {
    const std::string& text = timeout.as_text();
    const double seconds = parse_decimal(text).value_or(0);
    if (seconds <= 0) {
        timeout.refuse("the time-out must be a number of seconds above 0, not " + in_quotes(text));
    }
    return seconds;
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
    const auto read = [&](std::string_view key, const auto& store) {
        const Setting* value = tree.find(key);
        if (value != nullptr) faults.attempt(value->where, [&] { store(*value); });
    };
    faults.attempt(tree.where, [&] {
        tree.expect_keys(with_spelling_keys(
            {"format",  "name",        "command",        "protocol",    "perft_command", "options",
             "timeout", "plays",       "speaks_legwork", "variants",    "terminal",      "position",
             "perft",   "divide",      "legal_moves",    "takes_moves", "chess960",      "folder",
             "show",    "conventions", "illegal_move"}));
    });
    read("folder", [&](const Setting& value) { spec.folder = read_folder(value); });
    faults.attempt(tree.where,
                   [&] { spec.command = read_engine_command(tree.at("command"), spec.folder); });
    faults.attempt(tree.where, [&] { spec.spelling = read_spelling(tree, {}); });
    read("name", [&](const Setting& value) { spec.name = value.as_text(); });
    read("protocol", [&](const Setting& value) {
        spec.protocol = protocol_names()[value.as_choice(protocol_names())];
    });
    Dialogue& dialogue = spec.dialogue;
    read("position",
         [&](const Setting& value) { dialogue.position = read_template(value, "fen"); });
    read("perft", [&](const Setting& value) { dialogue.perft = read_count_command(value); });
    read("perft_command", [&](const Setting& value) {
        if (tree.find("perft") != nullptr) value.refuse("give either 'perft' or 'perft_command'");
        if (spec.protocol == "sjaak" || spec.protocol == "perftree") return;  // it is for UCI
        dialogue.perft = read_count_command(Setting::of(value.as_text() + " {depth}", value.where));
    });
    read("divide", [&](const Setting& value) { dialogue.divide = read_count_command(value); });
    read("legal_moves", [&](const Setting& value) {
        dialogue.listing = static_cast<MoveListing>(value.as_choice(move_listing_names));
        if (dialogue.listing != MoveListing::none && !dialogue.perft.send.empty()) {
            value.refuse("'legal_moves' is for an engine without 'perft'");
        }
    });
    read("show", [&](const Setting& value) { dialogue.show = read_show_command(value); });
    read("illegal_move", [&](const Setting& value) { dialogue.illegal_move = value.as_text(); });
    read("conventions", [&](const Setting& value) {
        const std::vector<std::string> known = convention_names();
        for (const std::string& name : value.as_words())
            spec.conventions.push_back(known[Setting::of(name, value.where).as_choice(known)]);
    });
    read("takes_moves", [&](const Setting& value) { dialogue.takes_moves = value.as_flag(); });
    read("terminal",
         [&](const Setting& value) { spec.streams = static_cast<Streams>(value.as_flag()); });
    read("chess960", [&](const Setting& value) { spec.chess960 = value.as_flag(); });
    if (!spec.command.empty()) faults.attempt(tree.where, [&] { split_off_arguments(spec); });
    read("timeout", [&](const Setting& value) { spec.timeout_seconds = read_timeout(value); });
    read("plays", [&](const Setting& value) { spec.plays = value.as_words(); });
    read("speaks_legwork", [&](const Setting& value) { spec.speaks_legwork = value.as_flag(); });
    read("options", [&](const Setting& value) {
        for (const Setting& entry : entries_of(value, "{Hash: 16}")) {
            spec.options[entry.key] = entry.kind == Setting::Kind::null ? "" : entry.as_text();
        }
    });
    read("variants", [&](const Setting& value) {
        for (const Setting& entry : entries_of(value, "{NAME: ITS_NAME}")) {
            faults.attempt(entry.where, [&] {
                spec.variants[lower_case(entry.key)] = read_dialect(entry, spec.spelling);
            });
        }
    });
    faults.throw_if_any();
    return spec;
}

}  // namespace legwork::harness
