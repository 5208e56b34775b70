#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::document {

/// Text that is already in the template's own language, and goes in as it is. All other text is escaped.
struct Markup {
    std::string text;
};

struct Field;

/// What a template is filled from: yes or no, text, markup, a list, or a record of named fields.
class Data {
public:
    enum class Kind { flag, text, markup, list, record };

    // NOLINTBEGIN(google-explicit-constructor): a tree is written as nested braces.
    Data(bool flag);
    Data(int number);
    Data(const char* text);
    Data(std::string_view text);
    Data(std::string text);
    Data(Markup markup);
    Data(std::vector<Data> items);
    Data(const std::vector<std::string>& texts);
    // NOLINTEND(google-explicit-constructor)

    /// Beside each list `x`, a record has `has_x`, for the heading that goes above the list.
    static Data record(std::vector<Field> fields);
    /// Adds a field to a record, or replaces it.
    Data& set(const std::string& name, Data value);

    Kind kind() const { return kind_; }
    bool flag() const { return flag_; }
    const std::string& text() const { return text_; }
    const std::vector<Data>& items() const;
    const std::vector<Field>& fields() const;
    /// Throws std::out_of_range if the record has no such field.
    const Data& at(std::string_view name) const;

private:
    Kind kind_;
    bool flag_ = false;
    std::string text_;
    /// Copies share these, since nested braces copy every level.
    std::shared_ptr<const std::vector<Data>> items_;
    std::shared_ptr<const std::vector<Field>> fields_;
};

struct Field {
    std::string name;
    Data value;
};

using List = std::vector<Data>;

} // namespace vedette::document
