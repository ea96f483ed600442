#include "app/desktop/appearance/translations.h"
#include "app/desktop/worksheets/printing.h"
#include "app/desktop/worksheets/worksheet.h"
#include "core/hangman/clue.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"
#include "tests/support/window/player.h"
#include "tests/ui/paper/pdfs.h"
#include "ui/paper/lettering.h"

#include <set>

using namespace guesswork;
using namespace guesswork::test;
using ui::SheetKind;
using ui::WordTask;

namespace {

const std::array sheetLanguages{"en", "ca", "sl", "hu"};

sheets::Order orderOf(const std::vector<words::Entry>& entries, WordTask task = WordTask::FillIn) {
    std::vector<int> all(entries.size());
    std::iota(all.begin(), all.end(), 0);
    return {{.kind = SheetKind::Words,
             .rules = hangman::Rules::classic(),
             .count = static_cast<int>(all.size()),
             .task = task},
            1,
            words::listOfEntries({"en", words::builtInWords("en")->alphabet, {}, entries}, all, "Pets")};
}

std::vector<words::Entry> tenPictureWords() {
    return {{"cat", "🐈"},  {"dog", "🐕"},  {"hen", "🐔"},   {"pig", "🐖"},   {"cow", "🐄"},
            {"duck", "🦆"}, {"goat", "🐐"}, {"horse", "🐎"}, {"sheep", "🐑"}, {"mouse", "🐁"}};
}

ui::paper::Document pupilsPages(const sheets::Order& order) {
    return desktop::Worksheet::make(order).value().document->only(ui::Pages::Sheet);
}

/// In millimetres. The foot of the page does not count.
int lowestInk(const QImage& page) {
    for (int y = page.height() - 21; y > 0; --y) {
        for (int x = 0; x < page.width(); ++x) {
            if (qGray(page.pixel(x, y)) < 240) {
                return y;
            }
        }
    }
    return 0;
}

/// The height of the tallest letter that stands alone, which is one in a box.
qreal tallestLetter(const QString& pdf) {
    static const QRegularExpression letter(R"re(yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">[A-Za-z]<)re");
    qreal tallest = 0;
    for (const auto& match : letter.globalMatch(QString(run("pdftotext", {"-bbox", pdf, "-"}).out))) {
        tallest = std::max(tallest, match.captured(2).toDouble() - match.captured(1).toDouble());
    }
    return tallest;
}

} // namespace

class SheetLooksTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] QString pdfOf(const sheets::Order& order) const {
        QString path = folder_.filePath("sheet.pdf");
        if (!desktop::savePdf(pupilsPages(order), path)) {
            throw std::runtime_error("cannot write " + path.toStdString());
        }
        return path;
    }

private Q_SLOTS:
    void aDefaultSheetIsOnePage() {
        for (const char* language : sheetLanguages) {
            const desktop::Translations translations(language);
            for (Seed seed = 0; seed < 16; ++seed) {
                sheets::Order order{
                    {SheetKind::Words, hangman::Rules::classic()}, seed, words::builtInWords(language)};
                order.language = language;
                order.choices.count = ui::usualCount(SheetKind::Words, *order.list);
                order.choices.task = static_cast<WordTask>(seed % 4);
                order.choices.paper = static_cast<ui::Paper>(seed / 4 % 2);
                order.choices.lowerCase = seed >= 8;
                QVERIFY2(pupilsPages(order).pageCount() == 1, qPrintable(language + QString::number(seed)));
            }
            for (const ui::Paper paper : {ui::Paper::A4, ui::Paper::Letter}) {
                for (const auto& [kind, rules] : std::vector<std::pair<SheetKind, AnyRules>>{
                         {SheetKind::Puzzles, memo::Rules()},
                         {SheetKind::Puzzles, memo::defaultRules(memo::Board::Digits)},
                         {SheetKind::Boards, hangman::Rules::classic()}}) {
                    sheets::Order order{{kind, rules}, 1, words::builtInWords(language)};
                    order.language = language;
                    order.choices.count = ui::usualCount(kind, *order.list);
                    order.choices.paper = paper;
                    QCOMPARE(pupilsPages(order).pageCount(), 1);
                }
            }
        }
        QLocale::setDefault(QLocale::c());
    }

    void tenPictureWordsFillOnePageWithTheirPictures() {
        for (const WordTask task :
             {WordTask::FillIn, WordTask::WordBank, WordTask::Anagrams, WordTask::WordSearch}) {
            const QString pdf = pdfOf(orderOf(tenPictureWords(), task));
            QCOMPARE(pagesOf(pdf).size(), 1);
            QCOMPARE(picturesIn(pdf), 10);
            QCOMPARE_GT(lowestInk(pictureOf(pdf)), 265);
            QCOMPARE(crowdingIn(pdf), QStringList());
        }
    }

    void infantsGetLargerBoxesAndAreNotToldTheLevel() {
        sheets::Order order = orderOf({{"cat", "🐈"}, {"dog", "🐕"}, {"hen", "🐔"}, {"pig", "🐖"}});
        const qreal usual = tallestLetter(pdfOf(order));
        QCOMPARE_GT(usual, 0);
        order.choices.level = solver::Difficulty::Easy;
        const QString pdf = pdfOf(order);
        QCOMPARE_GT(tallestLetter(pdf), usual * 1.25);
        QVERIFY(run("pdffonts", {pdf}).out.contains("Andika"));
        QVERIFY(!pagesOf(pdf).join(' ').contains("Easy"));
        QVERIFY(desktop::savePdf(desktop::Worksheet::make(order)->document->only(ui::Pages::Key), pdf));
        QVERIFY(pagesOf(pdf).front().contains("Easy"));
    }

    void anEmojiPrintsWhereverItStands() {
        const sheets::Order order = orderOf({{"cat", "It hunts 🐁 and 🐦 at night"}});
        const QString pdf = pdfOf(order);
        QCOMPARE(picturesIn(pdf), 2);
        QVERIFY(pagesOf(pdf).front().contains("It hunts and at night"));
    }

    void everyBuiltInPicturePrints() {
        std::set<std::string> pictures;
        for (const char* language : sheetLanguages) {
            for (const words::Entry& entry : words::builtInWords(language)->entries) {
                QCOMPARE(ui::paper::unprintableIn(QString::fromStdString(entry.word + entry.clue)),
                         QList<char32_t>());
                if (const hangman::ClueParts parts = hangman::partsOf(entry.clue); !parts.isNumber) {
                    pictures.insert(parts.picture);
                }
            }
        }
        pictures.erase("");
        QCOMPARE_GT(pictures.size(), 300U);
        std::vector<words::Entry> entries;
        entries.reserve(pictures.size());
        for (const std::string& picture : pictures) {
            entries.push_back({"ox", picture});
        }
        qsizetype printed = 0;
        while (!entries.empty()) {
            const auto some =
                entries.end() - std::min<qsizetype>(ui::sheetCountRange.most, std::ssize(entries));
            printed += picturesIn(pdfOf(orderOf({some, entries.end()})));
            entries.erase(some, entries.end());
        }
        QCOMPARE(printed, std::ssize(pictures));
    }
};

const bool added = test::addSuite<SheetLooksTest>("sheet_looks_test");

#include "sheet_looks_test.moc"
