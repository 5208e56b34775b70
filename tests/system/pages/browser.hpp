#pragma once

#include "pipeline/support/files.hpp"

#include <memory>

namespace vedette::testing_render {

/// Headless Chromium, driven by its DevTools protocol over a pipe. It can resolve no host name.
class Browser {
public:
    /// `profile` is a folder for it to keep its files in. Throws if there is no Chromium.
    explicit Browser(const Path& profile);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    void set_width(int pixels);
    void allow_scripts(bool allowed);
    /// Waits for the page to load.
    void open(const Path& page, const std::string& query = {});
    /// The value of a JavaScript expression, or of the promise that it gives, as text.
    std::string evaluate(const std::string& expression);
    void type(const std::string& text);

    /// Console errors, exceptions, files that did not load, and requests for anything but a file, so far.
    const std::vector<std::string>& troubles() const;

private:
    struct Session;
    std::unique_ptr<Session> session_;
};

} // namespace vedette::testing_render
