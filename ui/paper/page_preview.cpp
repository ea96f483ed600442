#include "ui/paper/page_preview.h"

#include "ui/paper/document.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace guesswork::ui {

class PagePreview::Sheet : public QWidget {
public:
    [[nodiscard]] int heightForWidth(int width) const override {
        return document ? qRound(width * document->size().height() / document->size().width()) : 0;
    }

    std::shared_ptr<const paper::Document> document;
    int page = 0;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (document) {
            const QRect paper = document->fittedInto(rect()).toRect();
            Canvas canvas(this, paper::inkOnly(), paper::bodyText);
            canvas.box(paper, 0, Qt::white, themeOf(this).line);
            document->paint(canvas, page, paper);
        }
    }
};

PagePreview::PagePreview(QWidget* parent)
    : QWidget(parent), view_(new QScrollArea(this)), sheet_(new Sheet), zoom_(new QPushButton(this)),
      previous_(addPageButton("previousPage", tr("Previous page"), -1)),
      pageName_(new Label("page", 1, QFont::Normal, this)),
      next_(addPageButton("nextPage", tr("Next page"), 1)) {
    setRole(*view_, QAccessible::Graphic);
    view_->setObjectName("preview");
    view_->setAccessibleName(tr("Preview"));
    view_->setWidget(sheet_);
    view_->setWidgetResizable(true);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    zoom_->setObjectName("zoom");
    zoom_->setAutoDefault(false);
    connect(zoom_, &QPushButton::clicked, this, [this] { enlarge(!sheet_->hasHeightForWidth()); });
    pageName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(previous_);
    row->addWidget(pageName_, 1);
    row->addWidget(next_);
    row->addWidget(zoom_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(view_, 1);
    column->addLayout(row);
    enlarge(false);
    turnTo(0);
}

void PagePreview::enlarge(bool large) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(large);
    sheet_->setSizePolicy(policy);
    view_->setFrameShape(large ? QFrame::StyledPanel : QFrame::NoFrame);
    view_->setVerticalScrollBarPolicy(large ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    view_->setFocusPolicy(large ? Qt::StrongFocus : Qt::NoFocus);
    //: A button that shows a page whole again, after "Enlarge"
    zoom_->setText(large ? tr("Shrink") : tr("Enlarge"));
    Q_EMIT enlarged(large);
}

QPushButton* PagePreview::addPageButton(const char* name, const QString& description, int step) {
    auto* button = new QPushButton(step < 0 ? QStringLiteral("←") : QStringLiteral("→"), this);
    button->setObjectName(QLatin1String(name));
    button->setAccessibleName(description);
    button->setShortcut(step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
    button->setAutoDefault(false);
    button->setFixedWidth(qRound(em(this) * 3));
    connect(button, &QPushButton::clicked, this, [this, step] { turnTo(sheet_->page + step); });
    return button;
}

void PagePreview::showDocument(std::shared_ptr<const paper::Document> document) {
    sheet_->document = std::move(document);
    turnTo(0);
}

void PagePreview::turnTo(int page) {
    const bool hadFocus = previous_->hasFocus() || next_->hasFocus();
    const auto& document = sheet_->document;
    sheet_->page = page;
    previous_->setEnabled(page > 0);
    next_->setEnabled(document && page + 1 < document->pageCount());
    for (QPushButton* button : {previous_, next_}) {
        button->setVisible(!document || document->pageCount() > 1);
    }
    if (hadFocus && previous_->isEnabled() != next_->isEnabled()) {
        (next_->isEnabled() ? next_ : previous_)->setFocus();
    }
    pageName_->say({document ? paper::Document::pageName(page, document->pageCount()) : QString()});
    view_->ensureVisible(0, 0);
    sheet_->updateGeometry();
    sheet_->update();
}

} // namespace guesswork::ui
