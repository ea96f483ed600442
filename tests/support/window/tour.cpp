#include "tests/support/window/tour.h"

#include "app/desktop/statistics_controller.h"
#include "app/storage/files.h"
#include "core/formats/homework/homework_file.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"
#include "tests/support/window/teacher.h"
#include "ui/board/frame_text.h"

#include <QFile>

#include <stdexcept>

namespace guesswork::test {
namespace {

using ui::Action;

QString translated(const char* className, const char* text) {
    return QCoreApplication::translate(QByteArray("guesswork::") + className, text);
}

void waitUntil(const std::function<bool()>& done) {
    constexpr int patience = 60'000;
    if (!QTest::qWaitFor(done, patience)) {
        throw std::runtime_error("the tour is stuck");
    }
}

class Tour {
public:
    Tour(const Player& player, const Visit& visit) : player_(player), visit_(visit) {}

    void words() const {
        stop("word");
        player_.type(QStringLiteral("az"));
        player_.key(Qt::Key_F2);
        stop("word, with help");
        player_.type(QStringLiteral("jbcdfghklmnoprstuvei"));
        stop("word, over");
        player_.click(QStringLiteral("computer"));
        waitUntil([this] { return player_.says(QStringLiteral("question"), QStringLiteral("?")); });
        player_.key(Qt::Key_F3);
        stop("word, computer");
        player_.click(QStringLiteral("twoPlayers"));
        player_.choose(QStringLiteral("match"), {translated("ui::MatchControls", "A new match…")});
        player_.click(QStringLiteral("board3"));
        stopAtDialog("setting up a match");
        stop("look away");
        player_.proceed();
        stop("word, setting");
        player_.click(QStringLiteral("scoreboard"));
        stopAtDialog("names");
        player_.click(QStringLiteral("me"));
        player_.key(Qt::Key_F1);
        stopAtDialog("word, help");
    }

    void codes(const char* board, Qt::Key key) const {
        player_.key(key, Qt::ControlModifier);
        const QByteArray name = QByteArray(board) + ", ";
        player_.click(QStringLiteral("twoPlayers"));
        player_.type(QStringLiteral("11"));
        stop(name + "setting");
        player_.key(Qt::Key_Backspace);
        player_.type(QStringLiteral("234"));
        if (player_.sees(QStringLiteral("check"))) {
            player_.click(QStringLiteral("check"));
        }
        stop(name + "taking over");
        player_.proceed();
        player_.type(QStringLiteral("2135\rxx3"));
        player_.key(Qt::Key_F2);
        stop(name + "with help");
        player_.key(Qt::Key_Backspace);
        player_.type(QStringLiteral("1234\r"));
        stop(name + "over");
        player_.key(Qt::Key_F3);
        player_.waitForThought();
        player_.click(QStringLiteral("review1"));
        stop(name + "review");
        player_.click(QStringLiteral("computer"));
        stop(name + "computer");
        player_.click(QStringLiteral("me"));
        player_.type(QStringLiteral("2135\r"));
        player_.key(Qt::Key_F3);
        stop(name + "working");
        player_.key(Qt::Key_F3);
        player_.key(Qt::Key_F1);
        stopAtDialog(name + "help");
        player_.choose(QStringLiteral("rules"), {translated("ui::MemoPage", "My own rules…")});
        stopAtDialog(name + "rules");
    }

    void puzzles() const {
        player_.key(Qt::Key_4, Qt::ControlModifier);
        stop("puzzles");
        player_.click(QStringLiteral("daily.digits"));
        stop("game of the day");
        player_.click(QStringLiteral("allPuzzles"));
        player_.click(QStringLiteral("land7"));
        player_.click(QStringLiteral("puzzle56"));
        player_.key(Qt::Key_F2);
        stop("puzzle, with a hint");
        player_.send(command::UseGuess{proof::coursePuzzle(proof::courseLength - 1).puzzle.solution});
        player_.key(Qt::Key_Return);
        stop("puzzle, solved");
        player_.key(Qt::Key_Return);
    }

    void match() const {
        const command::UseGuess code{
            memo::parseCode("7052", memo::defaultRules(memo::Board::Digits)).value()};
        player_.send(command::PlayTwo{BoardId::Digits});
        player_.send(command::StartMatch{{{Seat{"Magdalena-Marija"}, Seat{"Ben"}},
                                          {memo::defaultRules(memo::Board::Digits)},
                                          matchLengthRange.most}});
        for (int round = 0; round < 2 * matchLengthRange.most; ++round) {
            for (const Command& move : std::vector<Command>{command::Proceed(), code, command::Proceed(),
                                                            command::Proceed(), code}) {
                player_.send(move);
            }
            player_.send(command::NewGame());
        }
        stop("winner");
        player_.send(command::PlayFreely());
    }

    void statistics() const {
        desktop::showStatistics(player_.window(), memo::defaultRules(memo::Board::Digits));
        const QString reset = translated("ui::StatisticsDialog", "Reset…");
        waitUntil([&] { return player_.sees(reset) && player_.find(reset)->isEnabled(); });
        player_.click(reset);
        stopAtDialog("a question");
        stopAtDialog("statistics");
    }

    void classroom() const {
        player_.key(Qt::Key_2, Qt::ControlModifier);
        player_.chooseForClass(Action::ShowCode);
        stopAtDialog("code");
        player_.chooseForClass(Action::EnterCode);
        stopAtDialog("entering a code");
        player_.chooseForClass(Action::CompareStrategies);
        waitUntil([this] { return !player_.sees(translated("ui::StrategiesDialog", "Cancel")); });
        stopAtDialog("strategies");
        player_.key(Qt::Key_F4);
        player_.type(QStringLiteral("1234"));
        waitUntil(
            [this] { return !player_.find(QStringLiteral("groups"))->accessibleDescription().isEmpty(); });
        stopAtDialog("weighing");
        player_.classroom();
        player_.click(QStringLiteral("newClass"));
        player_.type(QStringLiteral("Reception Butterflies\r"));
        waitForMarks(player_);
        stop("classroom");
        player_.key(Qt::Key_F1);
        stopAtDialog("classroom, help");
        player_.click(QStringLiteral("setHomework"));
        stopAtDialog("setting homework");
        player_.click(QStringLiteral("worksheets"));
        waitUntil([this] { return player_.find(translated("ui::SheetDialog", "Print…"))->isEnabled(); });
        stop("worksheets");
        player_.click(QStringLiteral("earlierSheets"));
        stopAtDialog("earlier sheets");
        player_.click(QStringLiteral("zoom"));
        stopAtDialog("worksheets, enlarged");
        player_.click(QStringLiteral("chooseTeams"));
        player_.click(QStringLiteral("teams6"));
        player_.click(QStringLiteral("timer4"));
        stop("choosing teams");
        player_.click(translated("ui::TeamsDialog", "Play"));
        player_.click(QStringLiteral("clock")); // Paused, so that nothing changes during a visit.
        player_.key(Qt::Key_2, Qt::ControlModifier);
        stop("teams");
        player_.key(Qt::Key_1, Qt::ControlModifier);
        player_.click(QStringLiteral("wholeWord"));
        stopAtDialog("whole word");
        stop("teams at a word");
        player_.click(QStringLiteral("finishTeams"));
        stopAtDialog("final scores");
        player_.classroom();
        stop("classroom, with teams");
        player_.click(QStringLiteral("goOn"));
        player_.key(Qt::Key_2, Qt::ControlModifier);
        player_.choose(QStringLiteral("mode"), {ui::FrameText::modeName(Mode::Demonstration)});
        stop("demonstration");
        player_.key(Qt::Key_F6);
        visit_(player_, QStringLiteral("teacher"), *Player::teachersWindow());
        Player::teachersWindow()->close();
        player_.pointAt(QStringLiteral("menu"));
    }

    void lists() const {
        const QTemporaryDir folder;
        QFile file(folder.filePath(QStringLiteral("Week 3.txt")));
        if (!file.open(QIODevice::WriteOnly) || file.write("tea;hot\nmole;digs\n42;even\n") < 0 ||
            !file.flush()) {
            throw std::runtime_error("no file for the tour");
        }
        Q_EMIT player_.window().fileDropped(file.fileName());
        waitUntil([this] { return player_.says(QStringLiteral("summary"), QStringLiteral("2")); });
        stop("import");
        player_.click(translated("ui::ImportDialog", "Play"));
        waitUntil([this] {
            return player_.state().activity()->boardId() == BoardId::Hangman && player_.dialog() == nullptr;
        });
        const QString ownWords = translated("desktop::WordsMenu", "My own words");
        player_.choose(QStringLiteral("menu"), {ownWords, ui::Actions::text(Action::MyLists)});
        stopAtDialog("lists");
        player_.choose(QStringLiteral("menu"), {ownWords, ui::Actions::text(Action::NewList)});
        stopAtDialog("editor");
    }

    void presented() const {
        player_.key(Qt::Key_F5);
        stop("presented word");
        player_.key(Qt::Key_2, Qt::ControlModifier);
        stop("presented colours");
        player_.key(Qt::Key_F5);
    }

    /// The list that lists() has opened is played to its end.
    void hardWords() const {
        player_.key(Qt::Key_1, Qt::ControlModifier);
        for (int word = 0; word < 2; ++word) {
            player_.type(QStringLiteral("molate"));
            player_.click(QStringLiteral("nextGame"));
        }
        stopAtDialog("hard words");
    }

    void homework() const {
        const QTemporaryDir folder;
        const QString path = folder.filePath(QStringLiteral("Week 3.guesswork"));
        const homework::Words word{hangman::Rules::classic(),
                                   words::listOfEntries(*words::builtInWords("en"), {0}, "", true)};
        if (!desktop::writeAtomically(path, homework::toHomeworkFile({"Week 3", true, word, 1}))) {
            throw std::runtime_error("no homework for the tour");
        }
        Q_EMIT player_.window().fileDropped(path);
        waitUntil([this] { return player_.sees(QStringLiteral("name")); });
        stop("pupil's name");
        player_.type(QStringLiteral("Ana\r"));
        waitUntil([this] { return player_.state().screen == Screen::Homework; });
        stop("homework");
        player_.type(QString::fromStdString(words::builtInWords("en")->entries.front().word));
        stop("homework, done");
        player_.click(QStringLiteral("nextGame"));
        player_.click(translated("ui::ReceiptDialog", "Copy"));
        stopAtDialog("receipt");
        player_.click(QStringLiteral("leave"));
        player_.classroom();
        marks(path);
    }

    /// Ana's receipt is on the clipboard.
    void marks(const QString& homeworkPath) const {
        player_.click(QStringLiteral("classPupils"));
        player_.type(QStringLiteral("Anna\rBor\r"));
        player_.click(translated("ui::PupilsDialog", "Add them"));
        waitForMarks(player_);
        stopAtDialog("pupils");
        player_.click(QStringLiteral("pasteReceipts"));
        waitForMarks(player_);
        stop("marks, without their homework");
        Q_EMIT player_.window().fileDropped(homeworkPath);
        waitForMarks(player_);
        stop("marks, covered");
        player_.click(QStringLiteral("showMarks"));
        stop("marks, with a question");
        player_.click(QStringLiteral("answerYes"));
        clickMark(player_, 1, 0);
        stop("marks of one homework");
        player_.click(QStringLiteral("replay"));
        stopAtDialog("replay");
        player_.key(Qt::Key_Escape);
    }

private:
    void stop(const QByteArray& name) const {
        player_.waitForThought();
        QWidget& window = player_.dialog() != nullptr ? *player_.dialog() : player_.window();
        visit_(player_, QString::fromUtf8(name), window);
    }

    void stopAtDialog(const QByteArray& name) const {
        waitUntil([this] { return player_.dialog() != nullptr; });
        stop(name);
        player_.key(Qt::Key_Escape);
    }

    const Player& player_;
    const Visit& visit_;
};

} // namespace

void tour(const std::string& language, const std::function<void(const Player&)>& prepare,
          const Visit& visit) {
    const Player player({"--language", language, "--seed", "3"});
    prepare(player);
    const Tour tour(player, visit);
    tour.words();
    tour.codes("colours", Qt::Key_2);
    tour.codes("digits", Qt::Key_3);
    tour.puzzles();
    tour.match();
    tour.statistics();
    tour.classroom();
    tour.lists();
    tour.presented();
    tour.hardWords();
    tour.homework();
}

} // namespace guesswork::test
