#include "ui/board/winner_panel.h"

#include "core/play/stars.h"
#include "ui/board/celebration.h"
#include "ui/board/frame_text.h"
#include "ui/board/match_text.h"
#include "ui/guide/guide.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace guesswork::ui {
namespace {

constexpr qreal firstColumnShare = 0.2;

} // namespace

WinnerPanel::WinnerPanel(QWidget* parent)
    : Panel(parent), pip_(new Guide(this)), stars_(new Stars(this)),
      headline_(new Label("winner", 2.2, QFont::Bold, this)),
      record_(new Label("headToHead", 1.05, QFont::Medium, this)),
      rematch_(new Button("rematch", Button::Look::Primary, this)),
      another_(new Button("newMatch", Button::Look::Plain, this)) {
    rematch_->ignoreDoubleClicks();
    another_->ignoreDoubleClicks();
    connect(rematch_, &Button::clicked, this, [this] { Q_EMIT commanded(command::Rematch()); });
    connect(another_, &Button::clicked, this, &WinnerPanel::matchWanted);
}

Label& WinnerPanel::cell(int row, int column) {
    return *cells_.at(row * columns + column);
}

void WinnerPanel::showMatch(const MatchView& view, const Names& names) {
    const Match& match = view.match;
    const int rounds = static_cast<int>(match.results.size());
    const int pairs = (rounds + 1) / 2;
    const int firstPair = std::max(0, pairs - matchLengthRange.most); // A longer match shows its last rounds.
    const int last = pairs - firstPair + 1;
    if (cells_.size() != qsizetype{last + 1} * columns) {
        qDeleteAll(std::exchange(cells_, {}));
        for (int index = 0; index < (last + 1) * columns; ++index) {
            const bool isBold = index < columns || index >= last * columns;
            const QByteArray name =
                "rounds" + QByteArray::number(index / columns) + '.' + QByteArray::number(index % columns);
            cells_ << new Label(name.constData(), isBold ? 1.3 : 1.05, isBold ? QFont::Bold : QFont::Medium,
                                this);
            cells_.back()->show();
        }
    }
    for (Label* each : std::as_const(cells_)) {
        each->say({});
    }
    for (int round = 2 * firstPair; round < rounds; ++round) {
        const RoundResult& result = match.results.at(round);
        const int row = 1 + round / 2 - firstPair;
        cell(row, 0).say(
            {FrameText::boardName(match.boardOf(round), displayOptionsOf(this).picture), Tone::Soft});
        cell(row, 1 + match.guesserOf(round))
            .say({MatchText::result(result, match.boardOf(round)) + QStringLiteral(" · ") +
                  MatchText::points(result.points())});
    }
    for (int player = 0; player < 2; ++player) {
        cell(0, 1 + player).say({names.at(player)});
        cell(last, 1 + player).say({MatchText::points(match.points().at(player))});
    }
    cell(last, 0).say({tr("Total")});
    winner_ = match.leader();
    headline_->say({MatchText::winner(match, names), Tone::Good});
    const QString resigned =
        match.resigned ? tr("%1 has resigned.").arg(names.at(*match.resigned)) + u' ' : QString();
    record_->say({resigned + MatchText::record(view.headToHead, names), Tone::Soft});
    rematch_->setCaption(tr("Rematch"));
    another_->setCaption(tr("A new match…"));
    const bool personWon = winner_ && !match.plan.seats.at(*winner_).computer;
    pip_->setVisible(match.plan.seats[0].computer || match.plan.seats[1].computer);
    pip_->setMood(Guide::Mood::Glad); // For whoever has won.
    stars_->setVisible(personWon);
    stars_->setEarned(mostStars);
    arrange();
    if (std::exchange(celebrated_, match.id) != match.id && personWon) {
        stars_->celebrate();
    }
    update();
}

QStringList WinnerPanel::news() const {
    return {headline_->text(), record_->text()};
}

void WinnerPanel::arrange() {
    const qreal unit = em(this);
    const auto rows = static_cast<qreal>(cells_.size()) / columns;
    QRectF area = centred(inset(rect(), unit * 0.5), {unit * 56, unit * (11 + rows * 2.6)});
    const qreal pip =
        pip_->isHidden() ? 0 : std::clamp(area.height() - unit * (5 + rows * 2), unit * 3.4, unit * 6);
    QRectF top = takeTop(area, std::max(unit * 3.4, pip), unit * 0.2);
    const qreal stars = stars_->isHidden() ? 0 : unit * 9;
    top = centred(top, {headline_->sizeHint().width() + stars + pip * 1.1, top.height()});
    place(pip_, takeLeft(top, pip, pip * 0.1));
    place(stars_, takeLeft(top, stars * 0.9, stars * 0.1));
    place(headline_, top);
    placeInRow({nullptr, rematch_, another_, nullptr}, takeBottom(area, unit * 2.6), unit * 0.6);
    place(record_, takeBottom(area, unit * 2.2));
    table_ = area;
    for (int row = 0; row < rows; ++row) {
        QRectF line = takeTop(area, table_.height() / rows);
        place(&cell(row, 0), takeLeft(line, line.width() * firstColumnShare));
        place(&cell(row, 1), takeLeft(line, line.width() / 2));
        place(&cell(row, 2), line);
    }
}

void WinnerPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    if (winner_) {
        const QRectF column = cell(0, 1 + *winner_).geometry();
        canvas.box({column.left(), table_.top(), column.width(), table_.height()}, canvas.em * 0.6,
                   canvas.theme.goldTint);
    }
    canvas.setPen(QPen(canvas.theme.line, 2));
    for (const int row : {1, static_cast<int>(cells_.size()) / columns - 1}) {
        canvas.drawLine(QPointF(table_.left(), cell(row, 0).y()), QPointF(table_.right(), cell(row, 0).y()));
    }
}

} // namespace guesswork::ui
