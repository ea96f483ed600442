#pragma once

#include "core/records/mark_book.h"

#include <QTableView>

#include <memory>

namespace guesswork::ui {

using BookPointer = std::shared_ptr<const markbook::Book>;

/// A class's pupils by its homework. The first row is the whole class, and the last column the trend. The
/// names and the titles stay in view while it scrolls.
class MarksTable : public QTableView {
    Q_OBJECT
public:
    /// In the book's terms.
    struct Place {
        std::optional<int> row;    ///< None is the whole class.
        std::optional<int> column; ///< None is the trend.
    };

    explicit MarksTable(QWidget* parent);

    /// It goes to the latest homework of another class, or to homework that has gained marks. Otherwise it
    /// stays.
    void showBook(const BookPointer& book);
    [[nodiscard]] Place place() const;

Q_SIGNALS:
    void placeChanged();
    /// The cell at place() has been clicked or entered, and is one of homework.
    void opened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class CellPainter;
    class Header;

    void fitSections();
    void goTo(int row, int column);

    Model* model_;
    Header* titles_;
    Header* names_;
    qreal columnsToTheRight_ = 0; ///< Out of view. It stays the same as the window changes its size.
    bool isFitting_ = false;
};

} // namespace guesswork::ui
