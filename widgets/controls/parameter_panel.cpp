#include "widgets/controls/parameter_panel.h"

#include "core/labs/lab.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"
#include "core/support/bidi_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/controls/fold.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace fitlab {

ParameterPanel::ParameterPanel(SceneEditor& editor, QWidget* parent)
    : QFrame(parent), m_editor(editor), m_content(new QWidget), m_scroll(new QScrollArea(this)) {
    setObjectName("panel");
    m_content->setObjectName("controls");
    // Moving the controls to another parent would style each of them again, so they are made in their place.
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scroll->setWidget(m_content);
    m_content->installEventFilter(this);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_scroll);
    m_column = new QVBoxLayout(m_content);
    m_column->setContentsMargins(14, 0, 12, 8);
    m_column->setSpacing(0);
    addGroup(Section::Model, Tr::tr("Model"));
    addGroup(Section::Lab, {});
    addGroup(Section::Data, Tr::tr("Data"));
    m_lessonCommands = new QWidget(m_content);
    auto* commands = new QHBoxLayout(m_lessonCommands);
    commands->setContentsMargins(0, 4, 0, 0);
    commands->addStretch();
    m_column->addWidget(m_lessonCommands);
    m_column->addSpacing(10);
    addGroup(Section::Show, Tr::tr("Show"), "show");
    m_equation = new Fold("equation", Tr::tr("Equation"), false, m_content);
    m_column->addWidget(m_equation);
    connect(&m_equation->heading(), &QAbstractButton::clicked, this, [this] { bringIntoView(m_equation); });
    addGroup(Section::Advanced, Tr::tr("Advanced"), "advanced");
    m_column->addStretch(1);
}

void ParameterPanel::addGroup(Section section, const QString& title, const QString& foldName) {
    Group& group = m_groups.emplace_back(Group{section});
    QVBoxLayout* column = nullptr;
    if (foldName.isEmpty()) {
        group.whole = new QWidget(m_content);
        group.heading = new QWidget(group.whole);
        auto* label = new QLabel(title, group.heading);
        label->setObjectName("section");
        auto* headingRow = new QHBoxLayout(group.heading);
        headingRow->setContentsMargins(0, 8, 0, 0);
        headingRow->addWidget(label, 1);
        column = new QVBoxLayout(group.whole);
        column->setContentsMargins(0, 6, 0, 0);
        column->addWidget(group.heading);
    } else {
        group.whole = group.fold = new Fold(foldName, title, false, m_content);
        column = &group.fold->column();
        column->setContentsMargins(0, 2, 0, 8);
        connect(&group.fold->heading(), &QAbstractButton::clicked, this, [this, fold = group.fold] {
            showScene(m_editor.scene());
            bringIntoView(fold);
        });
    }
    column->setSpacing(6);
    m_column->addWidget(group.whole);
    if (section == Section::Data)
        addDataSource(*column);
    for (const Section part : {section, Section::Penalty}) {
        for (const Parameter& parameter : parameters()) {
            if (parameter.section == part && (part == section || section == Section::Model))
                column->addWidget(
                    group.controls.emplace_back(makeControl(parameter, m_editor, column->parentWidget())));
        }
    }
}

const ParameterPanel::Group& ParameterPanel::groupOf(Section section) const {
    return *std::ranges::find(m_groups, section, &Group::section);
}

void ParameterPanel::addCommand(Section section, QAction* action) {
    for (QWidget* place : {groupOf(section).heading, m_lessonCommands}) {
        QPushButton* button = buttonFor(action, action->iconText());
        button->setProperty("quiet", true);
        place->layout()->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
}

void ParameterPanel::addNotes(QWidget* scores, QWidget* advice, QWidget* equation) {
    m_column->insertWidget(m_column->indexOf(m_lessonCommands), scores);
    m_column->insertWidget(m_column->indexOf(m_lessonCommands), advice);
    m_equation->column().setContentsMargins(0, 0, 0, 8);
    m_equation->column().addWidget(equation);
}

void ParameterPanel::setHasEquation(bool has) {
    m_equation->setVisible(has);
}

// Its place is known only once the nested layouts have had their turns.
void ParameterPanel::bringIntoView(QWidget* part) {
    QTimer::singleShot(50, part, [this, part] {
        const int top = part->mapTo(m_content, QPoint()).y();
        m_scroll->ensureVisible(0, top + part->height(), 0, 4);
        m_scroll->ensureVisible(0, top, 0, 4);
    });
}

bool ParameterPanel::eventFilter(QObject*, QEvent* event) {
    if (m_only && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return false;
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
    if (options.table && !options.table->groups.empty())
        m_source->setText(m_source->text() + '\n' +
                          Tr::tr("Grouped by %1.").arg(isolated(options.table->groupName.left(60))));
}

void ParameterPanel::restrictTo(const std::optional<QStringList>& keys) {
    m_only = keys;
    setSizePolicy(QSizePolicy::Preferred, keys ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    showScene(m_editor.scene());
}

QSize ParameterPanel::sizeHint() const {
    return {258, m_only ? std::min(m_content->sizeHint().height() + 8, window()->height() * 3 / 5) : 300};
}

Control* ParameterPanel::mainControl() const {
    const Scene& scene = m_editor.scene();
    std::vector<Control*> sliders;
    for (const Group& group : m_groups) {
        std::ranges::copy_if(group.controls, std::back_inserter(sliders), [&group](const Control* control) {
            const auto* kind = std::get_if<NumberKind>(&control->parameter().kind);
            return !control->isHidden() && (!group.fold || group.fold->heading().isHidden()) && kind && kind->slider;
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
    m_lessonCommands->setVisible(m_only.has_value());
    groupOf(Section::Lab).heading->findChild<QLabel*>()->setText(scene.lab->title);
    // A lab with a model of its own kind starts with its own controls.
    if (QWidget* own = groupOf(Section::Lab).whole; m_column->indexOf(own) != int{uses(scene, Shared::Basis)}) {
        m_column->removeWidget(own);
        m_column->insertWidget(int{uses(scene, Shared::Basis)}, own);
    }
    for (const Group& group : m_groups) {
        if (group.fold)
            group.fold->setFoldable(!m_only);
        else
            group.heading->setVisible(!m_only);
        bool anyApplies = group.section == Section::Data && source.table;
        for (Control* control : group.controls) {
            const bool shown =
                (!m_only || m_only->contains(control->objectName())) && control->parameter().isOfferedIn(scene);
            anyApplies = anyApplies || shown;
            if (shown && (!group.fold || group.fold->isOpen()))
                control->showScene(scene);
            control->setVisible(shown);
        }
        group.whole->setVisible(anyApplies);
    }
    Control* main = mainControl();
    for (const Group& group : m_groups) {
        for (Control* control : group.controls)
            control->setMain(control == main);
    }
    if (std::exchange(m_lab, scene.lab) != scene.lab && main) {
        m_scroll->verticalScrollBar()->setValue(0);
        bringIntoView(main);
    }
}

} // namespace fitlab
