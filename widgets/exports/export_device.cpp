#include "widgets/exports/export_device.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTextLayout>

namespace fitlab {

namespace {

class ExportEngine : public QPaintEngine {
public:
    ExportEngine(QPaintDevice& device, ExportDevice::Signs signs)
        : QPaintEngine(AllFeatures), m_device(device), m_signs(signs) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return m_target.begin(&m_device); }
    bool end() override { return m_target.end(); }

    void updateState(const QPaintEngineState& changed) override {
        const DirtyFlags dirty = changed.state();
        if (dirty.testFlag(DirtyTransform))
            m_target.setTransform(changed.transform());
        m_target.setPen(changed.pen());
        m_target.setBrush(changed.brush());
        m_target.setOpacity(changed.opacity());
        if (dirty.testFlag(DirtyFont))
            m_target.setFont(changed.font());
        if (dirty.testFlag(DirtyClipPath))
            m_target.setClipPath(changed.clipPath(), changed.clipOperation());
        if (dirty.testFlag(DirtyClipRegion))
            m_target.setClipRegion(changed.clipRegion(), changed.clipOperation());
        if (dirty.testFlag(DirtyClipEnabled) && changed.isClipEnabled() != m_target.hasClipping())
            m_target.setClipping(changed.isClipEnabled());
        if (dirty.testFlag(DirtyHints)) {
            m_target.setRenderHints(m_target.renderHints(), false);
            m_target.setRenderHints(changed.renderHints());
        }
    }

    void drawPath(const QPainterPath& path) override { m_target.drawPath(path); }

    using QPaintEngine::drawEllipse, QPaintEngine::drawLines, QPaintEngine::drawPolygon, QPaintEngine::drawRects;
    void drawEllipse(const QRectF& bounds) override { m_target.drawEllipse(bounds); }
    void drawLines(const QLineF* lines, int count) override { m_target.drawLines(lines, count); }
    void drawRects(const QRectF* rects, int count) override { m_target.drawRects(rects, count); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode)
            m_target.drawPolyline(points, count);
        else
            m_target.drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override {
        m_target.drawPixmap(place, pixmap, part);
    }

    void drawImage(const QRectF& place, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override {
        m_target.drawImage(place, image, part, flags);
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QString text = item.text();
        const bool isRightToLeft = item.renderFlags().testFlag(QTextItem::RightToLeft);
        m_target.setFont(item.font());
        if (isRightToLeft && std::ranges::none_of(text.toUcs4(), [](char32_t each) { return QChar::isLetter(each); }))
            m_target.drawText(start, mirrored(text));
        else if (isRightToLeft || m_signs == ExportDevice::Signs::InLine)
            m_target.drawTextItem(start, item);
        else
            drawInPieces(start, item);
    }

private:
    static QString mirrored(const QString& text) {
        std::u32string characters = text.toStdU32String();
        std::ranges::reverse(characters);
        for (char32_t& character : characters)
            character = QChar::mirroredChar(character);
        return QString::fromStdU32String(characters);
    }

    /// A piece is a run of words, a number or one other character. Each stands where it would in the whole line.
    void drawInPieces(const QPointF& start, const QTextItem& item) {
        static const QRegularExpression pieces(R"((?:[\p{L}\p{M} ]+|\p{N}+|\X) *)");
        const QString text = item.text();
        if (pieces.match(text).capturedLength() == text.size())
            return m_target.drawTextItem(start, item);
        QTextLayout layout(text, item.font(), &m_device);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        for (const QRegularExpressionMatch& piece : pieces.globalMatch(text))
            m_target.drawText(start + QPointF(line.cursorToX(static_cast<int>(piece.capturedStart())), 0),
                              piece.captured());
    }

    QPaintDevice& m_device;
    ExportDevice::Signs m_signs;
    QPainter m_target;
};

} // namespace

ExportDevice::ExportDevice(QPaintDevice& device, Signs signs)
    : m_device(device), m_engine(std::make_unique<ExportEngine>(device, signs)) {}

ExportDevice::~ExportDevice() = default;

int ExportDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth: return m_device.width();
    case PdmHeight: return m_device.height();
    case PdmWidthMM: return m_device.widthMM();
    case PdmHeightMM: return m_device.heightMM();
    case PdmNumColors: return m_device.colorCount();
    case PdmDepth: return m_device.depth();
    case PdmDpiX: return m_device.logicalDpiX();
    case PdmDpiY: return m_device.logicalDpiY();
    case PdmPhysicalDpiX: return m_device.physicalDpiX();
    case PdmPhysicalDpiY: return m_device.physicalDpiY();
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(metric);
    }
}

} // namespace fitlab
