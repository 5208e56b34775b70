#include "pipeline/stages/orders/opening.hpp"

#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Only letters and figures, so that neither a mail program nor a retyping hides a word.
std::string bare_letters(std::string_view text) {
    return replace_all(slug(text), "-", "");
}

bool has_words(const Mail& mail, const std::string& words) {
    std::string all = mail.subject + "\n" + mail.body;
    for (const Attachment& attachment : mail.attachments) {
        all += "\n" + attachment.text.value_or("");
    }
    return bare_letters(all).find(bare_letters(words)) != std::string::npos;
}

bool is_called(const Player& player, const std::string& from) {
    const std::size_t bracket = from.find('<');
    const std::string address =
        fold(bracket == std::string::npos ? from : from.substr(bracket + 1, from.find('>') - bracket - 1));
    const bool by_name = address.find('@') == std::string::npos;
    return by_name
               ? slug(from) == slug(player.name) || slug(from) == slug(player.key.text)
               : std::ranges::any_of(player.addresses, [&](const std::string& his) { return fold(his) == address; });
}

/// Reads the parts of one submission in turn, each adding to the last.
class Opener {
public:
    Opener(const Submission& submission, const View& view, const std::vector<Instruction>& earlier,
           const OrderPhase& phase)
        : submission_(submission), view_(view), phase_(phase), context_{submission.mail.subject, earlier} {
        if (const Player* player = view.audience.player ? view.player(*view.audience.player) : nullptr) {
            code_word_ = code_word(phase.seed(), *player);
        }
    }

    Opened open() {
        const Mail& mail = submission_.mail;
        const Reply reply =
            submission_.carrier == Carrier::umpire ? Reply{mail.body} : take_apart(mail.body, end_of_form);
        opened_.doubts = submission_.doubts;
        days_ = days_named_in(mail.subject, *view_.theatre);
        read_quoted_form(reply);
        read_part(reply.written);
        read_signature(reply.signature);
        for (const Attachment& attachment : mail.attachments) {
            if (attachment.text) {
                read_part(*attachment.text);
            }
        }
        for (const std::string& remark : left_unread(mail)) {
            opened_.reading.notes.push_back({0, without_code_word(remark)});
        }
        check_one_sender();
        check_day();
        if (submission_.carrier == Carrier::mail && view_.audience.player) {
            check_deadline();
            check_code_word();
        }
        check_yield();
        return std::move(opened_);
    }

private:
    /// A code word must not reach the journal, or another player in a letter.
    std::string without_code_word(std::string_view text) const {
        std::vector<std::string> lines = lines_of(text);
        for (std::string& line : lines) {
            line = code_word_.empty() ? line : replace_all(line, code_word_, "");
            line = is_code_word_line(line) ? "" : line;
        }
        return join(lines, "\n");
    }

    void read_part(const std::string& text) {
        Reading part = read_orders(without_code_word(text), view_, context_);
        Reading& whole = opened_.reading;
        for (Instruction& instruction : part.instructions) {
            instruction.where = submission_.locate(text, instruction.where.line);
            context_.earlier.push_back(instruction);
            whole.instructions.push_back(std::move(instruction));
        }
        for (OrderProblem& problem : part.problems) {
            problem.line = submission_.locate(text, problem.line).line;
            whole.problems.push_back(std::move(problem));
        }
        std::ranges::move(part.letters, std::back_inserter(whole.letters));
        std::ranges::move(part.requisitions, std::back_inserter(whole.requisitions));
        std::ranges::move(part.passed_over, std::back_inserter(whole.passed_over));
        std::ranges::move(part.notes, std::back_inserter(whole.notes));
        std::ranges::copy(part.days, std::back_inserter(whole.days));
    }

    /// Some players rule off one part of a mail from the next with "--".
    void read_signature(const std::string& text) {
        for (const Instruction& instruction : read_orders(without_code_word(text), view_, context_).instructions) {
            opened_.reading.problems.push_back({submission_.locate(text, instruction.where.line).line,
                                                instruction.words,
                                                "this stands in the mail's signature. Is it meant as an order?",
                                                {},
                                                {instruction}});
        }
    }

    /// The lines that he changed are his orders. So is the whole form, if he sent it back without a word.
    void read_quoted_form(const Reply& reply) {
        const bool quotes_what_it_forwards =
            submission_.is_cover && std::ranges::none_of(submission_.mail.attachments, &Attachment::is_mail);
        const std::optional<ReturnedForm> form = find_order_form(quotes_what_it_forwards ? "" : reply.quoted);
        if (!form || !view_.audience.player || (form->day != phase_.day() && contains(days_, phase_.day()))) {
            return;
        }
        days_ = days_.empty() ? std::vector{form->day} : days_;
        std::vector<std::string> as_sent;
        for (const MailKind kind : {MailKind::dispatch, MailKind::reminder, MailKind::query}) {
            for (const SentMail& sent : SentRecord(phase_.folder(), form->day).mails_to(*view_.audience.player, kind)) {
                std::ranges::copy(sent.form, std::back_inserter(as_sent));
            }
        }
        if (as_sent.empty() && form->day != phase_.day()) {
            return;
        }
        const std::vector<std::string> changed =
            entries_changed(*form, as_sent.empty() ? order_form(view_, form->day) : as_sent);
        const bool wordless = trim(without_code_word(reply.written)).empty() && submission_.mail.attachments.empty();
        if (!changed.empty() || wordless) {
            read_part(join(changed.empty() ? form->entries : changed, "\n\n"));
            opened_.reading.notes.push_back({0, changed.empty() ? "The order form came back as it was sent."
                                                                : "The order form was changed inside the quotation."});
        }
    }

    void check_one_sender() {
        for (const std::string& line : lines_of(submission_.carrier == Carrier::mail ? "" : submission_.mail.body)) {
            const std::string from(trim(line.substr(line.find(':') + 1)));
            for (const Player& player : fold(line).starts_with("from:") ? phase_.players() : std::vector<Player>{}) {
                if (is_called(player, from) && player.key != view_.audience.player) {
                    opened_.doubts.push_back(fmt::format("it has \"From: {}\" part of the way down, and a file can be "
                                                         "from only one sender, who is named on its first line",
                                                         from));
                }
            }
        }
    }

    void check_day() {
        const std::vector<int>& headings = opened_.reading.days;
        const auto other = std::ranges::find_if(headings, [&](int day) { return day != phase_.day(); });
        if (other != headings.end() || (!days_.empty() && !contains(days_, phase_.day()))) {
            opened_.doubts.push_back(fmt::format("it is for day {}, and orders are wanted for day {}",
                                                 other != headings.end() ? *other : days_.front(), phase_.day()));
        }
    }

    void check_deadline() {
        const auto deadline = SentRecord(phase_.folder(), phase_.day()).deadline_of(*view_.audience.player);
        const auto came = submission_.mail.received ? submission_.mail.received : submission_.mail.written;
        if (deadline && came && came->seconds >= deadline->seconds + 60) { // The deadline's own minute is in time.
            const std::string zone = view_.settings.get(setting::mail_zone);
            opened_.doubts.push_back(fmt::format("it came at {}, and the deadline was {}", instant_text(*came, zone),
                                                 instant_text(*deadline, zone)));
        }
    }

    void check_code_word() {
        if (view_.settings.get(setting::mail_code_words) && !has_words(submission_.mail, code_word_)) {
            opened_.doubts.emplace_back("it lacks its sender's code word, so it may be forged");
        }
    }

    void check_yield() {
        if (submission_.carrier != Carrier::umpire && !submission_.is_cover && is_idle(opened_.reading)) {
            opened_.doubts.emplace_back("it has no orders in it");
        }
    }

    const Submission& submission_;
    const View& view_;
    const OrderPhase& phase_;
    ReadingContext context_;
    std::string code_word_;
    /// Those that its subject, or else the form that it quotes, is for.
    std::vector<int> days_;
    Opened opened_;
};

} // namespace

bool is_idle(const Reading& reading) {
    return reading.instructions.empty() && reading.letters.empty() && reading.requisitions.empty() &&
           reading.problems.empty();
}

std::vector<std::string> left_unread(const Mail& mail) {
    std::vector<std::string> remarks;
    for (const Attachment& attachment : mail.attachments) {
        if (!attachment.text && !attachment.is_mail) {
            remarks.push_back(
                fmt::format("The attachment \"{}\" is not plain text, and was not read.", attachment.name));
        }
    }
    std::ranges::transform(mail.remarks, std::back_inserter(remarks), shortened);
    return remarks;
}

std::vector<Player> players_behind(const Submission& submission, const OrderPhase& phase) {
    const bool is_mail = submission.carrier == Carrier::mail;
    std::vector<Player> players = phase.players();
    std::erase_if(players, [&](const Player& player) {
        return !is_called(player, submission.mail.from) ||
               (is_mail && submission.mail.from.find('@') == std::string::npos);
    });
    if (players.empty() && !is_mail) { // "From: Davout"
        for (const Piece& piece : phase.view(Audience::umpire()).pieces) {
            const auto& key = piece.command.player ? piece.command.player : piece.command.chief;
            const std::vector<Player> all = phase.players();
            const bool named = slug(piece.name) == slug(submission.mail.from) ||
                               (!piece.commander.empty() && slug(piece.commander) == slug(submission.mail.from));
            if (const Player* player = named && key ? find_by(all, &Player::key, *key) : nullptr;
                player != nullptr && !contains(players, *player)) {
                players.push_back(*player);
            }
        }
    }
    return players;
}

Opened open_submission(const Submission& submission, const View& sender, const std::vector<Instruction>& earlier,
                       const OrderPhase& phase) {
    return Opener(submission, sender, earlier, phase).open();
}

} // namespace vedette
