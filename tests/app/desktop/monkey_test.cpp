#include "app/desktop/homework/setting.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/records/owners.h"
#include "core/words/reading/reading.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/secrets_on_show.h"
#include "ui/board/page.h"
#include "ui/memo/parts/cell.h"
#include "ui/widgets/dialog.h"

#include <QAbstractButton>
#include <QClipboard>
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
    QAction* item = opened.menuAction();
    while (item->menu() != nullptr) {
        QVERIFY2(!item->menu()->isEmpty(), qPrintable(item->text()));
        item = anyOf(item->menu()->actions(), random);
    }
    const bool quits = item->text() == ui::Actions::text(ui::Action::Quit);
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
    const QList shortcuts{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_Z, Qt::Key_N};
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
        // One event, since QTest::keyClick() would go on sending to a dialog that has closed meanwhile.
        QTest::simulateEvent(top.windowHandle(), true, anyOf(shortcuts, random), Qt::ControlModifier, {},
                             false);
    } else if (kind < 192) {
        player.key(kind == 190 ? Qt::Key_F5 : Qt::Key_F6);
    } else if (kind < 194 && !player.window().isFullScreen()) {
        player.resize({800 + random.below(600), 480 + random.below(400)});
    } else if (kind < 196 && teacher != nullptr) {
        clickAButton(*teacher, random);
    } else if (const char* menu = anyOf(QList{"mode", "game", "menu", "match", "lesson"}, random);
               player.sees(menu)) {
        player.click(menu);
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
    QApplication::clipboard()->clear(); // A pasted receipt can bring a notice that tells of no fault.
    player.type({});
}

/// Words that no text of the program holds, in letters that the monkey types.
constexpr const char* oddWords = "tybora\tpurrs\ngewora\nvextra-bowe\nbragyt\nwévato\nye gorvat\n";

/// A list in a file and under "My lists", and homework of each kind.
struct Material {
    QTemporaryDir folder;
    QString listFile = folder.filePath("week.txt");
    std::optional<words::OwnList> list;
    std::vector<std::shared_ptr<const homework::Homework>> homework;

    Material() {
        test::putFile(listFile, oddWords);
        const auto read = desktop::previewOf(words::readFile(desktop::toPath(listFile)), {}, "en", {});
        const words::ListPointer words = read.value().list;
        list.emplace(words);
        std::ignore = desktop::ListStore().add("kept", "en", words->entries, words->images).value();
        const homework::Homework ofWords{"Week", true, homework::Words{hangman::Rules::classic(), words}};
        homework.push_back(std::make_shared<const homework::Homework>(
            homework::readHomeworkFile(homework::toHomeworkFile(ofWords)).value()));
        for (const char* name : {"secrets", "puzzles"}) {
            const QString path =
                QString("%1/tests/samples/homework-1/%2.guesswork").arg(test::sourceFolder, name);
            homework.push_back(
                std::make_shared<const homework::Homework>(desktop::loadHomework(path).value()));
        }
    }
};

using Place = std::tuple<Screen, BoardId, std::optional<Mode>>;

/// Every screen, with each of its boards and each mode that can be chosen there.
std::vector<Place> allPlaces() {
    std::vector<Place> places{
        {Screen::Puzzle, BoardId::Puzzles, {}},   {Screen::Homework, BoardId::Hangman, {}},
        {Screen::Homework, BoardId::Colours, {}}, {Screen::Homework, BoardId::Puzzles, {}},
        {Screen::Overview, BoardId::Puzzles, {}}, {Screen::Classroom, BoardId::Hangman, {}},
        {Screen::Opening, BoardId::Puzzles, {}}};
    for (const BoardId board : gameBoards) {
        places.emplace_back(Screen::Match, board, std::nullopt);
        places.emplace_back(Screen::Today, board, std::nullopt);
        for (const Roles& roles : allModes) {
            if (roles.isTwoPlayers || (roles.mode == Mode::Slippery && board != BoardId::Hangman)) {
                continue;
            }
            places.emplace_back(Screen::Lesson, board, roles.mode);
            if (roles.mode != Mode::ForClass && roles.mode != Mode::Demonstration) {
                places.emplace_back(Screen::Free, board, roles.mode);
            }
        }
    }
    return places;
}

command::Navigation wayTo(Screen screen, BoardId board, const Material& material, Random& random) {
    switch (screen) {
    case Screen::Free: return command::PlayFreely{board};
    case Screen::Today: return command::PlayDaily{board};
    case Screen::Puzzle: return command::OpenPuzzle{random.below(proof::courseLength)};
    case Screen::Opening:
        return command::OpenPuzzle{random.below(proof::chapters.size()) * proof::puzzlesPerChapter, true};
    case Screen::Match: return command::PlayTwo{.board = board, .afresh = true};
    case Screen::Lesson: return command::OpenLesson();
    case Screen::Overview: return command::ShowOverview();
    case Screen::Classroom: return command::ShowClassroom();
    case Screen::Homework: break;
    }
    const int kind = board == BoardId::Puzzles ? 2 : static_cast<int>(isMemo(board));
    return command::OpenHomework{material.homework.at(kind),
                                 {"Pupil " + std::to_string(random.anySeed()), {}}};
}

/// Takes the monkey there, so that even a short run meets every place.
void visit(const Player& player, const Place& place, const Material& material, Random& random) {
    // Homework that the last step asked for must not open after the monkey has left. It takes two readings.
    for (int reading = 0; reading < 2; ++reading) {
        player.finishWriting();
        player.type({});
    }
    while (QWidget* open = QApplication::activePopupWidget()) {
        open->close();
    }
    for (QDialog* dialog : player.window().findChildren<QDialog*>()) {
        dialog->QDialog::reject();
    }
    const auto& [screen, board, mode] = place;
    player.window().setPresenting(screen != Screen::Classroom && random.below(3) > 0);
    player.send(wayTo(screen, board, material, random));
    if (screen == Screen::Puzzle) {
        player.send(command::SkipQuestions());
    }
    if (screen == Screen::Lesson && random.below(2) == 0) {
        player.send(command::SetTeams{{"Ants", ""}});
    }
    if (mode) {
        player.send(command::PlayList{*material.list});
        player.send(command::ShowBoard{board});
        player.send(command::ChooseMode{*mode});
        QCOMPARE(player.game().mode, *mode);
    }
    player.type({});
    QCOMPARE(player.state().screen, screen);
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

void checkMemoRules(const MemoGame& state, const Player& player) {
    const ui::Page& page = player.window().page();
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
        if (cell->face().ghost) { // A hint's supposition stands there. It comes from the view alone.
            QVERIFY(std::get<MemoBoardView>(player.window().view()).shownScene());
            continue;
        }
        QCOMPARE(cell->face().symbol, mayShow ? std::optional(secret[cell->place()]) : std::nullopt);
    }
}

void checkRules(const Player& player) {
    if (const Activity* activity = player.state().activity()) {
        std::visit(Overloaded{[&](const HangmanGame& game) { checkWordRules(game, player); },
                              [&](const MemoGame& game) { checkMemoRules(game, player); },
                              [](const PuzzleGame&) {}},
                   activity->board().now);
    }
}

saving::ListLoader listsOf(const ThreeBoards& boards) {
    return [lists = boards.openLists()](const std::string& name) {
        const auto found = std::ranges::find_if(
            lists, [&](const words::OwnList& each) { return each.id.fingerprint == name; });
        return found == lists.end() ? nullptr : found->words;
    };
}

/// So that a failure names the field. A half-entered secret is meant to come back masked.
QStringList linesOf(const std::string& json) {
    QStringList lines = QString::fromStdString(json).split(',');
    lines.removeIf([](const QString& line) { return line.contains("hideAsTyped"); });
    return lines;
}

QStringList linesOf(const saving::Rows& rows) {
    QStringList lines;
    for (const auto& [name, row] : rows) {
        lines << linesOf(name + ',' + row.copy + ',' + row.value);
    }
    return lines;
}

/// Reading a save plays each move again, so this also finds any state that the rules cannot reach.
void checkItCanBeSaved(const PlayState& state) {
    const std::string file = saving::toSaveFile(state);
    const auto again =
        saving::readSaveFile(file, listsOf(state.freePlay), [&](std::uint32_t, const std::string&) {
            const auto& set = state.assignment->homework();
            return Assignment(set, saving::readWork(saving::rowsOf(*state.assignment), *set).value());
        });
    QVERIFY2(again && !again->hasDamage && !again->listMissing, file.c_str());
    QCOMPARE(linesOf(saving::toSaveFile(again->state)), linesOf(file));
    if (const Lesson* lesson = state.lesson()) {
        const saving::Rows rows = saving::rowsOf(*lesson);
        QCOMPARE(linesOf(saving::rowsOf(*saving::readLesson(rows, listsOf(*lesson)))), linesOf(rows));
    }
}

QStringList classesIn(const PlayState& state) {
    QStringList lines;
    for (const auto& [id, lesson] : state.classes.lessons) {
        lines << linesOf(saving::rowsOf(*lesson));
    }
    return lines;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWordOnShowIsNoticed() {
        const test::Home home;
        const Material material;
        test::SecretsOnShow secrets(*material.list->words);
        const Player player(home);
        test::drop(player, material.listFile);
        QTRY_VERIFY(player.says("summary", "6"));
        QCOMPARE(secrets.lookAt(player), QStringList());
        player.window().setPresenting(true); // Nobody can, with the preview open.
        QCOMPARE(secrets.lookAt(player).size(), 6);
    }

    /// Set GUESSWORK_MONKEY_STEPS for a longer run, and GUESSWORK_MONKEY_SEED for another.
    void randomPlayBreaksNoRule() {
        constexpr int stepsPerStart = 730;
        constexpr int stepsPerVisit = 120;
        const std::vector<Place> places = allPlaces();
        const int steps = std::max(stepsPerVisit * static_cast<int>(places.size()),
                                   qEnvironmentVariableIntValue("GUESSWORK_MONKEY_STEPS"));
        const test::Home home;
        const Material material;
        test::SecretsOnShow secrets(*material.list->words);
        Random random(1 + qEnvironmentVariableIntValue("GUESSWORK_MONKEY_SEED"));
        std::set<std::pair<Screen, Outcome>> outcomes;
        int presented = 0;
        auto player = std::make_unique<Player>(home, std::vector<std::string>{"--seed", "1"});
        for (int done = 0; done < steps && !QTest::currentTestFailed(); ++done) {
            if (done % stepsPerStart == stepsPerStart - 1) {
                const std::array<std::vector<std::string>, 4> starts{
                    {{}, {material.listFile.toStdString()}, {"--present"}, {"--seed", std::to_string(done)}}};
                const QStringList classes = classesIn(player->state());
                player.reset();
                QCOMPARE(classesIn(desktop::GameStore().savedState()), classes);
                player = std::make_unique<Player>(home, starts.at(done / stepsPerStart % starts.size()));
            }
            // Painting takes most of the time, so only some steps are painted, and then whole.
            player->window().setUpdatesEnabled(done % 10 == 0);
            if (done % stepsPerVisit == 0) {
                visit(*player, places.at(done / stepsPerVisit % places.size()), material, random);
            } else {
                step(*player, random);
            }
            const PlayState& state = player->state();
            QCOMPARE(player->sees("notice") ? player->read("notice") : QString(), QString());
            QVERIFY(player->dialog() != nullptr || !player->nextStep().isEmpty());
            QVERIFY(state.screen != Screen::Classroom || !ui::isPresented(&player->window()));
            QCOMPARE(secrets.lookAt(*player), QStringList());
            checkRules(*player);
            if (done % 20 == 0) {
                checkItCanBeSaved(state);
            }
            presented += ui::isPresented(&player->window()) ? 1 : 0;
            if (state.activity() != nullptr) {
                outcomes.emplace(state.screen, player->game().outcome());
            }
        }
        qInfo() << steps << "steps," << presented << "of them presented, reached" << outcomes.size()
                << "of the 18 pairs of activity and outcome";
    }
};

const bool added = test::addSuite<MonkeyTest>("monkey_test");

#include "monkey_test.moc"
