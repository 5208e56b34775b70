#include "renderers/document/data.hpp"

#include <algorithm>
#include <stdexcept>

namespace vedette::document {

Data Data::record(std::vector<Field> fields) {
    Data made = false;
    made.kind_ = Kind::record;
    for (Field& field : fields) {
        made.set(field.name, std::move(field.value));
    }
    return made;
}

Data& Data::set(const std::string& name, Data value) {
    const auto put = [this](const std::string& called, Data what) {
        std::erase_if(fields_, [&](const Field& field) { return field.name == called; });
        fields_.push_back({called, std::move(what)});
    };
    if (value.kind_ == Kind::list) {
        put("has_" + name, !value.items_.empty());
    }
    put(name, std::move(value));
    return *this;
}

const Data& Data::at(std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &Field::name);
    if (found == fields_.end()) {
        throw std::out_of_range("there is no field " + std::string(name));
    }
    return found->value;
}

} // namespace vedette::document
