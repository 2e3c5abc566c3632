#pragma once

#include "core/data/table.h"

namespace fitlab {

/// An input as the user chose it: one of numbers, or a column of labels with its 0/1 inputs.
struct InputColumn {
    QString name;
    qsizetype first = 0;
    /// Empty for numbers.
    QStringList labels{};

    qsizetype width() const { return labels.empty() ? 1 : labels.size() - 1; }

    /// In a row of inputs: the number, or the place of the label.
    template <class Row>
    double valueIn(const Row& row) const {
        if (labels.empty())
            return row[first];
        qsizetype label = width();
        while (label > 0 && row[first + label - 1] < 0.5)
            --label;
        return static_cast<double>(label);
    }

    template <class Row>
    void set(Row&& row, double value) const {
        for (qsizetype input = 0; input < width(); ++input)
            row[first + input] = labels.empty() ? value : static_cast<double>(value == static_cast<double>(input + 1));
    }
};

/// Of a Table or a Dataset.
template <class Data>
std::vector<InputColumn> inputColumnsOf(const Data& data) {
    std::vector<InputColumn> columns;
    for (qsizetype input = 0; input < data.inputNames.size(); input += columns.back().width()) {
        const auto labelled = std::ranges::find(data.labelledInputs, input, &LabelledInput::first);
        columns.push_back(labelled == data.labelledInputs.end() ? InputColumn{data.inputNames[input], input}
                                                                : InputColumn{labelled->name, input, labelled->labels});
    }
    return columns;
}

} // namespace fitlab
