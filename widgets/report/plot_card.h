#pragma once

#include "widgets/controls/scene_editor.h"
#include "widgets/theme/theme.h"

#include <QWidget>

class QToolButton;

namespace fitlab {

class PlotView;

/// A plot with its buttons for help, enlarging and export. They show under the pointer, or with the focus.
class PlotCard : public QWidget {
    Q_OBJECT

public:
    PlotCard(SceneEditor& editor, QWidget* parent);
    ~PlotCard() override;
    Q_DISABLE_COPY_MOVE(PlotCard)

    PlotView& view() { return *m_view; }
    const PlotView& view() const { return *m_view; }
    void setHelp(const QString& help) { m_help = help; }
    void setTheme(const Theme& theme);
    void setEnlarged(bool enlarged);
    void allowButtons(bool allowed);

signals:
    void enlargeToggled();
    void exportRequested();
    void copyRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QToolButton* addButton(const QString& name, const QString& glyph, const QString& tip);
    void placeButtons();

    PlotView* m_view;
    QWidget* m_buttons;
    QToolButton* m_enlarge = nullptr;
    QString m_help;
    bool m_allowsButtons = true;
    bool m_isEnlarged = false;
};

} // namespace fitlab
