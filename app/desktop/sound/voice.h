#pragma once

#include <QObject>
#include <QThread>

#include <set>
#include <string>

namespace guesswork::desktop {

/// Says words with the system's voices. Finding them can take seconds, so it has a thread of its own, which
/// starts only when it is first asked. Built without Qt TextToSpeech, it finds none.
class Voice : public QObject {
    Q_OBJECT
public:
    ~Voice() override;

    /// Sends found() if the system has a voice for the language. Each language is looked for only once.
    void lookFor(const std::string& language);
    void say(const std::string& word, const std::string& language);

Q_SIGNALS:
    void found(const std::string& language);

private:
    class Engine;

    std::set<std::string> asked_;
    QThread thread_;
    Engine* engine_ = nullptr; ///< It lives on the thread, and is deleted when that ends.
};

} // namespace guesswork::desktop
