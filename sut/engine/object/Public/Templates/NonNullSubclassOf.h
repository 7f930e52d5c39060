#pragma once

#include "Templates/SubclassOf.h"
