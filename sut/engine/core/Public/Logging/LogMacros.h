#pragma once

#include "CoreTypes.h"
#include "engine/printf.h"

namespace ELogVerbosity {
enum Type : uint8 { NoLogging, Fatal, Error, Warning, Display, Log, Verbose, VeryVerbose, All = VeryVerbose };
}

struct FLogCategoryBase {
    const TCHAR* Name;
    ELogVerbosity::Type Verbosity;

    bool IsSuppressed(ELogVerbosity::Type Level) const;
    ELogVerbosity::Type GetVerbosity() const { return Verbosity; }
    void SetVerbosity(ELogVerbosity::Type Level) { Verbosity = Level; }
};

namespace poolcheck::engine {

void write_log(const FLogCategoryBase& category, ELogVerbosity::Type level, const char* file, int line,
               const char* format, std::initializer_list<PrintfArgument> arguments);

// Fills each {Name} with the next argument.
void write_structured_log(const FLogCategoryBase& category, ELogVerbosity::Type level, const char* file, int line,
                          const char* format, std::initializer_list<std::string> arguments);

}  // namespace poolcheck::engine

#define DECLARE_LOG_CATEGORY_EXTERN(Category, Default, Compiled)                                    \
    extern struct FLogCategory##Category : FLogCategoryBase {                                       \
        constexpr FLogCategory##Category() : FLogCategoryBase{#Category, ELogVerbosity::Default} {} \
    } Category;
#define DEFINE_LOG_CATEGORY(Category) FLogCategory##Category Category;
#define DEFINE_LOG_CATEGORY_STATIC(Category, Default, Compiled) \
    [[maybe_unused]] static FLogCategoryBase Category{#Category, ELogVerbosity::Default};
#define DECLARE_LOG_CATEGORY_CLASS(Category, Default, Compiled) \
    static inline FLogCategoryBase Category{#Category, ELogVerbosity::Default};
#define DEFINE_LOG_CATEGORY_CLASS(Class, Category)

#define UE_LOG_ACTIVE(Category, Level) (!(Category).IsSuppressed(ELogVerbosity::Level))
#define UE_CLOG(Condition, Category, Level, Format, ...)                                                               \
    {                                                                                                                  \
        if (UE_LOG_ACTIVE(Category, Level) && (Condition)) {                                                           \
            ::poolcheck::engine::write_log(Category, ELogVerbosity::Level, __FILE__, __LINE__, Format, {__VA_ARGS__}); \
        }                                                                                                              \
    }
#define UE_LOG(Category, Level, ...) UE_CLOG(true, Category, Level, __VA_ARGS__)

// MSVC makes __FUNCTION__ a literal, and game code joins it to others: TEXT(__FUNCTION__ " failed"). In GCC and Clang
// it is a variable, so a literal that names the place stands in for it.
#define __FUNCTION__ __FILE__ ":" PREPROCESSOR_TO_STRING(__LINE__)  // NOLINT(bugprone-reserved-identifier)

DECLARE_LOG_CATEGORY_EXTERN(LogTemp, Log, All)
DECLARE_LOG_CATEGORY_EXTERN(LogCore, Log, All)
