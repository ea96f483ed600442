#include "ui/hangman/answer_card.h"

#include "ui/board/rival.h"
#include "ui/hangman/word_tiles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>

namespace guesswork::ui {
namespace {

using hangman::Tile;

/// Lies over a hidden tile and makes it a button.
class TileButton : public Pressable {
public:
    using Pressable::Pressable;

protected:
    [[nodiscard]] bool takesEnter() const override { return false; }
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        if (hasFocus() || looksHovered() || isChecked()) {
            canvas.box(inset(rect(), width() * 0.03), width() * 0.13, Qt::transparent,
                       hasFocus() ? canvas.theme.ink : canvas.theme.accent, std::max(2.0, width() * 0.05));
        }
    }
};

} // namespace

AnswerCard::AnswerCard(QWidget* parent)
    : Panel(parent), question_(new Rival("question", this)), tiles_(new WordTiles(this)),
      working_(new Label("wordsLeft", 1.05, QFont::Medium, this)),
      shorter_(new Button("shorter", Button::Look::Plain, this)),
      longer_(new Button("longer", Button::Look::Plain, this)),
      addWord_(new Button("addWord", Button::Look::Plain, this)),
      takeBack_(new Button("takeBack", Button::Look::Plain, this)),
      answer_(new Button("answer", Button::Look::Primary, this)),
      nextGame_(new Button("nextGame", Button::Look::Primary, this)) {
    answer_->ignoreDoubleClicks();
    nextGame_->ignoreDoubleClicks();
    connect(shorter_, &Button::clicked, this, [this] { changeLength(-1); });
    connect(longer_, &Button::clicked, this, [this] { changeLength(1); });
    connect(addWord_, &Button::clicked, this, [this] { changeLength(0); });
    connect(takeBack_, &Button::clicked, this, &AnswerCard::takenBack);
    connect(nextGame_, &Button::clicked, this, &AnswerCard::nextGameWanted);
    connect(answer_, &Button::clicked, this, [this] {
        if (proposed_) {
            Q_EMIT answered(*proposed_, std::vector(picked_));
        }
    });
}

void AnswerCard::showBoard(const HangmanBoardView& board, const QString& working) {
    if (*board.round != view_) {
        picked_.clear();
    }
    view_ = *board.round;
    alphabet_ = board.alphabet;
    proposed_ = board.computersLetter();
    working_->say({working, Tone::Soft});
    while (places_.size() < length()) {
        const int place = static_cast<int>(places_.size());
        places_ << new TileButton(tiles_);
        places_.back()->setObjectName(QStringLiteral("place%1").arg(place + 1));
        places_.back()->setCheckable(true);
        connect(places_.back(), &Pressable::clicked, this, [this, place] { toggle(place); });
    }
    refresh();
}

void AnswerCard::changeLength(int change) {
    constexpr int newWord = 3;
    std::vector<int> lengths{0};
    for (const Tile& tile : view_.tiles) {
        if (tile.state == Tile::State::Given) {
            lengths.push_back(0);
        } else {
            ++lengths.back();
        }
    }
    lengths.back() += change;
    lengths.push_back(change == 0 ? newWord : 0);
    std::erase(lengths, 0);
    Q_EMIT lengthWanted(lengths);
}

void AnswerCard::toggle(int place) {
    if (proposed_ && place >= 0 && place < length() && view_.tiles[place].state == Tile::State::Hidden) {
        if (std::erase(picked_, place) == 0) {
            picked_.push_back(place);
        }
        refresh();
        announce(*this, places_[place]->isChecked()
                            ? tr("Place %1: %2.").arg(place + 1).arg(toQString(*proposed_))
                            : tr("Place %1 is empty.").arg(place + 1));
    }
}

void AnswerCard::pressKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (isEnter(event)) {
        answer_->click();
    } else if (event.key() == Qt::Key_Backspace) {
        Q_EMIT takenBack();
    } else if (event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9) {
        toggle(event.key() - Qt::Key_1);
    }
}

Message AnswerCard::question(const hangman::View& view, std::optional<text::Key> proposed) {
    if (view.outcome == Outcome::Playing) {
        return {proposed
                    ? tr("Does your word have the letter %1?").arg(toQString(view.writing.shown(*proposed)))
                    : tr("Thinking…")};
    }
    return view.outcome == Outcome::Won ? Message{tr("I found your word!")}
                                        : Message{tr("You win! I could not find it."), Tone::Good};
}

Guide::Mood AnswerCard::moodOf(const hangman::View& view, std::optional<text::Key> proposed) {
    if (view.outcome != Outcome::Playing) { // Pip is glad for whoever wins.
        return Guide::Mood::Glad;
    }
    return proposed ? Guide::Mood::Asking : Guide::Mood::Thinking;
}

void AnswerCard::refresh() {
    const bool playing = view_.outcome == Outcome::Playing;
    hangman::View shown = view_;
    for (const int place : picked_) {
        shown.tiles[place] = {Tile::State::Found, toQString(proposed_.value_or(U' ')).toStdString()};
    }
    shown.shortenDoubles(alphabet_);
    tiles_->showView(shown);
    for (int place = 0; place < places_.size(); ++place) {
        places_[place]->setAccessibleName(tr("Place %1").arg(place + 1));
        places_[place]->setChecked(std::ranges::count(picked_, place) > 0);
        places_[place]->setVisible(playing && place < length() &&
                                   view_.tiles[place].state == Tile::State::Hidden);
    }
    question_->say(moodOf(view_, proposed_), question(view_, proposed_).text);
    refreshButtons();
    arrange();
}

void AnswerCard::refreshButtons() {
    const bool started = view_.hasMoves();
    shorter_->setCaption(tr("Shorter"));
    longer_->setCaption(tr("Longer"));
    addWord_->setCaption(tr("Add a word"));
    for (Button* button : {shorter_, longer_, addWord_}) {
        button->setVisible(!started && view_.rules.set == hangman::RuleSet::Classic);
    }
    takeBack_->setCaption(tr("Take back"));
    takeBack_->setVisible(started);
    answer_->setCaption(picked_.empty() ? tr("No, it does not") : tr("Yes, right there"));
    answer_->setVisible(view_.outcome == Outcome::Playing);
    nextGame_->setCaption(tr("Play again"));
    nextGame_->setVisible(view_.outcome != Outcome::Playing);
}

void AnswerCard::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    QRectF area = centred(inset(rect(), unit * (presented ? 0.25 : 0.9)), {qreal(width()), unit * 24});
    const qreal forPip = presented ? unit * 3.8 : std::min(unit * 8, area.height() * 0.34);
    place(question_, centred(takeTop(area, forPip, unit * 0.3), {unit * 36, forPip}));
    const QRectF buttons = takeBottom(area, unit * (presented ? 2.45 : 2.6));
    placeInRow({shorter_, longer_, addWord_, takeBack_, nullptr, answer_, nextGame_}, buttons, unit * 0.5);
    if (presented) { // In the gap between the buttons.
        const Button* last = addWord_->isHidden() ? takeBack_ : addWord_;
        const qreal left = last->isHidden() ? buttons.left() : last->geometry().right() + 1;
        place(working_, QRectF(QPointF(left, buttons.top()),
                               QPointF((answer_->isHidden() ? nextGame_ : answer_)->x(), buttons.bottom())));
    } else {
        place(working_, takeBottom(area, unit * 2.4));
    }
    place(tiles_, area);
    const std::vector<QRectF> rects = tiles_->tileRects();
    for (int index = 0; index < std::ssize(rects); ++index) {
        place(places_.at(index), rects[index]);
    }
}

void AnswerCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
