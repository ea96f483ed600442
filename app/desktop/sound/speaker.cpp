#include "app/desktop/sound/speaker.h"

#include "app/desktop/sound/tunes.h"
#include "app/sound/play_samples.h"

#include <QCoreApplication>
#include <QLibrary>

namespace guesswork::desktop {

Speaker::Speaker() {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1); // An expiring thread would wake an idle program.
}

bool Speaker::exists() {
#ifdef GUESSWORK_SOUND
    return true;
#else
    return false;
#endif
}

void Speaker::play(Cue cue) {
    thread_.clear();
    thread_.start([cue] {
        static const auto playSamples = reinterpret_cast<decltype(&sound::guessworkPlaySamples)>(
            QLibrary::resolve(QCoreApplication::applicationDirPath() +
                                  QStringLiteral("/../lib/guesswork/plugins/guesswork-sound"),
                              "guessworkPlaySamples"));
        if (playSamples != nullptr) {
            const QList<qint16> tune = tuneFor(cue);
            playSamples(tune.constData(), tune.size());
        }
    });
}

} // namespace guesswork::desktop
