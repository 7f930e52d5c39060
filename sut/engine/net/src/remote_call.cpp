#include "remote_call.h"

#include "GameFramework/Actor.h"
#include "engine/tags.h"

DEFINE_LOG_CATEGORY_STATIC(LogRemoteCall, Log, All);

namespace poolcheck::engine {

RemoteCall make_call(const AActor& actor, const UObject& target, const Function& function, const Values& arguments,
                     const Directory& directory) {
    return {&function, name_of_part(target), encode(Value::of_list(arguments), directory).items, tag_of(actor)};
}

Bunch bunch_of(const RemoteCall& call) {
    Bunch bunch;
    bunch.kind = Bunch::Kind::call;
    bunch.reliable = call.function->has(Function::net_reliable);
    bunch.calls.push_back(call);
    return bunch;
}

void run_call(AActor& actor, const RemoteCall& call, const Directory& directory) {
    UObject* target = find_part(actor, call.part.component);
    if (target == nullptr) {
        return;
    }
    const ActorScope as_actor(actor);
    const ActingScope as_caller({.machine = acting().machine, .actor = &actor, .tag = call.tag});
    if (!call.function->receive(*target, decode(Value::of_list(call.arguments), directory).items)) {
        UE_LOG(LogRemoteCall, Warning, TEXT("%s_Validate refused the call. Unreal would disconnect the client."),
               call.function->name);
    }
}

}  // namespace poolcheck::engine
