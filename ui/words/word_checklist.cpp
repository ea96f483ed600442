#include "ui/words/word_checklist.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/emoji_delegate.h"

#include <QMouseEvent>

namespace guesswork::ui {

WordChecklist::WordChecklist(QWidget* parent) : QListWidget(parent) {
    setObjectName("words");
    setAccessibleName(tr("Words"));
    setFont(sizedFont(parent->font(), em(parent), QFont::Normal));
    setItemDelegate(new EmojiDelegate(this));
    setAlternatingRowColors(true);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void WordChecklist::addWord(int entry, const QString& line, bool ticked) {
    auto* added = new QListWidgetItem(line);
    added->setData(Qt::UserRole, entry);
    added->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    added->setSizeHint({0, qRound(em(this) * 1.9)});
    addItem(added);
}

void WordChecklist::tickAsMany(int wanted, Random& random) {
    std::vector<QListWidgetItem*> open;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() != Qt::Checked) {
            open.push_back(item(row));
        } else if (--wanted < 0) {
            item(row)->setCheckState(Qt::Unchecked);
        }
    }
    random.shuffle(open);
    open.resize(std::clamp(wanted, 0, static_cast<int>(open.size())));
    for (QListWidgetItem* line : open) {
        insertItem(0, takeItem(row(line)));
        line->setCheckState(Qt::Checked);
    }
    scrollToTop();
}

std::vector<int> WordChecklist::ticked() const {
    std::vector<int> entries;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked) {
            entries.push_back(item(row)->data(Qt::UserRole).toInt());
        }
    }
    return entries;
}

void WordChecklist::mouseReleaseEvent(QMouseEvent* event) {
    QListWidgetItem* line = itemAt(event->position().toPoint());
    const bool wasTicked = line != nullptr && line->checkState() == Qt::Checked;
    QListWidget::mouseReleaseEvent(event);
    if (line != nullptr && event->button() == Qt::LeftButton) {
        line->setCheckState(wasTicked ? Qt::Unchecked : Qt::Checked);
    }
}

} // namespace guesswork::ui
