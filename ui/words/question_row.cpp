#include "ui/words/question_row.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pressable.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QBoxLayout>

namespace guesswork::ui {

/// An answer's name over the first words and clues that it gives.
class ReadingCard : public Pressable {
public:
    ReadingCard(const words::Answer& answer, QWidget* parent)
        : Pressable(parent), caption_(ListText::answer(answer.choices)), entries_(answer.first) {
        setCheckable(true);
        setAccessibleName(caption_);
        setAccessibleDescription(toQString(answer.example()));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void showEntries(int count) {
        shown_ = count;
        updateGeometry();
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return (QSizeF(12, captionHeight + shown_ * lineHeight + (shown_ > 0 ? margin : 0)) * em(this))
            .toSize();
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const qreal unit = canvas.em;
        const QColor outline = hasFocus() ? theme.ink : isChecked() ? theme.accent : theme.line;
        canvas.box(rect(), unit * 0.6, touched(isChecked() ? theme.accentTint : theme.key), outline,
                   isChecked() || hasFocus() ? unit * 0.16 : Canvas::hairline);
        QRectF line(unit * margin, 0, width() - 2 * unit * margin, unit * captionHeight);
        const QRectF dot = squareAt({line.left() + unit * 0.6, line.center().y()}, unit * 1.2);
        canvas.disc(dot, isChecked() ? theme.accent : theme.card, theme.line);
        if (isChecked()) {
            canvas.icon(inset(dot, unit * 0.28), Icon::Tick, theme.onAccent);
        }
        canvas.text(line.adjusted(unit * 1.7, 0, 0, 0), caption_,
                    {unit, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
        for (int index = 0; index < std::min<int>(shown_, static_cast<int>(entries_.size())); ++index) {
            line = QRectF(line.left(), line.bottom(), line.width(), unit * lineHeight);
            const words::Entry& entry = entries_[index];
            const qreal used = write(canvas, line, toQString(entry.word), QFont::DemiBold, theme.ink);
            write(canvas, line.adjusted(used + unit, 0, 0, 0), toQString(entry.clue), QFont::Normal,
                  theme.softInk);
        }
    }

private:
    static constexpr qreal captionHeight = 2.4; // These are in em.
    static constexpr qreal lineHeight = 1.35;
    static constexpr qreal margin = 0.7;

    /// Returns the width that it took.
    static qreal write(Canvas& canvas, const QRectF& line, const QString& text, QFont::Weight weight,
                       const QColor& ink) {
        canvas.setFont(sizedFont(canvas.font(), canvas.em, weight));
        const QString shown = QFontMetricsF(canvas.font()).elidedText(text, Qt::ElideRight, line.width());
        canvas.setPen(ink);
        canvas.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, shown);
        return textWidth(canvas.font(), shown);
    }

    QString caption_;
    std::vector<words::Entry> entries_;
    int shown_ = 0;
};

QuestionRow::QuestionRow(words::Question question, QWidget* parent)
    : QWidget(parent), question_(std::move(question)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    QLabel* text = paragraph({}, this);
    text->setObjectName("question");
    text->setFont(sizedFont(font(), em(this) * 1.15, QFont::DemiBold));
    showNote(*text, {ListText::question(question_), Tone::Accent});
    column->addWidget(text);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (std::size_t index = 0; index < question_.answers.size(); ++index) {
        auto* card = new ReadingCard(question_.answers[index], this);
        card->setObjectName(QStringLiteral("answer%1").arg(index + 1));
        card->setChecked(index == 0);
        connect(card, &ReadingCard::clicked, this, [this, index, card] {
            clicked_ = index;
            for (ReadingCard* each : std::as_const(cards_)) {
                each->setChecked(each == card);
            }
            Q_EMIT answered();
        });
        cards_ << card;
        row->addWidget(card, 1);
    }
    setCompact(false);
}

const words::Answer* QuestionRow::answer() const {
    return clicked_ ? &question_.answers.at(*clicked_) : nullptr;
}

void QuestionRow::setCompact(bool isCompact) {
    constexpr int mostShown = 4;
    int entries = 0;
    for (const words::Answer& answer : question_.answers) {
        entries = std::max(entries, std::min(mostShown, static_cast<int>(answer.first.size())));
    }
    for (ReadingCard* card : std::as_const(cards_)) {
        card->showEntries(isCompact ? 0 : entries);
    }
}

} // namespace guesswork::ui
