#pragma once

#include "widgets/exports/export_options.h"

#include <QPaintEngine>

namespace fitlab::test {

/// A device that only notes where the ink of each text would be.
class TextSpy : public QPaintDevice {
public:
    struct Text {
        QString words;
        QRectF ink;
    };

    const std::vector<Text>& texts() const { return m_engine.texts; }
    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled)
            return metric == PdmDevicePixelRatio ? 1 : qRound(devicePixelRatioFScale());
        return metric == PdmWidth || metric == PdmHeight ? 10'000 : screenDpi;
    }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
        void drawTextItem(const QPointF& start, const QTextItem& item) override {
            const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(start);
            const QTransform& place = painter()->transform();
            // A text comes in runs, one for each script or font.
            if (texts.empty() || QLineF(place.map(start), endOfRun).length() > 1.5)
                texts.emplace_back();
            texts.back().words += item.text();
            texts.back().ink |= place.mapRect(ink);
            endOfRun = place.map(start + QPointF(item.width(), 0));
        }

        std::vector<Text> texts;
        QPointF endOfRun;
    };

    mutable Engine m_engine;
};

/// Names the first text that touches another or leaves the area.
inline QString firstClash(const TextSpy& spy, const QRectF& area) {
    const auto& texts = spy.texts();
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (!text->ink.isEmpty() && !area.adjusted(-1, -1, 1, 1).contains(text->ink))
            return text->words + " is cut";
        for (auto other = texts.begin(); other != text; ++other) {
            if (text->ink.adjusted(1, 1, -1, -1).intersects(other->ink))
                return text->words + " overlaps " + other->words;
        }
    }
    return {};
}

} // namespace fitlab::test
