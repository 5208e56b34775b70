#include "pipeline/stages/orders/opening.hpp"

#include "pipeline/formats/mail/quotation.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/stages/orders/deadlines.hpp"
#include "pipeline/stages/orders/old_forms.hpp"
#include "pipeline/stages/orders/sent_texts.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>

namespace vedette {
namespace {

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

/// Where some words stand in a submission, whose file may be encoded so that its lines say nothing of that.
struct Rank {
    /// The quoted form, then the body, then each attachment.
    int part = 0;
    int line = 0;
    std::size_t column = 0;

    auto operator<=>(const Rank&) const = default;
};

/// Words that are not found whole in their line run on from it, and so are its last.
Rank rank_in(int part, const std::vector<std::string>& lines, int line, const std::string& words) {
    constexpr std::size_t longest_searched = 4000;
    const auto index = static_cast<std::size_t>(line - 1);
    const bool is_searched = index < lines.size() && lines[index].size() <= longest_searched;
    return {part, line, is_searched ? bare_letters(lines[index]).find(bare_letters(words)) : 0};
}

/// Reads the parts of one submission in turn, each adding to the last.
class Opener {
public:
    Opener(const Submission& submission, const View& view, const SentSoFar& earlier, const OrderPhase& phase)
        : submission_(submission), view_(view), phase_(phase), earlier_(earlier),
          context_{submission.mail.subject, earlier.orders, phase.vocabulary()} {
        if (const Player* player = view.audience.player ? view.player(*view.audience.player) : nullptr) {
            code_word_ = code_word(phase.seed(), *player);
        }
    }

    Opened open() {
        const Mail& mail = submission_.mail;
        opened_.doubts = submission_.doubts;
        days_ = days_named_in(mail.subject, *view_.theatre);
        const Reply reply = submission_.carrier == Carrier::umpire || submission_.is_sheet
                                ? Reply{mail.body}
                                : take_apart(without_word(mail.body, code_word_), own_texts());
        const bool quotes_what_it_forwards =
            submission_.is_cover && std::ranges::none_of(mail.attachments, &Attachment::is_mail);
        const std::vector<ReturnedForm> forms = order_forms_in(quotes_what_it_forwards ? "" : reply.quoted);
        for (const ReturnedForm& form : forms) {
            read_quoted_form(form, &form == forms.data(), reply);
        }
        ++part_;
        read_written(reply.written);
        read_signature(reply.signature);
        if (!quotes_what_it_forwards) {
            read_strays(reply, forms);
        }
        for (const Attachment& attachment : mail.attachments) {
            if (attachment.text) {
                ++part_;
                read_written(*attachment.text);
            }
        }
        for (const Rank& rank : problem_ranks_) {
            opened_.orders_before.push_back(
                static_cast<std::size_t>(std::ranges::upper_bound(order_ranks_, rank) - order_ranks_.begin()));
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
        std::vector<std::string> lines = lines_of(without_word(text, code_word_));
        for (std::string& line : lines) {
            line = is_code_word_line(line) ? "" : line;
        }
        return join(lines, "\n");
    }

    /// Those of the last few days, and of the day that its subject names.
    OwnTexts own_texts() const {
        OwnTexts own{start_of_any_form, end_of_form};
        const std::set<int, std::greater<>> days{phase_.day(), phase_.day() - 1, phase_.day() - 2,
                                                 days_.empty() ? 0 : days_.front()};
        for (const int day : days) {
            if (day > 0 && view_.audience.player) {
                std::ranges::move(SentTexts(phase_.folder(), day, *view_.audience.player).all(),
                                  std::back_inserter(own.sent));
            }
        }
        return own;
    }

    Reading reading_of(const std::string& text) const { return read_orders(without_code_word(text), view_, context_); }

    /// `part` is what was made of `text`.
    void add(Reading part, const std::string& text) {
        const std::vector<std::string> lines = lines_of(text);
        Reading& whole = opened_.reading;
        for (Instruction& instruction : part.instructions) {
            const Rank rank = rank_in(part_, lines, instruction.where.line, instruction.words);
            order_ranks_.push_back(order_ranks_.empty() ? rank : std::max(rank, order_ranks_.back()));
            instruction.where = submission_.locate(text, instruction.where.line);
            context_.earlier.push_back(instruction);
            whole.instructions.push_back(std::move(instruction));
        }
        for (OrderProblem& problem : part.problems) {
            problem_ranks_.push_back(rank_in(part_, lines, problem.line, problem.words));
            problem.line = submission_.locate(text, problem.line).line;
            whole.problems.push_back(std::move(problem));
        }
        for (SideCall& call : part.side_calls) {
            call.line = submission_.locate(text, call.line).line;
            whole.side_calls.push_back(std::move(call));
        }
        std::ranges::move(part.letters, std::back_inserter(whole.letters));
        std::ranges::move(part.requisitions, std::back_inserter(whole.requisitions));
        std::ranges::move(part.passed_over, std::back_inserter(whole.passed_over));
        std::ranges::move(part.notes, std::back_inserter(whole.notes));
        std::ranges::copy(part.days, std::back_inserter(whole.days));
    }

    void read_written(const std::string& text) {
        Reading reading = reading_of(text);
        if (const std::vector<ReturnedForm> forms = order_forms_in(view_.audience.player ? text : ""); !forms.empty()) {
            set_old_orders_aside(reading, forms, false, form_lines_sent(phase_, view_, phase_.day()), context_.earlier,
                                 view_);
        }
        add(std::move(reading), text);
    }

    /// For a text that may not be meant as orders at all: whatever its reading would do is a problem instead.
    Reading in_doubt(Reading read, const std::string& text, const std::string& where) const {
        Reading doubted{.problems = std::move(read.problems), .passed_over = std::move(read.passed_over)};
        const std::string cause = fmt::format("this stands {}. Is it meant as an order?", where);
        for (const Instruction& each : read.instructions) {
            if (doubted.problems.empty() || doubted.problems.back().words != each.words ||
                doubted.problems.back().cause != cause) {
                doubted.problems.push_back(
                    {.line = each.where.line, .words = each.words, .cause = cause, .for_day = each.for_day});
            }
            doubted.problems.back().pieces.push_back(each.piece);
            doubted.problems.back().guess.push_back(each);
        }
        for (const SideCall& call : read.side_calls) {
            if (doubted.problems.empty() || doubted.problems.back().words != call.what.words) {
                doubted.problems.push_back({.line = call.line, .words = call.what.words, .cause = cause});
            }
            doubted.problems.back().side_guess.push_back(call);
        }
        if (!read.letters.empty() || !read.requisitions.empty()) {
            const std::string before = text.substr(0, text.find_first_not_of('\n'));
            doubted.problems.push_back(
                {.line = static_cast<int>(before.size()) + 1,
                 .words = join(split(without_code_word(text), "\n"), " "),
                 .cause = fmt::format("this stands {}. Is its letter or convoy meant to be sent?", where)});
        }
        return doubted;
    }

    /// Some players rule off one part of a mail from the next with "--". Many sign with the name of their corps.
    void read_signature(const std::string& text) {
        Reading reading = reading_of(text);
        reading.passed_over.clear();
        for (const OrderProblem& problem : reading.problems) {
            if (!problem.guesses_an_order()) {
                reading.passed_over.push_back({problem.line, problem.words});
            }
        }
        std::erase_if(reading.problems, [](const OrderProblem& problem) { return !problem.guesses_an_order(); });
        add(in_doubt(std::move(reading), text, "in the mail's signature"), text);
    }

    /// What is in a quotation and is not ours is never obeyed, and never lost unsaid.
    void read_strays(const Reply& reply, const std::vector<ReturnedForm>& forms) {
        const std::string subject = bare_letters(reply.strays.empty() ? "" : submission_.mail.subject);
        const std::string his_own = bare_letters(reply.strays.empty() ? "" : join(earlier_.bodies, "\n"));
        std::vector<std::string> typed(reply.strays.empty() ? 0 : static_cast<std::size_t>(reply.strays.back().line));
        std::vector<std::string> unread;
        for (const StrayLine& stray : reply.strays) {
            const std::string letters = bare_letters(stray.text);
            if ((letters.size() > 8 && subject.ends_with(letters)) ||
                std::ranges::any_of(forms,
                                    [&](const ReturnedForm& form) { return form.has_line(stray.quoted_line); })) {
                continue;
            }
            if (stray.is_among_ours && his_own.find(letters) == std::string::npos) {
                typed[static_cast<std::size_t>(stray.line - 1)] = stray.text;
            } else {
                unread.push_back(stray.text);
            }
        }
        if (!typed.empty()) {
            const std::string text = join(typed, "\n");
            add(in_doubt(reading_of(text), text, "inside the quotation"), text);
        }
        note_unread("This was taken for part of a quotation", unread);
        note_unread("This is from the umpire's own mail", {reply.copied});
    }

    /// It gives whatever looks like an order among them, or else how they begin.
    void note_unread(std::string_view why, const std::vector<std::string>& lines) {
        const std::string text = without_code_word(join(lines, "\n"));
        if (trim(text).empty()) {
            return;
        }
        std::vector<std::string> words;
        for (const OrderProblem& problem : in_doubt(reading_of(text), text, "").problems) {
            words.push_back(problem.words);
        }
        // What he typed is likelier to be at the end than in the middle.
        constexpr std::ptrdiff_t shown_at_each_end = 3;
        if (std::ssize(words) > 2 * shown_at_each_end) {
            words.insert(words.erase(words.begin() + shown_at_each_end, words.end() - shown_at_each_end), "...");
        }
        std::ranges::transform(words, words.begin(), shortened);
        opened_.reading.notes.push_back(
            {0, fmt::format("{}, and was not read: \"{}\"", why,
                            words.empty() ? shortened(join(split(text, "\n"), " ")) : join(words, " / "))});
    }

    /// The lines that he changed are his orders. So is the whole form, if he sent it back without a word.
    void read_quoted_form(const ReturnedForm& form, bool is_first, const Reply& reply) {
        if (!view_.audience.player) {
            return;
        }
        std::vector<std::string> old_lines = form_lines_sent(phase_, view_, form.day);
        const std::vector<std::string> changed = entries_edited(form, old_lines);
        if (!is_first || (form.day != phase_.day() && contains(days_, phase_.day()))) {
            note_unread("This is in an older order form", old_lines.empty() ? old_lines : changed);
            return;
        }
        days_ = days_.empty() ? std::vector{form.day} : days_;
        const bool wordless = trim(without_code_word(reply.written)).empty() && submission_.mail.attachments.empty();
        if (old_lines.empty() || (changed.empty() && !wordless)) {
            return;
        }
        for (const std::string& body : earlier_.bodies) { // What he changed in an earlier mail is old too.
            const Reply his = take_apart(body, {start_of_any_form, end_of_form});
            for (const ReturnedForm& earlier : order_forms_in(his.written + his.quoted)) {
                std::ranges::copy(earlier.entries, std::back_inserter(old_lines));
            }
        }
        const std::string text = join(changed.empty() ? form.entries : changed, "\n\n");
        Reading reading = reading_of(text);
        set_old_orders_aside(reading, {{.last_line = std::numeric_limits<int>::max()}}, true, old_lines,
                             context_.earlier, view_);
        add(std::move(reading), text);
        opened_.reading.notes.push_back({0, changed.empty() ? "The order form came back as it was sent."
                                                            : "The order form was changed inside the quotation."});
    }

    void check_one_sender() {
        const bool is_vouched_for =
            submission_.carrier == Carrier::mail || (submission_.is_sheet && view_.audience.player);
        for (const std::string& line : lines_of(is_vouched_for ? "" : submission_.mail.body)) {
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
        const auto deadline = Deadlines(phase_.folder(), phase_.day()).given_to(*view_.audience.player);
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
    const SentSoFar& earlier_;
    ReadingContext context_;
    std::string code_word_;
    /// Those that its subject, or else the form that it quotes, is for.
    std::vector<int> days_;
    int part_ = 0;
    /// One for each of the reading's instructions, and for each of its problems.
    std::vector<Rank> order_ranks_;
    std::vector<Rank> problem_ranks_;
    Opened opened_;
};

} // namespace

bool is_idle(const Reading& reading) {
    return reading.instructions.empty() && reading.letters.empty() && reading.requisitions.empty() &&
           reading.side_calls.empty() && reading.problems.empty();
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
    if (submission.is_sheet) {
        std::erase_if(players, [&](const Player& player) { return trim(player.key.text) != submission.mail.from; });
        return players;
    }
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

Opened open_submission(const Submission& submission, const View& sender, const SentSoFar& earlier,
                       const OrderPhase& phase) {
    return Opener(submission, sender, earlier, phase).open();
}

} // namespace vedette
