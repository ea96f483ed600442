#include "ui/hangman/picture_view.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

PictureView::PictureView(QWidget* parent) : QWidget(parent) {
    setObjectName("cluePicture");
    setRole(*this, QAccessible::Graphic);
}

QString PictureView::showClue(const hangman::View& view) {
    if (view.clue != clue_ || view.image != image_) {
        clue_ = view.clue;
        image_ = view.image;
        // The first frame of the launch does not wait for the picture.
        picture_ = window()->isVisible() ? CluePicture(clue_, image_) : CluePicture::standIn(clue_, image_);
        update();
    }
    setAccessibleName(tr("Picture clue"));
    setAccessibleDescription(toQString(hangman::partsOf(clue_).picture));
    setVisible(!picture_.isEmpty());
    return picture_.text();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    picture_.paint(canvas, rect());
    if (picture_.isStandIn()) {
        QMetaObject::invokeMethod(this, &PictureView::loadPicture, Qt::QueuedConnection);
    }
}

void PictureView::loadPicture() {
    if (picture_.isStandIn()) {
        picture_ = CluePicture(clue_, image_);
        update();
    }
}

} // namespace guesswork::ui
