#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>

#include <functional>

class QGridLayout;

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
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool focusNextPrevChild(bool next) override;

    /// A labelled field in one of the two halves of a form.
    void addField(QGridLayout& form, int row, int half, const QString& label, QWidget* field);
    /// A button that acts and leaves the dialog open.
    QPushButton* addTool(QBoxLayout& layout, const QString& caption, const std::function<void()>& action);
    void addBesideButtons(QWidget* widget);
    /// For a dialog around a table, which has no natural size.
    void fillMostOfWindow();
    /// For a dialog around a chart. When presenting, the text must not shrink, so the margins do.
    void makeRoomForChart(const QSizeF& sizeInEm);

private:
    QVBoxLayout* contents_;
    QDialogButtonBox* buttons_;
    QHBoxLayout* foot_;
};

struct Question {
    QString title;
    QString text;
    QString yes;
    QString no;
    bool advisesYes = false; ///< Otherwise `no` is the default.
};

/// Shows a message with an OK button.
QDialog* tell(QWidget* parent, const QString& title, const QString& message);

/// Asks for confirmation before running `action`, which would lose the user's work.
void askFirst(QWidget* parent, const Question& question, const std::function<void()>& action);

/// Runs `show`, which shows words or marks that a class must not see yet. While presenting it asks first.
void showInPrivate(QWidget* parent, const QString& whatItShows, const std::function<void()>& show);

struct NameQuestion {
    QString title;
    QString text;
    QString yes;
    int longest;
    QString first = {}; ///< What the field holds at first.
    QStringList taken = {};
};

/// Asks for a name that is neither blank nor taken.
void askName(QWidget* parent, const NameQuestion& question, const std::function<void(const QString&)>& take);

/// Starts among the user's documents. Show it with open(); it deletes itself when it closes.
QFileDialog* fileDialog(const QString& title, QWidget* parent);
/// A fileDialog() that offers to save as `name`.`suffix`. `name` may hold anything.
QFileDialog* saveDialog(const QString& title, QString name, const QString& suffix, QWidget* parent);

/// "How to play": a few numbered steps, an example if there is one, and the keys.
class HelpDialog : public Dialog {
    Q_OBJECT
public:
    HelpDialog(const QStringList& steps, QWidget* example, const QString& keys, QWidget* parent);
};

} // namespace guesswork::ui
