#pragma once

#include "Engine/HitResult.h"
