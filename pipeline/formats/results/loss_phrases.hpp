#pragma once

#include "pipeline/model/unit.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// One figure and the words that go with it: "lost 350 men", "15%", "300 prisoners", "28 guns left".
struct LossPhrase {
    enum class Counts { unsaid, casualties, figures, men, guns };
    enum class Became { unsaid, hurt, prisoners };
    /// `lost` is that word before the figure, whose meaning depends on what the figure counts.
    enum class Sense { total, lost, further, regained, left };

    long number = 0;
    /// Above 0 for a share, which is `number` parts in so many.
    long out_of = 0;
    Counts counts = Counts::unsaid;
    Became became = Became::unsaid;
    Sense sense = Sense::total;
    /// It is part of the figure before it: "including 300 prisoners".
    bool is_included = false;
    /// "800 men lost" or "has lost 800 men", which may be meant as a total or not.
    bool may_mean_further = false;
};

/// What is said of a unit, before it is weighed against what the unit has.
struct LossPhrases {
    std::vector<LossPhrase> figures;
    std::optional<Morale> morale;
    bool destroyed = false;
    bool captured = false;
    /// "500 killed or captured", which does not say how many are prisoners.
    bool mixes_fates = false;
    /// If the words can be read in two ways, a sentence that says so. They are then not to be acted on.
    std::string ambiguity;
};

/// Nothing if any word or figure makes no sense there.
std::optional<LossPhrases> loss_phrases_in(std::string_view text);

} // namespace vedette
