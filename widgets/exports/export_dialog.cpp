#include "widgets/exports/export_dialog.h"

#include "core/formats/shown_data.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/exports/export_preview.h"
#include "widgets/exports/form_rows.h"
#include "widgets/exports/style_form.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

namespace fitlab {

namespace {

/// Shows a decimal point, as every other number does, and takes the language's mark too.
class DecimalBox : public QDoubleSpinBox {
public:
    explicit DecimalBox(QWidget* parent = nullptr) : QDoubleSpinBox(parent) { setLocale(QLocale::c()); }

    QValidator::State validate(QString& text, int& position) const override {
        text = withDecimalPoint(text);
        return QDoubleSpinBox::validate(text, position);
    }
};

QString sizeInWords(const ExportOptions& options, ExportFormat format) {
    if (format == ExportFormat::Csv)
        return Tr::tr("The numbers behind this picture");
    const QSize pixels = options.size * (1.0 * options.dpi / screenDpi);
    const QSizeF centimetres = QSizeF(options.size) * 2.54 / screenDpi;
    const QString length = Tr::tr("%1 × %2 cm").arg(numberText(centimetres.width()), numberText(centimetres.height()));
    const bool hasPixels = format == ExportFormat::Png || format == ExportFormat::Gif;
    return hasPixels ? Tr::tr("%1 × %2 pixels, %3").arg(pixels.width()).arg(pixels.height()).arg(length) : length;
}

} // namespace

ExportDialog::ExportDialog(Scene scene, Report report, const QString& plotId, Look look, QWidget* parent)
    : QDialog(parent), m_scene(std::move(scene)), m_report(std::make_shared<const Report>(std::move(report))),
      m_tabs(new QTabWidget), m_form(new QFormLayout(new QWidget)), m_style(new StyleForm(m_scene)),
      m_preview(new ExportPreview), m_summary(plainLabel("muted")), m_mistake(plainLabel("mistake")) {
    setWindowTitle(Tr::tr("Export"));
    m_tabs->setObjectName("export-tabs");
    m_tabs->addTab(m_form->parentWidget(), Tr::tr("F&ile"));
    m_tabs->addTab(m_style, Tr::tr("Words, &axes and panels"));
    m_form->setHorizontalSpacing(10);
    addPictureRows(plotId, look);
    addSceneRows();
    addFrameRows();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(20);
    grid->addWidget(m_tabs, 0, 0, 4, 1);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_summary, 1, 1, Qt::AlignTop);
    grid->addWidget(m_mistake, 2, 1, Qt::AlignTop);
    grid->addWidget(buttons, 3, 1);
    grid->setRowStretch(2, 1);
    grid->setRowMinimumHeight(2, 50);
    grid->setColumnMinimumWidth(0, 390);
    m_accept->setDefault(true);
    connectFields();
    loadStyle();
    m_plot->setFocus();
}

void ExportDialog::addPictureRows(const QString& plotId, Look look) {
    m_plot = addFormRow<QComboBox>(*m_form, "export-what", Tr::tr("&What"));
    m_plot->addItem(Tr::tr("The whole lab"), QString(""));
    for (const Figure& figure : m_report->figures) {
        if (m_plot->findData(figure.id) < 0)
            m_plot->addItem(figure.title, figure.id);
    }
    m_plot->setCurrentIndex(std::max(0, m_plot->findData(plotId)));
    m_format = addFormRow<QComboBox>(*m_form, "export-format", Tr::tr("&Format"));
    m_format->addItems({Tr::tr("PNG image"), Tr::tr("SVG drawing"), Tr::tr("PDF document"), Tr::tr("CSV numbers"),
                        Tr::tr("GIF animation")});
    m_preset = addFormRow<QComboBox>(*m_form, "export-preset", Tr::tr("&Preset"));
    m_preset->addItems({Tr::tr("Screen"), Tr::tr("Slide"), Tr::tr("Paper column"), Tr::tr("Print in grey")});
    m_preset->setCurrentIndex(std::clamp(QSettings().value("export/preset").toInt(), 0, m_preset->count() - 1));
    m_width = addFormRow<QSpinBox>(*m_form, "export-width", Tr::tr("Widt&h"));
    m_width->setRange(200, 10'000);
    m_height = addFormRow<QSpinBox>(*m_form, "export-height", Tr::tr("H&eight"));
    m_height->setRange(150, 10'000);
    m_dpi = addFormRow<QSpinBox>(*m_form, "export-dpi", Tr::tr("&Dots per inch"));
    m_dpi->setRange(24, 2400);
    m_look = addFormRow<QComboBox>(*m_form, "export-theme", Tr::tr("&Theme"));
    m_look->addItems({Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("High contrast")});
    m_look->setCurrentIndex(static_cast<int>(look));
    m_transparent = addFormRow<QCheckBox>(*m_form, "export-transparent", Tr::tr("Transparent &background"));
}

void ExportDialog::addSceneRows() {
    if (showsOwnTable(m_scene)) {
        // This choice is never remembered: the next table may be private.
        m_carries = addFormRow<QCheckBox>(*m_form, "export-data", Tr::tr("Put the &scene and my data in the picture"));
        m_carriesNote = plainLabel("muted", Tr::tr("If you tick this, anyone who has the PNG can open it in Fitlab and "
                                                   "read every row of the columns in use."));
    } else {
        m_carries = addFormRow<QCheckBox>(*m_form, "export-scene", Tr::tr("Put the &scene in the picture"));
        m_carries->setChecked(QSettings().value("export/scene", true).toBool());
        connect(m_carries, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue("export/scene", on); });
        m_carriesNote = plainLabel("muted", Tr::tr("Dropping the PNG on Fitlab then opens this scene again."));
    }
    m_form->addRow(m_carriesNote);
}

void ExportDialog::addFrameRows() {
    m_slider = addFormRow<QComboBox>(*m_form, "export-frames", Tr::tr("F&rames"));
    m_slider->addItem(Tr::tr("One picture"));
    for (const Parameter& parameter : parameters()) {
        if (std::holds_alternative<NumberKind>(parameter.kind) && parameter.isOfferedIn(m_scene))
            //: An entry of a list: an animation through the values of the control %1.
            m_slider->addItem(Tr::tr("%1, swept").arg(parameter.label), parameter.key);
    }
    m_from = addFormRow<QLineEdit>(*m_form, "export-from", Tr::tr("From"));
    m_to = addFormRow<QLineEdit>(*m_form, "export-to", Tr::tr("To"));
    m_count = addFormRow<QSpinBox>(*m_form, "export-count", Tr::tr("Frames at most"));
    m_count->setRange(1, maxFrames);
    m_seconds = addFormRow<DecimalBox>(*m_form, "export-seconds", Tr::tr("Seconds a loop"));
    m_seconds->setDecimals(1);
    m_seconds->setRange(0, 600);
    m_seconds->setSpecialValueText(Tr::tr("Automatic"));
}

void ExportDialog::connectFields() {
    connect(m_plot, &QComboBox::currentIndexChanged, this, &ExportDialog::loadStyle);
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int preset) {
        QSettings().setValue("export/preset", preset);
        offerSizeAndDensity(true);
    });
    connect(m_slider, &QComboBox::currentIndexChanged, this, &ExportDialog::offerWholeSweep);
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
        for (const QString& key : labOf(m_scene).sliders) {
            if (format() == ExportFormat::Gif && m_slider->currentIndex() == 0)
                m_slider->setCurrentIndex(std::max(0, m_slider->findData(key)));
        }
    });
    for (const QComboBox* box : {m_format, m_preset, m_look, m_slider})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const QSpinBox* box : {m_width, m_height, m_dpi, m_count})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    for (const QLineEdit* box : {m_from, m_to})
        connect(box, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_transparent, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_style, &StyleForm::changed, this, &ExportDialog::refresh);
    connect(m_preview, &ExportPreview::computed, m_style, &StyleForm::offer);
    connect(m_preview, &ExportPreview::failed, this, &ExportDialog::refuse);
}

QString ExportDialog::plotId() const {
    return m_plot->currentData().toString();
}

ExportFormat ExportDialog::format() const {
    return static_cast<ExportFormat>(m_format->currentIndex());
}

void ExportDialog::loadStyle() {
    const bool onePlot = !plotId().isEmpty();
    m_tabs->setTabEnabled(1, onePlot);
    m_tabs->setTabToolTip(1, onePlot ? QString() : Tr::tr("These belong to one plot. Choose one under “What”."));
    m_style->load(onePlot ? onlyPlot(*m_report, plotId()).figures.front() : Figure(),
                  m_scene.own<PlotStyles>().of(plotId()));
    refresh();
}

ExportOptions ExportDialog::presetOptions() const {
    Report shape = onlyPlot(*m_report, plotId());
    for (Figure& figure : shape.figures)
        figure.layers.clear();
    if (const std::optional<PanelPlan> panels = m_scene.own<PlotStyles>().of(plotId()).panels)
        shape = panelled(std::vector<Panel>(panels->values.size(), {{}, shape}));
    const auto preset = static_cast<Preset>(m_preset->currentIndex());
    ExportOptions options = optionsOf(preset, shape, static_cast<Look>(m_look->currentIndex()), format());
    if (preset == Preset::None && format() != ExportFormat::Gif)
        options.dpi = 2 * screenDpi;
    return options;
}

void ExportDialog::offerSizeAndDensity(bool always) {
    const ExportOptions options = presetOptions();
    const auto [size, dpi] = std::exchange(m_offered, {options.size, options.dpi});
    const auto offer = [always](QSpinBox* box, int before, int now) {
        const QSignalBlocker quiet(box);
        if (always || now != before)
            box->setValue(now);
    };
    offer(m_width, size.width(), options.size.width());
    offer(m_height, size.height(), options.size.height());
    offer(m_dpi, dpi, options.dpi);
}

void ExportDialog::offerWholeSweep() {
    if (m_slider->currentIndex() == 0)
        return;
    const Parameter& parameter = parameterNamed(m_slider->currentData().toString());
    const auto& kind = std::get<NumberKind>(parameter.kind);
    const double present = kind.field.get(m_scene).value_or(kind.allowed.clamp(0));
    const FramePlan plan = kind.slider ? wholeSweepOf(m_scene, parameter.key)
                                       : FramePlan{parameter.key, present, kind.allowed.clamp(present + 9), 10};
    m_from->setText(exactText(plan.from));
    m_to->setText(exactText(plan.to));
    m_count->setValue(plan.count);
}

ExportChoice ExportDialog::choice() const {
    ExportChoice chosen{m_scene, plotId(), format(), presetOptions(), m_carries->isChecked(), {}, m_report};
    // Whoever opened the scene would see the hidden results.
    if (m_report->hasHiddenResults)
        chosen.carriesScene = false;
    chosen.options.size = {m_width->value(), m_height->value()};
    chosen.options.dpi = m_dpi->value();
    chosen.options.transparent = m_transparent->isChecked() && format() != ExportFormat::Gif;
    if (m_seconds->value() > 0)
        chosen.options.seconds = m_seconds->value();
    validate(chosen.options, chosen.format);
    if (m_slider->currentIndex() > 0) {
        const auto from = parseNumber(typedNumber(m_from->text()));
        const auto to = parseNumber(typedNumber(m_to->text()));
        if (!from || !to)
            throw InputError(Tr::tr("“From” and “To” must be numbers."));
        chosen.frames = {m_slider->currentData().toString(), *from, *to, m_count->value()};
    }
    return chosen;
}

void ExportDialog::showFieldsThatApply() {
    using enum ExportFormat;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_preset, m_width, m_height})
        widget->setEnabled(format() != Csv);
    m_dpi->setEnabled(format() == Png || format() == Gif);
    m_look->setEnabled(format() != Csv && m_preset->currentIndex() != static_cast<int>(Preset::Grey));
    m_transparent->setEnabled(format() != Csv && format() != Gif);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_carries, m_carriesNote})
        m_form->setRowVisible(widget, format() == Png && !m_report->hasHiddenResults);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_from, m_to, m_count})
        m_form->setRowVisible(widget, m_slider->currentIndex() > 0);
    m_form->setRowVisible(m_seconds, format() == Gif);
}

void ExportDialog::refresh() {
    showFieldsThatApply();
    try {
        if (!plotId().isEmpty())
            m_scene.own<PlotStyles>().set(plotId(), m_style->plotStyle());
        offerSizeAndDensity(false);
        const ExportChoice chosen = choice();
        // What is quick to find out is said at once. The rest comes with the preview.
        ExportChoice ends = chosen;
        if (ends.frames)
            ends.frames->count = 2;
        ends.scenes();
        if (Monitor monitor; !chosen.needsComputing())
            chosen.pictures(chosen.compute(monitor));
        m_summary->setText(sizeInWords(chosen.options, chosen.format));
        m_mistake->clear();
        m_accept->setEnabled(true);
        m_preview->preview(chosen);
    } catch (const InputError& error) {
        refuse(error.what());
    }
}

void ExportDialog::refuse(const QString& why) {
    if (why != m_mistake->text())
        announce(*this, why);
    m_mistake->setText(why);
    m_accept->setEnabled(false);
    m_preview->stop();
}

} // namespace fitlab
