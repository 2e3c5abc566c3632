#include "core/formats/python/python_formula.h"

#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

namespace fitlab {

namespace {

/// Arithmetic has the same precedence in both languages. Choices, logic and comparisons need rewriting.
class FormulaTranslator {
public:
    explicit FormulaTranslator(const QString& text) {
        static const QRegularExpression token(R"([\d.]+(?:[eE][-+]?\d+)?|\w+|[<>=!]=|&&|\|\||\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            m_tokens << match.captured();
    }

    QString choice() {
        QString condition = either();
        if (!accept("?"))
            return condition;
        const QString yes = choice();
        accept(":");
        return QString("np.where(%1, %2, %3)").arg(condition, yes, choice());
    }

private:
    bool accept(const QString& token) {
        const bool found = m_tokens.value(m_next) == token;
        m_next += found ? 1 : 0;
        return found;
    }

    QString either() {
        QString result = both();
        while (accept("||"))
            result = QString("1.0 * np.logical_or(%1, %2)").arg(result, both());
        return result;
    }

    QString both() {
        QString result = comparison();
        while (accept("&&"))
            result = QString("1.0 * np.logical_and(%1, %2)").arg(result, comparison());
        return result;
    }

    QString comparison() {
        QString left = arithmetic();
        for (const QString sign : {"<", ">", "<=", ">=", "==", "!="}) {
            if (accept(sign))
                return QString("1.0 * (%1 %2 %3)").arg(left, sign, arithmetic());
        }
        return left;
    }

    QString arithmetic() {
        QString result;
        while (m_next < m_tokens.size() && !QString("?:,)<>=!&|").contains(m_tokens[m_next].front())) {
            const QString token = m_tokens[m_next++];
            if (token == '(')
                result += '(' + arguments() + ')';
            else if (QString("+-*/^").contains(token))
                result += token == '^' ? "**" : token;
            else
                result += accept("(") ? call(token) : value(token);
        }
        return result;
    }

    QString arguments() {
        QStringList all{choice()};
        while (accept(","))
            all << choice();
        accept(")");
        return all.join(", ");
    }

    static QString value(const QString& token) {
        if (const auto number = parseNumber(token))
            return exactText(*number);
        if (token.startsWith('x'))
            return QString("Z[:, %1]").arg(std::max(1, token.mid(1).toInt()) - 1);
        return token.endsWith("pi") ? "np.pi" : "np.e";
    }

    QString call(const QString& name) {
        static const QMap<QString, QString> forms{{"ln", "np.log(%1)"},
                                                  {"rint", "np.floor(%1 + 0.5)"},
                                                  {"min", "np.min(np.broadcast_arrays(%1), axis=0)"},
                                                  {"max", "np.max(np.broadcast_arrays(%1), axis=0)"},
                                                  {"sum", "np.sum(np.broadcast_arrays(%1), axis=0)"},
                                                  {"avg", "np.mean(np.broadcast_arrays(%1), axis=0)"}};
        static const QStringList alike{"sin",  "cos",   "tan", "sinh", "cosh", "tanh", "log",
                                       "log2", "log10", "exp", "sqrt", "sign", "abs",  "floor"};
        static const QStringList inverses{"asin", "acos", "atan", "atan2", "asinh", "acosh", "atanh"};
        if (inverses.contains(name))
            return "np.arc" + name.mid(1) + '(' + arguments() + ')';
        if (!forms.contains(name) && !alike.contains(name))
            throw InputError(Tr::tr("model.features: the function “%1” cannot be written in Python.").arg(name));
        return forms.value(name, "np." + name + "(%1)").arg(arguments());
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

} // namespace

QString pythonFormula(const QString& spelledOut) {
    return FormulaTranslator(spelledOut).choice();
}

} // namespace fitlab
