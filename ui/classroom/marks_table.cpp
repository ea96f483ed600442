#include "ui/classroom/marks_table.h"

#include "ui/homework/book_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pressable.h"
#include "ui/widgets/strings.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace guesswork::ui {
namespace {

QColor fillOfMark(double share, const Theme& theme) {
    if (share >= 0.85) {
        return blend(theme.goodTint, theme.good, 0.14);
    }
    if (share >= 0.65) {
        return theme.goodTint;
    }
    return share >= 0.5 ? theme.goldTint : theme.badTint;
}

void drawTrendLine(QPainter& painter, const QRectF& room, const std::vector<double>& shares,
                   const QPen& pen) {
    QPolygonF line;
    const qreal step = room.width() / std::max<qreal>(1, static_cast<qreal>(shares.size()) - 1);
    for (const double share : shares) {
        line << QPointF(room.left() + step * static_cast<qreal>(line.size()),
                        room.bottom() - room.height() * share);
    }
    painter.setPen(pen);
    if (line.size() == 1) {
        painter.drawEllipse(line.front(), pen.widthF() / 2, pen.widthF() / 2);
    } else {
        painter.drawPolyline(line);
    }
}

} // namespace

class MarksTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setBook(BookPointer shown) {
        beginResetModel();
        book = std::move(shown);
        endResetModel();
    }

    [[nodiscard]] Place placeOf(const QModelIndex& cell) const {
        return {cell.row() > 0 ? std::optional(cell.row() - 1) : std::nullopt,
                cell.isValid() && cell.column() < std::ssize(book->columns) ? std::optional(cell.column())
                                                                            : std::nullopt};
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(book->rows.size()) + 1;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(book->columns.size()) + 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::DisplayRole) {
            return shownAt(placeOf(cell));
        }
        if (role == Qt::AccessibleTextRole) {
            return QStringLiteral("%1, %2: %3")
                .arg(nameAt(cell.row()), titleAt(cell.column()), saidAt(placeOf(cell)));
        }
        return role == Qt::ToolTipRole ? saidAt(placeOf(cell)) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString text = orientation == Qt::Horizontal ? titleAt(section) : nameAt(section);
        if (role == Qt::ToolTipRole) { // A tooltip would take the user's text for HTML.
            return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
        }
        return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? text : QVariant();
    }

    BookPointer book = std::make_shared<const markbook::Book>();

private:
    [[nodiscard]] QString nameAt(int row) const {
        return row > 0 && row <= std::ssize(book->rows) ? toQString(book->rows[row - 1].name)
                                                        : MarksTable::tr("Handed in");
    }

    [[nodiscard]] QString titleAt(int column) const {
        return column >= 0 && column < std::ssize(book->columns) ? BookText::title(book->columns[column])
                                                                 : MarksTable::tr("So far");
    }

    [[nodiscard]] QString shownAt(const Place& at) const {
        if (!at.column) {
            const markbook::Trend trend = book->trendOf(at.row);
            return trend.items > 0 && at.row ? percent(trend.solved, trend.items) : QString();
        }
        if (!at.row) {
            return QStringLiteral("%1 / %2").arg(book->handedIn(*at.column)).arg(book->rows.size());
        }
        const std::optional<markbook::Score>& score = book->rows.at(*at.row).marks.at(*at.column);
        //: Short for: not handed in
        return score ? QString::number(score->solved) : MarksTable::tr("not in");
    }

    [[nodiscard]] QString saidAt(const Place& at) const {
        if (!at.row) {
            return shownAt(at);
        }
        return at.column ? BookText::mark(book->rows.at(*at.row).marks.at(*at.column),
                                          book->columns[*at.column].items)
                         : BookText::trend(book->trendOf(at.row));
    }
};

class MarksTable::CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(MarksTable* table) : QStyledItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const Theme& theme = themeOf(&table_);
        const qreal unit = em(&table_);
        const markbook::Book& book = *table_.model_->book;
        const auto [row, column] = table_.model_->placeOf(cell);
        const QRectF box = QRectF(option.rect).adjusted(unit * 0.2, unit * 0.15, -unit * 0.2, -unit * 0.15);
        static constexpr std::optional<markbook::Score> none;
        const auto& score = row && column ? book.rows.at(*row).marks.at(*column) : none;
        QRectF room = box.adjusted(unit * 0.2, 0, -unit * 0.2, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (row && column) {
            painter->setPen(score ? QPen(Qt::NoPen) : QPen(theme.line));
            painter->setBrush(score ? fillOfMark(1.0 * score->solved / book.columns[*column].items, theme)
                                    : theme.card);
            painter->drawRoundedRect(inset(box, 0.5), unit * 0.35, unit * 0.35);
        } else if (row) {
            const QRectF chart = takeLeft(room, room.width() - unit * 3.1);
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.accentTint); // It shows whose line it is, and where full marks are.
            painter->drawRoundedRect(chart, unit * 0.2, unit * 0.2);
            drawTrendLine(*painter, inset(chart, unit * 0.2), book.trendOf(row).latest,
                          roundPen(theme.accent, unit * 0.14));
        }
        if (score && score->starts > 1) {
            painter->setBrush(theme.accent);
            painter->drawEllipse(box.topRight() + QPointF(-unit * 0.5, unit * 0.5), unit * 0.2, unit * 0.2);
        }
        const QString text = cell.data().toString();
        const QFont::Weight weight = score ? QFont::Bold : QFont::Normal;
        const qreal wanted = textWidth(sizedFont(option.font, unit, weight), text);
        painter->setFont(
            sizedFont(option.font, wanted > room.width() ? unit * room.width() / wanted - 1 : unit, weight));
        painter->setPen(score ? theme.ink : theme.softInk);
        painter->drawText(room, Qt::AlignCenter, text);
        if (cell == table_.currentIndex() && table_.hasFocus()) {
            painter->setPen(QPen(theme.accent, unit * 0.14));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(inset(box, unit * 0.04), unit * 0.35, unit * 0.35);
        }
        painter->restore();
    }

private:
    const MarksTable& table_;
};

/// Plain text on the card. It measures nothing, since there may be hundreds of titles.
class MarksTable::Header : public QHeaderView {
public:
    Header(Qt::Orientation orientation, MarksTable* table) : QHeaderView(orientation, table), table_(*table) {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    void setDepth(qreal depth) {
        depth_ = qRound(depth);
        headerDataChanged(orientation(), 0, 0); // It forgets its size.
    }

protected:
    [[nodiscard]] QSize sectionSizeFromContents(int /*section*/) const override {
        return orientation() == Qt::Horizontal ? QSize(1, depth_) : QSize(depth_, 1);
    }

    void paintEvent(QPaintEvent* event) override {
        QHeaderView::paintEvent(event);
        const int end =
            length() - offset(); // The style has given the room after the sections its own colour.
        const QPoint start = orientation() == Qt::Horizontal ? QPoint(end, 0) : QPoint(0, end);
        QPainter(viewport()).fillRect(QRect(start, size()), themeOf(this).card);
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& theme = themeOf(this);
        const qreal unit = em(&table_);
        const std::vector<markbook::Column>& columns = table_.model_->book->columns;
        const Place current = table_.place();
        const bool isTitle = orientation() == Qt::Horizontal;
        const bool isChosen =
            isTitle ? current.column == section : !current.column && current.row == section - 1;
        painter->fillRect(rect, theme.card);
        QRectF room = QRectF(rect).adjusted(unit * 0.15, 0, -unit * 0.15, 0);
        if (isTitle && section < std::ssize(columns)) {
            painter->setFont(sizedFont(table_.font(), unit * 0.85, QFont::Normal));
            painter->setPen(theme.softInk);
            //: Under the title of homework: the most that a pupil can get
            const QString most = MarksTable::tr("of %1").arg(columns[section].items);
            painter->drawText(takeBottom(room, room.height() / 2), Qt::AlignCenter, most);
        }
        const bool isPupil = !isTitle && section > 0;
        painter->setFont(sizedFont(table_.font(), isTitle ? unit * 0.9 : unit,
                                   isChosen || isTitle ? QFont::DemiBold : QFont::Normal));
        if (isTitle && section == std::ssize(columns)) { // Above the percentages, and not the lines.
            const qreal wanted = textWidth(painter->font(), MarksTable::tr("So far")) + unit * 0.3;
            room = takeRight(room, std::min(room.width(), std::max(unit * 3.3, wanted)));
        }
        const QColor usual = isPupil ? theme.ink : theme.softInk;
        painter->setPen(isChosen ? theme.accent : usual);
        painter->drawText(
            room, isTitle ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter,
            painter->fontMetrics().elidedText(model()->headerData(section, orientation()).toString(),
                                              Qt::ElideMiddle, qRound(room.width())));
    }

private:
    const MarksTable& table_;
    int depth_ = 1;
};

MarksTable::MarksTable(QWidget* parent)
    : QTableView(parent), model_(new Model(this)), titles_(new Header(Qt::Horizontal, this)),
      names_(new Header(Qt::Vertical, this)) {
    setObjectName("markBook");
    setHorizontalHeader(titles_);
    setVerticalHeader(names_);
    QTableView::setModel(model_);
    setItemDelegate(new CellPainter(this));
    setShowGrid(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    if (auto* corner = findChild<QAbstractButton*>()) { // It would be painted as a grey block.
        corner->setMaximumSize(0, 0);
    }
    connect(titles_, &QHeaderView::sectionClicked, this, [this](int column) { goTo(0, column); });
    connect(names_, &QHeaderView::sectionClicked, this,
            [this](int row) { goTo(row, static_cast<int>(model_->book->columns.size())); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        titles_->viewport()->update();
        names_->viewport()->update();
        Q_EMIT placeChanged();
    });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (!isFitting_) {
            columnsToTheRight_ =
                1.0 * (horizontalScrollBar()->maximum() - value) / titles_->defaultSectionSize();
        }
    });
    connect(this, &QAbstractItemView::clicked, this, [this] {
        if (place().column) {
            Q_EMIT opened();
        }
    });
}

void MarksTable::showBook(const BookPointer& book) {
    const BookPointer old = model_->book;
    const QModelIndex before = currentIndex();
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    model_->setBook(book);
    fitSections();
    const int last = static_cast<int>(book->columns.size()) - 1;
    if (!before.isValid() || book->classId != old->classId || book->columns != old->columns) {
        // Homework that has only just been set has no hard words yet.
        const bool isTooNew = last > 0 && book->handedIn(last) == 0 && book->handedIn(last - 1) > 0;
        goTo(0, std::max(0, isTooNew ? last - 1 : last));
        horizontalScrollBar()->setValue(horizontalScrollBar()->maximum());
        columnsToTheRight_ = 0;
        return;
    }
    int gained = last;
    while (gained >= 0 && book->handedIn(gained) <= old->handedIn(gained)) {
        --gained;
    }
    goTo(std::min(before.row(), static_cast<int>(book->rows.size())), gained >= 0 ? gained : before.column());
    horizontalScrollBar()->setValue(scrolled.x());
    if (gained >= 0) {
        scrollTo(currentIndex());
    }
    verticalScrollBar()->setValue(scrolled.y());
}

MarksTable::Place MarksTable::place() const {
    return model_->placeOf(currentIndex());
}

void MarksTable::goTo(int row, int column) {
    setCurrentIndex(model_->index(row, column));
}

/// A whole number of columns fills the width, so that none is cut while the latest are in view.
void MarksTable::fitSections() {
    const QScopedValueRollback fitting(isFitting_, true);
    const qreal unit = em(this);
    const markbook::Book& book = *model_->book;
    const QFont nameFont = sizedFont(font(), unit, QFont::DemiBold);
    qreal names = textWidth(nameFont, tr("Handed in"));
    for (const markbook::Row& row : book.rows) {
        names = std::max(names, textWidth(nameFont, toQString(row.name)));
    }
    names = std::min(names + unit, std::max(unit * 8, width() * 0.3));
    const qreal trend = unit * 7;
    const qreal room =
        std::max(unit, contentsRect().width() - names - trend - verticalScrollBar()->sizeHint().width());
    const qreal inView = std::clamp<qreal>(static_cast<qreal>(book.columns.size()), 1,
                                           std::max(1.0, std::floor(room / (unit * 5.4))));
    titles_->setDepth(unit * 2.5);
    names_->setDepth(names);
    titles_->setDefaultSectionSize(static_cast<int>(std::min(unit * 12, room / inView)));
    titles_->resizeSection(titles_->count() - 1, static_cast<int>(trend));
    const qreal toFitAll = (contentsRect().height() - unit * 3.5) / static_cast<qreal>(book.rows.size() + 1);
    names_->setDefaultSectionSize(static_cast<int>(std::clamp(toFitAll, unit * 1.65, unit * 2.3)));
    updateGeometries();
    horizontalScrollBar()->setValue(horizontalScrollBar()->maximum() -
                                    qRound(columnsToTheRight_ * titles_->defaultSectionSize()));
}

void MarksTable::keyPressEvent(QKeyEvent* event) {
    if (!isEnter(*event) && event->key() != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
    } else if (place().column) {
        Q_EMIT opened();
    }
}

void MarksTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LanguageChange) {
        fitSections();
    }
}

void MarksTable::resizeEvent(QResizeEvent* event) {
    const QScopedValueRollback fitting(isFitting_, true);
    QTableView::resizeEvent(event);
    fitSections();
}

} // namespace guesswork::ui
