#include "app/storage/list_store.h"
#include "core/text/language.h"
#include "core/words/built_in.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/player.h"
#include "ui/painting/canvas.h"
#include "ui/painting/emoji.h"
#include "ui/widgets/clue_picture.h"
#include "ui/words/entries_model.h"
#include "ui/words/entries_view.h"
#include "ui/words/picture_files.h"
#include "ui/words/tiles_delegate.h"

#include <QListWidget>
#include <QPainter>

using namespace guesswork;
using namespace guesswork::test;
using ui::EntriesModel;
using ui::PictureFiles;

namespace {

struct InEditor {
    InEditor() { player.choose("topics", {"My own words", "Type or paste"}); }

    [[nodiscard]] ui::EntriesView& view() const {
        return *static_cast<ui::EntriesView*>(player.find("entries"));
    }
    [[nodiscard]] EntriesModel& model() const { return *qobject_cast<EntriesModel*>(view().model()); }
    [[nodiscard]] QRect cell(int row, int column) const {
        return view().visualRect(model().index(row, column));
    }
    [[nodiscard]] QStringList rows() const { return rowsOf(player, "entries"); }
    [[nodiscard]] QString tilesAt(int row) const {
        return model().index(row, EntriesModel::ProblemColumn).data(Qt::AccessibleTextRole).toString();
    }
    void clickAt(const QPoint& place) const {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, place);
    }
    void clickPiece(int row, int piece) const {
        clickAt(ui::TilesDelegate::placesOf(model().piecesAt(row), cell(row, EntriesModel::ProblemColumn))
                    .at(piece)
                    .center()
                    .toPoint());
    }

    Player player;
};

/// Round the pixels that have a colour, as letters and the page do not.
QRect colouredPart(const QImage& image) {
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            part |= pixel.alpha() > 200 && pixel.hsvSaturation() > 60 && pixel.value() > 140
                        ? QRect(x, y, 1, 1)
                        : QRect();
        }
    }
    return part;
}

QByteArray bytesOf(const std::string& image) {
    return QByteArray::fromBase64(QByteArray::fromStdString(image));
}

QImage pixelsOf(const std::string& image) {
    return ui::decoded(std::make_shared<const std::string>(image));
}

bool isRed(const QColor& colour) {
    return colour.red() > 240 && colour.green() < 20 && colour.alpha() > 240;
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    QString picture(const QString& name, const QSize& size = {40, 30}, const QColor& colour = Qt::red) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(colour);
        return image.save(folder_.filePath(name)) ? folder_.filePath(name) : QString();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aClickPartsAFalseDigraphForGood() {
        const InEditor editor;
        editor.model().append({{"község", ""}});
        QCOMPARE(editor.tilesAt(0), "");
        pick(editor.player, "language", "Magyar");
        QCOMPARE(editor.tilesAt(0), "K Ö ZS É G");
        editor.clickPiece(0, 0);
        QCOMPARE(editor.tilesAt(0), "K Ö ZS É G");
        editor.clickPiece(0, 2);
        QCOMPARE(editor.tilesAt(0), "K Ö Z S É G");
        editor.clickPiece(0, 3);
        QCOMPARE(editor.tilesAt(0), "K Ö ZS É G");
        editor.player.press("Undo");
        editor.player.press("Keep and play");
        QTRY_VERIFY(editor.player.says("topic", "My list"));
        editor.player.letters("Z");
        QCOMPARE(editor.player.read("word"), "The word: * * Z * * *");
        const desktop::ListStore store;
        QCOMPARE(store.load(store.lists().at(0).id)->entries.at(0).word, "köz|ség");
    }

    void everyBuiltInPictureIsOnePicture() {
        constexpr int size = 40;
        const int one = ui::emojiPixels("🐈", size).width();
        const QImage missing = ui::emojiPixels(QString::fromUcs4(U"\U0001FAFF"), size);
        for (const std::string& language : text::languageCodes()) {
            std::vector<QImage> seen{missing};
            for (const words::Entry& entry : words::builtInWords(language)->entries) {
                const QString emoji = QString::fromStdString(hangman::partsOf(entry.clue).picture);
                if (!emoji.isEmpty()) {
                    const QImage pixels = ui::emojiPixels(emoji, size);
                    const int count =
                        std::max(1, static_cast<int>(emoji.count(u'\u20E3'))); // 11 is two keycaps.
                    QVERIFY2(std::abs(pixels.width() - one * count) < count &&
                                 std::ranges::count(seen, pixels) == 0,
                             entry.word.c_str());
                    seen.push_back(pixels);
                }
            }
            QCOMPARE_GT(std::ssize(seen), 150);
        }
    }

    void anEmojiInsideAClueIsOnePicture_data() {
        QTest::addColumn<QString>("emoji");
        QTest::newRow("keycap") << "4️⃣";
        QTest::newRow("joined") << "🏳️‍🌈";
        QTest::newRow("also a sign") << "☀️";
    }
    void anEmojiInsideAClueIsOnePicture() {
        QFETCH(const QString, emoji);
        const InEditor editor;
        editor.model().append({{"word", ("Has " + emoji + " in it").toStdString()}});
        const auto expectOne = [](const QImage& image, qreal em) {
            const QRect part = colouredPart(image);
            QCOMPARE_GT(part.width(), em * 0.8);
            QCOMPARE_LT(part.width(), em * 1.6);
            QCOMPARE_GT(part.left(), em); // After the first word.
        };
        expectOne(editor.view().viewport()->grab(editor.cell(0, EntriesModel::ClueColumn)).toImage(),
                  ui::em(&editor.view()));
        editor.player.press("Keep and play");
        QTRY_VERIFY(editor.player.says("topic", "My list"));
        editor.player.press("showClue");
        expectOne(editor.player.find("clue")->grab().toImage(), ui::em(editor.player.find("clue")));
    }

    void builtInPicturesAreOfferedForTheWholeListInOneClick() {
        const InEditor editor;
        QVERIFY(!editor.player.sees("offeredPictures"));
        editor.player.type("Cat\tpurrs\tzyzzyva\rsun\rdog\r");
        editor.model().append({{"apple", "🍏 green"}});
        QCOMPARE(editor.player.read("offeredPictures"), "Add 3 suggested pictures");
        const QStringList before = editor.rows();
        editor.player.press("offeredPictures");
        QCOMPARE(editor.rows(), QStringList({"Cat|🐈 purrs||", "zyzzyva|||", "sun|☀️||", "dog|🐕||",
                                             "apple|🍏 green||", "|||"}));
        QVERIFY(!editor.player.sees("offeredPictures"));
        editor.player.press("Undo");
        QCOMPARE(editor.rows(), before);

        editor.clickAt(editor.cell(2, EntriesModel::PictureColumn).center());
        QCOMPARE(editor.rows().at(2), "sun|☀️||");
        QCOMPARE(editor.player.read("offeredPictures"), "Add 2 suggested pictures");
        editor.player.key(Qt::Key_Delete);
        QCOMPARE(editor.rows(), before);
        pick(editor.player, "language", "Magyar");
        QVERIFY(!editor.player.sees("offeredPictures"));
    }

    void aTypedClueKeepsThePictureAndAPhotoReplacesIt() {
        const InEditor editor;
        editor.model().append({{"pig", "🐖"}, {"dog", "🐕 barks"}});
        editor.model().setData(editor.model().index(0, 1), "It says oink", Qt::EditRole);
        editor.model().setData(editor.model().index(1, 1), "barks", Qt::EditRole);
        QCOMPARE(editor.rows().first(2), QStringList({"pig|🐖 It says oink||", "dog|barks||"}));
        QImage photo(8, 8, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(editor.model().setImage(0, {"pig", PictureFiles::encoded(photo)}));
        QVERIFY(editor.rows().first().startsWith("pig|It says oink|"));
    }

    void builtInPicturesAreFoundByName() {
        const InEditor editor;
        editor.player.type("puss\tpurrs");
        editor.player.press("Add a picture…");
        const auto* found = qobject_cast<QListWidget*>(editor.player.find("pictures"));
        QCOMPARE_GE(found->count(), 150);
        editor.player.type("catx");
        QVERIFY(editor.player.sees("nothingFound"));
        editor.player.key(Qt::Key_Return);
        editor.player.key(Qt::Key_Backspace);
        QCOMPARE(found->item(0)->text(), "cat");
        editor.player.key(Qt::Key_Return);
        QCOMPARE(editor.rows().at(0), "puss|🐈 purrs||");

        editor.player.key(Qt::Key_Down);
        editor.player.press("Add a picture…");
        editor.player.type("sun\r");
        QCOMPARE(editor.rows().at(1), "sun|☀️||");

        editor.player.press("Add a picture…");
        editor.player.press("From a file…");
        nameFile(editor.player, picture("sky.png"));
        QCOMPARE(editor.model().entries().at(1).image, 1);
    }

    void oneBadFileDoesNotStopABatch() {
        const InEditor editor;
        editor.player.type("hen\r");
        QFile bad(folder_.filePath("broken.png"));
        QVERIFY(bad.open(QIODevice::WriteOnly) && bad.write("\x89PNG\r\n") > 0 && bad.flush());
        editor.view().addPictures(
            1, {picture("Mr. Fox.png"), bad.fileName(), picture("Hen.JPG"), picture("polar_bear.jpg.webp")});
        QCOMPARE(editor.rows(), QStringList({"hen|||", "Mr. Fox|||", "polar bear|||", "|||"}));
        QVERIFY(editor.player.says("note", "“broken.png” is not a picture"));
        editor.player.press("Undo");
        QCOMPARE(editor.rows(), QStringList({"hen|||", "|||"}));
        editor.model().history().redo();
        editor.player.press("Keep");
        const desktop::ListStore store;
        const words::RawList kept = store.load(store.lists().at(0).id).value();
        QCOMPARE(kept.entries.at(1).word, "Mr. Fox");
        for (const words::Entry& entry : kept.entries) {
            QVERIFY(isRed(ui::decoded(kept.images.of(entry)).pixelColor(9, 9)));
        }
    }

    void aHugePhotoIsScaled_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("as it is read") << "huge.jpg";
        QTest::newRow("afterwards") << "huge.bmp";
    }
    void aHugePhotoIsScaled() {
        QFETCH(const QString, name);
        QImage photo(8192, 6144, QImage::Format_RGB888);
        photo.fill(Qt::red);
        QVERIFY(photo.save(folder_.filePath(name)));
        const QImage kept = pixelsOf(PictureFiles::read(folder_.filePath(name)).value());
        QCOMPARE(kept.size(), QSize(512, 384));
        QVERIFY(isRed(kept.pixelColor(99, 99)));
        QFile::remove(folder_.filePath(name));
    }

    void aPicturePastTheLimitIsRefusedByItsHeader() {
        QFile file(picture("vast.bmp"));
        constexpr int placeOfSize = 18;
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(placeOfSize));
        file.write(QByteArray::fromHex("803e0000803e0000")); // 16,000 by 16,000.
        file.close();
        QVERIFY(PictureFiles::read(file.fileName()).error().contains("too large"));
    }

    void onlyAPictureThatCanBeSeenThroughIsKeptAsPng() {
        for (const QSize size : {QSize(40, 30), QSize(1500, 1100), QSize(3000, 1)}) {
            const std::string opaque = PictureFiles::read(picture("opaque.png", size)).value();
            QVERIFY(bytesOf(opaque).startsWith("\xFF\xD8"));
            QVERIFY(isRed(pixelsOf(opaque).pixelColor(9, 0)));
            for (const char* name : {"clear.png", "clear.webp"}) {
                const std::string clear =
                    PictureFiles::read(picture(name, size, QColor(255, 0, 0, 128))).value();
                QVERIFY(bytesOf(clear).startsWith("\x89PNG"));
                QCOMPARE_LT(std::abs(pixelsOf(clear).pixelColor(9, 0).alpha() - 128), 4);
            }
        }
    }
};

const bool added = test::addSuite<EditorTest>("editor_test");

#include "editor_test.moc"
