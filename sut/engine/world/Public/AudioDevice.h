#pragma once

#include "Components/AudioComponent.h"
