#include "widgets/exports/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <map>

namespace fitlab {

namespace {

/// The place in each palette of the colour that lets the frame before show through.
constexpr int seeThrough = 255;

void requireGif(bool done) {
    if (!done)
        throw std::runtime_error("The GIF could not be encoded.");
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    std::copy_n(bytes, count, std::back_inserter(*static_cast<QByteArray*>(file->UserData)));
    return count;
}

struct GifPalette {
    std::array<GifColorType, 256> colours{};
    QHash<QRgb, GifPixelType> places;
};

/// Greedy farthest-point choice: each step adds the colour whose pixels have the largest error so far. Flat areas thus
/// keep their exact colours, which giflib's own quantizer would round to five bits, white included.
GifPalette paletteFor(const std::map<QRgb, qint64>& counts) {
    struct Shade {
        QRgb colour;
        qint64 count;
        int error = 3 * 256 * 256;
        int place = 0;
    };
    std::vector<Shade> shades;
    shades.reserve(counts.size());
    for (const auto& [colour, count] : counts)
        shades.push_back({colour, count});
    GifPalette palette;
    for (int place = 0; place < std::min<qsizetype>(seeThrough, std::ssize(shades)); ++place) {
        const QRgb chosen =
            std::ranges::max(shades, {}, [](const Shade& shade) { return shade.count * shade.error; }).colour;
        palette.colours.at(place) = {static_cast<GifByteType>(qRed(chosen)), static_cast<GifByteType>(qGreen(chosen)),
                                     static_cast<GifByteType>(qBlue(chosen))};
        for (Shade& shade : shades) {
            const int red = qRed(shade.colour) - qRed(chosen);
            const int green = qGreen(shade.colour) - qGreen(chosen);
            const int blue = qBlue(shade.colour) - qBlue(chosen);
            const int error = red * red + green * green + blue * blue;
            if (error < shade.error)
                shade = {shade.colour, shade.count, error, place};
        }
    }
    for (const Shade& shade : shades)
        palette.places[shade.colour] = static_cast<GifPixelType>(shade.place);
    return palette;
}

} // namespace

GifWriter::GifWriter(const QSize& size)
    : m_file(EGifOpen(&m_bytes, appendGifBytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }),
      m_previous(size, QImage::Format_ARGB32) {
    requireGif(m_file != nullptr);
    m_previous.fill(Qt::transparent);
    EGifSetGifVersion(m_file.get(), true);
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    requireGif(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8, 0, nullptr) == GIF_OK &&
               EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0") == GIF_OK &&
               EGifPutExtensionBlock(m_file.get(), loopForEver.size(), loopForEver.data()) == GIF_OK &&
               EGifPutExtensionTrailer(m_file.get()) == GIF_OK);
}

void GifWriter::add(const QImage& image, int hundredths) {
    std::map<QRgb, qint64> counts;
    std::vector<std::pair<std::size_t, QRgb>> changes;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb colour = image.pixel(x, y); colour != m_previous.pixel(x, y)) {
                ++counts[colour];
                changes.emplace_back(y * image.width() + x, colour);
            }
        }
    }
    GifPalette palette = paletteFor(counts);
    std::vector<GifPixelType> pixels(static_cast<std::size_t>(image.width()) * image.height(), seeThrough);
    for (const auto& [at, colour] : changes)
        pixels[at] = palette.places.value(colour);

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, seeThrough};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    const ColorMapObject colours{256, 8, false, palette.colours.data()};
    requireGif(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
               EGifPutImageDesc(m_file.get(), 0, 0, image.width(), image.height(), false, &colours) == GIF_OK &&
               EGifPutLine(m_file.get(), pixels.data(), static_cast<int>(pixels.size())) == GIF_OK);
    m_previous = image;
}

QByteArray GifWriter::finish() {
    m_file.reset();
    return m_bytes;
}

} // namespace fitlab
