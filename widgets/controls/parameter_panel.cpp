#include "widgets/controls/parameter_panel.h"

#include "core/labs/lab.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"
#include "core/support/bidi_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace fitlab {

ParameterPanel::ParameterPanel(SceneEditor& editor, QWidget* parent)
    : QFrame(parent), m_editor(editor), m_content(new QWidget) {
    setObjectName("card");
    m_content->setObjectName("controls");
    // Moving the controls to another parent would style each of them again, so they are made in their place.
    auto* scroll = new QScrollArea(this);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    m_content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroll->setWidget(m_content);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 2, 0, 2);
    outer->addWidget(scroll);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins(14, 0, 12, 12);
    column->setSpacing(6);
    const std::vector<std::pair<Section, QString>> sections{
        {Section::Data, Tr::tr("Data")},    {Section::Model, Tr::tr("Model")}, {Section::Penalty, Tr::tr("Penalty")},
        {Section::Lab, Tr::tr("This lab")}, {Section::Show, Tr::tr("Show")},   {Section::Advanced, Tr::tr("Advanced")}};
    for (const auto& [section, title] : sections) {
        Group& group = m_groups.emplace_back(Group{section, addHeading(*column, section, title), {}});
        if (section == Section::Data)
            addDataSource(*column);
        for (const Parameter& parameter : parameters()) {
            if (parameter.section == section)
                column->addWidget(group.controls.emplace_back(makeControl(parameter, editor, m_content)));
        }
    }
    column->addStretch();

    connect(m_advanced, &QToolButton::toggled, this, [this, scroll](bool open) {
        showScene(m_editor.scene());
        if (open)
            QTimer::singleShot(0, scroll, [this, scroll] {
                scroll->ensureVisible(0, m_advanced->mapTo(scroll->widget(), QPoint()).y() + scroll->height() - 20, 0,
                                      0);
            });
    });
}

QWidget* ParameterPanel::addHeading(QVBoxLayout& column, Section section, const QString& title) {
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 9, 0, 0);
    if (section == Section::Advanced) {
        m_advanced = new QToolButton(heading);
        m_advanced->setObjectName("advanced");
        m_advanced->setText(title);
        m_advanced->setCheckable(true);
        m_advanced->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_advanced->setIconSize({10, 10});
        row->addWidget(m_advanced);
    } else {
        auto* label = new QLabel(title, heading);
        label->setObjectName("section");
        row->addWidget(label);
    }
    row->addStretch();
    if (section == Section::Data) {
        m_openTable = new QToolButton(heading);
        m_openTable->setText(Tr::tr("Open a table…"));
        connect(m_openTable, &QToolButton::clicked, this, &ParameterPanel::tableRequested);
        row->addWidget(m_openTable);
    }
    column.addWidget(heading);
    return heading;
}

void ParameterPanel::addDataSource(QVBoxLayout& column) {
    m_source = plainLabel("muted");
    m_restore = namedButton("restore-data", {});
    m_restore->setProperty("labAction", true);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_editor.submit(m_restore->text(), [](Scene& scene) {
            auto& points = classifies(scene) ? scene.classes.points : scene.data.points;
            (scene.data.table ? scene.data.table : points).reset();
        });
    });
    column.addWidget(m_source);
    m_columns = namedButton("other-columns", Tr::tr("Choose other columns…"));
    m_columns->setProperty("labAction", true);
    connect(m_columns, &QPushButton::clicked, this, &ParameterPanel::columnsRequested);
    column.addWidget(m_columns);
    column.addWidget(m_restore);
}

void ParameterPanel::showDataSource(const DataOptions& options) {
    m_source->setVisible(options.table != nullptr);
    m_columns->setVisible(options.table != nullptr);
    m_restore->setVisible(options.table || options.points);
    m_restore->setText(options.table ? Tr::tr("Back to synthetic data") : Tr::tr("Discard the edits to the points"));
    if (const auto& table = options.table)
        m_source->setText(Tr::tr("%1: %2 rows.\nPredicting %3 from %4.")
                              .arg(isolated(table->name), numberText(static_cast<double>(table->rowCount()), 7),
                                   isolated(table->targetName), isolated(table->inputNames).join(", ").left(200)));
}

void ParameterPanel::restrictTo(const std::optional<QStringList>& keys) {
    m_only = keys;
    m_content->layout()->setContentsMargins(14, keys ? 10 : 0, 12, keys ? 4 : 12);
    setSizePolicy(QSizePolicy::Preferred, keys ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    showScene(m_editor.scene());
}

QSize ParameterPanel::sizeHint() const {
    return {278, m_only ? std::min(m_content->sizeHint().height() + 8, window()->height() * 3 / 5) : 300};
}

Control* ParameterPanel::mainControl() const {
    const Scene& scene = m_editor.scene();
    std::vector<Control*> sliders;
    for (const Group& group : m_groups) {
        std::ranges::copy_if(group.controls, std::back_inserter(sliders), [](const Control* control) {
            const auto* kind = std::get_if<NumberKind>(&control->parameter().kind);
            return !control->isHidden() && kind && kind->slider;
        });
    }
    QStringList wanted = m_only.value_or(QStringList());
    if (uses(scene, Shared::Sweep))
        wanted << sweptIn(scene).key;
    wanted << labOf(scene).sliders << sweptIn(scene).key;
    for (const QString& key : wanted) {
        if (const auto found = std::ranges::find(sliders, key, &QObject::objectName); found != sliders.end())
            return *found;
    }
    return sliders.empty() ? nullptr : sliders.back();
}

void ParameterPanel::showScene(const Scene& scene) {
    DataOptions source = uses(scene, Shared::Table) && !m_only ? scene.data : DataOptions{};
    if (!uses(scene, Shared::Curve) && !m_only)
        source.points = classifies(scene) ? scene.classes.points : nullptr;
    showDataSource(source);
    m_openTable->setVisible(uses(scene, Shared::Table));
    m_advanced->setArrowType(m_advanced->isChecked() ? Qt::DownArrow : Qt::RightArrow);
    for (const Group& group : m_groups) {
        const bool open = group.section != Section::Advanced || m_advanced->isChecked() || m_only;
        bool anyApplies = group.section == Section::Data && source.table;
        for (Control* control : group.controls) {
            const bool shown =
                (!m_only || m_only->contains(control->objectName())) && control->parameter().isOfferedIn(scene);
            anyApplies = anyApplies || shown;
            if (shown && open)
                control->showScene(scene);
            control->setVisible(shown && open);
        }
        group.heading->setVisible(anyApplies && !m_only);
    }
    if (m_only)
        updateGeometry();
}

} // namespace fitlab
