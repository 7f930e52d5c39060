#include "CrimsonPoolLog.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogCrimsonPool);

IMPLEMENT_MODULE(FDefaultModuleImpl, CrimsonPool)
