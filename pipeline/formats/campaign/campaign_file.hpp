#pragma once

#include "pipeline/formats/xml/element.hpp"
#include "pipeline/model/campaign.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

inline constexpr int campaign_format = 1;

/// A campaign as it stood at one time. Its text holds everything that it was read from, the included files and the
/// value of every setting of the rule set too, so that it means the same whatever is edited or upgraded later.
struct Version {
    std::string text;
    /// The fingerprint of the text.
    std::string name;
    std::shared_ptr<const Campaign> campaign;
};

/// Reads campaign.xml of a folder. Gives nothing if it has errors, having reported them all. Even then `partial`, if
/// given, is set to whatever could be read, so that orders can be checked in the same run.
std::optional<Version> read_campaign(const Path& folder, Diagnostics& diagnostics,
                                     std::shared_ptr<const Campaign>* partial = nullptr,
                                     xml::Vocabulary* vocabulary = nullptr);

/// The same for a campaign.xml that is not on disk, and includes nothing. Throws BadInput.
Version campaign_from_text(std::string_view text);

/// The same for a campaign that is not yet written, with nothing left to include. Its picture is not looked for.
std::optional<Version> campaign_from_element(xml::Node root, const Path& folder, Diagnostics& diagnostics);

/// Reads the text of a Version again. It was accepted once, so no check that has been added since can refuse it.
/// Throws BadInput if a newer Vedette wrote it.
Version read_version(const std::string& text, const std::string& file);

/// The names of the rule sets that come with Vedette.
std::vector<std::string> bundled_rule_sets();

} // namespace vedette
