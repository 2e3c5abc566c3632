#pragma once

namespace fitlab {

/// One lambda for each alternative of a std::variant.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

} // namespace fitlab
