#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator.hpp"

namespace legwork {

enum class DefinitionFormat : std::uint8_t {
    built_in,
    suite,
    fmax_ini,
    variants_ini,
    diagram,
    sjaak
};

/// Where a variant is defined.
struct Origin {
    DefinitionFormat format = DefinitionFormat::built_in;
    std::string path;  // empty for a built-in one
};

/// Compiled rules with their generators, which are built on first use. Threads can share it.
class Variant {
public:
    Variant(std::shared_ptr<const Rules> rules, Origin origin,
            std::vector<Diagnostic> warnings = {}, std::vector<Diagnostic> open_points = {},
            Setting own_settings = {})
        : rules_(std::move(rules)),
          origin_(std::move(origin)),
          own_settings_(std::move(own_settings)),
          open_points_(std::move(open_points)),
          warnings_(std::move(warnings)) {}

    /// Returns the name as the definition spells it.
    [[nodiscard]] const std::string& name() const { return rules_->name; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// Returns the definition as its file has it, without what `extends` brings.
    [[nodiscard]] const Setting& own_settings() const { return own_settings_; }

    /// Returns the warnings about the definition to the first caller only, so that each is shown
    /// once although many cases share the variant.
    [[nodiscard]] std::vector<Diagnostic> take_warnings() const;

    /// Returns the points at which the program whose file defines this variant, or an ancestor of
    /// it, may play otherwise than legwork. An engine that differs in such a variant need not be
    /// wrong. Most variants have none. They are among the warnings too.
    [[nodiscard]] const std::vector<Diagnostic>& open_points() const { return open_points_; }

    [[nodiscard]] Generator generator(GeneratorKind kind = GeneratorKind::fast) const;
    /// Frees the tables once no copy of a generator uses them. They are rebuilt if asked for.
    void release_generators() const;

private:
    std::shared_ptr<const Rules> rules_;
    Origin origin_;
    Setting own_settings_;
    std::vector<Diagnostic> open_points_;
    mutable std::vector<Diagnostic> warnings_;
    mutable std::mutex mutex_;
    mutable std::array<std::optional<Generator>, 2> generators_;  // by GeneratorKind
};

/// The variants that a file defines.
struct DefinitionFile {
    Origin origin;
    std::vector<Definition> definitions;
};

/// Returns the format of a file, judged by its content. Anything unknown is `suite`.
[[nodiscard]] DefinitionFormat definition_format(std::string_view text);

/// Reads a file of any `DefinitionFormat`. Throws InputError, also if it defines no variant.
[[nodiscard]] DefinitionFile read_definition_file(const std::string& path);
/// Does the same for UTF-8 text that is already in memory.
[[nodiscard]] DefinitionFile parse_definition_file(const std::string& text,
                                                   const std::string& path);

/// The variants that can be named: the built-in ones, with the definitions of files laid over
/// them. A later file hides a name in an earlier one. `extends` looks in the variant's own file and
/// then in earlier ones, so a variant can extend the one that it hides, and hiding a variant does
/// not change those that extend it elsewhere. Names match in any letter case where that is
/// unambiguous, and so do `aliases`. Copies are cheap and share what is compiled. Only one thread
/// at a time may use a catalogue and its copies.
class Catalogue {
public:
    /// Starts with only the built-in variants.
    explicit Catalogue(const CompileOptions& options = {});

    /// Returns this catalogue with one more file on top.
    [[nodiscard]] Catalogue with(DefinitionFile file) const;
    /// Returns this catalogue with each of the files on top, in order, as `--load` does.
    [[nodiscard]] Catalogue with_files(const std::vector<std::string>& paths) const;

    [[nodiscard]] bool contains(std::string_view name) const;
    /// Compiles the variant, once. Throws InputError: at `where` for an unknown name, or with the
    /// faults of its definition.
    [[nodiscard]] std::shared_ptr<const Variant> find(std::string_view name,
                                                      const SourceLocation& where = {}) const;
    /// Returns the definition as its file has it, with `extends` and its refusals and warnings.
    [[nodiscard]] const Definition& definition(std::string_view name,
                                               const SourceLocation& where = {}) const;

    /// Returns the definition with all that it inherits, without compiling it.
    [[nodiscard]] Setting settings(std::string_view name) const;

    /// Returns every name that `find` knows, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    class Layer;
    std::shared_ptr<Layer> top_;
};

}  // namespace legwork
