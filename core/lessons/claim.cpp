#include "core/lessons/claim.h"

#include "core/labs/lab.h"
#include "core/lessons/quantity_labels.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QRegularExpression>

namespace fitlab {

std::optional<Quantity> Quantity::named(const QString& name) {
    Quantity quantity;
    quantity.m_before = name.startsWith("before.");
    const QString key = quantity.m_before ? name.section('.', 1) : name;
    quantity.m_measure = measureNamed(key);
    if (quantity.m_measure != measures::none)
        return quantity;
    const auto parameter = std::ranges::find(parameters(), key, &Parameter::key);
    if (parameter == parameters().end() || !std::holds_alternative<NumberKind>(parameter->kind))
        return std::nullopt;
    quantity.m_parameter = key;
    return quantity;
}

Reading Quantity::in(const Facts& before, const Facts& now) const {
    const Facts& facts = m_before ? before : now;
    if (m_measure == measures::none) {
        const auto& kind = std::get<NumberKind>(parameterNamed(m_parameter).kind);
        const double value = kind.field.get(facts.scene).value_or(undefined);
        return {m_measure, value, numberText(value, kind.whole ? 9 : 3)};
    }
    const auto found = std::ranges::find(facts.readings, m_measure, &Reading::measure);
    return found == facts.readings.end() ? Reading{m_measure, undefined, numberText(undefined)} : *found;
}

Claim::Claim(const QString& text) : m_text(text.simplified()) {
    static const QRegularExpression pattern("^([^<=>]+)(<=|>=|<|>|=)([^<=>]+)$");
    const QRegularExpressionMatch match = pattern.match(m_text);
    if (!match.hasMatch())
        throw InputError(Tr::tr("“%1” must be a comparison such as test_error < 0.1.").arg(m_text.left(80)));
    m_left = sideOf(match.captured(1));
    m_right = sideOf(match.captured(3));
    m_relation = match.captured(2);
}

Claim::Side Claim::sideOf(const QString& text) const {
    if (const auto number = parseNumber(text.trimmed()))
        return {*number};
    const auto factor = text.contains('*') ? parseNumber(text.section('*', 0, 0).trimmed()) : 1;
    const QString name = text.mid(text.indexOf('*') + 1).trimmed();
    const auto quantity = Quantity::named(name);
    if (!quantity)
        refuseNearMiss(name);
    if (!factor || !quantity)
        throw InputError(Tr::tr("“%1” must be a number, a result such as test_error, a number parameter such as "
                                "model.degree, or a multiple such as 2 * noise.")
                             .arg(text.trimmed().left(80)));
    return {*factor, quantity};
}

bool Claim::holds(const Facts& before, const Facts& now) const {
    const auto valueOf = [&](const Side& side) {
        return side.factor * (side.quantity ? side.quantity->in(before, now).value : 1);
    };
    const double left = valueOf(m_left);
    const double right = valueOf(m_right);
    return (left < right && m_relation.contains('<')) || (left == right && m_relation.contains('=')) ||
           (left > right && m_relation.contains('>'));
}

std::vector<Measure> Claim::measures() const {
    std::vector<Measure> compared;
    for (const Quantity& quantity : quantities()) {
        if (quantity.measure() != measures::none)
            compared.push_back(quantity.measure());
    }
    return compared;
}

std::vector<Quantity> Claim::quantities() const {
    std::vector<Quantity> compared;
    for (const Side& side : {m_left, m_right}) {
        if (side.quantity)
            compared.push_back(*side.quantity);
    }
    return compared;
}

bool allHold(const std::vector<Claim>& claims, const Facts& before, const Facts& now) {
    return std::ranges::all_of(claims, [&](const Claim& claim) { return claim.holds(before, now); });
}

QString withNumbers(const QString& text, const Facts& before, const Facts& now) {
    static const QRegularExpression braces(R"(\{([\w.]+)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
        if (const auto quantity = Quantity::named(match.captured(1))) {
            result += text.mid(done, match.capturedStart() - done) + quantity->in(before, now).text;
            done = match.capturedEnd();
        }
    }
    return result + text.mid(done);
}

} // namespace fitlab
