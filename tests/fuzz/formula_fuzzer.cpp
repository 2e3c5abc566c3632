#include "core/numerics/formula.h"
#include "core/support/input_error.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace fitlab;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        Formula formula(QString::fromUtf8(bytes));
        for (const double x : {-1.0, 0.0, 0.3, 1e100}) {
            if (!std::isfinite(formula(x)))
                std::abort();
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
