#pragma once

#include <QLabel>

namespace guesswork::ui {

enum class Tone { Plain, Soft, Good, Bad, Accent };

/// Text for the player, with the tone that sets its colour.
struct Message {
    QString text;
    Tone tone = Tone::Plain;
};

/// Plain, centred text that wraps and then shrinks to fit wherever it is put.
class Label : public QLabel {
    Q_OBJECT
public:
    /// `size` is in em.
    Label(const char* name, qreal size, QFont::Weight weight, QWidget* parent);

    void say(const Message& message);
    [[nodiscard]] QSize sizeHint() const override;
    /// The height at which the text need not shrink below one em. From then on, a word that is wider than
    /// `width` is broken.
    int wrapTo(int width);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal size_;
    QFont::Weight weight_;
    Tone tone_ = Tone::Plain;
    Qt::TextFlag wrapping_ = Qt::TextWordWrap;
};

/// A wrapping line of plain text for a dialog.
QLabel* paragraph(const QString& text, QWidget* parent);
/// Puts a message in a paragraph, in the colour of its tone.
void showNote(QLabel& paragraph, const Message& message);

} // namespace guesswork::ui
