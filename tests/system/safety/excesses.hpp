#pragma once

#include "tests/system/safety/tiny.hpp"

#include <functional>

namespace vedette::safety {

/// Too much of something, and what Vedette must say of it.
struct Excess {
    std::string name;
    /// Puts it in a copy of the tiny campaign, and gives the command that meets it.
    std::function<Words(const Umpire&)> prepare;
    std::string message;
    /// 0 where only the thing itself is left out.
    int status = 1;
};

std::vector<Excess> excesses_in_the_campaign();
std::vector<Excess> excesses_in_pages();
std::vector<Excess> excesses_in_the_post();
std::vector<Excess> excesses_in_imports();

/// Each # in the pattern becomes the number of the repetition, from 1.
std::string repeated(std::size_t times, std::string_view pattern);

/// A file of zeros that takes no room on the disk.
void write_hollow(const Umpire& umpire, const std::string& name, std::size_t bytes);

/// The start of a PNG that says that it has 60,000 pixels each way.
std::string vast_png();

/// Makes a file the tiny campaign's own map.
void use_picture(const Umpire& umpire, const std::string& file);

inline void PrintTo(const Excess& excess, std::ostream* out) {
    *out << excess.name;
}

} // namespace vedette::safety
