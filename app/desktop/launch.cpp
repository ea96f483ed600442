#include "app/desktop/launch.h"

#include "app/desktop/appearance/translations.h"
#include "core/words/built_in.h"

#include <QEvent>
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

void afterFirstFrame(QWidget& window, std::function<void()> work) {
    new FirstPaint(window, std::move(work));
}

} // namespace guesswork::desktop
