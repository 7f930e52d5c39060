#pragma once

#include "StructUtils/InstancedStruct.h"
