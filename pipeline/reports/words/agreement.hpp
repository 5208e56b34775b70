#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// "Cossacks", "the Guards", "Balearic Slingers"; but not "4 Corps", "Lannes" or "Army of the Vosges".
bool is_plural_name(std::string_view name);

/// Makes verbs agree with plural names: "the Cossacks is broken up" becomes "the Cossacks are broken up".
class Agreement {
public:
    explicit Agreement(const View& view);

    /// It heeds a name only at the start of a sentence, where it is surely the subject.
    std::string operator()(std::string text) const;

private:
    std::vector<std::string> plurals_;
    /// A text that has any of these is left as it is.
    std::vector<std::string> umpires_texts_;
};

} // namespace vedette
