#include "ui/homework/replay_dialog.h"

#include "ui/hangman/word_tiles.h"
#include "ui/memo/parts/rows_panel.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QPushButton>

namespace guesswork::ui {

ReplayDialog::ReplayDialog(const QString& title, std::vector<homework::Position> positions, QWidget* parent)
    : Dialog(title, QDialogButtonBox::NoButton, parent), positions_(std::move(positions)),
      tiles_(new WordTiles(this)), rows_(new RowsPanel(this)),
      news_(new Label("move", 1.15, QFont::Medium, this)) {
    const bool isWord = !positions_.front().word.tiles.empty();
    tiles_->setVisible(isWord);
    rows_->setVisible(!isWord);
    news_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    news_->setFixedHeight(qRound(em(this) * (isWord ? 3.4 : 1.8)));
    contents()->addWidget(tiles_, 1);
    contents()->addWidget(rows_, 1);
    contents()->addWidget(news_);
    back_ = buttons()->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    next_ = buttons()->addButton(tr("Next move"), QDialogButtonBox::ResetRole);
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(back_, &QPushButton::clicked, this, [this] { showMove(move_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { showMove(move_ + 1); });
    next_->setDefault(true);
    next_->setFocus();
    makeRoomForChart({36, isWord ? 20.0 : 40.0});
    showMove(std::min(1, static_cast<int>(positions_.size()) - 1));
}

void ReplayDialog::showMove(int move) {
    const int moves = static_cast<int>(positions_.size()) - 1;
    move_ = move;
    QString news = tr("Move %1 of %2").arg(move).arg(moves);
    if (const hangman::View& word = positions_.at(move).word; !word.tiles.empty()) {
        tiles_->showView(word);
        QStringList missed;
        for (const text::Key key : word.misses) {
            missed << toQString(word.writing.shown(key));
        }
        news += missed.isEmpty() ? QString() : u'\n' + tr("Missed: %1").arg(missed.join(u' '));
    } else {
        MemoBoardView board;
        board.round = positions_.at(move).codes;
        board.draft = memo::Draft(memo::Draft::Holes(board.rules().pegs), std::nullopt);
        rows_->showBoard(board);
    }
    news_->say({news});
    announce(*this, news);
    back_->setEnabled(move > 0);
    next_->setEnabled(move < moves);
}

} // namespace guesswork::ui
