#pragma once

#include "pipeline/support/files.hpp"

#include <map>
#include <string>
#include <vector>

namespace vedette::kit {

using Words = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;
/// The bytes of each, by name.
using Files = std::map<std::string, std::string>;

/// The files beneath a path, which need not exist yet. It owns nothing.
class FolderRef {
public:
    explicit FolderRef(Path path) : path_(std::move(path)) {}

    const Path& path() const { return path_; }
    std::string text() const { return path_.string(); }

    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    bool has(const std::string& name) const;
    /// Changes the first `from` in a file. Throws if there is none.
    void edit(const std::string& name, std::string_view from, std::string_view to) const;
    /// A file, or a folder with all that is in it.
    void remove(const std::string& name) const;
    /// Every file beneath `sub_folder`, by its path from there.
    Files files(const std::string& sub_folder = ".") const;

private:
    Path path_;
};

/// A temporary folder, removed with all that is in it. Its path has no links in it.
class Folder : public FolderRef {
public:
    Folder();
    /// With a copy of one of the checkout's folders: "tests/cases/squares".
    explicit Folder(const std::string& copy_of);
    Folder(Folder&& other) noexcept;
    Folder& operator=(Folder&&) = delete;
    ~Folder();

private:
    bool is_owner_ = true;
};

/// The names of the files that only one has, or that differ.
Words differences(const Files& a, const Files& b);

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

struct Surroundings {
    Environment environment;
    std::string input;
    /// Empty for a folder that is thrown away afterwards, so that a test leaves no out/ behind.
    Path working_folder;
};

/// Runs a program, found on the PATH, to its end. Death by a signal is status 128 and its number.
Ran run_program(const std::vector<std::string>& command, const Surroundings& surroundings = {});

/// The `vedette` that was built with these tests. A test program that uses it needs add_dependencies(... vedette).
Path vedette_program();
Ran run_vedette(std::vector<std::string> arguments, const Surroundings& surroundings = {});

} // namespace vedette::kit
