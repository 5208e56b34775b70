#pragma once

#include "pipeline/formats/orders/corrections.hpp"
#include "pipeline/formats/orders/later_days.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/sentence.hpp"

namespace vedette::orders {

inline constexpr const char* may_be_taken_back =
    "the words after this order may take it back, so it is for the umpire to read.";

inline bool has_order(const Draft& draft) {
    return draft.clauses > 0 && !draft.is_likely_talk;
}

/// Gathers the sentences of one text into drafts. Each may begin an order, add to the one before, cast doubt on it or
/// on those after, be a problem of its own, or be chat.
class Drafting {
public:
    /// `implied` is the piece that the sender means where he names none, or null.
    Drafting(const Scene& scene, const Piece* implied, const std::vector<Instruction>& earlier, Reading& reading);

    void add_sentence(Tokens sentence, int line);
    void add_deployment(const std::string& text, int line);
    void end_paragraph();
    /// What follows is for the day of the heading, if it has one.
    void begin_day(const DayHeading& heading, int line);
    /// Until the next call, new orders are for that day whatever heading they stand under.
    void label_day(std::optional<int> day);
    bool has_headed_today() const { return talk_of_today_.in_heading; }
    /// What follows is written by the commander of one of these.
    void begin_memorandum(const std::vector<const Piece*>& writers);
    /// Until a formation is named, what follows may be meant for the reader of a letter.
    void doubt_the_reader() { follows_letter_ = true; }

    bool has_begun() const {
        return std::ranges::any_of(
            drafts_, [](const Draft& draft) { return draft.clauses > 0 || !draft.subject.pieces.empty(); });
    }

    /// Says that it is not kept, if it stands under the heading of a later day.
    void note_letter(int line);
    /// Those that its detachments make, whether or not the rest of their orders can be read.
    const std::vector<Piece>& new_formations() const { return new_formations_; }

    /// Adds the instructions, and the problems, to the reading.
    void close();

private:
    /// A doubt that hangs over the sentences after it.
    struct Caveat {
        std::string words;
        std::string cause;
        bool ends_with_paragraph = true;
        bool has_been_used = false;
    };

    Background background() const;
    void add_part(Tokens part, int line, const std::string& doubt);
    bool take_doubt_of_requisitions(Tokens words, bool follows_one);
    bool take_second_thought(Tokens part, int line);
    void note_setting(Tokens part, const Mentions& has);
    void add_requisition(Tokens tokens, int line);
    void add_side_order(Tokens tokens, int line, const std::string& doubt);
    void add_correction(const Correction& correction, int line);
    void add_doubtful(Sentence sentence, Tokens tokens, int line);
    void keep_in_doubt(Sentence sentence, Tokens tokens, int line);
    void keep_apart(Tokens tokens, int line, const Mentions& has);
    void doubt_all_but(const Draft* spared, Tokens words);
    void add_talk(Tokens tokens, int line);
    void qualify_last(Tokens tokens);
    void borrow_goal(Sentence& sentence, Tokens tokens) const;
    void copy_last(Sentence& sentence) const;
    void date(Sentence& sentence, int line) const;
    void doubt_whose_standing(Sentence& sentence) const;
    void keep(Sentence sentence, Tokens tokens, int line);
    bool awaits_order() const;
    void trust_a_list();
    void fault_idle_headings();

    const Scene& scene_;
    const Piece* implied_;
    const std::vector<Instruction>& earlier_;
    Reading& reading_;
    std::vector<Draft> drafts_;
    std::vector<Piece> new_formations_;
    /// Whether the last draft is in this paragraph, and whether the last sentence was a part of it.
    bool adjoining_ = false;
    bool follows_order_ = false;
    bool follows_letter_ = false;
    bool follows_requisition_ = false;
    /// The draft that the next sentence may add to.
    std::optional<std::size_t> open_;
    /// Just the formation that the last sentence told of, without ordering it.
    std::optional<Draft> spoken_of_;
    std::optional<Caveat> caveat_;
    /// Of the last heading.
    std::optional<int> day_;
    std::optional<Sense> dated_;
    /// The line of that heading, if it has orders on it too.
    std::optional<int> inline_heading_;
    std::optional<int> labelled_day_;
    TalkOfToday talk_of_today_;
    /// The day of the heading that each of the reading's requisitions stands under, with its words.
    std::vector<Draft> requisitions_;
};

} // namespace vedette::orders
