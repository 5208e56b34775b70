#include "pipeline/formats/mail/compose.hpp"
#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/settings/publish.hpp"
#include "pipeline/stages/publish/files.hpp"
#include "pipeline/stages/publish/publishing.hpp"
#include "pipeline/stages/render/mail_pictures.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/mail/smtp.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string mail_address_in(const Settings& settings, const TextSetting& setting, std::string_view example) {
    std::string address = settings.get(setting);
    if (!is_mail_address(address)) {
        throw Failure(fmt::format(
            R"({0} {1}. Add <set name="{0}" value="{2}"/> to the rules in campaign.xml, with your own address.)",
            setting.name, address.empty() ? "is not set" : "is not a mail address", example));
    }
    return address;
}

class BloggerBlog : public Blog {
public:
    BloggerBlog(const Settings& settings, const PublishChoices& choices)
        : settings_(settings), choices_(choices),
          to_(mail_address_in(settings, setting::publish_blogger, "name.words@blogger.com")),
          from_(mail_address_in(settings, setting::mail_umpire, "umpire@example.org")),
          record_(choices.folder, "blogger") {}

    const PublishedRecord& record() const override { return record_; }

    bool may_need(const Article& article) const override {
        const PostRecord* known = find_in(record_.posts(), article.name());
        return known == nullptr || known->state != PostState::mailed || known->stamp != article.stamp || choices_.again;
    }

    bool post(const Article& article, const std::string& body) override {
        const std::vector<DrawnPicture> pictures = pictures_shown(article, body);
        const PostRecord wanted{PostState::mailed, article.stamp, content_version(article, body, pictures)};
        const PostRecord* known = find_in(record_.posts(), article.name());
        const bool is_new = known == nullptr || known->state == PostState::unsent || choices_.again;
        const bool is_corrected = !is_new && known->content != wanted.content;
        const bool in_doubt = !is_new && known->state == PostState::sending;
        const Path proof = proof_file(choices_.out, "blogger", article, ".html");
        if (is_new || is_corrected) {
            write_file(proof, html_to_paste(article, body, pictures));
        }
        if (is_new) {
            send(article, mail_of(article, body, pictures), wanted);
            return true;
        }
        if (in_doubt) {
            choices_.tell({fmt::format("Not sent again, since its mail may have gone before a run broke off: \"{}\".",
                                       article.page.title),
                           {Cure::mail_post_again}});
        }
        if (is_corrected) {
            choices_.tell(
                {fmt::format("Changed since it was mailed: \"{}\". A mail cannot change a post, so paste {} into "
                             "the post's HTML view.",
                             article.page.title, proof.string())});
        }
        if (!choices_.dry_run) {
            record_.note(article.name(), wanted);
        }
        return in_doubt || is_corrected;
    }

private:
    /// With its pictures as large as will fit.
    std::string mail_of(const Article& article, const std::string& body,
                        const std::vector<DrawnPicture>& pictures) const {
        // Blogger drops whatever follows "#end".
        OutgoingMail mail{{"", from_},
                          {"", to_},
                          article.page.title,
                          choices_.environment.now(),
                          replace_all(article.page.summary, "#end", "# end") + '\n',
                          replace_all(body, "#end", "&#35;end")};
        const int megabytes = settings_.get(setting::publish_mail_size);
        const long room = (megabytes * 1'000'000L) - std::ssize(compose_mail(mail));
        for (const DrawnPicture& picture : pictures) {
            mail.pictures.push_back({picture.file, picture.bytes, picture_format(picture)});
        }
        if (!shrink_to_fit(mail.pictures, room)) {
            throw Failure(fmt::format("it will not fit in a mail of {} MB, even with small pictures. Raise "
                                      "publish.mail-size, or leave out some photographs.",
                                      megabytes));
        }
        return compose_mail(mail);
    }

    /// It is recorded before it goes, so that no failure can lead to its going twice.
    void send(const Article& article, const std::string& mail, PostRecord post) {
        const Path file = proof_file(choices_.out, "blogger", article, ".eml");
        write_file(file, mail);
        if (choices_.dry_run) {
            choices_.tell({fmt::format("Would mail \"{}\": {}", article.page.title, file.string())});
            return;
        }
        SmtpSender& sender =
            sender_ ? *sender_ : sender_.emplace(settings_.get(setting::mail_smtp), from_, choices_.environment.mail);
        const PostRecord* known = find_in(record_.posts(), article.name());
        const PostRecord before = known != nullptr ? *known : PostRecord{};
        post.state = PostState::sending;
        record_.note(article.name(), post);
        const Delivery delivery = sender.send(to_, mail);
        if (delivery.result == Handover::unknown) {
            throw Failure(fmt::format("{}. Its mail may have gone.", delivery.why));
        }
        post.state = PostState::mailed;
        record_.note(article.name(), delivery.result == Handover::accepted ? post : before);
        if (delivery.result != Handover::accepted) {
            throw Failure(delivery.why + '.');
        }
        choices_.tell({fmt::format("Mailed \"{}\".", article.page.title)});
    }

    const Settings& settings_;
    const PublishChoices& choices_;
    std::string to_;
    std::string from_;
    PublishedRecord record_;
    std::optional<SmtpSender> sender_;
};

} // namespace

int publish_to_blogger(const Publication& publication, const PublishChoices& choices) {
    BloggerBlog blog(publication.settings, choices);
    return post_each(blog, publication, choices);
}

} // namespace vedette
