#pragma once

#include "pipeline/formats/xml/node.hpp"

namespace vedette {

/// What must be done to one tree to make the other. It has the attributes that changed, and the children that did,
/// each known by its name and `key`, and three marks:
///   _unset  attributes, and whole lists of children, to take away first
///   _gone   this child is no more
///   _new    this child is new and whole, and has this place (from 0) among those of its name
xml::Node changes_between(const xml::Node& before, const xml::Node& after);

/// Throws Undecodable if the changes were not made from this tree.
void apply_changes(xml::Node& tree, const xml::Node& changes);

} // namespace vedette
