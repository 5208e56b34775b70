#include "pipeline/app/evening_log.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/stages/send/umpire_mail.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

PrivateRecord evening_memory(const Path& campaign_folder) {
    return {campaign_folder, "evening-log.tsv"};
}

void learn_into(PrivateRecord::Values& memory, const OrderPhase& phase) {
    const Settings settings = phase.settings();
    memory["umpire"] = settings.get(setting::mail_umpire);
    memory["server"] = settings.get(setting::mail_smtp);
    memory["campaign"] = phase.view(Audience::the_public()).theatre->name;
    if (const std::string day = std::to_string(phase.day()); memory["day"] != day) {
        memory["day"] = day;
        memory.erase("warned");
    }
}

std::string texts_of_lines(const std::vector<ReportLine>& lines) {
    std::string text;
    for (const ReportLine& line : lines) {
        text += line.text + '\n';
    }
    return text;
}

bool add_if_new(std::vector<ReportLine>& lines, ReportLine line) {
    const bool is_new = find_by(lines, &ReportLine::text, line.text) == nullptr;
    if (is_new) {
        lines.push_back(std::move(line));
    }
    return is_new;
}

} // namespace

void begin_evening_log(const OrderPhase& phase) {
    evening_memory(phase.folder()).change([&](PrivateRecord::Values& memory) {
        memory.clear();
        learn_into(memory, phase);
    });
}

std::vector<std::string> last_evening_report(const Path& campaign_folder) {
    PrivateRecord::Values memory = evening_memory(campaign_folder).read();
    return lines_of(memory["done"] + memory["waits"]);
}

EveningLog::EveningLog(Workspace& workspace, const Listener& listener)
    : workspace_(workspace), listener_(listener), memory_(evening_memory(workspace.folder())) {}

void EveningLog::learn(const OrderPhase& phase) {
    memory_.change([&](PrivateRecord::Values& memory) { learn_into(memory, phase); });
}

void EveningLog::did(ReportLine line) {
    listener_.news(line);
    report_.done.push_back(std::move(line));
}

void EveningLog::warn(const Diagnostics& warnings) {
    if (warnings.all().empty()) {
        return;
    }
    Diagnostics fresh;
    memory_.change([&](PrivateRecord::Values& memory) {
        std::string& warned = memory["warned"];
        for (const Diagnostic& warning : warnings.all()) {
            if (const std::string mark = fingerprint(to_string(warning)); warned.find(mark) == std::string::npos) {
                warned += mark + ' ';
                fresh.add(warning);
            }
        }
    });
    listener_.warnings(fresh);
}

void EveningLog::wait(ReportLine line, const std::string& about) {
    const std::string text = line.text;
    if (add_if_new(report_.waits, std::move(line))) {
        to_tell_.emplace_back(fingerprint(about.empty() ? text : about), text);
    }
}

void EveningLog::fail(ReportLine line, const std::string& about) {
    const std::string text = line.text;
    if (add_if_new(report_.failures, std::move(line)) && !about.empty()) {
        to_tell_.emplace_back(fingerprint(about), text);
    }
}

void EveningLog::announce_verdict(const std::string& verdict) {
    to_tell_.emplace_back(fingerprint(verdict), "The campaign is over. " + verdict);
}

bool EveningLog::attempt(const std::string& work, const std::function<void()>& part, const Job& job) {
    job.stop_if_asked();
    try {
        part();
        return true;
    } catch (const Refusal& refusal) {
        job.stop_if_asked(); // A signal reaches Pandoc too.
        if (refusal.kind() == Trouble::busy || refusal.kind() == Trouble::stale) {
            throw;
        }
        for (const Diagnostic& each : refusal.diagnostics()) {
            if (each.severity == Severity::warning) {
                continue;
            }
            if (refusal.kind() == Trouble::failed) {
                fail({to_string(each), each.remedy}, work);
            } else {
                wait({to_string(each), each.remedy}, each.where.file + each.message);
            }
        }
    } catch (const std::runtime_error& trouble) {
        job.stop_if_asked();
        fail({trouble.what()}, work);
    } catch (const std::logic_error& fault) {
        wait({fmt::format("This is a fault in Vedette, not in your files: {}. Please report it.", fault.what())});
    }
    return false;
}

bool EveningLog::deliver(const std::vector<std::string>& paragraphs, const Path& out) {
    PrivateRecord::Values memory = memory_.read();
    const bool is_all_well = report_.waits.empty() && report_.failures.empty();
    UmpireMail mail{memory["umpire"],
                    memory["campaign"] + (is_all_well ? ": the campaign is over" : ": the evening needs you"),
                    paragraphs};
    if (!is_all_well) {
        mail.paragraphs.emplace_back("Once that is settled, at the desk or by a command, the evening carries on.");
    }
    if (memory["server"].empty()) {
        did({"A mail for you is in " + write_umpire_mail(mail, out, workspace_.environment().now()).string()});
        return true;
    }
    const Delivery delivery = send_umpire_mail(mail, memory["server"], workspace_.environment());
    if (delivery.result == Handover::accepted) {
        did({fmt::format("You have been told by mail, at {}.", mail.address)});
    } else {
        fail({fmt::format("The mail to tell you {}, for {}.",
                          delivery.result == Handover::unknown ? "may not have gone" : "was not sent", delivery.why)});
    }
    return delivery.result == Handover::accepted || delivery.result == Handover::unknown;
}

void EveningLog::tell_umpire(const Path& out) {
    const std::vector<std::string> told = split(memory_.get("told"), " ");
    std::vector<std::string> marks = is_cut_short_ ? told : std::vector<std::string>();
    std::vector<std::string> paragraphs;
    bool has_news = false;
    for (const auto& [mark, text] : to_tell_) {
        has_news = has_news || !contains(told, mark);
        paragraphs.push_back(text);
        if (!contains(marks, mark)) {
            marks.push_back(mark);
        }
    }
    // It is noted before it goes, so that no kill can lead to its going twice.
    memory_.set("told", join(marks, " "));
    bool has_gone = !has_news;
    try {
        has_gone = has_gone || deliver(paragraphs, out);
    } catch (const Failure& failure) {
        fail({fmt::format("The mail to tell you was not sent: {}", failure.diagnostics().front().message)});
    }
    if (!has_gone) {
        memory_.set("told", join(told, " "));
    }
}

EveningReport EveningLog::finish(const Path& out) {
    tell_umpire(out);
    memory_.change([&](PrivateRecord::Values& memory) {
        if (!report_.done.empty()) {
            memory["done"] = texts_of_lines(report_.done);
        }
        if (!is_cut_short_ || !report_.waits.empty() || !report_.failures.empty()) {
            memory["waits"] = texts_of_lines(report_.waits) + texts_of_lines(report_.failures);
        }
    });
    return std::move(report_);
}

} // namespace vedette::app
