#pragma once

#include "core/play/command.h"
#include "ui/board/report.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class ArrowGroup;
class Button;
class CodesLeftTable;
class Label;
class ReportButton;
class ReportMeter;
class Sentence;
class Stars;

/// The end of a game on any board: the stars, the review of each move, and a second try.
class ReportPanel : public Panel {
    Q_OBJECT
public:
    explicit ReportPanel(QWidget* parent);

    /// None hides the panel.
    void showReport(const std::optional<Report>& report);
    /// For a screen reader: the stars and the summary or, once a line is chosen, its detail.
    [[nodiscard]] QString news() const;

Q_SIGNALS:
    void commanded(const Command& command);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showLines();
    void arrangeStars(QRectF band);
    void arrangeDetail(QRectF& area);
    void arrangeLines(QRectF area);

    Report report_;
    bool hasJustEnded_ = false; ///< A game that was already over at the launch gets no confetti.
    QRectF detailBox_;
    Stars* stars_;
    ReportMeter* skill_;
    ReportMeter* luck_;
    Label* headline_;
    Label* summary_;
    QList<ReportButton*> lines_;
    ArrowGroup* arrows_;
    Sentence* detail_;
    CodesLeftTable* codesLeft_;
    Button* tryAgain_;
    Button* copy_;
};

} // namespace guesswork::ui
