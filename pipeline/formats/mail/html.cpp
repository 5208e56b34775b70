#include "pipeline/formats/mail/html.hpp"

#include "pipeline/support/text.hpp"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

namespace vedette {
namespace {

bool is_among(std::string_view name, std::string_view names) {
    return names.find(" " + std::string(name) + " ") != std::string::npos;
}

std::string html_attribute(const xmlNode* node, const char* name) {
    const std::unique_ptr<xmlChar, xmlFreeFunc> value(xmlGetProp(node, reinterpret_cast<const xmlChar*>(name)),
                                                      xmlFree);
    return value ? replace_all(fold(reinterpret_cast<const char*>(value.get())), " ", "") : "";
}

bool is_reply_section(const xmlNode* node) {
    return is_among(html_attribute(node, "name"), " messagereplysection quoted-content ") ||
           is_among(html_attribute(node, "class"), " protonmail_quote ");
}

class HtmlText {
public:
    explicit HtmlText(bool marks_sections = false) : marks_sections_(marks_sections) {}

    void add_all(const xmlNode* first) {
        for (const xmlNode* node = first; node != nullptr; node = node->next) {
            if (node->type == XML_ELEMENT_NODE) {
                add_element(node);
            } else if (node->type == XML_TEXT_NODE && node->content != nullptr) {
                add_words(reinterpret_cast<const char*>(node->content));
            }
        }
    }

    std::string finish() {
        end_block();
        return text_;
    }

    const std::vector<std::string>& struck_out() const { return struck_out_; }

private:
    void note_struck_out(const xmlNode* node) {
        HtmlText inner;
        inner.add_all(node->children);
        if (std::string words = join(split(inner.finish(), "\n"), " "); !words.empty()) {
            struck_out_.push_back(std::move(words));
        }
        std::ranges::move(inner.struck_out_, std::back_inserter(struck_out_));
    }

    void add_element(const xmlNode* node) {
        const std::string_view name = reinterpret_cast<const char*>(node->name);
        const std::string style = html_attribute(node, "style");
        if (is_among(name, " head style script title ") || style.find("display:none") != std::string::npos) {
            return;
        }
        if (is_among(name, " s strike del ") || style.find("line-through") != std::string::npos) {
            note_struck_out(node);
            return;
        }
        if (name == "br") {
            end_line();
            return;
        }
        const bool block = is_among(name, " p div blockquote pre li ul ol tr table h1 h2 h3 h4 h5 h6 hr dt dd ");
        // Gmail indents with a borderless blockquote.
        const bool is_blockquote = name == "blockquote" && style.find("border:none") == std::string::npos;
        const int quotes = is_blockquote || (marks_sections_ && block && is_reply_section(node)) ? 1 : 0;
        const int literal = name == "pre" ? 1 : 0;
        if (block) {
            end_block();
        }
        depth_ += quotes;
        literal_ += literal;
        add_all(node->children);
        if (block) {
            end_block();
        }
        depth_ -= quotes;
        literal_ -= literal;
        line_ += is_among(name, " td th ") ? " " : "";
    }

    void add_words(std::string_view words) {
        for (const char letter : words) {
            if (letter == '\n' && literal_ > 0) {
                end_line();
            } else if (std::string_view(" \t\r\n").find(letter) == std::string::npos) {
                line_ += letter;
            } else if (!line_.ends_with(' ')) {
                line_ += ' ';
            }
        }
    }

    void end_block() {
        if (!trim(line_).empty()) {
            end_line();
        }
    }

    void end_line() {
        text_.append(static_cast<std::size_t>(depth_), '>').append(depth_ > 0 ? " " : "").append(trim(line_)) += '\n';
        line_.clear();
    }

    bool marks_sections_;
    std::string text_;
    std::string line_;
    std::vector<std::string> struck_out_;
    /// How many quotations, and how many <pre> elements, are open.
    int depth_ = 0;
    int literal_ = 0;
};

HtmlText read_html(std::string_view html, bool marks_sections = false) {
    constexpr int options =
        HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8", options), xmlFreeDoc);
    HtmlText text(marks_sections);
    text.add_all(document ? document->children : nullptr);
    return text;
}

} // namespace

std::string html_as_text(std::string_view html) {
    return read_html(html).finish();
}

std::string html_as_reply(std::string_view html) {
    return read_html(html, true).finish();
}

std::vector<std::string> struck_out_in(std::string_view html) {
    return read_html(html).struck_out();
}

} // namespace vedette
