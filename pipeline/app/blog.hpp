#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/model/requests/blog.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette::app {

struct Published {
    /// How many posts the public may see, and how many of them there was something to do or to say about.
    int posts = 0;
    int changed = 0;
    /// For posts that are kept as files: where they are, and the last that was asked for, if there is one.
    Path folder;
    std::optional<Path> last_file;
};

/// Posts the public diary, or writes it as files. It can be stopped and begun again, and never posts twice.
Published publish(Workspace& workspace, const PublishRequest& request, const Listener& listener = {},
                  const Job& job = {});

} // namespace vedette::app
