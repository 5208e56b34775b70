#include "pipeline/support/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::string as_lines(const std::vector<Diagnostic>& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines.append(lines.empty() ? "" : "\n").append(to_string(diagnostic));
    }
    return lines;
}

Trouble kind_of(const std::exception& cause) {
    const auto* refusal = dynamic_cast<const Refusal*>(&cause);
    return refusal != nullptr ? refusal->kind() : Trouble::failed;
}

std::vector<Diagnostic> followed_by(const std::exception& cause, Diagnostic last) {
    const auto* refusal = dynamic_cast<const Refusal*>(&cause);
    auto all = refusal != nullptr ? refusal->diagnostics() : std::vector{Diagnostic{.message = cause.what()}};
    all.push_back(std::move(last));
    return all;
}

} // namespace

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

void Diagnostics::error(Location where, std::string message, Remedy remedy) {
    add({std::move(where), std::move(message), Severity::error, std::move(remedy)});
}

void Diagnostics::warn(Location where, std::string message, Remedy remedy) {
    add({std::move(where), std::move(message), Severity::warning, std::move(remedy)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    diagnostics_.push_back(std::move(diagnostic));
}

void Diagnostics::add(const Diagnostics& others) {
    diagnostics_.insert(diagnostics_.end(), others.diagnostics_.begin(), others.diagnostics_.end());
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
    return diagnostics_.empty() ? "" : as_lines(all()) + '\n';
}

void Diagnostics::stop_on_errors() const {
    if (has_errors()) {
        throw BadInput(*this);
    }
}

Refusal::Refusal(Trouble kind, std::vector<Diagnostic> diagnostics, std::string_view ending)
    : std::runtime_error(as_lines(diagnostics).append(ending)), kind_(kind), diagnostics_(std::move(diagnostics)) {
    diagnostics_.resize(std::max<std::size_t>(diagnostics_.size(), 1));
}

BadInput::BadInput(const Diagnostics& diagnostics) : BadInput(diagnostics.all()) {}

BadInput::BadInput(std::vector<Diagnostic> diagnostics, Trouble kind) : Refusal(kind, std::move(diagnostics), "\n") {}

BadInput::BadInput(Location where, std::string message, Remedy remedy, Trouble kind)
    : BadInput(std::vector{Diagnostic{std::move(where), std::move(message), Severity::error, std::move(remedy)}},
               kind) {}

Failure::Failure(std::string message, Remedy remedy, Trouble kind)
    : Failure(std::vector{Diagnostic{.message = std::move(message), .remedy = std::move(remedy)}}, kind) {}

Failure::Failure(std::vector<Diagnostic> diagnostics, Trouble kind) : Refusal(kind, std::move(diagnostics), "") {}

Failure::Failure(const std::exception& cause, std::string outcome, Remedy remedy)
    : Failure(followed_by(cause, {.message = std::move(outcome), .remedy = std::move(remedy)}), kind_of(cause)) {}

} // namespace vedette
