#include "pipeline/formats/campaign/borrowing.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette {
namespace {

/// What two elements must share for one to stand in the other's place.
std::string kind_and_name(const xml::Node& node) {
    std::string key = node.name == "formula" ? "number" : node.name;
    for (const char* attribute : {"name", "arm", "side", "army", "formation", "from-day"}) {
        key += '\n' + house::key_of(xml::attribute_of(node, attribute));
    }
    const bool is_setting = node.name == "set" || node.name == "pace";
    return is_setting ? key + '\n' + join(split(fold(xml::attribute_of(node, "if")), " "), "") : key;
}

class Borrower {
public:
    Borrower(const Path& folder, Diagnostics& diagnostics, xml::Vocabulary* vocabulary)
        : folder_(folder), diagnostics_(diagnostics), vocabulary_(vocabulary) {}

    /// Each must have its file.
    void add(xml::Node node, bool is_own) {
        if (node.name == "use") {
            xml::Element::read_root(node, diagnostics_, vocabulary_, [&](xml::Element& use) { follow(use); });
            return;
        }
        const auto [earlier, is_new] = entries_.try_emplace(kind_and_name(node), Entry{all_.size(), is_own});
        if (is_new || (is_own && earlier->second.is_own)) { // The reader says what is wrong with two of his own.
            all_.push_back(std::move(node));
        } else if (!earlier->second.is_own) {
            all_[earlier->second.index] = std::move(node);
            earlier->second.is_own = is_own;
        }
    }

    std::vector<xml::Node> all() && { return std::move(all_); }

private:
    struct Entry {
        std::size_t index = 0;
        bool is_own = false;
    };

    std::optional<xml::Node> ready_rule(const xml::Element& use, const std::string& name) {
        std::vector<std::string> names;
        for (const Path& top : {folder_, data_folder()}) {
            for (const std::string& each : xml_files_in(top, ready_rules_folder)) {
                const std::string file = fmt::format("{}/{}.xml", ready_rules_folder, each);
                if (slug(each) != slug(name)) {
                    insert_sorted(names, each);
                } else if (top != folder_ || is_within(top / file, top)) {
                    return reader_.read(top, file, diagnostics_);
                } else {
                    diagnostics_.error({file},
                                       "this is a link to a file outside the campaign's folder. Copy the file in.");
                    return std::nullopt;
                }
            }
        }
        use.error("name", fmt::format(R"(there is no ready rule "{}". {})", name, suggest(name, names)));
        return std::nullopt;
    }

    void follow(xml::Element& use) {
        const std::string name = use.required("name", "fatigue");
        const std::vector<std::string> unwanted = split(use.text("without").value_or(""), ",;");
        if (!used_.insert(slug(name)).second && !name.empty()) {
            return use.error("name", fmt::format(R"("{}" is used already. Take this line out.)", name));
        }
        auto root = name.empty() ? std::nullopt : ready_rule(use, name);
        if (!root) {
            return;
        }
        std::vector<std::string> names;
        std::ranges::transform(root->children, std::back_inserter(names),
                               [](const xml::Node& child) { return xml::attribute_of(child, "name"); });
        for (const std::string& each : unwanted) {
            const auto is_meant = [&](const xml::Node& child) {
                return house::key_of(xml::attribute_of(child, "name")) == house::key_of(each);
            };
            if (std::erase_if(root->children, is_meant) == 0) {
                use.error("without",
                          fmt::format(R"({} has nothing called "{}". {})", name, each, suggest(each, names)));
            }
        }
        for (xml::Node& child : root->children) {
            child.file = root->file;
            add(std::move(child), false);
        }
    }

    const Path& folder_;
    Diagnostics& diagnostics_;
    xml::Vocabulary* vocabulary_;
    xml::BoundedReader reader_;
    std::vector<xml::Node> all_;
    std::map<std::string, Entry> entries_;
    std::set<std::string> used_;
};

} // namespace

std::vector<std::string> xml_files_in(const Path& top, std::string_view folder) {
    std::vector<std::string> names;
    for (const Path file : top.empty() ? std::vector<std::string>() : names_in(top / folder)) {
        if (file.extension() == ".xml") {
            names.push_back(file.stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

bool is_borrowed(const xml::Node& child) {
    return child.name != "set" || child.find("if") != nullptr;
}

void borrow_rules(xml::Node& campaign, std::vector<xml::Node> from_rule_set, const Path& folder,
                  Diagnostics& diagnostics, xml::Vocabulary* vocabulary) {
    const auto listed = std::ranges::find(campaign.children, "rules", &xml::Node::name);
    if (from_rule_set.empty() && (listed == campaign.children.end() || listed->child("use") == nullptr)) {
        return;
    }
    xml::Node& rules = listed != campaign.children.end() ? *listed : campaign.add("rules");
    Borrower borrower(folder, diagnostics, vocabulary);
    for (xml::Node& node : from_rule_set) {
        borrower.add(std::move(node), false);
    }
    for (xml::Node& node : std::exchange(rules.children, {})) {
        if (node.file.empty()) {
            node.file = rules.file.empty() ? campaign.file : rules.file;
        }
        borrower.add(std::move(node), true);
    }
    rules.children = std::move(borrower).all();
}

} // namespace vedette
