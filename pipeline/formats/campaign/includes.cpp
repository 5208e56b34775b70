#include "pipeline/formats/campaign/includes.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette {
namespace {

class Includer {
public:
    Includer(const Path& folder, const std::vector<std::string>& awaited, Diagnostics& diagnostics)
        : folder_(folder), awaited_(awaited), diagnostics_(diagnostics) {}

    std::optional<xml::Node> read(const std::string& name) {
        seen_.insert(name);
        std::optional<xml::Node> root = reader_.read(folder_, name, diagnostics_);
        if (root) {
            ++depth_;
            expand(*root, name);
            --depth_;
        }
        return root;
    }

private:
    void expand(xml::Node& parent, const std::string& file) {
        for (xml::Node& child : std::exchange(parent.children, {})) {
            if (child.name != "include" || is_awaited(child)) {
                expand(child, file);
                parent.children.push_back(std::move(child));
            } else if (auto root = follow(child, file); root && root->name != "parts") {
                parent.children.push_back(std::move(*root));
            } else if (root) {
                for (xml::Node& part : root->children) {
                    part.file = part.file.empty() ? root->file : part.file;
                    parent.children.push_back(std::move(part));
                }
            }
        }
    }

    bool is_awaited(const xml::Node& include) const {
        const std::string* file = include.find("file");
        return file != nullptr && contains(awaited_, *file) && !std::filesystem::exists(folder_ / *file);
    }

    std::optional<xml::Node> follow(const xml::Node& include, const std::string& file) {
        if (has_too_many_ || reader_.is_spent()) {
            return std::nullopt;
        }
        const Location where{file, include.line};
        const std::string* typed = include.find("file");
        if (typed == nullptr || include.attributes.size() != 1 || !include.children.empty()) {
            diagnostics_.error(where, "<include> takes a file and nothing else, as in <include file=\"map.xml\"/>.");
            return std::nullopt;
        }
        const Path path =
            (Path(file).parent_path() / replace_all(std::string(trim(*typed)), "\\", "/")).lexically_normal();
        if (path.is_absolute() || path.string().starts_with("../") || typed->find("://") != std::string::npos ||
            !is_within(folder_ / path, folder_)) {
            diagnostics_.error(where, fmt::format("\"{}\" is outside the campaign's folder. Copy it in.", *typed));
        } else if (!std::filesystem::is_regular_file(folder_ / path)) {
            diagnostics_.error(
                where, fmt::format("there is no file \"{}\". {}", *typed,
                                   suggest(path.filename().string(), names_in((folder_ / path).parent_path()))));
        } else if (seen_.contains(path.string())) {
            diagnostics_.error(where, fmt::format("\"{}\" has been included already. Take this line out.", *typed));
        } else if (depth_ > limit::include_depth) {
            diagnostics_.error(
                where, fmt::format("includes are nested over {} deep, which is the limit.", limit::include_depth));
        } else if (seen_.size() > limit::included_files) {
            has_too_many_ = true;
            diagnostics_.error(where, fmt::format("over {} files are included, which is the limit.",
                                                  with_commas(limit::included_files)));
        } else {
            return read(path.string());
        }
        return std::nullopt;
    }

    const Path& folder_;
    const std::vector<std::string>& awaited_;
    Diagnostics& diagnostics_;
    xml::BoundedReader reader_;
    std::set<std::string> seen_;
    std::size_t depth_ = 0;
    bool has_too_many_ = false;
};

} // namespace

std::optional<xml::Node> read_with_includes(const Path& folder, const std::string& name, Diagnostics& diagnostics,
                                            const std::vector<std::string>& awaited) {
    Diagnostics found;
    auto root = Includer(folder, awaited, found).read(name);
    diagnostics.add(found);
    return found.has_errors() ? std::nullopt : std::move(root);
}

} // namespace vedette
