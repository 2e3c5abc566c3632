#include "widgets/exports/style_form.h"

#include "core/figure/figure_parts.h"
#include "core/models/hyperparameter.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/exports/form_rows.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace fitlab {

namespace {

/// A few values to start from: some of the choices, or four along the slider.
QStringList usualPanelValues(const Scene& scene, const Parameter& parameter) {
    QStringList values;
    const auto* number = std::get_if<NumberKind>(&parameter.kind);
    if (const auto* kind = std::get_if<ChoiceKind>(&parameter.kind)) {
        for (const Choice& choice : kind->choices) {
            if (values.size() < 4 && (!choice.objection || choice.objection(scene).isEmpty()))
                values << choice.id;
        }
    } else if (std::holds_alternative<FlagKind>(parameter.kind)) {
        values = {"false", "true"};
    } else if (number && number->slider) {
        FramePlan plan = wholeSweepOf(scene, parameter.key);
        // A slider goes on to models that are too flexible to tell apart.
        if (const Hyperparameter& hyperparameter = sweptIn(scene);
            hyperparameter.key == parameter.key && hyperparameter.isCounted())
            plan.to = hyperparameter.usefulRange(scene.model, {trainingRowCount(scene), inputCount(scene)}).high;
        plan.count = 4;
        for (const double value : valuesOf(plan))
            values << exactText(value);
    } else {
        values << valueText(scene, parameter);
    }
    return values;
}

std::optional<QString> ownWords(const QLineEdit& box, const QString& usual) {
    return box.text() == usual ? std::nullopt : std::optional(box.text());
}

void setMember(QStringList& list, const Phrase& name, bool isMember) {
    list.removeIf([&name](const QString& member) { return isAmong(name, {member}); });
    if (isMember)
        list << name.english();
}

void fillChecklist(QListWidget& list, const QList<Phrase>& names, const std::function<bool(const Phrase&)>& isTicked) {
    const QSignalBlocker quiet(list);
    while (list.count() > names.size())
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(names[row]);
        item->setCheckState(isTicked(names[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace

StyleForm::StyleForm(const Scene& scene) : m_scene(scene), m_form(new QFormLayout(this)) {
    m_form->setHorizontalSpacing(10);
    m_title = addFormRow<QLineEdit>(*m_form, "export-title", Tr::tr("&Title"));
    m_x = addAxisRows("x", Tr::tr("&x axis"));
    m_y = addAxisRows("y", Tr::tr("&y axis"));
    addSeriesRows();
    m_panelKey = addFormRow<QComboBox>(*m_form, "export-panels", Tr::tr("&Panels"));
    m_panelKey->addItem(Tr::tr("One plot"), QString());
    for (const Parameter& parameter : parameters()) {
        const bool hasValuesToCompare = std::holds_alternative<NumberKind>(parameter.kind) ||
                                        std::holds_alternative<ChoiceKind>(parameter.kind) ||
                                        std::holds_alternative<FlagKind>(parameter.kind);
        if (hasValuesToCompare && parameter.isOfferedIn(scene))
            //: An entry of a list: one panel for each value of the control %1.
            m_panelKey->addItem(Tr::tr("%1, compared").arg(parameter.label), parameter.key);
    }
    m_panelValues = addFormRow<QLineEdit>(*m_form, "export-panel-values", Tr::tr("&Values"));
    m_panelValues->setPlaceholderText(Tr::tr("With commas between them"));
    m_panelErrors =
        addFormRow<QCheckBox>(*m_form, "export-panel-errors", Tr::tr("Give each panel its training and test &error"));
    QPushButton* reset = namedButton("export-reset", Tr::tr("&Reset all of these"));
    m_form->addRow(reset);

    connect(m_panelKey, &QComboBox::activated, this, &StyleForm::offerPanelValues);
    connect(m_title, &QLineEdit::textEdited, this, [this] {
        m_chosen.title = ownWords(*m_title, m_contents.title);
        emit changed();
    });
    for (const QLineEdit* box : findChildren<QLineEdit*>())
        connect(box, &QLineEdit::textChanged, this, &StyleForm::changed);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &StyleForm::changed);
    for (QWidget* field : std::initializer_list<QWidget*>{m_panelValues, m_panelErrors}) {
        connect(m_panelKey, &QComboBox::currentIndexChanged, field,
                [field](int place) { field->setEnabled(place > 0); });
        field->setEnabled(false);
    }
    for (const QCheckBox* box : {m_legend, m_panelErrors})
        connect(box, &QCheckBox::toggled, this, &StyleForm::changed);
    connect(reset, &QPushButton::clicked, this, [this] {
        load(m_figure, {});
        emit changed();
    });
}

void StyleForm::addSeriesRows() {
    m_parts = addFormRow<QListWidget>(*m_form, "export-parts", Tr::tr("&Show"));
    m_legend = addFormRow<QCheckBox>(*m_form, "export-legend", Tr::tr("&Name the series"));
    m_names = addFormRow<QListWidget>(*m_form, "export-names", Tr::tr("&Only these"));
    m_parts->setAccessibleName(Tr::tr("The parts to show"));
    m_names->setAccessibleName(Tr::tr("The series to name"));
    m_names->setToolTip(Tr::tr("With none ticked, Fitlab chooses which series to name."));
    for (QListWidget* list : {m_parts, m_names}) {
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        list->setFixedHeight(76);
    }
    connect(m_legend, &QCheckBox::toggled, m_names, &QWidget::setEnabled);
    connect(m_parts, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const Phrase part = m_contents.parts[m_parts->row(item)];
        const bool isAid = m_contents.aids.contains(part);
        const bool isTicked = item->checkState() == Qt::Checked;
        setMember(m_chosen.hidden, part, !isTicked && !isAid);
        setMember(m_chosen.shown, part, isTicked && isAid);
        emit changed();
    });
    connect(m_names, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        setMember(m_chosen.named, m_contents.names[m_names->row(item)], item->checkState() == Qt::Checked);
        emit changed();
    });
}

StyleForm::AxisFields StyleForm::addAxisRows(const QString& name, const QString& label) {
    const AxisFields fields{addFormRow<QLineEdit>(*m_form, "export-" + name + "-label", label), new QLineEdit,
                            new QLineEdit, new QComboBox};
    fields.scale->addItem(Tr::tr("Automatic"), "auto");
    fields.scale->addItem(Tr::tr("Linear"), "linear");
    fields.scale->addItem(Tr::tr("Logarithmic"), "log");
    fields.low->setPlaceholderText(Tr::tr("from"));
    fields.high->setPlaceholderText(Tr::tr("to"));
    auto* row = new QHBoxLayout;
    const auto add = [&](QWidget* field, const char* ending, const QString& meaning) {
        field->setObjectName("export-" + name + ending);
        field->setAccessibleName(meaning.arg(name));
        field->setToolTip(field->accessibleName());
        row->addWidget(field);
    };
    add(fields.low, "-low", Tr::tr("Where the %1 axis begins"));
    add(fields.high, "-high", Tr::tr("Where the %1 axis ends"));
    add(fields.scale, "-scale", Tr::tr("The scale of the %1 axis"));
    m_form->addRow(Tr::tr("Range"), row);
    return fields;
}

void StyleForm::load(const Figure& figure, const PlotStyle& style) {
    const QSignalBlocker quiet(this);
    m_figure = figure;
    m_chosen = style;
    m_title->setText(style.title.value_or(figure.title));
    for (const auto& [fields, axis, own] : {std::tuple(m_x, figure.x, style.x), std::tuple(m_y, figure.y, style.y)}) {
        fields.label->setText(own.label.value_or(axis.label));
        fields.low->setText(own.low ? exactText(*own.low) : QString());
        fields.high->setText(own.high ? exactText(*own.high) : QString());
        fields.scale->setCurrentIndex(own.scale ? 1 + static_cast<int>(*own.scale) : 0);
        for (QWidget* field : std::initializer_list<QWidget*>{fields.label, fields.low, fields.high, fields.scale})
            field->setEnabled(figure.showsAxes && !figure.isAllText());
    }
    m_legend->setChecked(style.legend);
    m_names->setEnabled(style.legend);
    m_panelErrors->setChecked(style.panelErrors);
    offer(contentsOf({{m_scene, {{{}, {.figures = {figure}}}}}}));
    const PanelPlan panels = style.panels.value_or(PanelPlan());
    if (style.panels && m_panelKey->findData(panels.key) < 0)
        m_panelKey->addItem(Tr::tr("%1, compared").arg(parameterNamed(panels.key).label), panels.key);
    m_panelKey->setCurrentIndex(std::max(0, m_panelKey->findData(panels.key)));
    m_panelValues->setText(panels.text().section('=', 1));
}

void StyleForm::offer(const PlotContents& contents) {
    const QSignalBlocker quiet(this);
    m_contents = contents;
    if (!m_chosen.title && m_title->text() != contents.title)
        m_title->setText(contents.title);
    fillChecklist(*m_parts, contents.parts, [this](const Phrase& part) {
        return !isAmong(part, m_chosen.hidden) && (!m_contents.aids.contains(part) || isAmong(part, m_chosen.shown));
    });
    fillChecklist(*m_names, contents.names, [this](const Phrase& name) { return isAmong(name, m_chosen.named); });
}

void StyleForm::offerPanelValues() {
    const QString key = m_panelKey->currentData().toString();
    const PanelPlan plan{key, key.isEmpty() ? QStringList() : usualPanelValues(m_scene, parameterNamed(key))};
    m_panelValues->setText(plan.text().section('=', 1));
}

PlotStyle StyleForm::plotStyle() const {
    PlotStyle style{.title = m_chosen.title,
                    .legend = m_legend->isChecked(),
                    .hidden = m_chosen.hidden,
                    .panelErrors = m_panelErrors->isChecked() && m_panelKey->currentIndex() > 0,
                    .shown = m_chosen.shown,
                    .named = m_chosen.named};
    style.x.label = ownWords(*m_x.label, m_figure.x.label);
    style.y.label = ownWords(*m_y.label, m_figure.y.label);
    for (const auto& [name, fields] : {std::pair(QString("x"), m_x), std::pair(QString("y"), m_y)}) {
        styleSettingNamed(name + "_range")
            .set(style, typedNumber(fields.low->text()) + ':' + typedNumber(fields.high->text()));
        styleSettingNamed(name + "_scale").set(style, fields.scale->currentData().toString());
    }
    if (m_panelKey->currentIndex() > 0)
        style.panels =
            panelPlanFromText(m_panelKey->currentData().toString() + '=' + typedNumbers(m_panelValues->text()));
    return style;
}

} // namespace fitlab
