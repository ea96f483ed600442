#include "core/text/language.h"
#include "tests/support/window/player.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace guesswork;
using test::Player;

namespace {

QStringList placeholders(const QString& text) {
    static const QRegularExpression pattern("%L?([1-9n])");
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured(1);
    }
    found.sort();
    return found;
}

/// Slovene s/z and k/h, and Hungarian articles and endings, follow the sound of what is filled in.
bool cannotAgree(const std::string& language, const QString& translation) {
    const QHash<QString, QString> patterns{{"sl", "(^| )[szkh] %"}, {"hu", "(^| )az? %|%L?[1-9n]-\\w"}};
    const QString pattern = patterns.value(language.c_str());
    return !pattern.isEmpty() &&
           translation.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyStringIsTranslatedWithItsPlaceholders() {
        for (const std::string& code : text::languageCodes()) {
            QFile file(
                QString("%1/resources/translations/guesswork_%2.ts").arg(test::sourceFolder, code.c_str()));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            bool plural = false;
            for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
                const QString element = xml.isStartElement() ? xml.name().toString() : QString();
                if (element ==
                    "name") { // lupdate can take a namespace for the class, and tr() then finds nothing.
                    const QString context = xml.readElementText();
                    QVERIFY2(context.section("::", -1).front().isUpper(), qPrintable(context));
                } else if (element == "message") {
                    plural = xml.attributes().hasAttribute("numerus");
                } else if (element == "source") {
                    source = xml.readElementText();
                } else if (element == (plural ? "numerusform" : "translation") && (plural || code != "en")) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty() && placeholders(translation) == placeholders(source),
                             qPrintable(file.fileName() + ": " + source));
                    QVERIFY2(!cannotAgree(code, translation), qPrintable(translation));
                }
            }
            QVERIFY(!source.isEmpty());
        }
    }

    void theLanguageChangesInMidGameAndLeavesTheWordsAlone() {
        const Player player({"--seed", "3"});
        player.letters("EA");
        const auto board = [&] { return player.read("word") + player.read("gallows") + player.nextStep(); };
        const QString english = board();
        const QString topic = player.read("topic");
        player.choose("menu", {"Language", "Slovenščina"});
        QCOMPARE(player.read("newGame"), "Nova igra");
        QCOMPARE(player.read("topic"), topic);
        QVERIFY(board() != english);
        QVERIFY(!player.sees("keyČ"));
        player.click("memoTab");
        QCOMPARE(player.read("symbol0"), "rumena");
        player.type("r");
        QVERIFY(player.read("row1").contains("rumena"));
        player.twoPlayers();
        player.click("scoreboard");
        player.press("Prekliči");
        player.click("hangmanTab");
        player.choose("menu", {"Jezik / Language", "English"});
        QCOMPARE(board(), english);
    }

    void sloveneHasFourPlurals() {
        const Player player({"--language", "sl"});
        QSet<QString> forms;
        for (const int count : {1, 2, 3, 5, 101, 104}) {
            forms << QCoreApplication::translate("guesswork::ui::WordEntry", "%n letter(s)", nullptr, count)
                         .section(' ', 1);
        }
        QCOMPARE(forms, QSet<QString>({"črka", "črki", "črke", "črk"}));
    }

    void settingsOfTheFirstFormatAreFollowed() {
        const test::Home home;
        const QString folder = QFileInfo(desktop::settingsPath()).path();
        QFile file(folder + "/settings.ini");
        QVERIFY(QDir().mkpath(folder) && file.open(QIODevice::WriteOnly));
        file.write("[General]\nappearance=dark\nlanguage=hu\nplayer1=Žan\nplayer2=\nwordsLanguage=ca\n");
        file.close();
        const Player player(home);
        QCOMPARE(player.read("newGame"), "Új játék");
        QVERIFY(player.sees("keyÇ"));
        QVERIFY(player.window().palette().window().color().lightness() < 60);
        player.twoPlayers();
        QVERIFY(player.read("prompt").contains("Žan"));
    }

    void choicesOutlastTheWindow() {
        const test::Home home;
        Player(home).choose("topics", {"Language of the words", "Magyar"});
        QVERIFY(Player(home).sees("keyŐ"));
    }

    void aDeadKeyAndItsLetterAreOneGuess() {
        const Player player({"--language", "hu", "--rules", "classic"});
        player.twoPlayers();
        player.setWord("hó");
        const QString untouched = player.read("gallows");
        QTest::sendKeyEvent(QTest::Click, player.window().windowHandle(), Qt::Key_Dead_Acute, "´", {});
        QInputMethodEvent composed;
        composed.setCommitString("ó");
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        QCoreApplication::sendEvent(QApplication::focusWidget(), &composed);
        QVERIFY(player.read("word").endsWith("* Ó"));
        QCOMPARE(player.read("keyO"), "O");
        QCOMPARE(player.read("gallows"), untouched);
    }

    void anAccentedKeyIsSpentByItself() {
        const Player player({"--language", "sl"});
        player.letters("Č");
        QVERIFY(player.read("keyČ") != "Č");
        QCOMPARE(player.read("keyC"), "C");
    }

    void everyLanguageFitsTheSmallestWindow() {
        for (const std::string& code : text::languageCodes()) {
            const Player player({"--language", code});
            player.resize({800, 560});
            for (const Qt::Key game : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
                player.key(game, Qt::ControlModifier);
                QCOMPARE(player.layoutFaults(), QStringList());
                player.twoPlayers();
                QCOMPARE(player.layoutFaults(), QStringList());
                player.click("help");
                QCOMPARE(player.layoutFaults(), QStringList());
                QCOMPARE_LE(player.dialog()->height(), 560);
                player.key(Qt::Key_Escape);
            }
        }
    }
};

const bool added = test::addSuite<LanguagesTest>("languages_test");

#include "languages_test.moc"
