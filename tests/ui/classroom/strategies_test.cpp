#include "app/desktop/classroom/strategies_controller.h"
#include "tests/support/window/player.h"
#include "ui/classroom/strategy_text.h"
#include "ui/painting/canvas.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>

#include <span>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

constexpr int patience = 120'000; // Milliseconds, after which a search counts as hung.

const memo::Rules mastermind = *memo::rulesNamed("mastermind");
/// The four quick strategies finish; perfect play goes on far longer than any test.
const memo::Rules endless{5, 6, true, memo::Marking::Counts, 10};

QString lineOf(const Player& player, const QString& strategy) {
    return player.find("chart")->accessibleDescription().split('\n').filter(strategy).value(0);
}

void open(const Player& player, const memo::Rules& rules) {
    desktop::compareStrategies(player.window(), rules);
    player.resize(player.window().size()); // Lets the dialog take the focus.
}

bool runToTheEnd(const Player& player, const memo::Rules& rules) {
    open(player, rules);
    return QTest::qWaitFor([&] { return !player.sees("Cancel"); }, patience);
}

bool runUntilPerfectPlayIsBusy(const Player& player) {
    open(player, endless);
    return QTest::qWaitFor([&] { return lineOf(player, "Perfect play").contains("Steps so far"); }, patience);
}

void saveAs(const Player& player, const QString& button, const QString& path) {
    player.press(button);
    auto* chooser = qobject_cast<QFileDialog*>(player.dialog());
    QVERIFY(chooser != nullptr);
    qobject_cast<QLineEdit*>(player.find("fileNameEdit"))->setText(path);
    static_cast<QDialog*>(chooser)->accept();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class StrategiesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void mastermindHasItsKnownFigures() {
        const Player player;
        QVERIFY(runToTheEnd(player, mastermind));
        const QString knuth = lineOf(player, "Knuth");
        QVERIFY(knuth.contains("Mean: 4.476. Worst case: 5."));
        QVERIFY(knuth.endsWith(": 694."));
        QVERIFY(lineOf(player, "best mean").startsWith("Perfect play"));
        QVERIFY(lineOf(player, "Perfect play").contains("Mean: 4.340."));
    }

    void perfectPlayIsRefusedUnderLargeRules() {
        const Player player;
        QVERIFY(runToTheEnd(player, {5, 7, true, memo::Marking::Counts, 10}));
        QVERIFY(lineOf(player, "Perfect play").contains("Not tried: with more than 10,000 secrets"));
        QVERIFY(lineOf(player, "Most information").contains("Mean: "));
    }

    void cancelKeepsWhatIsFinished_data() { test::withEitherHands(); }
    void cancelKeepsWhatIsFinished() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        QVERIFY(runUntilPerfectPlayIsBusy(player));
        const QString knuth = lineOf(player, "Knuth");
        QVERIFY(knuth.contains("Mean: "));
        player.press("Cancel");
        QVERIFY(!player.sees("Cancel"));
        QVERIFY(lineOf(player, "Perfect play").contains("Stopped"));
        QCOMPARE(lineOf(player, "Knuth"), knuth);

        const QTemporaryDir folder;
        saveAs(player, "Save numbers…", folder.filePath("part.csv"));
        QTRY_COMPARE(player.read("saved"), "Saved.");
        QVERIFY(contentsOf(folder.filePath("part.csv"))
                    .endsWith(",,,\"Stopped before it had played every secret.\"\r\n"));
    }

    void theDialogOrTheWindowCanCloseInMidRun() {
        QPointer<QWidget> dialog;
        {
            const Player player;
            QVERIFY(runUntilPerfectPlayIsBusy(player));
            dialog = player.dialog();
            player.key(Qt::Key_Escape);
            QTRY_VERIFY(dialog.isNull());
            QVERIFY(runUntilPerfectPlayIsBusy(player));
            dialog = player.dialog();
        }
        QVERIFY(dialog.isNull());
    }

    void theNumbersAreSaved() {
        const Player player;
        const QTemporaryDir folder;
        QVERIFY(runToTheEnd(player, mastermind));
        saveAs(player, "Save numbers…", folder.filePath("numbers"));
        QTRY_COMPARE(player.read("saved"), "Saved.");
        const QList<QByteArray> rows = contentsOf(folder.filePath("numbers.csv")).split('\n');
        QCOMPARE(rows.size(), 7);
        QVERIFY(rows[0].startsWith("\uFEFF\"Strategy\",\"Rules\",\"Secrets\",\"Total guesses\",\"Mean\""));
        QVERIFY(rows[2].startsWith("\"Play safe (Knuth)\",\"Hard: Mastermind · 4 places"));
        QVERIFY(rows[2].endsWith("\",1296,5801,4.4761,5,1,6,62,533,694,0,\"\"\r"));
    }

    void decimalCommasBringSemicolons() {
        const ui::Trial trial{.strategy = solver::Strategy::Knuth,
                              .state = ui::Trial::State::Finished,
                              .totals = {4, 7, {1, 3}}};
        QVERIFY(ui::StrategyText::csv({mastermind, {trial}}, QLocale("hu"))
                    .endsWith("\";4;7;1,7500;2;1;3;\"\"\r\n"));
    }

    void thePictureIsLargeAndLightEvenFromADarkWindow() {
        const Player player;
        const QTemporaryDir folder;
        player.window().setPalette(ui::paletteOf(ui::darkTheme()));
        QVERIFY(runToTheEnd(player, mastermind));
        saveAs(player, "Save picture…", folder.filePath("chart.png"));
        QTRY_COMPARE(player.read("saved"), "Saved.");
        const QImage picture(folder.filePath("chart.png"), "PNG");
        QCOMPARE_GE(picture.width(), 2000);
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        const std::span all(pixels, picture.sizeInBytes() / sizeof(QRgb));
        QCOMPARE_GT(std::ranges::count(all, ui::lightTheme().card.rgb()), std::ssize(all) / 2);
        QCOMPARE_GT(std::ranges::count(all, ui::lightTheme().accent.rgb()), std::ssize(all) / 100);
    }

    void aFileThatCannotBeWrittenSaysSo() {
        const Player player;
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("gone"));
        QVERIFY(runToTheEnd(player, mastermind));
        saveAs(player, "Save numbers…", folder.filePath("gone/numbers.csv"));
        QVERIFY(QDir(folder.path()).rmdir("gone"));
        QTRY_VERIFY(player.says("note", "“numbers.csv” could not be saved: "));
        player.press("OK");
        QCOMPARE(player.read("saved"), "");
    }

    void itFitsTheSmallestWindowAndAProjector() {
        for (const auto& [size, text] : {std::pair(QSize(800, 560), 14), std::pair(QSize(1280, 800), 25)}) {
            const Player player;
            player.resize(size);
            ui::setDisplayOptions(player.window(), {.presenting = text > 20});
            // The window keeps its own font, so the dialog takes this one from a parent in between.
            QWidget parent(&player.window());
            parent.setFont(ui::sizedFont(parent.font(), text, QFont::Normal));
            desktop::compareStrategies(parent, endless);
            QTRY_VERIFY_WITH_TIMEOUT(player.sees("Save picture…"), patience);
            QCoreApplication::processEvents();
            QCOMPARE(ui::em(player.find("chart")), text);
            QCOMPARE(player.dialog()->size().boundedTo(size), player.dialog()->size());
            QCOMPARE(player.layoutFaults(), QStringList());
        }
    }
};

const bool added = test::addSuite<StrategiesTest>("strategies_test");

#include "strategies_test.moc"
