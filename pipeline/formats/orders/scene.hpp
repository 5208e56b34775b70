#pragma once

#include "pipeline/formats/orders/house_words.hpp"
#include "pipeline/formats/orders/names.hpp"
#include "pipeline/formats/orders/places.hpp"
#include "pipeline/formats/orders/vocabulary.hpp"
#include "pipeline/view/view.hpp"

namespace vedette::orders {

/// Units as they will be once they are detached.
struct NewFormation {
    Piece piece;
    const Piece* from = nullptr;
    Detaching detaching;
};

/// Those whom an order is for.
struct Subject {
    std::vector<const Piece*> pieces;
    /// "All other corps": those of them that have no order of their own.
    bool others = false;
    /// Set if its one piece is yet to be made.
    std::shared_ptr<const NewFormation> formed;
};

/// A piece that is known in full, or is in the reader's order of battle; else null.
const Piece* own_piece_in(const View& view, const PieceKey& key);
/// The same, or any other that he knows of.
const Identity* known_as(const PieceKey& key, const View& view);

/// All that a sender can name.
class Scene {
public:
    Scene(const View& view, std::shared_ptr<const Vocabulary> vocabulary);

    /// With their meanings.
    std::vector<Token> tokens_of(std::string_view line) const;

    const View& view() const { return *view_; }
    const Gazetteer& places() const { return places_; }
    const HouseWords& house_words() const { return house_words_; }
    /// In order of key. They are of every side for the umpire.
    const std::vector<const Piece*>& own_side() const { return own_side_; }
    /// Those that he may order and that are in play, but for garrisons, militia and convoys, which need no orders.
    std::vector<const Piece*> at_his_command() const;

    /// The one that he commands, or null.
    const Piece* his_headquarters() const { return headquarters_; }
    bool is_led_by_a_sovereign() const;

    /// Passes the words that may come before a formation, but not one that begins its name.
    void skip_lead_in(Cursor& cursor) const;
    /// Whether words that are shaped like an order's subject come next, whether or not it is his.
    bool sees_subject(Cursor cursor) const;
    /// Whether the name of something of his side that is in play comes next.
    bool sees_formation_in_play(Cursor cursor) const;
    /// Throws Unclear for a name that is unknown, ambiguous, or not his to order. It looks at his own side alone.
    std::optional<Subject> take_subject(Cursor& cursor) const;
    /// Passes a formation's name, whether or not it is anyone's.
    bool take_name(Cursor& cursor) const { return !take_phrases(cursor).empty(); }
    /// Passes one name that is more than a word like "corps", and gives the pieces of his side that it could mean.
    std::optional<std::vector<const Piece*>> take_proper_name(Cursor& cursor) const;
    /// Passes words that only name the subject again: "Soult with 4 Corps", "his men".
    bool take_own_name(Cursor& cursor, const Subject& subject) const;
    /// The name of the one general of his side that the word is a slip for.
    std::optional<std::string> general_meant_by(const std::string& word) const { return roll_->general_meant_by(word); }
    /// The one piece of his that the text names; else null.
    const Piece* piece_named_in(std::string_view text) const;

    /// A piece of his side. Throws Unclear for a name that is not one.
    const Piece* take_friend(Cursor& cursor) const;
    /// The same, or one of an ally's that he knows of.
    const Identity* take_friend_or_ally(Cursor& cursor) const;
    /// If the name of a piece that he knows of comes next, whose side is another and stands so to `side`: that piece.
    const Identity* take_foreigner(Cursor& cursor, const SideKey& side, Relation relation) const;
    /// A piece that he knows of and that is not of `side`. Throws Unclear for a name that is not one.
    std::optional<PieceKey> take_enemy(Cursor& cursor, const SideKey& side) const;

    /// The cause of the problem with a name that is nobody's.
    std::string no_such_formation(const std::string& typed) const;

private:
    std::vector<NamePhrase> take_phrases(Cursor& cursor) const;
    std::optional<Subject> take_everyone(Cursor& cursor) const;
    std::vector<const Piece*> his_pieces_called(const NamePhrase& phrase) const;
    const Roll& foreigners(const SideKey& side, Relation relation) const;
    /// Those in play, if any are: a formation that has been merged leaves its name free.
    std::vector<const Nameable*> own_matches(const NamePhrase& phrase) const;
    const Piece* own_piece(const PieceKey& key) const;
    bool may_order(const PieceKey& key) const;
    bool may_be_on_map(const Piece& piece) const;
    std::string not_his(const std::string& name) const;

    const View* view_;
    std::shared_ptr<const Vocabulary> vocabulary_;
    std::vector<const Piece*> own_side_;
    std::vector<const Piece*> commanded_;
    const Piece* headquarters_ = nullptr;
    Gazetteer places_;
    std::shared_ptr<const Roll> roll_;
    HouseWords house_words_;
    /// Made when first wanted.
    mutable std::map<std::pair<SideKey, Relation>, Roll> foreign_rolls_;
};

} // namespace vedette::orders
