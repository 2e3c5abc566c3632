#pragma once

#include "widgets/tables/rows_model.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QTableView;

namespace fitlab {

/// The scene's points as a table beside the plots.
class RowsPane : public QFrame {
    Q_OBJECT

public:
    RowsPane(SceneEditor& editor, QWidget* parent);

    void showRows(std::shared_ptr<const DataRows> rows);

    /// Selects the row of the point that a plot draws there.
    void showPoint(const QPointF& place);

signals:
    void pointChosen(const std::optional<QPointF>& place);
    void closeRequested();
    void typingFinished();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void removeSelected();
    void announceChoice();

    RowsModel* m_model;
    QTableView* m_view;
    QLabel* m_note;
    QPushButton* m_add;
    QPushButton* m_remove;
    /// The row to select once the edit's result has come back.
    std::optional<int> m_wantedRow;
};

} // namespace fitlab
