#include "ui/classroom/standing.h"

#include "ui/board/team_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

Standing::Standing(const Teams& teams, int team, QWidget* parent)
    : QLabel(parent), name_(TeamText::name(teams, team)), rank_(teams.rankOf(team)),
      points_(teams.teams[team].points), most_(teams.teams[teams.standings().front()].points) {
    setAccessibleName(
        QStringLiteral("%1. %2: %3").arg(QString::number(rank_), name_, TeamText::points(points_)));
}

QSize Standing::sizeHint() const {
    return (QSizeF(32, 2.4) * em(this)).toSize();
}

void Standing::paintEvent(QPaintEvent* /*event*/) {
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

} // namespace guesswork::ui
