#include "ui/hangman/letter_keys.h"

#include "ui/hangman/letter_key.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/placing.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

constexpr char32_t emptyPlace = U'\0';
constexpr int mostRows = 12;
constexpr qreal tallest = 1.08; // Of a key's width.

std::u32string layoutOf(const text::Alphabet& alphabet) {
    return alphabet.keysApart.empty() ? alphabet.keys : alphabet.keys + emptyPlace + alphabet.keysApart;
}

LetterKey::State stateOf(text::Key key, const hangman::View& view) {
    if (view.hits.find(key) != std::u32string::npos) {
        return LetterKey::State::Hit;
    }
    if (view.misses.find(key) != std::u32string::npos) {
        return LetterKey::State::Miss;
    }
    return view.outcome == Outcome::Playing ? LetterKey::State::Open : LetterKey::State::Idle;
}

} // namespace

LetterKeys::LetterKeys(QWidget* parent) : Panel(parent) {}

void LetterKeys::showForGuessing(const HangmanBoardView& board,
                                 const std::optional<solver::WordReasoning>& working) {
    setKeys(layoutOf(board.alphabet));
    const bool advised = board.reasoning && board.reasoning->advice;
    const solver::WordReasoning reasoning = working.value_or(solver::WordReasoning{});
    const std::map<text::Key, int> holding(reasoning.holding.begin(), reasoning.holding.end());
    for (LetterKey* key : std::as_const(keys_)) {
        const text::Key letter = key->character();
        const LetterKey::State state = stateOf(letter, *board.round);
        const bool shared = reasoning.wordsLeft > 0 && state == LetterKey::State::Open;
        key->setDiscreet(false);
        key->setState(state,
                      shared ? percent(holding.contains(letter) ? holding.at(letter) : 0, reasoning.wordsLeft)
                             : QString(),
                      advised && board.reasoning->advice->key == letter);
    }
}

void LetterKeys::showForWriting(const text::Alphabet& alphabet) {
    setKeys(layoutOf(alphabet) + alphabet.spellingKeys + U"-'. " + LetterKey::backspace);
    for (LetterKey* key : std::as_const(keys_)) {
        key->setState(LetterKey::State::Open);
        key->setDiscreet(isPresented(this));
    }
}

void LetterKeys::setKeys(const std::u32string& layout) {
    //: What a screen reader calls the keys of the alphabet
    setAccessibleName(tr("Letters"));
    if (layout == layout_) {
        return;
    }
    layout_ = layout;
    qDeleteAll(std::exchange(keys_, {}));
    for (const char32_t character : layout) {
        if (character != emptyPlace) {
            auto* key = new LetterKey(character, this);
            connect(key, &LetterKey::clicked, this, [this, character] { Q_EMIT pressed(character); });
            key->show();
            keys_ << key;
        }
    }
    arrange();
}

int LetterKeys::columnsFor(int rows) const {
    return std::max(1, (static_cast<int>(layout_.size()) + rows - 1) / rows);
}

int LetterKeys::bestRows(const QSizeF& room) const {
    const auto keySize = [&](int rows) {
        return std::min(room.width() / columnsFor(rows), room.height() / rows);
    };
    int best = 1;
    for (int rows = 2; rows <= mostRows; ++rows) {
        best = keySize(rows) > keySize(best) * 1.15 ? rows : best;
    }
    return best;
}

qreal LetterKeys::bestHeight(qreal width, qreal most) const {
    const int rows = bestRows({width, most});
    return std::min(most, rows * tallest * width / columnsFor(rows));
}

void LetterKeys::arrange() {
    const int rows = bestRows(size());
    const int columns = columnsFor(rows);
    const qreal gap = em(this) * (isPresented(this) ? 0.25 : 0.42);
    const QSizeF step((width() + gap) / columns, (height() + gap) / rows);
    auto key = keys_.cbegin();
    for (int index = 0; index < std::ssize(layout_); ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, static_cast<int>(layout_.size()) - row * columns);
        const QPointF corner((index % columns + (columns - inRow) / 2.0) * step.width(), row * step.height());
        if (layout_[index] != emptyPlace) {
            place(*key++, {corner, step - QSizeF(gap, gap)});
        }
    }
}

void LetterKeys::moveFocus(int arrowKey) {
    const auto focused = std::ranges::find_if(keys_, &QWidget::hasFocus);
    qsizetype target = 0;
    if (focused != keys_.end()) {
        const int stride =
            arrowKey == Qt::Key_Up || arrowKey == Qt::Key_Down ? columnsFor(bestRows(size())) : 1;
        target =
            focused - keys_.begin() + (arrowKey == Qt::Key_Left || arrowKey == Qt::Key_Up ? -stride : stride);
    }
    if (target >= 0 && target < keys_.size()) {
        keys_[target]->setFocus();
    }
}

} // namespace guesswork::ui
