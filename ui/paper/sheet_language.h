#pragma once

#include <QTranslator>

namespace guesswork::ui {

/// While it lives, tr() on this thread gives `language`. So a sheet keeps its own language when the window
/// has another, and its key names the colours by the same letters.
class InLanguage {
public:
    explicit InLanguage(const std::string& language);
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();

private:
    const QTranslator* before_;
};

/// For the application. It follows InLanguage.
class OwnTranslator : public QTranslator {
public:
    static QString fileOf(const QString& language) {
        return QStringLiteral(":/i18n/guesswork_%1.qm").arg(language);
    }

    QString translate(const char* context, const char* source, const char* comment, int n) const override;
};

} // namespace guesswork::ui
