#include "core/proof/course.h"
#include "tests/support/window/cut_texts.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"
#include "ui/guide/guide.h"
#include "ui/memo/parts/cell.h"

#include <algorithm>
#include <functional>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

MemoBoardView boardOf(const Player& player) {
    return std::get<MemoBoardView>(player.window().view());
}

void openCoursePuzzle(const Player& player, int number) {
    player.send(command::OpenPuzzle{number});
    player.send(command::SkipQuestions());
    QCoreApplication::processEvents();
}

ui::Guide::Mood pipsMood(const Player& player) {
    return player.find("coach")->parentWidget()->findChild<ui::Guide*>()->mood();
}

QString boxOf(const proof::Fact& fact) {
    return QString("note%1").arg(fact.symbol) +
           (fact.place ? QString(".%1").arg(*fact.place + 1) : QString());
}

QString pegOfFirstRow(const Player& player, bool isBlack) {
    const memo::Marks marks = boardOf(player).round.rows.at(0).marks;
    const auto* peg = std::ranges::find_if(
        marks, [isBlack](memo::Mark mark) { return (mark == memo::Mark::Black) == isBlack; });
    return QString("row1.%1").arg(peg - marks.begin() + 1);
}

/// Answers each question in the notes, and presses the main button for all else. `look` sees each stage.
void solveByAnswering(const Player& player, const std::function<void()>& look) {
    for (int stage = 0; stage < 40 && !boardOf(player).draft.code(); ++stage) {
        player.waitForThought();
        look();
        const MemoBoardView board = boardOf(player);
        player.click(board.awaitsAnswer() ? boxOf(proof::askedFact(*board.reasoning->hint)) : "continueHint");
    }
    player.click("check");
    QTRY_VERIFY(player.sees("review1"));
    look();
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theFirstPuzzleIsSolvedByBeingShown_data() { test::withEitherHands(); }
    void theFirstPuzzleIsSolvedByBeingShown() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        openCoursePuzzle(player, 0);
        QCOMPARE(player.read("coach"), "Only one secret fits these marks. No colour is in it twice.");
        while (!player.find("check")->isEnabled()) {
            player.waitForThought();
            player.press("continueHint");
        }
        player.press("check");
        QCOMPARE(player.read("stars"), "Stars: 2 of 3");
        QCOMPARE(pipsMood(player), ui::Guide::Mood::Glad);
        player.press("nextGame");
        QCOMPARE(player.read("gameTitle"), "Read the marks · puzzle 2");
    }

    void aPegOnTheBoardIsAnAnswer() {
        const Player player;
        openCoursePuzzle(player, 0);
        player.click("hint");
        player.waitForThought();
        QCOMPARE(pipsMood(player), ui::Guide::Mood::Asking);
        const MemoBoardView before = boardOf(player);
        player.click(pegOfFirstRow(player, false));
        QCOMPARE(player.read("coachTitle"), "Not quite. Try again!");
        QVERIFY(qobject_cast<ui::Cell*>(player.find(pegOfFirstRow(player, false)))->face().missed);
        QVERIFY(boardOf(player).notes == before.notes);
        player.click(pegOfFirstRow(player, true));
        QCOMPARE(pipsMood(player), ui::Guide::Mood::Glad);
        QVERIFY(boardOf(player).notes.ticks() > 0);
        player.click("undoNote");
        QVERIFY(boardOf(player).notes == before.notes);
    }

    void aSuppositionIsAGhostRowAndLeavesOnlyItsResult() {
        constexpr int firstTrial = 40;
        const Player player;
        openCoursePuzzle(player, firstTrial);
        while (!player.says("coach", "Let’s pretend")) {
            player.click("continueHint");
            player.waitForThought();
        }
        const MemoBoardView before = boardOf(player);
        const proof::Fact supposed = before.reasoning->hint->supposed.value();
        const auto* ghost =
            qobject_cast<ui::Cell*>(player.find(QString("secret.%1").arg(*supposed.place + 1)));
        QVERIFY(ghost->face().ghost && ghost->face().symbol == supposed.symbol);
        while (!player.says("coachTitle", "That cannot be!")) {
            player.click("continueHint");
        }
        player.click("continueHint");
        QVERIFY(player.says("coach", "So which box can you cross out?"));
        QVERIFY(boardOf(player).notes == before.notes);
        player.click(boxOf(supposed));
        proof::Notes after = before.notes;
        after.add(supposed.denied());
        QVERIFY(boardOf(player).notes == after);
    }

    void theNotesAreCheckedOnRequest_data() { test::withEitherHands(); }
    void theNotesAreCheckedOnRequest() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        openCoursePuzzle(player, 1);
        QVERIFY(!player.sees("checkNotes"));
        const proof::Fact right = proof::Fact::at(proof::coursePuzzle(1).puzzle.solution[0], 0);
        player.click(boxOf(right));
        player.press("checkNotes");
        QTRY_VERIFY(player.says("coach", "does not fit the marks"));
        QVERIFY(player.says(boxOf(right), "with a red ring"));
        player.press("continueHint");
        QTRY_VERIFY(player.says("coach", "All your notes are right so far."));
        QVERIFY(player.game().attempt.hinted);
    }

    void theLastPuzzleOfAChapterLeadsToTheChest() {
        const Player player;
        openCoursePuzzle(player, 7);
        solveByAnswering(player, [] {});
        QCOMPARE(player.read("nextGame"), "To the chest!");
        player.click("nextGame");
        QCOMPARE(player.state().screen, Screen::Overview);
    }

    void everyStageFitsTheSmallestWindow_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ca", "sl", "hu"}) {
            QTest::newRow(language) << language;
        }
    }
    void everyStageFitsTheSmallestWindow() {
        QFETCH(const QString, language);
        const Player player({"--language", language.toStdString()});
        player.resize({800, 560});
        QStringList faults;
        for (const int number : {14, 37, proof::courseLength - 1}) {
            openCoursePuzzle(player, number);
            solveByAnswering(player,
                             [&] { faults << player.layoutFaults() << test::cutTexts(player.window()); });
        }
        QCOMPARE(faults, QStringList());
    }
};

const bool added = test::addSuite<HintsTest>("hints_test");

#include "hints_test.moc"
