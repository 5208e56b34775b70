#include "pipeline/formats/orders/reader.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/drafting.hpp"
#include "pipeline/formats/orders/headings.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/letters.hpp"
#include "pipeline/formats/orders/new_formations.hpp"
#include "pipeline/formats/orders/parts.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace orders {
namespace {

void add_with_its_day(Tokens sentence, bool is_line_labelled, int line, const Scene& scene, Drafting& drafting) {
    const bool may_name_day = !is_line_labelled && Cursor(sentence).finds(Sense::later);
    std::vector<Token> words(sentence.begin(), may_name_day ? sentence.end() : sentence.begin());
    if (const std::optional<int> day = take_out_closing_day(words, scene)) {
        drafting.label_day(day);
        drafting.add_sentence(words, line);
        drafting.label_day(std::nullopt);
    } else {
        drafting.add_sentence(sentence, line);
    }
}

/// `lines` begins at the line to be read, and is left at the last that it takes.
void read_line(std::span<const Line>& lines, const Scene& scene, Drafting& drafting) {
    const Line& line = lines.front();
    std::vector<Token> tokens = scene.tokens_of(line.text);
    const std::optional<int> labelled = take_out_day_label(tokens, scene);
    drafting.label_day(labelled);
    Cursor cursor(tokens);
    drafting.begin_day(take_heading(cursor, drafting.has_headed_today(), scene), line.number);
    skip_address_to_umpire(cursor);
    if (const auto writers = take_writer(cursor, scene)) {
        drafting.begin_memorandum(*writers);
    }
    skip_form_line(cursor, scene);
    while (!cursor.done()) {
        if (const Cursor start = cursor; cursor.take(deployment_heading)) {
            // "My dispositions:" may head the orders themselves.
            if (cursor.done() && lines.size() > 1 && !drafting.has_begun() &&
                begins_an_order(scene.tokens_of(lines[1].text), scene)) {
                break;
            }
            drafting.add_deployment(take_deployment(cursor.since(start), cursor, lines, scene), line.number);
            continue;
        }
        const Tokens sentence = cursor.rest().first(sentence_size(cursor.rest(), scene));
        cursor.skip(sentence.size());
        add_with_its_day(sentence, labelled.has_value(), line.number, scene, drafting);
        // "4 Corps hold. Day 2: attack Brook.", "4 Corps hold. On day 2 attack Brook."
        Cursor rest = cursor;
        if (const DayHeading heading = take_heading(rest, drafting.has_headed_today(), scene);
            heading.day && (rest.since(cursor).back().text == ":" || (cursor.sees("on") && sees_verb(rest)))) {
            drafting.begin_day(heading, line.number);
            cursor = rest;
        }
    }
}

/// Adds the formations that the text makes to `made`.
Reading read_text(std::string_view text, const View& view, const ReadingContext& context, std::vector<Piece>& made) {
    const Scene scene(view, context.vocabulary ? context.vocabulary : Vocabulary::standard());
    const std::vector<const Piece*> his = scene.at_his_command();
    const bool has_only_one = his.size() == 1 && scene.view().audience.player;
    Reading reading;
    Drafting drafting(scene, has_only_one ? his.front() : scene.piece_named_in(context.subject), context.earlier,
                      reading);
    const std::vector<Line> all = lines_of_orders(text, scene);
    for (std::span<const Line> lines = all; !lines.empty(); lines = lines.subspan(1)) {
        const std::size_t letters_before = reading.letters.size();
        if (lines.front().text.empty()) {
            drafting.end_paragraph();
        } else if (const LetterTaken letter = take_letter(lines, scene, reading); letter.lines > 0) {
            if (reading.letters.size() > letters_before) {
                drafting.note_letter(lines.front().number);
            }
            lines = lines.subspan(letter.lines - 1);
            drafting.end_paragraph();
            if (letter.may_run_on) {
                drafting.doubt_the_reader();
            }
        } else {
            read_line(lines, scene, drafting);
        }
    }
    std::ranges::copy(drafting.new_formations(), std::back_inserter(made));
    drafting.close();
    std::ranges::stable_sort(reading.problems, {}, &OrderProblem::line);
    std::ranges::stable_sort(reading.passed_over, {}, &Remark::line);
    return reading;
}

} // namespace
} // namespace orders

Reading read_orders(std::string_view text, const View& view, const ReadingContext& context) {
    if (text.empty()) { // As most signatures are.
        return {};
    }
    std::vector<Piece> made = orders::formations_made_by(context.earlier, view);
    Reading reading = orders::read_text(text, view, context, made);
    // Only now are the names of the new formations known.
    return made.empty() ? std::move(reading)
                        : orders::read_text(text, orders::with_new_formations(view, made), context, made);
}

std::string shortened(const std::string& words) {
    constexpr std::size_t longest_quoted = 300;
    const std::size_t cut = words.rfind(' ', longest_quoted);
    return words.size() <= longest_quoted ? words : words.substr(0, cut == std::string::npos ? 0 : cut) + " ...";
}

std::string problem_text(const OrderProblem& problem) {
    return fmt::format("\"{}\": {}", shortened(problem.words), problem.cause);
}

} // namespace vedette
