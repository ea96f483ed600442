#include "app/desktop/sound/speaker.h"

#include "app/desktop/sound/tunes.h"
#include "app/sound/play_samples.h"

#include <QCoreApplication>
#include <QLibrary>

#if defined(Q_OS_WIN) && defined(GUESSWORK_SOUND)
#include <QDataStream>

#include <windows.h>
#endif

namespace guesswork::desktop {
namespace {

#if defined(Q_OS_WIN) && defined(GUESSWORK_SOUND)
/// Windows plays a WAV file from memory, so it needs no Qt Multimedia.
void playTune(const QList<qint16>& tune) {
    const auto bytes = static_cast<quint32>(2 * tune.size());
    QByteArray wave;
    QDataStream out(&wave, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto chunk = [&out](std::string_view names, quint32 size) {
        out.writeRawData(names.data(), static_cast<int>(names.size()));
        out << size;
    };
    chunk("RIFF", 36 + bytes);
    chunk("WAVEfmt ",
          16); // Plain samples, one channel, their rate, its bytes, and one sample's bytes and bits.
    out << quint16{1} << quint16{1} << sound::samplesPerSecond << 2 * sound::samplesPerSecond << quint16{2}
        << quint16{16};
    chunk("data", bytes);
    out.writeRawData(reinterpret_cast<const char*>(tune.constData()), static_cast<int>(bytes));
    PlaySoundA(wave.constData(), nullptr, SND_MEMORY | SND_SYNC | SND_NODEFAULT);
}
#else
void playTune(const QList<qint16>& tune) {
    static const auto playSamples = reinterpret_cast<decltype(&sound::guessworkPlaySamples)>(
        QLibrary::resolve(QCoreApplication::applicationDirPath() +
                              QStringLiteral("/../lib/guesswork/plugins/guesswork-sound"),
                          "guessworkPlaySamples"));
    if (playSamples != nullptr) {
        playSamples(tune.constData(), tune.size());
    }
}
#endif

} // namespace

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
    thread_.start([cue] { playTune(tuneFor(cue)); });
}

} // namespace guesswork::desktop
