#include "renderers/document/data.hpp"

#include <algorithm>
#include <stdexcept>

namespace vedette::document {

Data::Data(bool flag) : kind_(Kind::flag), flag_(flag) {}
Data::Data(int number) : Data(std::to_string(number)) {}
Data::Data(const char* text) : Data(std::string(text)) {}
Data::Data(std::string_view text) : Data(std::string(text)) {}
Data::Data(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
Data::Data(Markup markup) : kind_(Kind::markup), text_(std::move(markup.text)) {}
Data::Data(std::vector<Data> items) : kind_(Kind::list), items_(std::move(items)) {}
Data::Data(const std::vector<std::string>& texts) : kind_(Kind::list), items_(texts.begin(), texts.end()) {}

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
