#include "pipeline/cli/mail_report.hpp"

#include "pipeline/cli/remedies.hpp"

namespace vedette {

bool show(const MailReport& report, const Arguments& arguments) {
    for (const ReportLine& line : report.done) {
        say(words_of(line, arguments));
    }
    for (const std::string& warning : report.warnings) {
        remark("warning: " + warning);
    }
    for (const std::string& failure : report.failures) {
        remark(failure);
    }
    return report.failures.empty();
}

} // namespace vedette
