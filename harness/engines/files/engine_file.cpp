#include "harness/engines/files/engine_file.hpp"

#include <charconv>
#include <cmath>
#include <filesystem>
#include <set>

#include "engine/core/text.hpp"
#include "harness/engines/files/known_engines.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/engines/protocols/protocol.hpp"
#include "harness/io/yaml.hpp"

namespace legwork::harness {
namespace {

std::vector<std::string> with_spelling_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"letters", "first_rank", "castling", "en_passant"});
    return keys;
}

const std::vector<Setting>& entries_of(const Setting& map, const std::string& example) {
    if (map.kind != Setting::Kind::map) map.refuse("expected a map, such as " + example);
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

Spelling read_spelling(const Setting& tree, Spelling spelling) {
    if (const Setting* letters = tree.find("letters")) read_engine_letters(*letters, spelling);
    if (const Setting* rank = tree.find("first_rank")) {
        spelling.first_rank = static_cast<FirstRank>(rank->as_choice({"1", "0", "0-on-ten-ranks"}));
    }
    if (const Setting* castling = tree.find("castling")) {
        spelling.castling = static_cast<CastlingSpelling>(
            castling->as_choice({"uci", "king-takes-rook", "king-destination", "o-o"}));
    }
    if (const Setting* field = tree.find("en_passant")) {
        spelling.one_en_passant_square = field->as_choice({"all-squares", "one-square"}) == 1;
    }
    return spelling;
}

Dialect read_dialect(const Setting& entry, const Spelling& usual) {
    if (entry.kind != Setting::Kind::map) {
        if (lower_case(entry.as_text()) == "false") return {};
        return {entry.as_text(), usual};
    }
    entry.expect_keys(with_spelling_keys({"name"}));
    const Setting* name = entry.find("name");
    return {name != nullptr ? name->as_text() : entry.key, read_spelling(entry, usual)};
}

std::vector<std::string> read_engine_command(const Setting& command) {
    std::vector<std::string> parts;
    if (command.kind == Setting::Kind::list) {
        for (const Setting& word : command.children) parts.push_back(word.as_text());
        if (parts.empty()) command.refuse("the engine command is empty");
    } else if (std::error_code ignored;
               is_regular_file(std::filesystem::path(command.as_text()), ignored)) {
        parts = {command.as_text()};  // a path with spaces needs no second pair of quotes
    } else {
        parts = command_words(command.as_text());
    }
    parts[0] = find_program(parts[0], std::filesystem::path(command.where.file).parent_path());
    return parts;
}

double read_timeout(const Setting& timeout) {
    const std::string& text = timeout.as_text();
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(seconds) ||
        seconds <= 0) {
        timeout.refuse("the time-out must be a number of seconds above 0, not " + in_quotes(text));
    }
    return seconds;
}

const Setting& known_engines() {
    static const Setting tree = parse_yaml(known_engines_yaml, "known_engines.yaml");
    return tree;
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
        tree.expect_keys(
            with_spelling_keys({"format", "name", "command", "protocol", "perft_command", "options",
                                "timeout", "plays", "speaks_legwork", "variants"}));
    });
    faults.attempt(tree.where, [&] { spec.command = read_engine_command(tree.at("command")); });
    faults.attempt(tree.where, [&] { spec.spelling = read_spelling(tree, {}); });
    read("name", [&](const Setting& value) { spec.name = value.as_text(); });
    read("protocol", [&](const Setting& value) {
        spec.protocol = protocol_names()[value.as_choice(protocol_names())];
    });
    read("perft_command", [&](const Setting& value) { spec.perft_command = value.as_text(); });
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

Setting known_of_protocol(const std::string& protocol) {
    const Setting* known = known_engines().at("protocols").find(protocol);
    return known != nullptr ? *known : Setting::map();
}

Setting known_of_name(const std::string& name) {
    for (const Setting& entry : known_engines().at("names").children) {
        if (name.starts_with(entry.key)) return entry;
    }
    return Setting::map();
}

}  // namespace legwork::harness
