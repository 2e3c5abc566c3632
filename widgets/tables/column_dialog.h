#pragma once

#include "core/formats/tables/column_formula.h"
#include "widgets/tables/formula_row.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace fitlab {

class ColumnKindRow;
class ColumnPreview;

/// With the control that settles it, in the place of the command line's option.
QString inDialogWords(const ParseWarning& warning);

/// The words of a button.
QString treatingAsMissing(const QStringList& codes);

/// Shows a table as it is understood, lets the user correct that, and asks for the inputs and the target.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(const QString& path, QWidget* parent);

    /// `file` is null when the reading failed. A `problem` that comes with a file does not stop the user trying again.
    void present(const std::shared_ptr<const TableFile>& file, const QString& problem);
    void setChoice(const ColumnChoice& choice);
    /// Offers the choice of how this column is read.
    void showColumn(std::optional<qsizetype> column);
    /// Without a signal.
    void setDialect(const Dialect& dialect);
    /// Stands below the table for as long as there is no warning.
    void setRemark(const QString& remark) { m_remark = remark; }

    const std::shared_ptr<const TableFile>& file() const { return m_file; }
    Dialect dialect() const;
    ColumnChoice choice() const;

    void accept() override;

signals:
    /// The dialog cannot be accepted until it is presented with the new reading.
    void dialectChanged();

private:
    void connectControls();
    QLayout* makeDialectRow();
    void rereadWithNewDialect();
    void rereadWithNewColumns();
    void listSheets();
    void listColumns();
    /// For every column. The chosen ones are read together, as the import will read them.
    std::vector<ColumnFormat> presentFormats() const;
    /// The file's columns from which an entry of the lists comes, and those of all the chosen entries.
    std::vector<qsizetype> sourcesOf(qsizetype chosen) const;
    std::vector<qsizetype> chosenSources() const;
    /// The chosen ones and the one that is being typed, as far as they can be read.
    std::vector<ColumnFormula> previewedFormulas() const;
    /// False, with a message, if it cannot be read.
    bool useFormula(const QString& text, FormulaRow::Use use);
    void checkChoice();
    void showWarnings(const std::vector<ColumnFormat>& formats);

    std::shared_ptr<const TableFile> m_file;
    /// The lists have an entry for each of the file's columns, and then for each formula.
    qsizetype m_fileColumnCount = 0;
    QStringList m_formulas;
    QString m_problem;
    QString m_formulaProblem;
    QString m_remark;
    QLabel* m_sheetLabel;
    QComboBox* m_sheet;
    QCheckBox* m_hiddenRows;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QSpinBox* m_header;
    QComboBox* m_dateOrder;
    QComboBox* m_encoding;
    QLineEdit* m_missing;
    /// The values in that box that the table was last read with, and the codes that it is offered to add.
    QStringList m_missingValues;
    QStringList m_suspectedCodes;
    QPushButton* m_treatAsMissing;
    ColumnPreview* m_preview;
    ColumnKindRow* m_kinds;
    FormulaRow* m_formulaRow;
    QLabel* m_message;
    QComboBox* m_target;
    QListWidget* m_inputs;
    /// The columns follow an entry for none.
    QComboBox* m_group;
    QPushButton* m_accept = nullptr;
};

} // namespace fitlab
