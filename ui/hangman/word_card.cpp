#include "ui/hangman/word_card.h"

#include "ui/board/rival.h"
#include "ui/hangman/answer_card.h"
#include "ui/hangman/picture_view.h"
#include "ui/hangman/word_tiles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/scrolling_label.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

WordCard::WordCard(QWidget* parent)
    : Panel(parent), topic_(new Label("topic", 1.15, QFont::Medium, this)), tiles_(new WordTiles(this)),
      verdict_(new Label("result", 1.4, QFont::Medium, this)), picture_(new PictureView(this)),
      clue_(new ScrollingLabel("clue", 1.15, this)),
      working_(new Label("wordsLeft", 1.1, QFont::Medium, this)),
      showClue_(new Button("showClue", Button::Look::Plain, this)),
      computersMove_(new Button("computersMove", Button::Look::Primary, this)),
      sayWord_(new Button("sayWord", Button::Look::Plain, this)),
      nextGame_(new Button("nextGame", Button::Look::Primary, this)) {
    sayWord_->setBadge(
        [](Canvas& canvas, const QRectF& rect) { canvas.icon(rect, Icon::Sound, canvas.theme.ink); });
    connect(computersMove_, &Button::clicked, this, &WordCard::computersMoveWanted);
    connect(sayWord_, &Button::clicked, this, &WordCard::voiceWanted);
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
        missed << toQString(view.writing.shown(key));
    }
    return {missed.isEmpty() ? QString() : tr("Missed: %1").arg(missed.join(u' ')), Tone::Bad};
}

void WordCard::showRival(const hangman::View& view, const CardText& text) {
    if (rival_ == nullptr) {
        rival_ = new Rival("rivalSays", this);
    }
    QString words = tr("Thinking…");
    if (view.outcome != Outcome::Playing) {
        words = view.outcome == Outcome::Won ? tr("Hooray!") : tr("That was a tricky one!");
    } else if (text.computersLetter) {
        words = tr("Does it have the letter %1?").arg(toQString(view.writing.shown(*text.computersLetter)));
    }
    rival_->say(AnswerCard::moodOf(view, text.computersLetter), words);
    rival_->setVisible(text.computerGuesses);
}

bool WordCard::hasRival() const {
    return rival_ != nullptr && !rival_->isHidden();
}

void WordCard::showView(const hangman::View& view, const CardText& text) {
    if (text.computerGuesses || rival_ != nullptr) {
        showRival(view, text);
    }
    topic_->say({text.topic, Tone::Soft});
    tiles_->showView(view);
    const bool isOver = view.outcome != Outcome::Playing;
    verdict_->say(text.computerGuesses && isOver ? AnswerCard::question(view, std::nullopt) : verdict(view));
    computersMove_->setCaption(text.computersLetter
                                   ? tr("I try %1").arg(toQString(view.writing.shown(*text.computersLetter)))
                                   : tr("Thinking…"));
    computersMove_->setVisible(text.computerGuesses && !isOver);
    const QString clue = picture_->showClue(view);
    clue_->say({clue});
    clue_->setVisible(!clue.isEmpty());
    working_->say({text.working, Tone::Soft});
    working_->setVisible(!text.working.isEmpty());
    showClue_->setCaption(text.showClue);
    showClue_->setVisible(view.hasClue && !view.showsClue() && !text.computerGuesses);
    //: A button that reads the word aloud
    sayWord_->setCaption(tr("Hear it"));
    sayWord_->setVisible(text.canSayWord && !view.word.empty());
    nextGame_->setCaption(text.nextGame);
    nextGame_->setVisible(view.outcome != Outcome::Playing);
    rearrange();
}

void WordCard::placeWord(QRectF area) {
    if (!picture_->isHidden()) {
        const qreal gap = em(this) * 0.5;
        const auto letters = static_cast<qreal>(tiles_->tileCount());
        // Beside a short word, and above a long one, which needs the width more.
        const qreal beside = std::min(area.height(), area.width() * 0.3);
        const qreal above = std::min(area.height() * 0.6, area.height() - gap - area.width() / letters);
        area = centred(area, {beside + gap + letters * area.height() * 0.85, area.height()});
        place(picture_, above > beside * 0.7 ? takeTop(area, above, gap) : takeLeft(area, beside, gap));
    }
    place(tiles_, area);
}

/// One line above the tiles and one below, so that the tiles get all the rest.
void WordCard::arrangeForRoom() {
    const qreal unit = em(this);
    QRectF area = QRectF(rect()).adjusted(unit * 0.6, unit * 0.2, -unit * 0.6, -unit * 0.25);
    if (hasRival()) {
        place(rival_, takeLeft(area, unit * 10, unit * 0.5));
    }
    const bool noWords = clue_->isHidden() && working_->isHidden();
    const bool crowded = !clue_->isHidden() && !working_->isHidden();
    qreal buttons = 0;
    for (const Button* button : {showClue_, computersMove_, sayWord_, nextGame_}) {
        buttons += button->isHidden() ? 0 : button->sizeHint().width() + unit * 0.5;
    }
    const qreal clueHeight =
        std::min(clue_->heightFor(area.width() * (crowded ? 0.55 : 1) - (crowded ? 0 : buttons)), unit * 5);
    QRectF above = takeTop(area, std::max(unit * 1.75, crowded ? clueHeight : 0));
    QRectF below = takeBottom(area, std::max(unit * 2.5, crowded ? 0 : clueHeight));
    placeWord(area);

    QRectF row = noWords ? below : takeRight(below, buttons);
    placeInRow({nullptr, showClue_, computersMove_, sayWord_, nextGame_, nullptr},
               takeBottom(row, unit * 2.5), unit * 0.5);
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
    if (hasRival()) {
        const qreal forPip = std::min(unit * 7, area.height() * 0.24);
        place(rival_, centred(takeTop(area, forPip), {unit * 26, forPip}));
    }
    const qreal spare = picture_->isHidden() ? std::max(0.0, area.height() - unit * 21) / 4 : 0;
    area.adjust(0, spare, 0, -spare);
    place(topic_, takeTop(area, hasRival() && topic_->text().isEmpty() ? 0 : unit * 2.2, unit * 0.2));
    // The lowest strip has the buttons at the end of a game, and until then the clue or its button.
    if (!nextGame_->isHidden()) {
        placeInRow({nullptr, sayWord_, nextGame_, nullptr}, takeBottom(area, unit * 2.6), unit * 0.6);
    }
    const bool hasStrip = nextGame_->isHidden() || !clue_->isHidden();
    const qreal usual =
        picture_->isHidden() && working_->isHidden() && nextGame_->isHidden() && !hasRival() ? 5.5 : 2.6;
    const qreal wanted = std::min(clue_->heightFor(area.width()), area.height() * 0.45);
    const QRectF strip = takeBottom(area, hasStrip ? std::max(unit * usual, wanted) : unit * 0.4);
    place(showClue_, centred(strip, showClue_->sizeHint()));
    place(computersMove_, centred(strip, QSizeF(11, 2.6) * unit));
    place(clue_, strip);
    place(working_, takeBottom(area, working_->isHidden() ? 0 : unit * 2.9));
    place(verdict_, takeBottom(area, unit * 2.3, unit * 0.3));
    placeWord(area);
}

void WordCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
