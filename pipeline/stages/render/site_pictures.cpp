#include "pipeline/stages/render/site_pictures.hpp"

#include "pipeline/support/hash.hpp"

#include <array>

namespace vedette {
namespace {

/// Where a picture is to go.
struct Copy {
    const Picture* picture = nullptr;
    std::string file;
    std::string batch;
};

/// A picture that is not up to date, and everywhere that it is to go.
struct Print {
    std::string key;
    std::vector<Copy> copies;
};

/// The public's copy is a file of its own, so that nothing saved over a private one can be uploaded with it.
std::string key_of_copy(const std::string& key, const std::string& file) {
    return file.starts_with(Audience::the_public().folder()) ? key + "-public" : key;
}

/// Draws it once, or not at all if it is among the `originals`, which are files by their keys.
void put_print(Output& output, const Print& print, std::map<std::string, std::string> originals) {
    for (const auto& [picture, file, batch] : print.copies) {
        const std::string key = key_of_copy(print.key, file);
        if (!originals.contains(key) || !output.link(originals.at(key), file, batch)) {
            output.write(file,
                         originals.empty() ? picture->bytes() : read_file(output.folder() / originals.begin()->second),
                         key, batch);
            originals[key] = file;
        }
    }
}

std::vector<Print> stale_prints(Output& output, const std::vector<SitePage>& sheets) {
    std::vector<Print> prints;
    std::map<std::string, std::size_t> places;
    std::set<std::string> files;
    for (const SitePage& sheet : sheets) {
        for (const Picture& picture : sheet.page.pictures) {
            std::string file = sheet.file(picture.file);
            if (picture.version.empty()) {
                throw std::logic_error(file + " has no version, and would be taken for any other that has none");
            }
            const std::string key = fingerprint(picture.version);
            if (files.insert(file).second && !output.keep(file, key_of_copy(key, file), sheet.batch)) {
                if (places.emplace(key, prints.size()).second) {
                    prints.push_back({key});
                }
                prints[places.at(key)].copies.push_back({&picture, std::move(file), sheet.batch});
            }
        }
    }
    return prints;
}

} // namespace

std::vector<std::function<void()>> picture_jobs(Output& output, const std::vector<SitePage>& sheets) {
    std::vector<Print> prints = stale_prints(output, sheets);
    // Pictures of one ground follow one another, so that few terrains are held at once. Close-ups must paint theirs, so
    // they go first, and no core is left with one at the end.
    std::ranges::stable_sort(prints, std::greater(), [](const Print& print) -> const std::string& {
        return print.copies.front().picture->ground;
    });
    const auto keys_of = [](const Print& print) {
        return std::array{print.key, key_of_copy(print.key, Audience::the_public().folder())};
    };
    std::set<std::string, std::less<>> keys;
    for (const Print& print : prints) {
        std::ranges::copy(keys_of(print), std::inserter(keys, keys.end()));
    }
    const std::map<std::string, std::string> found = output.files_with(keys);
    std::vector<std::function<void()>> jobs;
    jobs.reserve(prints.size());
    for (const Print& print : prints) {
        std::map<std::string, std::string> originals;
        for (const std::string& key : keys_of(print)) {
            if (const auto file = found.find(key); file != found.end()) {
                originals.insert(*file);
            }
        }
        jobs.emplace_back([&output, print, originals] { put_print(output, print, originals); });
    }
    return jobs;
}

} // namespace vedette
