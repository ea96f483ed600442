#include "core/proof/course.h"
#include "core/proof/openings.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/opening_grid.h"

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

QString replyNamed(int choice) {
    return QString("reply%1").arg(choice + 1);
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWrongAnswerIsExplainedAndARightOneLeadsOn_data() { test::withEitherHands(); }
    void aWrongAnswerIsExplainedAndARightOneLeadsOn() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.send(command::OpenPuzzle{0});
        QCOMPARE(player.read("stage"), "My secret: yellow, red, blue. Row 1: yellow, blue, green.");
        player.press("green");
        QCOMPARE(player.read("speech"), "green is not in my secret at all.");
        QVERIFY(player.nextStep().contains("Which peg of the guess is in the right place?"));
        QVERIFY(!player.sees("nextQuestion"));
        for (const auto& question : proof::opening::questionsBefore(0)) {
            player.press(replyNamed(question.rightChoice()));
            player.press("nextQuestion");
        }
        QCOMPARE(player.state().screen, Screen::Puzzle);
    }

    void aPegAnswersOnTheBoardAndByItsLetter() {
        const Player player;
        player.send(command::OpenPuzzle{0});
        QWidget* stage = player.find("stage");
        const auto targets = ui::targetsOf(proof::opening::questionsBefore(0).front(),
                                           ui::inset(stage->rect(), ui::em(stage) * 0.7));
        QTest::mouseClick(stage, Qt::LeftButton, {}, targets.back().rect.center().toPoint());
        QVERIFY(player.says("speech", "green is not"));
        player.type("y");
        QVERIFY(player.says("speech", "Yes!"));
        player.key(Qt::Key_Return);
        QVERIFY(player.says("speech", "Which one is in the wrong place?"));
    }

    void everyQuestionFitsTheSmallestWindowWithEveryAnswer() {
        const Player player({"--language", "hu"});
        player.resize({800, 560});
        for (int puzzle = 0; puzzle < proof::courseLength; ++puzzle) {
            player.send(command::OpenPuzzle{puzzle, true});
            for (const auto& question : proof::opening::questionsBefore(puzzle)) {
                for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
                    if (choice != question.rightChoice()) {
                        player.click(replyNamed(choice));
                        QCOMPARE(player.state().puzzle.opening->picked, choice);
                    }
                }
                QCOMPARE(player.layoutFaults(), QStringList());
                player.click(replyNamed(question.rightChoice()));
                player.click("nextQuestion");
            }
        }
        QCOMPARE(player.state().screen, Screen::Puzzle);
    }
};

const bool added = test::addSuite<OpeningTest>("opening_test");

#include "opening_test.moc"
