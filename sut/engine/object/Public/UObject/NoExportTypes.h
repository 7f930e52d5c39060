#pragma once

#include "UObject/CoreUObject.h"
