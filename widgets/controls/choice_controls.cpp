#include "widgets/access/screen_reader.h"
#include "widgets/controls/control.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace fitlab {
namespace {

/// The wheel scrolls the panel, and must not change the choice.
class SteadyComboBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString objectionIn(const Scene& scene, const Choice& choice) {
    return choice.objection ? choice.objection(scene) : QString();
}

class ChoiceControl : public Control {
public:
    ChoiceControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
        : Control(parameter, editor, parent), m_kind(std::get<ChoiceKind>(parameter.kind)) {
        // The choices that open a section are named by its heading.
        const bool leadsSection =
            &*std::ranges::find(parameters(), parameter.section, &Parameter::section) == &parameter ||
            (parameter.section == Section::Data && m_kind.buttonsPerRow == 0);
        const bool isNamed =
            leadsSection && (parameter.section == Section::Model || parameter.section == Section::Data);
        const bool inOneRow = !isNamed && m_kind.buttonsPerRow == 0 && fitsBesideLabel();
        auto* box = new QBoxLayout(inOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
        box->setContentsMargins({});
        box->setSpacing(inOneRow ? 8 : 4);
        if (!isNamed)
            box->addWidget(makeLabel());
        box->addWidget(m_kind.buttonsPerRow > 0 ? makeButtons() : makeList(), inOneRow ? 1 : 0);
    }

    void showScene(const Scene& scene) override {
        const int chosen = m_kind.field.get(scene);
        for (int index = 0; index < std::ssize(m_kind.choices); ++index) {
            const QString objection = index == chosen ? QString() : objectionIn(scene, m_kind.choices[index]);
            const QString tip = objection.isEmpty() ? QString() : tooltipOf(objection);
            if (m_list) {
                m_items.item(index)->setEnabled(objection.isEmpty());
                m_items.item(index)->setToolTip(tip);
            } else {
                m_buttons[index]->setChecked(index == chosen);
                m_buttons[index]->setEnabled(objection.isEmpty());
                m_buttons[index]->setToolTip(tip);
            }
        }
        if (m_list)
            m_list->setCurrentIndex(chosen);
    }

    void step(int steps) override {
        const Scene& scene = editor().scene();
        for (int index = m_kind.field.get(scene) + steps; index >= 0 && index < std::ssize(m_kind.choices);
             index += steps) {
            if (objectionIn(scene, m_kind.choices[index]).isEmpty()) {
                choose(index);
                return announceValue(m_kind.choices[index].label);
            }
        }
    }

private:
    bool fitsBesideLabel() const {
        constexpr int roomForWords = 182;
        return std::ranges::all_of(m_kind.choices, [this](const Choice& choice) {
            return fontMetrics().horizontalAdvance(parameter().label + choice.label) <= roomForWords;
        });
    }

    /// As many in a row as were asked for, or else half as many, until the words fit.
    int buttonsThatFit() const {
        const auto fits = [this](int perRow) {
            double width = 0;
            for (int index = 0; index < std::ssize(m_kind.choices); ++index) {
                // Their font is a little smaller than the control's.
                width = (index % perRow == 0 ? 0 : width) + 0.93 * textWidth(m_kind.choices[index].label, font()) + 6;
                if (width > roomInPanel + 10)
                    return false;
            }
            return true;
        };
        int perRow = m_kind.buttonsPerRow;
        while (perRow > 1 && !fits(perRow))
            perRow = (perRow + 1) / 2;
        return perRow;
    }

    void choose(int index) {
        submit([this, index](Scene& scene) { m_kind.field.set(scene, index); });
    }

    QWidget* makeButtons() {
        auto* frame = new QFrame(this);
        frame->setObjectName("segments");
        frame->setAccessibleName(parameter().label);
        auto* rows = new QVBoxLayout(frame);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        QHBoxLayout* row = nullptr;
        const int perRow = buttonsThatFit();
        for (int index = 0; index < std::ssize(m_kind.choices); ++index) {
            if (row == nullptr || row->count() == perRow)
                rows->addLayout(row = new QHBoxLayout);
            auto* button = new QPushButton(m_kind.choices[index].label, frame);
            setAccessibleRole(*button, QAccessible::RadioButton,
                              [this, index] { return objectionIn(editor().scene(), m_kind.choices[index]); });
            button->setObjectName(m_kind.choices[index].id);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QPushButton::clicked, this, [this, index] { choose(index); });
            row->addWidget(button, 1);
            m_buttons.push_back(button);
        }
        return frame;
    }

    QWidget* makeList() {
        for (const Choice& choice : m_kind.choices)
            m_items.appendRow(new QStandardItem(choice.label));
        m_list = new SteadyComboBox(this);
        m_list->setModel(&m_items);
        m_list->setItemDelegate(new QStyledItemDelegate(m_list));
        m_list->setAccessibleName(parameter().label);
        m_list->setAccessibleDescription(parameter().help);
        connect(m_list, &QComboBox::activated, this, [this](int index) { choose(index); });
        return m_list;
    }

    const ChoiceKind& m_kind;
    std::vector<QPushButton*> m_buttons;
    QStandardItemModel m_items;
    QComboBox* m_list = nullptr;
};

class FlagControl : public Control {
public:
    FlagControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
        : Control(parameter, editor, parent), m_kind(std::get<FlagKind>(parameter.kind)),
          m_box(new QCheckBox(wrappedLines(parameter.label, font(), roomInPanel - 26).join('\n'), this)) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(m_box);
        m_box->setFocusPolicy(Qt::TabFocus);
        m_box->setAccessibleDescription(parameter.help);
        connect(m_box, &QCheckBox::clicked, this,
                [this](bool on) { submit([this, on](Scene& scene) { m_kind.field.set(scene, on); }); });
    }

    void showScene(const Scene& scene) override { m_box->setChecked(m_kind.field.get(scene)); }

    void step(int steps) override {
        if (m_box->isChecked() != (steps > 0))
            m_box->click();
    }

private:
    const FlagKind& m_kind;
    QCheckBox* m_box;
};

} // namespace

Control* makeChoiceControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    return new ChoiceControl(parameter, editor, parent);
}

Control* makeFlagControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    return new FlagControl(parameter, editor, parent);
}

} // namespace fitlab
