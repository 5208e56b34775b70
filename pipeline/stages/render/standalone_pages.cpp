#include "pipeline/stages/render/standalone_pages.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/rule_changes.hpp"
#include "pipeline/reports/dispatch/order_form.hpp"
#include "pipeline/stages/render/battle_notes.hpp"
#include "pipeline/support/lists.hpp"
#include "renderers/document/pandoc.hpp"

namespace vedette {
namespace {

Report lone_day(const PageMaker& maker, const History& history, const RecordedDay& day,
                const std::shared_ptr<const View>& view, Diagnostics& warnings) {
    const int number = day.number();
    const DayNotes notes(maker.campaign_folder(), day.view(Audience::umpire()), warnings);
    const bool new_to_command =
        view->audience.player && (number == 0 || !contains(history.day(number - 1).audiences(), view->audience));
    return maker.day(view, notes.for_audience(view->audience, number <= history.last_day_for(Audience::the_public())),
                     {}, new_to_command);
}

/// The umpire may have added a player or changed a rule since the day closed.
View view_to_mail(const RecordedDay& day, const Audience& audience, const View* present) {
    if (present != nullptr && !contains(day.audiences(), audience)) {
        return *present;
    }
    View view = day.view(audience);
    if (present != nullptr) {
        std::erase_if(view.rule_changes, [&](const RuleChange& change) { return change.from_day > day.number(); });
        add_rule_changes(view, view.settings, present->settings, day.number() + 1);
    }
    return view;
}

} // namespace

DayPages pages_of_day(const PageMaker& maker, const History& history, int day, const Audience& audience,
                      Diagnostics& warnings) {
    return pages_of_day(maker, history, history.day(day), audience, warnings);
}

DayPages pages_of_day(const PageMaker& maker, const History& history, const RecordedDay& recorded,
                      const Audience& audience, Diagnostics& warnings) {
    const auto view = std::make_shared<const View>(recorded.view(audience));
    DayPages pages{maker.print(lone_day(maker, history, recorded, view, warnings), *view)};
    for (const Battle& battle : view->battles) {
        const auto notes =
            battle_notes(maker.campaign_folder(), recorded.view(Audience::umpire()), battle.id, warnings);
        pages.battles.push_back(
            maker.print(maker.battle(view, battle, commentary_for(notes, audience, true), {}), *view));
    }
    return pages;
}

MailedDispatch mailed_dispatch(const PageMaker& maker, const History& history, int day, const Audience& audience,
                               const Envelope& envelope, Diagnostics& warnings) {
    const RecordedDay recorded = history.day(day);
    const auto view = std::make_shared<const View>(view_to_mail(recorded, audience, envelope.present.get()));
    Report report = lone_day(maker, history, recorded, view, warnings);
    const Settings& settings = (envelope.present ? envelope.present : view)->settings;
    report.data.set("deadline", envelope.deadline);
    set_order_form(report.data, envelope.form, settings.get(setting::mail_umpire),
                   orders_subject(*view->theatre, day + 1));
    const Page page = maker.print(std::move(report), *view);
    try {
        std::vector<std::string> parts = document::convert(
            {{page.text, document::Format::text}, {page.text, document::Format::mail}}, pandoc_filter());
        const document::Data frame = document::Data::record(
            {{"title", page.title}, {"campaign", campaign_data(*view->theatre)}, {"body", document::Markup{parts[1]}}});
        return {page.title, parts[0], maker.templates().fill("mail.html", frame), page.pictures};
    } catch (const document::PandocFailure& failure) {
        throw Failure(failure.what());
    }
}

} // namespace vedette
