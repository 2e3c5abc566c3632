#include "core/formats/workbooks/workbook.h"

#include "core/support/tr.h"

#include <QStringEncoder>

#include <cmath>

namespace fitlab {
namespace {

constexpr auto zipSignature = "PK\x03\x04";
/// The container of old Office files, in which new ones are also wrapped when they are encrypted.
constexpr auto compoundSignature = "\xD0\xCF\x11\xE0";

} // namespace

bool isWorkbook(const QString& name, const QByteArray& start) {
    const bool named = name.endsWith(".xlsx", Qt::CaseInsensitive) || name.endsWith(".ods", Qt::CaseInsensitive);
    const bool isText = !start.isEmpty() && (!start.contains('\0') || QStringConverter::encodingForData(start));
    return start.startsWith(zipSignature) || start.startsWith(compoundSignature) || (named && !isText);
}

std::vector<Sheet> sheetsOf(const QByteArray& bytes, Monitor& monitor) {
    if (bytes.startsWith(compoundSignature)) {
        if (bytes.contains(QByteArray(QStringEncoder(QStringConverter::Utf16LE)(u"EncryptedPackage"))))
            refuseEncryptedWorkbook();
        throw InputError(Tr::tr("this is an old .xls workbook, or another old Office file. Open it in your "
                                "spreadsheet, and save it as .xlsx."));
    }
    const auto package = std::make_shared<const Package>(bytes);
    std::vector<Sheet> sheets = xlsxSheets(package, monitor);
    if (sheets.empty() && package->has("META-INF/manifest.xml"))
        sheets = odsSheets(*package, monitor);
    if (sheets.empty())
        throw InputError(Tr::tr("this is an archive or a document, but not an .xlsx or .ods workbook. Unpack it, or "
                                "save its table in one of those formats."));
    return sheets;
}

double storedNumber(std::string_view text) {
    bool read = false;
    const double value = QByteArrayView(text).toDouble(&read);
    if (!read)
        refuseDamagedWorkbook();
    return value;
}

qint64 storedCount(std::string_view text, qint64 least) {
    bool read = false;
    const int value = QByteArrayView(text).toInt(&read);
    if (!read || value < least)
        refuseDamagedWorkbook();
    return value;
}

QByteArray clockAsCsv(double seconds) {
    const qint64 thousandths = std::llround(1000 * std::abs(seconds));
    return QString::asprintf("%s%lld:%02lld:%02lld.%03lld", seconds < 0 ? "-" : "", thousandths / 3'600'000,
                             thousandths / 60'000 % 60, thousandths / 1000 % 60, thousandths % 1000)
        .remove(".000")
        .toLatin1();
}

QByteArray dateAsCsv(QDate start, double days) {
    const double seconds = std::round(86'400'000 * days) / 1000;
    const double day = std::floor(seconds / 86'400);
    const QByteArray date = start.addDays(std::llround(day)).toString(Qt::ISODate).toLatin1();
    return seconds == 86'400 * day ? date : date + ' ' + clockAsCsv(seconds - 86'400 * day);
}

} // namespace fitlab
