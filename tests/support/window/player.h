#pragma once

#include "app/desktop/desktop.h"
#include "tests/support/paths.h"
#include "tests/support/window/suite.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <memory>

namespace guesswork::test {

enum class Hands { Mouse, Keyboard };

/// Empty folders for settings and lists, in place of the user's, for as long as it lives.
class Home {
public:
    Home();

private:
    QTemporaryDir folder_;
};

/// Starts the real program and uses it as a person does. Clicks and keys enter through the window system,
/// so a control that is hidden, covered or out of reach of Tab does not answer.
class Player {
public:
    /// In a new home, and in English with the short games of El penjat unless the arguments say otherwise.
    explicit Player(std::vector<std::string> arguments = {}, Hands hands = Hands::Mouse);
    /// In a home that outlasts it.
    explicit Player(const Home& home, const std::vector<std::string>& arguments = {},
                    desktop::GameStore::WriteFile writeFile = desktop::writeAtomically);
    /// For a process that a test has started in its own home.
    struct InheritedHome {};
    explicit Player(InheritedHome /*tag*/) { start({}); }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    [[nodiscard]] ui::MainWindow& window() const { return desktop_->window(); }
    /// The visible widget of that name or, failing that, a button with that text. Null if there is none.
    [[nodiscard]] QWidget* find(const QString& name) const;
    [[nodiscard]] bool sees(const QString& name) const { return find(name) != nullptr; }
    /// What a screen reader calls it.
    [[nodiscard]] QString read(const QString& name) const;
    /// Whether it is on screen and its text holds `part`.
    [[nodiscard]] bool says(const QString& name, const QString& part) const {
        return sees(name) && read(name).contains(part);
    }
    [[nodiscard]] QString nextStep() const { return read(QStringLiteral("nextStep")); }
    [[nodiscard]] QWidget* dialog() const;
    /// Null until it has been opened.
    [[nodiscard]] static QWidget* teachersWindow();
    /// Until nothing on the page says “Thinking…”.
    void waitForThought() const;

    /// With the mouse, or by Tab and Space.
    void press(const QString& name) const;
    /// Opens a button's menu and follows `path`, the starts of the items' texts.
    void choose(const QString& button, const QStringList& path) const;
    /// In the menu that has a teacher's tools: the lesson's, or else the window's.
    void chooseForClass(ui::Action action) const;
    /// Goes to the Classroom page, from wherever its button or the way out of a lesson shows.
    void classroom() const;
    /// The lesson of the class that is chosen there.
    void lesson() const;
    /// Hangman letters: clicked, or typed.
    void letters(const QString& letters) const;
    /// Memo symbols: clicked, or typed.
    void symbols(const QString& symbols) const;
    /// A row of colours, and then Check or Enter.
    void row(const QString& colours) const;
    void twoPlayers() const;
    /// Past a hand-over, if one covers the board. The functions that enter moves do this first.
    void proceed() const;
    /// Types a secret between the two covers of a hand-over.
    void typeSecret(const QString& keys) const;
    /// Sets a word for the other player.
    void setWord(const QString& word) const;

    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton) const;
    void pointAt(const QString& name) const;
    void doubleClick(const QString& name) const;
    void drag(const QString& from, const QString& to) const;
    void type(const QString& text) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void resize(const QSize& size) const;

    /// The window once its animations have ended and the pointer is out of the way.
    [[nodiscard]] QImage look() const;
    /// Every text that the program exposes: title, tooltips, accessible text, fields and clipboard.
    [[nodiscard]] QStringList allText() const;
    /// What the page in view shows of its game, with the scores.
    [[nodiscard]] QStringList boards() const;
    [[nodiscard]] const PlayState& state() const { return desktop_->state(); }
    /// A short cut past the controls. No event is processed.
    void send(const Command& command) const { Q_EMIT window().commanded(command); }
    /// The game of the activity in view.
    [[nodiscard]] const Game& game() const { return state().activity()->game(); }
    [[nodiscard]] desktop::GameStore& store() const { return desktop_->store(); }
    void finishWriting() const { desktop_->store().finishWriting(); }
    /// Each control that sticks out of its parent or lies over another.
    [[nodiscard]] QStringList layoutFaults() const;

private:
    [[nodiscard]] QWidget& need(const QString& name) const;
    [[nodiscard]] QWidget& top() const;
    void settle() const;

    void start(const std::vector<std::string>& arguments,
               desktop::GameStore::WriteFile writeFile = desktop::writeAtomically);

    Hands hands_ = Hands::Mouse;
    std::optional<Home> home_;
    std::unique_ptr<desktop::Desktop> desktop_;
};

/// For a test's _data function: runs it once with each kind of hands.
void withEitherHands();

} // namespace guesswork::test

Q_DECLARE_METATYPE(guesswork::test::Hands)
