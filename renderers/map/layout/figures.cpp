#include "renderers/map/layout/figures.hpp"

#include <algorithm>

namespace vedette::map {
namespace {

constexpr double warning_width = 23;

/// Long text is first set smaller, and only then cut short.
Caption fitted_caption(const std::string& text, canvas::Font font, double snug, double widest) {
    const double width = canvas::measure(text, font).width;
    if (width > snug) {
        font.size *= std::max(snug / width, 0.78);
    }
    return {canvas::shortened(text, font, widest), font};
}

double width_of(const Caption& caption) {
    return canvas::measure(caption.text, caption.font).width;
}

Caption note_of(const Counter& counter, double size) {
    const bool ghost = !counter.last_seen.empty();
    return fitted_caption(ghost ? counter.last_seen : counter.strength,
                          {.size = size, .weight = canvas::Weight::semibold, .italic = ghost}, 100, 130);
}

/// A number stands beside the symbol, and a name under it.
CounterFigure full_plate(const Counter& counter) {
    constexpr double widest_beside = 64;
    CounterFigure figure{.designation = fitted_caption(counter.designation, {29, canvas::Weight::bold}, 36, 200)};
    if (width_of(figure.designation) > widest_beside) {
        figure.designation = fitted_caption(counter.designation, {22, canvas::Weight::bold}, 84, 140);
        figure.plate = Rect::around({}, width_of(figure.designation) + 18, counter.echelon.empty() ? 48 : 56);
        figure.symbol = {-14, figure.plate.bottom() - 42, 28, 18};
        figure.designation.middle = {0, figure.plate.bottom() - 12};
        return figure;
    }
    const double lettering = counter.designation.empty() ? 0 : std::max(width_of(figure.designation), 22.0) + 5;
    figure.plate = Rect::around({}, 49 + lettering, 42);
    figure.symbol = {figure.plate.x + 9, counter.echelon.empty() ? -10.5 : -5.5, 31, 21};
    figure.designation.middle = {figure.symbol.right() + 1.5 + lettering / 2 + 1.5, 0};
    return figure;
}

CounterFigure full_figure(const Counter& counter) {
    CounterFigure figure = full_plate(counter);
    figure.note = note_of(counter, 21);
    double foot = figure.plate.bottom() + 1;
    if (counter.share_of_full) {
        figure.bar = {figure.plate.x + 5, foot + 2, figure.plate.width - 10, 5.5};
        foot = figure.bar.bottom() + 1;
    }
    const double note_width = width_of(figure.note) + (counter.short_of_supplies ? warning_width : 0);
    figure.warning = {(warning_width - note_width) / 2 - 1, foot + 11};
    figure.note.middle = {counter.short_of_supplies ? warning_width / 2 : 0, foot + 10};
    foot += note_width > 0 ? 21 : 0;

    const double rampart = counter.entrenched ? 9 : 1;
    const double width = std::max(figure.plate.width + 2 * rampart, note_width) + 2;
    figure.box = {-width / 2, figure.plate.y - rampart - 1, width, foot - figure.plate.y + rampart + 1};
    return figure;
}

CounterFigure strip_figure(const Counter& counter, double least_width) {
    CounterFigure figure{.form = CounterForm::strip,
                         .designation = fitted_caption(counter.designation, {21, canvas::Weight::bold}, 56, 132),
                         .note = note_of(counter, 19)};
    const double warning = counter.short_of_supplies ? warning_width - 2 : 0;
    const double note_width = width_of(figure.note) + warning;
    const double tab = note_width > 0 ? note_width + 10 : 0;
    const double width = std::max(37 + width_of(figure.designation) + tab, least_width - 2);
    figure.plate = Rect::around({}, width, 24);
    figure.symbol = {figure.plate.x + 7, -7, 21, 14};
    figure.tab = {figure.plate.right() - tab, figure.plate.y, tab, figure.plate.height};
    figure.bar = {figure.tab.x, figure.plate.bottom() - 4, tab, 4};
    figure.designation.middle = {(figure.symbol.right() + figure.tab.x) / 2, 0};
    figure.warning = {figure.tab.x + warning / 2 + 2, -1};
    figure.note.middle = {figure.tab.centre().x + warning / 2 - 1, -1};
    figure.box = figure.plate.grown(1);
    if (counter.entrenched) {
        figure.box.y -= 7;
        figure.box.height += 7;
    }
    return figure;
}

} // namespace

CounterFigure counter_figure(const Counter& counter, CounterForm form, double least_width) {
    return form == CounterForm::full ? full_figure(counter) : strip_figure(counter, least_width);
}

MarkerFigure headquarters_figure(const Headquarters& headquarters) {
    const std::string when = headquarters.last_seen.empty() ? "" : ", " + headquarters.last_seen;
    const canvas::Font font{20, canvas::Weight::semibold, true};
    Caption caption = fitted_caption(canvas::shortened(headquarters.commander, font, 150) + when, font, 120, 200);
    caption.middle = {0, 25};
    const double width = std::max(width_of(caption) + 4, 34.0);
    return {{-width / 2, -19, width, caption.text.empty() ? 36.0 : 54.0}, caption};
}

MarkerFigure depot_figure(const Depot& depot) {
    Caption caption = fitted_caption(depot.stock, {20, canvas::Weight::bold}, 24, 60);
    caption.middle = {0, 4};
    const double width = std::max(width_of(caption) + 14, 32.0);
    return {{-width / 2, depot.main ? -23.0 : -17.0, width, depot.main ? 39.0 : 33.0}, caption};
}

} // namespace vedette::map
