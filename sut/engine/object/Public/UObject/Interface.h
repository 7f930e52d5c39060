#pragma once

#include "UObject/Object.h"

class UInterface : public UObject {
public:
    POOLCHECK_CLASS_BODY(UInterface, UObject)

    using UObject::UObject;
};

class IInterface {
public:
    using UClassType = UInterface;

    virtual ~IInterface() = default;
};
