#include "pipeline/stages/archive/book.hpp"

#include "limits/limits.hpp"
#include "pipeline/stages/publish/articles.hpp"
#include "pipeline/stages/render/note_text.hpp"
#include "pipeline/stages/series/totals.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/bundle/scratch.hpp"
#include "renderers/document/escape.hpp"
#include "renderers/document/pdf.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Pandoc wants a time for the files inside a book, and a zip file can hold none before 1980.
constexpr long first_of_2000 = 946'684'800;

/// An e-reader shows this, so it is the last day that the book tells of. Pandoc misprints a year before 1000.
long date_of_epub(const Annals& last) {
    const Date date = last.theatre->date_of(std::max(last.last_day, 0));
    return date.year < 1000 || date.year > 9999 ? first_of_2000 : (date - Date{1970, 1, 1}) * 86400L;
}

/// Pandoc 2 dates the files inside an EPUB by the clock, whatever it is told. A zip has each date in two places: in the
/// directory at its end, and before the file itself.
std::string without_clock_times(std::string zip) {
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        while (size > 0) {
            value = value * 256 + static_cast<unsigned char>(zip.at(at + --size));
        }
        return value;
    };
    constexpr std::string_view first_of_2000_in_zip("\0\0\x21\x28", 4);
    for (std::size_t entry = number(zip.rfind("PK\5\6") + 16, 4); zip.compare(entry, 4, "PK\1\2") == 0;
         entry += 46 + number(entry + 28, 2) + number(entry + 30, 2) + number(entry + 32, 2)) {
        std::ranges::copy(first_of_2000_in_zip, &zip.at(entry + 12));
        std::ranges::copy(first_of_2000_in_zip, &zip.at(number(entry + 42, 4) + 10));
    }
    return zip;
}

/// The book's Markdown, and its pictures in a folder.
class Manuscript {
public:
    /// In a series, a phase has the first level of heading, and the rest sink by one.
    Manuscript(Path folder, bool is_series, const Job& job)
        : job_(job), folder_(std::move(folder)), sunk_(is_series ? "#" : "") {}

    /// Each is converted on its own, so nothing that is left open in one can run on into the next.
    void add(const std::vector<Article>& chapters, bool is_opening = false) {
        const std::vector<std::string> bodies = bodies_of(chapters, document::Format::markdown);
        std::vector<std::string> placed(chapters.size());
        in_parallel_steps(job_, "Making the chapters", chapters.size(), [&](std::size_t index) {
            const std::string beside = fmt::format("pictures/{}-", chapters_ + index);
            placed[index] = with_pictures_at(bodies[index], pictures_shown(chapters[index], bodies[index]),
                                             [&](const DrawnPicture& picture) {
                                                 write_file(folder_ / (beside + picture.file), picture.bytes);
                                                 return beside + picture.file;
                                             });
        });
        for (std::size_t index = 0; index < chapters.size(); ++index) {
            text_ += fmt::format("\n{}# {}\n\n", is_opening ? "" : sunk_,
                                 document::escape_markdown(chapters[index].page.title));
            for (const NoteLine& line : note_lines(placed[index])) {
                const bool may_sink = line.level > 0 && line.level < 6 && line.text.starts_with('#');
                text_ += (may_sink ? sunk_ : "") + line.text + '\n';
            }
        }
        chapters_ += chapters.size();
    }

    void add(const std::string& title, const std::string& markdown) {
        add({{.page = {.title = title, .text = markdown}}}, true);
    }
    const std::string& text() const { return text_; }

private:
    const Job& job_;
    Path folder_;
    std::string sunk_;
    std::string text_;
    std::size_t chapters_ = 0;
};

void add_phase(Manuscript& manuscript, const Series& series, const Annals& phase, Diagnostics& warnings) {
    const PageMaker maker(series.folder_of(phase.phase), warnings, Medium::book);
    const History& history = *phase.history;
    const bool may_know_seed = history.revealed() || phase.audience == Audience::umpire();
    document::Data data = series_data(series, {phase}, std::nullopt);
    data.set("campaign", campaign_data(*phase.theatre)).set("outcome", phase.outcome);
    data.set("seed_hash", sha256(history.seed())).set("seed", may_know_seed ? history.seed() : "");
    Parlance parlance(*phase.theatre);
    parlance.spare(maker.templates().own_words());
    manuscript.add(series.is_lone_campaign() ? "Introduction" : phase.theatre->name,
                   parlance(maker.templates().fill("book-opening.md", data), TextKind::markdown));
    manuscript.add(articles_of(maker, history, phase.audience, warnings));
}

std::string subtitle_of(const std::vector<Annals>& phases) {
    for (const Annals& phase : phases) {
        if (phase.audience.side) {
            return fmt::format("The {} dispatches", phase.theatre->side(*phase.audience.side).name);
        }
    }
    return phases.front().audience == Audience::umpire() ? "The umpire's copy, with every secret" : "A campaign diary";
}

std::vector<std::string> book_options(const Series& series, const std::vector<Annals>& phases) {
    const Theatre& first = *phases.front().theatre;
    const std::string title = series.is_lone_campaign() ? first.name : series.name;
    const std::string identity = fingerprint(title + subtitle_of(phases) + sha256(phases.front().history->seed()));
    const std::string levels = series.is_lone_campaign() ? "1" : "2";
    return {"book.md",
            "--from=commonmark+pipe_tables+strikeout+gfm_auto_identifiers",
            "--lua-filter=" + (data_folder() / "templates/pandoc/book.lua").string(),
            "--css=book.css",
            "--standalone",
            "--toc-depth=" + levels,
            "--epub-chapter-level=" + levels,
            "--metadata=title:" + title,
            "--metadata=subtitle:" + subtitle_of(phases),
            "--metadata=lang:en-GB",
            "--metadata=identifier:urn:vedette:" + identity};
}

} // namespace

std::vector<Path> write_book(const Series& series, const std::vector<Annals>& phases, const Path& folder,
                             const Job& job, Diagnostics& warnings) {
    const ScratchFolder scratch(folder);
    Manuscript manuscript(scratch.path(), !series.is_lone_campaign(), job);
    if (!series.is_lone_campaign()) {
        const TemplateFiles templates(series.folder, warnings);
        const document::Data data = series_data(series, phases, std::nullopt);
        manuscript.add("Introduction", templates.fill("series.md", data));
        manuscript.add("Every battle", templates.fill("series-battles.md", data));
    }
    for (const Annals& phase : phases) {
        within_phase(phase.phase, warnings, [&](Diagnostics& found) { add_phase(manuscript, series, phase, found); });
    }
    write_file(scratch.path() / "book.md", manuscript.text());
    const auto style = [&](const char* name) { return read_file(data_folder() / "templates/pandoc" / name); };
    write_file(scratch.path() / "book.css", style("book.css"));
    write_file(scratch.path() / "print.css", style("print.css"));

    const auto make = [&](std::vector<std::string> own, long date = first_of_2000) {
        std::ranges::copy(book_options(series, phases), std::inserter(own, own.begin()));
        try {
            document::run_pandoc_in(scratch.path(), own, date);
        } catch (const document::PandocFailure& failure) {
            throw Failure(failure.what());
        }
    };
    std::vector<Path> books{"book.epub", "book.docx"};
    in_parallel_steps(job, "Binding the book", books.size(), [&](std::size_t index) {
        make({"--output=" + books[index].string()},
             books[index].extension() == ".epub" ? date_of_epub(phases.back()) : first_of_2000);
    });
    if (const Path epub = scratch.path() / "book.epub"; std::filesystem::file_size(epub) <= limit::file_bytes) {
        write_file(epub, without_clock_times(read_file(epub)));
    }
    if (!document::weasyprint_is_installed()) {
        warnings.warn(
            {}, "There is no PDF, since WeasyPrint is not installed. Install it with: sudo apt install weasyprint");
    } else {
        // WeasyPrint names each picture after its address, which must not depend on the folder.
        make({"--toc", "--self-contained", "--css=print.css", "--output=book.html"});
        if (const auto complaint = document::print_to_pdf(scratch.path() / "book.html", scratch.path() / "book.pdf")) {
            warnings.warn({}, "There is no PDF, since WeasyPrint failed: " + *complaint);
        } else {
            books.emplace_back("book.pdf");
        }
    }
    for (Path& book : books) {
        std::filesystem::rename(scratch.path() / book, folder / book);
        book = folder / book;
    }
    return books;
}

} // namespace vedette
