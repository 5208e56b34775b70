#include "pipeline/stages/render/html_store.hpp"

#include "pipeline/stages/render/template_files.hpp"
#include "pipeline/support/parallel.hpp"
#include "pipeline/support/take.hpp"
#include "renderers/document/pandoc.hpp"

#include <algorithm>
#include <thread>
#include <unordered_set>
#include <utility>

namespace vedette {
namespace {

constexpr std::string_view html_folder = ".vedette/html/";
/// Starting Pandoc costs as much as converting this much Markdown, so less is not worth a core of its own.
constexpr std::size_t least_for_a_run = 60'000;
/// Pandoc holds a hundred times what it reads.
constexpr std::size_t most_in_a_bundle = 20'000;

std::size_t bytes_in(const std::vector<std::string_view>& texts) {
    std::size_t bytes = 0;
    for (const std::string_view text : texts) {
        bytes += text.size();
    }
    return bytes;
}

std::vector<std::string_view> share_of(const std::vector<std::string_view>& texts, std::size_t run, std::size_t runs) {
    std::vector<std::string_view> share;
    for (std::size_t index = run; index < texts.size(); index += runs) {
        share.push_back(texts[index]);
    }
    return share;
}

} // namespace

HtmlStore::HtmlStore(Output& output, const std::string& look)
    : output_(output), version_(look + version_of_file(document::pandoc_program())) {
    for (const std::string& file : output.intact_files(html_folder)) {
        std::string_view rest = texts_.emplace_back(read_file(output.folder() / file));
        if (take_up_to('\0', rest) != version_) {
            continue;
        }
        while (!rest.empty()) {
            const std::string_view markdown = take_up_to('\0', rest);
            known_.emplace(markdown, take_up_to('\0', rest));
        }
    }
}

void HtmlStore::want(const document::CutPage& page) {
    if (known_.try_emplace(page.outline()).second) {
        wanted_outlines_.emplace_back(page.outline());
    }
    for (const std::string& piece : page.pieces()) {
        if (known_.try_emplace(piece).second) {
            wanted_pieces_.emplace_back(piece);
        }
    }
}

void HtmlStore::convert_wanted() {
    const std::size_t bytes = bytes_in(wanted_outlines_) + bytes_in(wanted_pieces_);
    const std::size_t runs =
        wanted_outlines_.empty() && wanted_pieces_.empty()
            ? 0
            : std::clamp<std::size_t>(bytes / least_for_a_run, 1, std::max(std::thread::hardware_concurrency(), 1U));
    // Like goes with like, since the filter passes quickly over a bundle that has no picture.
    std::ranges::stable_sort(wanted_pieces_, {}, [](std::string_view piece) { return piece.front(); });
    in_parallel(runs, [&](std::size_t run) {
        convert(share_of(wanted_outlines_, run, runs), share_of(wanted_pieces_, run, runs));
    });
}

void HtmlStore::convert(const std::vector<std::string_view>& outlines, const std::vector<std::string_view>& pieces) {
    std::vector<document::Conversion> pages;
    std::ranges::transform(outlines, std::back_inserter(pages),
                           [](std::string_view outline) { return document::Conversion{std::string(outline)}; });
    std::vector<std::string_view> bundle;
    for (std::size_t index = 0, bytes = 0; index < pieces.size(); ++index) {
        bundle.push_back(pieces[index]);
        bytes += pieces[index].size();
        const bool ends_a_kind =
            index + 1 == pieces.size() || (pieces[index].front() == '!') != (pieces[index + 1].front() == '!');
        if (ends_a_kind || bytes > most_in_a_bundle) {
            pages.push_back({document::bundled(std::exchange(bundle, {}))});
            bytes = 0;
        }
    }
    std::vector<std::string> made;
    try {
        for (std::string& html : document::convert(pages, pandoc_filter())) {
            if (made.size() < outlines.size()) {
                made.push_back(std::move(html));
            } else {
                std::ranges::move(document::unbundled(html), std::back_inserter(made));
            }
        }
    } catch (const document::PandocFailure& failure) {
        throw Failure(failure.what());
    }
    if (made.size() != outlines.size() + pieces.size()) {
        throw Failure("Pandoc did not give back every paragraph that it was given.");
    }
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < made.size(); ++index) {
        known_.at(index < outlines.size() ? outlines[index] : pieces[index - outlines.size()]) =
            texts_.emplace_back(std::move(made[index]));
    }
}

std::string HtmlStore::html_of(const document::CutPage& page) const {
    return page.html([this](const std::string& markdown) { return known_.at(markdown); });
}

void HtmlStore::keep(const std::vector<const document::CutPage*>& pages, const std::string& name,
                     const std::string& batch) const {
    std::string bytes = version_ + '\0';
    std::unordered_set<std::string_view> kept;
    const auto add = [&](std::string_view markdown) {
        if (kept.insert(markdown).second) {
            bytes.append(markdown).append(1, '\0').append(known_.at(markdown)) += '\0';
        }
    };
    for (const document::CutPage* page : pages) {
        add(page->outline());
        std::ranges::for_each(page->pieces(), add);
    }
    output_.write(std::string(html_folder) + name, bytes, "html", batch);
}

} // namespace vedette
