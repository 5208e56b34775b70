#include "limits/limits.hpp"
#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace vedette::xml {
namespace {

std::string text_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// Empty if the XML declaration names none.
std::string declared_encoding(std::string_view bytes) {
    const std::string_view declaration = bytes.starts_with("<?xml") ? bytes.substr(0, bytes.find("?>")) : "";
    const auto words = split(declaration.substr(std::min(declaration.find("encoding"), declaration.size())), " =\"'");
    return words.size() > 1 ? words[1] : "";
}

/// It has served its purpose, and libxml2 would refuse one that comes after a blank line.
void blank_declaration(std::string& text) {
    const std::size_t start = text.find_first_not_of(" \t\n");
    const std::size_t end = text.find("?>");
    if (end != std::string::npos && text.compare(start, 6, "<?xml ") == 0) {
        std::replace_if(
            text.begin(), text.begin() + static_cast<long>(end) + 2, [](char letter) { return letter != '\n'; }, ' ');
    }
}

std::string explain(const xmlError& error, const Node* open) {
    switch (error.code) {
    case XML_ERR_DOCUMENT_EMPTY: return "this is not XML: it should begin with an element, such as <campaign>.";
    case XML_ERR_DOCUMENT_END: return "there is more after the last closing tag. Move it inside, or take it out.";
    case XML_ERR_TAG_NAME_MISMATCH:
    case XML_ERR_TAG_NOT_FINISHED:
        if (open != nullptr) {
            return fmt::format("<{0}> of line {1} is never closed. End it with /> or </{0}>.", open->name, open->line);
        }
        break;
    case XML_ERR_ATTRIBUTE_NOT_STARTED: return "a value must stand between plain quotation marks: name=\"value\".";
    case XML_ERR_LT_IN_ATTRIBUTE:
        return "a quotation mark is missing here or on the line above. If you mean a <, write &lt;.";
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY: return "an & must be written &amp;.";
    case XML_ERR_HYPHEN_IN_COMMENT: return "a comment cannot have two hyphens together. Use one.";
    case XML_ERR_SPACE_REQUIRED:
    case XML_ERR_GT_REQUIRED: return "this tag is not well formed. Look for a missing quotation mark, space or >.";
    default: break;
    }
    const std::string message(trim(error.message != nullptr ? error.message : ""));
    if (message.starts_with("xmlParseEntityRef")) {
        return "an & must be written &amp;.";
    }
    return fmt::format("this is not well-formed XML ({}). Look for a missing quotation mark, < or >.", message);
}

/// Builds nodes from libxml2's SAX events. Its own line numbers are those at which tags end, so lines are counted here.
class Builder {
public:
    Builder(std::string text, const std::string& file, Diagnostics& diagnostics)
        : text_(std::move(text)), file_(file), diagnostics_(diagnostics) {}

    std::optional<Node> build() {
        xmlSAXHandler handler{};
        handler.initialized = XML_SAX2_MAGIC;
        handler.startElementNs = [](void* self, const xmlChar* name, const xmlChar* /*prefix*/, const xmlChar* /*uri*/,
                                    int /*namespaces*/, const xmlChar** /*namespace_list*/, int count,
                                    int /*defaulted*/, const xmlChar** attributes) {
            static_cast<Builder*>(self)->open(name, count, attributes);
        };
        handler.endElementNs = [](void* self, const xmlChar* /*name*/, const xmlChar* /*prefix*/,
                                  const xmlChar* /*uri*/) { static_cast<Builder*>(self)->close(); };
        handler.characters = handler.cdataBlock = [](void* self, const xmlChar* letters, int length) {
            static_cast<Builder*>(self)->add_text(
                {reinterpret_cast<const char*>(letters), static_cast<std::size_t>(length)});
        };
        handler.internalSubset = [](void* self, const xmlChar* /*name*/, const xmlChar* /*id*/,
                                    const xmlChar* /*system*/) {
            auto& builder = *static_cast<Builder*>(self);
            builder.fail(builder.parser_->input->line, "Vedette does not read a DOCTYPE or entities. Take it out.");
        };
        handler.serror = [](void* self, auto* error) {
            auto& builder = *static_cast<Builder*>(self);
            if (error->level == XML_ERR_FATAL) {
                builder.note(error->line, explain(*error, builder.open_.empty() ? nullptr : &builder.open_.back()));
            }
        };
        const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(
            xmlCreateMemoryParserCtxt(text_.data(), static_cast<int>(text_.size())), xmlFreeParserCtxt);
        if (!parser) {
            throw std::bad_alloc();
        }
        parser_ = parser.get();
        *parser->sax = handler;
        parser->userData = this;
        // With no DOCTYPE, the only entities to replace are XML's own five.
        xmlCtxtUseOptions(parser_, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
        xmlParseDocument(parser_);
        return failed_ ? std::nullopt : std::move(root_);
    }

private:
    /// Only the first: the rest follow from it.
    void note(int line, std::string message) {
        if (!std::exchange(failed_, true)) {
            diagnostics_.error({file_, line}, std::move(message));
        }
    }

    void fail(int line, std::string message) {
        note(line, std::move(message));
        xmlStopParser(parser_);
    }

    int line_at(std::size_t offset) {
        for (; counted_ < offset; ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    void open(const xmlChar* name, int count, const xmlChar** attributes) {
        const auto end = static_cast<std::size_t>(xmlByteConsumed(parser_));
        const std::size_t start = text_.rfind('<', end - 1);
        Node node{.name = text_of(name), .line = line_at(start)};
        const std::string_view tag = std::string_view(text_).substr(start, end - start);
        std::size_t passed = 0;
        node.attributes.reserve(static_cast<std::size_t>(count));
        for (const xmlChar** at = attributes; at != attributes + count * 5L; at += 5) {
            const std::size_t quote = std::min(tag.find_first_of("\"'", passed), tag.size() - 1);
            passed = tag.find(tag[quote], quote + 1) + 1;
            if (at[1] == nullptr) { // Those with a prefix, such as xsi:noNamespaceSchemaLocation, are for editors.
                node.attributes.push_back({text_of(at[0]), std::string(at[3], at[4]), line_at(start + quote)});
            }
        }
        open_.push_back(std::move(node));
        if (open_.size() > limit::xml_depth) {
            fail(line_, fmt::format("elements are nested more than {} deep.", limit::xml_depth));
        }
    }

    void add_text(std::string_view letters) {
        if (!open_.empty() && (!open_.back().text.empty() || !trim(letters).empty())) {
            open_.back().text += letters;
        }
    }

    void close() {
        Node node = std::move(open_.back());
        open_.pop_back();
        node.text = std::string(trim(node.text));
        if (open_.empty()) {
            node.file = file_;
            root_ = std::move(node);
        } else {
            open_.back().children.push_back(std::move(node));
        }
    }

    std::string text_;
    const std::string& file_;
    Diagnostics& diagnostics_;
    xmlParserCtxt* parser_ = nullptr;
    std::vector<Node> open_;
    std::optional<Node> root_;
    bool failed_ = false;
    std::size_t counted_ = 0;
    int line_ = 1;
};

} // namespace

std::optional<Node> parse(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    [[maybe_unused]] static const bool ready = (xmlInitParser(), true);
    const std::string declared = declared_encoding(bytes);
    auto text = decode_text(bytes, declared);
    if (!text || trim(*text).empty()) {
        diagnostics.error({file}, text ? "this file is empty." : "this is not a text file. Save it as plain text.");
        return std::nullopt;
    }
    warn_unless_unicode(bytes, file, diagnostics, declared);
    blank_declaration(*text);
    return Builder(std::move(*text), file, diagnostics).build();
}

} // namespace vedette::xml
