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

QString Quantity::labelAmong(const std::vector<Score>& scores) const {
    if (m_before)
        return {};
    if (m_measure == measures::none)
        return parameterNamed(m_parameter).label;
    const auto score = std::ranges::find(scores, m_measure, &Score::measure);
    return score == scores.end() ? QString() : score->label;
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

QString Claim::shortfall(const Facts& before, const Facts& now, const std::vector<Score>& scores) const {
    const auto labelOf = [&scores](const Side& side) {
        return side.quantity && side.factor > 0 ? side.quantity->labelAmong(scores) : QString();
    };
    const bool isLeft = !labelOf(m_left).isEmpty();
    const Side& subject = isLeft ? m_left : m_right;
    const Side& other = isLeft ? m_right : m_left;
    const QString label = labelOf(subject);
    if (label.isEmpty())
        return {};
    const Reading present = subject.quantity->in(before, now);
    const double limit = other.factor * (other.quantity ? other.quantity->in(before, now).value : 1) / subject.factor;
    if (std::isnan(present.value) || !std::isfinite(limit))
        return {};
    const bool isEquation = m_relation == "=";
    const bool isTooHigh = isEquation ? present.value > limit : m_relation.contains('<') == isLeft;
    if (present.measure == measures::none && !(isEquation && holds(before, before)))
        return (isTooHigh ? Tr::tr("“%1” is %2, which is too high.") : Tr::tr("“%1” is %2, which is too low."))
            .arg(label, present.text);
    QString sentence = Tr::tr("“%1” is %2, and must be %3.");
    if (!isEquation && m_relation.contains('='))
        sentence =
            isTooHigh ? Tr::tr("“%1” is %2, and must be at most %3.") : Tr::tr("“%1” is %2, and must be at least %3.");
    else if (!isEquation)
        sentence =
            isTooHigh ? Tr::tr("“%1” is %2, and must be below %3.") : Tr::tr("“%1” is %2, and must be above %3.");
    return sentence.arg(label, present.text, present.text.endsWith('%') ? percentText(limit) : numberText(limit));
}

QString shortfallOf(const std::vector<Claim>& claims, const Facts& before, const Facts& now,
                    const std::vector<Score>& scores) {
    QStringList sentences;
    for (const Claim& claim : claims) {
        if (!claim.holds(before, now))
            sentences << claim.shortfall(before, now, scores);
    }
    if (sentences.empty())
        return {};
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    if (sentences.empty())
        sentences << Tr::tr("This does not reach the goal.");
    if (now.scene.seed != before.scene.seed)
        sentences << Tr::tr("You have drawn new data. Press ↺ to go back to the data of this step.");
    return sentences.join(' ');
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
