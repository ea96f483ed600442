#pragma once

#include "core/range.h"

#include <QWidget>

namespace guesswork::ui {

class Button;

/// A row of buttons for choosing one of a few values.
class ChoiceRow : public QWidget {
    Q_OBJECT
public:
    /// The values are `first`, `first` + 1 and so on. A button's object name is `name` plus its value.
    ChoiceRow(const char* name, const QStringList& captions, int first, QWidget* parent);
    ChoiceRow(const char* name, Range numbers, QWidget* parent);

    [[nodiscard]] int value() const { return value_; }
    void setValue(int value);

Q_SIGNALS:
    void changed();

private:
    QList<Button*> buttons_;
    int first_;
    int value_;
};

} // namespace guesswork::ui
