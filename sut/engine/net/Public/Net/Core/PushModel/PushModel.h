// The push model is off, as it is by default in Unreal: every property is compared, so marking one does nothing.
#pragma once

#define WITH_PUSH_MODEL 0
#define MARK_PROPERTY_DIRTY(Object, Property)
#define MARK_PROPERTY_DIRTY_FROM_NAME(Class, Member, Object)
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY(Class, Member, Object)
#define MARK_PROPERTY_DIRTY_FROM_NAME_STATIC_ARRAY_INDEX(Class, Member, Index, Object)
#define COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(Class, Member, NewValue, Object) \
    { Member = NewValue; }
