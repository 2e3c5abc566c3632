#pragma once

#include <QString>

#include <stdexcept>

namespace fitlab {

/// Something the user can put right. The message names the file, key or value, and what is allowed.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Runs the action, and puts `place` before the message of any InputError.
template <class Action>
auto withContext(const QString& place, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

} // namespace fitlab
