#include "pipeline/cli/json.hpp"

#include "pipeline/cli/command.hpp"

namespace vedette {

void say_json(const Json& value) {
    say(value.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace vedette
