// A failed check aborts. A failed ensure carries on, and reports every time: a case must not depend on earlier ones.
#pragma once

#include "CoreTypes.h"
#include "engine/printf.h"

namespace poolcheck::engine {

[[noreturn]] void fail_check(const char* expression, const char* file, int line, const char* format = "",
                             std::initializer_list<PrintfArgument> arguments = {});
// Returns false.
bool fail_ensure(const char* expression, const char* file, int line, const char* format = "",
                 std::initializer_list<PrintfArgument> arguments = {});

// Lets an ensure stand as a statement without a warning about its unused value.
inline bool ensured(bool held) {
    return held;
}

}  // namespace poolcheck::engine

// These are blocks because game code often leaves the semicolon out.
#define checkf(Condition, Format, ...)                                                              \
    {                                                                                               \
        if (UNLIKELY(!(Condition))) {                                                               \
            ::poolcheck::engine::fail_check(#Condition, __FILE__, __LINE__, Format, {__VA_ARGS__}); \
        }                                                                                           \
    }
#define check(...)                                                             \
    {                                                                          \
        if (UNLIKELY(!(__VA_ARGS__))) {                                        \
            ::poolcheck::engine::fail_check(#__VA_ARGS__, __FILE__, __LINE__); \
        }                                                                      \
    }
#define verify(...) check(__VA_ARGS__)
#define verifyf(...) checkf(__VA_ARGS__)
#define checkCode(...) \
    { __VA_ARGS__; }
#define checkNoEntry() \
    { ::poolcheck::engine::fail_check("checkNoEntry()", __FILE__, __LINE__, "this code should never run"); }
#define unimplemented() \
    { ::poolcheck::engine::fail_check("unimplemented()", __FILE__, __LINE__, "this function is not implemented"); }
#define PURE_VIRTUAL(Function, ...) \
    { ::poolcheck::engine::fail_check(#Function, __FILE__, __LINE__, "a pure virtual function was called"); }

// The slow checks run in Debug builds only, and this is a Development build.
#define checkSlow(...) \
    {}
#define checkfSlow(...) \
    {}
#define verifySlow(...) \
    { static_cast<void>(__VA_ARGS__); }

#define ensure(...)                                       \
    ::poolcheck::engine::ensured(LIKELY((__VA_ARGS__)) || \
                                 ::poolcheck::engine::fail_ensure(#__VA_ARGS__, __FILE__, __LINE__))
#define ensureMsgf(Condition, Format, ...) \
    ::poolcheck::engine::ensured(          \
        LIKELY(Condition) || ::poolcheck::engine::fail_ensure(#Condition, __FILE__, __LINE__, Format, {__VA_ARGS__}))
#define ensureAlways(...) ensure(__VA_ARGS__)
#define ensureAlwaysMsgf(...) ensureMsgf(__VA_ARGS__)
