#include "ui/web/web_page.h"

#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/page_task.h"
#include "core/zip_file.h"
#include "ui/homework/homework_text.h"
#include "ui/paper/sheet_language.h"
#include "ui/web/web_art.h"
#include "ui/web/web_text.h"
#include "ui/widgets/strings.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace guesswork::ui {
namespace {

/// A browser hashes a script without carriage returns, which a checkout on Windows may have added.
QString webSource(const char* name) {
    QFile file(QStringLiteral(":/web/") + QLatin1String(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Without indents and the lines that are only comments, which are a third of it.
QString pageScript() {
    QString script;
    for (const char* name : {"data.js", "rules.js", "receipt.js", "keeping.js", "scorm.js", "elements.js",
                             "words.js", "notes.js", "codes.js", "main.js"}) {
        script += webSource(name);
    }
    static const QRegularExpression idle(
        QStringLiteral(R"(^ *(//.*|/\*\*|/\*\* [^*\n]*\*/|\*[ /].*|\*)?\n|^ +)"),
        QRegularExpression::MultilineOption);
    return script.remove(idle);
}

/// In one pass, so that a title is never taken for a {{gap}}.
std::string withGapsFilled(const QString& form, const std::map<std::string, QString>& fillings) {
    QStringList pieces = form.split(QStringLiteral("{{"));
    QString whole = pieces.takeFirst();
    for (const QString& piece : std::as_const(pieces)) {
        const qsizetype end = piece.indexOf(u"}}");
        whole += fillings.at(piece.left(end).toStdString()) + piece.mid(end + 2);
    }
    return whole.toStdString();
}

/// As a content security policy names the one script or style that it allows.
QString policyHash(const QString& source) {
    const QByteArray hash = QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha256);
    return QStringLiteral("sha256-") + QString::fromLatin1(hash.toBase64());
}

QString dressingOf(const homework::Homework& homework, const homework::PageTask& task, bool isPackaged) {
    const WebText words(homework);
    const auto* set = std::get_if<homework::Words>(&homework.items);
    const QJsonObject dressing{
        {QStringLiteral("packaged"), isPackaged},
        {QStringLiteral("text"), words.sentences()},
        {QStringLiteral("lists"), words.lists()},
        {QStringLiteral("scene"),
         set != nullptr ? webScene(homework.look.flower, set->rules.misses) : QJsonArray()},
        {QStringLiteral("outlines"), homework.look.lowerCase ? webOutlines(task.faces) : QJsonObject()}};
    return QString::fromUtf8(QJsonDocument(dressing).toJson(QJsonDocument::Compact))
        .replace(u'<', QStringLiteral("\\u003c"));
}

std::string pageOf(const WebOrder& order, bool isPackaged) {
    const homework::PageTask task = pageTask(order.homework, order.language, order.stop);
    const QString script = pageScript();
    const QString style = webColours() + webSource("page.css");
    return withGapsFilled(webSource("page.html"),
                          {{"attribute", toQString(homework::pageAttribute)},
                           {"language", toQString(order.language)},
                           {"title", HomeworkText::title(order.homework.title).toHtmlEscaped()},
                           {"needsBrowser", WebText::needsBrowser().toHtmlEscaped()},
                           {"style", style},
                           {"styleHash", policyHash(style)},
                           {"script", script},
                           {"scriptHash", policyHash(script)},
                           {"fileId", toQString(homework::fileElementId)},
                           {"file", toQString(order.file)},
                           {"task", toQString(task.scrambled)},
                           {"dressing", dressingOf(order.homework, task, isPackaged)}});
}

} // namespace

std::string webPage(const WebOrder& order) {
    const InLanguage inLanguage(order.language);
    return pageOf(order, false);
}

std::optional<std::string> scormPackage(const WebOrder& order) {
    const InLanguage inLanguage(order.language);
    const std::string page = pageOf(order, true);
    const std::string manifest = withGapsFilled(
        webSource("imsmanifest.xml"), {{"id", QString::number(order.homework.id, 16)},
                                       {"title", HomeworkText::title(order.homework.title).toHtmlEscaped()},
                                       {"page", toQString(homework::packagedPage)}});
    const std::array<std::pair<std::string, std::string_view>, 2> parts{
        {{std::string(homework::packagedPage), page}, {"imsmanifest.xml", manifest}}};
    return zipped(parts);
}

} // namespace guesswork::ui
