// Lets the harness see every Broadcast of a native multicast delegate, bound or not.
#pragma once

namespace poolcheck::engine {

class NativeBroadcastHook {
public:
    virtual ~NativeBroadcastHook() = default;
    virtual void broadcast_entered(const void* delegate) = 0;
    // The delegate may be gone by now.
    virtual void broadcast_left(const void* delegate) = 0;
};

// Null removes it. Returns the previous hook.
NativeBroadcastHook* set_native_broadcast_hook(NativeBroadcastHook* hook);

}  // namespace poolcheck::engine
