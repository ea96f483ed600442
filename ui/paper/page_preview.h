#pragma once

#include <QWidget>

#include <memory>

class QPushButton;

namespace guesswork::ui {

namespace paper {
class Document;
}

class Label;

/// One page of a document as it will be printed, and buttons that turn the pages.
class PagePreview : public QWidget {
    Q_OBJECT
public:
    explicit PagePreview(QWidget* parent);

    /// Opens it at its first page, which holds no answers. Null shows nothing.
    void showDocument(std::shared_ptr<const paper::Document> document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addTurner(const char* name, const QString& description, int step);
    void turnTo(int page);

    std::shared_ptr<const paper::Document> document_;
    int page_ = 0;
    QPushButton* previous_;
    Label* pageName_;
    QPushButton* next_;
};

} // namespace guesswork::ui
