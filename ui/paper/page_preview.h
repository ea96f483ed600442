#pragma once

#include <QWidget>

#include <memory>

class QPushButton;
class QScrollArea;

namespace guesswork::ui {

namespace paper {
class Document;
}

class Label;

/// One page of a document as it will be printed, and buttons that turn the pages and enlarge them.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    explicit PagePreview(QWidget* parent);

    /// Shows the first page, which never has answers. Null clears the preview.
    void showDocument(std::shared_ptr<const paper::Document> document);

Q_SIGNALS:
    /// An enlarged page needs the whole width of the dialog.
    void enlarged(bool large);

private:
    class Sheet;

    QPushButton* addPageButton(const char* name, const QString& description, int step);
    void turnTo(int page);
    void enlarge(bool large);

    QScrollArea* view_;
    Sheet* sheet_;
    QPushButton* zoom_;
    QPushButton* previous_;
    Label* pageName_;
    QPushButton* next_;
};

} // namespace guesswork::ui
