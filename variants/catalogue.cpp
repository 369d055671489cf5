#include "legwork/variants.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "engine/compile/idle_keys.hpp"
#include "engine/core/text.hpp"
#include "variants/built_in.hpp"
#include "variants/limits.hpp"

namespace legwork {
namespace {

constexpr std::string_view open_points_key = "open_points";

/// Stores the open points as a key, so that they are inherited, and are kept by a suite that copies
/// the definition.
void write_open_points(Definition& definition) {
    if (definition.open_points.empty()) return;
    Setting& points = definition.settings.set(open_points_key, Setting::list({}));
    for (const auto& [where, message] : definition.open_points)
        points.children.push_back(Setting::of(message, where));
}

/// Removes that key, which is not a rule, and returns its open points.
std::vector<Diagnostic> take_open_points(Setting& settings) {
    std::vector<Diagnostic> points;
    if (const Setting* list = settings.find(open_points_key)) {
        if (list->kind != Setting::Kind::list) list->refuse("'open_points' is a list of texts");
        for (const Setting& point : list->children)
            points.push_back({point.where, point.as_text()});
    }
    settings.erase(open_points_key);
    return points;
}

}  // namespace

/// The variants of one file, or the built-in ones, over the layers that they hide.
class Catalogue::Layer {
public:
    struct Entry {
        Layer* layer;
        std::string name;
        std::optional<BuiltInVariant> unparsed;
        Definition parsed;
        std::shared_ptr<const Variant> variant;
        std::vector<Diagnostic> faults;  // kept, since each case of a bad variant asks again

        const Definition& definition() {
            if (unparsed) parsed = unparsed->parse();
            unparsed.reset();
            return parsed;
        }
    };

    explicit Layer(const CompileOptions& options) : options_(options) {
        for (const BuiltInVariant& variant : built_in_variants()) {
            add({this, std::string(variant.name), variant});
        }
    }

    Layer(DefinitionFile file, std::shared_ptr<Layer> below)
        : options_(below->options_), origin_(std::move(file.origin)), below_(std::move(below)) {
        for (Definition& definition : file.definitions) {
            write_open_points(definition);
            add({this, definition.name, std::nullopt, std::move(definition)});
        }
    }

    /// Returns the entry of that name in this layer or the nearest below it, but never `child`.
    Entry* look_up(std::string_view name, const SourceLocation& where, const Entry* child) {
        std::vector<Entry*> exact;
        std::vector<Entry*> alike;
        for (auto [at, end] = entries_.equal_range(lower_case(name)); at != end; ++at) {
            if (&at->second != child)
                (at->second.name == name ? exact : alike).push_back(&at->second);
        }
        const std::vector<Entry*>& found = exact.empty() ? alike : exact;
        if (found.empty()) {
            if (Entry* aliased = look_up_alias(name, child)) return aliased;
            return below_ ? below_->look_up(name, where, nullptr) : nullptr;
        }
        if (found.size() == 1) return found.front();
        throw InputError(where, "variant " + in_quotes(name) + " is ambiguous: " + origin_.path +
                                    " defines both " + in_quotes(found[0]->name) + " and " +
                                    in_quotes(found[1]->name));
    }

    Entry& require(std::string_view name, const SourceLocation& where,
                   const Entry* child = nullptr) {
        if (Entry* entry = look_up(name, where, child)) return *entry;
        if (child != nullptr && child->name == name) {
            throw InputError(where, "'extends' cycle: " + child->name + " extends itself");
        }
        const std::string hint = did_you_mean(name, names());
        throw InputError(where, "unknown variant " + in_quotes(name) +
                                    (hint.empty() ? "; 'legwork variants' lists them" : hint));
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::set<std::string> all;
        for (const Layer* layer = this; layer != nullptr; layer = layer->below_.get()) {
            for (const auto& [key, entry] : layer->entries_) all.insert(entry.name);
        }
        return {all.begin(), all.end()};
    }

    static std::shared_ptr<const Variant> compile(Entry& entry) {
        if (entry.variant) return entry.variant;
        if (!entry.faults.empty()) throw InputError(entry.faults);
        try {
            Setting settings = inherited_settings(entry);
            std::vector<Diagnostic> open_points = take_open_points(settings);
            auto rules = compile_rules(entry.name, settings, entry.layer->options_);
            std::vector<Diagnostic> warnings = warnings_about(entry, *rules);
            warnings.insert(warnings.end(), open_points.begin(), open_points.end());
            entry.variant = std::make_shared<Variant>(std::move(rules), entry.layer->origin_,
                                                      std::move(warnings), std::move(open_points),
                                                      entry.definition().settings);
            return entry.variant;
        } catch (const InputError& error) {
            entry.faults = error.faults();
            throw;
        }
    }

    static Setting inherited_settings(Entry& entry) {
        const std::vector<Entry*> chain = ancestry(entry);
        Setting settings = chain.back()->definition().settings;
        for (auto child = chain.rbegin() + 1; child != chain.rend(); ++child) {
            settings = inherit(settings, (*child)->definition().settings);
        }
        return settings;
    }

private:
    void add(Entry entry) {
        std::string key = lower_case(entry.name);
        entries_.emplace(std::move(key), std::move(entry));
    }

    /// Returns the warnings of the variant and its ancestors. Throws for a key without effect that
    /// the author wrote, but not for one that is inherited, or is another program's default.
    static std::vector<Diagnostic> warnings_about(Entry& entry, const Rules& rules) {
        std::vector<Diagnostic> warnings;
        for (Entry* ancestor : ancestry(entry)) {
            const std::vector<Diagnostic>& own = ancestor->definition().warnings;
            warnings.insert(warnings.end(), own.begin(), own.end());
        }
        if (entry.layer->origin_.format != DefinitionFormat::suite) return warnings;
        const Definition& definition = entry.definition();
        std::vector<Diagnostic> faults;
        for (const IdleKey& idle : idle_keys(rules)) {
            if (idle.in(definition.settings) != nullptr)
                (definition.translated ? warnings : faults).push_back(idle.fault);
        }
        if (!faults.empty()) throw InputError(faults);
        return warnings;
    }

    /// Returns the entry of this layer that has the name among its `aliases`.
    Entry* look_up_alias(std::string_view name, const Entry* child) {
        if (!aliases_) {
            aliases_.emplace();
            for (auto& [key, entry] : entries_) {
                if (entry.unparsed &&
                    entry.unparsed->excerpt.text.find("aliases:") == std::string_view::npos)
                    continue;
                const Setting* aliases = entry.definition().settings.find("aliases");
                for (const std::string& alias :
                     aliases != nullptr ? aliases->as_words() : words(""))
                    aliases_->emplace(lower_case(alias), &entry);
            }
        }
        const auto [first, last] = aliases_->equal_range(lower_case(name));
        if (first == last || first->second == child) return nullptr;
        for (auto other = first; other != last; ++other) {
            if (other->second == first->second) continue;
            throw InputError(other->second->definition().settings.at("aliases").where,
                             in_quotes(name) + " is also an alias of " + first->second->name);
        }
        return first->second;
    }

    /// Returns the entry, its parent, and so on up to the one that extends nothing.
    static std::vector<Entry*> ancestry(Entry& entry) {
        std::vector<Entry*> chain{&entry};
        for (;;) {
            Entry& child = *chain.back();
            const Definition& definition = child.definition();
            if (!definition.refusals.empty()) throw InputError(definition.refusals);
            const Setting* extends = definition.settings.find("extends");
            if (extends == nullptr) return chain;
            Entry* parent = &child.layer->require(extends->as_text(), extends->where, &child);
            if (auto link = std::find(chain.begin(), chain.end(), parent); link != chain.end()) {
                std::string cycle;
                for (; link != chain.end(); ++link) cycle += (*link)->name + " -> ";
                extends->refuse("'extends' cycle: " + cycle + parent->name);
            }
            if (chain.size() > max_extends_chain) {
                extends->refuse("the chain of 'extends' is longer than the limit of " +
                                std::to_string(max_extends_chain));
            }
            chain.push_back(parent);
        }
    }

    CompileOptions options_;
    Origin origin_;
    std::shared_ptr<Layer> below_;
    std::unordered_multimap<std::string, Entry> entries_;  // by name in lower case
    std::optional<std::multimap<std::string, Entry*>> aliases_;
};

Catalogue::Catalogue(const CompileOptions& options) : top_(std::make_shared<Layer>(options)) {}

Catalogue Catalogue::with(DefinitionFile file) const {
    Catalogue larger = *this;
    larger.top_ = std::make_shared<Layer>(std::move(file), top_);
    return larger;
}

Catalogue Catalogue::with_files(const std::vector<std::string>& paths) const {
    Catalogue larger = *this;
    for (const std::string& path : paths) larger = larger.with(read_definition_file(path));
    return larger;
}

bool Catalogue::contains(std::string_view name) const {
    return top_->look_up(name, {}, nullptr) != nullptr;
}

std::shared_ptr<const Variant> Catalogue::find(std::string_view name,
                                               const SourceLocation& where) const {
    return Layer::compile(top_->require(name, where));
}

const Definition& Catalogue::definition(std::string_view name, const SourceLocation& where) const {
    return top_->require(name, where).definition();
}

Setting Catalogue::settings(std::string_view name) const {
    Setting settings = Layer::inherited_settings(top_->require(name, {}));
    settings.erase(open_points_key);
    return settings;
}

std::vector<std::string> Catalogue::names() const {
    return top_->names();
}

Generator Variant::generator(GeneratorKind kind) const {
    const std::lock_guard lock(mutex_);
    std::optional<Generator>& kept = generators_[static_cast<std::size_t>(kind)];
    if (!kept) kept.emplace(rules_, kind);
    return *kept;
}

std::vector<Diagnostic> Variant::take_warnings() const {
    const std::lock_guard lock(mutex_);
    return std::exchange(warnings_, {});
}

void Variant::release_generators() const {
    const std::lock_guard lock(mutex_);
    generators_ = {};
}

}  // namespace legwork
