#include "gcignore/support/text.h"

#include <gtest/gtest.h>

namespace gcignore {
namespace {

using namespace std::string_view_literals;

TEST(Text, NumbersAreWrittenForPeople) {
    EXPECT_EQ(with_decimals(0.0420004, 6), "0.042000");
    EXPECT_EQ(with_decimals(9.96, 1), "10.0");
    EXPECT_EQ(grouped(999) + " " + grouped(1'234'567), "999 1,234,567");
    EXPECT_EQ(duration(0) + " " + duration(0.0125) + " " + duration(61), "0.0 us 12.5 ms 61.0 s");
    EXPECT_EQ(memory_size(512) + " " + memory_size(3 << 19), "0.5 KiB 1.5 MiB");
    EXPECT_EQ(percentage(0.25), "25.0%");
}

TEST(Text, ListsMatchWholeNamesInAnyCaseAndSpacing) {
    EXPECT_TRUE(list_contains(" dom ,\tSimpleXML,,", "DOM"));
    EXPECT_TRUE(list_contains(" dom ,\tSimpleXML,,", "simplexml"));
    EXPECT_FALSE(list_contains("simplexml", "xml"));
    EXPECT_FALSE(list_contains("dom,,pdo", ""));
}

TEST(Text, SwitchesTakeTheWordsOfPhpIni) {
    for (const auto text : {"1"sv, " On "sv, "YES"sv, "true"sv}) {
        EXPECT_EQ(parse_switch(text), true) << text;
    }
    for (const auto text : {"0"sv, ""sv, "Off"sv, "no"sv, "false"sv, "none"sv}) {
        EXPECT_EQ(parse_switch(text), false) << text;
    }
    for (const auto text : {"2"sv, "on,off"sv, "1\0"sv, "enabled"sv}) {
        EXPECT_EQ(parse_switch(text), std::nullopt) << text;
    }
}

TEST(Text, PercentagesAreWholeAndInRange) {
    EXPECT_EQ(parse_percent(" 25 % ", 1, 100), 25);
    EXPECT_EQ(parse_percent("100", 1, 100), 100);
    for (const auto text : {"0"sv, "101"sv, ""sv, "%"sv, "1.5"sv, "30M"sv, "4294967326"sv}) {
        EXPECT_EQ(parse_percent(text, 1, 100), std::nullopt) << text;
    }
}

TEST(Text, AmountsAreReadAsPeopleTypeThem) {
    for (const char* text : {"2.5", "2,5", " 2.50 ", "2.5ms", "2.5 MS", "25e-1", "0.25E1"}) {
        EXPECT_EQ(parse_amount(text, "ms", 10), 2.5) << text;
    }
    EXPECT_EQ(parse_amount(".5", "ms", 10), 0.5);
    EXPECT_EQ(parse_amount("10", "ms", 10), 10);
    for (const char* text : {"", ".", "ms", "-1", "11", "2s", "1,000", "1.2.3", "2e", "e2", "nan", "1e999"}) {
        EXPECT_EQ(parse_amount(text, "ms", 10), std::nullopt) << text;
    }
}

TEST(Text, PrintableKeepsLettersAndEscapesControls) {
    EXPECT_EQ(printable("App\\Caf\xC3\xA9"), "App\\Caf\xC3\xA9");
    EXPECT_EQ(printable("a\0b\n\x1B[2J"sv), "a\\x00b\\x0A\\x1B[2J");
    // A C1 control, a direction override, an overlong form and a cut-off character.
    EXPECT_EQ(printable("\xC2\x9B"), "\\xC2\\x9B");
    EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "\\xE2\\x80\\xAE");
    EXPECT_EQ(printable("\xC0\xAF"), "\\xC0\\xAF");
    EXPECT_EQ(printable("\xE2\x82"), "\\xE2\\x82");
}

TEST(Text, AnAnonymousClassIsPrintedWithItsPlace) {
    EXPECT_EQ(printable_class("App\\World"), "App\\World");
    EXPECT_EQ(printable_class("class@anonymous\0/app.php:7$1f"sv), "class@anonymous(/app.php:7)");
    EXPECT_EQ(printable_class("Base@anonymous\0/$a\n.php:7$0"sv), "Base@anonymous(/$a\\x0A.php:7)");
    EXPECT_EQ(printable_class("A\x1B\0"sv), "A\\x1B()");
}

}  // namespace
}  // namespace gcignore
