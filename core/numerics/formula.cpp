#include "core/numerics/formula.h"

#include "core/support/interval.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>
#include <muParser.h>

#include <numbers>

namespace fitlab {
namespace {

[[noreturn]] void refuseFormula(const QString& text, qsizetype position, const QString& cause) {
    throw FormulaError(cause, std::clamp<qsizetype>(position, 0, text.size()), cause);
}

/// "x", "x1, x2" or "x1 to x5".
QString inputsInWords(const mu::Parser& parser) {
    const auto count = parser.GetVar().size();
    if (parser.GetVar().contains("x"))
        return "x";
    return count == 2 ? "x1, x2" : Tr::tr("x1 to x%1").arg(count);
}

QString causeOf(const mu::ParserError& error, const mu::Parser& parser) {
    const QString token = QString::fromStdString(error.GetToken()).trimmed();
    switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN:
        if (parser.GetFunDef().contains(token.toStdString()))
            return Tr::tr("“%1” needs brackets right after it, as in %1(x).").arg(token);
        if (static const QRegularExpression input(R"(^x\d*$)"); input.match(token).hasMatch())
            return Tr::tr("this data has no input “%1”. Use %2.").arg(token, inputsInWords(parser));
        return Tr::tr("“%1” is not known. Use %2, pi, e and functions such as sin, exp and abs.")
            .arg(token, inputsInWords(parser));
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_FUN: return Tr::tr("an operator such as * is missing before “%1”.").arg(token);
    case mu::ecUNEXPECTED_PARENS:
    case mu::ecUNEXPECTED_OPERATOR: return Tr::tr("“%1” cannot stand here.").arg(token);
    case mu::ecMISSING_PARENS: return Tr::tr("a closing bracket is missing.");
    case mu::ecTOO_MANY_PARAMS: return Tr::tr("“%1” has too many arguments. Write decimals with a point.").arg(token);
    case mu::ecTOO_FEW_PARAMS: return Tr::tr("“%1” has too few arguments.").arg(token);
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF: return Tr::tr("the formula is not complete.");
    default: return QString::fromStdString(error.GetMsg());
    }
}

/// The first comma that does not stand in a function's own brackets, or −1.
qsizetype strayComma(const QString& text) {
    std::vector<bool> inCall{false};
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '(')
            inCall.push_back(i > 0 && text[i - 1].isLetterOrNumber());
        else if (text[i] == ')' && inCall.size() > 1)
            inCall.pop_back();
        else if (text[i] == ',' && !inCall.back())
            return i;
    }
    return -1;
}

[[noreturn]] void refuseComma(const QString& text) {
    refuseFormula(text, strayComma(text), Tr::tr("write decimals with a point, as in 1.5."));
}

/// muParser compares the 0 or 1 of a < b with c. A person means a < b && b < c. The brackets must be balanced.
QString withChainsSpelledOut(const QString& text) {
    static const QRegularExpression tokens(R"(([<>=!]=|[<>])|(&&|\|\||[?:,])|.)");
    QString spelled;
    // For each open bracket, where the right side of its last comparison starts.
    std::vector<std::optional<qsizetype>> rightSides(1);
    for (const QRegularExpressionMatch& token : tokens.globalMatch(text)) {
        const bool compares = token.hasCaptured(1);
        if (compares && rightSides.back())
            spelled += "&&" + spelled.mid(*rightSides.back());
        if (spelled.size() >= mu::MaxLenExpression)
            refuseFormula(text, token.capturedStart(), Tr::tr("too many comparisons stand inside each other."));
        spelled += token.captured();
        if (compares)
            rightSides.back() = spelled.size();
        else if (token.hasCaptured(2))
            rightSides.back().reset();
        else if (token.captured() == '(')
            rightSides.emplace_back();
        else if (token.captured() == ')')
            rightSides.pop_back();
    }
    return spelled;
}

} // namespace

Formula::Formula(const QString& text, const QString& key, int inputs, qsizetype offset)
    : m_key(key), m_inputs(inputs), m_parser(std::make_unique<mu::Parser>()) {
    try {
        parse(text);
    } catch (const FormulaError& error) {
        const qsizetype position = offset + error.position();
        const QString place = error.position() < text.size() ? Tr::tr("at character %1").arg(position + 1)
                              : offset == 0                  ? Tr::tr("at the end")
                                                             : Tr::tr("after character %1").arg(position);
        throw FormulaError(Tr::tr("%1, %2: %3").arg(key, place, error.what()), position, error.cause());
    }
}

void Formula::parse(const QString& text) {
    // muParser would take these for an assignment, or fail on them at a position counted in bytes.
    static const QRegularExpression forbidden(R"((?<![<>=!])=(?!=)|[^ -~]|")");
    if (const auto match = forbidden.match(text); match.hasMatch())
        refuseFormula(
            text, match.capturedStart(),
            Tr::tr("“%1” cannot be used. Write a plain expression, such as 2*x^2 - 1.").arg(match.captured()));
    if (const qsizetype random = text.indexOf("rnd("); random >= 0)
        refuseFormula(text, random,
                      Tr::tr("rnd() would give other data each time. For random scatter, raise the noise."));
    try {
        // The optimizer turns (x-1)/3 into x*(1/3) - 1/3, which is just below 2 at x = 7.
        m_parser->EnableOptimizer(false);
        for (std::size_t input = 0; input < m_inputs.size(); ++input)
            m_parser->DefineVar('x' + std::to_string(input + 1), &m_inputs[input]);
        if (m_inputs.size() == 1)
            m_parser->DefineVar("x", m_inputs.data());
        m_parser->DefineConst("pi", std::numbers::pi);
        m_parser->DefineConst("e", std::numbers::e);
        m_parser->DefineFun("floor", +[](double value) { return std::floor(value); });
        m_parser->SetExpr(text.toStdString());
        m_parser->Eval();
        // Only now, so that a mistake is reported at its place in the text as it was typed.
        m_spelledOut = withChainsSpelledOut(text);
        m_parser->SetExpr(m_spelledOut.toStdString());
        m_parser->Eval();
    } catch (const mu::ParserError& error) {
        if (error.GetCode() == mu::ecUNEXPECTED_ARG)
            refuseComma(text);
        if (error.GetCode() == mu::ecMISSING_ELSE_CLAUSE || error.GetCode() == mu::ecMISPLACED_COLON)
            refuseFormula(text, text.lastIndexOf(error.GetCode() == mu::ecMISPLACED_COLON ? ':' : '?'),
                          Tr::tr("a choice needs both ? and :, as in x < 0 ? 1 : 2."));
        // An unexpected token is reported either at its start or just past its end.
        const QString token = QString::fromStdString(error.GetToken()).trimmed();
        const qsizetype reported = std::clamp<qsizetype>(error.GetPos(), 0, text.size());
        const bool atEnd = token.isEmpty() || error.GetCode() == mu::ecMISSING_PARENS;
        const qsizetype start = atEnd ? -1 : text.lastIndexOf(token, std::min(reported, text.size() - 1));
        refuseFormula(text, start < 0 ? reported : start, causeOf(error, *m_parser));
    }
    if (m_parser->GetNumResults() != 1)
        refuseComma(text);
}

Formula::~Formula() = default;

bool Formula::hasFunction(const QString& name) {
    static const Formula any("0");
    return name != "rnd" && any.m_parser->GetFunDef().contains(name.toStdString());
}

double Formula::at(std::span<const double> inputs) {
    const std::scoped_lock lock(m_inUse);
    std::ranges::copy(inputs, m_inputs.begin());
    return m_parser->Eval();
}

double Formula::operator()(double x) {
    const double value = at({&x, 1});
    if (!isUsableValue(value))
        throw InputError(Tr::tr("%1 has no usable value at x = %2. Change it, or change the input range.")
                             .arg(m_key, numberText(x, 6)));
    return value;
}

} // namespace fitlab
