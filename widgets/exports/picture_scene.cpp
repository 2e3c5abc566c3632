#include "widgets/exports/picture_scene.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace fitlab {
namespace {

/// Its text is the scene file in Base64, because readers of PNG text change white space.
constexpr auto sceneKeyword = "fitlab-scene";
/// libpng reads no text longer than 8 MB.
constexpr qsizetype maxCarriedBytes = 5'000'000;
constexpr qsizetype maxCarriedCells = 180'000;

} // namespace

EncodedPng encodedAsPng(QImage image, const std::optional<Scene>& scene) {
    EncodedPng png;
    if (scene) {
        const bool small = !showsOwnTable(*scene) || std::ssize(scene->data.table->cells) <= maxCarriedCells;
        const QByteArray json = small ? sceneToJson(*scene) : QByteArray();
        if (small && json.size() <= maxCarriedBytes)
            image.setText(sceneKeyword, json.toBase64());
        else
            png.warning = Tr::tr("The picture does not carry its scene: there is room for %1 values of data.")
                              .arg(numberText(maxCarriedCells, 7));
    }
    QBuffer buffer(&png.bytes);
    image.save(&buffer, "PNG");
    return png;
}

bool isPicturePath(const QString& path) {
    return path.endsWith(".png", Qt::CaseInsensitive);
}

Scene sceneInFile(const QString& path) {
    QByteArray bytes = readFile(path);
    if (!isPicturePath(path))
        return sceneFromJson(bytes, path);
    QBuffer buffer(&bytes);
    const QString text = QImageReader(&buffer, "PNG").text(sceneKeyword);
    if (text.isEmpty())
        throw InputError(
            Tr::tr("%1 carries no scene. A picture of your own table has one only if it was exported with its "
                   "data, and editing a picture removes it.")
                .arg(path));
    return sceneFromJson(QByteArray::fromBase64(text.toLatin1()), path);
}

} // namespace fitlab
