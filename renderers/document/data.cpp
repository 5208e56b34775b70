#include "renderers/document/data.hpp"

#include <algorithm>
#include <stdexcept>

namespace vedette::document {
namespace {

void put(std::vector<Field>& fields, Field field) {
    if (const auto old = std::ranges::find(fields, field.name, &Field::name); old != fields.end()) {
        *old = std::move(field);
    } else {
        fields.push_back(std::move(field));
    }
}

} // namespace

Data::Data(bool flag) : kind_(Kind::flag), flag_(flag) {}
Data::Data(int number) : Data(std::to_string(number)) {}
Data::Data(const char* text) : Data(std::string(text)) {}
Data::Data(std::string_view text) : Data(std::string(text)) {}
Data::Data(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
Data::Data(Markup markup) : kind_(Kind::markup), text_(std::move(markup.text)) {}
Data::Data(std::vector<Data> items) : kind_(Kind::list), items_(std::make_shared<const List>(std::move(items))) {}
Data::Data(const std::vector<std::string>& texts) : Data(List(texts.begin(), texts.end())) {}

Data Data::record(std::vector<Field> fields) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const Data& value = fields[index].value; value.kind_ == Kind::list) {
            put(fields, {"has_" + fields[index].name, !value.items().empty()});
        }
    }
    Data made = false;
    made.kind_ = Kind::record;
    made.fields_ = std::make_shared<const std::vector<Field>>(std::move(fields));
    return made;
}

Data& Data::set(const std::string& name, Data value) {
    std::vector<Field> changed = fields();
    if (value.kind_ == Kind::list) {
        put(changed, {"has_" + name, !value.items().empty()});
    }
    put(changed, {name, std::move(value)});
    fields_ = std::make_shared<const std::vector<Field>>(std::move(changed));
    return *this;
}

const List& Data::items() const {
    static const List none;
    return items_ ? *items_ : none;
}

const std::vector<Field>& Data::fields() const {
    static const std::vector<Field> none;
    return fields_ ? *fields_ : none;
}

const Data& Data::at(std::string_view name) const {
    const auto found = std::ranges::find(fields(), name, &Field::name);
    if (found == fields().end()) {
        throw std::out_of_range("there is no field " + std::string(name));
    }
    return found->value;
}

} // namespace vedette::document
