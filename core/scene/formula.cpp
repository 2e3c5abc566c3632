#include "core/scene/formula.h"

#include "core/scene/bounds.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>
#include <muParser.h>

#include <numbers>

namespace fitlab {
namespace {

[[noreturn]] void refuseFormula(const QString& text, qsizetype position, const QString& cause) {
    position = std::clamp<qsizetype>(position, 0, text.size());
    const QString place = position < text.size() ? Tr::tr("at character %1").arg(position + 1) : Tr::tr("at the end");
    throw FormulaError(Tr::tr("data.formula, %1: %2").arg(place, cause), position);
}

QString causeOf(const mu::ParserError& error) {
    const QString token = QString::fromStdString(error.GetToken()).trimmed();
    switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN:
        return Tr::tr("“%1” is not known. Use x, pi, e and functions such as sin(x), exp(x) and abs(x).").arg(token);
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN: return Tr::tr("an operator such as * is missing before “%1”.").arg(token);
    case mu::ecUNEXPECTED_PARENS:
    case mu::ecUNEXPECTED_OPERATOR: return Tr::tr("“%1” cannot stand here.").arg(token);
    case mu::ecMISSING_PARENS: return Tr::tr("a closing bracket is missing.");
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF: return Tr::tr("the formula is not complete.");
    default: return QString::fromStdString(error.GetMsg());
    }
}

} // namespace

Formula::Formula(const QString& text) : m_parser(std::make_unique<mu::Parser>()) {
    // muParser would take these for an assignment, or fail on them at a position counted in bytes.
    static const QRegularExpression forbidden(R"((?<![<>=!])=(?!=)|[^ -~]|")");
    if (const auto match = forbidden.match(text); match.hasMatch())
        refuseFormula(
            text, match.capturedStart(),
            Tr::tr("“%1” cannot be used. Write a plain expression, such as 2*x^2 - 1.").arg(match.captured()));
    try {
        m_parser->DefineVar("x", &m_x);
        m_parser->DefineConst("pi", std::numbers::pi);
        m_parser->DefineConst("e", std::numbers::e);
        m_parser->DefineFun("floor", +[](double value) { return std::floor(value); });
        m_parser->SetExpr(text.toStdString());
        m_parser->Eval();
    } catch (const mu::ParserError& error) {
        // An unexpected token is reported either at its start or just past its end.
        const QString token = QString::fromStdString(error.GetToken()).trimmed();
        const qsizetype reported = std::clamp<qsizetype>(error.GetPos(), 0, text.size());
        const bool atEnd = token.isEmpty() || error.GetCode() == mu::ecMISSING_PARENS;
        const qsizetype start = atEnd ? -1 : text.lastIndexOf(token, std::min(reported, text.size() - 1));
        refuseFormula(text, start < 0 ? reported : start, causeOf(error));
    }
    if (m_parser->GetNumResults() != 1)
        refuseFormula(text, text.lastIndexOf(','), Tr::tr("write decimals with a point, as in 1.5."));
}

Formula::~Formula() = default;

double Formula::operator()(double x) {
    m_x = x;
    const double value = m_parser->Eval();
    if (!isUsableValue(value))
        throw InputError(Tr::tr("data.formula has no usable value at x = %1. Change it, or change the input range.")
                             .arg(numberText(x, 6)));
    return value;
}

} // namespace fitlab
