// A member's name, checked by the compiler.
#pragma once

#include "CoreMinimal.h"

#define GET_MEMBER_NAME_STRING_CHECKED(Class, Member) \
    (static_cast<void>(sizeof(decltype(static_cast<Class*>(nullptr)->Member)*)), TEXT(#Member))
#define GET_MEMBER_NAME_CHECKED(Class, Member) FName(GET_MEMBER_NAME_STRING_CHECKED(Class, Member))
#define GET_FUNCTION_NAME_CHECKED(Class, Function) (static_cast<void>(sizeof(&Class::Function)), FName(TEXT(#Function)))
