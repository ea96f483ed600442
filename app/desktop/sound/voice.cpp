#include "app/desktop/sound/voice.h"

#ifdef QT_TEXTTOSPEECH_LIB
#include <QLocale>
#include <QTextToSpeech>

#include <algorithm>
#include <map>
#endif

namespace guesswork::desktop {

#ifdef QT_TEXTTOSPEECH_LIB
class Voice::Engine : public QObject {
public:
    /// Turns to a voice of the language, if any of the system's engines has one.
    bool choose(const std::string& language) {
        const QLocale wanted(QString::fromStdString(language));
        for (const QString& name : QTextToSpeech::availableEngines()) {
            if (name == u"mock") { // It is Qt's own, and makes no sound.
                continue;
            }
            QTextToSpeech*& engine = engines_[name];
            engine = engine != nullptr ? engine : new QTextToSpeech(name, this);
            const QList<QLocale> locales = engine->availableLocales();
            // The built-in English words are British.
            for (const QLocale& best :
                 {QLocale::system(), QLocale(QLocale::English, QLocale::UnitedKingdom), wanted}) {
                if (best.language() == wanted.language() && locales.contains(best)) {
                    return use(*engine, best);
                }
            }
            if (const auto any = std::ranges::find(locales, wanted.language(), &QLocale::language);
                any != locales.end() && wanted.language() != QLocale::C) {
                return use(*engine, *any);
            }
        }
        return false;
    }

    void say(const std::string& word) {
        // Some voices spell a word that is in capitals.
        chosen_->say(chosen_->locale().toLower(QString::fromStdString(word)));
    }

private:
    bool use(QTextToSpeech& engine, const QLocale& locale) {
        if (engine.locale() != locale) {
            engine.setLocale(locale);
        }
        chosen_ = &engine;
        return engine.state() != QTextToSpeech::Error && locale.language() != QLocale::C;
    }

    std::map<QString, QTextToSpeech*> engines_;
    QTextToSpeech* chosen_ = nullptr;
};
#else
class Voice::Engine : public QObject {
public:
    static bool choose(const std::string& /*language*/) { return false; }
    static void say(const std::string& /*word*/) {}
};
#endif

Voice::~Voice() {
    thread_.quit();
    thread_.wait();
}

void Voice::lookFor(const std::string& language) {
    if (!asked_.insert(language).second) {
        return;
    }
    if (engine_ == nullptr) {
        engine_ = new Engine;
        engine_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, engine_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(engine_, [this, language] {
        if (engine_->choose(language)) {
            QMetaObject::invokeMethod(this, [this, language] { Q_EMIT found(language); });
        }
    });
}

void Voice::say(const std::string& word, const std::string& language) {
    lookFor(language);
    QMetaObject::invokeMethod(engine_, [this, word, language] {
        if (engine_->choose(language)) {
            engine_->say(word);
        }
    });
}

} // namespace guesswork::desktop
