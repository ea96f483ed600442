#include "ui/board/scoreboard.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"

#include <QFormLayout>
#include <QLineEdit>

namespace guesswork::ui {
namespace {

constexpr qreal pointsWidth = 4.6; // In em.

} // namespace

Scoreboard::Scoreboard(QWidget* parent) : Pressable(parent) {
    setObjectName("scoreboard");
}

void Scoreboard::showScore(const Names& names, const std::array<int, 2>& points, bool canRename) {
    names_ = names;
    points_ = points;
    setAccessibleName(tr("Score: %1 has %2, %3 has %4")
                          .arg(names[0], QString::number(points[0]), names[1], QString::number(points[1])));
    setToolTip(canRename ? tr("Change the names") : QString());
    setEnabled(canRename);
    update();
}

QSize Scoreboard::sizeHint() const {
    const QFontMetricsF metrics(sizedFont(font(), em(this), QFont::DemiBold));
    const qreal name = std::max(metrics.horizontalAdvance(names_[0]), metrics.horizontalAdvance(names_[1]));
    return QSizeF(2 * name + em(this) * (pointsWidth + 3.4), em(this) * 2.4).toSize();
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const QRectF whole = centred(rect(), QSizeF(width(), canvas.em * 2.4));
    canvas.box(whole, whole.height() / 2, touched(theme.accentTint), hasFocus() ? theme.accent : QColor(),
               canvas.em * 0.16);

    const QRectF points = centred(whole, QSizeF(pointsWidth, 1.85) * canvas.em);
    canvas.box(points, points.height() / 2, theme.accent);
    canvas.glyph(points, QStringLiteral("%1 : %2").arg(points_[0]).arg(points_[1]),
                 {canvas.em * 1.2, theme.onAccent, QFont::Bold});

    const qreal room = (whole.width() - points.width()) / 2 - canvas.em * 1.4;
    const TextStyle style{canvas.em, theme.ink, QFont::DemiBold};
    canvas.text({whole.left() + canvas.em * 0.9, whole.top(), room, whole.height()}, names_[0], style);
    canvas.text({points.right() + canvas.em * 0.5, whole.top(), room, whole.height()}, names_[1], style);
}

QLineEdit* nameField(const QString& name, int player, QWidget* parent) {
    constexpr int longestName = 16;
    auto* field = new QLineEdit(name, parent);
    field->setObjectName(QStringLiteral("name%1").arg(player + 1));
    field->setMaxLength(longestName);
    field->setAccessibleName(NamesDialog::tr("Player %1").arg(player + 1));
    return field;
}

NamesDialog::NamesDialog(const Names& names, QWidget* parent)
    : Dialog(tr("Who is playing?"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent) {
    auto* form = new QFormLayout;
    contents()->addLayout(form);
    for (int player = 0; player < 2; ++player) {
        fields_.at(player) = nameField(names.at(player), player, this);
        form->addRow(fields_.at(player)->accessibleName(), fields_.at(player));
    }

    fields_[0]->setFocus();
    fields_[0]->selectAll();
}

Names NamesDialog::names() const {
    return {fields_[0]->text().simplified(), fields_[1]->text().simplified()};
}

} // namespace guesswork::ui
