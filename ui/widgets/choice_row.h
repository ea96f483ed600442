#pragma once

#include "core/range.h"

#include <QWidget>

namespace guesswork::ui {

class Button;

/// A few alternatives side by side, each one click away.
class ChoiceRow : public QWidget {
    Q_OBJECT
public:
    /// The values are `first`, `first` + 1 and so on. Each button is named `name` and its value.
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
