#include "tests/support/window/player.h"
#include "ui/board/game_page.h"
#include "ui/memo/parts/cell.h"
#include "ui/widgets/dialog.h"

#include <QAbstractButton>
#include <QMenu>

#include <set>

using namespace guesswork;
using test::Player;

namespace {

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

void pickFromMenu(QMenu& opened, Random& random) {
    QAction* item = anyOf(opened.actions(), random);
    while (item->menu() != nullptr) {
        item = anyOf(item->menu()->actions(), random);
    }
    const bool quits = item->text() == QCoreApplication::translate("guesswork::desktop::Desktop", "Quit");
    opened.close();
    if (!quits && item->isEnabled()) {
        item->trigger();
    }
}

void clickAButton(QWidget& top, Random& random) {
    QList<QAbstractButton*> buttons = top.findChildren<QAbstractButton*>();
    buttons.removeIf(
        [&](const QAbstractButton* button) { return !button->isVisible() || button->window() != &top; });
    if (!buttons.isEmpty()) {
        const QWidget* button = anyOf(buttons, random);
        QTest::mouseClick(top.windowHandle(), Qt::LeftButton, {},
                          button->mapTo(&top, button->rect().center()));
    }
}

void dragAnywhere(QWidget& top, Random& random) {
    const auto anywhere = [&] { return QPoint{random.below(top.width()), random.below(top.height())}; };
    const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    const QPoint from = anywhere();
    const QPoint to = random.below(2) == 0 ? from : anywhere();
    QTest::mousePress(top.windowHandle(), button, {}, from);
    QTest::mouseMove(top.windowHandle(), to);
    QTest::mouseRelease(top.windowHandle(), button, {}, to);
}

void play(const Player& player, Random& random) {
    const QList keys{Qt::Key_Return,    Qt::Key_Return,    Qt::Key_Return, Qt::Key_Return, Qt::Key_Return,
                     Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_Tab,    Qt::Key_Space,  Qt::Key_Left,
                     Qt::Key_Up,        Qt::Key_Escape,    Qt::Key_F2,     Qt::Key_F3};
    const QList shortcuts{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_Z};
    QWidget& top = player.dialog() != nullptr ? *player.dialog() : player.window();
    QWidget* teacher = Player::teachersWindow();
    const int kind = random.below(200);
    if (kind < 56) {
        clickAButton(top, random);
    } else if (kind < 64) {
        dragAnywhere(player.dialog() != nullptr ? player.window() : top, random);
    } else if (kind < 146) {
        player.type(anyOf(QString("0123456123456yorbgvbweatxő-"), random));
    } else if (kind < 186) {
        player.key(anyOf(keys, random));
    } else if (kind < 190) {
        player.key(anyOf(shortcuts, random), Qt::ControlModifier);
    } else if (kind < 192) {
        player.key(kind == 190 ? Qt::Key_F5 : Qt::Key_F6);
    } else if (kind < 194 && !player.window().isFullScreen()) {
        player.resize({800 + random.below(600), 480 + random.below(400)});
    } else if (kind < 196 && teacher != nullptr) {
        clickAButton(*teacher, random);
    } else if (player.dialog() == nullptr && (player.sees("mode") || player.sees("game"))) {
        player.click(player.sees("mode") ? "mode" : "game");
    }
}

void step(const Player& player, Random& random) {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = player.dialog();
    if (auto* menu = qobject_cast<QMenu*>(popup)) {
        pickFromMenu(*menu, random);
    } else if (popup != nullptr) {
        QTest::keyClick(popup, anyOf(QList{Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}, random));
    } else if (dialog != nullptr && qobject_cast<ui::Dialog*>(dialog) == nullptr) {
        dialog->close(); // The monkey gets nowhere near the user's files or printers.
    } else {
        play(player, random);
    }
    player.type({});
}

std::vector<std::pair<BoardId, Mode>> boardsAndModes(const Player& player) {
    std::vector<std::pair<BoardId, Mode>> pairs;
    for (const auto& [id, board] : player.state().boards) {
        for (const Mode mode : board.game().modes()) {
            pairs.emplace_back(id, mode);
        }
    }
    return pairs;
}

/// Takes the monkey to each board and mode in turn, so that even a short run meets them all.
void visit(const Player& player, int turn) {
    while (QWidget* open = QApplication::activePopupWidget()) {
        open->close();
    }
    for (QDialog* dialog : player.window().findChildren<QDialog*>()) {
        dialog->QDialog::reject();
    }
    const auto [board, mode] = boardsAndModes(player).at(turn % boardsAndModes(player).size());
    player.send(command::ShowBoard{board});
    player.send(command::ChooseMode{mode});
    player.type({});
    if (auto* endTheMatch = qobject_cast<QDialog*>(player.dialog())) {
        endTheMatch->accept();
        player.type({});
    }
}

/// The rules again, written plainly and apart from core's.
void checkWordRules(const HangmanGame& state, const Player& player) {
    if (!state.round) {
        return;
    }
    const hangman::View view = state.round->view();
    const std::u32string& played = state.round->moves().letters;
    const auto hidden = std::ranges::count(view.tiles, hangman::Tile::State::Hidden, &hangman::Tile::state);
    QCOMPARE(std::set(played.begin(), played.end()).size(), played.size());
    QCOMPARE(view.hits.size() + view.misses.size(), played.size());
    QCOMPARE_LE(std::ssize(view.misses), view.rules.misses);
    QCOMPARE(view.outcome == Outcome::Lost, view.missesLeft() == 0 || state.round->moves().givenUp);
    QCOMPARE(view.outcome == Outcome::Playing, hidden > 0);
    if (const QWidget* word = player.find("word")) {
        QCOMPARE(word->accessibleName().count('*'), hidden);
    }
}

void checkRow(const memo::Row& row, const memo::Code& secret, const memo::Rules& rules) {
    int black = 0;
    int shared = 0;
    for (int place = 0; place < rules.pegs; ++place) {
        black += row.guess[place] == secret[place] ? 1 : 0;
    }
    for (int index = 0; index < rules.symbols; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        shared += std::min(row.guess.count(symbol), secret.count(symbol));
        QVERIFY(rules.repeats || (row.guess.count(symbol) <= 1 && secret.count(symbol) <= 1));
    }
    QCOMPARE(row.marks.count(memo::Mark::Black), black);
    QCOMPARE(row.marks.count(memo::Mark::White), shared - black);
}

void checkMemoRules(BoardId board, const Player& player) {
    const auto& state = std::get<MemoGame>(player.state().boards.at(board).now);
    ui::GamePage& page = player.window().page(board);
    page.build();
    const memo::View view = state.roundView();
    QCOMPARE_LE(std::ssize(view.rows), state.rules.rows);
    if (!state.round) {
        return;
    }
    const memo::Code& secret = state.round->disclose();
    for (const memo::Row& row : view.rows) {
        checkRow(row, secret, state.rules);
        QCOMPARE(row.guess == secret, view.outcome == Outcome::Won && &row == &view.rows.back());
    }
    const bool lostInColours =
        std::ssize(view.rows) == state.rules.rows && state.rules.board == memo::Board::Colours;
    const bool mayShow = view.outcome == Outcome::Won || state.round->isRevealed() || lostInColours;
    for (const ui::Cell* cell : page.findChild<QWidget*>("secret")->findChildren<ui::Cell*>()) {
        QCOMPARE(cell->face().symbol, mayShow ? std::optional(secret[cell->place()]) : std::nullopt);
    }
}

/// Reading a save plays each move again, so this also finds any state that the rules cannot reach.
void checkItCanBeSaved(const PlayState& state) {
    const std::string file = saving::toSaveFile(state);
    const auto again = saving::readSaveFile(
        file, [&](const std::string& name) { return saving::listsNamedBy(state).at(name); });
    QVERIFY2(again && !again->hasDamage && !again->listMissing, file.c_str());
    QCOMPARE(saving::toSaveFile(again->state), file);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Set GUESSWORK_MONKEY_STEPS for a longer run, and GUESSWORK_MONKEY_SEED for another.
    void randomPlayBreaksNoRule() {
        const int steps = std::max(4000, qEnvironmentVariableIntValue("GUESSWORK_MONKEY_STEPS"));
        constexpr int stepsPerStart = 2000;
        constexpr int stepsPerVisit = 190;
        const test::Home home;
        const QTemporaryDir folder;
        QFile list(folder.filePath("week.txt"));
        QVERIFY(list.open(QIODevice::WriteOnly) &&
                list.write("cat\tpurrs\nice-cream\nbee\nrabbit\ncafé\nto be\n") > 0 && list.flush());
        Random random(1 + qEnvironmentVariableIntValue("GUESSWORK_MONKEY_SEED"));
        std::set<std::pair<BoardId, Mode>> visited;
        std::set<std::pair<BoardId, Outcome>> outcomes;
        std::unique_ptr<Player> player;
        for (int done = 0; done < steps && !QTest::currentTestFailed(); ++done) {
            if (done % stepsPerStart == 0) {
                const std::array<std::vector<std::string>, 3> starts{
                    {{"--seed", std::to_string(done)}, {list.fileName().toStdString()}, {}}};
                player.reset();
                player = std::make_unique<Player>(home, starts.at(done / stepsPerStart % starts.size()));
            }
            // Painting takes most of the time, so only some steps are painted, and then whole.
            player->window().setUpdatesEnabled(done % 10 == 0);
            done % stepsPerVisit == stepsPerVisit - 1 ? visit(*player, done / stepsPerVisit)
                                                      : step(*player, random);
            QVERIFY(!player->sees("notice"));
            QVERIFY(player->dialog() != nullptr || !player->nextStep().isEmpty());
            const PlayState& state = player->state();
            checkWordRules(state.hangman(), *player);
            checkMemoRules(BoardId::Colours, *player);
            checkMemoRules(BoardId::Digits, *player);
            if (done % 20 == 0) {
                checkItCanBeSaved(state);
            }
            visited.emplace(state.inView, state.game().mode);
            outcomes.emplace(state.inView, state.game().outcome());
        }
        qInfo() << steps << "steps reached" << visited.size() << "pairs of board and mode, and"
                << outcomes.size() << "of the 12 of board and outcome";
        QCOMPARE(visited.size(), boardsAndModes(*player).size());
    }
};

const bool added = test::addSuite<MonkeyTest>("monkey_test");

#include "monkey_test.moc"
