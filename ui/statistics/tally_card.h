#pragma once

#include "core/play/statistics.h"

#include <QWidget>

#include <optional>

namespace guesswork::ui {

class Canvas;

/// One half of a record: its figures, and a chart of the guesses that its wins took.
class TallyCard : public QWidget {
    Q_OBJECT
public:
    enum class Games { Unaided, Hinted };

    TallyCard(Games games, QWidget* parent);

    void showRecord(const Record& record);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const Tally& tally() const;
    [[nodiscard]] bool countsLetters() const;
    [[nodiscard]] QString whyEmpty() const;
    [[nodiscard]] QString inWords() const;
    void drawFigures(Canvas& canvas, QRectF area) const;
    void drawTally(Canvas& canvas, QRectF area) const;

    Games games_;
    std::optional<Record> record_; ///< Nothing until the results have been read.
};

} // namespace guesswork::ui
