#pragma once

#include "tests/kit/umpire/umpire.hpp"

namespace vedette::safety {

using kit::differences;
using kit::Files;
using kit::Words;

/// It has no Pandoc or WeasyPrint until they are installed, since each run of them costs more than a day of the tiny
/// campaign does.
Umpire bare_umpire(const std::string& copy_of = "tests/cases/tiny");

/// A shell script that stands for a program.
void install_script(const Umpire& umpire, const std::string& program, const std::string& script);

/// As `run`, with no more than half a gigabyte of memory and ten seconds of processor time. The sanitizers need far
/// more of each.
kit::Ran run_capped(const Umpire& umpire, const Words& words, const std::string& input = "");

/// Days 1 and 2 of the tiny campaign, which bring on the battle 2-burg.
void order_an_attack_on_burg(const Umpire& umpire);
void give_the_result(const Umpire& umpire);

} // namespace vedette::safety
