#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/model/event.hpp"
#include "pipeline/model/inputs.hpp"
#include "pipeline/model/map.hpp"
#include "pipeline/model/position.hpp"

// Places are written by their references, so a position written with one map can be read with a mended one.

namespace vedette {

/// Text that is not what the journal would have written, or that names a place that the map does not have.
class Undecodable : public std::runtime_error {
public:
    Undecodable(int at_line, const std::string& cause) : std::runtime_error(cause), line(at_line) {}

    int line;
};

xml::Node encode(const Position& position, const Map& map);
xml::Node encode(const Inputs& inputs, const Map& map);
xml::Node encode(const Events& events, const Map& map);

Position decode_position(const xml::Node& node, const Map& map);
Inputs decode_inputs(const xml::Node& node, const Map& map);
Events decode_events(const xml::Node& node, const Map& map);

} // namespace vedette
