#pragma once

#include "ui/board/report.h"

#include <QLabel>

namespace guesswork::ui {

/// Skill or luck: its name, its figure and a bar.
class ReportMeter : public QLabel {
    Q_OBJECT
public:
    enum class Kind { Skill, Luck };

    ReportMeter(Kind kind, QWidget* parent);

    /// None hides it.
    void showFigures(const std::optional<SkillAndLuck>& figures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind kind_;
    QString name_;
    int figure_ = 0;
};

/// A small table of what two guesses leave: usually, which is skill, and this time, which is luck too.
class CodesLeftTable : public QLabel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 4.4; ///< In em.

    explicit CodesLeftTable(QWidget* parent);

    /// None hides it.
    void showCodes(const std::optional<CodesLeft>& codes, const memo::Rules& rules);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString usually(const proof::Leaving& leaving) const;

    CodesLeft codes_;
    memo::Rules rules_;
};

} // namespace guesswork::ui
