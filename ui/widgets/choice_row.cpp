#include "ui/widgets/choice_row.h"

#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"

#include <QHBoxLayout>

namespace guesswork::ui {
namespace {

QStringList numerals(Range numbers) {
    QStringList captions;
    for (int number = numbers.least; number <= numbers.most; ++number) {
        captions << QString::number(number);
    }
    return captions;
}

} // namespace

ChoiceRow::ChoiceRow(const char* name, const QStringList& captions, int first, QWidget* parent)
    : QWidget(parent), first_(first), value_(first) {
    auto* row = new QHBoxLayout(this);
    row->setSpacing(qRound(em(this) * 0.25));
    for (const QString& caption : captions) {
        const int value = first + static_cast<int>(buttons_.size());
        auto* button = new Button(name + QByteArray::number(value), Button::Look::Segment, this);
        button->setCaption(caption);
        setRole(*button, QAccessible::RadioButton);
        if (caption.size() <= 2) {
            button->setFixedWidth(button->sizeHint().height());
        }
        connect(button, &Button::clicked, this, [this, value] { setValue(value); });
        row->addWidget(button);
        buttons_ << button;
    }
    row->addStretch();
    setValue(first);
}

ChoiceRow::ChoiceRow(const char* name, Range numbers, QWidget* parent)
    : ChoiceRow(name, numerals(numbers), numbers.least, parent) {}

void ChoiceRow::setValue(int value) {
    value_ = value;
    for (int index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setChecked(first_ + index == value);
    }
    Q_EMIT changed();
}

} // namespace guesswork::ui
