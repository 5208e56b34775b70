#pragma once

#include "pipeline/support/diagnostics.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

namespace vedette::fuzz {

/// Aborts unless the promise holds, printing it and the evidence.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

/// UTF-8, with nothing that a terminal would obey.
void require_text(std::string_view text);
/// Text that the journal's XML can hold, and give back unchanged.
void require_storable(const std::string& text);
void require_line_of(std::string_view text, int line);
/// Each is text, and names a line that the file has.
void require_well_told(const Diagnostics& diagnostics, std::string_view text);

/// The start of a campaign, by its folder in the checkout.
kit::Sandbox start_of(const std::string& folder);

/// Takes the first byte off, and gives the choice that it stands for: '0' is the first.
template <class Choice>
const Choice& take_choice(std::string_view& bytes, const std::vector<Choice>& choices) {
    const std::size_t number = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front() - '0');
    bytes.remove_prefix(bytes.empty() ? 0 : 1);
    return choices[number % choices.size()];
}

} // namespace vedette::fuzz
