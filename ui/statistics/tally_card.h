#pragma once

#include "core/records/statistics.h"

#include <QWidget>

#include <optional>

namespace guesswork::ui {

class Canvas;

/// Shows a record's unaided or hinted games: the totals, and a chart of guesses per win.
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
    std::optional<Record> record_; ///< Unset until the results are loaded.
};

} // namespace guesswork::ui
