#include "ui/paper/page_preview.h"

#include "ui/paper/document.h"
#include "ui/widgets/label.h"
#include "ui/widgets/roles.h"

#include <QBoxLayout>
#include <QPushButton>

namespace guesswork::ui {

PagePreview::PagePreview(QWidget* parent)
    : QWidget(parent), previous_(addTurner("previousPage", tr("Previous page"), -1)),
      pageName_(new Label("page", 1, QFont::Normal, this)), next_(addTurner("nextPage", tr("Next page"), 1)) {
    setRole(*this, QAccessible::Graphic);
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    pageName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(previous_);
    row->addWidget(pageName_, 1);
    row->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->addStretch(1);
    column->addLayout(row);
    turnTo(0);
}

QPushButton* PagePreview::addTurner(const char* name, const QString& description, int step) {
    auto* button = new QPushButton(step < 0 ? QStringLiteral("←") : QStringLiteral("→"), this);
    button->setObjectName(QLatin1String(name));
    button->setAccessibleName(description);
    button->setShortcut(step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
    button->setAutoDefault(false);
    button->setFixedSize((QSizeF(3, 2) * em(this)).toSize());
    connect(button, &QPushButton::clicked, this, [this, step] { turnTo(page_ + step); });
    return button;
}

void PagePreview::showDocument(std::shared_ptr<const paper::Document> document) {
    document_ = std::move(document);
    turnTo(0);
}

void PagePreview::turnTo(int page) {
    const bool hadFocus = previous_->hasFocus() || next_->hasFocus();
    page_ = page;
    previous_->setEnabled(page > 0);
    next_->setEnabled(document_ && page + 1 < document_->pageCount());
    if (hadFocus && previous_->isEnabled() != next_->isEnabled()) {
        (next_->isEnabled() ? next_ : previous_)->setFocus();
    }
    pageName_->say({document_ ? document_->pageName(page) : QString()});
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    if (!document_) {
        return;
    }
    const QRect sheet = document_->fittedInto(QRectF(0, 0, width(), next_->y() - em(this) * 0.5)).toRect();
    Canvas canvas(this, paper::inkOnly(), paper::bodyText);
    canvas.box(sheet, 0, Qt::white, themeOf(this).line);
    document_->paint(canvas, page_, sheet);
}

} // namespace guesswork::ui
