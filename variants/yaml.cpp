#include "variants/yaml.hpp"

#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "engine/core/text.hpp"
#include "legwork/count.hpp"
#include "variants/limits.hpp"

namespace legwork {
namespace {

[[noreturn]] void refuse_nesting(SourceLocation where) {
    throw InputError(std::move(where), "lists and maps nest deeper than the limit of " +
                                           std::to_string(max_yaml_nesting));
}

[[noreturn]] void refuse_size(SourceLocation where) {
    throw InputError(std::move(where), "the file has more than the limit of " +
                                           std::to_string(max_yaml_nodes) + " values; split it");
}

/// yaml-cpp holds every token of a bracketed collection before it reports the first, so the limits
/// are first applied roughly to the raw text. Brackets in quotes count too, hence the slack.
void check_raw_size(std::string_view text, const std::string& file) {
    constexpr int slack = 10'000;
    int line = 1;
    int open = 0;
    std::size_t values = 0;
    for (const char c : text) {
        if (c == '\n') ++line;
        if (c == '[' || c == '{') ++open;
        if (c == ']' || c == '}') open = std::max(open - 1, 0);
        if (c == '[' || c == '{' || (c == ',' && open > 0)) ++values;
        if (open > max_yaml_nesting + slack) refuse_nesting({file, line});
        if (values > max_yaml_nodes) refuse_size({file, line});
    }
}

/// What a tree costs to copy.
struct TreeSize {
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    int height = 0;
};

TreeSize size_of_tree(const Setting& tree) {
    TreeSize size{.bytes = tree.text.size() + tree.key.size()};
    for (const Setting& child : tree.children) {
        const TreeSize below = size_of_tree(child);
        size.nodes += below.nodes;
        size.bytes += below.bytes;
        size.height = std::max(size.height, below.height + 1);
    }
    return size;
}

/// Drops repeated keys, and puts what `<<` brings in its place. A map's own keys win.
void settle_keys(Setting& map, FaultList& faults) {
    std::unordered_map<std::string, int> line_of_key;
    std::vector<Setting> merged;
    std::vector<Setting> kept;
    kept.reserve(map.children.size());
    for (Setting& child : map.children) {
        const auto [first, is_new] = line_of_key.emplace(child.key, child.key_where.line);
        if (!is_new) {
            faults.add(child.key_where, "repeated key " + in_quotes(child.key) +
                                            "; it is also on line " +
                                            std::to_string(first->second));
        } else if (child.key != "<<") {
            kept.push_back(std::move(child));
        } else if (child.kind == Setting::Kind::list) {
            merged = std::move(child.children);
        } else {
            merged.push_back(std::move(child));
        }
    }
    for (Setting& source : merged) {
        if (source.kind != Setting::Kind::map) {
            faults.add(source.where, "'<<' takes a map or a list of maps, such as *name");
            continue;
        }
        for (Setting& child : source.children) {
            if (line_of_key.emplace(child.key, 0).second) kept.push_back(std::move(child));
        }
    }
    map.children = std::move(kept);
}

/// Builds the tree from the parser's events. yaml-cpp's own tree keeps repeated keys in silence,
/// and has no bound on what aliases expand to.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, std::string file, FaultList& faults)
        : text_(text), file_(std::move(file)), faults_(faults) {}

    [[nodiscard]] Setting take_root() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override { document_ = place(mark); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({.where = place(mark)}, anchor, mark);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:")) {
            faults_.add(place(mark),
                        "YAML reads '!' as the start of a tag; put the text in quotes");
        }
        add({.kind = Setting::Kind::text, .text = value, .where = place(mark)}, anchor, mark);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            throw InputError(place(mark), "an alias may not stand inside its own anchor");
        }
        add(copy_of(found->second, place(mark)), YAML::NullAnchor, mark);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Setting::Kind::list, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Setting::Kind::map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override {
        settle_keys(open_.back().tree, faults_);
        close();
    }

private:
    struct Collection {
        Setting tree;
        YAML::anchor_t anchor;
        YAML::Mark start;
        std::optional<Setting> key;  // a key that waits for its value
        bool key_is_bare = false;
    };

    [[nodiscard]] SourceLocation place(const YAML::Mark& mark) const {
        return {file_, mark.line + 1, mark.column + 1};
    }

    void open(Setting::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (open_.size() == max_yaml_nesting) refuse_nesting(place(mark));
        open_.push_back({{.kind = kind, .where = place(mark)}, anchor, mark});
    }

    void close() {
        Collection done = std::move(open_.back());
        open_.pop_back();
        add(std::move(done.tree), done.anchor, done.start);
    }

    Setting copy_of(const Setting& tree, const SourceLocation& where) {
        const TreeSize size = size_of_tree(tree);
        copied_.nodes += size.nodes;
        copied_.bytes += size.bytes;
        if (copied_.nodes > max_alias_nodes || copied_.bytes > max_alias_bytes) {
            throw InputError(where, "anchors and aliases expand past the limit of " +
                                        std::to_string(max_alias_nodes) + " values or " +
                                        std::to_string(max_alias_bytes >> 20) + " MiB");
        }
        if (open_.size() + size.height > max_yaml_nesting) refuse_nesting(where);
        return tree;
    }

    /// Returns whether a key has no colon, like the `902` of `{3: 8,902}`.
    [[nodiscard]] bool is_bare(const std::string& key, const YAML::Mark& mark) const {
        const std::string_view rest = text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
        const std::size_t next = rest.find_first_not_of(" \t\n", key.size());
        return rest.starts_with(key) && (next == std::string_view::npos || rest[next] != ':');
    }

    void add(Setting node, YAML::anchor_t anchor, const YAML::Mark& mark) {
        if (anchor != YAML::NullAnchor) anchors_[anchor] = copy_of(node, node.where);
        if (open_.empty()) return finish_document(std::move(node));
        Collection& parent = open_.back();
        if (parent.tree.kind == Setting::Kind::map && !parent.key) {
            if (node.kind != Setting::Kind::text) {
                throw InputError(node.where, "a key must be text; put it in quotes");
            }
            parent.key_is_bare = is_bare(node.text, mark);
            parent.key = std::move(node);
            return;
        }
        if (++nodes_ > max_yaml_nodes) refuse_size(node.where);
        if (std::optional<Setting> key = std::exchange(parent.key, std::nullopt)) {
            node.key = std::move(key->text);
            node.key_where = std::move(key->where);
            if (node.kind == Setting::Kind::null) node.where = node.key_where;
            if (node.kind == Setting::Kind::null && parent.key_is_bare) {
                faults_.add(node.where, in_quotes(node.key) +
                                            " has no value; write 'key: value', and inside { } "
                                            "put text that has a comma in quotes");
                return;
            }
        }
        parent.tree.children.push_back(std::move(node));
    }

    void finish_document(Setting node) {
        if (node.kind == Setting::Kind::null) return;
        if (root_.kind != Setting::Kind::null) {
            throw InputError(document_, "a second YAML document starts here; a file holds one");
        }
        root_ = std::move(node);
    }

    std::string_view text_;
    std::string file_;
    FaultList& faults_;
    SourceLocation document_;
    Setting root_{.where = {file_}};
    std::vector<Collection> open_;
    std::unordered_map<YAML::anchor_t, Setting> anchors_;
    std::size_t nodes_ = 0;
    TreeSize copied_;
};

std::string advice_on_syntax(std::string_view text, const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) return "a quote is never closed";
    const std::size_t at = std::min<std::size_t>(error.mark.pos, text.size());
    const std::string_view line = text.substr(text.substr(0, at).rfind('\n') + 1);
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
        return "indent with spaces, not tabs";
    }
    if (line.starts_with("```")) return "remove the Markdown fences";
    if (text.substr(0, at).find("\u00a0") != std::string_view::npos) {
        return "the file has no-break spaces, as text from a web page does; use plain spaces";
    }
    return "check the indentation and brackets, and put in quotes any FEN or other text that has "
           "one of [ ] { } * & @ , or ': '";
}

/// JSON escapes a character beyond 16 bits as two surrogates, which yaml-cpp refuses. Returns the
/// text with the character itself in place of each such pair.
std::string with_yaml_escapes(std::string_view text) {
    std::string result(text);
    const std::size_t first = text.find_first_not_of(" \t\n-");
    if (first == std::string_view::npos || (text[first] != '[' && text[first] != '{'))
        return result;
    const auto unit_at = [&](std::size_t at) {
        std::uint16_t unit = 0;
        if (text.size() >= at + 6 && text.substr(at, 2) == "\\u")
            std::from_chars(&text[at + 2], text.data() + at + 6, unit, 16);
        return static_cast<char16_t>(unit);
    };
    result.clear();
    for (std::size_t at = 0; at < text.size();) {
        const bool is_pair = text[at] == '\\' && unit_at(at) >> 10 == 0xD800 >> 10 &&
                             unit_at(at + 6) >> 10 == 0xDC00 >> 10;
        const std::size_t length = is_pair ? 12 : text[at] == '\\' ? 2 : 1;
        if (is_pair) {
            result += utf8::utf16to8(std::u16string{unit_at(at), unit_at(at + 6)});
        } else {
            result += text.substr(at, length);
        }
        at += length;
    }
    return result;
}

}  // namespace

Setting parse_yaml(std::string_view text, const std::string& file, FaultList& faults) {
    check_raw_size(text, file);
    const std::string prepared = with_yaml_escapes(text);
    // After a final line end, yaml-cpp lets an unclosed quote swallow the rest of the file.
    text = std::string_view(prepared).substr(0, prepared.find_last_not_of(" \t\r\n") + 1);
    TreeBuilder builder(text, file, faults);
    try {
        std::istringstream stream{std::string(text)};
        YAML::Parser parser(stream);
        // After a token that it cannot place, yaml-cpp reports empty documents without end.
        constexpr int most_documents = 4;
        for (int read = 0; parser.HandleNextDocument(builder);) {
            if (++read == most_documents)
                throw InputError({file}, "bad YAML: a stray comma or ---");
        }
    } catch (const YAML::Exception& error) {
        throw InputError({file, error.mark.line + 1, error.mark.column + 1},
                         "bad YAML (" + error.msg + "); " + advice_on_syntax(text, error));
    }
    return builder.take_root();
}

Setting parse_yaml(std::string_view text, const std::string& file) {
    FaultList faults;
    Setting tree;
    faults.attempt({file}, [&] { tree = parse_yaml(text, file, faults); });
    faults.throw_if_any();
    return tree;
}

std::string in_plain_digits(const std::string& text) {
    constexpr std::size_t longest_number = 64;
    if (text.size() > longest_number || parse_count(text)) return text;
    if (text.starts_with("0x") || text.starts_with("0o")) {
        std::uint64_t value = 0;
        const char* const end = text.data() + text.size();
        const auto [stop, error] =
            std::from_chars(text.data() + 2, end, value, text[1] == 'x' ? 16 : 8);
        return error == std::errc{} && stop == end ? std::to_string(value) : text;
    }
    const std::vector<std::string> parts = split(lower_case(text), 'e');
    const auto unsigned_part = [&](std::size_t at) {
        return parts[at].substr(parts[at].starts_with('+') ? 1 : 0);
    };
    if (parts.size() > 2) return text;
    const std::vector<std::string> mantissa = split(unsigned_part(0), '.');
    const int exponent = parts.size() == 2 ? parse_int(unsigned_part(1)).value_or(-1) : 0;
    if (mantissa.size() > 2 || !parse_count(mantissa[0]) || exponent < 0 ||
        exponent > static_cast<int>(longest_number)) {
        return text;
    }
    std::string fraction = mantissa.size() == 2 ? mantissa[1] : "";
    if (parts.size() == 1 && fraction.size() == 3) return text;
    const auto shift = static_cast<std::size_t>(exponent);
    if (fraction.find_first_not_of('0', shift) != std::string::npos) return text;
    fraction.resize(shift, '0');
    return parse_count(mantissa[0] + fraction) ? mantissa[0] + fraction : text;
}

void check_format_number(const Setting& tree, const std::string& kind, int newest) {
    const Setting* format = tree.find("format");
    if (format == nullptr) return;
    const std::string known = std::to_string(newest);
    const std::optional<Count> number = parse_count(in_plain_digits(format->text));
    if (!number || *number == 0) format->refuse("'format' is a whole number; write " + known);
    if (*number > static_cast<Count>(newest)) {
        format->refuse(kind + " format " + format->text +
                       " is newer than this legwork, which reads format " + known +
                       "; upgrade legwork");
    }
}

}  // namespace legwork
