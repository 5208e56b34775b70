#pragma once

#include "pipeline/stages/publish/articles.hpp"
#include "pipeline/stages/publish/record.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/environment.hpp"
#include "pipeline/support/instant.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// What the umpire asked for, and what it is to be done with.
struct PublishChoices : PublishRequest {
    Path folder;
    Environment environment;
    Job job;
    /// Is told of each post as soon as it is dealt with.
    std::function<void(const ReportLine&)> tell;
};

/// The public's articles. Nothing in this folder ever asks for another audience's.
struct Publication {
    /// From campaign.xml as it is now.
    Settings settings;
    /// The finished ones, and any that is named.
    std::vector<Article> ready;
    /// The one that is named, or else all that are ready.
    std::vector<Article> chosen;
    /// The titles of those that wait for their day to end or their battle to be fought.
    std::vector<std::string> waiting;
    /// The names of all that the public may see, finished or not.
    std::vector<std::string> names;
};

/// Throws Failure if the day or battle that is named is not public.
Publication gather_publication(const History& history, Settings settings, const PublishChoices& choices,
                               Diagnostics& warnings);

/// A blog that posts are sent to.
class Blog {
public:
    Blog() = default;
    Blog(const Blog&) = delete;
    Blog& operator=(const Blog&) = delete;
    virtual ~Blog() = default;

    virtual const PublishedRecord& record() const = 0;
    /// False only if the blog is known to have it as it is.
    virtual bool may_need(const Article& article) const = 0;
    /// Gives whether there was anything to do. `body` is in Format::blog.
    virtual bool post(const Article& article, const std::string& body) = 0;
};

// Each of these gives how many posts it had something to do or to say about, and throws Failure if it must stop.

/// In order of day. It also tells of any post that the campaign no longer has, as after an `undo`.
int post_each(Blog& blog, const Publication& publication, const PublishChoices& choices);
int publish_to_wordpress(const Publication& publication, const PublishChoices& choices);
int publish_to_blogger(const Publication& publication, const PublishChoices& choices);

} // namespace vedette
