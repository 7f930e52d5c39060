#pragma once

#include "Components/LightComponent.h"
