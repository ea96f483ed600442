#pragma once

#include "core/words/raw_list.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace guesswork::ui {

class EntriesModel;
class EntriesView;

/// Edits a word list. It stays open until the list has been saved successfully or the user cancels.
class ListEditor : public Dialog {
    Q_OBJECT
public:
    ListEditor(words::RawList list, QWidget* parent);

    [[nodiscard]] words::RawList list() const;
    void showProblem(const QString& problem);
    void reject() override;

Q_SIGNALS:
    void keepWanted(bool thenPlay);

private:
    void choosePicture();
    void choosePictureFiles();
    void keep(bool thenPlay);

    QLineEdit* name_;
    QComboBox* language_;
    EntriesModel* model_;
    EntriesView* view_;
    QLabel* note_;
};

} // namespace guesswork::ui
