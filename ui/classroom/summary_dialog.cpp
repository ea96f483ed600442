#include "ui/classroom/summary_dialog.h"

#include "ui/classroom/team_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"
#include "ui/widgets/placing.h"

#include <QPushButton>

namespace guesswork::ui {
namespace {

/// One team's place, name and points, with a bar.
class Standing : public QLabel {
public:
    Standing(const Teams& teams, int team, QWidget* parent)
        : QLabel(parent), name_(TeamText::name(teams, team)), rank_(teams.rankOf(team)),
          points_(teams.teams[team].points), most_(teams.teams[teams.standings().front()].points) {
        setAccessibleName(
            QStringLiteral("%1. %2: %3").arg(QString::number(rank_), name_, TeamText::points(points_)));
    }

    [[nodiscard]] QSize sizeHint() const override { return (QSizeF(32, 2.4) * em(this)).toSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr std::array<QRgb, 3> medals{0xF7D425, 0xD5D9E0, 0xE3B280};
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        QRectF line = rect();
        const QRectF medal = takeLeft(line, line.height(), canvas.em * 0.6);
        const bool placed = rank_ <= std::ssize(medals) && points_ > 0;
        canvas.disc(medal, placed ? QColor(medals.at(rank_ - 1)) : theme.card, theme.line);
        canvas.glyph(medal, QString::number(rank_),
                     {canvas.em * 1.3, placed ? lightTheme().ink : theme.ink, QFont::Bold});
        const TextStyle style{canvas.em * 1.25, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter};
        canvas.text(takeLeft(line, line.width() * 0.4, canvas.em * 0.4), name_, style);
        const qreal length = std::max(3.0, (line.width() - canvas.em * 3.4) * points_ / std::max(1, most_));
        canvas.box(centred(takeLeft(line, length, canvas.em * 0.5), {length, canvas.em * 1.5}),
                   std::min(length / 2, canvas.em * 0.3), theme.accent);
        canvas.text(line, QString::number(points_), style);
    }

private:
    QString name_;
    int rank_;
    int points_;
    int most_;
};

} // namespace

SummaryDialog::SummaryDialog(const Teams& teams, QWidget* parent)
    : Dialog(tr("Final scores"), QDialogButtonBox::NoButton, parent) {
    auto* winners = new Label("winners", 1.6, QFont::Bold, this);
    winners->say({TeamText::winners(teams), Tone::Good});
    winners->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    winners->setFixedHeight(qRound(em(this) * 3));
    contents()->addWidget(winners);
    int place = 0;
    for (const int team : teams.standings()) {
        auto* standing = new Standing(teams, team, this);
        standing->setObjectName(QStringLiteral("standing%1").arg(++place));
        contents()->addWidget(standing);
    }
    QPushButton* keepPlaying = buttons()->addButton(tr("Keep playing"), QDialogButtonBox::RejectRole);
    connect(buttons()->addButton(tr("Start again from 0"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                reject();
                Q_EMIT rematchWanted();
            });
    buttons()->addButton(tr("End the team game"), QDialogButtonBox::AcceptRole);
    keepPlaying->setDefault(true);
    keepPlaying->setFocus();
}

} // namespace guesswork::ui
