#include "pipeline/support/date.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

TEST(Text, FoldsCaseAccentsDashesAndSpaces) {
    EXPECT_EQ(fold("  Meißen\u00A0–  GRÖNINGEN’s "), "meissen - groningen's");
    EXPECT_EQ(slug("Bad Düben / ../Łódź"), "bad-duben-lodz");
    EXPECT_EQ(slug(".."), "unnamed");
}

TEST(Text, ReadsNumbersWithSeparatorsButNotDecimals) {
    for (const char* typed : {"4000", "4,000", "4.000", "4 000", "4\u202F000", "4'000", "+4000"}) {
        EXPECT_EQ(parse_int(typed), 4000) << typed;
    }
    EXPECT_EQ(parse_int("−2"), -2);
    for (const char* typed : {"", "4.5", "4,00", "1234,567", "4k", "--2", ",000", "99999999999"}) {
        EXPECT_EQ(parse_int(typed), std::nullopt) << typed;
    }
}

TEST(Text, SuggestsTheNearestSpellingOrElseTheChoices) {
    const std::vector<std::string> towns{"Seehausen", "Colbitz", "Calbe"};
    EXPECT_EQ(suggest("seehuasen", towns), "Did you mean \"Seehausen\"?");
    EXPECT_EQ(suggest("Paris", towns), "Use Seehausen, Colbitz or Calbe.");
}

TEST(English, HasRightPluralsAndOrdinals) {
    EXPECT_EQ(count_of(1, "man", "men") + ", " + count_of(17'600, "man", "men"), "1 man, 17,600 men");
    EXPECT_EQ(count_in_words(0, "order") + ", " + count_in_words(13, "order"), "no orders, 13 orders");
    EXPECT_EQ(ordinal(1) + ordinal(11) + ordinal(22) + ordinal(113), "1st11th22nd113th");
    EXPECT_EQ(with_commas(-123'456), "-123,456");
    EXPECT_EQ(capitalised("émigrés"), "Émigrés");
}

TEST(Dates, AreReadInAnySpellingThatHasOneMeaning) {
    for (const char* typed :
         {"1813-05-01", "1813/5/1", "1 May 1813", "1st may, 1813", "May 1, 1813", "01.05.1813", "1-MAY-1813"}) {
        EXPECT_EQ(parse_date(typed), (Date{1813, 5, 1})) << typed;
    }
    EXPECT_EQ(parse_date("25/5/1813"), (Date{1813, 5, 25}));
    for (const char* typed : {"1/5/1813", "1813-02-29", "1813-00-01", "May 1813", "1 Mai 13"}) {
        EXPECT_EQ(parse_date(typed), std::nullopt) << typed;
    }
}

TEST(Dates, CountOverMonthsAndLeapYears) {
    EXPECT_EQ(long_date(Date{1812, 2, 28} + 2), "1 March 1812");
    EXPECT_EQ((Date{1814, 1, 1} - Date{1813, 1, 1}), 365);
}

TEST(Encoding, MakesUtf8OfWhateverWasSaved) {
    using namespace std::string_view_literals;
    for (const std::string_view saved : {"Mö\n"sv, "\xEF\xBB\xBFMö\r\n"sv, "M\xF6\r"sv, "\xFF\xFEM\0\xF6\0\n\0"sv,
                                         "\xFE\xFF\0M\0\xF6\0\n"sv, "M\0\xF6\0\n\0"sv}) {
        EXPECT_EQ(decode_text(saved), "Mö\n");
    }
    for (const char* declared : {"UTF-8", "UTF-16", "ANSI", "shift_jis"}) {
        EXPECT_EQ(decode_text("M\xF6\n", declared), "Mö\n") << declared;
    }
    EXPECT_EQ(decode_text("\x89PNG\r\n\x1A\n\0\0\0\rIHDR and more"sv), std::nullopt);
}

TEST(Hash, IsSha256AndAFingerprintIgnoresLineEnds) {
    EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    EXPECT_EQ(fingerprint("a\r\nb"), fingerprint("a\nb"));
    EXPECT_NE(fingerprint("a\nb"), fingerprint("ab"));
}

} // namespace
} // namespace vedette
