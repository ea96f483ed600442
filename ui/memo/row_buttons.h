#pragma once

#include "ui/memo/memo_scene.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;

/// The one button that moves a Memo game on: Check, Reveal or Play again. It is hidden when there is none.
class RowButtons : public Panel {
    Q_OBJECT
public:
    explicit RowButtons(QWidget* parent);

    void showScene(const MemoScene& scene, const QString& goOnCaption);

Q_SIGNALS:
    void checkWanted();
    void revealWanted();
    void goOnWanted();

protected:
    void arrange() override;

private:
    Button* check_;
    Button* reveal_;
    Button* goOn_;
};

} // namespace guesswork::ui
