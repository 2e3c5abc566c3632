#include "core/formats/marks_file.h"

#include "core/figure/figure_csv.h"
#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QDirIterator>
#include <QSet>

namespace fitlab {
namespace {

struct FoundFile {
    QString path;
    /// Within the folder that was given. Each student may have a subfolder, with a file of the same name.
    QString name;
};

/// A hand-in may have been renamed, so only the lesson and the marks are passed over in silence.
std::vector<FoundFile> filesAmong(const QStringList& paths, Monitor& monitor) {
    std::vector<FoundFile> files;
    QSet<QString> seen;
    const auto add = [&](const QFileInfo& file, const QString& name) {
        if (std::ssize(files) == maxHandIns)
            throw InputError(Tr::tr("At most %1 files can be marked at once.").arg(numberText(maxHandIns, 9)));
        if (const QString identity = file.exists() ? file.canonicalFilePath() : file.filePath();
            !seen.contains(identity)) {
            seen << identity;
            files.push_back({file.filePath(), QDir::toNativeSeparators(name)});
        }
    };
    for (const QString& path : paths) {
        if (const QFileInfo file(path); !file.isDir()) {
            const auto isNamesake = [&file](const QString& other) { return other.endsWith('/' + file.fileName()); };
            add(file, std::ranges::count_if(paths, isNamesake) > 1 ? path : file.fileName());
            continue;
        }
        const std::ptrdiff_t first = std::ssize(files);
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            monitor.checkpoint();
            const QFileInfo file = entries.nextFileInfo();
            if (!isLessonPath(file.fileName()) && file.suffix().toLower() != "csv")
                add(file, paths.size() > 1 ? file.filePath() : QDir(path).relativeFilePath(file.absoluteFilePath()));
        }
        std::ranges::sort(files.begin() + first, files.end(), {}, &FoundFile::name);
    }
    return files;
}

QByteArray pointsCell(double points) {
    return exactText(roundedToDigits(points, 12)).toLatin1();
}

bool takesAnswer(const Step& step) {
    return step.question() || step.goal();
}

bool takesNumber(const Step& step) {
    return step.question() && step.question()->number;
}

QByteArrayList answerCells(const Step& step, const Response& response, const Mark& mark) {
    const std::optional<double> number = takesNumber(step) ? numberAnswered(response.given) : std::nullopt;
    QByteArrayList cells{number ? exactText(*number).toLatin1() : textCell(answerText(step, response))};
    if (takesNumber(step))
        cells << (std::isfinite(mark.expected) ? exactText(mark.expected).toLatin1() : QByteArray());
    const bool isLeftOpen = mark.outcome == Mark::Outcome::Listed;
    return cells << (isLeftOpen ? QByteArray() : pointsCell(mark.outcome == Mark::Outcome::Right ? step.points() : 0));
}

} // namespace

ClassMarks markFiles(const Lesson& lesson, const QStringList& paths, Monitor& monitor) {
    requireKey(lesson);
    const std::vector<FoundFile> files = filesAmong(paths, monitor);
    if (files.empty())
        throw InputError(Tr::tr("There are no hand-ins in %1.").arg(paths.join(", ")));
    const StepDigests digests(lesson);
    std::vector<HandIn> handIns;
    QStringList refused;
    for (const auto& [path, name] : files) {
        monitor.checkpoint();
        try {
            handIns.push_back(HandInFile::read(path, name).answersTo(lesson, digests));
        } catch (const InputError& error) {
            refused << error.what();
        }
    }
    ClassMarks marks = markClass(lesson, std::move(handIns), monitor);
    marks.refused = refused + marks.refused;
    return marks;
}

QString answerText(const Step& step, const Response& response) {
    const Question* question = step.question();
    if (!response.isAnswered())
        return {};
    if (question && question->sketch)
        return valueText(response.scene.value_or(step.scene), parameterNamed("sketch"));
    if (question) {
        const auto choice = static_cast<int>(question->choices.indexOf(response.given));
        return choice < 0 ? response.given : choiceLetter(choice) + ": " + response.given;
    }
    const Scene& scene = response.scene ? *response.scene : step.scene;
    QStringList changes;
    for (const Parameter& parameter : parameters()) {
        if (const QString value = valueText(scene, parameter); value != valueText(step.scene, parameter))
            changes << parameter.key + '=' + value;
    }
    return changes.join(' ');
}

QByteArray marksToCsv(const ClassMarks& marks) {
    const std::vector<Step>& steps = marks.lesson.steps;
    QByteArrayList header{"student", "total", "out_of"};
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (!takesAnswer(steps[index]))
            continue;
        const QByteArray step = "step" + QByteArray::number(index + 1);
        header << step + "_answer";
        if (takesNumber(steps[index]))
            header << step + "_expected";
        header << step + "_points";
    }
    QByteArray text = "\xEF\xBB\xBF" + (header << "notes" << "file").join(',') + '\n';
    for (const MarkedHandIn& student : marks.students) {
        const HandIn& handIn = student.handIn;
        const Lesson own = forStudent(marks.lesson, handIn.student);
        QByteArrayList row{textCell(handIn.student), pointsCell(student.total), pointsCell(judgedPoints(own))};
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (takesAnswer(steps[index]))
                row << answerCells(own.steps[index], handIn.responses[index], student.marks[index]);
        }
        text += (row << textCell(student.notes().join(' ')) << textCell(handIn.file)).join(',') + '\n';
    }
    return text;
}

} // namespace fitlab
