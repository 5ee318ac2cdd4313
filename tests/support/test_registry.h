#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <vector>

namespace pinwatch::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program. Linking is slow, so a folder of tests is one program.
inline std::vector<TestFactory> &registeredTests()
{
    static std::vector<TestFactory> tests;
    return tests;
}

template <class Test> bool registerTest()
{
    registeredTests().emplace_back([] { return std::make_unique<Test>(); });
    return true;
}

} // namespace pinwatch::test

#define PINWATCH_TEST(Class) const bool registered##Class = pinwatch::test::registerTest<Class>();
