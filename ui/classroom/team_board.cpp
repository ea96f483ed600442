#include "ui/classroom/team_board.h"

#include "ui/board/team_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::ui {

/// A team's name and points, filled while it is in turn.
class TeamChip : public Pressable {
public:
    explicit TeamChip(QWidget* parent) : Pressable(parent) {
        setCheckable(true);
        setRole(*this, QAccessible::RadioButton);
    }

    void showTeam(const QString& name, int points, bool inTurn) {
        name_ = name;
        const bool scored = points > std::exchange(points_, points);
        setChecked(inTurn);
        setAccessibleName(name + QStringLiteral(": ") + TeamText::points(points));
        if (scored) {
            announce(*this, accessibleName());
        }
        update();
    }

    [[nodiscard]] bool fitsOnOneLine() const {
        return QFontMetricsF(nameFont()).horizontalAdvance(name_) + pointsWidth() <= room().width();
    }

    /// Puts the points under the name, which then has the whole width.
    void setStacked(bool stacked) {
        if (std::exchange(stacked_, stacked) != stacked) {
            update();
        }
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const QColor ink = isChecked() ? theme.onAccent : theme.ink;
        canvas.box(rect(), canvas.em * 0.55, touched(isChecked() ? theme.accent : theme.card),
                   isChecked() ? theme.accent : theme.line);
        if (hasFocus()) {
            canvas.box(inset(rect(), canvas.em * 0.14), canvas.em * 0.42, Qt::transparent, ink,
                       canvas.em * 0.14);
        }
        const QString points = QString::number(points_);
        const QFontMetricsF metrics(nameFont());
        if (stacked_) {
            const QRectF half(-width(), canvas.em * 0.1, 3 * width(), height() / 2.0 - canvas.em * 0.1);
            canvas.glyph(half, metrics.elidedText(name_, Qt::ElideRight, width() - canvas.em * 0.2),
                         {canvas.em, ink, QFont::DemiBold});
            canvas.glyph(half.translated(0, half.height()), points, {canvas.em * 1.1, ink, QFont::Bold});
            return;
        }
        const qreal wanted = metrics.horizontalAdvance(name_) * 1.2 + canvas.em + pointsWidth();
        QRectF line = centred(room(), {wanted, room().height()});
        canvas.glyph(takeRight(line, pointsWidth()), points, {canvas.em * pointsSize, ink, QFont::Bold});
        canvas.text(line, name_, {canvas.em * 1.2, ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
    }

private:
    static constexpr qreal pointsSize = 1.45; ///< In em.

    [[nodiscard]] QFont nameFont() const { return sizedFont(font(), em(this), QFont::DemiBold); }
    [[nodiscard]] QRectF room() const {
        return QRectF(rect()).adjusted(em(this) * 0.45, 0, -em(this) * 0.25, 0);
    }
    [[nodiscard]] qreal pointsWidth() const {
        return em(this) * pointsSize * 0.8 * static_cast<qreal>(QString::number(points_).size());
    }

    bool stacked_ = false;
    QString name_;
    int points_ = 0;
};

TeamBoard::TeamBoard(const Actions& actions, QWidget* parent)
    : Panel(parent), restore_(new Button("restorePoints", Button::Look::Plain, this)),
      clock_(new Button("clock", Button::Look::Plain, this)),
      word_(new Button("wholeWord", Button::Look::Plain, this)),
      points_(new Button("points", Button::Look::Plain, this)),
      finish_(new Button("finishTeams", Button::Look::Plain, this)),
      scoring_(new Label("scoring", 1, QFont::Normal, this)) {
    setObjectName("teams");
    for (int team = 0; team < teamsRange.most; ++team) {
        chips_ << new TeamChip(this);
        chips_.back()->setObjectName(QStringLiteral("team%1").arg(team + 1));
        connect(chips_.back(), &Pressable::clicked, this,
                [this, team] { Q_EMIT commanded(command::GiveTurn{team}); });
    }
    points_->setMenu([this](QMenu& menu) { fillPointsMenu(menu); });
    connect(word_, &Button::clicked, this, &TeamBoard::wordWanted);
    finish_->setSign(Icon::Flag);
    connect(clock_, &Button::clicked, this, [this] { Q_EMIT commanded(command::ToggleTimer()); });
    connect(finish_, &Button::clicked, &actions[Action::FinalScores], &QAction::trigger);
    connect(restore_, &Button::clicked, &actions[Action::RestorePoints], &QAction::trigger);
}

void TeamBoard::fillPointsMenu(QMenu& menu) {
    for (const int points : {1, -1}) {
        for (int team = 0; team < std::ssize(teams_.teams); ++team) {
            const QString sign = points > 0 ? QStringLiteral("+1  ") : QStringLiteral("−1  ");
            menu.addAction(withoutMnemonic(sign + TeamText::name(teams_, team)), this,
                           [this, team, points] { Q_EMIT commanded(command::AddPoints{team, points}); })
                ->setEnabled(teams_.teams[team].points + points >= 0);
        }
        menu.addSeparator();
    }
}

void TeamBoard::showTeams(const TeamsView& view, const std::string& className) {
    const Teams& teams = teams_ = view.teams;
    constexpr int minute = 60;
    constexpr int hurry = 5;
    setAccessibleName(tr("Teams"));
    for (int team = 0; team < chips_.size(); ++team) {
        chips_[team]->setVisible(team < std::ssize(teams.teams));
        chips_[team]->setAccessibleDescription(tr("Gives this team the turn"));
        if (team < std::ssize(teams.teams)) {
            chips_[team]->showTeam(TeamText::name(teams, team), teams.teams[team].points, team == teams.turn);
        }
    }
    clock_->setVisible(view.hasTimer());
    if (view.hasTimer()) {
        const bool running = !view.timerIsPaused;
        const QString time = QStringLiteral("%1:%2")
                                 .arg(view.secondsLeft / minute)
                                 .arg(view.secondsLeft % minute, 2, 10, QChar(u'0'));
        running ? clock_->setTickingCaption(time) : clock_->setCaption(time);
        clock_->setAccessibleDescription(running ? tr("Pause the timer") : tr("Start the timer"));
        const bool late = running && view.secondsLeft <= hurry;
        clock_->setLook(late ? Button::Look::Primary : Button::Look::Plain);
        clock_->setBadge([running, late](Canvas& canvas, const QRectF& rect) {
            canvas.icon(inset(rect, rect.width() * 0.22), running ? Icon::Pause : Icon::Play,
                        late ? canvas.theme.onAccent : canvas.theme.accent);
        });
        clock_->update();
    }
    // It stays in the menu only once points have been won again, or if the teams' names need its room.
    constexpr int mostTeamsBesideIt = 4;
    restore_->setCaption(Actions::text(Action::RestorePoints));
    restore_->setVisible(view.canRestorePoints && std::ssize(teams.teams) <= mostTeamsBesideIt &&
                         std::ranges::none_of(teams.teams, &Team::points));
    finish_->setCaption(tr("Final scores"));
    finish_->setToolTip(finish_->accessibleName());
    points_->setCaption(QStringLiteral("±1"));
    points_->setAccessibleDescription(tr("Give or take a point"));
    points_->setToolTip(points_->accessibleDescription());
    //: A button with which a team guesses the whole word. Keep it short.
    word_->setCaption(tr("Whole word"));
    word_->setVisible(view.board == BoardId::Hangman);
    word_->setEnabled(view.canGuessWord);
    const QString scoring = TeamText::scoring(view.board);
    scoring_->say(
        {className.empty() ? scoring : toQString(className) + QStringLiteral(" · ") + scoring, Tone::Soft});
    arrange();
}

void TeamBoard::arrange() {
    const qreal unit = em(this);
    const qreal side = unit * (isPresented(this) ? 0.6 : 1.3);
    const qreal gap = unit * 0.3;
    QRectF area = QRectF(rect()).adjusted(side, gap, -side, 0);
    QRectF row = takeTop(area, unit * 2.25);
    place(scoring_, area);
    place(finish_, takeRight(row, unit * 2.8, gap));
    for (Button* button : {points_, word_, restore_}) {
        if (!button->isHidden()) {
            place(button, takeRight(row, button->sizeHint().width(), gap));
        }
    }
    if (!clock_->isHidden()) {
        place(clock_, takeRight(row, unit * 4.9, gap));
    }
    const auto teams = static_cast<qreal>(std::ranges::count(chips_, false, &QWidget::isHidden));
    const qreal wide = (row.width() + gap) / teams - gap;
    for (TeamChip* chip : std::as_const(chips_)) {
        place(chip, takeLeft(row, wide, gap));
    }
    const bool stacked = std::ranges::any_of(
        chips_, [](const TeamChip* chip) { return !chip->isHidden() && !chip->fitsOnOneLine(); });
    for (TeamChip* chip : std::as_const(chips_)) {
        chip->setStacked(stacked);
    }
}

} // namespace guesswork::ui
