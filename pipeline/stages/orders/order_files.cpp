#include "pipeline/stages/orders/order_files.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <array>

namespace vedette {
namespace {

/// Folded. Dropbox and Nextcloud use the umpire's language; the last three are ownCloud's, Syncthing's and Seafile's.
constexpr std::array conflict_marks{"conflicted copy",  "case conflict",      "in konflikt stehende",
                                    "copie en conflit", "copia en conflicto", "in conflitto",
                                    "_conflict-",       ".sync-conflict-",    "(sfconflict"};
/// What Apple Mail keeps beside the mails.
constexpr std::array mailbox_indexes{"table_of_contents", "Info.plist"};

bool has_ending_of_orders(const Path& file) {
    return contains(std::array{".txt", ".eml", ".emlx", ".mbox"}, fold(file.extension().string()));
}

/// Empty if it is to be read.
std::string_view reason_not_to_read(const Path& file, bool in_mailbox) {
    const std::string name = fold(file.filename().string());
    if (std::ranges::any_of(conflict_marks, [&](const char* mark) { return name.find(mark) != std::string::npos; })) {
        return "It is a sync tool's copy of a file that was changed in two places. If it is the one you want, put it "
               "in the other's place.";
    }
    if (name.ends_with(".msg")) {
        return "It is in Outlook's own format. Save the mail as an .eml file, or as text.";
    }
    if (name.ends_with('~')) {
        return "It is an editor's copy of an earlier version.";
    }
    return has_ending_of_orders(file) || (in_mailbox && name == "mbox")
               ? ""
               : "Orders are read from .txt, .eml, .emlx and .mbox files.";
}

class FolderReader {
public:
    FolderReader(const Path& base, Diagnostics& diagnostics) : base_(base), diagnostics_(diagnostics) {}

    void read(const Path& folder, bool in_mailbox) {
        in_mailbox = in_mailbox || fold((folder / "").parent_path().extension().string()) == ".mbox";
        for (const std::string& name : names_in(base_ / folder)) {
            if (!(in_mailbox && contains(mailbox_indexes, name)) && is_more_than_a_lock(folder / name, diagnostics_)) {
                read_entry(folder / name, in_mailbox);
            }
        }
        name_hidden_orders(folder);
    }

    std::vector<std::string> files;

private:
    void read_entry(const Path& entry, bool in_mailbox) {
        const std::string_view reason = reason_not_to_read(entry, in_mailbox);
        std::error_code unknown;
        if (std::filesystem::is_directory(base_ / entry, unknown)) {
            // A link within a mailbox could lead round in a circle.
            if (in_mailbox ? !std::filesystem::is_symlink(base_ / entry, unknown)
                           : reason.empty() && fold(entry.extension().string()) == ".mbox") {
                read(entry, true);
            } else {
                leave(entry, "It is a folder within the folder.");
            }
        } else if (!reason.empty()) {
            leave(entry, reason);
        } else if (!std::filesystem::is_regular_file(base_ / entry, unknown)) {
            leave(entry, "It is not an ordinary file.");
        } else {
            files.push_back(entry.string());
        }
    }

    /// Other hidden files are the system's own, as are those that start "._".
    void name_hidden_orders(const Path& folder) {
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(base_ / folder, missing)) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') && name.ends_with(".icloud")) {
                leave(folder / name, "It stands for a file that iCloud has not brought to this computer.");
            } else if (name.starts_with('.') && !name.starts_with("._") && has_ending_of_orders(name)) {
                leave(folder / name, "It is hidden.");
            }
        }
    }

    void leave(const Path& file, std::string_view reason) {
        diagnostics_.warn({file.string()}, "this was not read. " + std::string(reason));
    }

    const Path& base_;
    Diagnostics& diagnostics_;
};

} // namespace

std::vector<std::string> order_files_in(const Path& base, const Path& folder, Diagnostics& diagnostics) {
    FolderReader reader(base, diagnostics);
    reader.read(folder, false);
    return std::move(reader.files);
}

bool is_more_than_a_lock(const Path& file, Diagnostics& diagnostics) {
    if (!file.filename().string().starts_with("~$")) {
        return true;
    }
    diagnostics.warn({file.string()}, "this was not read. It is Word's sign that a file beside it is open, and only "
                                      "what has been saved of that one counts.");
    return false;
}

} // namespace vedette
