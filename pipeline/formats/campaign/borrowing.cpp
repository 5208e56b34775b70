#include "pipeline/formats/campaign/borrowing.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <deque>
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

/// Whether a formula, a `<throw>` or a setting anywhere in it might name that.
bool mentions(const xml::Node& node, const std::string& key) {
    const auto has_it = [&](const std::string& text) { return house::key_of(text).find(key) != std::string::npos; };
    return has_it(node.text) ||
           std::ranges::any_of(node.attributes,
                               [&](const xml::Attribute& each) {
                                   return each.name != "name" && each.name != "about" && has_it(each.value);
                               }) ||
           std::ranges::any_of(node.children, [&](const xml::Node& child) { return mentions(child, key); });
}

/// The campaign, a rule set or a ready rule.
struct Lender {
    /// A ready rule's, with its folder.
    Path file;
    /// The file whose `<use>` brought it in. Null for the campaign, and for a rule set.
    const Lender* user = nullptr;
    /// A file's parts take the place of those from a lower rank: the rule sets in order, and then the campaign.
    std::size_t rank = 0;
};

class Borrower {
public:
    Borrower(const Path& folder, Diagnostics& diagnostics, xml::Vocabulary* vocabulary)
        : folder_(folder), diagnostics_(diagnostics), vocabulary_(vocabulary) {}

    /// The children of a rule set or of the campaign's `<rules>`. Each must have its file.
    void add_all(std::vector<xml::Node> nodes, bool is_a_rule_set) {
        const Lender& lender = lenders_.emplace_back(Lender{.rank = lenders_.size()});
        for (xml::Node& node : nodes) {
            if (is_a_rule_set && !is_borrowed(node)) {
                published_[kind_and_name(node)] = &lender;
            } else {
                add(std::move(node), lender);
            }
        }
    }

    std::vector<xml::Node> all() && {
        std::erase_if(parts_, [&](const Part& part) {
            const auto publisher = published_.find(kind_and_name(part.node));
            return publisher != published_.end() && outranks(*publisher->second, *part.lender);
        });
        std::vector<xml::Node> nodes;
        nodes.reserve(parts_.size());
        for (const Part& part : parts_) {
            report_clash(part);
            report_near_miss(part);
        }
        for (Part& part : parts_) {
            nodes.push_back(std::move(part.node));
        }
        return nodes;
    }

private:
    struct Part {
        xml::Node node;
        const Lender* lender = nullptr;
        bool replaces = false;
        /// One of the same name in a ready rule that has as good a claim.
        std::optional<Location> rival;
    };

    static bool outranks(const Lender& one, const Lender& other) {
        for (const Lender* user = other.user; user != nullptr; user = user->user) {
            if (user == &one) {
                return true;
            }
        }
        return one.rank > other.rank;
    }

    void add(xml::Node node, const Lender& lender) {
        if (node.name == "use") {
            xml::Element::read_root(node, diagnostics_, vocabulary_, [&](xml::Element& use) { follow(use, lender); });
            return;
        }
        const auto [place, is_new] = places_.try_emplace(kind_and_name(node), parts_.size());
        if (is_new || parts_[place->second].lender == &lender) { // The reader says what is wrong with two in one file.
            parts_.push_back({std::move(node), &lender});
            return;
        }
        Part& earlier = parts_[place->second];
        if (outranks(lender, *earlier.lender)) {
            earlier = {std::move(node), &lender, true};
        } else if (outranks(*earlier.lender, lender)) {
            earlier.replaces = true;
        } else if (xml::write(node) != xml::write(earlier.node)) {
            earlier.rival = {node.file, node.line};
        }
    }

    void report_clash(const Part& part) const {
        if (part.rival) {
            const std::string name = xml::attribute_of(part.node, part.node.name == "pace" ? "arm" : "name");
            diagnostics_.error(
                *part.rival,
                fmt::format(
                    R"("{0}" is also in {1}, at line {2}, and is different there. Write your own in <rules>, or add without="{0}" to one <use>.)",
                    name, part.node.file, part.node.line));
        }
    }

    /// A replacement whose name is misspelt would otherwise do nothing, and nobody would know.
    void report_near_miss(const Part& part) const {
        const std::string name = xml::attribute_of(part.node, "name");
        if (part.replaces || part.lender->user != nullptr ||
            (part.node.name != "formula" && part.node.name != "table")) {
            return;
        }
        std::vector<std::string> borrowed;
        for (const Part& other : parts_) {
            if (other.node.name == part.node.name && outranks(*part.lender, *other.lender)) {
                borrowed.push_back(xml::attribute_of(other.node, "name"));
            }
        }
        const auto meant = nearest(name, borrowed);
        const std::string key = house::key_of(name);
        if (meant && std::ranges::none_of(parts_, [&](const Part& other) { return mentions(other.node, key); })) {
            diagnostics_.warn(
                {part.node.file, part.node.line},
                fmt::format(R"(no rule uses the {} "{}". If it is to take the place of "{}", give it that name.)",
                            part.node.name, name, *meant));
        }
    }

    /// Its folder, and its name there. A campaign's own comes first, and may itself use Vedette's of the same name.
    std::optional<std::pair<Path, std::string>> find(const xml::Element& use, const std::string& name,
                                                     const Lender& user) const {
        std::vector<std::string> names;
        std::optional<std::pair<Path, std::string>> found;
        for (const Path& top : {folder_, data_folder()}) {
            for (const std::string& each : xml_files_in(top, ready_rules_folder)) {
                insert_sorted(names, each);
                if (slug(each) == slug(name) && (!found || found->first / found->second == user.file)) {
                    found = {top, fmt::format("{}/{}.xml", ready_rules_folder, each)};
                }
            }
        }
        if (!found) {
            use.error("name", fmt::format(R"(there is no ready rule "{}". {})", name, suggest(name, names)));
        }
        return found;
    }

    /// Nothing, if it has been reported instead.
    std::optional<xml::Node> read(const Path& top, const std::string& file) {
        if (top == folder_ && !is_within(top / file, top)) {
            diagnostics_.error({file}, "this is a link to a file outside the campaign's folder. Copy the file in.");
            return std::nullopt;
        }
        auto root = reader_.read(top, file, diagnostics_);
        if (root && root->name != "ready-rule") {
            diagnostics_.error({file, root->line},
                               fmt::format("this file should begin with <ready-rule>, not <{}>.", root->name));
            return std::nullopt;
        }
        if (root) {
            xml::Node heading = *root;
            heading.children.clear();
            xml::Element::read_root(heading, diagnostics_, nullptr, [](xml::Element& element) {
                for (const char* attribute : {"title", "about", "credit"}) {
                    element.text(attribute);
                }
            });
        }
        return root;
    }

    static void leave_out(const std::vector<std::string>& unwanted, xml::Node& root, const xml::Element& use,
                          const std::string& name) {
        std::vector<std::string> names;
        for (const xml::Node& child : root.children) {
            insert_sorted(names, xml::attribute_of(child, "name"));
        }
        std::erase(names, "");
        for (const std::string& each : unwanted) {
            const auto is_meant = [&](const std::string& other) { return house::key_of(other) == house::key_of(each); };
            if (std::ranges::none_of(names, is_meant)) {
                use.error("without",
                          fmt::format(R"({} has nothing called "{}". {})", name, each, suggest(each, names)));
            } else {
                std::erase_if(root.children,
                              [&](const xml::Node& child) { return is_meant(xml::attribute_of(child, "name")); });
            }
        }
    }

    void follow(xml::Element& use, const Lender& user) {
        const std::string name = use.required("name", "fatigue");
        const std::vector<std::string> unwanted = split(use.text("without").value_or(""), ",;");
        const auto found = name.empty() ? std::nullopt : find(use, name, user);
        if (!found) {
            return;
        }
        const auto& [top, file] = *found;
        if (const auto [first, is_new] = used_.try_emplace(top / file, use.where()); !is_new) {
            return use.error("name", fmt::format(R"("{}" is used already, at {}:{}. Take this line out.)", name,
                                                 first->second.file, first->second.line));
        }
        std::size_t depth = 0;
        for (const Lender* each = &user; each != nullptr; each = each->user) {
            ++depth;
        }
        if (depth > limit::include_depth) {
            return use.error("name", fmt::format("ready rules use each other over {} deep, which is the limit.",
                                                 limit::include_depth));
        }
        auto root = read(top, file);
        if (!root) {
            return;
        }
        leave_out(unwanted, *root, use, name);
        const Lender& lender = lenders_.emplace_back(Lender{top / file, &user, user.rank});
        for (xml::Node& child : root->children) {
            child.file = root->file;
            add(std::move(child), lender);
        }
    }

    const Path& folder_;
    Diagnostics& diagnostics_;
    xml::Vocabulary* vocabulary_;
    xml::BoundedReader reader_;
    std::deque<Lender> lenders_;
    std::vector<Part> parts_;
    std::map<std::string, std::size_t> places_;
    /// The last rule set to give each plain setting. Its value is stored with the rule set, and not among the parts.
    std::map<std::string, const Lender*> published_;
    std::map<Path, Location> used_;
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

void borrow_rules(xml::Node& campaign, std::vector<std::vector<xml::Node>> from_rule_sets, const Path& folder,
                  Diagnostics& diagnostics, xml::Vocabulary* vocabulary) {
    const auto listed = std::ranges::find(campaign.children, "rules", &xml::Node::name);
    if (from_rule_sets.empty() && (listed == campaign.children.end() || listed->child("use") == nullptr)) {
        return;
    }
    xml::Node& rules = listed != campaign.children.end() ? *listed : campaign.add("rules");
    Borrower borrower(folder, diagnostics, vocabulary);
    for (std::vector<xml::Node>& nodes : from_rule_sets) {
        borrower.add_all(std::move(nodes), true);
    }
    for (xml::Node& node : rules.children) {
        if (node.file.empty()) {
            node.file = rules.file.empty() ? campaign.file : rules.file;
        }
    }
    borrower.add_all(std::exchange(rules.children, {}), false);
    rules.children = std::move(borrower).all();
}

} // namespace vedette
