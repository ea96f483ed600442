#include "app/desktop/launch.h"

#include "core/text/language.h"

#include <QBackingStore>
#include <QEvent>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QWidget>

#include <span>

#ifdef GUESSWORK_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/mman.h>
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

[[maybe_unused]] std::span<uchar> frameOf(QWidget& window) {
    window.winId();
    QBackingStore& store = *window.backingStore();
    store.resize(window.size());
    store.beginPaint(window.rect());
    auto* image = dynamic_cast<QImage*>(store.paintDevice());
    const auto frame = image != nullptr ? std::span(image->bits(), image->sizeInBytes()) : std::span<uchar>();
    store.endPaint();
    return frame;
}

} // namespace

void findFontsAndLanguages() {
    text::languages();
#ifdef GUESSWORK_FONTCONFIG
    FcInit(); // If it fails, Qt's own call tries again.
#endif
}

void loadTypeface(QFont font) {
    font.setPixelSize(16); // Any change gives this thread a copy of its own.
    QFontMetrics(font).horizontalAdvance(QStringLiteral("Guesswork"));
}

std::jthread prepareFrame([[maybe_unused]] QWidget& window) {
#ifdef MADV_POPULATE_WRITE
    if (QGuiApplication::platformName() == u"xcb") { // Its frame is one image, kept until a resize.
        // The advice changes no byte, so it may fail or come late.
        return std::jthread([frame = frameOf(window)] {
            constexpr std::size_t piece = 128 << 10; // No thread can map a file during a call.
            for (std::size_t done = 0; done < frame.size(); done += piece) {
                madvise(&frame[done], std::min(piece, frame.size() - done), MADV_POPULATE_WRITE);
            }
        });
    }
#endif
    return {};
}

void afterFirstFrame(QWidget& window, std::function<void()> work) {
    new FirstPaint(window, std::move(work));
}

} // namespace guesswork::desktop
