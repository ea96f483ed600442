#include "tests/support/window/secrets_on_show.h"

#include "core/text/language.h"
#include "core/words/built_in.h"
#include "tests/support/files_on_disk.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QMenu>
#include <QRegularExpression>

namespace guesswork::test {
namespace {

void addItems(const QMenu& menu, QStringList& texts) {
    for (const QAction* item : menu.actions()) {
        texts << item->text();
        if (item->menu() != nullptr) {
            addItems(*item->menu(), texts);
        }
    }
}

void addCells(const QAbstractItemModel& model, QStringList& texts) {
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; model.index(row, column).isValid(); ++column) {
            texts << model.index(row, column).data().toString();
        }
    }
}

QStringList textsOnShow() {
    const QWidget* teachersOwn = Player::teachersWindow();
    QStringList texts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible() || widget->window() == teachersOwn) {
            continue;
        }
        const QAccessibleInterface* element = QAccessible::queryAccessibleInterface(widget);
        texts << element->text(QAccessible::Name) << element->text(QAccessible::Description)
              << element->text(QAccessible::Value) << widget->toolTip();
        if (const auto* menu = qobject_cast<QMenu*>(widget)) {
            addItems(*menu, texts);
        } else if (const auto* view = qobject_cast<QAbstractItemView*>(widget)) {
            addCells(*view->model(), texts);
        }
    }
    return texts;
}

/// Also with spaces between its letters, as on tiles.
QRegularExpression patternOf(const QString& word) {
    QStringList letters;
    for (const QChar letter : word) {
        letters << (letter.isSpace() ? QString() : QRegularExpression::escape(letter));
    }
    return QRegularExpression("\\b" + letters.join(" *") + "\\b",
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

SecretsOnShow::SecretsOnShow(const words::WordList& list) {
    for (const auto& entry : list.entries) {
        unfound_ << QString::fromStdString(entry.word).toLower();
    }
    for (const std::string& code : text::languageCodes()) {
        ownTexts_ +=
            bytesAt(QString("%1/resources/translations/guesswork_%2.ts").arg(sourceFolder, code.c_str()));
        ownTexts_ += QLocale(code.c_str()).toString(QDate::currentDate(), QLocale::LongFormat);
        for (const std::string& topic : words::builtInWords(code)->topics) {
            ownTexts_ += QString::fromStdString(topic);
        }
    }
}

void SecretsOnShow::followWarning(const Player& player) {
    const auto* dialog = qobject_cast<QDialog*>(player.dialog());
    if (dialog == nullptr) {
        wasWarned_ = false;
    } else if (dialog->windowTitle() ==
               QCoreApplication::translate("guesswork::ui::Dialog", "The class can see this screen")) {
        connect(dialog, &QDialog::accepted, this, [this] { wasWarned_ = true; });
    }
}

QStringList SecretsOnShow::lookAt(const Player& player) {
    followWarning(player);
    QSet<QString> secrets = unfound_;
    const Activity* activity = player.state().activity();
    const auto* game = activity != nullptr ? std::get_if<HangmanGame>(&activity->board().now) : nullptr;
    if (game != nullptr && game->round) {
        const QString word = QString::fromStdString(game->round->disclose().word).toLower();
        const QString clue = QString::fromStdString(game->round->disclose().clue);
        if (game->isOver()) { // A game ends with its word on the board, found or not.
            secrets.remove(word);
            unfound_.remove(game->outcome() == Outcome::Won ? word : QString());
        } else if (word.size() >= 4 && !clue.contains(word, Qt::CaseInsensitive)) {
            secrets << word;
        }
    }
    if (!ui::isPresented(&player.window()) || wasWarned_) {
        return {};
    }
    const QString texts = textsOnShow().join('\n');
    QStringList shown;
    for (const QString& secret : std::as_const(secrets)) {
        const QRegularExpressionMatch match = patternOf(secret).match(texts);
        if (match.hasMatch() && !ownTexts_.contains(secret, Qt::CaseInsensitive)) {
            const qsizetype start = texts.lastIndexOf('\n', match.capturedStart()) + 1;
            shown << secret + " in " + texts.sliced(start).section('\n', 0, 0);
        }
    }
    return shown;
}

} // namespace guesswork::test
