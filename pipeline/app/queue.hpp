#pragma once

#include "pipeline/support/long_work.hpp"

#include <condition_variable>
#include <list>
#include <mutex>

namespace vedette::app {

/// What an operation does to a campaign.
enum class Need {
    read,
    /// Adds to the journal or to the orders.
    change,
    render,
    /// Writes files for use elsewhere, such as a book. Other programs may play on meanwhile.
    export_files,
    /// Sends or fetches mail, or posts to a blog.
    mail,
    /// Moves or replaces files of the journal, which nobody may be reading meanwhile.
    rewind,
};

/// First come, first served, among those who would get in each other's way.
class Queue {
public:
    /// Waits until nobody who came earlier is in the way, and keeps the way until it is destroyed.
    class Ticket {
    public:
        /// Throws Interrupted if the job is stopped first.
        Ticket(Queue& queue, Need need, const Job& job);
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;
        ~Ticket();

    private:
        Queue& queue_;
        std::list<Need>::iterator place_;
    };

private:
    std::mutex guard_;
    std::condition_variable_any moved_;
    /// In order of coming, whether at work or waiting.
    std::list<Need> needs_;
};

} // namespace vedette::app
