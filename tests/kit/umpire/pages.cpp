#include "tests/kit/umpire/pages.hpp"

namespace vedette {

kit::Files pages_in(const kit::FolderRef& out) {
    kit::Files files = out.files();
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".vedette/"); });
    return files;
}

kit::Words pages_with(const Umpire& umpire, std::string_view text) {
    kit::Words found;
    for (const auto& [name, bytes] : pages_in(umpire.out)) {
        if (bytes.find(text) != std::string::npos) {
            found.push_back(name);
        }
    }
    return found;
}

kit::Words differences_from_fresh(const Umpire& umpire, const kit::Environment& environment) {
    const kit::Folder fresh;
    umpire.succeed({"render", "--out", fresh.text()}, environment);
    kit::Words names = kit::differences(pages_in(umpire.out), pages_in(fresh));
    for (std::string& name : names) {
        name.insert(0, umpire.out.has(name) ? "" : "no ");
    }
    return names;
}

} // namespace vedette
