#include "core/formats/python/python_text.h"

#include "core/support/number_text.h"

namespace fitlab {

QString pythonList(const std::vector<double>& numbers) {
    QStringList items;
    for (const double number : numbers)
        items << (std::isinf(number) ? "np.inf" : exactText(number));
    return '[' + items.join(", ") + ']';
}

QString pythonArray(const Matrix& rows) {
    QString text = "np.array([\n   ";
    qsizetype lineStart = text.size();
    for (const auto& row : rows.rowwise()) {
        const QString item = ' ' + pythonList(toList(row)) + ',';
        if (text.size() > lineStart && text.size() - lineStart + item.size() > 112) {
            text += "\n   ";
            lineStart = text.size();
        }
        text += item;
    }
    return text + "\n], dtype=float)";
}

} // namespace fitlab
