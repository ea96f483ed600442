#pragma once

#include "core/words/choices.h"

#include <QWidget>

namespace guesswork::ui {

class ReadingCard;

/// One question about a file, with the first entries of each answer side by side, to click.
class QuestionRow : public QWidget {
    Q_OBJECT
public:
    QuestionRow(words::Question question, QWidget* parent);

    [[nodiscard]] const words::Question& question() const { return question_; }
    /// Null until one has been clicked.
    [[nodiscard]] const words::Answer* answer() const;
    /// Leaves only the names of the answers, to make room for another question.
    void setCompact(bool isCompact);

Q_SIGNALS:
    void answered();

private:
    words::Question question_;
    QList<ReadingCard*> cards_;
    std::optional<std::size_t> clicked_;
};

} // namespace guesswork::ui
