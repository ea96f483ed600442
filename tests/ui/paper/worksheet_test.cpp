#include "app/desktop/worksheets/printing.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "core/words/built_in.h"
#include "core/words/tasks/fill_in.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"
#include "tests/ui/paper/pdfs.h"
#include "ui/paper/worksheet_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>

using namespace guesswork;
using namespace guesswork::test;

namespace {

/// Makes every text 40% longer.
class WordyTranslator : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*n*/) const override {
        const QString text = QString::fromUtf8(source);
        return text +
               QString(" and more").repeated(text.size()).left(qCeil(0.4 * static_cast<qreal>(text.size())));
    }
};

const memo::Rules largest{6, 10, true, memo::Marking::Positions, 15, memo::Board::Colours};

/// Writes a PDF, but holds options for CUPS as Qt's engine for a real printer does.
class CupsPrinter : public QPrinter, private QPrintEngine {
public:
    explicit CupsPrinter(const QString& pdf) {
        file_.setOutputFileName(pdf);
        setEngines(this, file_.paintEngine());
    }

    QStringList options;

private:
    static constexpr int optionsKey = 0xFE00;

    void setProperty(PrintEnginePropertyKey key, const QVariant& value) override {
        if (static_cast<int>(key) == optionsKey) {
            options = value.toStringList();
        }
    }
    [[nodiscard]] QVariant property(PrintEnginePropertyKey key) const override {
        return static_cast<int>(key) == optionsKey ? options : file_.printEngine()->property(key);
    }
    bool newPage() override { return file_.newPage(); }
    bool abort() override { return file_.abort(); }
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        return file_.printEngine()->metric(which);
    }
    [[nodiscard]] PrinterState printerState() const override { return file_.printerState(); }

    QPrinter file_;
};

QString program() {
    return QString(test::programFolder) + "/guesswork";
}

/// Opens the dialog over a player's window.
void openOver(const Player& player, BoardId game, const memo::Rules& colourRules = {}, int textSize = 0) {
    // The window sets its own font, so another size needs another parent.
    auto* parent = new QWidget(&player.window());
    if (textSize > 0) {
        parent->setFont(ui::sizedFont(parent->font(), textSize, QFont::Normal));
    }
    desktop::openWorksheets(
        *parent, {game,
                  game == BoardId::Digits ? memo::defaultRules(memo::Board::Digits) : colourRules,
                  {hangman::Rules::classic(8), colourRules, memo::defaultRules(memo::Board::Digits)},
                  words::builtInWords("en"),
                  {}});
    player.key(Qt::Key_Shift); // Lets it become the active window.
}

ui::SheetChoices choicesOf(const Player& player) {
    return qobject_cast<ui::WorksheetDialog*>(player.dialog())->choices();
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

    std::optional<Home> home_;
    std::optional<QTemporaryDir> folder_;

    [[nodiscard]] QString pdf() const { return folder_->filePath("sheet.pdf"); }

    /// With a display and a platform that do not exist.
    [[nodiscard]] Finished shell(const QStringList& flags, const QStringList& variables = {}) const {
        return run(program(), QStringList{"--worksheet", pdf()} + flags,
                   QStringList{"DISPLAY=", "QT_QPA_PLATFORM=none"} + variables);
    }

    [[nodiscard]] QStringList sheet(const QStringList& flags) const {
        const Finished finished = shell(flags);
        if (finished.status != 0) {
            throw std::runtime_error(finished.err.toStdString());
        }
        return pagesOf(pdf());
    }

    [[nodiscard]] QString fileWith(const QString& name, const QString& text) const {
        QString path = folder_->filePath(name);
        if (!desktop::writeAtomically(path, text.toStdString())) {
            throw std::runtime_error("cannot write " + path.toStdString());
        }
        return path;
    }

    void saveFrom(const Player& player, const QString& path) const {
        QTRY_VERIFY(player.find("Save as PDF…")->isEnabled());
        player.press("Save as PDF…");
        QVERIFY(qobject_cast<QFileDialog*>(player.dialog()) != nullptr);
        player.key(Qt::Key_A, Qt::ControlModifier);
        player.type(path + '\r');
    }

private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setLibraryPaths({}); // Without its plug-in, Qt cannot reach a real printer.
    }

    void init() {
        home_.emplace();
        folder_.emplace();
    }

    void theKeyCanBeAFileOfItsOwn() {
        const QString key = folder_->filePath("key.pdf");
        const QString questions = sheet({"--rules", "digits", "--key", key}).join(' ');
        const QString answers = pagesOf(key).join(' ');
        QVERIFY(!questions.contains("Answer key") && !questions.contains("How to work them out"));
        QVERIFY(answers.contains("Answer key") && answers.contains("How to work them out") &&
                !answers.contains("Name:"));
        const QString label = QRegularExpression(R"(Sheet [A-Z]\d{3})").match(questions).captured();
        QVERIFY(!label.isEmpty() && answers.contains(label));
        const QString seed = QRegularExpression(R"(set (\d{6}))").match(answers).captured(1);
        QVERIFY(!seed.isEmpty() && !questions.contains(seed) &&
                !run("pdfinfo", {pdf()}).out.contains(seed.toUtf8()));
        QVERIFY(shell({"--key", pdf()}).err.contains("a file of its own"));
        QVERIFY(shell({"--key", key, "--sheet", "boards"}).err.contains("no answers"));
        QVERIFY(shell({"--key", fileWith("list.txt", "cat")}).err.contains("left as it is"));
    }

    void wordsComeWithABankJumbledOrHidden() {
        const QString list = fileWith(
            "list.txt", "otter;it swims\nice cream;cold\nthe quick brown fox jumps over it;a sentence\n");
        const QString bank = sheet({"--task", "word-bank", list}).front();
        QVERIFY(bank.contains("OTTER") && bank.contains("it swims"));
        const QString jumbled = sheet({"--task", "anagrams", list}).front();
        QVERIFY(!unspaced(jumbled).contains("otter", Qt::CaseInsensitive));
        QVERIFY(jumbled.contains(QRegularExpression("it swims( ?[OTER]){5}")));
        QVERIFY(
            shell({"--task", "word-search", list}).err.contains("do not fit in a word search: the quick"));
        QCOMPARE(pagesOf(pdf()).size(), 2);
        for (const char* task : {"word-bank", "anagrams", "word-search"}) {
            QCOMPARE(shell({"--task", task, "--count", "40", "--language", "hu", "--paper", "letter",
                            "--seed", "1"})
                         .status,
                     0);
            QCOMPARE(crowdingIn(pdf()), QStringList());
        }
    }

    void lcPaperChoosesThePaper() {
        for (const auto& [variables, isLetter] : QList<std::pair<QStringList, bool>>{
                 {{"LC_ALL=", "LANG=en_GB.UTF-8", "LC_PAPER=en_US.UTF-8"}, true},
                 {{"LC_ALL=", "LANG=en_US.UTF-8", "LC_PAPER=sl_SI.UTF-8"}, false},
                 {{"LC_ALL=en_US.UTF-8", "LC_PAPER=sl_SI.UTF-8"}, true}}) {
            QCOMPARE(shell({"--sheet", "boards"}, variables).status, 0);
            QCOMPARE(run("pdfinfo", {pdf()}).out.contains("(letter)"), isLetter);
        }
    }

    void thePuzzlesAreThoseOfTheSeedAndTheKeyStandsAlone() {
        QStringList pages = sheet({"--rules", "digits", "--count", "30", "--seed", "7", "--level", "hard"});
        const QStringList proofs = pages.filter("How to work them out");
        QVERIFY(proofs.last().contains(QString("Page %1 of %1").arg(proofs.size() + 1)));
        QVERIFY(proofs.join(' ').count(" is in place ") >= 30);
        pages.resize(pages.size() - proofs.size());
        const memo::Rules rules = memo::rulesNamed("digits").value();
        Random random(7);
        const auto puzzles = solver::makePuzzles(rules, solver::Difficulty::Hard, 30, random).value();
        const QString questions = unspaced(pages.first(pages.size() - 1).join(' '));
        int number = 0;
        for (const solver::Puzzle& puzzle : puzzles) {
            const QString label = QString("%1.").arg(++number);
            QString card = label;
            for (const memo::Row& row : puzzle.rows) {
                card += QString::fromStdString(toText(row.guess, rules) + toText(row.marks, rules.marking))
                            .remove(',');
            }
            QVERIFY2(questions.contains(card + "Answer" + "Cross"), qPrintable(card));
            QVERIFY(
                pages.last().contains(label + ' ' + QString::fromStdString(toText(puzzle.solution, rules))));
        }
        QCOMPARE(pages.filter("Answer key"), QStringList{pages.last()});
        QCOMPARE(pages.filter("Name:"), pages.first(pages.size() - 1));
    }

    void theSetAtTheKeysFootGivesTheSameSheetAgain() {
        for (const char* kind : {"puzzles", "words"}) {
            const QStringList first = sheet({"--sheet", kind});
            const QString set = QRegularExpression("set (\\d+)").match(first.last()).captured(1);
            QCOMPARE(sheet({"--sheet", kind, "--seed", set}), first);
            QVERIFY(sheet({"--sheet", kind, "--seed", "1"}).front() != first.front());
        }
    }

    void thePaperFollowsTheCountryUnlessItIsNamed() {
        const auto paper = [this](const QString& locale, const QStringList& flags) {
            return shell(flags, {"LC_ALL=" + locale}).status == 0 ? run("pdfinfo", {pdf()}).out
                                                                  : QByteArray();
        };
        QVERIFY(paper("en_US.UTF-8", {}).contains("(letter)"));
        QVERIFY(paper("en_GB.UTF-8", {}).contains("(A4)"));
        QVERIFY(paper("en_US.UTF-8", {"--paper", "a4"}).contains("(A4)"));
        QVERIFY(paper("en_GB.UTF-8", {"--paper", "letter"}).contains("(letter)"));
    }

    void theColoursAreNamedInTheLanguage() {
        QVERIFY(sheet({"--language", "sl"}).front().contains("D rdeč"));
    }

    void aListKeepsItsLettersAndItsMarkupAndHidesItsWords() {
        const QString list =
            fileWith("Week 3.tsv", "čebela\tČebela nabira med\nfelhő\tAz égen úszik, esőt hoz\n"
                                   "col·legi\t<b>On</b> s'instal·len &amp; -> (A-B: fi) %1\n"
                                   "R2D2\tA robot\n");
        const Finished finished = shell({list, "--level", "hard"});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.err.contains("Line 4") && finished.err.contains("R2D2"), qPrintable(finished.err));
        const QStringList pages = pagesOf(pdf());
        QCOMPARE(pages.size(), 2);
        for (const char* clue : {"Week 3", "_____ nabira med", "Az égen úszik, esőt hoz",
                                 "<b>On</b> s'instal·len &amp; -> (A-B: fi) %1"}) {
            QVERIFY2(pages[0].contains(clue), qPrintable(pages[0]));
        }
        for (const char* word : {"čebela", "felhő", "col·legi"}) {
            QVERIFY(!unspaced(pages[0]).contains(word, Qt::CaseInsensitive));
            QVERIFY2(pages[1].contains(word), qPrintable(pages[1]));
        }
    }

    void easierLevelsGiveMoreLettersButNeverAll() {
        const auto given = [](const words::Entry& entry, solver::Difficulty level) {
            Random random(1);
            const auto fillIns = words::makeFillIns({"en", words::builtInWords("en")->alphabet, {}, {entry}},
                                                    {}, level, 1, random);
            return std::ranges::count(fillIns.at(0).shown, true);
        };
        using enum solver::Difficulty;
        const words::Entry elephant{"elephant", "It has a trunk"};
        QVERIFY(given(elephant, Easy) > given(elephant, Medium));
        QVERIFY(given(elephant, Medium) > given(elephant, Hard));
        QCOMPARE(given({"ice-cream", "Cold"}, Hard), 1); // The hyphen.
        QVERIFY(given({"elephant", "Elephant!"}, Hard) > 0);
        for (const auto level : {Easy, Medium, Hard}) {
            QCOMPARE(given({"ox", ""}, level), 1);
        }
    }

    void theLongestWordsAndCluesFit() {
        const QString list =
            fileWith(QString(200, 'W') + ".tsv", QString(64, 'w') + '\t' + QString(2000, 'M') + '\n' +
                                                     QString("abc def-ghi'j ").repeated(5).left(64) + '\t' +
                                                     QString("quiz ").repeated(400).trimmed() + "\nox\t" +
                                                     QString("ox ").repeated(660) + "end\n");
        const QString text = sheet({list, "--paper", "letter", "--level", "easy"}).join(' ');
        QCOMPARE(text.count("quiz"), 400);
        QCOMPARE(QString(text).remove(QRegularExpression(R"(M\d{3}\b)")).count('M'), 2000);
        QCOMPARE(crowdingIn(pdf()), QStringList());
    }

    void everyShapeOfRulesFitsInAWordyLanguage() {
        WordyTranslator wordy;
        QCoreApplication::installTranslator(&wordy);
        for (const memo::Rules& rules :
             {largest, memo::Rules{3, 3, false, memo::Marking::Counts, 4, memo::Board::Colours},
              memo::Rules{6, 10, false, memo::Marking::Counts, 15, memo::Board::Digits},
              memo::Rules{3, 10, true, memo::Marking::Positions, 15, memo::Board::Digits}}) {
            for (const auto kind : {ui::SheetKind::Puzzles, ui::SheetKind::Boards}) {
                const ui::SheetChoices choices{kind, rules, solver::Difficulty::Easy, 4, ui::Paper::Letter};
                const auto made = desktop::Worksheet::make({choices, 1, words::builtInWords("en")});
                QVERIFY(desktop::savePdf(*made.value().document, pdf()));
                QCOMPARE(pagesOf(pdf()).join(' ').count("Cross out what"), 4);
                QCOMPARE(crowdingIn(pdf()), QStringList());
            }
        }
    }

    void theFlowerOfTheSettingsLeavesNoGallows() {
        const QStringList boards{"--sheet", "boards", "--rules", "penjat"};
        const auto firstPicture = [this] { return pictureOf(pdf()).copy(18, 72, 30, 22); };
        QVERIFY(sheet(boards).front().contains("Hangman"));
        const QImage gallows = firstPicture();

        QVERIFY(QDir().mkpath(qEnvironmentVariable("XDG_CONFIG_HOME") + "/guesswork"));
        QVERIFY(desktop::writeAtomically(qEnvironmentVariable("XDG_CONFIG_HOME") + "/guesswork/settings.ini",
                                         "[General]\npicture=flower\n"));
        QString text = sheet(boards).join(' ');
        text += run("pdfinfo", {pdf()}).out;
        QVERIFY(text.contains("petal"));
        QVERIFY(!text.contains(
            QRegularExpression("hang|penjat|gallows|figure", QRegularExpression::CaseInsensitiveOption)));
        QVERIFY(firstPicture() != gallows);
        QVERIFY(sheet(boards + QStringList{"--picture", "gallows"}).front().contains("Hangman"));
    }

    void aFaultNamesItsCauseAndLeavesNoFile() {
        const QString numbers = fileWith("numbers.txt", "123\n");
        const QString missing = folder_->filePath("no/such.pdf");
        const QList<std::pair<QStringList, QString>> faults{
            {{"--worksheet", missing}, missing + " could not be written"},
            {{"--worksheet", folder_->path()}, "could not be written"},
            {{"--worksheet", numbers}, "left as it is"},
            {{"--worksheet", pdf(), "--count", "0"}, "--count"},
            {{"--worksheet", pdf(), "--sheet", "puzzles", "--rules", "classic"}, "Memo rule set"},
            {{"--worksheet", pdf(), "--rules", "digits", numbers}, "Hangman rule set"},
            {{"--worksheet", pdf(), numbers}, "holds no words"},
            {{"--worksheet", pdf(), missing}, "cannot be read"},
            {{"--level", "easy"}, "requires --worksheet"},
        };
        for (const auto& [arguments, cause] : faults) {
            const Finished finished = run(program(), arguments);
            QVERIFY(finished.status != 0);
            QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
            QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"numbers.txt"});
            QCOMPARE(QFileInfo(numbers).size(), 4);
        }
    }

#ifdef Q_OS_LINUX
    void aWriteThatStopsHalfwayKeepsTheOldFile() {
        const QString old = fileWith("sheet.pdf", "old");
        for (const char* count : {"1", "60"}) {
            const Finished finished =
                run("sh", {"-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh", program(), "--worksheet",
                           old, "--sheet", "words", "--count", count});
            QVERIFY(finished.status != 0);
            QVERIFY2(finished.err.contains("could not be written"), qPrintable(finished.err));
            QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"sheet.pdf"});
            QCOMPARE(QFileInfo(old).size(), 3);
        }
    }

    void thePrinterHasTheTypedPagesWhenQtChecksThem() {
        QPrinter printer;
        const std::unique_ptr<QPrintDialog> dialog(desktop::printDialog(printer, 5, nullptr));
        auto* typed = dialog->findChild<QLineEdit*>("pagesLineEdit");
        QVERIFY(typed != nullptr);
        typed->setText("2,4-5");
        QCOMPARE(printer.pageRanges().toString(), "2,4-5");
        typed->setText("two");
        QVERIFY(printer.pageRanges().isEmpty());
    }

    void withNoFontsThereIsNoWordlessSheet() {
        const Finished finished = shell({}, {"FONTCONFIG_FILE=" + fileWith("fonts.conf", "<fontconfig/>")});
        QVERIFY2(finished.err.contains("No fonts"), qPrintable(finished.err));
        QVERIFY(!QFile::exists(pdf()));
    }
#endif

    void thePrinterGetsThePagesAndCopiesAskedFor() {
        const ui::SheetChoices choices{ui::SheetKind::Puzzles, memo::Rules(), solver::Difficulty::Easy, 50};
        const auto made = desktop::Worksheet::make({choices, 1, words::builtInWords("en")}).value();
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(pdf());
        printer.setPageSize(QPageSize::Letter);
        printer.setFromTo(2, 3);
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QVERIFY(desktop::print(*made.document, printer));
        const QStringList pages = pagesOf(pdf());
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0].contains("Page 2 of") && pages[1].contains("Page 3 of") && pages[2] == pages[0]);

        printer.setOutputFileName(folder_->filePath("no/such.pdf"));
        QVERIFY(!desktop::print(*made.document, printer));
    }

    void aRangeOfPagesIsNotAppliedAgainByCups() {
        const auto made = desktop::Worksheet::make({{.count = 20}, 1, words::builtInWords("en")}).value();
        CupsPrinter printer(pdf());
        printer.setPageRanges(QPageRanges::fromString("2"));
        printer.options = QStringList{"job-priority", "50", "page-ranges", "2", "number-up", "1"};
        QVERIFY(desktop::print(*made.document, printer));
        QCOMPARE(printer.options, QStringList({"job-priority", "50", "number-up", "1"}));
        QCOMPARE(pagesOf(pdf()).size(), 1);
        QVERIFY(pagesOf(pdf()).front().contains("Page 2 of"));
    }

    void aCharacterThatNoFontHasIsNamed() {
        const Finished finished =
            shell({fileWith("list.txt", "cat;\U00011F04 🐈 ő 4️⃣ 👩‍🌾\n")});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.err.contains("U+11F04") && finished.err.count("U+") == 1, qPrintable(finished.err));
    }

    void anEnlargedPageTakesTheWidthOfTheDialog_data() { withEitherHands(); }
    void anEnlargedPageTakesTheWidthOfTheDialog() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        openOver(player, BoardId::Digits);
        QTRY_VERIFY(player.says("page", "Page 1 of"));
        const auto* view = qobject_cast<QScrollArea*>(player.find("preview"));
        QCOMPARE(view->verticalScrollBar()->maximum(), 0);

        player.press("zoom");
        QVERIFY(!player.sees("count"));
        QTRY_COMPARE_GT(view->widget()->height(), player.dialog()->width());
        view->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QCOMPARE_GT(view->verticalScrollBar()->value(), 0);
        player.press("nextPage");
        QCOMPARE(view->verticalScrollBar()->value(), 0);

        player.press("zoom");
        QVERIFY(player.sees("count"));
        QTRY_COMPARE(view->verticalScrollBar()->maximum(), 0);
    }

    void theDialogSavesWhatItShows_data() { withEitherHands(); }
    void theDialogSavesWhatItShows() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        openOver(player, BoardId::Digits);
        QTRY_VERIFY(player.says("page", "Page 1 of"));
        const QImage firstPage = player.find("preview")->grab().toImage();
        player.press("nextPage");
        QVERIFY(player.says("page", "Page 2 of"));
        player.press("another");
        QTRY_VERIFY(player.says("page", "Page 1 of"));
        const QRect paper(0, 0, firstPage.width(), firstPage.height() * 4 / 5);
        QVERIFY(!test::looksTheSame(player.find("preview")->grab(paper).toImage(), firstPage.copy(paper)));

        saveFrom(player, pdf());
        QTRY_VERIFY(player.says("note", "Saved"));
        const QStringList pages = pagesOf(pdf());
        QVERIFY(pages.front().contains("4 different digit"));
        QVERIFY(player.says("page",
                            QString("of %1").arg(
                                pages.size() + pagesOf(folder_->filePath("sheet - answer key.pdf")).size())));
        player.press("Close");
        QVERIFY(player.dialog() == nullptr);
    }

    void theDialogOffersTheRulesInPlayAndTheWindowsPicture() {
        const Player player;
        player.window().setAppearance({.picture = ui::Picture::Flower});
        openOver(player, BoardId::Hangman, largest);
        QCOMPARE(choicesOf(player).kind, ui::SheetKind::Words);
        player.key(Qt::Key_Up);
        QVERIFY(choicesOf(player).rules == AnyRules(hangman::Rules::classic(8)));
        QVERIFY(player.sees("picture") && !player.sees("level"));
        QVERIFY(choicesOf(player).flower);
        player.key(Qt::Key_Up);
        QVERIFY(choicesOf(player).rules == AnyRules(largest));
        QCOMPARE(qobject_cast<QComboBox*>(player.find("sheetRules"))->count(), memo::ruleSets.size() + 1);
    }

    void theDialogSaysWhenThereAreTooFewPuzzles() {
        const Player player;
        openOver(player, BoardId::Colours, {3, 2, true, memo::Marking::Positions, 4, memo::Board::Colours});
        player.key(Qt::Key_Tab);
        player.key(Qt::Key_Tab);
        player.type("500\r");
        QTRY_VERIFY(player.says("note", "Ask for fewer"));
        QVERIFY(!player.find("Print…")->isEnabled());
    }

    void theDialogFitsSmallWindowsAndLargeText() {
        for (const auto& [size, textSize] :
             {std::pair(QSize(800, 560), 0), std::pair(QSize(1280, 800), 25)}) {
            const Player player;
            player.resize(size);
            WordyTranslator wordy;
            QCoreApplication::installTranslator(&wordy);
            openOver(player, BoardId::Hangman, {}, textSize);
            QVERIFY(ui::em(player.dialog()) >= textSize);
            for (int kind = 0; kind < 3; ++kind, player.key(Qt::Key_Up)) {
                QCOMPARE(player.dialog()->size().boundedTo(size), player.dialog()->size());
                QCOMPARE(player.layoutFaults(), QStringList());
                for (const QWidget* control : player.dialog()->findChildren<QComboBox*>()) {
                    QVERIFY(!control->accessibleName().isEmpty());
                }
            }
        }
    }
};

const bool added = test::addSuite<WorksheetTest>("worksheet_test");

#include "worksheet_test.moc"
