#pragma once

#include "core/words/sifting.h"

#include <QCoreApplication>

class QComboBox;

namespace guesswork::ui {

/// User-facing messages for word list errors.
class ListText {
    Q_DECLARE_TR_FUNCTIONS(ListText)
public:
    static QString fault(const words::ImportFault& fault);
    static QString reason(const words::Skipped& skipped);
    static QString place(int place, words::PlaceUnit unit);
};

/// Offers every language by its own name, with its code as the item's data.
QComboBox* languageBox(const std::string& current, QWidget* parent);

} // namespace guesswork::ui
