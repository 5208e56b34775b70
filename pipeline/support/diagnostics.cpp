#include "pipeline/support/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.where.file;
    if (diagnostic.where.line > 0) {
        text += fmt::format(":{}", diagnostic.where.line);
    }
    if (!text.empty()) {
        text += ": ";
    }
    return text + (diagnostic.severity == Severity::warning ? "warning: " : "") + diagnostic.message;
}

void Diagnostics::error(Location where, std::string message) {
    note({std::move(where), std::move(message), Severity::error});
}

void Diagnostics::warn(Location where, std::string message) {
    note({std::move(where), std::move(message), Severity::warning});
}

void Diagnostics::add(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.diagnostics_) {
        note(diagnostic);
    }
}

void Diagnostics::note(Diagnostic diagnostic) {
    diagnostics_.push_back(std::move(diagnostic));
}

bool Diagnostics::has_errors() const {
    return std::ranges::find(diagnostics_, Severity::error, &Diagnostic::severity) != diagnostics_.end();
}

std::vector<Diagnostic> Diagnostics::all() const {
    std::vector<Diagnostic> sorted = diagnostics_;
    std::ranges::stable_sort(sorted, {}, &Diagnostic::where);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

std::string Diagnostics::text() const {
    std::string lines;
    for (const Diagnostic& diagnostic : all()) {
        lines += to_string(diagnostic) + '\n';
    }
    return lines;
}

void Diagnostics::stop_on_errors() const {
    if (has_errors()) {
        throw BadInput(*this);
    }
}

BadInput::BadInput(const Diagnostics& diagnostics) : std::runtime_error(diagnostics.text()) {}

BadInput::BadInput(Location where, std::string message)
    : std::runtime_error(to_string({std::move(where), std::move(message)}) + '\n') {}

} // namespace vedette
