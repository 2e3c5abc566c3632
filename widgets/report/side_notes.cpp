#include "widgets/report/side_notes.h"

#include "core/figure/figure_words.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/shaped_text.h"

#include <QBoxLayout>

namespace fitlab {

AdviceList::AdviceList(SceneEditor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    setObjectName("advice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 0);
    column->setSpacing(5);
    column->addWidget(plainLabel("section", Tr::tr("What would help")));
    // Made at once, so that they have their place in the order of the Tab key.
    for (int count = 0; count < 3; ++count)
        addButton();
    hide();
}

void AdviceList::addButton() {
    QPushButton* button = namedButton({}, {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, index = m_buttons.size()] {
        const LabAction action = m_advice[index];
        m_editor.submit(action.label, action.edit);
    });
    m_buttons.push_back(button);
}

void AdviceList::showAdvice(const std::vector<LabAction>& advice) {
    m_advice = advice;
    while (m_buttons.size() < advice.size())
        addButton();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton& button = *m_buttons[index];
        const LabAction action = index < advice.size() ? advice[index] : LabAction();
        button.setObjectName(action.id);
        button.setToolTip(action.outcome.isEmpty() ? QString() : tooltipOf(action.outcome));
        button.setAccessibleName(action.label);
        button.setAccessibleDescription(action.outcome);
        button.setVisible(index < advice.size());
    }
    wrapLabels();
    setVisible(!advice.empty());
}

void AdviceList::wrapLabels() {
    for (std::size_t index = 0; index < m_advice.size(); ++index) {
        QPushButton& button = *m_buttons[index];
        button.ensurePolished();
        button.setText(wrappedLines(m_advice[index].label, button.font(), std::max(100, width() - 24))
                           .join('\n')
                           .replace('&', "&&"));
    }
}

ScoreList::ScoreList(QWidget* parent) : QWidget(parent) {
    setObjectName("score-list");
    setAccessibleRole(*this, QAccessible::Grouping, [this] { return scoreTableInWords(m_table); });
    setAccessibleName(Tr::tr("Scores of the fits"));
    setFocusPolicy(Qt::TabFocus);
    hide();
}

void ScoreList::showTable(const std::optional<ScoreTable>& table) {
    setVisible(table.has_value());
    if (table) {
        m_table = *table;
        arrange();
    }
}

void ScoreList::setTheme(const Theme& theme) {
    m_theme = theme;
    arrange();
}

// A name that is too long to stand beside its numbers stands above them.
void ScoreList::arrange() {
    const double line = 18 * m_theme.scale;
    double top = 12 * m_theme.scale;
    m_cells.clear();
    const auto add = [&](const QString& text, const QFont& font, const QColor& colour, qsizetype column) {
        const QRectF area(
            0, top, column < 0 ? width() : width() - 76 * m_theme.scale * (m_table.columns.size() - 1 - column), line);
        m_cells.push_back({text, font, colour, area, column < 0 ? Qt::AlignLeft : Qt::AlignRight});
    };
    for (qsizetype column = 0; column < m_table.columns.size(); ++column)
        add(m_table.columns[column], m_theme.font(12), m_theme.mutedText, column);
    for (const ScoreTable::Row& row : m_table.rows) {
        const QFont nameFont = m_theme.font(13, QFont::Medium);
        for (const QString& part : wrappedLines(row.series.name, nameFont, width())) {
            top += line;
            add(part, nameFont, m_theme.colour(row.series), -1);
        }
        if (textWidth(row.series.name, nameFont) > width() - 76 * m_theme.scale * m_table.columns.size())
            top += line;
        for (qsizetype column = 0; column < std::ssize(row.scores); ++column) {
            const bool lowest = std::ranges::none_of(
                m_table.rows, [&](const ScoreTable::Row& other) { return other.scores[column] < row.scores[column]; });
            add(scoreText(row.scores[column]), m_theme.font(13, lowest ? QFont::Bold : QFont::Normal), m_theme.text,
                column);
        }
    }
    noteNewDescription(*this);
    setFixedHeight(qCeil(top + line));
    update();
}

void ScoreList::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (const Cell& cell : m_cells) {
        painter.setFont(cell.font);
        painter.setPen(cell.colour);
        drawTextLine(painter, cell.text, cell.area, cell.side);
    }
}

} // namespace fitlab
