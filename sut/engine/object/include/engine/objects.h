// The end of objects' lives: garbage collection, and the clean slate between cases.
#pragma once

#include <cstddef>

class UObject;

namespace poolcheck::engine {

/// Collects every object that is marked as garbage, after nulling the UPROPERTY references to it and those that
/// AddReferencedObjects reports. Its memory stays poisoned until destroy_all_objects, so that the use of a dangling
/// pointer fails the same way on every run. Objects that are merely unreachable are kept.
void collect_garbage();

/// Safe on null and on any object made since the last destroy_all_objects.
bool is_collected(const UObject* object);

/// Runs the destructor of everything but classes, default objects, assets and rooted objects of the transient package,
/// and frees the memory. Object names and unique ids start again.
void destroy_all_objects();

/// How many objects destroy_all_objects would destroy.
std::size_t transient_object_count();

}  // namespace poolcheck::engine
