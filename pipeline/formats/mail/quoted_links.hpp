#pragma once

#include <string>
#include <vector>

namespace vedette {

/// Takes out the links that a mail program has spelt out, such as a dispatch's reply link, which is full of orders. A
/// link is a word with "?subject=" or with two escapes such as "%20". The lines have no marks of quotation. Gives, for
/// each, whether it began with the rest of a link that was broken above.
std::vector<bool> remove_spelt_links(std::vector<std::string>& lines);

} // namespace vedette
