#include "app/desktop/desktop.h"

#include "core/text/language.h"
#include "core/words/built_in.h"
#include "ui/hangman/hangman_page.h"
#include "ui/memo/memo_page.h"
#include "ui/widgets/button.h"

#include <QMenu>

namespace guesswork::desktop {

Desktop::Desktop(const Options& options)
    : translations_(std::string(text::defaultLanguage)),
      hangman_(window_.hangman(), options.hangmanRules, words::builtInWords(text::defaultLanguage),
               options.seed),
      colours_(window_.colours(), options.colourRules, options.seed),
      digits_(window_.digits(), options.digitRules, options.seed) {
    connect(&systemTheme_, &SystemTheme::changed, this, &Desktop::applyTheme);
    connect(&window_, &ui::MainWindow::menuOpening, this, &Desktop::fillMenu);
    connect(&window_, &ui::MainWindow::namesChosen, &window_, &ui::MainWindow::setNames);
    window_.askBeforeClosingIf(
        [this] { return hangman_.isInProgress() || colours_.isInProgress() || digits_.isInProgress(); });
    applyTheme();
    window_.showGame(options.game);
}

void Desktop::fillMenu(QMenu& menu) {
    const auto add = [&](const QString& text, Appearance appearance) {
        ui::addChoice(menu, text, appearance == appearance_, [this, appearance] {
            appearance_ = appearance;
            applyTheme();
        });
    };
    add(tr("Light or dark, like the system"), Appearance::System);
    add(tr("Light"), Appearance::Light);
    add(tr("Dark"), Appearance::Dark);
    menu.addSeparator();
    menu.addAction(tr("Quit"), &window_, &QWidget::close);
}

void Desktop::applyTheme() {
    const bool dark =
        appearance_ == Appearance::System ? systemTheme_.isDark() : appearance_ == Appearance::Dark;
    window_.setPalette(ui::paletteOf(dark ? ui::darkTheme() : ui::lightTheme()));
}

} // namespace guesswork::desktop
