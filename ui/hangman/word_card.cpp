#include "ui/hangman/word_card.h"

#include "ui/hangman/word_tiles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

WordCard::WordCard(QWidget* parent)
    : Panel(parent), topic_(new Label("topic", 1.2, QFont::DemiBold, this)), tiles_(new WordTiles(this)),
      verdict_(new Label("result", 1.4, QFont::DemiBold, this)),
      clue_(new Label("clue", 1.15, QFont::Medium, this)),
      working_(new Label("wordsLeft", 1.1, QFont::Medium, this)),
      showClue_(new Button("showClue", Button::Look::Plain, this)),
      nextGame_(new Button("nextGame", Button::Look::Primary, this)),
      missedWords_(new Button("missedWords", Button::Look::Primary, this)) {
    connect(missedWords_, &Button::clicked, this, &WordCard::missedWordsWanted);
    nextGame_->ignoreDoubleClicks();
    connect(showClue_, &Button::clicked, this, &WordCard::clueWanted);
    connect(nextGame_, &Button::clicked, this, &WordCard::nextGameWanted);
}

Message WordCard::verdict(const hangman::View& view) {
    if (view.outcome == Outcome::Won) {
        return {view.misses.empty() ? tr("Perfect! Not a single miss.")
                                    : tr("Well done! You found the word."),
                Tone::Good};
    }
    if (view.outcome == Outcome::Lost) {
        return {tr("Good try! This was the word.")};
    }
    QStringList missed;
    for (const text::Key key : view.misses) {
        missed << toQString(key);
    }
    return {missed.isEmpty() ? QString() : tr("Missed: %1").arg(missed.join(u' ')), Tone::Bad};
}

void WordCard::showView(const hangman::View& view, const CardText& text) {
    topic_->say({text.topic, Tone::Soft});
    tiles_->showView(view);
    verdict_->say(verdict(view));
    clue_->say({toQString(view.clue)});
    clue_->setVisible(!view.clue.empty());
    working_->say({text.working, Tone::Soft});
    working_->setVisible(!text.working.isEmpty());
    showClue_->setCaption(tr("Show clue"));
    showClue_->setVisible(view.hasClue && view.clue.empty());
    missedWords_->setCaption(text.missedWords);
    missedWords_->setVisible(view.outcome != Outcome::Playing && !text.missedWords.isEmpty());
    nextGame_->setLook(missedWords_->isHidden() ? Button::Look::Primary : Button::Look::Plain);
    nextGame_->setCaption(text.nextGame);
    nextGame_->setVisible(view.outcome != Outcome::Playing);
    rearrange();
}

/// One line above the tiles and one below, so that the tiles get all the rest.
void WordCard::arrangeForRoom() {
    const qreal unit = em(this);
    QRectF area = QRectF(rect()).adjusted(unit * 0.6, unit * 0.2, -unit * 0.6, -unit * 0.25);
    QRectF above = takeTop(area, unit * 1.75);
    QRectF below = takeBottom(area, unit * 2.5);
    place(tiles_, area);

    const bool noWords = clue_->isHidden() && working_->isHidden();
    qreal buttons = 0;
    for (const Button* button : {showClue_, missedWords_, nextGame_}) {
        buttons += button->isHidden() ? 0 : button->sizeHint().width() + unit * 0.5;
    }
    placeInRow({nullptr, showClue_, missedWords_, nextGame_, nullptr},
               noWords ? below : takeRight(below, buttons), unit * 0.5);
    const bool crowded = !clue_->isHidden() && !working_->isHidden();
    const bool noVerdict = verdict_->text().isEmpty() && !crowded;
    place(topic_, noVerdict ? above
                            : takeLeft(above, std::min<qreal>(topic_->sizeHint().width() + unit,
                                                              above.width() * 0.45)));
    verdict_->setVisible(!crowded && !noVerdict);
    place(verdict_, above);
    place(clue_, crowded ? above : below);
    place(working_, below);
}

void WordCard::arrange() {
    if (isPresented(this)) {
        arrangeForRoom();
        return;
    }
    verdict_->show();
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * 0.9);
    const qreal spare = std::max(0.0, area.height() - unit * 21) / 4;
    area.adjust(0, spare, 0, -spare);
    place(topic_, takeTop(area, unit * 2.2, unit * 0.2));
    const QRectF buttons = takeBottom(area, unit * 2.6);
    const bool bare = clue_->isHidden() && showClue_->isHidden() && working_->isHidden();
    const QRectF clue = takeBottom(area, unit * (bare ? 0.4 : 2.9));
    placeInRow({nullptr, missedWords_, nextGame_, nullptr}, buttons, unit * 0.6);
    // With the working on show, the clue moves down; once the game is over, only one of the two is there.
    const QRectF forClue = working_->isHidden() ? clue | buttons : buttons;
    place(working_, clue);
    place(showClue_, centred(forClue, showClue_->sizeHint()));
    place(clue_, nextGame_->isHidden() ? forClue : clue);
    place(verdict_, takeBottom(area, unit * 2.3, unit * 0.3));
    place(tiles_, area);
}

void WordCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
