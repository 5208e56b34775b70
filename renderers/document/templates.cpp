#include "renderers/document/templates.hpp"

#include "renderers/document/escape.hpp"
#include "renderers/document/scan.hpp"

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <deque>
#include <optional>
#include <ranges>
#include <set>

namespace vedette::document {
namespace {

namespace mustache = kainjow::mustache;
using Escape = std::string (*)(std::string_view);
using Names = std::vector<std::string>;

void add_names(const Data& record, const std::string& prefix, Names& names) {
    for (const Field& field : record.fields()) {
        names.push_back(prefix + field.name);
        add_names(field.value, prefix + field.name + '.', names);
    }
}

const Data* field_of(const Data& record, std::string_view name) {
    const auto found = std::ranges::find(record.fields(), name, &Field::name);
    return found != record.fields().end() ? &found->value : nullptr;
}

/// Looks variables up for Mustache, and notes those that are missing, which Mustache would pass over. It hands over
/// only what is asked for, and a record as an empty shell, since every lookup comes back here.
class StrictContext : public mustache::basic_context<std::string> {
public:
    StrictContext(const Data& data, const std::vector<Mention>& mentions, Escape escape)
        : mentions_(mentions), escape_(escape) {
        sections_.push_back({&data});
    }

    /// It is what the enclosing section last asked for, or one of the items of that list.
    void push(const mustache::data* handed) override {
        const Section& outer = sections_.back();
        const bool is_item = outer.asked != nullptr && handed != &*outer.handed;
        sections_.push_back(
            {is_item ? &outer.asked->items().at(static_cast<std::size_t>(handed - outer.handed->list_value().data()))
                     : outer.asked});
    }
    void pop() override { sections_.pop_back(); }
    const mustache::data* get_partial(const std::string& /*name*/) const override { return nullptr; }

    const mustache::data* get(const std::string& number) const override {
        const Mention& mention = mentions_.at(std::stoul(number));
        Section& section = sections_.back();
        section.asked = find(mention.name);
        if (section.asked != nullptr) {
            return &section.handed.emplace(shell_of(*section.asked));
        }
        if (missed_.insert(number).second) {
            Names known;
            for (const Section& each : sections_) {
                if (each.data != nullptr) {
                    add_names(*each.data, "", known);
                }
            }
            mistakes_.push_back({mention.file, mention.line,
                                 fmt::format("there is no variable \"{}\" here.", mention.name), mention.name, known});
        }
        return nullptr;
    }

    const std::vector<Mistake>& mistakes() const { return mistakes_; }

private:
    struct Section {
        const Data* data = nullptr;
        const Data* asked = nullptr;
        std::optional<mustache::data> handed = std::nullopt;
    };

    mustache::data shell_of(const Data& data) const {
        switch (data.kind()) {
        case Data::Kind::flag: return {data.flag()};
        case Data::Kind::text:
            return data.text().empty() ? mustache::data(false) : mustache::data(escape_(data.text()));
        case Data::Kind::markup: return data.text().empty() ? mustache::data(false) : mustache::data(data.text());
        case Data::Kind::list: return {mustache::list(data.items().size(), mustache::data(true))};
        case Data::Kind::record: break;
        }
        return {true};
    }

    const Data* find(std::string_view dotted) const {
        if (dotted == ".") {
            return sections_.back().data;
        }
        for (const Section& section : std::views::reverse(sections_)) {
            const Data* found = dotted.empty() ? nullptr : section.data;
            for (std::string_view rest = dotted; found != nullptr && !rest.empty();) {
                const std::string_view name = rest.substr(0, rest.find('.'));
                found = field_of(*found, name);
                rest.remove_prefix(std::min(rest.size(), name.size() + 1));
            }
            if (found != nullptr) {
                return found;
            }
        }
        return nullptr;
    }

    const std::vector<Mention>& mentions_;
    Escape escape_;
    mutable std::deque<Section> sections_;
    mutable std::set<std::string> missed_;
    mutable std::vector<Mistake> mistakes_;
};

} // namespace

struct Templates::Compiled {
    explicit Compiled(Scanned scanned) : mentions(std::move(scanned.mentions)), engine(scanned.text) {
        engine.set_custom_escape([](const std::string& escaped_already) { return escaped_already; });
    }

    std::vector<Mention> mentions;
    /// Rendering changes it only for partials and lambdas, and it is given neither.
    mustache::mustache engine;
};

Templates::Templates(const std::map<std::string, Source>& sources) {
    std::vector<Mistake> mistakes;
    for (const auto& [name, source] : sources) {
        Scanned scanned = scan(name, sources, mistakes);
        if (mistakes.empty()) {
            compiled_[name] = std::make_shared<Compiled>(std::move(scanned));
        }
    }
    if (!mistakes.empty()) {
        throw BadTemplate(std::move(mistakes));
    }
}

std::string Templates::fill(const std::string& name, const Data& data) const {
    Compiled& compiled = *compiled_.at(name);
    StrictContext context(data, compiled.mentions, name.ends_with(".md") ? escape_markdown : escape_html);
    std::string text = compiled.engine.render(context);
    if (!context.mistakes().empty()) {
        throw BadTemplate(context.mistakes());
    }
    std::ranges::replace(text, line_end_mark, '\n');
    return text;
}

} // namespace vedette::document
