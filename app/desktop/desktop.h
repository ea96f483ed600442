#pragma once

#include "app/desktop/hangman_controller.h"
#include "app/desktop/memo_controller.h"
#include "app/desktop/options.h"
#include "app/desktop/system_theme.h"
#include "app/desktop/translations.h"
#include "ui/main_window.h"

namespace guesswork::desktop {

/// The running program: a window, a controller for each game, and the choices that they share.
class Desktop : public QObject {
    Q_OBJECT
public:
    explicit Desktop(const Options& options);

    ui::MainWindow& window() { return window_; }

private:
    enum class Appearance { System, Light, Dark };

    void fillMenu(QMenu& menu);
    void applyTheme();

    Translations translations_;
    SystemTheme systemTheme_;
    Appearance appearance_ = Appearance::System;
    ui::MainWindow window_;
    HangmanController hangman_;
    MemoController colours_;
    MemoController digits_;
};

} // namespace guesswork::desktop
