// The two ends of an RPC, alike on server and client.
#pragma once

#include "codec.h"

namespace poolcheck::engine {

RemoteCall make_call(const AActor& actor, const UObject& target, const Function& function, const Values& arguments,
                     const Directory& directory);
Bunch bunch_of(const RemoteCall& call);
// Runs under the tag that the actor had at the call, as a timer does.
void run_call(AActor& actor, const RemoteCall& call, const Directory& directory);

}  // namespace poolcheck::engine
