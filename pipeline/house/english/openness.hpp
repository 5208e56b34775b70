#pragma once

#include "pipeline/house/english/explanation.hpp"
#include "pipeline/house/english/phrasebook.hpp"

namespace vedette::house {

/// The tables and patterns that some effects lead to.
class Trail {
public:
    Trail(const Rules& rules, bool stops_at_secrets) : rules_(rules), stops_at_secrets_(stops_at_secrets) {}

    void follow(const Effect& effect);
    void follow(const Table& table);

    void follow_those(const auto& rules_or_orders, bool are_secret) {
        for (const auto& each : rules_or_orders) {
            for (const Effect& effect :
                 each.is_secret == are_secret ? std::span(each.effects) : std::span<const Effect>()) {
                follow(effect);
            }
        }
    }

    std::set<const Table*> tables;
    std::set<std::size_t> patterns;

private:
    const Rules& rules_;
    bool stops_at_secrets_;
};

/// Which parts of the rules some readers may be told of.
class Openness {
public:
    Openness(const Rules& rules, const Theatre& theatre, const Readership& readers);

    bool is_open(const Number& number) const;
    bool is_open(const Heading& heading) const;
    bool is_open(const Table& table) const;
    bool is_open(const Rule& rule) const;
    bool is_open(const Pattern& pattern) const;
    bool is_open(const Conditional& conditional) const;
    bool is_open(const Effect& effect) const;
    bool has_open(const Effects& effects) const;

    bool settles_battles(const Table& table) const { return battles_.tables.contains(&table); }
    void note_omissions(Omissions& omitted) const;

private:
    void trace();

    const Rules& rules_;
    const Readership& readers_;
    Phrasebook phrasebook_;
    Trail open_;
    Trail secret_;
    Trail battles_;
};

} // namespace vedette::house
