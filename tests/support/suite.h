#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace fitlab::test {

/// The suites of this executable, by the names of their files.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

QString suiteNameOf(const char* sourceFile);

template <class Suite>
bool registerSuite(const char* sourceFile) {
    return suites().emplace(suiteNameOf(sourceFile), [] { return std::make_unique<Suite>(); }).second;
}

} // namespace fitlab::test

/// Stands once in each *_test.cpp, after its class.
#define FITLAB_SUITE(Suite)                                                                                            \
    [[maybe_unused]] const bool registered##Suite = fitlab::test::registerSuite<Suite>(__FILE__);
