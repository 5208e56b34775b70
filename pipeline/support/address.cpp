#include "pipeline/support/address.hpp"

#include <algorithm>

namespace vedette {

bool is_mail_address(std::string_view text) {
    const std::size_t at = text.find('@');
    const auto is_out_of_place = [](unsigned char letter) {
        return letter <= ' ' ||
               std::string_view("<>(),;:\"\\").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return at != std::string_view::npos && at > 0 && at + 1 < text.size() && at == text.rfind('@') &&
           std::ranges::none_of(text, is_out_of_place);
}

} // namespace vedette
