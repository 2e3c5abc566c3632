#include "core/figure/figure_parts.h"

#include "core/support/bidi_text.h"

#include <span>

namespace fitlab {
namespace {

const Rule* asMarker(const Layer& layer) {
    const auto* rule = std::get_if<Rule>(&layer);
    return rule && rule->move ? rule : nullptr;
}

Phrase partName(const Layer& layer) {
    return asMarker(layer) ? Phrase::tr("marker") : seriesOf(layer).name;
}

Phrase notesPart() {
    return Phrase::tr("notes");
}

Phrase commentsPart() {
    return Phrase::tr("comments");
}

const Lines* asWeightLines(const Layer& layer) {
    const auto* lines = std::get_if<Lines>(&layer);
    return lines && !lines->links.empty() && lines->names.size() == std::ssize(lines->y) ? lines : nullptr;
}

QStringList keyOf(const Figure& figure) {
    const Interval& plain = figure.y.plain;
    const bool isSqueezed = !plain.empty() && (figure.y.range.low < plain.low || figure.y.range.high > plain.high);
    return isSqueezed ? figure.key + QStringList{Tr::tr("In the grey part the vertical axis is squeezed.")}
                      : figure.key;
}

} // namespace

bool isAmong(const Phrase& part, const QStringList& names) {
    return names.contains(withoutIsolates(part.english())) || names.contains(withoutIsolates(part));
}

QList<Phrase> withoutRepeats(const QList<Phrase>& parts) {
    QList<Phrase> distinct;
    for (const Phrase& part : parts) {
        const Phrase plain(withoutIsolates(part), withoutIsolates(part.english()));
        if (!plain.isEmpty() && std::ranges::count(distinct, plain.english(), &Phrase::english) == 0)
            distinct << plain;
    }
    return distinct;
}

QList<Phrase> partsOf(const Figure& figure) {
    QList<Phrase> parts;
    for (const Layer& layer : figure.layers)
        parts << partName(layer);
    if (figure.notes || !keyOf(figure).empty())
        parts << notesPart();
    if (figure.notes && !figure.asides.empty())
        parts << commentsPart();
    return withoutRepeats(parts);
}

void leaveOut(Figure& figure, const QStringList& parts) {
    std::erase_if(figure.layers, [&parts](const Layer& layer) { return isAmong(partName(layer), parts); });
    if (isAmong(notesPart(), parts))
        figure.notes.reset();
    if (isAmong(commentsPart(), parts) && figure.notes)
        figure.notes->removeIf([&figure](const QString& note) { return figure.asides.contains(note); });
}

QList<Phrase> aidsOf(const Figure& figure, bool keepsMarker) {
    QList<Phrase> aids;
    for (const Layer& layer : figure.layers) {
        const Aid aid = asMarker(layer) ? Aid::Marker : seriesOf(layer).aid;
        if (aid == Aid::Check || (aid == Aid::Marker && !keepsMarker && !figure.needsMarker))
            aids << partName(layer);
    }
    if (figure.notes && !figure.asides.empty())
        aids << commentsPart();
    return withoutRepeats(aids);
}

void leaveOutAids(Figure& figure, const QStringList& kept, bool keepsMarker) {
    QStringList aids;
    for (const Phrase& aid : aidsOf(figure, keepsMarker)) {
        if (!isAmong(aid, kept))
            aids << aid.english();
    }
    leaveOut(figure, aids);
}

std::optional<double> markerPlace(const Figure& figure) {
    const auto marker = std::ranges::find_if(figure.layers, asMarker);
    return marker == figure.layers.end() ? std::nullopt : std::optional(std::get<Rule>(*marker).value);
}

QList<Phrase> nameableSeriesOf(const Figure& figure) {
    QList<Phrase> names;
    for (const Layer& layer : figure.layers) {
        if (const Lines* lines = asWeightLines(layer))
            std::ranges::copy(lines->names, std::back_inserter(names));
        else if (seriesOf(layer).inLegend)
            names << seriesOf(layer).name;
    }
    return withoutRepeats(names);
}

void nameOnly(Figure& figure, const QStringList& names) {
    const auto isChosen = [&names](const Phrase& name) { return isAmong(name, names); };
    if (names.empty() || std::ranges::none_of(nameableSeriesOf(figure), isChosen))
        return;
    Lines chosen{{Phrase::tr("weights"), Role::Category}, {}, {}};
    Lines others{unlisted(Phrase::tr("other weights"), Role::Pinned, Emphasis::Thin), {}, {}};
    for (Layer& layer : figure.layers) {
        const Lines* lines = asWeightLines(layer);
        for (qsizetype member = 0; lines && member < lines->names.size(); ++member) {
            Lines& group = isChosen(lines->names[member]) ? chosen : others;
            group.x = lines->x;
            group.y.push_back(lines->y[member]);
            group.names << lines->names[member];
            group.links.push_back(lines->links[member]);
        }
        std::visit([&](auto& drawn) { drawn.series.inLegend = drawn.series.inLegend && isChosen(drawn.series.name); },
                   layer);
    }
    const auto first = std::ranges::find_if(figure.layers, asWeightLines) - figure.layers.begin();
    std::erase_if(figure.layers, asWeightLines);
    for (const Lines* group : {&chosen, &others}) {
        if (!group->y.empty())
            figure.layers.emplace(figure.layers.begin() + first, *group);
    }
}

void writeKey(std::vector<Figure>& figures) {
    Figure& first = figures.front();
    if (!first.cell.isEmpty()) {
        for (Figure& figure : figures)
            figure.addNotes(keyOf(figure));
        return;
    }
    const std::span plots = std::span(figures).subspan(1);
    QStringList key = plots.front().notes.value_or(QStringList());
    for (const Figure& figure : plots)
        key.removeIf([&](const QString& note) { return !figure.notes || !figure.notes->contains(note); });
    for (Figure& figure : plots) {
        if (figure.notes)
            figure.notes->removeIf([&key](const QString& note) { return key.contains(note); });
        key << keyOf(figure);
    }
    key.removeDuplicates();
    first.key = key;
}

} // namespace fitlab
