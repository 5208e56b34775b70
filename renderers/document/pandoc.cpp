#include "renderers/document/pandoc.hpp"

#include <fmt/core.h>
#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace vedette::document {
namespace {

std::string_view filter_word(Format format) {
    switch (format) {
    case Format::page: return "page";
    case Format::mail: return "mail";
    case Format::text: return "text";
    case Format::blog: return "blog";
    case Format::markdown: break;
    }
    return "markdown";
}

template <class Type, auto release>
using Owned = std::unique_ptr<Type, decltype([](Type* owned) { release(owned); })>;

std::string text_of(GBytes* given) {
    const Owned<GBytes, g_bytes_unref> bytes(given);
    gsize size = 0;
    const void* data = bytes ? g_bytes_get_data(bytes.get(), &size) : nullptr;
    return size == 0 ? "" : std::string(static_cast<const char*>(data), size);
}

[[noreturn]] void fail_with(GError* given) {
    const Owned<GError, g_error_free> error(given);
    throw PandocFailure(fmt::format("Pandoc could not be run: {}", error->message));
}

/// A file in memory. A pipe would break, and kill this program, if Pandoc stopped before it had read everything.
int file_holding(const std::string& bytes) {
    const int file = ::memfd_create("pages", MFD_CLOEXEC);
    if (file < 0 || ::pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        ::close(file);
        throw PandocFailure("Pandoc could not be run: there is too little memory.");
    }
    return file;
}

std::string run_pandoc(const std::vector<std::string>& arguments, const std::string& input,
                       const std::filesystem::path& folder = ".", long date = 0) {
    if (!pandoc_is_installed()) {
        throw PandocFailure(pandoc_missing);
    }
    std::vector<const char*> command{"pandoc"};
    std::ranges::transform(arguments, std::back_inserter(command), &std::string::c_str);
    command.push_back(nullptr);
    const Owned<GSubprocessLauncher, g_object_unref> launcher(g_subprocess_launcher_new(
        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE)));
    g_subprocess_launcher_set_cwd(launcher.get(), folder.c_str());
    g_subprocess_launcher_setenv(launcher.get(), "SOURCE_DATE_EPOCH", std::to_string(date).c_str(), TRUE);
    g_subprocess_launcher_take_stdin_fd(launcher.get(), file_holding(input));
    GError* error = nullptr;
    const Owned<GSubprocess, g_object_unref> pandoc(
        g_subprocess_launcher_spawnv(launcher.get(), command.data(), &error));
    if (!pandoc) {
        fail_with(error);
    }
    GBytes* out = nullptr;
    GBytes* err = nullptr;
    if (g_subprocess_communicate(pandoc.get(), nullptr, nullptr, &out, &err, &error) == 0) {
        fail_with(error);
    }
    std::string output = text_of(out);
    const std::string complaint = text_of(err);
    if (g_subprocess_get_successful(pandoc.get()) == 0) {
        throw PandocFailure("Pandoc failed. Vedette needs version 2.17 or later. It said: " + complaint);
    }
    return output;
}

} // namespace

std::filesystem::path pandoc_program() {
    const Owned<char, g_free> found(g_find_program_in_path("pandoc"));
    return found ? found.get() : "";
}

bool pandoc_is_installed() {
    return !pandoc_program().empty();
}

std::vector<std::string> convert(const std::vector<Conversion>& conversions, const std::filesystem::path& filter) {
    if (conversions.empty()) {
        return {};
    }

    std::string input;
    for (const Conversion& each : conversions) {
        const Owned<char, g_free> valid(g_utf8_make_valid(each.markdown.data(), std::ssize(each.markdown)));
        input += fmt::format("{}\n{}{}", filter_word(each.format), valid.get(), '\0');
    }
    // Pandoc's own input is empty: the filter reads standard input and writes standard output itself.
    // With the runtime's own sizes, a quarter of its time would go in sweeping up memory that is about to be freed.
    const std::string output = run_pandoc(
        {"+RTS", "-A4m", "-O48m", "-RTS", "--from=commonmark", "--to=html", "--lua-filter", filter, "/dev/null"},
        input);
    std::vector<std::string> converted;
    for (std::size_t begin = 0; converted.size() < conversions.size();) {
        const std::size_t end = output.find('\0', begin);
        if (end == std::string::npos) {
            throw PandocFailure("Pandoc stopped before it had converted every page.");
        }
        converted.push_back(output.substr(begin, end - begin));
        begin = end + 1;
    }
    return converted;
}

void run_pandoc_in(const std::filesystem::path& folder, const std::vector<std::string>& arguments, long date) {
    run_pandoc(arguments, "", folder, date);
}

} // namespace vedette::document
