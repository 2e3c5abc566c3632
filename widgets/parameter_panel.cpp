#include "widgets/parameter_panel.h"

#include "core/scene/lab_traits.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace fitlab {
namespace {

Control* makeControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    const auto make = std::visit(Overloaded{[](const NumberKind&) { return makeNumberControl; },
                                            [](const ChoiceKind&) { return makeChoiceControl; },
                                            [](const FlagKind&) { return makeFlagControl; },
                                            [](const auto&) { return makeTextControl; }},
                                 parameter.kind);
    return make(parameter, editor, parent);
}

} // namespace

ParameterPanel::ParameterPanel(SceneEditor& editor, QWidget* parent) : QFrame(parent), m_editor(editor) {
    setObjectName("card");
    setFixedWidth(278);
    auto* content = new QWidget;
    content->setObjectName("controls");
    auto* column = new QVBoxLayout(content);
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
                column->addWidget(group.controls.emplace_back(makeControl(parameter, editor, content)));
        }
    }
    column->addStretch();

    auto* scroll = new QScrollArea(this);
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 2, 0, 2);
    frame->addWidget(scroll);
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
    m_source = new QLabel;
    m_source->setObjectName("muted");
    m_source->setTextFormat(Qt::PlainText);
    m_source->setWordWrap(true);
    m_restore = new QPushButton;
    m_restore->setObjectName("restore-data");
    m_restore->setProperty("labAction", true);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_editor.submit(m_restore->text(), [](Scene& scene) {
            auto& points = classifies(scene) ? scene.classes.points : scene.data.points;
            (scene.data.table ? scene.data.table : points).reset();
        });
    });
    column.addWidget(m_source);
    column.addWidget(m_restore);
}

void ParameterPanel::showDataSource(const DataOptions& options) {
    m_source->setVisible(options.table != nullptr);
    m_restore->setVisible(options.table || options.points);
    m_restore->setText(options.table ? Tr::tr("Back to synthetic data") : Tr::tr("Discard the edits to the points"));
    if (const auto& table = options.table)
        m_source->setText(Tr::tr("%1: %2 rows.\nPredicting %3 from %4.")
                              .arg(table->name, numberText(static_cast<double>(table->rowCount()), 7),
                                   table->targetName, table->inputNames.join(", ").left(200)));
}

void ParameterPanel::showScene(const Scene& scene) {
    DataOptions source = uses(scene, Shared::Table) ? scene.data : DataOptions{};
    if (!uses(scene, Shared::Curve))
        source.points = classifies(scene) ? scene.classes.points : nullptr;
    showDataSource(source);
    m_openTable->setVisible(uses(scene, Shared::Table));
    m_advanced->setArrowType(m_advanced->isChecked() ? Qt::DownArrow : Qt::RightArrow);
    for (const Group& group : m_groups) {
        const bool open = group.section != Section::Advanced || m_advanced->isChecked();
        bool anyApplies = false;
        for (Control* control : group.controls) {
            const Condition& applies = control->parameter().applies;
            const bool shown = !applies || applies(scene);
            anyApplies = anyApplies || shown;
            if (shown && open)
                control->showScene(scene);
            control->setVisible(shown && open);
        }
        group.heading->setVisible(anyApplies);
    }
}

} // namespace fitlab
