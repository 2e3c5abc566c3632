#pragma once

#include "core/lessons/progress_record.h"

namespace fitlab {

QByteArray progressToJson(const ProgressRecord& record);
/// Throws InputError, which names `source`.
ProgressRecord progressFromJson(const QByteArray& json, const QString& source);

} // namespace fitlab
