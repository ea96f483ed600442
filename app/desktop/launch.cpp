#include "app/desktop/launch.h"

#include "app/desktop/appearance/translations.h"
#include "core/words/built_in.h"

#include <QEvent>
#include <QPainter>
#include <QWidget>

#ifdef GUESSWORK_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace guesswork::desktop {
namespace {

class FirstPaint : public QObject {
public:
    FirstPaint(QWidget& window, std::function<void()> work) : QObject(&window), work_(std::move(work)) {
        window.installEventFilter(this);
    }

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            window->removeEventFilter(this);
            QMetaObject::invokeMethod(this, work_, Qt::QueuedConnection);
        }
        return false;
    }

private:
    std::function<void()> work_;
};

} // namespace

void makeThreadExitsSafe() {
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

void findFontsAndWords(const std::string& language) {
    words::builtInWords(language.empty() ? systemLanguage() : language);
#ifdef GUESSWORK_FONTCONFIG
    FcInit(); // If it fails, Qt's own call tries again.
#endif
}

void drawFirstText([[maybe_unused]] QFont font) {
#ifdef GUESSWORK_FONTCONFIG // On Windows, using a font on another thread crashes.
    QImage scrap(32, 32, QImage::Format_ARGB32_Premultiplied);
    scrap.fill(Qt::transparent);
    QPainter painter(&scrap);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QFont::Weight weight : {QFont::Medium, QFont::DemiBold}) {
        font.setWeight(weight);
        painter.setFont(font);
        painter.drawText(scrap.rect(), Qt::AlignCenter, QStringLiteral("A"));
    }
    painter.drawRoundedRect(scrap.rect(), 8, 8);
#endif
}

void afterFirstFrame(QWidget& window, std::function<void()> work) {
    new FirstPaint(window, std::move(work));
}

} // namespace guesswork::desktop
