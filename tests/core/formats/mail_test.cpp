#include "core/formats/homework/base64.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string receiptOf(const std::string& name, Seed serial = 1) {
    return toReceipt(petsHomework(true, serial), {name, {{U"CAT"}, {U"XDOG"}}});
}

/// A damaged one has a "!" after its name.
std::vector<std::string> namesFoundIn(std::string_view text) {
    std::vector<std::string> names;
    for (const homework::ReceiptInText& each : homework::findReceipts(text)) {
        names.push_back(each.receipt.name + (each.receipt.fault ? "!" : ""));
    }
    return names;
}

std::string inBase64(std::string_view bytes) {
    constexpr std::size_t lineBytes = 57;
    std::string lines;
    for (std::size_t start = 0; start < bytes.size(); start += lineBytes) {
        homework::BitWriter writer;
        for (const char byte : bytes.substr(start, lineBytes)) {
            writer.put(static_cast<unsigned char>(byte), 8);
        }
        std::string digits = writer.digits();
        lines += digits.append((4 - digits.size() % 4) % 4, '=') + "\r\n";
    }
    return lines;
}

std::string part(const std::string& type, const std::string& body) {
    return "Content-Type: " + type + "\r\n\r\n" + body + "\r\n";
}

std::string encodedPart(const std::string& type, const std::string& body) {
    return "Content-Transfer-Encoding: base64\r\n" + part(type, inBase64(body));
}

std::string mailOf(const std::string& kind, const std::vector<std::string>& parts,
                   const std::string& boundary = "b") {
    std::string body;
    for (const std::string& each : parts) {
        body.append("--").append(boundary).append("\r\n").append(each);
    }
    return "From: a@school.invalid\r\n" +
           part("multipart/" + kind + "; boundary=\"" + boundary + '"', body + "--" + boundary + "--");
}

TEST(Mail, TheSamplesAreMarkedWithNoNotice) {
    for (const auto& [name, pupils] :
         std::vector<std::pair<std::string, std::size_t>>{{"forwarded-eml-in-base64", 2},
                                                          {"header-without-space", 2},
                                                          {"html-div-lines", 1},
                                                          {"soft-break-in-tag", 1}}) {
        homework::Marking marking(homework::readHomeworkFile(sample("mails/homework.guesswork")).value());
        markReceipts(marking, sample("mails/" + name + ".eml"), name);
        EXPECT_EQ(marking.pupils().size(), pupils) << name;
        EXPECT_EQ(marking.problems().size(), 0U) << name;
    }
}

TEST(Mail, PlainAndHtmlAreOneReceipt) {
    const std::string ana = receiptOf("Ana");
    const std::string html = "<p>" + std::string(ana).insert(12, "</p><p class='x-y'>") + "</p>";
    const auto both = [](const std::string& plain, const std::string& rich) {
        return namesFoundIn(
            mailOf("alternative", {part("text/plain", plain), encodedPart("text/html", rich)}));
    };
    EXPECT_THAT(both(ana, html), ElementsAre("Ana"));
    EXPECT_THAT(both(ana.substr(0, 22), html), ElementsAre("Ana"));
    EXPECT_THAT(both(ana.substr(0, 22), ana.substr(0, 22)), ElementsAre("Ana!"));
    EXPECT_THAT(namesFoundIn("<html>" + html), ElementsAre("Ana"));
}

TEST(Mail, AnAttachmentGivesNoFalseReport) {
    Random random(1);
    std::string photo;
    for (int count = 0; count < 100'000; ++count) {
        photo += static_cast<char>(random.below(256));
    }
    photo += "[GW1-abcdefghijk\x01[GW7-abc";
    const std::string link = "https://school.invalid/a?key=aGW1-Zm9vYmFyYmF6 and GW7-x";
    EXPECT_THAT(namesFoundIn(mailOf("mixed", {part("text/plain", receiptOf("Ana") + link),
                                              encodedPart("image/jpeg", photo)})),
                ElementsAre("Ana"));
    EXPECT_THAT(namesFoundIn(photo + receiptOf("Bor")), ElementsAre("Bor"));
}

TEST(Mail, SeveralInOneTextAreAllRead) {
    const std::string inner = mailOf("mixed", {encodedPart("text/plain", receiptOf("Bor"))}, "b_inner");
    const std::string all =
        "Subject: " + receiptOf("Ana") + "\r\n" +
        mailOf("mixed", {part("message/rfc822", inner), encodedPart("text/plain", receiptOf("Cvet"))}) +
        "From: b@school.invalid\r\n" + encodedPart("text/plain", receiptOf("Dan")) +
        mailOf("mixed", {encodedPart("text/plain", receiptOf("Eva"))}) + receiptOf("Fran");
    EXPECT_THAT(namesFoundIn(all), ElementsAre("Ana", "Bor", "Cvet", "Dan", "Eva", "Fran"));
    EXPECT_THAT(namesFoundIn("Content-Type: text/plain\n" + receiptOf("Ana").insert(12, "\n")),
                ElementsAre("Ana"));
}

TEST(Mail, ACutAnywhereLosesOnlyWhatWasCut) {
    const std::string mail =
        mailOf("mixed", {part("text/plain", receiptOf("Ana")), encodedPart("text/html", receiptOf("Bor"))});
    for (std::size_t length = 0; length <= mail.size(); ++length) {
        EXPECT_EQ(std::ranges::count(namesFoundIn(mail.substr(0, length)), "Ana"),
                  length >= mail.find(']') ? 1 : 0)
            << length;
    }
}

TEST(Mail, JunkGivesFewReportsAndHidesNothing) {
    const auto repeated = [](const std::string& piece) {
        std::string text;
        for (int count = 0; count < 20'000; ++count) {
            text += piece;
        }
        return text;
    };
    EXPECT_THAT(namesFoundIn(repeated("GW1-")), IsEmpty());
    const std::vector<std::string> names = namesFoundIn(repeated("[GW1-") + receiptOf("Ana"));
    EXPECT_EQ(std::ssize(names), homework::mostFaultyReceipts + 1);
    EXPECT_EQ(names.back(), "Ana");
    for (const char* piece :
         {"Content-Type: message/rfc822\n\n", "Content-Type: multipart/mixed; boundary=b\n\n--b\n"}) {
        EXPECT_THAT(namesFoundIn(repeated(piece) + receiptOf("Ana")), ElementsAre("Ana"));
    }
}

} // namespace
} // namespace guesswork::test
