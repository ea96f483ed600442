#include "ui/homework/marking_dialog.h"

#include "core/formats/homework/receipt_search.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/replay_dialog.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"
#include "ui/words/text_table.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

#include <span>

namespace guesswork::ui {
namespace {

constexpr int firstItemColumn = 2; // After the name and the total.

} // namespace

MarkingDialog::MarkingDialog(homework::Homework homework, QWidget* parent)
    : Dialog(tr("Mark “%1”").arg(HomeworkText::title(homework.title)), QDialogButtonBox::NoButton, parent),
      marking_(std::move(homework)), invitation_(new Label("invitation", 1.3, QFont::Medium, this)),
      table_(new TextTable("marks", {}, this)), hardest_(paragraph({}, this)), note_(paragraph({}, this)),
      problems_(new QPlainTextEdit(this)) {
    setAcceptDrops(true);
    const auto paste = [this] {
        if (const QMimeData* copied = QGuiApplication::clipboard()->mimeData()) {
            take(*copied);
        }
    };
    new QShortcut(QKeySequence::Paste, this, this, paste);
    auto* tools = new QHBoxLayout;
    addTool(*tools, tr("Paste"), paste)->setFocus();
    addTool(*tools, tr("Open files…"), [this] { Q_EMIT filesWanted(); });
    tools->addStretch();
    replay_ = addTool(*tools, tr("Replay the game"), [this] { replay(); });
    export_ = addTool(*tools, tr("Export as CSV…"), [this] { Q_EMIT exportWanted(); });
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);

    invitation_->say({tr("Copy your pupils’ messages and press “Paste”, or drop their files here. Any other "
                         "text around the receipts does no harm."),
                      Tone::Soft});
    invitation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setAccessibleName(tr("Results"));
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    table_->horizontalHeader()->setStretchLastSection(false);
    connect(table_, &QAbstractItemView::activated, this, &MarkingDialog::replay);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { replay_->setEnabled(cell.column() >= firstItemColumn); });
    hardest_->setObjectName("hardest");
    note_->setObjectName("note");
    problems_->setObjectName("problems");
    problems_->setAccessibleName(tr("Not marked"));
    problems_->setReadOnly(true);
    problems_->setAcceptDrops(false);
    problems_->setTabChangesFocus(true);
    problems_->setFixedHeight(qRound(em(this) * 5));
    problems_->hide();
    contents()->addLayout(tools);
    contents()->addWidget(invitation_, 1);
    contents()->addWidget(table_, 1);
    for (QWidget* each : std::initializer_list<QWidget*>{note_, hardest_, problems_}) {
        contents()->addWidget(each);
    }
    makeRoomForChart({72, 42});
    refresh();
}

void MarkingDialog::read(std::string_view text, const QString& source) {
    const std::size_t known = marking_.problems().size();
    markReceipts(marking_, text, source.toStdString());
    QStringList lines;
    for (const homework::Problem& problem : std::span(marking_.problems()).subspan(known)) {
        lines << HomeworkText::problem(problem);
    }
    refresh();
    if (!lines.isEmpty()) {
        report(lines.join(u'\n'));
    }
}

void MarkingDialog::report(const QString& problem) {
    problems_->appendPlainText(problem);
    problems_->show();
    announce(*this, problem);
}

void MarkingDialog::showMessage(const Message& message) {
    showNote(*note_, message);
    announce(*this, message.text);
}

void MarkingDialog::take(const QMimeData& given) {
    const QList<QUrl> urls = given.urls();
    if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        read(given.text().toStdString(), tr("Pasted text %1").arg(++pastes_));
        return;
    }
    for (const QUrl& url : urls) {
        Q_EMIT fileDropped(url.toLocalFile());
    }
}

void MarkingDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MarkingDialog::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // A file manager deletes what it thinks was moved.
    event->accept();
    take(*event->mimeData());
}

void MarkingDialog::refresh() {
    const int items = marking_.homework().size();
    const std::size_t pupils = marking_.pupils().size();
    QStringList headers{tr("%n pupil(s)", nullptr, static_cast<int>(pupils)), tr("Found")};
    for (int item = 0; item < items; ++item) {
        headers << HomeworkText::itemName(marking_, item);
    }
    table_->setHeaders(headers);
    table_->showRows(pupils, [this, items](int row, int column) {
        const homework::Pupil& pupil = marking_.pupils().at(row);
        if (column >= firstItemColumn) {
            return HomeworkText::mark(pupil, column - firstItemColumn);
        }
        return column == 0 ? toQString(pupil.work.name)
                           : QStringLiteral("%1 / %2").arg(pupil.solved()).arg(items);
    });
    table_->resizeColumnsToContents();
    showNote(*hardest_, {HomeworkText::hardest(marking_)});
    showNote(*note_, {HomeworkText::legend(marking_.homework()), Tone::Soft});
    invitation_->setVisible(pupils == 0);
    for (QWidget* each : std::initializer_list<QWidget*>{table_, note_, hardest_, replay_, export_}) {
        each->setVisible(pupils > 0);
    }
    table_->setCurrentIndex(table_->model()->index(0, firstItemColumn));
}

void MarkingDialog::replay() {
    const QModelIndex cell = table_->currentIndex();
    const int item = cell.column() - firstItemColumn;
    if (item < 0) {
        return;
    }
    const homework::Work& work = marking_.pupils().at(cell.row()).work;
    std::vector<homework::Position> positions;
    for (int moves = 0; moves <= work.tries.at(item).moves(); ++moves) {
        positions.push_back(homework::replay(marking_.homework(), item, work.tries[item], moves).value());
    }
    (new ReplayDialog(toQString(work.name) + QStringLiteral(" · ") + HomeworkText::itemName(marking_, item),
                      std::move(positions), this))
        ->open();
}

} // namespace guesswork::ui
