#include "analysis/suite/importers/suite_file.hpp"

#include <algorithm>
#include <filesystem>

#include "analysis/suite/importers/importers.hpp"
#include "analysis/suite/yaml_suite.hpp"
#include "engine/core/text.hpp"
#include "legwork/variants.hpp"
#include "variants/file_path.hpp"
#include "variants/text_file.hpp"
#include "variants/yaml.hpp"

namespace legwork::inline analysis {
namespace {

/// For a file whose extension does not tell. One with faults counts, so that they are shown.
bool holds_cases(const std::string& path) {
    FaultList ignored;
    bool has_counts = false;
    ignored.attempt({path}, [&] {
        const std::string text = read_text_file(path);
        if (definition_format(text) != DefinitionFormat::suite) return;
        std::optional<Suite> suite = import_suite(text, path, ignored);
        if (!suite) suite = suite_from_tree(parse_yaml(text, path, ignored), path, ignored);
        has_counts =
            std::ranges::any_of(suite->cases, [](const Case& test) { return !test.perft.empty(); });
    });
    return has_counts;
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
        } else if (extension == ".yaml" || extension == ".yml" || extension == ".epd" ||
                   extension == ".perft" || extension == ".csv") {
            files.push_back(entry.path().generic_string());
        } else if (extension == ".json" || extension == ".txt" || extension == ".tsv" ||
                   entry.is_directory(error)) {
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

Suite parse_suite(const std::string& text, const std::string& path, FaultList& faults) {
    Suite suite{.path = path};
    faults.attempt({path}, [&] {
        if (definition_format(text) != DefinitionFormat::suite) {
            throw InputError("this file defines variants and has no cases; give it to --load");
        }
        std::optional<Suite> imported = import_suite(text, path, faults);
        if (const auto cause = imported ? std::nullopt : why_no_position(text, path))
            throw InputError(cause->where, cause->message);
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

}  // namespace legwork::inline analysis
