#pragma once

#include "pipeline/support/diagnostics.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

using Path = std::filesystem::path;

/// No file that Vedette reads is larger.
inline constexpr std::uintmax_t largest_file = std::uintmax_t{256} << 20U;

/// The file's bytes. Throws Failure.
std::string read_file(const Path& path);

/// The file `name` of `folder` as UTF-8, however it was saved; or nothing, and a diagnostic.
std::optional<std::string> read_text(const Path& folder, const std::string& name, Diagnostics& diagnostics);

/// For what can be made again. Makes the folders, and never leaves half a file. Throws Failure.
void write_file(const Path& path, std::string_view bytes);

/// For what must outlast a power cut: write, fsync, rename, fsync the folder. Throws Failure.
void write_durably(const Path& path, std::string_view bytes);

/// Renames, making the new folders, and flushes both ends. Throws Failure.
void move_durably(const Path& from, const Path& to);

/// The names in a folder, without hidden ones, in the order that a person would sort them: 2 before 10.
std::vector<std::string> names_in(const Path& folder);

/// Whether `path` is `folder` or beneath it, once links and ".." are followed.
bool is_within(const Path& path, const Path& folder);

/// Where templates/ and campaigns/ are: unless one is chosen, share/vedette or a checkout above the program.
Path data_folder();
/// For a front end, before it starts any thread.
void use_data_folder(Path folder);

} // namespace vedette
