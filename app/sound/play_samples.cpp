#include "app/sound/play_samples.h"

#include <QAudioSink>
#include <QBuffer>
#include <QEventLoop>
#include <QLoggingCategory>
#include <QMediaDevices>
#include <QTimer>

namespace guesswork::sound {

void guessworkPlaySamples(const qint16* samples, qsizetype count) {
    // Qt warns if it finds no sound server, but a computer without one is no fault.
    QLoggingCategory& log = *QLoggingCategory::defaultCategory();
    const bool warns = log.isWarningEnabled();
    log.setEnabled(QtWarningMsg, false);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    log.setEnabled(QtWarningMsg, warns);
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(samples), static_cast<int>(count * sizeof *samples));
    buffer.open(QIODevice::ReadOnly);
    QAudioSink sink(device, format);
    sink.start(&buffer);
    // The sink calls itself idle as soon as it has read the samples, long before they have all been played.
    constexpr std::chrono::milliseconds deviceDelay(150);
    QEventLoop playing;
    QTimer::singleShot(std::chrono::milliseconds(1000 * count / samplesPerSecond) + deviceDelay, &playing,
                       &QEventLoop::quit);
    playing.exec();
}

} // namespace guesswork::sound
