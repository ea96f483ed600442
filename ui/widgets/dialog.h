#pragma once

#include <QDialog>
#include <QDialogButtonBox>

class QVBoxLayout;

namespace guesswork::ui {

/// A dialog in the window's size and theme: a heading, a column of contents, and buttons.
/// Show it with open(); it deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(const QString& title, QDialogButtonBox::StandardButtons standard, QWidget* parent);

    [[nodiscard]] QVBoxLayout* contents() const { return contents_; }
    [[nodiscard]] QDialogButtonBox* buttons() const { return buttons_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* contents_;
    QDialogButtonBox* buttons_;
};

} // namespace guesswork::ui
