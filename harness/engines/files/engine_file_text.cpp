#include <fmt/format.h>

#include <filesystem>

#include "analysis/suite/yaml_writer.hpp"
#include "harness/engines/files/choices.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/engines/files/known.hpp"
#include "variants/file_path.hpp"

namespace legwork::harness {
namespace {

Setting list_of_texts(const std::vector<std::string>& texts) {
    Setting list = Setting::list({});
    for (const std::string& text : texts) list.children.push_back(Setting::of(text));
    return list;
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

void write_count_command(Setting& tree, const char* key, const CountCommand& command) {
    if (command.send.empty()) return;
    Setting& entry = tree[key];
    entry.set("send", command.send);
    if (!command.total.empty()) entry.set("total", command.total);
    if (!command.move.empty()) entry.set("move", command.move);
    if (command.each_depth) entry.set("each_depth", "true");
}

void write_show_command(Setting& tree, const ShowCommand& command) {
    if (command.send.empty()) return;
    Setting& entry = tree["show"];
    entry.set("send", command.send);
    if (command.fen_label) entry.set("fen", *command.fen_label);
    if (command.key_label) entry.set("key", *command.key_label);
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

void write_spelling(Setting& tree, const Spelling& spelling, const Spelling* usual) {
    const auto write = [&](const char* key, auto member, const std::vector<std::string>& names) {
        if (usual != nullptr && usual->*member == spelling.*member) return;
        tree.set(key, names.at(static_cast<std::size_t>(spelling.*member)));
    };
    write("notation", &Spelling::notation, notation_names);
    write("first_rank", &Spelling::first_rank, first_rank_names);
    write("castling", &Spelling::castling, castling_names);
    write("promotion", &Spelling::promotion, promotion_names);
    write("en_passant", &Spelling::one_en_passant_square, en_passant_names);
    write("pass", &Spelling::pass, pass_names);
    write("hands", &Spelling::hands, hand_names);
    if (usual != nullptr && usual->letters == spelling.letters) return;
    for (const auto& [ours, theirs] : spelling.letters) {
        tree["letters"].set(std::string(1, ours), std::string(1, theirs));
    }
}

std::string engine_file_text(const EngineSpec& spec, const std::string& folder) {
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    const Dialogue& dialogue = spec.dialogue;
    Setting tree = Setting::map();
    tree.set("format", std::to_string(engine_file_format));
    if (!spec.name.empty()) tree.set("name", spec.name);
    tree.set("command", list_of_texts(spec.command));
    if (!spec.folder.empty()) tree.set("folder", spec.folder);
    tree.set("protocol", spec.protocol);
    for (const auto& [name, value] : spec.options) tree["options"].set(name, value);
    if (spec.timeout_seconds) tree.set("timeout", fmt::to_string(*spec.timeout_seconds));
    if (spec.streams == Streams::terminal) tree.set("terminal", flag(true));
    if (!dialogue.position.empty()) tree.set("position", dialogue.position);
    write_count_command(tree, "perft", dialogue.perft);
    write_count_command(tree, "divide", dialogue.divide);
    if (dialogue.listing != MoveListing::none) {
        tree.set("legal_moves", move_listing_names.at(static_cast<std::size_t>(dialogue.listing)));
    }
    if (!dialogue.illegal_move.empty()) tree.set("illegal_move", dialogue.illegal_move);
    write_show_command(tree, dialogue.show);
    tree.set("takes_moves", flag(dialogue.takes_moves));
    if (spec.plays) tree.set("plays", list_of_texts(*spec.plays));
    if (!spec.conventions.empty()) tree.set("conventions", list_of_texts(spec.conventions));
    if (spec.chess960) tree.set("chess960", flag(*spec.chess960));
    if (spec.speaks_legwork) tree.set("speaks_legwork", flag(true));
    write_spelling(tree, spec.spelling, nullptr);
    write_dialects(tree, spec);
    tree.set("command", list_of_texts(command_seen_from(spec.command,
                                                        file_path(folder.empty() ? "." : folder))));
    return yaml_block(tree);
}

}  // namespace legwork::harness
