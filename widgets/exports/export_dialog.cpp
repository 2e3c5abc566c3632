#include "widgets/exports/export_dialog.h"

#include "core/labs/frame_reports.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/dialog_parts.h"
#include "widgets/exports/image_export.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QSettings>
#include <QSpinBox>
#include <QtConcurrent/QtConcurrentRun>

namespace fitlab {
namespace {

constexpr QSize previewSize(640, 440);

/// The usual sign for what is transparent.
QBrush chequers() {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(0xFFFFFF);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, QColor(0xDDDDDD));
    painter.fillRect(8, 8, 8, 8, QColor(0xDDDDDD));
    return tile;
}

} // namespace

ExportDialog::ExportDialog(Scene scene, Report report, const QString& plotId, Look look, QWidget* parent)
    : QDialog(parent), m_scene(std::move(scene)), m_report(std::move(report)), m_form(new QFormLayout),
      m_preview(new QLabel), m_summary(plainLabel("muted")) {
    setWindowTitle(Tr::tr("Export"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(20);
    m_form->setHorizontalSpacing(10);
    grid->addLayout(m_form, 0, 0, 2, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_summary, 1, 1, Qt::AlignTop);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnMinimumWidth(0, 330);
    addPictureRows(plotId, look);
    addFrameRows();

    connect(&m_drawing, &QFutureWatcherBase::resultReadyAt, this, &ExportDialog::showPreview);
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(60);
    connect(&m_redraw, &QTimer::timeout, this, &ExportDialog::drawPreview);
    for (const QComboBox* box : {m_plot, m_preset})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::applyPreset);
    connect(m_slider, &QComboBox::currentIndexChanged, this, &ExportDialog::offerWholeSweep);
    for (const QComboBox* box : {m_format, m_look, m_slider})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const QSpinBox* box : {m_width, m_height, m_dpi, m_count})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    for (const QLineEdit* box : {m_from, m_to})
        connect(box, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_transparent, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_carries, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue("export/scene", on); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    applyPreset();
    m_plot->setFocus();
}

template <class Widget>
Widget* ExportDialog::addRow(const char* name, const QString& label) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    if constexpr (std::is_same_v<Widget, QCheckBox>) {
        widget->setText(label);
        m_form->addRow(widget);
    } else {
        m_form->addRow(label, widget);
    }
    return widget;
}

void ExportDialog::addPictureRows(const QString& plotId, Look look) {
    m_plot = addRow<QComboBox>("export-what", Tr::tr("&What"));
    m_plot->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_plot->addItem(Tr::tr("The whole lab"), QString(""));
    for (const Figure& figure : m_report.figures) {
        if (m_plot->findData(figure.id) < 0)
            m_plot->addItem(figure.title, figure.id);
    }
    m_plot->setCurrentIndex(std::max(0, m_plot->findData(plotId)));
    m_format = addRow<QComboBox>("export-format", Tr::tr("&Format"));
    m_format->addItem(Tr::tr("PNG image"), "png");
    m_format->addItem(Tr::tr("SVG drawing"), "svg");
    m_format->addItem(Tr::tr("PDF document"), "pdf");
    m_format->addItem(Tr::tr("CSV numbers"), "csv");
    m_preset = addRow<QComboBox>("export-preset", Tr::tr("&Preset"));
    m_preset->addItems({Tr::tr("Screen"), Tr::tr("Slide"), Tr::tr("Paper column"), Tr::tr("Print in grey")});
    m_width = addRow<QSpinBox>("export-width", Tr::tr("Widt&h"));
    m_width->setRange(200, 10'000);
    m_height = addRow<QSpinBox>("export-height", Tr::tr("H&eight"));
    m_height->setRange(150, 10'000);
    m_dpi = addRow<QSpinBox>("export-dpi", Tr::tr("&Dots per inch"));
    m_dpi->setRange(24, 2400);
    m_look = addRow<QComboBox>("export-theme", Tr::tr("&Theme"));
    m_look->addItems({Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("High contrast")});
    m_look->setCurrentIndex(static_cast<int>(look));
    m_transparent = addRow<QCheckBox>("export-transparent", Tr::tr("Transparent &background"));
    m_carries = addRow<QCheckBox>("export-scene", Tr::tr("Put the &scene in the picture"));
    m_carries->setChecked(QSettings().value("export/scene", true).toBool());
    m_carriesNote = plainLabel("muted", Tr::tr("Dropping the PNG on Fitlab then reopens this very state. That includes "
                                               "all of the data, for anyone who has the picture."));
    m_form->addRow(m_carriesNote);
}

void ExportDialog::addFrameRows() {
    m_slider = addRow<QComboBox>("export-frames", Tr::tr("F&rames"));
    m_slider->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_slider->addItem(Tr::tr("One picture"));
    for (const Parameter& parameter : parameters()) {
        const auto* kind = std::get_if<NumberKind>(&parameter.kind);
        if (kind && kind->slider && (!parameter.applies || parameter.applies(m_scene)))
            m_slider->addItem(Tr::tr("Sweep: %1").arg(parameter.label), parameter.key);
    }
    m_from = addRow<QLineEdit>("export-from", Tr::tr("From"));
    m_to = addRow<QLineEdit>("export-to", Tr::tr("To"));
    m_count = addRow<QSpinBox>("export-count", Tr::tr("At most"));
    m_count->setRange(1, maxFrames);
}

Report ExportDialog::part() const {
    return onlyPlot(m_report, m_plot->currentData().toString());
}

void ExportDialog::applyPreset() {
    const auto preset = static_cast<Preset>(m_preset->currentIndex());
    const ExportOptions options = optionsOf(preset, part(), Look::Light);
    m_width->setValue(options.size.width());
    m_height->setValue(options.size.height());
    m_dpi->setValue(preset == Preset::None ? 192 : options.dpi);
    refresh();
}

void ExportDialog::offerWholeSweep() {
    if (m_slider->currentIndex() == 0)
        return;
    const FramePlan plan = wholeSweepOf(m_scene, m_slider->currentData().toString());
    m_from->setText(exactText(plan.from));
    m_to->setText(exactText(plan.to));
    m_count->setValue(plan.count);
}

ExportChoice ExportDialog::choice() const {
    ExportChoice chosen{
        m_plot->currentData().toString(), m_format->currentData().toString(),
        optionsOf(static_cast<Preset>(m_preset->currentIndex()), part(), static_cast<Look>(m_look->currentIndex())),
        m_carries->isChecked()};
    chosen.options.size = {m_width->value(), m_height->value()};
    chosen.options.dpi = m_dpi->value();
    chosen.options.transparent = m_transparent->isChecked();
    validate(chosen.options, exportFormatOf('.' + chosen.suffix));
    if (m_slider->currentIndex() > 0) {
        const auto from = parseNumber(typedNumber(m_from->text()));
        const auto to = parseNumber(typedNumber(m_to->text()));
        if (!from || !to)
            throw InputError(Tr::tr("“From” and “To” must be numbers."));
        chosen.frames = {m_slider->currentData().toString(), *from, *to, m_count->value()};
        framesOf(m_scene, {chosen.frames->key, *from, *to, 2});
    }
    return chosen;
}

void ExportDialog::refresh() {
    const QString suffix = m_format->currentData().toString();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_preset, m_width, m_height, m_look, m_transparent})
        widget->setEnabled(suffix != "csv");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_dpi, m_carries, m_carriesNote})
        widget->setEnabled(suffix == "png");
    m_look->setEnabled(suffix != "csv" && m_preset->currentIndex() != static_cast<int>(Preset::Grey));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_from, m_to, m_count})
        m_form->setRowVisible(widget, m_slider->currentIndex() > 0);
    try {
        const ExportOptions options = choice().options;
        const QSize pixels = options.size * (1.0 * options.dpi / screenDpi);
        const QSizeF centimetres = QSizeF(options.size) * 2.54 / screenDpi;
        QString summary = Tr::tr("%1 × %2 cm").arg(numberText(centimetres.width()), numberText(centimetres.height()));
        if (suffix == "png")
            summary = Tr::tr("%1 × %2 pixels, %3").arg(pixels.width()).arg(pixels.height()).arg(summary);
        m_summary->setText(suffix == "csv" ? Tr::tr("The numbers behind this picture") : summary);
        m_accept->setEnabled(true);
        m_redraw.start();
    } catch (const InputError& error) {
        m_summary->setText(error.what());
        m_accept->setEnabled(false);
        m_redraw.stop();
    }
}

void ExportDialog::drawPreview() {
    ExportOptions options = choice().options;
    const double fit = QSizeF(options.size).scaled(previewSize, Qt::KeepAspectRatio).width() / options.size.width();
    options.dpi = std::max(1, static_cast<int>(screenDpi * fit * devicePixelRatioF()));
    m_drawing.cancel();
    m_drawing.setFuture(QtConcurrent::run(&m_worker, renderImage, Page(part(), options)));
}

void ExportDialog::showPreview() {
    const QImage image = m_drawing.result();
    QPixmap preview(image.size());
    QPainter painter(&preview);
    painter.fillRect(image.rect(), chequers());
    painter.drawImage(0, 0, image);
    painter.end();
    preview.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(preview);
}

} // namespace fitlab
