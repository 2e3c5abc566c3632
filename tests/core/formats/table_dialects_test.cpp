#include "core/formats/scene_file.h"
#include "core/formats/tables/table_import.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace fitlab::test {

/// Random tables, written in random dialects by QLocale, must read back exactly.
class TableDialectsTest : public QObject {
    Q_OBJECT

    struct Written {
        QByteArray bytes;
        Table table;
    };

    bool chance(double share) { return m_random.generateDouble() < share; }
    QString oneOf(const QStringList& options) { return options[m_random.bounded(static_cast<int>(options.size()))]; }

    static QString lineOf(QStringList cells, const QString& separator, bool quotesAll) {
        for (QString& cell : cells) {
            if (quotesAll || cell.contains(separator) || cell.contains('"'))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        return cells.join(separator);
    }

    QByteArray encoded(const QStringList& lines) {
        const QString end = oneOf({"\n", "\r\n", "\r"});
        const QString text = lines.join(end) + (chance(0.7) ? end : QString());
        if (chance(0.6))
            return text.toUtf8();
        const auto encoding = chance(0.5) ? QStringConverter::Utf8 : QStringConverter::Utf16;
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    }

    Written randomTable() {
        QStringList names{"weight", "Höhe", "x, squared", "=1+1", "<b>", "size \"L\"", "温度"};
        std::shuffle(names.begin(), names.end(), m_random);
        names.resize(m_random.bounded(2, 6));
        Table table{"random.csv", names.first(names.size() - 1), names.back(), {}, {}};
        const QString separator = oneOf({",", ";", "\t", "|"});
        QLocale locale(oneOf({"en_US", "de_DE", "fr_FR", "de_CH", "sv_SE"}));
        locale.setNumberOptions(chance(0.5) ? QLocale::OmitGroupSeparator : QLocale::DefaultNumberOptions);
        const bool quotesAll = chance(0.3);
        const bool indexed = chance(0.3);
        QStringList lines;
        if (chance(0.3))
            lines << oneOf({"Measurements", "# exported on 2024-05-01"}) << "";
        lines << lineOf(indexed ? QStringList{""} + names : names, separator, quotesAll);
        for (int row = 0, rows = m_random.bounded(2, 40); row < rows; ++row) {
            QStringList cells(indexed ? 1 : 0, QString::number(row));
            for (qsizetype column = 0; column < names.size(); ++column) {
                const int largest = chance(0.5) ? 1000 : 1'000'000'000;
                table.cells.push_back(m_random.bounded(-largest, largest) / 100.0);
                cells << locale.toString(table.cells.back(), 'f', 2);
            }
            lines << lineOf(cells, separator, quotesAll);
            if (chance(0.05))
                lines << "";
        }
        return {encoded(lines), table};
    }

    QRandomGenerator m_random{6};

private slots:
    void randomTablesReadBackAndSurviveInAScene() {
        for (int trial = 0; trial < 400; ++trial) {
            const auto [bytes, table] = randomTable();
            Monitor monitor;
            const TableFile file = readTableFile({table.name, bytes}, {}, monitor);
            const ImportedTable read =
                importColumns(file, chooseColumns(file, table.inputNames, table.targetName), monitor);
            QVERIFY2(withoutOrigin(read.table) == table && read.notes.empty(), bytes.constData());
            Scene scene;
            useTable(scene, std::make_shared<Table>(read.table));
            QVERIFY(*sceneFromObject(sceneToObject(scene), {}).data.table == table);
        }
    }
};

FITLAB_SUITE(TableDialectsTest)

} // namespace fitlab::test

#include "table_dialects_test.moc"
