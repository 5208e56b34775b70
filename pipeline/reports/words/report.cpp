#include "pipeline/reports/words/report.hpp"

#include "pipeline/reports/words/objective.hpp"
#include "pipeline/reports/words/wording.hpp"

namespace vedette {

using document::Data;

Data picture_data(const Picture& picture) {
    return Data::record({{"file", picture.file}, {"alt", picture.alt}});
}

Data campaign_data(const Theatre& theatre) {
    return Data::record({
        {"name", theatre.name},
        {"start", long_date(theatre.start)},
        {"sides", theatre.side_names()},
        {"background", paragraphs_of(theatre.background)},
        {"objective", objective_of(theatre)},
        {"rules", theatre.rules_title},
        {"rules_credit", theatre.rules_credit},
    });
}

} // namespace vedette
