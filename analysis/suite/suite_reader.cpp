#include "analysis/suite/suite_reader.hpp"

#include <algorithm>
#include <filesystem>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "legwork/variants.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

/// Returns the value if the line starts with one of the keys, in any case, quoted or not.
std::optional<std::string_view> yaml_value(std::string_view line,
                                           std::initializer_list<std::string_view> keys) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || !is_one_of(plain_key(line.substr(0, colon)), keys))
        return {};
    return trimmed(line.substr(colon + 1));
}

/// Recognises a top-level line of a suite. A title such as "Format: FEN and counts" is none.
bool is_suite_line(std::string_view line) {
    if (const auto format = yaml_value(line, {"format"})) {
        return parse_int(plain_key(without_comment(*format))).has_value();
    }
    const auto value = yaml_value(line, {"cases", "variants"});
    return value && (value->empty() || value->find_first_of("[{&#") == 0);
}

bool starts_like_json_list(std::string_view text) {
    if (text.starts_with('[')) return trimmed(text.substr(1)).find_first_of("{]") == 0;
    if (!text.starts_with('{')) return false;
    const std::string lower = lower_case(text);
    const auto has = [&](const char* part) { return has_part(lower, part); };
    if (has("\"format\"")) return false;
    if (has("\"depth\"") || has("\"testcases\"")) return true;
    // A suite may be JSON too, and a row of source code has no key.
    const std::vector<std::string> quoted = split(text.substr(0, text.find(':')), '"');
    const bool starts_with_key =
        quoted.size() == 3 && trimmed(quoted[0]) == "{" && trimmed(quoted[2]).empty();
    return starts_with_key && !has("\"cases\"") && !has("\"variants\"") && find_board(text);
}

/// Decides whether a file is a suite if its extension does not. A faulty suite counts as one, so
/// that its faults are shown.
bool holds_cases(const std::string& path) {
    FaultList ignored;
    Suite suite;
    ignored.attempt({path}, [&] { suite = parse_suite(read_text_file(path), path, ignored); });
    return std::ranges::any_of(suite.cases, [](const Case& test) { return !test.perft.empty(); });
}

void add_suites_in_folder(const std::filesystem::path& folder, std::vector<std::string>& files,
                          std::vector<Diagnostic>& notes) {
    std::error_code error;
    std::vector<std::filesystem::directory_entry> entries(
        std::filesystem::directory_iterator(folder, error), {});
    if (error)
        throw InputError({folder.generic_string()}, "cannot read the folder: " + error.message());
    std::sort(entries.begin(), entries.end());
    for (const std::filesystem::directory_entry& entry : entries) {
        if (entry.path().filename().string().starts_with('.')) continue;
        const std::string extension = lower_case(entry.path().extension().string());
        if (entry.is_directory(error) && !entry.is_symlink(error)) {
            add_suites_in_folder(entry.path(), files, notes);
        } else if (is_one_of(extension, {".yaml", ".yml", ".epd", ".perft", ".csv"})) {
            files.push_back(entry.path().generic_string());
        } else if (is_one_of(extension, {".json", ".txt", ".tsv"}) || entry.is_directory(error)) {
            const std::string path = entry.path().generic_string();
            if (entry.is_regular_file(error) && holds_cases(path)) {
                files.push_back(path);
            } else {
                notes.push_back({{path}, "left out; if it holds cases, name it by itself"});
            }
        }
    }
}

}  // namespace

void refuse_unless_meant_as_yaml(std::string_view text, const std::string& path) {
    const std::vector<std::string_view> lines = lines_of(text);
    const auto has_suite_key = [](std::string_view line) {
        line.remove_prefix(std::min(line.find_first_not_of("- {"), line.size()));
        return yaml_value(line, {"format", "cases", "variant", "variants", "perft"}).has_value();
    };
    if (std::ranges::any_of(lines, has_suite_key)) return;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!is_blank_or_comment(lines[index]) || !find_board(lines[index])) continue;
        throw InputError({path, static_cast<int>(index) + 1},
                         "the file has no position outside comments; remove the comment mark from "
                         "each line that is a case");
    }
    if (std::ranges::all_of(lines, is_blank_or_comment)) return;
    throw InputError({path},
                     "the file has no position (a FEN or 'startpos'), and is not a suite (a map "
                     "with the key 'cases')");
}

std::optional<Suite> import_suite(std::string_view text, const std::string& path,
                                  FaultList& faults) {
    const std::vector<std::string_view> lines = lines_of(text);
    const auto first = std::ranges::find_if_not(lines, is_blank_or_comment);
    if (first == lines.end()) return std::nullopt;
    const std::string_view body = trimmed(text.substr(first->data() - text.data()));

    CaseCollector collector(path, faults);
    if (starts_like_json_list(body)) {
        read_json_list(lines, collector);
        return collector.finish();
    }
    const auto has_position = [](std::string_view line) {
        const bool is_call = has_part(line, "startpos") && has_part(line, ".exp ");
        return !is_blank_or_comment(line) && (find_board(line).has_value() || is_call);
    };
    // Rows of source code start with a brace too, but have no key "cases".
    const bool is_yaml_in_braces = body.starts_with('{') && has_part(lower_case(body), "cases");
    if (is_yaml_in_braces || std::ranges::any_of(lines, is_suite_line) ||
        std::ranges::none_of(lines, has_position))
        return std::nullopt;
    read_position_lines(lines, collector);
    return collector.finish();
}

Suite parse_suite(const std::string& text, const std::string& path, FaultList& faults) {
    Suite suite{.path = path};
    faults.attempt({path}, [&] {
        if (definition_format(text) != DefinitionFormat::suite) {
            throw InputError("this file defines variants and has no cases; give it to --load");
        }
        std::optional<Suite> imported = import_suite(text, path, faults);
        if (!imported) refuse_unless_meant_as_yaml(text, path);
        suite = imported ? std::move(*imported)
                         : suite_from_tree(parse_yaml(text, path, faults), path, faults);
    });
    return suite;
}

std::vector<std::string> suite_files(const std::vector<std::string>& paths,
                                     std::vector<Diagnostic>& notes) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code left_to_the_reader;
        if (!std::filesystem::is_directory(file_path(path), left_to_the_reader)) {
            files.push_back(path);
            continue;
        }
        const std::size_t before = files.size();
        add_suites_in_folder(file_path(path), files, notes);
        if (files.size() == before) {
            throw InputError({path}, "the folder has no .yaml, .yml, .epd, .perft or .csv file");
        }
    }
    return files;
}

}  // namespace legwork
