#include "core/numerics/formula.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/control.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStyle>

namespace fitlab {
namespace {

/// Typed text. A mistake stays in the box to be put right, pointed at and explained, while the scene keeps the last
/// good value.
class TextControl : public Control {
public:
    TextControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
        : Control(parameter, editor, parent), m_box(new QLineEdit(this)), m_mistake(plainLabel("mistake")),
          m_remark(plainLabel("remark")) {
        m_box->setAccessibleName(parameter.label);
        m_box->setAccessibleDescription(parameter.help);
        m_box->setMaxLength(1'000'000);
        m_mistake->hide();
        m_remark->hide();
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel());
        row->addWidget(m_box, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(row);
        column->addWidget(m_mistake);
        column->addWidget(m_remark);
        connect(m_box, &QLineEdit::editingFinished, this, [this] { commit(); });
    }

    void showScene(const Scene& scene) override {
        m_remark->setText(parameter().remark ? parameter().remark(scene) : QString());
        m_remark->setHidden(m_remark->text().isEmpty());
        if (const QString text = valueText(scene, parameter()); std::exchange(m_accepted, text) != text) {
            m_box->setText(text);
            m_box->setCursorPosition(0);
            showMistake({});
        }
    }

private:
    void commit() {
        const Edit edit = settingText(m_box->text());
        try {
            edited(editor().scene(), edit);
            showMistake({});
            submit(edit);
        } catch (const FormulaError& error) {
            showMistake(error.what());
            m_box->setSelection(static_cast<int>(std::min(error.position(), m_box->text().size() - 1)), 1);
        } catch (const InputError& error) {
            showMistake(error.what());
        }
    }

    void showMistake(QString message) {
        // Here the box itself says which parameter is meant.
        if (message.startsWith(parameter().key + ", "))
            message = message.mid(parameter().key.size() + 2);
        showAndAnnounce(*m_mistake, message);
        m_box->setProperty("mistaken", !message.isEmpty());
        style()->polish(m_box);
    }

    QLineEdit* m_box;
    QLabel* m_mistake;
    QLabel* m_remark;
    QString m_accepted;
};

} // namespace

Control* makeTextControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    return new TextControl(parameter, editor, parent);
}

} // namespace fitlab
