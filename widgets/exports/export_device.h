#pragma once

#include <QPaintDevice>

#include <memory>

namespace fitlab {

/// Passes all painting on to a QPicture, an SVG or a PDF, and mends two faults of their text.
///
/// QPicture and SVG keep each run of one font as text, but not its direction, so that a bracket in a right-to-left name
/// would be turned round. Such a run is passed on as it looks.
///
/// Beside digits and capitals, Inter swaps signs and brackets for raised forms, to which Qt's PDF gives no character,
/// so that they cannot be copied. Qt 6.4 cannot switch that font feature off, but a sign that is drawn apart keeps its
/// form.
class ExportDevice : public QPaintDevice {
public:
    enum class Signs { InLine, Apart };

    explicit ExportDevice(QPaintDevice& device, Signs signs = Signs::InLine);
    ~ExportDevice() override;
    Q_DISABLE_COPY_MOVE(ExportDevice)

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QPaintDevice& m_device;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace fitlab
