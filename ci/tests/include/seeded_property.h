// For poolcheck's own RapidCheck properties. They draw the same values on every run, so a failure is never a flake.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <vector>

namespace poolcheck {

// On a failure, the result holds the shrunk counterexample.
template <class Property>
testing::AssertionResult always_holds(const Property& property, int cases = 100) {
    rc::detail::TestParams params;
    params.maxSuccess = cases;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    return testing::AssertionResult(result.template is<rc::detail::SuccessResult>()) << report.str();
}

// Uniform from 0 to end - 1, whatever the size of the case.
inline int below(std::size_t end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(end)));
}

inline bool coin() {
    return below(2) == 1;
}

template <class T>
T one_of(const std::vector<T>& choices) {
    return choices.at(below(choices.size()));
}

}  // namespace poolcheck
