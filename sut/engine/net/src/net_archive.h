// Running a struct's own NetSerialize.
#pragma once

#include "engine/reflection.h"

namespace poolcheck::engine {

// A list: the bytes that it wrote, as text, then each object that it wrote.
Value net_save(const Type& type, const void* value);
// Members that the function does not read keep their values, as they do in Unreal.
void net_load(const Type& type, void* value, const Value& saved);

}  // namespace poolcheck::engine
